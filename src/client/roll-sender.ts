import { isObject } from '../rules/kernel/objects';
import type { SentFields } from './changed-request';
import { ClientSeeds } from './client-seeds';
import { discrepancy, rollsIn } from './compare';
import { ProblemError, VerificationError } from './errors';
import { TaskQueue } from './task-queue';
import { IDEMPOTENCY_KEY, type Transport } from './transport';
import type { Schemas } from './types';
import type { ProvenEntry, Witness } from './witness';

export interface CommitmentChange {
  /** The member acted as, if any. */
  readonly member: string | undefined;
  readonly expected: string;
  readonly found: string;
  /** The entry that published the new commitment. */
  readonly index: number;
}

export interface RollSenderOptions {
  /**
   * Runs when a member's commitment changed without this client's doing: the member rolled elsewhere, a backup or a
   * restore retired the seed, or the service discarded a roll. The roll then goes ahead on the new seed, unless an
   * earlier attempt at it got no answer. Pass it if members also roll elsewhere, or several instances keep clients.
   *
   * Without it, the call throws a `VerificationError`. The exception is the client's first roll for a member, which tries
   * the next seed if the signed log shows another roll of theirs, and throws `stale-commitment` after 25 attempts. The
   * client cannot prove that the member made that other roll, but a forged one would stay in the log for them to see.
   */
  readonly onCommitmentChange?: (change: CommitmentChange) => void;
  /**
   * Any long text that every instance of your app has and the service does not. Give it if you choose idempotency keys.
   * A key replays only under the secret that it was first sent with.
   *
   * Two calls with the same key must agree on a client seed, so a new client derives the seed from the key, the
   * commitment and this secret. Without the secret, a service that guessed the key, or saw it in a lost attempt, could
   * pick a server seed to suit. A client that has already rolled for the member then draws its seeds at random, and a
   * call that overlaps one of those throws `unchecked`.
   *
   * A replay is verified like a first answer. The client also checks that its client seed was made from this key,
   * unless the roll is hidden from its sender. It must have been in the signed log before the call was sent, or else have
   * the seed that this call would have sent.
   */
  readonly seedSecret?: string;
}

/** Each lost attempt is another roll that went through, so this many that start together all succeed. */
const MAX_ATTEMPTS = 25;
/** The wait after a lost attempt stops doubling here, at a second by default. */
const MAX_DOUBLINGS = 2;

type Waiting = Schemas['Commitment'];

interface Seeds {
  /** The commitment that the client added. A caller's own is not the client's to follow. */
  readonly pinned: Waiting | undefined;
  readonly clientSeed: unknown;
}

/** What holds for every attempt at one call. */
interface RollCall {
  readonly request: Request;
  readonly given: SentFields;
  readonly seeds: ClientSeeds;
  /** The client had no commitment for the member, so it has no reason to think that nothing else rolls for them. */
  readonly isCold: boolean;
  /** The signed size of the log before the service saw the call. It is read only if the call may be a repeat. */
  readonly sizeBefore: number | undefined;
}

/** Sends one member's rolls in turn, since each needs the commitment that the one before it published. */
export class RollSender {
  readonly queue = new TaskQueue();
  private waiting: Waiting | undefined;
  /** The seeds of the last roll that got no answer. A retry with its idempotency key must ask for the same dice. */
  private unanswered: { readonly key: string | null; readonly seeds: Seeds } | undefined;

  constructor(
    private readonly transport: Transport,
    private readonly witness: Witness,
    private readonly options: RollSenderOptions,
  ) {}

  /** @param mayRepeat whether the caller chose the idempotency key, which another client may then have sent */
  send(request: Request, mayRepeat: boolean): Promise<Response> {
    return this.queue.run(async () => {
      const text = await request.text();
      const given = (text ? JSON.parse(text) : {}) as SentFields;
      const isCold = this.waiting === undefined;
      if (this.pins(given)) this.waiting ??= await this.readWaiting(request.signal);
      // The size is read second, so a first attempt is either within it or on a seed no older than the one just read.
      const sizeBefore =
        mayRepeat && this.usesStream(given)
          ? await this.witness.currentSize(this.transport, request.signal)
          : undefined;
      const seeds = new ClientSeeds(request.headers.get(IDEMPOTENCY_KEY) ?? '', this.options.seedSecret);
      return this.roll({ request, given, seeds, isCold, sizeBefore });
    });
  }

  private async roll(call: RollCall, attempt = 1): Promise<Response> {
    const { url, headers, signal } = call.request;
    const key = headers.get(IDEMPOTENCY_KEY);
    const resumed = this.unanswered?.key === key ? this.unanswered.seeds : undefined;
    const { pinned, clientSeed } = resumed ?? this.seedsFor(call);
    this.unanswered = { key, seeds: { pinned, clientSeed } };
    const sent = { ...call.given, commitment: call.given.commitment ?? pinned?.commitment, clientSeed };
    headers.set('Content-Type', 'application/json');
    const { response, repeated } = await this.transport.send(
      new Request(url, { method: 'POST', headers, signal, body: JSON.stringify(sent) }),
    );

    // After a 5xx nobody knows what was committed.
    if (response.status < 500) this.unanswered = undefined;
    if (response.ok) {
      await this.verifyAnswer(call, { ...sent, clientSeed: clientSeed ?? '' }, response, pinned);
      return response;
    }

    const problem = await ProblemError.from(response);
    if (problem.code !== 'stale-commitment' || !pinned) throw problem;
    if (attempt === MAX_ATTEMPTS) {
      this.waiting = undefined;
      throw problem;
    }
    if (attempt > 1) await this.transport.pause(Math.min(attempt - 3, MAX_DOUBLINGS), signal);
    this.waiting = await this.readWaiting(signal);
    // After a lost answer, the service may have rolled, disliked the dice and dropped them, so the roll is not
    // repeated.
    await this.accountFor(call, pinned, this.waiting, !repeated && !resumed);
    return this.roll(call, attempt + 1);
  }

  private usesStream({ seed }: SentFields): boolean {
    return seed === undefined && this.transport.options.key !== undefined;
  }

  private pins(given: SentFields): boolean {
    return this.usesStream(given) && given.commitment === undefined;
  }

  private seedsFor({ given, seeds, isCold, sizeBefore }: RollCall): Seeds {
    const pinned = this.pins(given) ? this.waiting : undefined;
    // A client seed would change the dice that a chosen seed is meant to repeat.
    if (given.seed !== undefined) return { pinned, clientSeed: given.clientSeed };
    const mayHaveTwin = sizeBefore !== undefined && (isCold || this.options.seedSecret !== undefined);
    // Without a commitment, the service replays a request only if it has the same seed.
    const derives = mayHaveTwin || !this.usesStream(given);
    return {
      pinned,
      clientSeed: given.clientSeed ?? (derives ? seeds.derived(pinned?.commitment) : seeds.random()),
    };
  }

  private async verifyAnswer(
    call: RollCall,
    sent: SentFields,
    response: Response,
    pinned: Waiting | undefined,
  ): Promise<void> {
    const answer: unknown = await response.clone().json();
    try {
      await this.verify(call, sent, answer, pinned);
    } catch (cause) {
      this.waiting = undefined;
      const error =
        cause instanceof VerificationError
          ? cause
          : new VerificationError(
              'unchecked',
              'The request succeeded, but its proof could not be fetched.',
              undefined,
              { cause },
            );
      throw Object.assign(error, { answer });
    }
  }

  private async verify(
    call: RollCall,
    sent: SentFields,
    answer: unknown,
    pinned: Waiting | undefined,
  ): Promise<void> {
    const { url } = call.request;
    const shown = rollsIn(answer);
    const receipt = shown[0]
      ? `/v1/rolls/${encodeURIComponent(shown[0].id)}/receipt`
      : receiptOfCommand(answer);
    if (receipt === undefined) {
      // Dice may have been thrown that the answer does not show.
      const now = pinned && (await this.readWaiting());
      if (!now || now.commitment === pinned.commitment) return;
      if (discrepancy(url, sent, [], await this.entryAt(now.index)) !== undefined)
        await this.accountFor(call, pinned, now, true);
      this.waiting = now;
      return;
    }
    const entry = await this.witness.entry(this.transport, receipt);
    const first = firstAttempt(call, sent, entry);
    const reason = discrepancy(url, first ?? sent, shown, entry);
    if (reason !== undefined) throw new VerificationError('roll', reason, entry);
    if (first) await this.checkReplay(call, entry, pinned);
    const { commitment, nextCommitment, index } = entry.leaf;
    // An old entry says nothing of the seed that waits now.
    const isOld = index < (call.sizeBefore ?? 0) && commitment !== pinned?.commitment;
    if (commitment !== null && nextCommitment !== null && !isOld)
      this.waiting = { commitment: nextCommitment, index };
  }

  /** Checks that the service cannot have made up the first attempt, to suit itself, once it had seen this one. */
  private async checkReplay(call: RollCall, entry: ProvenEntry, pinned: Waiting | undefined): Promise<void> {
    const { leaf, body, committedIn } = entry;
    if (leaf.commitment === null || committedIn === null || leaf.index < (call.sizeBefore ?? 0)) return;
    const agreed = call.given.clientSeed ?? call.seeds.derived(pinned && leaf.commitment);
    if (body && body.clientSeed !== agreed)
      throw new VerificationError(
        'unchecked',
        'The service says that another call with this key came first, and nothing shows that its client seed was yours. Give every client the same "seedSecret".',
        entry,
      );
    // An earlier seed is one that this call has been past, and has accounted for.
    if (pinned && committedIn > pinned.index)
      await this.accountFor(call, pinned, { commitment: leaf.commitment, index: committedIn }, true);
  }

  /** Reports a waiting seed that this call did not use, and throws unless the call may go on. */
  private async accountFor(call: RollCall, old: Waiting, now: Waiting, excusable: boolean): Promise<void> {
    const { commitment: found, index } = now;
    const change = { member: this.transport.scope.actAs, expected: old.commitment, found, index };
    const { onCommitmentChange } = this.options;
    onCommitmentChange?.(change);
    if (found === old.commitment)
      throw new VerificationError(
        'commitment',
        'The service called the commitment stale, but it is still the waiting one.',
        change,
      );
    if (excusable && (onCommitmentChange || (call.isCold && (await this.isAfterRoll(old, now))))) return;
    const detail = `The waiting seed changed in entry ${index}, and this client did not use it.`;
    throw new VerificationError('commitment', detail, change);
  }

  /** Tells whether the signed log has a newer roll that published the commitment. A retired seed is never hidden. */
  private async isAfterRoll(old: Waiting, now: Waiting): Promise<boolean> {
    const { leaf, body } = await this.entryAt(now.index);
    const isRoll = leaf.commitment !== null && body?.kind !== 'retire';
    return isRoll && leaf.index > old.index && leaf.nextCommitment === now.commitment;
  }

  private entryAt(index: number): Promise<ProvenEntry> {
    return this.witness.entry(this.transport, `/v1/log/entries/${index}/receipt`);
  }

  private readWaiting(signal?: AbortSignal): Promise<Waiting> {
    return this.transport.read('/v1/log/commitment', signal);
  }
}

/** Returns the request as another call with the same key sent it, if the entry has such a call's seeds. */
function firstAttempt(
  { given, seeds, sizeBefore }: RollCall,
  sent: SentFields,
  { leaf, body }: ProvenEntry,
): SentFields | undefined {
  const isOurs = (seed: string): boolean =>
    given.clientSeed === undefined ? seeds.includes(seed) : seed === given.clientSeed;
  if (sizeBefore === undefined || (body && !(body.pinned && isOurs(body.clientSeed)))) return undefined;
  const commitment = given.commitment ?? leaf.commitment ?? sent.commitment;
  const clientSeed = body?.clientSeed ?? sent.clientSeed;
  if (commitment === sent.commitment && clientSeed === sent.clientSeed) return undefined;
  return { ...sent, commitment, clientSeed };
}

/** A command in a fight is checked even if it shows no dice, since an attack may pause before its first roll. */
function receiptOfCommand(answer: unknown): string | undefined {
  if (!isObject(answer) || !isObject(answer.encounter)) return undefined;
  return `/v1/log/entries/${Number(answer.encounter.logIndex)}/receipt`;
}
