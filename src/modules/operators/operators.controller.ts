import { Controller, Get, Header } from '@nestjs/common';
import { collectDefaultMetrics } from 'prom-client';
import { Database } from '../../platform/database/database';
import { Operation, Public } from '../../platform/http/operation';
import { CampaignCache } from '../../platform/ledger/campaign-cache';
import { Ledger } from '../../platform/ledger/ledger';
import { LogFeed } from '../../platform/ledger/log-feed';
import { unavailable } from '../../platform/problems/problem';
import { log } from '../../platform/runtime/log';
import { metrics, registry } from '../../platform/runtime/metrics';

collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 50 });

@Controller()
export class OperatorsController {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly cache: CampaignCache,
    private readonly feed: LogFeed,
  ) {}

  @Get('health/live')
  @Public()
  live(): { status: string } {
    return { status: 'ok' };
  }

  @Get('health/ready')
  @Public()
  async ready(): Promise<{ status: string }> {
    if (this.ledger.closing) throw unavailable('shutting-down', 'This instance is shutting down.');
    const missingRight = await this.database.writeCheck.run();
    if (missingRight) {
      // The names of roles are for the operator, and this route is public.
      log.warn(missingRight);
      throw unavailable(
        'database-unavailable',
        'The service lacks a right in the database. Its log says which.',
      );
    }
    return { status: 'ok' };
  }

  @Operation({
    id: 'metrics',
    route: 'GET /metrics',
    section: 'Operators',
    summary: 'Read the Prometheus metrics',
    access: 'operator',
    file: ['text/plain'],
  })
  @Header('content-type', registry.contentType)
  metrics(): Promise<string> {
    metrics.waiting.set(this.ledger.waiting);
    metrics.cacheBytes.set(this.cache.bytes);
    metrics.watchers.set(this.feed.watcherCount);
    return registry.metrics();
  }
}
