import { sameBytes } from './bytes';
import { checkBody, checkLeaf, checkSeedUse } from './check-entry';
import { checkRolls } from './check-rolls';
import type { Checkpoint } from './checkpoint';
import type { Crypto } from './crypto';
import { cutShortFlaw, Flaw, quoted } from './flaw';
import type { CheckedEntry, ReportBuilder } from './report';
import { RollMemory } from './roll-memory';
import { checkShape, type LoggedLeaf, SHAPES } from './shapes';
import { Frontier, leafHash } from './tree';
import { checkSignature, historyRewritten, openOlderCheckpoint, type TrustOptions } from './trust';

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
    trust: TrustOptions,
    private readonly builder: ReportBuilder,
  ) {
    const signed = checkSignature(
      crypto,
      checkShape(SHAPES.header, header, 'The first line', null),
      trust,
      builder,
    );
    this.head = signed.head;
    this.older =
      trust.since === undefined ? undefined : openOlderCheckpoint(crypto, trust.since, signed, builder);
    this.tree = new Frontier(crypto);
    this.compareWithOlder();
  }

  /** The index of the entry that comes next. */
  get next(): number {
    return this.builder.found.counts.entries;
  }

  add(line: unknown): CheckedEntry {
    const { crypto, memory, next: index } = this;
    if (index === this.head.size)
      throw new Flaw('tree', index, `The file goes on past the ${index} entries that the checkpoint covers.`);

    const texts = checkShape(SHAPES.line, line, 'Its line', index);
    const leaf = checkLeaf(texts.leaf, this.head.log, index);
    if (leaf.index !== index)
      throw new Flaw('tree', index, `It is missing or out of order: entry ${leaf.index} is in its place.`);
    const body = checkBody(crypto, leaf, texts.body);
    this.followStream(leaf);

    memory.open(index, body === null);
    if (body) checkSeedUse(crypto, leaf, body);
    const fairness = body ? checkRolls(crypto, index, body, memory) : [];
    const kept = body?.reveals.find((revealed) => memory.isWithheld(revealed));
    if (kept !== undefined)
      throw new Flaw('bodies', kept, `What it says is withheld, although entry ${index} reveals it.`);

    this.tree.append(leafHash(crypto, texts.leaf));
    this.compareWithOlder();
    const entry = { leaf, body, fairness };
    this.builder.count(entry);
    return entry;
  }

  finish(): void {
    const { head, next, older, builder } = this;
    if (next < head.size)
      throw cutShortFlaw(`it holds ${next} of the ${head.size} entries of its checkpoint.`, next);
    builder.pass('format');
    if (!sameBytes(this.tree.root(), head.root))
      throw new Flaw(
        'tree',
        null,
        'The entries are not the ones that were signed: at least one has been changed or replaced.',
      );
    builder.pass('tree', 'bodies', 'seeds', 'dice');

    // A rewritten history is reported last: only now is the server to blame, and not whoever passed the file on.
    if (older && !this.grown) throw historyRewritten(older);
    if (older) builder.pass('history');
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
