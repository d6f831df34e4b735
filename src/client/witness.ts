import { fromHex, sameBytes } from '../proof/bytes';
import { type Checkpoint, openCheckpoint } from '../proof/checkpoint';
import { nobleCrypto } from '../proof/noble-crypto';
import { parseVerifierKey } from '../proof/note';
import type { CheckedEntry } from '../proof/report';
import { parseLeaf } from '../proof/shapes';
import { provesConsistency } from '../proof/tree-proofs';
import { verifyJson } from '../proof/verify-json';
import { ProblemError, VerificationError } from './errors';
import { TaskQueue } from './task-queue';
import type { Transport } from './transport';
import type { Schemas } from './types';

/** What a client remembers of a log. Save it, and a later client will notice if history was rewritten meanwhile. */
export interface Trust {
  /**
   * The key that the log must be signed with. By default the client trusts the first one that it sees. With an app's key,
   * any one campaign's key holds all the others to the same signer.
   */
  readonly verifierKey: string;
  /** A signed head of the log, as `onCheckpoint` gave it. The client then notices if history has been rewritten since. */
  readonly checkpoint: string;
}

export interface WitnessOptions extends Partial<Trust> {
  /**
   * Receives each newer checkpoint, once that is shown to extend the last.
   * @param campaign the name that was given to `campaign()`, if any
   */
  readonly onCheckpoint?: (trust: Trust, campaign?: string) => void;
}

export interface ProvenEntry extends CheckedEntry {
  /** The entry that published the commitment that this one used. */
  readonly committedIn: number | null;
}

/** Keeps the latest checkpoint of one log, and accepts only those that extend it. */
export class Witness {
  /** Checkpoints are checked one at a time, because two that each extend a third need not extend each other. */
  private readonly queue = new TaskQueue();
  private verifierKey: string | undefined;
  private checkpoint: string | undefined;

  /** @param siblingKey the verifier key of any log on the same service, which signs all of them with one key */
  constructor(
    private readonly options: WitnessOptions,
    private readonly siblingKey?: string,
  ) {
    this.verifierKey = options.verifierKey;
    this.checkpoint = options.checkpoint;
    if (options.checkpoint !== undefined && !this.head())
      throw new TypeError('"checkpoint" needs the "verifierKey" that it is signed with.');
  }

  get trust(): Trust | undefined {
    const { verifierKey, checkpoint } = this;
    return verifierKey === undefined || checkpoint === undefined ? undefined : { verifierKey, checkpoint };
  }

  /** Tells whether the witness is at the key and the checkpoint given, so far as they are given. */
  holds({ verifierKey = this.verifierKey, checkpoint = this.checkpoint }: Partial<Trust>): boolean {
    return verifierKey === this.verifierKey && checkpoint === this.checkpoint;
  }

  /** Fetches a receipt, and gives its entry if the dice, the seeds and the log's growth all hold. */
  entry(transport: Transport, receiptPath: string): Promise<ProvenEntry> {
    return this.queue.run(async () => {
      const size = this.head()?.size;
      const receipt = await this.proof<Schemas['Receipt']>(
        transport,
        receiptPath + (size ? `?since=${size}` : ''),
      );
      const options = { crypto: nobleCrypto, key: this.verifierKey, since: this.checkpoint };
      const { valid, failure, entry } = await verifyJson([JSON.stringify(receipt)], options);
      if (!valid || !entry) {
        const aboutLog = failure?.check === 'history' || failure?.check === 'signature';
        throw new VerificationError(
          aboutLog ? 'log' : 'roll',
          failure?.reason ?? 'The receipt has no entry.',
          receipt,
        );
      }
      this.adopt(receipt);
      const used = entry.leaf.commitment === null ? null : receipt.committedIn;
      return { ...entry, committedIn: used ? parseLeaf(used.leaf, null).index : null };
    });
  }

  /** Moves on to the log's newest checkpoint. */
  advance(transport: Transport, signal?: AbortSignal): Promise<Trust> {
    return this.queue.run(async () => {
      const older = this.head();
      const signed = await this.proof<Trust & { proof?: string[] }>(
        transport,
        older ? `/v1/log/consistency?from=${older.size}` : '/v1/log/checkpoint',
        signal,
      );
      const newer = opened(this.verifierKey ?? signed.verifierKey, signed.checkpoint);
      if (!newer)
        throw new VerificationError('log', 'The checkpoint is not signed by the campaign’s key.', signed);
      if (older && !provesConsistency(nobleCrypto, older, (signed.proof ?? []).map(fromHex), newer))
        throw new VerificationError(
          'log',
          `The first ${older.size} entries are no longer those that were seen.`,
          signed,
        );
      return this.adopt(signed);
    });
  }

  /** Moves on to the newest checkpoint, and gives its size. The service can no longer change the entries within it. */
  async currentSize(transport: Transport, signal: AbortSignal): Promise<number> {
    const { verifierKey, checkpoint } = await this.advance(transport, signal);
    return opened(verifierKey, checkpoint)?.size ?? 0;
  }

  private head(): Checkpoint | undefined {
    return this.trust && opened(this.trust.verifierKey, this.trust.checkpoint);
  }

  private async proof<Proof>(transport: Transport, path: string, signal?: AbortSignal): Promise<Proof> {
    try {
      return await transport.read<Proof>(path, signal);
    } catch (error) {
      // The only thing in these requests that can be invalid is a size that the log once had.
      if (!(error instanceof ProblemError) || error.status !== 422 || !this.trust) throw error;
      throw new VerificationError('log', `The log has lost entries. ${error.message}`, this.trust);
    }
  }

  private adopt({ verifierKey, checkpoint }: Trust): Trust {
    if (
      this.verifierKey === undefined &&
      this.siblingKey !== undefined &&
      !sameSigner(verifierKey, this.siblingKey)
    )
      throw new VerificationError('log', 'The checkpoint is not signed by the service’s key.', {
        verifierKey,
        checkpoint,
      });
    const trust = { verifierKey: (this.verifierKey ??= verifierKey), checkpoint };
    if (checkpoint === this.checkpoint) return trust;
    this.checkpoint = checkpoint;
    this.options.onCheckpoint?.(trust);
    return trust;
  }
}

function sameSigner(one: string, other: string): boolean {
  const [first, second] = [one, other].map((text) => parseVerifierKey(nobleCrypto, text)?.publicKey);
  return first !== undefined && second !== undefined && sameBytes(first, second);
}

function opened(verifierKey: string, checkpoint: string): Checkpoint | undefined {
  const key = parseVerifierKey(nobleCrypto, verifierKey);
  return key && openCheckpoint(nobleCrypto, checkpoint, key);
}
