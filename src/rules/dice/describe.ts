import { counted } from '../kernel/chat';
import { DEFAULT_SUCCESS_FROM, type WildDieMode } from '../kernel/dice-modes';
import { LIMITS } from '../kernel/limits';
import { invalid, isRefusal, type Refusal } from '../kernel/refusal';
import type { Amount, DamageType, Effect, Quantity } from '../rulesets/effect';
import { type Point, pointWith } from '../rulesets/points';
import type { Range } from '../rulesets/range';
import { DIE, dieSize, inDice, inPips, NO_DICE, type Rating, wholeDice, withBonus } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import { type Adjustment, adjustments, flatIn, printAdjustment } from './adjustments';
import { buyBonus, buyDice } from './amend';
import { tooManyDice } from './dice-limits';
import { actionEffects } from './extra-actions';
import type { Pool } from './pool';
import type { PrintedModifier, RollSpec } from './roll';

/** Dice as someone wrote them: `4D+2`, or with their sides, `2d10+3`. */
export interface DieCode {
  readonly dice: number;
  readonly bonus: number;
  readonly sides?: number;
}

/** Who makes a roll, and what they bring to it. */
export interface Roller extends Pick<RollSpec, 'character' | 'trait'> {
  /** The ids of the trait that is rolled, and of those that it rests on. */
  readonly traits?: readonly string[];
  /** Wounds, conditions and gear. They are listed before the effects of the occasion. */
  readonly effects?: readonly Effect[];
}

/** The occasion of a roll. */
export interface RollOptions extends Pick<RollSpec, 'label' | 'encounter' | 'using'> {
  /** `roll` when left out. */
  readonly purpose?: string;
  /** Which modifiers reach it, besides those on every `roll`. */
  readonly on?: Quantity;
  /** They apply after a fate point has doubled the rating. */
  readonly effects?: readonly Effect[];
  readonly range?: Range;
  /** The damage that it resists. */
  readonly tags?: readonly DamageType[];
  /** Whether wounds and extra actions reduce it, if its purpose is not to decide that. */
  readonly penalized?: boolean;
  /** All the actions of the round. Leave it out where extra actions do not apply. */
  readonly actions?: number;
  readonly characterPoints?: number;
  readonly fatePoint?: boolean;
  readonly heroPoints?: number;
  /** The mode to use in place of the game's own. */
  readonly wildDie?: WildDieMode;
}

/** Whether extra actions and wounds reduce a roll with this purpose. */
export const takesPenalties = (ruleset: Ruleset, purpose: string): boolean =>
  !ruleset.penaltyFree.includes(purpose);

/**
 * Every bonus and penalty to a roll.
 * @param base the rating before any of them
 */
export function rollAdjustments(
  ruleset: Ruleset,
  options: RollOptions,
  roller: Roller = {},
  base?: Amount,
): Adjustment[] {
  const { purpose = 'roll', on = 'roll', actions = 1, range, tags = [] } = options;
  const effects = [...(roller.effects ?? []), ...(options.effects ?? [])];
  const isPenalized = options.penalized ?? takesPenalties(ruleset, purpose);
  if (isPenalized) effects.push(...actionEffects(ruleset, actions, effects));
  return adjustments(on, {
    effects,
    base,
    traits: roller.traits,
    range,
    tags: isPenalized ? ['penalized', ...tags] : tags,
  });
}

/** These rolls rest on a trait, and are no test of it. */
const WITHOUT_MINIMUM = new Set<Quantity | undefined>(['damage', 'resistance', 'recovery', 'spell-recovery']);

/** The least that a roll of a trait may total, if an effect sets one for each of its dice. */
function leastTotal(rating: Rating, options: RollOptions, roller: Roller): RollSpec['least'] {
  const { traits } = roller;
  if (!traits || WITHOUT_MINIMUM.has(options.on)) return undefined;
  const effects = [...(roller.effects ?? []), ...(options.effects ?? [])];
  const [best] = adjustments('minimum', { effects, traits }).sort((a, b) => flatIn([b]) - flatIn([a]));
  return best && { total: flatIn([best]) * wholeDice(rating), reason: best.reason };
}

/** The one description of a roll, for throwing it, for its odds and for the simulator. It parses no text. */
export function describeRoll(
  ruleset: Ruleset,
  base: Rating | DieCode,
  options: RollOptions = {},
  roller: Roller = {},
): RollSpec | Refusal {
  const { purpose = 'roll', label, encounter, using, characterPoints, heroPoints } = options;
  const { character, trait } = roller;
  const fate = options.fatePoint ? fatePointFor(ruleset, purpose) : undefined;
  if (isRefusal(fate)) return fate;

  const hero = heroPoints ? buyBonus(ruleset, heroPoints) : undefined;
  if (isRefusal(hero)) return hero;

  const rating = typeof base === 'number' ? base : undefined;
  const all = rollAdjustments(ruleset, options, roller, { rating });
  const modifiers = all.map((adjustment) => printAdjustment(ruleset, adjustment));
  const count = countDice(ruleset, base);
  if (fate) double(count, fate);
  adjust(ruleset, count, all);
  if (count.dice < 1 && count.form !== 'number') return noDice(modifiers);

  const pool = poolOf(ruleset, count, options.wildDie);
  if (pool.dice > LIMITS.dicePerRoll) return tooManyDice(pool.dice);
  const bonus = count.pips + count.flat + (hero?.bonus ?? 0) + (count.form === 'number' ? count.dice : 0);
  const notes = typeof base === 'number' ? [] : notesOn(ruleset, base, count, options);
  const spec: RollSpec = {
    ruleset: ruleset.id,
    purpose,
    code: printCode(ruleset, count.form, pool, bonus),
    pool,
    bonus,
    modifiers: modifiers.length > 0 ? modifiers : undefined,
    points: fate ? { [fate.id]: 1, ...hero?.points } : hero?.points,
    least: rating ? leastTotal(rating, options, roller) : undefined,
    using,
    notes: notes.length > 0 ? notes : undefined,
    label,
    character,
    trait,
    encounter,
  };
  return characterPoints ? buyDice(ruleset, spec, characterPoints) : spec;
}

function double(count: DiceCount, { doubles }: Point<'double'>): void {
  count.dice *= 2;
  if (doubles === 'dice') return;
  count.pips *= 2;
  count.flat *= 2;
}

function adjust(ruleset: Ruleset, count: DiceCount, all: readonly Adjustment[]): void {
  for (const { rating = NO_DICE, flat = 0 } of all) {
    count.dice += wholeDice(rating);
    count.pips += rating % DIE;
    count.flat += flat;
  }
  if (!ruleset.ratings.carry || count.pips < DIE) return;
  count.dice += wholeDice(inPips(count.pips));
  count.pips %= DIE;
}

/** One of the game's dice with no wild die and no successes, as for the length of a stun. */
export function plainDie(ruleset: Ruleset, options: RollOptions, { character }: Roller, bonus = 0): RollSpec {
  const { sides } = ruleset.dice;
  const { purpose = 'roll', encounter } = options;
  return {
    ruleset: ruleset.id,
    purpose,
    code: withBonus(`d${sides}`, bonus),
    pool: { dice: 1, sides, wildDie: 'none', scoring: 'sum', bought: 0, boughtExplode: false },
    bonus,
    ...(character && { character }),
    ...(encounter !== undefined && { encounter }),
  };
}

/** Several such dice, which are added up in any game. */
export function summedDice(ruleset: Ruleset, count: number, options: RollOptions, roller: Roller): RollSpec {
  const die = plainDie(ruleset, options, roller);
  return { ...die, code: `${count}${die.code}`, pool: { ...die.pool, dice: count } };
}

/**
 * What `dice` counts: the game's own dice; a number added to one of them; a step up the die sizes; or dice that
 * the game does not use, which are only added up.
 */
type Form = 'pool' | 'number' | 'size' | 'plain';

interface DiceCount {
  readonly form: Form;
  readonly sides: number;
  dice: number;
  pips: number;
  flat: number;
}

const formOf = ({ ratings: { style } }: Ruleset): Form =>
  style === 'number' ? 'number' : style === 'die-size' ? 'size' : 'pool';

/** The code of a roll of a rating. */
export const codeOf = (ruleset: Ruleset, pool: Pool, bonus: number): string =>
  printCode(ruleset, formOf(ruleset), pool, bonus);

/** A roll with a flat bonus that was not known when it was described. */
export function withFlatBonus(ruleset: Ruleset, spec: RollSpec, flat: number, reason: string): RollSpec {
  const bonus = spec.bonus + flat;
  const modifiers = [...(spec.modifiers ?? []), printAdjustment(ruleset, { flat, reason })];
  return { ...spec, bonus, modifiers, code: codeOf(ruleset, spec.pool, bonus) };
}

function countDice(ruleset: Ruleset, base: Rating | DieCode): DiceCount {
  const [form, { sizes }, { sides }] = [formOf(ruleset), ruleset.ratings, ruleset.dice];
  if (typeof base === 'number') return { form, sides, dice: wholeDice(base), pips: base % DIE, flat: 0 };

  const { dice, bonus } = base;
  if (base.sides === undefined) return { form, sides, dice, pips: bonus, flat: 0 };
  if (form === 'size' && dice === 1 && sizes.includes(base.sides))
    return { form, sides, dice: sizes.indexOf(base.sides) + 1, pips: 0, flat: bonus };
  if (form === 'number' && dice === 1 && base.sides === sides)
    return { form, sides, dice: bonus, pips: 0, flat: 0 };
  const own = form === 'pool' && base.sides === sides;
  return { form: own ? 'pool' : 'plain', sides: base.sides, dice, pips: 0, flat: bonus };
}

function poolOf(ruleset: Ruleset, { form, dice, sides }: DiceCount, wildDie = ruleset.dice.wildDie): Pool {
  const { scoring, successFrom } = ruleset.dice;
  const pool: Pool = {
    dice: form === 'number' || form === 'size' ? 1 : dice,
    sides: form === 'size' ? dieSize(ruleset, inDice(dice)) : sides,
    wildDie: form === 'plain' ? 'none' : wildDie,
    scoring: form === 'plain' ? 'sum' : scoring,
    bought: 0,
    boughtExplode: pointWith(ruleset, 'extra-die')?.explodes ?? false,
  };
  return pool.scoring === 'successes' && successFrom !== DEFAULT_SUCCESS_FROM
    ? { ...pool, successFrom }
    : pool;
}

/** Written so that reading it back under the same game gives the same dice and bonus. */
function printCode({ ratings }: Ruleset, form: Form, { dice, sides }: Pool, bonus: number): string {
  if (form === 'number' && bonus > 0) return `${bonus}`;
  const asPips = ratings.style === 'dice-and-pips' ? !ratings.carry || bonus < DIE : bonus === 0;
  if (form === 'pool' && asPips) return withBonus(`${dice}D`, bonus);
  return withBonus(`${dice === 1 ? '' : dice}d${sides}`, bonus);
}

function notesOn(
  ruleset: Ruleset,
  written: DieCode,
  count: DiceCount,
  { wildDie = 'none' }: RollOptions,
): string[] {
  if (count.form === 'plain' && wildDie !== 'none')
    return ['Plain dice have no wild die, so "wildDie" does not apply.'];
  if (count.form !== 'pool' || written.sides !== undefined || written.bonus < DIE) return [];
  const typed = withBonus(`${written.dice}D`, written.bonus);
  const carried = withBonus(`${written.dice + wholeDice(inPips(written.bonus))}D`, written.bonus % DIE);
  return [
    ruleset.ratings.carry
      ? `Three pips make a die, so ${typed} is ${carried}.`
      : `${typed} is rolled as written. On a sheet it would be ${carried}.`,
  ];
}

function fatePointFor(ruleset: Ruleset, purpose: string): Point<'double'> | Refusal {
  const fate = pointWith(ruleset, 'double');
  if (!fate)
    return invalid('unknown-point', '/fatePoint', `${ruleset.name} has no point that doubles a rating.`);
  if (!fate.notFor.includes(purpose)) return fate;
  return invalid('point-not-allowed', '/fatePoint', `No ${fate.name} can be spent on ${purpose}.`);
}

function noDice(modifiers: readonly PrintedModifier[]): Refusal {
  const penalties = modifiers.filter(({ value }) => value.startsWith('-'));
  const shown = penalties.slice(0, 5).map(({ value, reason }) => `${value} for ${reason}`);
  const detail =
    penalties.length > 0
      ? `No die is left to roll after ${counted(penalties.length, 'penalty', 'penalties')} (${shown.join(', ')}). Take fewer actions, or roll something else.`
      : 'There is no die to roll. A roll needs at least one.';
  return invalid('no-dice', '/dice', detail);
}
