import { inPips, printAmount, printRating, type Rating } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import { shortTraitName, traitById } from '../traits';
import { weaponsOf } from '../weapons';
import { printShieldSetting } from './arcs';
import type { VehicleDescription } from './description';
import { describeMountedWeapon } from './mounted-weapons';
import { type NewVehicleSheet, vehicleRules } from './vehicle';

/** A vehicle's Move as its game writes it: a distance, or dice. */
export const printMove = (ruleset: Ruleset, move: number): number | string =>
  vehicleRules(ruleset).moveInDice ? printRating(ruleset, inPips(move)) : move;

export const printManeuverability = (ruleset: Ruleset, rating: Rating): string =>
  rating === 0 ? '0' : printAmount(ruleset, rating);

/** The description that builds this vehicle again, in the words of this ruleset. */
export function describeVehicle(ruleset: Ruleset, sheet: NewVehicleSheet) {
  const { name, externalId, open, scale, notes, health, vehicle } = sheet;
  const nameOf = (trait: string): string => traitById(ruleset, sheet, trait)?.name ?? shortTraitName(trait);
  return {
    ...{ name, externalId, open, scale, notes },
    class: vehicle.class,
    skill: vehicle.skill === undefined ? null : nameOf(vehicle.skill),
    move: printMove(ruleset, sheet.stats.move ?? 0),
    drawn: vehicle.drawn ?? null,
    toughness: printRating(ruleset, vehicle.toughness),
    armor: printRating(ruleset, vehicle.armor),
    maneuverability: printManeuverability(ruleset, vehicle.maneuverability),
    shields: printRating(ruleset, vehicle.shields),
    arcs: printShieldSetting(ruleset, vehicle.arcs),
    seats: vehicle.seats ?? null,
    crew: vehicle.crew ?? null,
    enclosed: vehicle.enclosed === true,
    hover: vehicle.hover === true,
    drive: vehicle.drive ?? null,
    bonuses: vehicle.bonuses.map(({ trait, bonus }) => ({
      trait: nameOf(trait),
      bonus: printAmount(ruleset, bonus),
    })),
    weapons: weaponsOf(sheet).map((item) => ({ ...describeMountedWeapon(ruleset, item), custom: true })),
    price: vehicle.price ?? null,
    cost: vehicle.cost ?? null,
    health: { wound: health.wound, conditions: health.conditions, damaged: health.damaged ?? {} },
  } satisfies VehicleDescription;
}
