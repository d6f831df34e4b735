import { toHex } from '../proof/bytes';
import { nobleCrypto } from '../proof/noble-crypto';
import { freshSeed } from './random';

const NONCE_LENGTH = 32;
const MARK_LENGTH = 16;

/**
 * The client seeds of one idempotency key. Each is a nonce and a mark, by which any client can later tell that a
 * logged roll was sent with this key.
 */
export class ClientSeeds {
  constructor(
    private readonly key: string,
    private readonly secret = '',
  ) {}

  random(): string {
    return this.marked(freshSeed());
  }

  /** Every client gives this same seed for the commitment, so two that send the key at once ask for the same dice. */
  derived(commitment = ''): string {
    return this.marked(this.digest('nonce', commitment.toLowerCase()).slice(0, NONCE_LENGTH));
  }

  includes(seed: string): boolean {
    return seed === this.marked(seed.slice(0, NONCE_LENGTH));
  }

  private marked(nonce: string): string {
    return nonce + this.digest('mark', nonce).slice(0, MARK_LENGTH);
  }

  private digest(purpose: string, text: string): string {
    return toHex(nobleCrypto.hmacSha256(this.secret, JSON.stringify([purpose, this.key, text])));
  }
}
