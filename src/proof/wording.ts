import { counted, listed } from '../rules/kernel/chat';
import { countWithNoun } from './counts';
import type { CheckName, Verdict } from './flaw';
import type { Counts, Report } from './report';
import type { Afterwards, LoggedRoll } from './shapes';

// The command line and the verifier page share this wording.

export const VERDICT_TITLES: Readonly<Record<Verdict, string>> = {
  /** Every check holds. */
  valid: 'Valid',
  /** A check fails. The first line names the first bad entry and the reason. */
  invalid: 'Not valid',
  /** The file ends early. Download it again. */
  'cut-short': 'Cut short',
  /** The file is unreadable, or is neither an export nor a receipt. */
  unrecognized: 'Not a Wild Die file',
  /** Nothing wrong was found, but `since` could not be applied, a replay could not run every entry, or a line was too long to hold. */
  undecided: 'Not fully checked',
};

export const CHECK_TITLES: Readonly<Record<CheckName, string>> = {
  format: 'File',
  signature: 'Signature',
  tree: 'Place in the log',
  bodies: 'Contents',
  seeds: 'Seeds',
  dice: 'Dice',
  history: 'History',
  replay: 'Rules',
};

/** Says in one sentence what was verified, or the first thing that is wrong. */
export function conclusion({ failure, entry, counts, size, verdict }: Report): string {
  if (failure) {
    const blamed = failure.index !== null && verdict === 'invalid';
    return blamed ? `Entry ${failure.index}: ${failure.reason}` : failure.reason;
  }
  if (!entry)
    return `The whole log holds: ${countWithNoun(counts.entries, 'entry', 'entries')}, each in its place.`;
  const place = `Entry ${entry.leaf.index} is in a signed log of ${countWithNoun(size ?? 0, 'entry', 'entries')}`;
  return entry.body ? `${place}, exactly as shown.` : `${place}, but what it says is hidden.`;
}

const MAX_NAMED_AMENDMENTS = 5;

/** Says what became of an entry, unless nothing did. */
export function afterwardsText({ undone, amended }: Afterwards): string | undefined {
  if (undone) return 'The game master later undid this, so it no longer counts in the game.';
  if (amended.length === 0) return undefined;
  const indexes = [...new Set(amended.map(({ index }) => String(index)))];
  const where =
    indexes.length > MAX_NAMED_AMENDMENTS
      ? `${indexes.length} entries`
      : `${indexes.length > 1 ? 'entries' : 'entry'} ${listed(indexes, 'and')}`;
  return amended.length === 1
    ? `A roll here was later amended, in ${where}, so its total is not the final one.`
    : `${amended.length} rolls here were later amended, in ${where}, so their totals are not the final ones.`;
}

export const UNSIGNED_NOTE =
  'That comes from a note in the receipt, which is not signed: anyone who held the file could have added it. An export of the log can prove it.';

/** Writes a line for each count that is not zero. */
export function countLines({ rolls, hidden, retired }: Counts): string[] {
  const lines: [number, string][] = [
    [rolls['provably-fair'], countWithNoun(rolls['provably-fair'], 'provably fair roll')],
    [rolls['tamper-evident'], countWithNoun(rolls['tamper-evident'], 'tamper-evident roll')],
    [rolls.seed, `${countWithNoun(rolls.seed, 'roll')} from a seed that the sender chose`],
    [rolls.entered, `${countWithNoun(rolls.entered, 'roll')} entered from real dice`],
    [rolls.hidden, `${countWithNoun(rolls.hidden, 'amendment')} of a hidden roll`],
    [hidden, `${countWithNoun(hidden, 'hidden entry', 'hidden entries')}, sealed but not checked`],
    [retired, countWithNoun(retired, 'retired seed')],
  ];
  return lines.filter(([count]) => count > 0).map(([, line]) => line);
}

/** Prints a roll's pool from the fields that were verified, and not from the roll's own `code`. */
export function poolOf({ pool, bonus }: LoggedRoll): string {
  const dice = pool.wildDie !== 'none' && pool.sides === 6 ? `${pool.dice}D` : `${pool.dice}d${pool.sides}`;
  const code = bonus === 0 ? dice : `${dice}${bonus > 0 ? '+' : ''}${bonus}`;
  return listed(
    [code, ...(pool.bought > 0 ? [counted(pool.bought, 'bought die', 'bought dice')] : [])],
    'and',
  );
}
