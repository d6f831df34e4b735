import { counted, listed } from '../rules/kernel/chat';
import { countWithNoun } from './counts';
import type { CheckName, Verdict } from './flaw';
import type { Counts, Report } from './report';
import type { LoggedRoll } from './shapes';

// The command line and the verifier page share this wording.

export const VERDICT_TITLES: Readonly<Record<Verdict, string>> = {
  valid: 'Valid',
  invalid: 'Not valid',
  'cut-short': 'Cut short',
  unrecognized: 'Not a Wild Die file',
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
