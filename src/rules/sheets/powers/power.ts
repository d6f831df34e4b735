import { nameKey } from '../../kernel/names';
import { own } from '../../kernel/objects';
import type { Ruleset } from '../../rulesets/ruleset';
import type { ModifierRule } from '../../rulesets/schema/effects';
import type { PowerRule, Tradition } from '../../rulesets/schema/powers';
import { kindOf } from '../options/prices';

/** The id of a listed power, or the whole of one that was designed on the spot. */
export type PowerRef = string | PowerRule;

export const BONUS_USES = ['effect', 'duration', 'range'] as const;
export type BonusUse = (typeof BONUS_USES)[number];

/** One use of a power. It is logged with a pause, so it holds nothing from a sheet. */
export interface Cast {
  /** Links the effects that come of it. */
  readonly id: string;
  readonly by: string;
  readonly power: PowerRef;
  /** The ids of the traits that were named with it. */
  readonly chosen: readonly string[];
  readonly bonusTo: BonusUse;
  /** The total of the first roll, and the bonus from its margin. Both are 0 until it is rolled. */
  readonly total: number;
  readonly bonus: number;
  /** The id or the name of the effect to dispel, if one was named. */
  readonly dispels?: string;
  /** Whether the table hears of it. */
  readonly announced: boolean;
}

export function powerOf({ powers = {} }: Ruleset, power: PowerRef): PowerRule {
  // The rules cannot change under a fight, but they can under an effect that lets a power be repeated.
  return typeof power === 'string' ? (own(powers, power) ?? { name: power }) : power;
}

export const traditionOf = ({ traditions = {} }: Ruleset, { tradition }: PowerRule): Partial<Tradition> =>
  own(traditions, tradition ?? '') ?? {};

/** What a power puts on its targets, with the modifiers of the option that it lends. */
export function lentEffect({ options = {} }: Ruleset, { effect }: PowerRule): PowerRule['effect'] {
  const option = own(options, effect?.option ?? '');
  if (!effect || !option) return effect;
  const modifiers = [effect, option, option.switched].flatMap((part) => part?.modifiers ?? []);
  return { ...effect, modifiers };
}

/** Whether its targets would rather not have it. */
export function isHostile(ruleset: Ruleset, power: PowerRule): boolean {
  if (power.range === 'self') return false;
  const { modifiers = [], forbids = [], option = '' } = lentEffect(ruleset, power) ?? {};
  const lent = own(ruleset.options ?? {}, option);
  return (
    power.hostile === true ||
    isAttack(power) ||
    forbids.length > 0 ||
    (lent !== undefined && kindOf(ruleset, lent).gives === true) ||
    (modifiers.length > 0 && modifiers.every(hinders))
  );
}

/** A lower scale is no loss. */
const hinders = ({ on, add, times = 1 }: ModifierRule): boolean =>
  on !== 'scale' && (add?.startsWith('-') ?? times < 1);

export const isAttack = ({ damage, aim, resistedBy }: PowerRule): boolean =>
  (damage ?? aim ?? resistedBy) !== undefined;

/** Tells one power's effects from another's. Anyone may give a design any name, so that is its caster's alone. */
export const powerKey = ({ power, by }: Pick<Cast, 'power' | 'by'>): string =>
  typeof power === 'string' ? power : `${by}:${nameKey(power.name)}`;

export const changesTarget = ({ damage, heals, dispels, effect }: PowerRule): boolean =>
  Boolean(damage ?? heals ?? dispels ?? effect);

/** Whether some of what it does is left to the game master. */
export function isJudged(power: PowerRule): boolean {
  const { judged, damage, heals, dispels, effect } = power;
  return judged ?? !(damage ?? heals ?? dispels ?? effect?.modifiers ?? effect?.forbids ?? effect?.option);
}

/** What the bonus adds to a power's damage, healing, dispelling or first modifier. */
export function effectBonus({ bonusPerPip = 1 }: PowerRule, { bonus, bonusTo }: Cast): number {
  return bonusTo === 'effect' && bonusPerPip > 0 ? Math.floor(bonus / bonusPerPip) : 0;
}

/** The books measure time and distance on a scale where five points are a factor of ten. */
const POINTS_PER_TENFOLD = 5;

export const stretched = (measure: number, bonus: number): number =>
  measure * 10 ** (bonus / POINTS_PER_TENFOLD);

/** The least bonus that stretches a range to a distance. */
export const bonusToReach = (range: number, distance: number): number =>
  Math.max(0, Math.ceil(POINTS_PER_TENFOLD * Math.log10(distance / range)));
