import { sameBytes } from './bytes';
import { checkSeedUse, readBody, readLeaf } from './check-entry';
import { checkRolls } from './check-rolls';
import type { Checkpoint } from './checkpoint';
import type { Crypto } from './crypto';
import { cutShort, Flaw, quoted } from './flaw';
import type { CheckedEntry, Tally } from './report';
import { RollMemory } from './roll-memory';
import { type LoggedLeaf, shaped, SHAPES } from './shapes';
import { Frontier, leafHash } from './tree';
import { checkSignature, openOlder, rewritten, type Trust } from './trust';

/** Checks an export one line at a time. Each method throws the first `Flaw` that it finds. */
export class ExportCheck {
  readonly head: Checkpoint;
  private readonly older: Checkpoint | undefined;
  private grown = false;
  private readonly tree: Frontier;
  /** Each stream's waiting commitment. */
  private readonly waiting = new Map<string, string | null>();
  private readonly memory = new RollMemory();

  constructor(
    private readonly crypto: Crypto,
    header: unknown,
    trust: Trust,
    private readonly tally: Tally,
  ) {
    const signed = checkSignature(
      crypto,
      shaped(SHAPES.header, header, 'The first line', null),
      trust,
      tally,
    );
    this.head = signed.head;
    this.older = trust.since === undefined ? undefined : openOlder(crypto, trust.since, signed, tally);
    this.tree = new Frontier(crypto);
    this.compareWithOlder();
  }

  /** The index of the entry that comes next. */
  get next(): number {
    return this.tally.found.counts.entries;
  }

  add(line: unknown): CheckedEntry {
    const { crypto, memory, next: index } = this;
    if (index === this.head.size)
      throw new Flaw('tree', index, `The file goes on past the ${index} entries that the checkpoint covers.`);

    const texts = shaped(SHAPES.line, line, 'Its line', index);
    const leaf = readLeaf(texts.leaf, this.head.log, index);
    if (leaf.index !== index)
      throw new Flaw('tree', index, `It is missing or out of order: entry ${leaf.index} is in its place.`);
    const body = readBody(crypto, leaf, texts.body);
    this.followStream(leaf);

    memory.open(index, body === null);
    if (body) checkSeedUse(crypto, leaf, body);
    const fairness = body ? checkRolls(crypto, index, body, memory) : [];
    const kept = body?.reveals.find((revealed) => memory.isWithheld(revealed));
    if (kept !== undefined)
      throw new Flaw('bodies', kept, `Its body is withheld, although entry ${index} reveals it.`);

    this.tree.append(leafHash(crypto, texts.leaf));
    this.compareWithOlder();
    const entry = { leaf, body, fairness };
    this.tally.count(entry);
    return entry;
  }

  finish(): void {
    const { head, next, older, tally } = this;
    if (next < head.size)
      throw cutShort(`it holds ${next} of the ${head.size} entries of its checkpoint.`, next);
    tally.pass('format');
    if (!sameBytes(this.tree.root(), head.root))
      throw new Flaw('tree', null, 'The entries are not the ones that were signed: they give another root.');
    tally.pass('tree', 'bodies', 'seeds', 'dice');

    // Only now is it known that the server, and not whoever passed the file on, is to blame.
    if (older && !this.grown) throw rewritten(older);
    if (older) tally.pass('history');
  }

  private compareWithOlder(): void {
    if (this.tree.size === this.older?.size) this.grown = sameBytes(this.tree.root(), this.older.root);
  }

  private followStream({ index, stream, commitment, nextCommitment }: LoggedLeaf): void {
    if (stream === null) return;
    const waiting = this.waiting.get(stream) ?? null;
    if (commitment !== waiting) {
      const reason =
        commitment === null
          ? `It opens the stream ${quoted(stream)} a second time, which drops a waiting seed.`
          : `It uses a server seed that was not the one waiting in the stream ${quoted(stream)}.`;
      throw new Flaw('seeds', index, reason);
    }
    this.waiting.set(stream, nextCommitment);
  }
}
