import { LRUCache } from 'lru-cache';
import type { Credentials } from '../auth/caller';
import type { Identity } from '../auth/identity';
import type { IdentityCache } from '../auth/ledger-ports';
import type { Problem } from '../problems/problem';
import { BYTES_PER_CHARACTER, type CachedCampaign } from './cached-campaign';
import type { HashedRuleset } from './rulesets';

const CACHE_BYTES = 48 * 1024 * 1024;

interface Kept {
  readonly cached: CachedCampaign;
  /** The ruleset that it was counted with. A command may have given it another since. */
  readonly rules: HashedRuleset;
}

/** The campaigns that this instance wrote to most recently. A ruleset that several of them share is counted once. */
export class CampaignCache implements IdentityCache {
  private readonly campaigns: LRUCache<string, Kept>;
  private readonly holders = new Map<HashedRuleset, number>();
  private rulesetBytes = 0;

  constructor(private readonly maxBytes = CACHE_BYTES) {
    this.campaigns = new LRUCache({
      maxSize: maxBytes,
      sizeCalculation: ({ cached }) => cached.bytes,
      onInsert: ({ rules }) => this.countHolder(rules, 1),
      dispose: ({ rules }) => this.countHolder(rules, -1),
    });
  }

  get bytes(): number {
    return this.campaigns.calculatedSize + this.rulesetBytes;
  }

  get(campaignId: string): CachedCampaign | undefined {
    return this.campaigns.get(campaignId)?.cached;
  }

  identify(campaignId: string, credentials: Credentials): Identity | Problem | undefined {
    return this.get(campaignId)?.roster.identify(credentials);
  }

  keep(cached: CachedCampaign): void {
    this.campaigns.set(cached.campaign.id, { cached, rules: cached.hashedRuleset });
    while (this.bytes > this.maxBytes) this.campaigns.pop();
  }

  drop(campaignId: string): void {
    this.campaigns.delete(campaignId);
  }

  private countHolder(rules: HashedRuleset, change: 1 | -1): void {
    const before = this.holders.get(rules) ?? 0;
    const after = before + change;
    if (after === 0) this.holders.delete(rules);
    else this.holders.set(rules, after);
    if (before === 0 || after === 0) this.rulesetBytes += change * BYTES_PER_CHARACTER * rules.size;
  }
}
