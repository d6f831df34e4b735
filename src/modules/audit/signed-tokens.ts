import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Caller } from '../../platform/auth/caller';
import { asUuid } from '../../platform/auth/keys';
import { ANONYMOUS } from '../../rules/kernel/campaign';

const MAC_BYTES = 16;
const NOBODY = '0'.repeat(32);

/** What a share link or a stream ticket says. It is signed, not secret. */
export interface TokenClaims {
  readonly campaignId: string;
  readonly member: string;
  /** An entry's index, or a time in milliseconds. */
  readonly number: number;
  /** Further data in hex, which may be empty. */
  readonly extra: string;
}

/** Signs and reads tokens of one kind, so that no instance has to store them. */
export class TokenSigner {
  constructor(private readonly secret: Buffer) {}

  issue({ campaignId, actor }: Caller, number: number, extra = ''): string {
    const member = actor.id === ANONYMOUS.id ? NOBODY : actor.id;
    const hex = `${campaignId}${member}`.replaceAll('-', '') + number.toString(16).padStart(12, '0') + extra;
    const payload = Buffer.from(hex, 'hex');
    return Buffer.concat([payload, this.mac(payload)]).toString('base64url');
  }

  /** Reads a token, which needs no key. If a key is sent too, the token must be of that key's campaign. */
  read(token: string, caller: Caller): TokenClaims | undefined {
    const bytes = Buffer.from(token, 'base64url');
    if (bytes.length <= MAC_BYTES || bytes.toString('base64url') !== token) return undefined;
    const payload = bytes.subarray(0, -MAC_BYTES);
    if (!timingSafeEqual(bytes.subarray(-MAC_BYTES), this.mac(payload))) return undefined;

    const hex = payload.toString('hex');
    const [campaignId, member] = [asUuid(hex), hex.slice(32, 64)];
    if (caller.credentials && caller.campaignId !== campaignId) return undefined;
    return {
      campaignId,
      member: member === NOBODY ? ANONYMOUS.id : asUuid(member),
      number: parseInt(hex.slice(64, 76), 16),
      extra: hex.slice(76),
    };
  }

  private mac(payload: Buffer): Buffer {
    return createHmac('sha256', this.secret).update(payload).digest().subarray(0, MAC_BYTES);
  }
}
