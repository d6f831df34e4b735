import type { MigrationInterface, QueryRunner } from 'typeorm';
import { protectTable } from './protect-table';

// Nothing is sent before "due_at", which is the end of a lease or the time of the next attempt. It has no index, so
// that the updates of every delivery stay within their page.
const TABLE = `
  CREATE TABLE webhooks (
    campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id text COLLATE "C" NOT NULL,
    created_at timestamptz NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    format text NOT NULL,
    types text,
    member text,
    owner text NOT NULL,
    cursor bigint NOT NULL,
    due_at timestamptz NOT NULL DEFAULT now(),
    lease text,
    failures integer NOT NULL DEFAULT 0,
    disabled text,
    delivered_at timestamptz,
    failed_at timestamptz,
    last_error text,
    PRIMARY KEY (campaign_id, id)
  ) WITH (fillfactor = 50)`;

/** The log is the outbox, so a webhook is only a cursor in it, with a lease for the instance that sends. */
export class Webhooks1798588800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TABLE);
    await protectTable(runner, 'webhooks');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE webhooks');
  }
}
