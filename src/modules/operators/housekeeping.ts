import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Database } from '../../platform/database/database';
import { finishErasures } from '../../platform/ledger/erasure';
import { deleteExpiredIdempotencyRecords, dropOldAnswers } from '../../platform/ledger/idempotency';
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

  private async tidy(): Promise<void> {
    const isRunning = (): boolean => this.timer !== undefined;
    try {
      await finishErasures(this.database, isRunning);
      await deleteExpiredIdempotencyRecords(this.database, isRunning);
      await dropOldAnswers(this.database, SERVICE_LIMITS.answerBytes, isRunning);
      // The embedded database has no background process to reclaim old row versions or gather statistics.
      if (this.database.embedded) await this.database.query('VACUUM ANALYZE');
    } catch (err) {
      log.warn({ err }, 'Housekeeping failed, and will be tried again');
    }
  }
}
