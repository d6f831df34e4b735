import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Caller } from '../../platform/auth/caller';
import { LogReader } from '../../platform/ledger/log-reader';
import type { EntryBody } from '../../proof/entry';
import { DiceCensus } from '../../rules/dice/statistics/dice-census';
import { statisticsOf, tellStatistics } from '../../rules/dice/statistics/statistics';
import { LogRepository } from './log.repository';
import { Lookups } from './lookups';
import type { StatisticsParams, StatisticsView } from './statistics.dto';

interface CachedCensus {
  readonly census: DiceCensus;
  size: number;
  /** The last leaf counted shows whether the database still holds the same log. After a failover it may not. */
  lastLeaf?: string;
}

/** Reads a campaign's log once, and after that only what has been added. */
@Injectable()
export class StatisticsService {
  private readonly counts = new LRUCache<string, CachedCensus>({
    maxSize: 1_000_000,
    sizeCalculation: ({ census }) => 200 + 5 * census.weight,
  });
  private readonly counting = new Map<string, Promise<CachedCensus>>();

  constructor(
    private readonly reader: LogReader,
    private readonly repository: LogRepository,
    private readonly lookups: Lookups,
  ) {}

  async statistics(caller: Caller, params: StatisticsParams): Promise<StatisticsView> {
    const member = await this.lookups.memberId(caller, params.member);
    const census = await this.census(caller.campaignId);
    const dice = statisticsOf(census.seenBy(caller.actor, member));
    const publicText = tellStatistics(statisticsOf(census.seenBy(undefined, member)));
    return { text: tellStatistics(dice), publicText, member: member ?? null, dice };
  }

  private async census(campaignId: string): Promise<DiceCensus> {
    // A count that is already running may have begun before the caller's last roll. One begun after it cannot have.
    await this.counting.get(campaignId);
    const running =
      this.counting.get(campaignId) ??
      this.catchUp(campaignId).finally(() => this.counting.delete(campaignId));
    this.counting.set(campaignId, running);
    return (await running).census;
  }

  private async catchUp(campaignId: string): Promise<CachedCensus> {
    const { size } = await this.reader.head(campaignId);
    const count = (await this.takeCached(campaignId)) ?? { census: new DiceCensus(), size: 0 };
    for await (const rows of this.repository.scan(campaignId, count.size, size)) {
      for (const { leaf, body: text } of rows) {
        const body = JSON.parse(text) as EntryBody;
        count.census.add(body);
        const revealed = body.reveals.length > 0 ? await this.reader.entries(campaignId, body.reveals) : [];
        for (const entry of revealed) count.census.reveal(entry.body);
        count.size++;
        count.lastLeaf = leaf;
      }
    }
    this.counts.set(campaignId, count);
    return count;
  }

  /** Takes a census out of the cache while it is added to, so that a failure cannot leave half an entry counted. */
  private async takeCached(campaignId: string): Promise<CachedCensus | undefined> {
    const count = this.counts.get(campaignId);
    if (!count) return undefined;
    this.counts.delete(campaignId);
    const leaves = await this.repository.leaves(campaignId, [count.size - 1]);
    return leaves.get(count.size - 1) === count.lastLeaf ? count : undefined;
  }
}
