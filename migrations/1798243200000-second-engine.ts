import type { MigrationInterface, QueryRunner } from 'typeorm';

export class SecondEngine1798243200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // An instance of 1.0.0 does not check a log's revision, and one entry from it would make an upgraded log invalid.
    // Later releases move "guarded_size" with "size". That one does not, so its commit to such a log fails.
    await runner.query(
      'ALTER TABLE campaigns ADD COLUMN guarded_size bigint CONSTRAINT log_is_ahead CHECK (guarded_size = size)',
    );
    await runner.query('ALTER TABLE characters ADD COLUMN named_by_player boolean NOT NULL DEFAULT false');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE characters DROP COLUMN named_by_player');
    await runner.query('ALTER TABLE campaigns DROP COLUMN guarded_size');
  }
}
