import { signal } from '@preact/signals';
import { type LogEntry, VerificationError, type WildDie } from '../../../client';

const PAGE = 30;
const MAX_ENTRIES = 300;

export type ProofVerdict = { readonly isValid: true } | { readonly isValid: false; readonly reason: string };

/** The latest entries of the log, newest first, and what this browser made of their proofs. */
export class Feed {
  readonly entries = signal<readonly LogEntry[]>([]);
  readonly verdicts = signal<ReadonlyMap<number, ProofVerdict>>(new Map());
  private isVerifying = false;

  constructor(private readonly client: WildDie) {}

  get lastIndex(): number {
    return this.entries.value[0]?.index ?? -1;
  }

  get hasEarlier(): boolean {
    const entries = this.entries.value;
    return entries.length < MAX_ENTRIES && (entries.at(-1)?.index ?? 0) > 0;
  }

  /** Reads the entries again, since an undo or a reveal changes those that came before it. */
  async load(more = 0): Promise<void> {
    const wanted = Math.min(MAX_ENTRIES, Math.max(PAGE, this.entries.value.length + more));
    const entries: LogEntry[] = [];
    for (let cursor: string | null | undefined; cursor !== null && entries.length < wanted;) {
      const query = { order: 'newest', limit: Math.min(200, wanted - entries.length), cursor } as const;
      const page = await this.client.get('/v1/log/entries', { params: { query } });
      entries.push(...page.items);
      cursor = page.nextCursor;
    }
    const before = new Map(this.entries.value.map((entry) => [entry.index, entry]));
    // A revealed entry has dice that were not there to check before.
    const unchanged = entries.filter(({ index, hidden }) => before.get(index)?.hidden === hidden);
    const newer = this.entries.value.filter(({ index }) => index > (entries[0]?.index ?? -1));
    this.show([...newer, ...entries], [...newer, ...unchanged]);
  }

  loadEarlier(): Promise<void> {
    return this.load(PAGE);
  }

  async add(entry: LogEntry): Promise<void> {
    if (entry.index > this.lastIndex) this.show([entry, ...this.entries.value]);
    if (entry.events.some(changesEarlierEntries)) await this.load();
  }

  /** Checks each entry with dice in turn, the newest first. One that cannot be fetched waits for the next call. */
  async verify(): Promise<void> {
    if (this.isVerifying) return;
    this.isVerifying = true;
    for (let entry = this.unverified(); entry; entry = this.unverified()) {
      const verdict = await this.client.verify(entry).then(
        (): ProofVerdict => ({ isValid: true }),
        (error: unknown) =>
          error instanceof VerificationError ? { isValid: false, reason: error.message } : undefined,
      );
      if (!verdict) break;
      if (this.entries.value.includes(entry))
        this.verdicts.value = new Map(this.verdicts.value).set(entry.index, verdict);
    }
    this.isVerifying = false;
  }

  private unverified(): LogEntry | undefined {
    return this.entries.value.find(({ index, rolls }) => rolls.length > 0 && !this.verdicts.value.has(index));
  }

  private show(entries: readonly LogEntry[], stillVerified = entries): void {
    const kept = new Set(stillVerified.slice(0, MAX_ENTRIES).map(({ index }) => index));
    this.verdicts.value = new Map([...this.verdicts.value].filter(([index]) => kept.has(index)));
    this.entries.value = entries.slice(0, MAX_ENTRIES);
    void this.verify();
  }
}

const changesEarlierEntries = (event: object): boolean =>
  'type' in event && (event.type === 'command-undone' || event.type === 'entries-revealed');
