import type { MigrationInterface, QueryRunner } from 'typeorm';

const SMALL_TABLES = ['streams', 'members'];
const LARGE_TABLES = ['entries', 'tags', 'marks', 'rulesets', 'characters', 'encounters', 'idempotency'];

const deletions = (tables: readonly string[]): string =>
  tables.map((table) => `DELETE FROM ${table} WHERE campaign_id = OLD.id;`).join('\n');

async function onDeletingCampaign(runner: QueryRunner, statements: string): Promise<void> {
  const schema = runner.dataSource.driver.escape(String(await runner.getCurrentSchema()));
  await runner.query(`
    CREATE OR REPLACE FUNCTION delete_campaign_rows() RETURNS trigger LANGUAGE plpgsql
    SET search_path = ${schema}, pg_temp AS $$ BEGIN ${statements} RETURN NULL; END $$`);
}

/** Lets a long log be searched and deleted in short steps, between which other campaigns are served. */
export class FairShares1798329600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('CREATE INDEX entries_by_kind ON entries (campaign_id, kind, index)');
    // Clocks differ, so times need not rise with the index. One probe tells whether a block of 4,096 has a time.
    await runner.query('CREATE INDEX entries_by_time ON entries (campaign_id, (index >> 12), at)');
    await runner.query('CREATE TABLE erasures (campaign_id uuid PRIMARY KEY)');
    await onDeletingCampaign(
      runner,
      `${deletions(SMALL_TABLES)} INSERT INTO erasures VALUES (OLD.id) ON CONFLICT DO NOTHING;`,
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await onDeletingCampaign(runner, deletions([...SMALL_TABLES, ...LARGE_TABLES]));
    for (const table of LARGE_TABLES)
      await runner.query(`DELETE FROM ${table} WHERE campaign_id IN (SELECT campaign_id FROM erasures)`);
    await runner.query('DROP TABLE erasures');
    await runner.query('DROP INDEX entries_by_kind, entries_by_time');
  }
}
