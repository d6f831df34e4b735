import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Database } from '../../platform/database/database';
import { Pacer } from '../../platform/fairness/pacer';
import { finishErasures } from '../../platform/ledger/erasure';
import { deleteExpiredIdempotencyRecords, dropOldAnswers } from '../../platform/ledger/idempotency';
import { TABLES } from '../../platform/operations/backup-format';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import { log } from '../../platform/runtime/log';

const EVERY_MS = 10 * 60_000;

@Injectable()
export class Housekeeping implements OnModuleInit, OnModuleDestroy {
  private timer?: NodeJS.Timeout;

  constructor(private readonly database: Database) {}

  onModuleInit(): void {
    this.timer = setInterval(() => void this.tidy(), EVERY_MS).unref();
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  async tidy(): Promise<void> {
    const isRunning = (): boolean => this.timer !== undefined;
    try {
      await finishErasures(this.database, isRunning);
      await deleteExpiredIdempotencyRecords(this.database, isRunning);
      await dropOldAnswers(this.database, SERVICE_LIMITS.answerBytes, isRunning);
      if (this.database.embedded) await this.vacuum(isRunning);
    } catch (err) {
      log.warn({ err }, 'Housekeeping failed, and will be tried again');
    }
  }

  /** The embedded database has no background process to reclaim old row versions or gather statistics. */
  private async vacuum(shouldContinue: () => boolean): Promise<void> {
    // It serves nobody meanwhile, and the default sample of a long log takes it over half a second.
    await this.database.query('SET default_statistics_target = 20');
    const pacer = new Pacer();
    for (const statement of TABLES.flatMap((table) => [`VACUUM ${table}`, `ANALYZE ${table}`])) {
      await pacer.giveWay();
      if (!shouldContinue()) return;
      await this.database.query(statement);
    }
  }
}
