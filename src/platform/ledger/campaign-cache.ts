import { LRUCache } from 'lru-cache';
import type { Credentials } from '../auth/caller';
import type { Identity } from '../auth/identify';
import type { IdentityCache } from '../auth/ledger-ports';
import type { Problem } from '../problems/problem';
import type { CachedCampaign } from './cached-campaign';

const CACHE_BYTES = 48 * 1024 * 1024;

/** The campaigns that this instance wrote to most recently. */
export class CampaignCache implements IdentityCache {
  private readonly campaigns = new LRUCache<string, CachedCampaign>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (cached) => cached.bytes,
  });

  get bytes(): number {
    return this.campaigns.calculatedSize;
  }

  get(campaignId: string): CachedCampaign | undefined {
    return this.campaigns.get(campaignId);
  }

  identify(campaignId: string, credentials: Credentials): Identity | Problem | undefined {
    return this.get(campaignId)?.identify(credentials);
  }

  keep(cached: CachedCampaign): void {
    // The LRU cache measures a value only when it is inserted, so the campaign is removed first.
    this.campaigns.delete(cached.campaign.id);
    this.campaigns.set(cached.campaign.id, cached);
  }

  drop(campaignId: string): void {
    this.campaigns.delete(campaignId);
  }
}
