import { countWithNoun } from './counts';
import type { Fairness } from './fairness';
import { CHECK_NAMES, type CheckName, type Flaw, type Verdict } from './flaw';
import type { Afterwards, LoggedBody, LoggedLeaf } from './shapes';

export interface Check {
  readonly name: CheckName;
  /** `skipped` means that the verifier stopped before finishing this step, or had nothing to check it on. */
  readonly status: 'passed' | 'failed' | 'skipped';
  readonly detail: string;
}

export interface Counts {
  entries: number;
  /** Entries whose body is withheld from this file. */
  hidden: number;
  retired: number;
  /** An amendment counts as no fairer than the roll that it replaces. */
  rolls: Record<Fairness, number>;
}

/** An entry whose own checks have passed. */
export interface CheckedEntry {
  readonly leaf: LoggedLeaf;
  readonly body: LoggedBody | null;
  /** The fairness of each roll. */
  readonly fairness: readonly Fairness[];
}

export interface Difference {
  readonly index: number;
  readonly reason: string;
}

export interface ReplayOutcome {
  /** Counts the entries that were run again. */
  replayed: number;
  /**
   * Counts the entries that are withheld, follow a withheld one, or have a revision that this verifier does not know.
   */
  notReplayed: number;
  /** The indexes of the first hundred entries that were not replayed. */
  readonly skipped: number[];
  /** Counts the entries that differ from what the rules give. */
  differing: number;
  /** The first hundred differences, each as `{index, reason}`. */
  readonly differences: Difference[];
}

/** What a verification has learned so far. */
export interface Findings {
  /** `export` or `receipt`, or null if the file is neither. */
  kind: 'export' | 'receipt' | null;
  /** The name of the log that was signed. */
  log: string | null;
  /** How many entries were signed. */
  size: number | null;
  /** The signed checkpoint. Keep it, to give as `since` next time. */
  checkpoint: string | null;
  /** The key that was trusted: the caller's if `keyGiven`, otherwise the file's own. */
  verifierKey: string | null;
  /** Whether the caller gave the key. */
  keyGiven: boolean;
  /** The size of the older checkpoint, where one was given. */
  since: number | null;
  /** Counts the `entries`, the `hidden` ones, the `retired` seeds, and the `rolls` by fairness. */
  readonly counts: Counts;
  /** A receipt's own entry: its parsed `leaf` and `body`, and each roll's `fairness`. */
  entry: CheckedEntry | null;
  /** A receipt's note of a later undo or amendment. It is not signed, so neither it nor its absence is proof. */
  afterwards: Afterwards | null;
  /** What a replay found, if one was asked for. */
  replay: ReplayOutcome | null;
}

export interface Report extends Readonly<Findings> {
  /** Whether every check holds. */
  readonly valid: boolean;
  /** `valid`, or else what kind of failure it is. */
  readonly verdict: Verdict;
  /** The first thing that is wrong. `index` is null where no single entry is to blame. */
  readonly failure: {
    readonly check: CheckName;
    readonly index: number | null;
    readonly reason: string;
  } | null;
  /** Each step as `{name, status, detail}`, where `status` is `passed`, `failed` or `skipped`. */
  readonly checks: readonly Check[];
}

const CHECK_MEANS: Readonly<Record<CheckName, (found: Findings) => string>> = {
  format: ({ kind }) => `The file is a whole Wild Die ${kind ?? 'file'}.`,
  signature: ({ size }) =>
    `The server signed a checkpoint of ${countWithNoun(size ?? 0, 'entry', 'entries')}.`,
  tree: ({ kind }) =>
    kind === 'receipt'
      ? 'The entry is part of the log that was signed.'
      : 'Every entry is there, in order, and together they are the log that was signed.',
  bodies: () => 'Nothing has changed since it was logged, and nothing public is withheld.',
  seeds: () => 'Each server seed that was used had been committed to in an earlier entry.',
  dice: () => 'Rolling each pool again gives the logged dice, values and total.',
  history: ({ since }) => `The log has only grown since the checkpoint of size ${since ?? 0}.`,
  replay: () => 'Running the rules again on every entry gives the same pools and events.',
};

/** Collects the findings of one verification, and turns them into a report. */
export class ReportBuilder {
  readonly found: Findings = {
    kind: null,
    log: null,
    size: null,
    checkpoint: null,
    verifierKey: null,
    keyGiven: false,
    since: null,
    counts: {
      entries: 0,
      hidden: 0,
      retired: 0,
      rolls: { 'provably-fair': 0, 'tamper-evident': 0, seed: 0, entered: 0, hidden: 0 },
    },
    entry: null,
    afterwards: null,
    replay: null,
  };
  private readonly checks = new Map<CheckName, Check>();

  constructor(private readonly asked: { readonly history: boolean; readonly replay: boolean }) {}

  pass(...names: CheckName[]): void {
    for (const name of names)
      this.checks.set(name, { name, status: 'passed', detail: CHECK_MEANS[name](this.found) });
  }

  skip(name: CheckName, detail: string): void {
    this.checks.set(name, { name, status: 'skipped', detail });
  }

  count({ body, fairness }: CheckedEntry): void {
    const { counts } = this.found;
    counts.entries++;
    if (!body) counts.hidden++;
    if (body?.kind === 'retire') counts.retired++;
    for (const level of fairness) counts.rolls[level]++;
  }

  report(flaw?: Flaw): Report {
    if (flaw) {
      const status = flaw.verdict === 'undecided' ? 'skipped' : 'failed';
      this.checks.set(flaw.check, { name: flaw.check, status, detail: flaw.message });
    }
    const wanted = CHECK_NAMES.filter((name) =>
      name === 'history' || name === 'replay' ? this.asked[name] : true,
    );
    return {
      valid: !flaw,
      verdict: flaw?.verdict ?? 'valid',
      failure: flaw ? { check: flaw.check, index: flaw.index, reason: flaw.message } : null,
      ...this.found,
      checks: wanted.map(
        (name) =>
          this.checks.get(name) ?? {
            name,
            status: 'skipped',
            detail: 'Not finished, since the verifier stopped.',
          },
      ),
    };
  }
}
