import { fromHex } from '../proof/bytes';
import { type Checkpoint, openCheckpoint } from '../proof/checkpoint';
import { nobleCrypto } from '../proof/noble-crypto';
import { parseVerifierKey } from '../proof/note';
import type { CheckedEntry } from '../proof/report';
import { provesConsistency } from '../proof/tree-proofs';
import { verifyFile } from '../proof/verify-file';
import { ProblemError, VerificationError } from './errors';
import { TaskQueue } from './task-queue';
import type { Transport } from './transport';
import type { Schemas } from './types';

/** What a client remembers of a log. Save it, and a later client will notice if history was rewritten meanwhile. */
export interface Trust {
  readonly verifierKey: string;
  readonly checkpoint: string;
}

export interface WitnessOptions extends Partial<Trust> {
  /** Receives each newer checkpoint, once that is shown to extend the last. */
  readonly onCheckpoint?: (trust: Trust) => void;
}

/** Keeps the latest checkpoint of one log, and accepts only those that extend it. */
export class Witness {
  /** Checkpoints are checked one at a time, because two that each extend a third need not extend each other. */
  private readonly queue = new TaskQueue();
  private verifierKey: string | undefined;
  private checkpoint: string | undefined;

  constructor(private readonly options: WitnessOptions) {
    this.verifierKey = options.verifierKey;
    this.checkpoint = options.checkpoint;
    if (options.checkpoint !== undefined && !this.head())
      throw new TypeError('"checkpoint" needs the "verifierKey" that it is signed with.');
  }

  get trust(): Trust | undefined {
    const { verifierKey, checkpoint } = this;
    return verifierKey === undefined || checkpoint === undefined ? undefined : { verifierKey, checkpoint };
  }

  /** Fetches a receipt, and gives its entry if the dice, the seeds and the log's growth all hold. */
  entry(transport: Transport, receiptPath: string): Promise<CheckedEntry> {
    return this.queue.run(async () => {
      const size = this.head()?.size;
      const receipt = await this.proof<Schemas['Receipt']>(
        transport,
        receiptPath + (size ? `?since=${size}` : ''),
      );
      const options = { crypto: nobleCrypto, key: this.verifierKey, since: this.checkpoint };
      const { valid, failure, entry } = await verifyFile(JSON.stringify(receipt), options);
      if (!valid || !entry) {
        const aboutLog = failure?.check === 'history' || failure?.check === 'signature';
        throw new VerificationError(
          aboutLog ? 'log' : 'roll',
          failure?.reason ?? 'The receipt has no entry.',
          receipt,
        );
      }
      this.adopt(receipt);
      return entry;
    });
  }

  /** Moves on to the log's newest checkpoint. */
  advance(transport: Transport): Promise<Trust> {
    return this.queue.run(async () => {
      const older = this.head();
      const signed = await this.proof<Trust & { proof?: string[] }>(
        transport,
        older ? `/v1/log/consistency?from=${older.size}` : '/v1/log/checkpoint',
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

  private head(): Checkpoint | undefined {
    return this.trust && opened(this.trust.verifierKey, this.trust.checkpoint);
  }

  private async proof<Proof>(transport: Transport, path: string): Promise<Proof> {
    try {
      return await transport.read<Proof>(path);
    } catch (error) {
      // The only thing in these requests that can be invalid is a size that the log once had.
      if (!(error instanceof ProblemError) || error.status !== 422 || !this.trust) throw error;
      throw new VerificationError('log', `The log has lost entries. ${error.message}`, this.trust);
    }
  }

  private adopt({ verifierKey, checkpoint }: Trust): Trust {
    const trust = { verifierKey: (this.verifierKey ??= verifierKey), checkpoint };
    if (checkpoint === this.checkpoint) return trust;
    this.checkpoint = checkpoint;
    this.options.onCheckpoint?.(trust);
    return trust;
  }
}

function opened(verifierKey: string, checkpoint: string): Checkpoint | undefined {
  const key = parseVerifierKey(nobleCrypto, verifierKey);
  return key && openCheckpoint(nobleCrypto, checkpoint, key);
}
