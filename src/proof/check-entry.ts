import type { Crypto } from './crypto';
import { commitmentTo } from './dice-stream';
import { Flaw, quoted } from './flaw';
import { type LoggedBody, type LoggedLeaf, parseBody, parseLeaf } from './shapes';

/**
 * Parses a leaf, and checks that it belongs to the log and agrees with itself.
 * @param index where the leaf was found, if that is known
 */
export function checkLeaf(text: string, log: string, index: number | null): LoggedLeaf {
  const leaf = parseLeaf(text, index);
  const at = index ?? leaf.index;
  if (leaf.log !== log) throw new Flaw('tree', at, `It belongs to another log, ${quoted(leaf.log)}.`);

  const inStream = leaf.stream !== null;
  if (inStream !== (leaf.nextCommitment !== null) || (!inStream && leaf.commitment !== null))
    throw new Flaw('seeds', at, 'Its stream and its commitments do not go together.');
  return leaf;
}

/** Parses a body and checks it against its leaf. Returns null for a body that is rightly withheld. */
export function checkBody(crypto: Crypto, leaf: LoggedLeaf, text: string | null): LoggedBody | null {
  const flaw = (reason: string): Flaw => new Flaw('bodies', leaf.index, reason);
  if (text === null) {
    if (leaf.hidden) return null;
    throw flaw('What it says is withheld, although it is public.');
  }
  if (crypto.sha256Hex(text) !== leaf.bodyHash)
    throw flaw('What it says has been changed: it no longer matches its fingerprint in the log.');

  const body = parseBody(text, leaf.index);
  if (leaf.hidden === (body.visibility === 'public'))
    throw flaw(`It is ${body.visibility}, but the log says that it is ${leaf.hidden ? '' : 'not '}hidden.`);
  const early = body.reveals.find((index) => index >= leaf.index);
  if (early !== undefined) throw flaw(`It reveals entry ${early}, which does not come before it.`);
  return body;
}

/** Checks that an entry uses a server seed exactly when it must, and that it is the one that its leaf names. */
export function checkSeedUse(crypto: Crypto, leaf: LoggedLeaf, body: LoggedBody): void {
  const reason = misuse(crypto, leaf, body);
  if (reason) throw new Flaw('seeds', leaf.index, reason);
}

function misuse(crypto: Crypto, leaf: LoggedLeaf, body: LoggedBody): string | undefined {
  const committed = body.rolls.some(({ source }) => source === 'committed');
  const seeded = body.rolls.some(({ source }) => source === 'seed');
  const retires = body.kind === 'retire';

  if (committed && seeded) return 'It mixes rolls from the server seed with rolls from a chosen seed.';
  if (seeded && body.seed === null) return 'It has a roll from a chosen seed, but does not say which seed.';
  if (retires && (leaf.hidden || body.rolls.length > 0))
    return 'It retires a seed, so it must be public and roll nothing.';
  if (!committed && !retires) {
    const spent = leaf.commitment !== null || body.serverSeed !== null;
    return spent ? 'It uses up a server seed without rolling it or retiring it.' : undefined;
  }
  if (leaf.commitment === null) return 'It uses a server seed that was never committed to.';
  if (body.serverSeed === null) return 'It does not show the server seed that it used.';
  if (commitmentTo(crypto, body.serverSeed) !== leaf.commitment)
    return 'Its server seed is not the one that was committed to.';
  if (!/^[0-9a-f]{64}$/.test(body.serverSeed)) return 'Its server seed is not 64 hex characters.';
  if (committed && body.actor !== leaf.stream) return "It rolls with another member's seed.";
  return undefined;
}
