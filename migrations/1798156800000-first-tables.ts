import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Everything that belongs to a campaign. Each table's key starts with `campaign_id`, so they can be sharded by it. */
const OWNED = [
  'entries',
  'tags',
  'marks',
  'rulesets',
  'streams',
  'members',
  'characters',
  'encounters',
  'idempotency',
];

// JSON is kept as text, because jsonb reorders keys. Rows that change on every commit leave room in their pages.
const TABLES = `
  CREATE TABLE instance (name text PRIMARY KEY, value text NOT NULL);

  CREATE TABLE campaigns (
    id uuid PRIMARY KEY,
    size bigint NOT NULL,
    last_leaf bytea NOT NULL,
    external_id text,
    state text NOT NULL
  ) WITH (fillfactor = 70);
  CREATE INDEX campaigns_by_external_id ON campaigns (external_id) WHERE external_id IS NOT NULL;

  CREATE TABLE entries (
    campaign_id uuid NOT NULL,
    index bigint NOT NULL,
    at timestamptz NOT NULL,
    committed_in bigint,
    roll_count integer NOT NULL,
    kind text NOT NULL,
    actor text COLLATE "C" NOT NULL,
    visibility text NOT NULL,
    nodes bytea NOT NULL,
    leaf text NOT NULL,
    body text NOT NULL,
    PRIMARY KEY (campaign_id, index)
  );
  CREATE INDEX entries_by_actor ON entries (campaign_id, actor, index);

  CREATE TABLE tags (
    campaign_id uuid NOT NULL,
    tag text COLLATE "C" NOT NULL,
    index bigint NOT NULL,
    PRIMARY KEY (campaign_id, tag, index)
  );

  CREATE TABLE marks (
    campaign_id uuid NOT NULL,
    target bigint NOT NULL,
    index bigint NOT NULL,
    mark text NOT NULL,
    position integer NOT NULL,
    successor text,
    PRIMARY KEY (campaign_id, target, index, mark, position)
  );

  CREATE TABLE rulesets (
    campaign_id uuid NOT NULL,
    hash text NOT NULL,
    index bigint NOT NULL,
    PRIMARY KEY (campaign_id, hash)
  );

  CREATE TABLE streams (
    campaign_id uuid NOT NULL,
    stream text COLLATE "C" NOT NULL,
    committed_in bigint NOT NULL,
    seed text NOT NULL,
    PRIMARY KEY (campaign_id, stream)
  ) WITH (fillfactor = 70);

  CREATE TABLE members (
    campaign_id uuid NOT NULL,
    id text COLLATE "C" NOT NULL,
    key_hash text NOT NULL,
    state text NOT NULL,
    PRIMARY KEY (campaign_id, id)
  );
  CREATE INDEX members_by_key ON members (campaign_id, key_hash);

  CREATE TABLE characters (
    campaign_id uuid NOT NULL,
    id text COLLATE "C" NOT NULL,
    ordinal bigint NOT NULL,
    open boolean NOT NULL,
    name_key text NOT NULL,
    kind text NOT NULL,
    owner text,
    external_id text,
    state text NOT NULL,
    PRIMARY KEY (campaign_id, id)
  ) WITH (fillfactor = 80);
  CREATE INDEX characters_in_order ON characters (campaign_id, ordinal);
  CREATE INDEX characters_by_name ON characters (campaign_id, name_key);

  CREATE TABLE encounters (
    campaign_id uuid NOT NULL,
    id text COLLATE "C" NOT NULL,
    ordinal bigint NOT NULL,
    status text NOT NULL,
    state text NOT NULL,
    PRIMARY KEY (campaign_id, id)
  ) WITH (fillfactor = 70);
  CREATE INDEX encounters_in_order ON encounters (campaign_id, ordinal);
  CREATE INDEX encounters_unfinished ON encounters (campaign_id) WHERE status <> 'ended';

  CREATE TABLE idempotency (
    campaign_id uuid NOT NULL,
    id text COLLATE "C" NOT NULL,
    at timestamptz NOT NULL,
    index bigint NOT NULL,
    request text NOT NULL,
    answer text NOT NULL,
    PRIMARY KEY (campaign_id, id)
  );
  CREATE INDEX idempotency_by_age ON idempotency (at);
`;

// A trigger stands in for foreign keys, which would cost a lookup for every row of every commit.
// The search path is pinned so that a temporary table cannot pose as "campaigns".
const GUARDS = (schema: string): string => `
  CREATE FUNCTION delete_campaign_rows() RETURNS trigger LANGUAGE plpgsql SET search_path = ${schema}, pg_temp AS $$
  BEGIN
    ${OWNED.map((table) => `DELETE FROM ${table} WHERE campaign_id = OLD.id;`).join('\n    ')}
    RETURN NULL;
  END $$;
  CREATE TRIGGER deleted_whole AFTER DELETE ON campaigns FOR EACH ROW EXECUTE FUNCTION delete_campaign_rows();

  CREATE FUNCTION refuse_rewriting() RETURNS trigger LANGUAGE plpgsql SET search_path = ${schema}, pg_temp AS $$
  BEGIN
    IF TG_OP = 'DELETE' THEN
      IF NOT EXISTS (SELECT FROM campaigns WHERE id = OLD.campaign_id) THEN RETURN OLD; END IF;
    END IF;
    RAISE EXCEPTION 'The log is append-only: an entry goes only with its whole campaign.';
  END $$;
  CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON entries FOR EACH ROW EXECUTE FUNCTION refuse_rewriting();
  CREATE TRIGGER never_truncated BEFORE TRUNCATE ON entries EXECUTE FUNCTION refuse_rewriting();
  CREATE TRIGGER never_truncated BEFORE TRUNCATE ON campaigns EXECUTE FUNCTION refuse_rewriting();
  CREATE TRIGGER never_renamed BEFORE UPDATE OF id ON campaigns EXECUTE FUNCTION refuse_rewriting();
`;

export class FirstTables1798156800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TABLES);
    await runner.query(GUARDS(runner.dataSource.driver.escape(await runner.getCurrentSchema().then(String))));
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`DROP TABLE ${OWNED.join(', ')}, campaigns, instance`);
    await runner.query('DROP FUNCTION delete_campaign_rows, refuse_rewriting');
  }
}
