import type { Draw } from '../rules/dice/pool';
import type { Crypto } from './crypto';

export const commitmentTo = (crypto: Crypto, serverSeed: string): string => crypto.sha256Hex(serverSeed);

/** Draws the faces that follow from two seeds. No block is computed until a die needs it. */
export function diceStream(crypto: Crypto, serverSeed: string, clientSeed: string): Draw {
  let block: Uint8Array | undefined;
  let blocks = 0;
  let next = 0;
  return (sides) => {
    // Bytes past the last whole multiple of the sides would favor the low faces.
    const fair = 256 - (256 % sides);
    for (;;) {
      const byte = block?.[next++];
      if (byte === undefined) {
        block = crypto.hmacSha256(serverSeed, `${clientSeed}:${blocks++}`);
        next = 0;
      } else if (byte < fair) {
        return (byte % sides) + 1;
      }
    }
  };
}
