import { counted } from '../kernel/chat';
import type { WildDieMode } from '../kernel/dice-modes';
import { LIMITS } from '../kernel/limits';
import { invalid, isRefusal, type Refusal } from '../kernel/refusal';
import { countPoints, extraDiceLimit, pointWith } from '../rulesets/points';
import type { Ruleset } from '../rulesets/ruleset';
import { tooManyDice } from './dice-limits';
import type { PresetDice, Roll, RollRef, RollSpec } from './roll';

/** What the game master may rule that a wild 1 does. */
export const WILD_ONE_RULINGS = ['cancel', 'complicate', 'ignore'] as const satisfies WildDieMode[];
export type WildOneRuling = (typeof WILD_ONE_RULINGS)[number];

export type RollChange =
  { readonly characterPoints: number } | { readonly reroll: true } | { readonly wildOne: WildOneRuling };

/** Throw it with `dice.roll(spec, preset)`. */
export interface Amendment {
  readonly spec: RollSpec;
  readonly preset: PresetDice;
  /** The points that this change alone costs, by kind. */
  readonly cost: Readonly<Record<string, number>>;
}

/**
 * The roll that replaces an earlier one, within the limits counted over all its amendments.
 * @param amends where the earlier roll is in the log
 */
export function amendRoll(
  ruleset: Ruleset,
  earlier: Roll,
  change: RollChange,
  amends: RollRef,
): Amendment | Refusal {
  const { source, dice, total, complication, ...before } = earlier;
  const spec =
    'characterPoints' in change
      ? buyDice(ruleset, before, change.characterPoints)
      : 'reroll' in change
        ? reroll(ruleset, before)
        : ruleOnWildOne(earlier, before, change.wildOne);
  if (isRefusal(spec)) return spec;

  const cost: Record<string, number> = {};
  for (const [kind, spent] of Object.entries(spec.points ?? {})) {
    const more = spent - (before.points?.[kind] ?? 0);
    if (more > 0) cost[kind] = more;
  }
  return { spec: { ...spec, amends }, preset: 'reroll' in change ? {} : { carry: dice }, cost };
}

/** How many more dice this roll may buy: 0 where the game has no such point, or a fate point rules it out. */
export function diceLeftToBuy(ruleset: Ruleset, spec: RollSpec): number {
  const kind = pointWith(ruleset, 'extra-die');
  if (!kind || excludingPoint(ruleset, spec)) return 0;
  return Math.max(0, extraDiceLimit(kind, spec.purpose) - spec.pool.bought);
}

/** Whether the game has rerolls and this roll has one left. */
export const mayReroll = (ruleset: Ruleset, spec: RollSpec): boolean => !isRefusal(reroll(ruleset, spec));

export function buyDice(ruleset: Ruleset, spec: RollSpec, count: number): RollSpec | Refusal {
  const pointer = '/characterPoints';
  const kind = pointWith(ruleset, 'extra-die');
  if (!kind) return invalid('unknown-point', pointer, `${ruleset.name} has no point that buys a die.`);
  const fate = excludingPoint(ruleset, spec);
  if (fate)
    return invalid(
      'points-do-not-mix',
      pointer,
      `One roll cannot take both kinds: ${fate.name} and ${kind.name}.`,
    );

  const bought = spec.pool.bought + count;
  const limit = extraDiceLimit(kind, spec.purpose);
  if (bought > limit) {
    const detail = `This roll may take ${countPoints(kind, limit)} in all, and that would make ${bought}.`;
    return invalid('point-limit', pointer, detail);
  }
  if (spec.pool.dice + bought > LIMITS.dicePerRoll) return tooManyDice(spec.pool.dice + bought, pointer);
  return { ...spec, pool: { ...spec.pool, bought }, points: { ...spec.points, [kind.id]: bought } };
}

/** What points that add a number come to. */
export function buyBonus(
  ruleset: Ruleset,
  count: number,
): { bonus: number; points: RollSpec['points'] } | Refusal {
  const kind = pointWith(ruleset, 'bonus');
  if (!kind)
    return invalid('unknown-point', '/heroPoints', `${ruleset.name} has no point that adds to a total.`);
  if (count <= kind.limit) return { bonus: count * kind.add, points: { [kind.id]: count } };
  return invalid(
    'point-limit',
    '/heroPoints',
    `A roll may take ${countPoints(kind, kind.limit)}, not ${count}.`,
  );
}

function excludingPoint(ruleset: Ruleset, { points }: RollSpec) {
  const fate = points && pointWith(ruleset, 'double');
  return fate && !fate.withExtraDice && points[fate.id] ? fate : undefined;
}

function reroll(ruleset: Ruleset, spec: RollSpec): RollSpec | Refusal {
  const luck = pointWith(ruleset, 'luck');
  if (!luck) return invalid('unknown-point', '/reroll', `${ruleset.name} has no point that buys a reroll.`);
  const spent = (spec.points?.[luck.id] ?? 0) + 1;
  if (spent > luck.rerolls)
    return invalid(
      'point-limit',
      '/reroll',
      `A roll may have ${counted(luck.rerolls, 'reroll')}. This result stands.`,
    );
  return { ...spec, points: { ...spec.points, [luck.id]: spent } };
}

export const hasWildOne = ({ dice: [first] }: Pick<Roll, 'dice'>): boolean =>
  first?.role === 'wild' && first.face === 1;

function ruleOnWildOne(earlier: Roll, spec: RollSpec, wildDie: WildOneRuling): RollSpec | Refusal {
  if (!hasWildOne(earlier)) return invalid('no-wild-one', '/wildOne', 'This roll has no wild 1 to rule on.');
  return { ...spec, pool: { ...spec.pool, wildDie } };
}

export interface RollAmended {
  readonly type: 'roll-amended';
  readonly amends: RollRef;
  /** The id of the roll that it replaces. */
  readonly replaces: string;
  /** The member who made the first roll, and who may go on amending it after a ruling. */
  readonly roller: string;
  /** Its first form, if it is one side of a contest or of a blow. */
  readonly side?: RollRef;
}

const RULINGS: Record<string, string> = {
  cancel: 'cancels the highest die',
  complicate: 'brings a complication',
  ignore: 'just counts',
} satisfies Record<WildOneRuling, string>;

/** What follows "the wild 1" in a sentence. */
export const tellRuling = (ruling: string): string => RULINGS[ruling] ?? ruling;
