import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Authenticator } from '../../platform/auth/authenticator';
import type { Caller, Credentials } from '../../platform/auth/caller';
import { wrongKey } from '../../platform/auth/identify';
import { LogFeed } from '../../platform/ledger/log-feed';
import { LogReader } from '../../platform/ledger/log-reader';
import { badField, isProblem, Problem, unauthorized } from '../../platform/problems/problem';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import { SigningKey } from '../../platform/signing-key';
import { type EntryView, viewEntry } from './entry.dto';
import type { EventsParams, TicketView } from './events.dto';
import { Lookups } from './lookups';
import { TokenSigner } from './signed-tokens';
import { StreamLimiter } from './streaming';

const TICKET_MS = 5 * 60_000;
const STREAMS_IN_ALL = 10_000;
const ENTRIES_PER_READ = 100;

interface Watch {
  readonly campaignId: string;
  readonly credentials: Credentials;
  readonly tags: readonly string[];
  readonly until: AbortSignal;
}

/** Follows a log as it grows. Only committed entries are ever read, and each reader keeps nothing but its place. */
@Injectable()
export class EventsService {
  private readonly streams = new StreamLimiter('event streams', SERVICE_LIMITS.streamsPerKey, STREAMS_IN_ALL);
  private readonly tickets: TokenSigner;
  private readonly sharedQueries = new Map<string, Promise<unknown>>();

  constructor(
    private readonly reader: LogReader,
    private readonly feed: LogFeed,
    private readonly authenticator: Authenticator,
    private readonly lookups: Lookups,
    key: SigningKey,
  ) {
    this.tickets = new TokenSigner(key.secretFor('event-tickets'));
  }

  /** Issues a ticket. Its URL says where the stream starts, so a reconnection before the first event leaves no gap. */
  async ticket(caller: Caller, origin: string): Promise<TicketView> {
    const { size } = await this.reader.head(caller.campaignId);
    const expires = Date.now() + TICKET_MS;
    const ticket = this.tickets.issue(
      caller,
      expires,
      credentialsOf(caller).keyHash + (caller.via ? '01' : ''),
    );
    return {
      url: `${origin}/v1/events/${ticket}?after=${size - 1}`,
      ticket,
      expiresAt: new Date(expires).toISOString(),
    };
  }

  async redeem(bearer: Caller, ticket: string): Promise<Caller> {
    const claims = this.tickets.read(ticket, bearer);
    if (!claims)
      throw new Problem(404, 'no-such-ticket', 'This is not a ticket. POST /v1/events/tickets gives one.');
    if (claims.number < Date.now())
      throw unauthorized('ticket-expired', 'This ticket has expired. POST /v1/events/tickets gives another.');
    const credentials = {
      keyHash: claims.extra.slice(0, 64),
      actAs: claims.extra.length > 64 ? claims.member : undefined,
    };
    const identity = await this.authenticator.lookUp(claims.campaignId, credentials);
    if (isProblem(identity)) throw identity;
    return { campaignId: claims.campaignId, credentials, ...identity };
  }

  /**
   * Gives entries in batches until `until` or a shutdown. An empty batch comes now and then.
   * The batches end in a `Problem` if the caller stops being a member.
   */
  async follow(
    caller: Caller,
    params: EventsParams,
    until: AbortSignal,
  ): Promise<AsyncIterable<EntryView[]>> {
    const { campaignId, actor, via } = caller;
    // A member who is acted as stays the same one, whoever takes their name.
    const credentials = { keyHash: credentialsOf(caller).keyHash, actAs: via && actor.id };
    const tags =
      params.encounter === undefined ? [] : [await this.lookups.encounterTag(caller, params.encounter)];
    const { size } = await this.reader.head(campaignId);
    const { after = size - 1 } = params;
    if (after >= size)
      throw badField(
        'beyond-the-log',
        '/after',
        `The log ends at entry ${size - 1}, so nobody has seen entry ${after}.`,
      );
    this.streams.hold(credentials.keyHash, until);
    return this.batches({ campaignId, credentials, tags, until }, after);
  }

  private async *batches(watch: Watch, start: number): AsyncGenerator<EntryView[]> {
    const { campaignId, credentials, tags, until } = watch;
    let ring = (): void => undefined;
    const wake = (): void => ring();
    const unwatch = this.feed.watch(campaignId, wake);
    until.addEventListener('abort', wake);
    try {
      for (let after = start; !until.aborted && !this.feed.closed.aborted;) {
        // The wake-up is armed before reading, so that a commit during the read is not missed.
        const woken = new Promise<void>((resolve) => (ring = resolve));
        const filter = { after, tags, limit: ENTRIES_PER_READ };
        const { entries, more } = await this.shareQuery([campaignId, filter], () =>
          this.reader.search(campaignId, filter),
        );
        // The identity is checked after reading, so that a removed member gets nothing that was committed later.
        const identity = await this.shareQuery([credentials], () =>
          this.authenticator.lookUp(campaignId, credentials),
        );
        if (isProblem(identity)) throw identity;

        yield entries.map((entry) => viewEntry(identity.actor, entry));
        after = entries.at(-1)?.index ?? after;
        if (!more) await woken;
      }
    } finally {
      unwatch();
    }
  }

  /** Shares one query among the streams that ask the same thing, since one commit wakes all of a campaign's at once. */
  private shareQuery<Answer>(question: readonly unknown[], ask: () => Promise<Answer>): Promise<Answer> {
    const key = JSON.stringify(question);
    const answer =
      this.sharedQueries.get(key) ??
      nextTurn().then(() => {
        this.sharedQueries.delete(key);
        return ask();
      });
    this.sharedQueries.set(key, answer);
    return answer as Promise<Answer>;
  }
}

function credentialsOf({ credentials }: Caller): Credentials {
  if (!credentials) throw wrongKey();
  return credentials;
}
