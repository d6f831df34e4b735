import { fromHex } from './bytes';
import { checkBody, checkLeaf, checkSeedUse } from './check-entry';
import { checkRolls } from './check-rolls';
import { type Checkpoint, openCheckpoint } from './checkpoint';
import type { Crypto } from './crypto';
import { Flaw } from './flaw';
import type { ReportBuilder } from './report';
import { RollMemory } from './roll-memory';
import { checkShape, type LoggedBody, type LoggedLeaf, type Receipt, SHAPES } from './shapes';
import { leafHash } from './tree';
import { provesConsistency, provesInclusion } from './tree-proofs';
import {
  checkSignature,
  historyRewritten,
  openOlderCheckpoint,
  type SignedHead,
  type TrustOptions,
} from './trust';

/** How many receipts may be nested in one, its own included. */
export const MAX_RECEIPT_CHAIN = 200;

interface Link {
  readonly receipt: Receipt;
  readonly head: Checkpoint;
  readonly leaf: LoggedLeaf;
}

/** Checks a receipt, and throws the first `Flaw` that it finds. */
export function checkReceipt(
  crypto: Crypto,
  value: unknown,
  trust: TrustOptions,
  builder: ReportBuilder,
): void {
  const own = checkShape(SHAPES.receipt, value, 'The receipt', null);
  const receipts = unnest(own);
  builder.pass('format');

  const signed = checkSignature(crypto, own, trust, builder);
  const links = receipts.map((receipt): Link => {
    const head = receipt.checkpoint === own.checkpoint ? signed.head : nestedHead(crypto, receipt, signed);
    return { receipt, head, leaf: includedLeaf(crypto, receipt, head) };
  });
  builder.pass('tree');

  const entries = links.map((link) => ({ ...link, body: checkBody(crypto, link.leaf, link.receipt.body) }));
  builder.pass('bodies');

  for (const entry of entries) {
    checkCommitted(crypto, entry);
    if (entry.body) checkSeedUse(crypto, entry.leaf, entry.body);
  }
  builder.pass('seeds');

  const memory = new RollMemory();
  const checked = entries.map(({ leaf, body }, at) => {
    checkFollows(leaf, body, entries[at - 1]?.leaf);
    memory.open(leaf.index, body === null);
    return { leaf, body, fairness: body ? checkRolls(crypto, leaf.index, body, memory) : [] };
  });
  const entry = checked.at(-1) ?? null;
  builder.found.entry = entry;
  builder.found.afterwards = own.afterwards ?? null;
  if (entry) builder.count(entry);
  if (entry?.body) builder.pass('dice');
  else {
    builder.skip(
      'bodies',
      'What it says is hidden. Its fingerprint is in the log, so it cannot be changed unnoticed.',
    );
    builder.skip('seeds', 'The server seed is hidden with the rest.');
    builder.skip('dice', 'The dice can be checked once the entry is revealed.');
  }

  if (trust.since === undefined) return;
  checkGrown(crypto, own, openOlderCheckpoint(crypto, trust.since, signed, builder), signed.head);
  builder.pass('history');
}

/** Lists the receipts of a roll's earlier forms, oldest first, and then its own. */
function unnest(own: Receipt): Receipt[] {
  const receipts = [own];
  for (let inner = own.amended; inner !== undefined && inner !== null; inner = receipts[0]?.amended) {
    if (receipts.length === MAX_RECEIPT_CHAIN)
      throw new Flaw('format', null, `The receipt nests more than ${MAX_RECEIPT_CHAIN} receipts.`);
    receipts.unshift(checkShape(SHAPES.receipt, inner, 'The receipt of the amended roll', null));
  }
  return receipts;
}

function nestedHead(crypto: Crypto, receipt: Receipt, { key }: SignedHead): Checkpoint {
  const head = openCheckpoint(crypto, receipt.checkpoint, key);
  if (!head)
    throw new Flaw('signature', null, 'The receipt of the amended roll is not signed by the same key.');
  return head;
}

function includedLeaf(
  crypto: Crypto,
  proof: Pick<Receipt, 'leaf' | 'inclusion'>,
  head: Checkpoint,
): LoggedLeaf {
  const leaf = checkLeaf(proof.leaf, head.log, null);
  const { index } = leaf;
  if (
    !provesInclusion(
      crypto,
      { index, hash: leafHash(crypto, proof.leaf) },
      proof.inclusion.map(fromHex),
      head,
    )
  )
    throw new Flaw(
      'tree',
      index,
      'It is not in the log that was signed: it, or the proof of its place, has been changed.',
    );
  return leaf;
}

function checkCommitted(crypto: Crypto, { receipt, head, leaf }: Link): void {
  if (leaf.commitment === null) return;
  const earlier = receipt.committedIn ? includedLeaf(crypto, receipt.committedIn, head) : undefined;
  const published = earlier?.stream === leaf.stream && earlier.nextCommitment === leaf.commitment;
  if (!published || earlier.index >= leaf.index)
    throw new Flaw(
      'seeds',
      leaf.index,
      'No earlier entry of its stream is shown to have committed to its seed.',
    );
}

/** An entry comes with the receipt of the entry that it amends, and with no other. */
function checkFollows(leaf: LoggedLeaf, body: LoggedBody | null, before: LoggedLeaf | undefined): void {
  const amended = (body?.rolls ?? []).flatMap(({ amends }) =>
    amends && amends.index < leaf.index ? amends.index : [],
  );
  const missing = amended.find((index) => index !== before?.index);
  if (missing !== undefined)
    throw new Flaw(
      'dice',
      leaf.index,
      `It amends a roll of entry ${missing}, whose receipt is not included.`,
    );
  if (before && amended.length === 0)
    throw new Flaw(
      'dice',
      leaf.index,
      `It comes with the receipt of entry ${before.index}, which it does not amend.`,
    );
}

function checkGrown(crypto: Crypto, { consistency }: Receipt, older: Checkpoint, head: Checkpoint): void {
  const proof = older.size === head.size ? [] : consistency?.from === older.size && consistency.proof;
  if (!proof) {
    const reason = `This receipt holds no proof that reaches back to size ${older.size}. Ask for it with ?since=${older.size}, or check an export.`;
    throw new Flaw('history', null, reason, 'undecided');
  }
  if (!provesConsistency(crypto, older, proof.map(fromHex), head)) throw historyRewritten(older);
}
