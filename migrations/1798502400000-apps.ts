import type { MigrationInterface, QueryRunner } from 'typeorm';
import { protectTable } from './protect-table';

// A row of "app_campaigns" is written before its campaign, to reserve the id, so it cannot have a foreign key to it.
const TABLES = `
  ALTER TABLE members ADD COLUMN former_key_hash text, ADD COLUMN former_key_until bigint;

  CREATE TABLE apps (
    id uuid PRIMARY KEY,
    name text NOT NULL,
    key_hash text NOT NULL,
    former_key_hash text,
    former_key_until bigint,
    last_request text
  );

  CREATE TABLE app_campaigns (
    campaign_id uuid PRIMARY KEY,
    app_id uuid NOT NULL REFERENCES apps ON DELETE CASCADE,
    member_id text NOT NULL,
    external_id text,
    UNIQUE (app_id, external_id)
  );

  CREATE TABLE invitations (
    campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id uuid NOT NULL,
    inviter text NOT NULL,
    role text NOT NULL,
    expires_at bigint NOT NULL,
    request text,
    PRIMARY KEY (campaign_id, id)
  );

  CREATE TABLE metadata (
    campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    subject text COLLATE "C" NOT NULL,
    value text NOT NULL,
    PRIMARY KEY (campaign_id, subject)
  );
`;

const UNLINKING = (schema: string): string => `
  CREATE FUNCTION unlink_app() RETURNS trigger LANGUAGE plpgsql SET search_path = ${schema}, pg_temp AS $$
  BEGIN DELETE FROM app_campaigns WHERE campaign_id = OLD.id; RETURN NULL; END $$;
  CREATE TRIGGER unlinked_from_app AFTER DELETE ON campaigns FOR EACH ROW EXECUTE FUNCTION unlink_app();
`;

const NAMES = ['app_campaigns', 'apps', 'invitations', 'metadata'];

/** Adds apps, invitations, metadata, and the key that a replacement leaves working. Times are milliseconds since 1970. */
export class Apps1798502400000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TABLES);
    await runner.query(UNLINKING(runner.dataSource.driver.escape(String(await runner.getCurrentSchema()))));
    for (const table of NAMES) await protectTable(runner, table);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP FUNCTION unlink_app CASCADE');
    await runner.query(`DROP TABLE ${NAMES.join(', ')}`);
    await runner.query('ALTER TABLE members DROP COLUMN former_key_hash, DROP COLUMN former_key_until');
  }
}
