import { isRecord } from '../proof/shapes';
import type { SentFields } from './changed-request';
import { discrepancy, rollsIn } from './compare';
import { ProblemError, VerificationError } from './errors';
import { freshSeed } from './random';
import { TaskQueue } from './task-queue';
import { IDEMPOTENCY_KEY, type Transport } from './transport';
import type { Schemas } from './types';
import type { Witness } from './witness';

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
   * Runs when a member's waiting seed was used by something other than this client, such as their own browser.
   * The roll then goes ahead on the new seed. Without this, it fails with a `VerificationError`.
   */
  readonly onCommitmentChange?: (change: CommitmentChange) => void;
}

interface Seeds {
  readonly commitment?: string;
  readonly clientSeed: unknown;
}

/** Sends one member's rolls in turn, since each needs the commitment that the one before it published. */
export class RollSender {
  readonly queue = new TaskQueue();
  private commitment: string | undefined;
  /** The seeds of the last roll that got no answer. A retry with its idempotency key must send the same seeds. */
  private unanswered: { readonly key: string | null; readonly seeds: Seeds } | undefined;

  constructor(
    private readonly transport: Transport,
    private readonly witness: Witness,
    private readonly options: RollSenderOptions,
  ) {}

  send(request: Request): Promise<Response> {
    return this.queue.run(async () => {
      const text = await request.text();
      const given = (text ? JSON.parse(text) : {}) as SentFields;
      return this.roll(request, given, true);
    });
  }

  private async roll(request: Request, given: SentFields, mayRecover: boolean): Promise<Response> {
    const { url, headers, signal } = request;
    const key = headers.get(IDEMPOTENCY_KEY);
    const resumed = this.unanswered?.key === key ? this.unanswered.seeds : undefined;
    const { commitment, clientSeed } = resumed ?? (await this.seedsFor(given, signal));
    this.unanswered = { key, seeds: { commitment, clientSeed } };
    const sent = { ...given, commitment: given.commitment ?? commitment, clientSeed };
    headers.set('Content-Type', 'application/json');
    const { response, repeated } = await this.transport.send(
      new Request(url, { method: 'POST', headers, signal, body: JSON.stringify(sent) }),
    );

    // After a 5xx nobody knows what was committed.
    if (response.status < 500) this.unanswered = undefined;
    if (!response.ok) {
      const problem = await ProblemError.from(response);
      if (problem.code !== 'stale-commitment' || commitment === undefined) throw problem;
      // After a lost answer, the service may have rolled, disliked the dice and dropped them, so the roll is not
      // repeated.
      this.changed(commitment, await this.waiting(signal), mayRecover && !repeated && !resumed);
      return this.roll(request, given, false);
    }

    const answer: unknown = await response.clone().json();
    try {
      await this.verify(url, { ...sent, clientSeed: clientSeed ?? '' }, answer, commitment);
    } catch (cause) {
      this.commitment = undefined;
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
    return response;
  }

  private async seedsFor(given: SentFields, signal: AbortSignal): Promise<Seeds> {
    // A client seed would change the dice that a chosen seed is meant to repeat.
    if (given.seed !== undefined) return { clientSeed: given.clientSeed };
    const pins = this.transport.options.key !== undefined && given.commitment === undefined;
    const commitment = pins ? (this.commitment ??= (await this.waiting(signal)).commitment) : undefined;
    return { commitment, clientSeed: given.clientSeed ?? freshSeed() };
  }

  private async verify(
    url: string,
    sent: SentFields,
    answer: unknown,
    commitment: string | undefined,
  ): Promise<void> {
    const shown = rollsIn(answer);
    let receipt = shown[0]
      ? `/v1/rolls/${encodeURIComponent(shown[0].id)}/receipt`
      : receiptOfCommand(answer);
    if (receipt === undefined) {
      // Dice may have been thrown that the answer does not show.
      const now = commitment === undefined ? undefined : await this.waiting();
      if (!now || now.commitment === commitment) return;
      receipt = `/v1/log/entries/${now.index}/receipt`;
      const entry = await this.witness.entry(this.transport, receipt);
      if (discrepancy(url, sent, [], entry) !== undefined && commitment !== undefined)
        this.changed(commitment, now, true);
      this.commitment = now.commitment;
      return;
    }
    const entry = await this.witness.entry(this.transport, receipt);
    const reason = discrepancy(url, sent, shown, entry);
    if (reason !== undefined) throw new VerificationError('roll', reason, entry);
    if (entry.leaf.commitment !== null) this.commitment = entry.leaf.nextCommitment ?? undefined;
  }

  private waiting(signal?: AbortSignal): Promise<Schemas['Commitment']> {
    return this.transport.read('/v1/log/commitment', signal);
  }

  private changed(
    expected: string,
    { commitment: found, index }: Schemas['Commitment'],
    excusable: boolean,
  ): void {
    const change = { member: this.transport.actAs, expected, found, index };
    this.commitment = found;
    this.options.onCommitmentChange?.(change);
    if (excusable && this.options.onCommitmentChange && found !== expected) return;
    const detail =
      found === expected
        ? 'The service called the commitment stale, but it is still the waiting one.'
        : `The waiting seed changed in entry ${index}, and this client did not use it.`;
    throw new VerificationError('commitment', detail, change);
  }
}

/** A command in a fight is checked even if it shows no dice, since an attack may pause before its first roll. */
function receiptOfCommand(answer: unknown): string | undefined {
  if (!isRecord(answer) || !isRecord(answer.encounter)) return undefined;
  return `/v1/log/entries/${Number(answer.encounter.logIndex)}/receipt`;
}
