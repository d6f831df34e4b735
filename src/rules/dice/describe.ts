import { counted } from '../kernel/chat';
import { LIMITS } from '../kernel/limits';
import { invalid, isRefusal, type Refusal } from '../kernel/refusal';
import { type Point, pointWith } from '../rulesets/points';
import { DIE, dieSize, printAmount, type Rating, signed, wholeDice, withBonus } from '../rulesets/rating';
import type { CoreRules } from '../rulesets/schema/core';
import { DEFAULT_SUCCESS_FROM, type WildDieMode } from '../rulesets/schema/dice';
import { buyDice } from './amend';
import { tooManyDice } from './dice-limits';
import type { Pool } from './pool';
import type { PrintedModifier, RollSpec } from './roll';

/** Dice as someone wrote them: `4D+2`, or with their sides, `2d10+3`. */
export interface DieCode {
  readonly dice: number;
  readonly bonus: number;
  readonly sides?: number;
}

/** A bonus or penalty. It applies after a fate point has doubled the rating, so gear goes here too. */
export interface Adjustment {
  /** Dice and pips: `-DIE` is -1D. */
  readonly rating?: Rating;
  /** Added to the total, and never carried into a die. */
  readonly flat?: number;
  readonly reason: string;
}

export interface RollOptions extends Pick<RollSpec, 'label' | 'character' | 'trait' | 'encounter'> {
  /** `roll` when left out. */
  readonly purpose?: string;
  readonly modifiers?: readonly Adjustment[];
  /** All the actions of the round. Leave it out where extra actions do not apply. */
  readonly actions?: number;
  readonly characterPoints?: number;
  readonly fatePoint?: boolean;
  /** In place of the game's own. */
  readonly wildDie?: WildDieMode;
}

type Draft = { -readonly [Key in keyof RollSpec]: RollSpec[Key] };

/** Whether extra actions and wounds reduce a roll with this purpose. */
export const takesPenalties = (ruleset: CoreRules, purpose: string): boolean =>
  !ruleset.penaltyFree.includes(purpose);

/** The dice that this many actions in a round take off each of them. */
export function extraActionDice({ extraActions: { penalty, count } }: CoreRules, actions: number): number {
  if (actions < 2) return 0;
  return penalty * (count === 'after-first' ? actions - 1 : actions);
}

/** The one description of a roll, for throwing it, for its odds and for the simulator. It parses no text. */
export function describeRoll(
  ruleset: CoreRules,
  base: Rating | DieCode,
  options: RollOptions = {},
): RollSpec | Refusal {
  const { purpose = 'roll', actions = 1 } = options;
  const fate = options.fatePoint ? fatePointFor(ruleset, purpose) : undefined;
  if (isRefusal(fate)) return fate;

  const hand = pickUp(ruleset, base);
  if (fate) {
    hand.dice *= 2;
    if (fate.doubles === 'dice-and-pips') {
      hand.pips *= 2;
      hand.flat *= 2;
    }
  }
  const modifiers: PrintedModifier[] = [];
  for (const adjustment of options.modifiers ?? []) adjust(ruleset, hand, adjustment, modifiers);
  const penalty = actions > 1 && takesPenalties(ruleset, purpose) ? extraActionDice(ruleset, actions) : 0;
  if (penalty > 0)
    adjust(
      ruleset,
      hand,
      { rating: -penalty * DIE, reason: actions > 2 ? 'extra actions' : 'extra action' },
      modifiers,
    );

  if (ruleset.ratings.carry && hand.pips >= DIE) {
    hand.dice += wholeDice(hand.pips);
    hand.pips %= DIE;
  }
  if (hand.dice < 1 && hand.form !== 'number') return noDice(modifiers);
  const pool = poolOf(ruleset, hand, options.wildDie);
  if (pool.dice > LIMITS.dicePerRoll) return tooManyDice(pool.dice);

  const bonus = hand.pips + hand.flat + (hand.form === 'number' ? hand.dice : 0);
  const spec: Draft = {
    ruleset: ruleset.id,
    purpose,
    code: printCode(ruleset, hand.form, pool, bonus),
    pool,
    bonus,
  };
  if (modifiers.length > 0) spec.modifiers = modifiers;
  if (fate) spec.points = { [fate.id]: 1 };
  if (typeof base !== 'number') {
    const notes = notesOn(ruleset, base, hand, options);
    if (notes.length > 0) spec.notes = notes;
  }
  if (options.label !== undefined) spec.label = options.label;
  if (options.character) spec.character = options.character;
  if (options.trait !== undefined) spec.trait = options.trait;
  if (options.encounter !== undefined) spec.encounter = options.encounter;
  return options.characterPoints ? buyDice(ruleset, spec, options.characterPoints) : spec;
}

/** One of the game's dice with no wild die and no successes, as for the length of a stun. */
export function plainDie(ruleset: CoreRules, options: RollOptions, bonus = 0): RollSpec {
  const { sides } = ruleset.dice;
  const { purpose = 'roll', character, encounter } = options;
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

/**
 * What `dice` counts: the game's own dice; a number added to one of them; a step up the die sizes; or dice that
 * the game does not use, which are only added up.
 */
type Form = 'pool' | 'number' | 'size' | 'plain';

interface Hand {
  readonly form: Form;
  readonly sides: number;
  dice: number;
  pips: number;
  flat: number;
}

const formOf = ({ ratings: { style } }: CoreRules): Form =>
  style === 'number' ? 'number' : style === 'die-size' ? 'size' : 'pool';

/** The code of a roll of a rating. */
export const codeOf = (ruleset: CoreRules, pool: Pool, bonus: number): string =>
  printCode(ruleset, formOf(ruleset), pool, bonus);

function pickUp(ruleset: CoreRules, base: Rating | DieCode): Hand {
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

function adjust(
  ruleset: CoreRules,
  hand: Hand,
  { rating = 0, flat = 0, reason }: Adjustment,
  listed: PrintedModifier[],
): void {
  if (rating === 0 && flat === 0) return;
  hand.dice += wholeDice(rating);
  hand.pips += rating % DIE;
  hand.flat += flat;
  listed.push({ value: rating === 0 ? signed(flat) : withBonus(printAmount(ruleset, rating), flat), reason });
}

function poolOf(ruleset: CoreRules, { form, dice, sides }: Hand, wildDie = ruleset.dice.wildDie): Pool {
  const { scoring, successFrom } = ruleset.dice;
  const pool: Pool = {
    dice: form === 'number' || form === 'size' ? 1 : dice,
    sides: form === 'size' ? dieSize(ruleset, dice * DIE) : sides,
    wildDie: form === 'plain' ? 'none' : wildDie,
    scoring: form === 'plain' ? 'sum' : scoring,
    bought: 0,
    boughtExplode: boughtExplode(ruleset),
  };
  return pool.scoring === 'successes' && successFrom !== DEFAULT_SUCCESS_FROM
    ? { ...pool, successFrom }
    : pool;
}

function boughtExplode({ points }: CoreRules): boolean {
  for (const id in points) {
    const kind = points[id];
    if (kind?.effect === 'extra-die') return kind.explodes;
  }
  return false;
}

/** Written so that reading it back under the same game gives the same dice and bonus. */
function printCode({ ratings }: CoreRules, form: Form, { dice, sides }: Pool, bonus: number): string {
  if (form === 'number' && bonus > 0) return `${bonus}`;
  const asPips = ratings.style === 'dice-and-pips' ? !ratings.carry || bonus < DIE : bonus === 0;
  if (form === 'pool' && asPips) return withBonus(`${dice}D`, bonus);
  return withBonus(`${dice === 1 ? '' : dice}d${sides}`, bonus);
}

function notesOn(
  ruleset: CoreRules,
  written: DieCode,
  hand: Hand,
  { wildDie = 'none' }: RollOptions,
): string[] {
  if (hand.form === 'plain' && wildDie !== 'none')
    return ['Plain dice have no wild die, so "wildDie" does not apply.'];
  if (hand.form !== 'pool' || written.sides !== undefined || written.bonus < DIE) return [];
  const typed = withBonus(`${written.dice}D`, written.bonus);
  const carried = withBonus(`${written.dice + wholeDice(written.bonus)}D`, written.bonus % DIE);
  return [
    ruleset.ratings.carry
      ? `Three pips make a die, so ${typed} is ${carried}.`
      : `${typed} is rolled as written. On a sheet it would be ${carried}.`,
  ];
}

function fatePointFor(ruleset: CoreRules, purpose: string): Point<'double'> | Refusal {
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
