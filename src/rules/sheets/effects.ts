import { adjustments, ratingIn } from '../dice/adjustments';
import { own } from '../kernel/objects';
import { isCorrected } from '../kernel/revisions';
import {
  type Amount,
  type Effect,
  IF_PENALIZED,
  type Modifier,
  modifying,
  type Quantity,
} from '../rulesets/effect';
import { countPoints, pointWith } from '../rulesets/points';
import { inDice, inPips, type Rating } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import type { VehiclePart } from '../rulesets/schema/vehicle-damage';
import { type Level, trackOf, type WoundTrack } from '../rulesets/wound-track';
import { liveEffects } from './active-effects';
import { armorHindrances, isShield, layeredArmor } from './armor-layers';
import { HELD, PRONE, STUNNED } from './health';
import { hiddenName, isHiddenOn } from './hidden-effects';
import { optionEffects } from './options/held';
import type { Gear, NewSheet, TraitBonus } from './sheet';
import { countedBonuses } from './tools';
import { traitById, type Traits } from './traits';
import { isVehicle, lossEffect, type NewVehicleSheet } from './vehicles/vehicle';

/** The conditions that the rules know. Any other is a note for the table, and changes nothing. */
const CONDITIONS: Readonly<Record<string, (ruleset: Ruleset, track: WoundTrack) => Effect | undefined>> = {
  // A stun's penalty goes with its condition, since the level may stay on after the penalty has ended.
  [STUNNED]: (_ruleset, { stun }) => stun && penaltyOf(stun),
  [PRONE]: ({
    combat: {
      options: { prone },
    },
  }) => ({
    name: PRONE,
    modifiers: [
      { on: 'defense', add: { flat: prone?.near }, when: { range: ['melee', 'point-blank', 'short'] } },
      { on: 'defense', add: { flat: prone?.far }, when: { range: ['medium', 'long'] } },
    ],
    forbids: ['hurry'],
    endedBy: 'stand',
  }),
  [HELD]: () => ({ name: HELD, modifiers: [], forbids: ['move'], endedBy: 'escape' }),
};

const penaltyOf = ({ name, penalty }: Level): Effect =>
  modifying(name, 'roll', { rating: inDice(-penalty) }, IF_PENALIZED);

/** One attack asks for each sheet's effects many times, and a sheet never changes once it is made. */
const known = new WeakMap<NewSheet, { ruleset: Ruleset; effects: readonly Effect[] }>();

/** Everything on a sheet that changes a number or forbids something, in the order that a roll lists its reasons. */
export function effectsOn(ruleset: Ruleset, sheet: NewSheet): readonly Effect[] {
  const cached = known.get(sheet);
  if (cached?.ruleset === ruleset) return cached.effects;
  const effects = isVehicle(sheet) ? vehicleEffects(ruleset, sheet) : healthEffects(ruleset, sheet);
  const evil = evilEffect(ruleset, sheet);
  if (evil) effects.push(evil);
  for (const item of sheet.gear)
    if (changesNumbers(item))
      effects.push({ name: item.name, modifiers: gearModifiers(ruleset, sheet, item) });
  effects.push(...armorHindrances(ruleset, sheet));
  if (sheet.options.length > 0) effects.push(...optionEffects(ruleset, sheet));
  for (const effect of liveEffects(sheet))
    effects.push(isHiddenOn(sheet, effect) ? { ...effect, name: hiddenName(effect) } : effect);
  const resolved = effects.map((effect) => withTraitDice(ruleset, sheet, effect));
  known.set(sheet, { ruleset, effects: resolved });
  return resolved;
}

/** Looks up the ratings that an effect adds. */
export function withTraitDice(ruleset: Ruleset, sheet: NewSheet, effect: Effect): Effect {
  if (!effect.modifiers.some(({ diceOf }) => diceOf !== undefined)) return effect;
  const modifiers = effect.modifiers.map((modifier) =>
    modifier.diceOf === undefined
      ? modifier
      : { ...modifier, add: { rating: traitById(ruleset, sheet, modifier.diceOf)?.rating } },
  );
  return { ...effect, modifiers };
}

/** The effects of a sheet's wound and its conditions. */
export function healthEffects(ruleset: Ruleset, sheet: NewSheet): Effect[] {
  const track = trackOf(ruleset, sheet);
  const level = track.level(sheet.health.wound);
  const effects = level.penalty > 0 && !level.stun ? [penaltyOf(level)] : [];
  for (const { name } of sheet.health.conditions) {
    const effect = own(CONDITIONS, name)?.(ruleset, track);
    if (effect) effects.push(effect);
  }
  return effects;
}

function evilEffect(ruleset: Ruleset, sheet: NewSheet): Effect | undefined {
  const evil = pointWith(ruleset, 'corruption');
  const held = evil && sheet.points[evil.id];
  if (!held) return undefined;
  return modifying(countPoints(evil, held), 'roll', { rating: inDice(held * evil.bonusDice) }, IF_PENALIZED);
}

const changesNumbers = ({ place, bonuses, armor, magic, modifiers }: Gear): boolean =>
  place === 'equipped' && Boolean(bonuses ?? armor ?? magic ?? modifiers);

/** The numbers that a gear bonus may name in place of a trait. */
const BONUS_NUMBERS = ['initiative', 'attack', 'defense', 'damage', 'resistance', 'armor', 'move'] as const;

/** The number that a gear bonus names, if it names one and no trait of the sheet. */
export function bonusNumber(
  ruleset: Ruleset,
  sheet: Traits,
  { trait }: Pick<TraitBonus, 'trait'>,
): Quantity | undefined {
  const number = BONUS_NUMBERS.find((quantity) => quantity === trait);
  const isMeant =
    number && isCorrected(ruleset, 'gear-bonuses-reach-numbers') && !traitById(ruleset, sheet, trait);
  return isMeant ? number : undefined;
}

function gearModifiers(ruleset: Ruleset, sheet: NewSheet, item: Gear): Modifier[] {
  const { magic } = item;
  const bonuses = item.bonuses ? countedBonuses(ruleset, sheet.gear.filter(changesNumbers), item) : [];
  const armor = layeredArmor(ruleset, sheet, item);
  const modifiers = bonuses.map((bonus): Modifier => {
    const [on, add] = [bonusNumber(ruleset, sheet, bonus), { rating: bonus.bonus }];
    return on ? { on, add } : { on: 'roll', add, when: { trait: [bonus.trait] } };
  });
  const on = isShield(ruleset, item) ? 'shield' : 'worn-armor';
  if (armor)
    modifiers.push(
      { on, add: armorAmount(ruleset, armor.value), when: { tag: ['physical'] } },
      { on, add: armorAmount(ruleset, armor.energy ?? armor.value), when: { tag: ['energy'] } },
    );
  if (magic) modifiers.push({ on: 'spell-points', add: { flat: -magic } });
  return [...modifiers, ...(item.modifiers ?? [])];
}

/** A vehicle's armor, and what its damage takes off its numbers. */
function vehicleEffects(ruleset: Ruleset, sheet: NewVehicleSheet): Effect[] {
  const { name, penalty } = trackOf(ruleset, sheet).level(sheet.health.wound);
  const lost = Object.entries(sheet.health.damaged ?? {}) as [VehiclePart, number][];
  return [
    modifying('armor', 'worn-armor', armorAmount(ruleset, sheet.vehicle.armor)),
    modifying(name, 'maneuverability', { rating: inDice(-penalty) }),
    ...lost.map(([part, count]) => lossEffect(ruleset, part, count)),
  ];
}

/** An armor value in the unit that the game counts armor in. */
export const armorAmount = ({ equipment }: Ruleset, value: number): Amount =>
  equipment.armor === 'flat' ? { flat: value } : { rating: inPips(value) };

/** The dice that a sheet's wound and stun take off its rolls, as a positive rating. */
export function woundPenalty(ruleset: Ruleset, sheet: NewSheet): Rating {
  const penalties = adjustments('roll', { effects: healthEffects(ruleset, sheet), tags: ['penalized'] });
  return inPips(Math.abs(ratingIn(penalties)));
}
