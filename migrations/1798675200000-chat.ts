import type { MigrationInterface, QueryRunner } from 'typeorm';
import { protectTable } from './protect-table';

/** Holds each member's active character and macros. They are outside the log, and go with the member. */
export class Chat1798675200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE chat_profiles (
        campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
        member_id text COLLATE "C" NOT NULL,
        state text NOT NULL,
        PRIMARY KEY (campaign_id, member_id),
        FOREIGN KEY (campaign_id, member_id) REFERENCES members ON DELETE CASCADE
      )`);
    await protectTable(runner, 'chat_profiles');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE chat_profiles');
  }
}
