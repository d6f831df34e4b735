import { DISK_FULL, stateOf } from './failures';
import { missingRight, TO_WRITE } from './rights';
import type { Sql } from './sql';

/** It takes the lock that a commit takes on `campaigns`, and commits a row as durably. */
const TRIAL_WRITE = `
  WITH locked AS (UPDATE campaigns SET size = size WHERE false)
  INSERT INTO instance VALUES ('write-check', '') ON CONFLICT (name) DO UPDATE SET value = ''`;

/** A small write still fits in its page when the disk is full. This one needs about a megabyte of new space. */
const TRIAL_GROWTH = 'CREATE TEMPORARY TABLE room ON COMMIT DROP AS SELECT generate_series(1, 30000)';

/** Finds out whether writes can work. */
export class WriteCheck {
  private running?: Promise<string | undefined>;
  private diskWasFull = false;

  constructor(private readonly sql: Sql) {}

  noteFailure(error: unknown): void {
    if (stateOf(error) === DISK_FULL) this.diskWasFull = true;
  }

  /** Gives the sentence about a missing right, if any, and fails as a write would. Callers at one time share a check. */
  run(): Promise<string | undefined> {
    return (this.running ??= this.check().finally(() => (this.running = undefined)));
  }

  private async check(): Promise<string | undefined> {
    const lack = await missingRight(this.sql, TO_WRITE);
    if (lack) return lack;
    if (this.diskWasFull) {
      await this.sql.query(TRIAL_GROWTH).catch((error: unknown) => {
        // A role without the right to make temporary tables must not stay unready for ever.
        if (stateOf(error) === DISK_FULL) throw error;
      });
      this.diskWasFull = false;
    }
    await this.sql.query(TRIAL_WRITE);
    return undefined;
  }
}
