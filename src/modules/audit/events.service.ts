import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Authenticator } from '../../platform/auth/authenticator';
import type { Caller, Credentials } from '../../platform/auth/caller';
import type { Release } from '../../platform/fairness/fair-queue';
import type { StreamLane } from '../../platform/graphql/context';
import { SMALL_BATCH_BYTES } from '../../platform/ledger/batch';
import { LogFeed } from '../../platform/ledger/log-feed';
import { LogReader } from '../../platform/ledger/log-reader';
import { tagsOf } from '../../platform/ledger/tags';
import { isProblem } from '../../platform/problems/problem';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import { Backlog } from './backlog';
import { checkSeen, type EntryView, viewEntry } from './entry.dto';
import type { EventsParams } from './events.dto';
import { Inbox, type Readout } from './inbox';
import { Lookups } from './lookups';
import { lastingCredentials } from './stream-credentials';
import { StreamQueue } from './stream-queue';
import { StreamLimiter } from './streaming';

const STREAMS_IN_ALL = 10_000;
const ENTRIES_PER_READ = 100;
const BYTES_PER_READ = 32 * 1024;
/** A campaign with more streams than this reads small batches, so that those that stall leave room for the others. */
const MANY_STREAMS = 100;

/**
 * Turns a batch of entries into the parts that a reader takes one by one. A waiting generator keeps the last part that
 * it passed on, so a part must be small, or be emptied by its reader.
 */
export type Pack<Part> = (entries: EntryView[]) => Part[];

interface Watch<Part> {
  readonly campaignId: string;
  readonly credentials: Credentials;
  readonly tags: readonly string[];
  readonly until: AbortSignal;
  readonly pack: Pack<Part>;
}

interface Packed<Part> {
  readonly parts: Part[];
  /** The index of the last entry that was looked at. */
  readonly last?: number;
  readonly more: boolean;
  /** Gives the batch's room in the backlog back. */
  readonly release?: Release;
}

/** Follows a log as it grows. Only committed entries are ever read, and a stream keeps only what waits to be sent. */
@Injectable()
export class EventsService {
  private readonly streams = new StreamLimiter('event streams', {
    key: SERVICE_LIMITS.streamsPerKey,
    campaign: SERVICE_LIMITS.streamsPerCampaign,
    instance: STREAMS_IN_ALL,
  });
  private readonly backlog = new Backlog();
  private readonly sharedQueries = new Map<string, Promise<unknown>>();

  constructor(
    private readonly reader: LogReader,
    private readonly feed: LogFeed,
    private readonly authenticator: Authenticator,
    private readonly lookups: Lookups,
    private readonly steps: StreamQueue,
  ) {}

  /**
   * Gives the packed entries until `until` or a shutdown. An empty batch is packed now and then.
   * The parts end in a `Problem` if the caller stops being a member.
   */
  async follow<Part>(
    caller: Caller,
    params: EventsParams,
    until: AbortSignal,
    pack: Pack<Part>,
  ): Promise<AsyncIterable<Part>> {
    const { campaignId } = caller;
    const credentials = lastingCredentials(caller);
    const tags =
      params.encounter === undefined ? [] : [await this.lookups.encounterTag(caller, params.encounter)];
    const { size } = await this.reader.head(campaignId);
    const { after = size - 1 } = params;
    checkSeen(after, size);
    this.streams.hold(caller, until);
    return this.parts({ campaignId, credentials, tags, until, pack }, after);
  }

  /** Gives a subscription's links their place among the campaign's streams. */
  lane({ campaignId }: Caller): StreamLane {
    return {
      run: (work) => this.steps.run(campaignId, work),
      share: (question, ask) => this.shareQuery(campaignId, question, ask),
    };
  }

  private async *parts<Part>(watch: Watch<Part>, start: number): AsyncGenerator<Part> {
    const { campaignId, credentials, until } = watch;
    const inbox = new Inbox(credentials);
    const unwatch = this.feed.watch(campaignId, inbox.wake);
    until.addEventListener('abort', () => inbox.wake());
    try {
      for (let after = start; !this.isOver(watch);) {
        const { parts, last, more, release } = await this.nextBatch(watch, inbox, after);
        try {
          // Each part leaves the list, so that it is not kept once it has been sent.
          while (parts.length > 0) yield parts.shift() as Part;
        } finally {
          release?.();
        }
        after = last ?? after;
        if (!more) await inbox.woken;
      }
    } finally {
      unwatch();
    }
  }

  private isOver({ until }: Pick<Watch<never>, 'until'>): boolean {
    return until.aborted || this.feed.closed.aborted;
  }

  /** Reads and packs a batch. It is apart from the generator, which would keep the entries while its reader stalls. */
  private async nextBatch<Part>(watch: Watch<Part>, inbox: Inbox, after: number): Promise<Packed<Part>> {
    const { campaignId, tags, until } = watch;
    const committed = inbox.take(after);
    if (committed) {
      const entries = committed.entries.filter(({ body }) => tags.every((tag) => tagsOf(body).has(tag)));
      const parts = await this.pack(watch, { ...committed, entries });
      return { parts, last: committed.entries.at(-1)?.index, more: false };
    }

    const share = this.streams.countIn(campaignId) > MANY_STREAMS ? SMALL_BATCH_BYTES / 2 : BYTES_PER_READ;
    const filter = { after, tags, limit: ENTRIES_PER_READ, bytes: share };
    const { indexes, bytes, more } = await this.shareQuery(campaignId, filter, () =>
      this.reader.find(campaignId, filter),
    );
    const release = await this.backlog.enter(campaignId, bytes, until);
    try {
      const parts = this.isOver(watch) ? [] : await this.pack(watch, await this.read(watch, indexes));
      return { parts, last: indexes.at(-1), more, release };
    } catch (error) {
      release();
      throw error;
    }
  }

  private async read<Part>(watch: Watch<Part>, indexes: readonly number[]): Promise<Readout> {
    const { campaignId, credentials } = watch;
    const entries =
      indexes.length === 0
        ? []
        : await this.shareQuery(campaignId, indexes, () => this.reader.entries(campaignId, indexes));
    if (this.streams.countIn(campaignId) === 1) return { entries };
    // The members are read after the entries, so that a removed member gets nothing that was committed later.
    const roster = await this.shareQuery(campaignId, 'roster', () => this.authenticator.roster(campaignId));
    return { entries, identity: roster.identify(credentials) };
  }

  private async pack<Part>(watch: Watch<Part>, { entries, identity }: Readout): Promise<Part[]> {
    const { campaignId, credentials } = watch;
    const viewer =
      identity && !isProblem(identity)
        ? identity
        : await this.shareQuery(campaignId, credentials, () =>
            this.authenticator.lookUp(campaignId, credentials),
          );
    if (isProblem(viewer)) throw viewer;
    return this.steps.run(campaignId, () =>
      watch.pack(entries.map((entry) => viewEntry(viewer.actor, entry))),
    );
  }

  /** Shares one query among the streams that ask the same thing, since one commit wakes all of a campaign's at once. */
  private shareQuery<Answer>(
    campaignId: string,
    question: object | string,
    ask: () => Promise<Answer>,
  ): Promise<Answer> {
    const key = JSON.stringify([campaignId, question]);
    const asking = async (): Promise<Answer> => {
      // Streams may join until the query starts. One that came later could miss a commit.
      const release = await nextTurn()
        .then(() => this.steps.enter(campaignId))
        .finally(() => this.sharedQueries.delete(key));
      return ask().finally(release);
    };
    const answer = this.sharedQueries.get(key) ?? asking();
    this.sharedQueries.set(key, answer);
    return answer as Promise<Answer>;
  }
}
