import type { Caller } from '../../platform/auth/caller';
import { tooMany, unavailable } from '../../platform/problems/problem';

type Holder = 'key' | 'campaign' | 'instance';

/** Bounds how many long answers of one kind a key, a campaign and the whole instance have open. */
export class StreamLimiter {
  private readonly open = new Map<string, number>();

  constructor(
    private readonly what: string,
    private readonly limits: Readonly<Partial<Record<Holder, number>>>,
  ) {}

  hold({ campaignId, credentials }: Pick<Caller, 'campaignId' | 'credentials'>, until: AbortSignal): void {
    if (until.aborted) return;
    const holders = {
      key: `key ${campaignId} ${credentials?.keyHash}`,
      campaign: campaignId,
      instance: 'instance',
    };
    const isFull = (holder: Holder): boolean =>
      (this.open.get(holders[holder]) ?? 0) >= (this.limits[holder] ?? Infinity);
    const full = (['key', 'campaign'] as const).find(isFull);
    if (full)
      throw tooMany(
        'too-many-streams',
        `One ${full} may have ${this.limits[full]} ${this.what} open at once. Close one first.`,
        5,
      );
    if (isFull('instance'))
      throw unavailable('overloaded', `This instance has too many ${this.what} open. Try again in a moment.`);
    this.change(Object.values(holders), 1);
    until.addEventListener('abort', () => this.change(Object.values(holders), -1), { once: true });
  }

  countIn(campaignId: string): number {
    return this.open.get(campaignId) ?? 0;
  }

  private change(holders: readonly string[], by: number): void {
    for (const holder of holders) {
      const count = (this.open.get(holder) ?? 0) + by;
      if (count > 0) this.open.set(holder, count);
      else this.open.delete(holder);
    }
  }
}
