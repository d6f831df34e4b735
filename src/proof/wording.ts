import { counted, listed } from '../rules/kernel/chat';
import type { CheckName, Verdict } from './flaw';
import type { Counts, Report } from './report';
import type { LoggedRoll } from './shapes';

// What the command line and the page both say.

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

export const number = (count: number): string => count.toLocaleString('en-US');

export const many = (count: number, one: string, more?: string): string =>
  counted(count, one, more).replace(String(count), number(count));

/** One sentence: what was verified, or the first thing that is wrong. */
export function conclusion({ failure, entry, counts, size, verdict }: Report): string {
  if (failure) {
    const blamed = failure.index !== null && verdict === 'invalid';
    return blamed ? `Entry ${failure.index}: ${failure.reason}` : failure.reason;
  }
  if (!entry) return `The whole log holds: ${many(counts.entries, 'entry', 'entries')}, each in its place.`;
  const place = `Entry ${entry.leaf.index} is in a signed log of ${many(size ?? 0, 'entry', 'entries')}`;
  return entry.body ? `${place}, exactly as shown.` : `${place}, but what it says is hidden.`;
}

/** The counts that are not zero. */
export function countLines({ rolls, hidden, retired }: Counts): string[] {
  const lines: [number, string][] = [
    [rolls['provably-fair'], many(rolls['provably-fair'], 'provably fair roll')],
    [rolls['tamper-evident'], many(rolls['tamper-evident'], 'tamper-evident roll')],
    [rolls.seed, `${many(rolls.seed, 'roll')} from a seed that the sender chose`],
    [rolls.entered, `${many(rolls.entered, 'roll')} entered from real dice`],
    [rolls.hidden, `${many(rolls.hidden, 'amendment')} of a hidden roll`],
    [hidden, `${many(hidden, 'hidden entry', 'hidden entries')}, sealed but not checked`],
    [retired, many(retired, 'retired seed')],
  ];
  return lines.filter(([count]) => count > 0).map(([, line]) => line);
}

/** Written from the fields that were verified, and not from the roll's own `code`. */
export function poolOf({ pool, bonus }: LoggedRoll): string {
  const dice = pool.wildDie !== 'none' && pool.sides === 6 ? `${pool.dice}D` : `${pool.dice}d${pool.sides}`;
  const code = bonus === 0 ? dice : `${dice}${bonus > 0 ? '+' : ''}${bonus}`;
  return listed(
    [code, ...(pool.bought > 0 ? [counted(pool.bought, 'bought die', 'bought dice')] : [])],
    'and',
  );
}
