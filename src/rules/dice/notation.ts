import { LIMITS } from '../kernel/limits';
import { invalid, type Refusal } from '../kernel/refusal';
import { DIE, hasPips, inPips, ratingExample } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import { MAX_SIDES } from '../rulesets/schema/core';
import type { Adjustment } from './adjustments';
import type { DieCode } from './describe';
import type { PrintedModifier } from './roll';
import { Misreading, readSum, type Sum, type Term } from './terms';

const MAX_BONUS = 10_000;

export interface Notation extends Omit<Sum, 'terms'> {
  readonly code: DieCode;
}

export interface NotationOptions {
  /** The text came from a query string, where a `+` arrives as a space. */
  readonly inQuery?: boolean;
}

/** Reads dice as people type them. A refusal points at `/dice`, and gives the position and the likely meaning. */
export function parseNotation(
  ruleset: Ruleset,
  typed: string,
  { inQuery = false }: NotationOptions = {},
): Notation | Refusal {
  if (isTooLong(typed))
    return invalid(
      'invalid-notation',
      '/dice',
      `Dice may be written in ${LIMITS.notationLength} characters.`,
    );
  const sum = readSum(typed, inQuery);
  if (sum instanceof Misreading) return misread(typed, sum);
  const code = addUp(ruleset, sum.terms);
  if (code instanceof Misreading) return misread(typed, code);

  const firstNumber = sum.terms.find(({ dice }) => !dice);
  const bare = sum.terms.every(({ dice }) => !dice);
  const { style } = ruleset.ratings;
  if (bare && style === 'number' && code.bonus >= 0)
    return { code: { dice: code.bonus, bonus: 0 }, label: sum.label, strays: sum.strays };
  if (bare)
    return misread(
      typed,
      new Misreading(1, `A number alone is not dice. ${likelyDice(ruleset, code.bonus)}`),
    );
  if (code.dice < 1)
    return misread(typed, new Misreading(1, 'That leaves no die. Roll at least one, as in 1D.'));
  if (code.sides === undefined && style === 'die-size')
    return misread(typed, new Misreading(1, `In this game a rating is one die: ${ratingExample(ruleset)}.`));
  if (code.sides === undefined && code.bonus !== 0 && !hasPips(ruleset)) {
    const detail = `This game has no pips, and "${typed}" has some at position ${firstNumber?.position ?? 1}. Write ${ratingExample(ruleset)}, and put a flat bonus in "modifiers".`;
    return invalid('no-pips', '/dice', detail);
  }
  return { code, label: sum.label, strays: sum.strays };
}

/** Reads a modifier such as `+1D`, `-2` or `+1D+2`. A number alone is flat. A refusal points at `/value`. */
export function parseModifier(
  ruleset: Ruleset,
  { value, reason }: PrintedModifier,
  { inQuery = false }: NotationOptions = {},
): Adjustment | Refusal {
  const sum = isTooLong(value) ? undefined : readSum(value, inQuery);
  const code =
    sum && !(sum instanceof Misreading) && sum.label === undefined ? addUp(ruleset, sum.terms) : undefined;
  if (!code || code instanceof Misreading || (code.sides ?? ruleset.dice.sides) !== ruleset.dice.sides) {
    const detail = `"${value}" is not a modifier. Write dice or a number, such as +1D or -2.`;
    return invalid('invalid-modifier', '/value', detail);
  }
  const { dice, bonus, sides } = code;
  const pips = hasPips(ruleset) && sides === undefined && dice > 0 && bonus > 0 && bonus < DIE ? bonus : 0;
  return { rating: inPips(dice * DIE + pips), flat: bonus - pips, reason };
}

const isTooLong = (typed: string): boolean =>
  typed.length > LIMITS.notationLength &&
  (typed.length > 2 * LIMITS.notationLength || Array.from(typed).length > LIMITS.notationLength);

function misread(typed: string, { position, advice }: Misreading): Refusal {
  return invalid('invalid-notation', '/dice', `Cannot read "${typed}" at position ${position}. ${advice}`);
}

function likelyDice(ruleset: Ruleset, number: number): string {
  if (ruleset.ratings.style === 'die-size' || number < 1) return `Write ${ratingExample(ruleset)}.`;
  // A D is often mistyped, or scanned, as a zero.
  return `Did you mean ${number % 10 === 0 ? number / 10 : number}D?`;
}

function addUp(ruleset: Ruleset, terms: readonly Term[]): DieCode | Misreading {
  let dice = 0;
  let bonus = 0;
  let size: number | undefined;
  let marked = false;
  for (const term of terms) {
    const { position, sign, count = 1, sides = ruleset.dice.sides } = term;
    if (!term.dice) {
      bonus += sign * count;
      if (Math.abs(bonus) > MAX_BONUS)
        return new Misreading(position, `A bonus may be at most ${MAX_BONUS}.`);
      continue;
    }
    const advice = faultOf(ruleset, term, size, marked);
    if (advice) return new Misreading(position, advice);
    dice += sign * count;
    if (Math.abs(dice) > LIMITS.dicePerRoll)
      return new Misreading(position, `A roll may have ${LIMITS.dicePerRoll} dice.`);
    size = sides;
    marked ||= term.mark !== undefined;
  }
  return terms.some(({ sides }) => sides !== undefined) ? { dice, bonus, sides: size } : { dice, bonus };
}

function faultOf(
  ruleset: Ruleset,
  { count, sides, mark }: Term,
  size: number | undefined,
  marked: boolean,
): string | undefined {
  const own = ruleset.dice.sides;
  if (count === undefined && sides === undefined && !mark)
    return 'Say how many dice, as in 4D, or which die, as in d8.';
  if (count !== undefined && count > LIMITS.dicePerRoll) return `A roll may have ${LIMITS.dicePerRoll} dice.`;
  if (count !== undefined && sides !== own && (sides === 1 || sides === 2))
    return `Did you mean ${count}D+${sides}?`;
  if (sides !== undefined && (sides < 2 || sides > MAX_SIDES))
    return `A die has 2 to ${MAX_SIDES} sides. A percentile die is d100.`;
  if (size !== undefined && size !== (sides ?? own))
    return 'One roll has dice of one size. Send the others as a second roll of a batch.';
  if (size === 2 && own !== 2) return 'Toss one d2 at a time, or several in a batch.';
  if (mark && (sides ?? own) !== own) return `Only a d${own} can be the wild die.`;
  if (mark && marked) return 'A roll has one wild die.';
  if (mark === '!' && (count ?? 1) > 1) return `Only the wild die explodes. Did you mean ${count ?? 1}D?`;
  return undefined;
}
