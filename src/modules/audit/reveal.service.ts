import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import type { EntryFilter, Matches } from '../../platform/ledger/entry-search';
import { Ledger } from '../../platform/ledger/ledger';
import { LogReader } from '../../platform/ledger/log-reader';
import { MAX_REVEALED_AT_ONCE, REVEAL, tellRevealed } from '../../rules/commands/campaign/reveal';
import type { RevealedView } from './entry.dto';
import { type EntryTarget, Lookups } from './lookups';

/** Bounds the reveal entries that one request to reveal a whole log may write. */
const MAX_ENTRIES_PER_CALL = 50;

/** Opens hidden entries to every member. */
@Injectable()
export class RevealService {
  constructor(
    private readonly ledger: Ledger,
    private readonly reader: LogReader,
    private readonly lookups: Lookups,
  ) {}

  async entry(caller: Caller, target: EntryTarget): Promise<RevealedView> {
    const { entry } = await this.lookups.target(caller, target);
    return this.reveal(caller, { indexes: [entry.index], more: false });
  }

  async encounter(caller: Caller, encounter: string): Promise<RevealedView> {
    const tag = await this.lookups.encounterTag(caller, encounter);
    return this.reveal(caller, await this.hidden(caller, { tags: [tag] }));
  }

  async log(caller: Caller): Promise<RevealedView> {
    const { idempotency } = caller;
    let last = await this.reveal(caller, await this.hidden(caller, {}));
    const reveals = [...last.reveals];
    for (let count = 1; last.more && count < MAX_ENTRIES_PER_CALL; count++) {
      // Each entry has an idempotency key of its own, so that a repeated request opens nothing new.
      const own = idempotency && { ...idempotency, key: `${idempotency.key}\n${count}` };
      const hidden = await this.hidden(caller, { after: reveals.at(-1) });
      last = await this.reveal({ ...caller, idempotency: own }, hidden);
      reveals.push(...last.reveals);
    }
    const text = tellRevealed(caller.actor.name, reveals);
    return { ...last, text, publicText: text, reveals };
  }

  private hidden({ campaignId }: Caller, filter: Pick<EntryFilter, 'tags' | 'after'>): Promise<Matches> {
    return this.reader.find(campaignId, { ...filter, stillHidden: true, limit: MAX_REVEALED_AT_ONCE });
  }

  private reveal(
    caller: Caller,
    { indexes, more }: Pick<Matches, 'indexes' | 'more'>,
  ): Promise<RevealedView> {
    return this.ledger.execute(caller, {
      rule: REVEAL,
      command: { indexes },
      present({ viewer, entry: { index, body } }) {
        const text = tellRevealed(viewer.name, body.reveals);
        return { text, publicText: text, index, reveals: body.reveals, more };
      },
    });
  }
}
