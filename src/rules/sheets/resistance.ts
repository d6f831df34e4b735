import { type Adjustment, adjustments, asFlat, flatIn, ratingIn, worthOf } from '../dice/adjustments';
import { rollAdjustments, type Roller, type RollOptions } from '../dice/describe';
import { invalid, isRefusal, type Refusal } from '../kernel/refusal';
import { isCorrected } from '../kernel/revisions';
import { type Amount, type DamageType, type Effect, modifying } from '../rulesets/effect';
import { pointWith } from '../rulesets/points';
import { DIE, inDice, NO_DICE, rulesetRating, wholeDice } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import { trackOf } from '../rulesets/wound-track';
import { wornArmor } from './derived';
import { armorAmount, effectsOn } from './effects';
import { payFor } from './points';
import { type ForcedRoll, forcedRoll, fromSheet, rollerOf } from './rolls';
import type { NewSheet } from './sheet';
import { better, skillTrait, type Trait, traitFor } from './traits';
import { hullOf, isVehicle } from './vehicles/vehicle';

/** The damage that a body resists. */
export interface Incoming extends Pick<RollOptions, 'effects' | 'encounter'> {
  readonly energy?: boolean;
  /** Whether it comes from a power. */
  readonly extranormal?: boolean;
  /** How much armor it cancels. With `Infinity`, armor is no help. */
  readonly piercing?: number;
  /** Whether a shield faces it. */
  readonly faced?: boolean;
  readonly stun?: boolean;
  /** Whether the body spends the point that doubles its toughness, or against hit points lets it be rolled at all. */
  readonly fatePoint?: boolean;
}

/** A body's resistance: a roll, or a number with the parts that add up to it. */
export interface Resistance {
  readonly roll: ForcedRoll;
  readonly parts?: readonly Adjustment[];
}

/** Toughness and armor. Against hit points only armor resists. Flat armor alone, or a Soak score, needs no roll. */
export function resistanceTo(ruleset: Ruleset, sheet: NewSheet, incoming: Incoming = {}): Resistance {
  const { energy, extranormal, effects = [], encounter } = incoming;
  const tags: DamageType[] = [
    energy ? 'energy' : 'physical',
    ...(extranormal ? (['extranormal'] as const) : []),
  ];
  const [worn, ...layers] = armorLayers(ruleset, sheet, tags, incoming);
  const asEffect = (layer: Adjustment): Effect => modifying(layer.reason, 'resistance', layer);
  const toughness = toughnessOf(ruleset, sheet, incoming);
  const base = toughness ? { rating: toughness.rating, reason: toughness.name } : worn;
  const uncapped: RollOptions = {
    purpose: 'resistance',
    on: 'resistance',
    encounter,
    tags,
    effects: [...(toughness ? [worn, ...layers] : layers).map(asEffect), ...effects],
    fatePoint: incoming.fatePoint && ownToughness(ruleset, sheet, incoming) !== undefined,
    // Its wearer's wounds do not weaken armor, nor a Soak score.
    penalized: toughness && !ruleset.equipment.soak ? undefined : false,
  };
  const roller = fromSheet(ruleset, sheet, toughness);
  // A vehicle rolls all that it has, even where a character has a limit or a score.
  const { mostResistance, soak }: Partial<Ruleset['equipment']> = sheet.vehicle ? {} : ruleset.equipment;
  const options = mostResistance === undefined ? uncapped : capped(ruleset, uncapped, roller, base);
  const roll =
    base.rating === undefined || soak ? undefined : forcedRoll(ruleset, base.rating, options, roller);
  if (typeof roll === 'object')
    return { roll: incoming.fatePoint ? { ...roll, points: fateCost(ruleset) } : roll };

  const parts = [base, ...rollAdjustments(ruleset, options, roller, base)].map((part) =>
    asFlat(ruleset, part),
  );
  return roll === undefined
    ? { roll: Math.max(0, flatIn(parts)), parts }
    : { roll, parts: roll === flatIn(parts) ? parts : undefined };
}

/** What a body resists with unbidden. Against hit points that is nothing, unless the damage is a stun. */
function ownToughness(ruleset: Ruleset, sheet: NewSheet, { stun }: Incoming): Trait | undefined {
  if (isVehicle(sheet)) return hullOf(sheet);
  const { countsPoints, injury } = trackOf(ruleset, sheet);
  if (!countsPoints) return traitFor(ruleset, sheet, 'resistance');
  if (!stun || !injury.stunKnocksOut) return undefined;
  const strength = traitFor(ruleset, sheet, 'resistance');
  const stamina = (ruleset.purposes.consciousness.skills ?? []).map((id) => skillTrait(ruleset, sheet, id));
  return stamina.filter((skill) => skill?.attribute === strength.attribute).reduce(better, strength);
}

const toughnessOf = (ruleset: Ruleset, sheet: NewSheet, incoming: Incoming): Trait | undefined =>
  ownToughness(ruleset, sheet, incoming) ??
  (incoming.fatePoint ? traitFor(ruleset, sheet, 'resistance') : undefined);

/** Takes off the dice that go past the most that the game allows. Penalties and points count after it. */
function capped(ruleset: Ruleset, options: RollOptions, roller: Roller, base: Amount): RollOptions {
  const bonuses = rollAdjustments(ruleset, options, roller, base).filter(({ rating = 0 }) => rating > 0);
  const over = ratingIn([base, ...bonuses]) - rulesetRating(ruleset, ruleset.equipment.mostResistance ?? '');
  if (over <= 0) return options;
  const pips = [base, ...bonuses].reduce((sum, { rating = 0 }) => sum + (rating % DIE), 0);
  const excess = { rating: inDice(-Math.ceil(Math.max(0, over - pips) / DIE)), flat: -Math.min(over, pips) };
  return {
    ...options,
    effects: [...(options.effects ?? []), modifying('over the limit', 'resistance', excess)],
  };
}

/** The price of doubling a resistance, where the game allows it. */
export function fateCost(ruleset: Ruleset): Record<string, number> | undefined {
  const fate = pointWith(ruleset, 'double');
  const isAllowed = fate && !fate.notFor.includes('resistance') && !ruleset.equipment.soak;
  return isAllowed && isCorrected(ruleset, 'fate-points-resist-damage') ? { [fate.id]: 1 } : undefined;
}

/** Refuses a fate point against damage that the game does not allow, or that the sheet does not hold. */
export function checkFateAgainstDamage(
  ruleset: Ruleset,
  sheet: NewSheet,
  pointer: string,
): Refusal | undefined {
  if (sheet.vehicle)
    return invalid('point-not-allowed', pointer, 'No point can be spent on a vehicle’s resistance.');
  const cost = fateCost(ruleset);
  if (!cost)
    return invalid(
      'point-not-allowed',
      pointer,
      `${ruleset.name} has no point that doubles a resistance roll.`,
    );
  const paid = payFor(ruleset, sheet, cost);
  return isRefusal(paid) ? paid : undefined;
}

/** The dice that a fate point adds to a resistance that has already been rolled. None of them is wild. */
export function fateDice(ruleset: Ruleset, sheet: NewSheet, incoming: Incoming): ForcedRoll {
  const own = ownToughness(ruleset, sheet, incoming);
  const { name, rating } = own ?? traitFor(ruleset, sheet, 'resistance');
  const added = own && pointWith(ruleset, 'double')?.doubles === 'dice' ? inDice(wholeDice(rating)) : rating;
  // A rating that is a number adds no second die.
  if (own && ruleset.ratings.style === 'number') return wholeDice(rating);
  const options = { purpose: 'fate', wildDie: 'none', encounter: incoming.encounter } as const;
  return forcedRoll(ruleset, added, options, rollerOf(sheet, name));
}

/** The armor that is worn, then what a shield, options and effects add, and then what the blow cancels of it all. */
function armorLayers(
  ruleset: Ruleset,
  sheet: NewSheet,
  tags: readonly DamageType[],
  { piercing = 0, faced = true }: Incoming,
): [Adjustment, ...Adjustment[]] {
  // On Node 20, a field that follows a leading spread makes the object slow to build.
  const worn = {
    reason: 'armor',
    ...armorAmount(ruleset, wornArmor(ruleset, sheet, tags.includes('energy'))),
  };
  const situation = { effects: effectsOn(ruleset, sheet), tags };
  const others = adjustments('armor', situation);
  if (faced && ruleset.equipment.layers) others.unshift(...adjustments('shield', situation));
  if (piercing <= 0) return [worn, ...others];
  const all = [worn, ...others];
  if (piercing >= worthOf(ruleset, all)) return [{ ...armorAmount(ruleset, 0), reason: worn.reason }];
  const perDie = worthOf(ruleset, [{ rating: DIE }]);
  const dice = all.some(({ rating = NO_DICE }) => rating >= DIE) ? Math.floor(piercing / perDie) : 0;
  return [worn, ...others, { rating: inDice(-dice), flat: perDie * dice - piercing, reason: 'pierced' }];
}

/** The score that a body resists with, where the game has one in place of a roll. */
export function soakOf(ruleset: Ruleset, sheet: NewSheet): number | undefined {
  const { roll } = resistanceTo(ruleset, sheet);
  return ruleset.equipment.soak && typeof roll === 'number' ? roll : undefined;
}
