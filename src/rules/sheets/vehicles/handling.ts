import { type Adjustment, adjustments, flatIn, ratingIn } from '../../dice/adjustments';
import { listed } from '../../kernel/chat';
import { findNamed } from '../../kernel/names';
import { own } from '../../kernel/objects';
import { invalid, Refusal } from '../../kernel/refusal';
import { type Amount, type Effect, modifying, type Quantity } from '../../rulesets/effect';
import { inPips, NO_DICE, type Rating } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import type { Arc } from '../../rulesets/schema/vehicle-stats';
import type { SpeedRule, VehicleRules } from '../../rulesets/schema/vehicles';
import { effectsOn } from '../effects';
import { canAct, hasCondition } from '../health';
import type { NewSheet } from '../sheet';
import { bestTrait, better, skillOrSpecialization, type Trait, traitById } from '../traits';
import { classOf, type NewVehicleSheet, vehicleRules } from './vehicle';

// A vehicle's numbers as its damage and its effects leave them, and what it does to the rolls of its crew.

export interface Speed extends SpeedRule {
  readonly id: string;
  /** Its place among the speeds, from 0 for a vehicle at rest. */
  readonly level: number;
}

const ladders = new WeakMap<VehicleRules['speeds'], readonly Speed[]>();

/** The game's speeds, slowest first. */
export function speedsOf({ speeds }: VehicleRules): readonly Speed[] {
  let ladder = ladders.get(speeds);
  if (!ladder) {
    ladder = Object.entries(speeds)
      .sort(([one, a], [other, b]) => a.multiple - b.multiple || (one < other ? -1 : 1))
      .map(([id, speed], level) => ({ ...speed, id, level }));
    ladders.set(speeds, ladder);
  }
  return ladder;
}

/** The speed of a level. A level past either end gives the nearest. */
export function speedAt(rules: VehicleRules, level: number): Speed {
  const speeds = speedsOf(rules);
  const speed = speeds[Math.max(0, level)] ?? speeds.at(-1);
  if (!speed) throw new RangeError('A vehicle needs a speed.');
  return speed;
}

export function speedNamed(rules: VehicleRules, typed: string, pointer = '/speed'): Speed | Refusal {
  const [id, speeds] = [findNamed(rules.speeds, typed), speedsOf(rules)];
  const choices = listed(
    speeds.map((one) => one.id),
    'or',
  );
  return (
    speeds.find((one) => one.id === id) ??
    invalid('unknown-speed', pointer, `"${typed}" is not a speed. Choose ${choices}.`)
  );
}

const changesTo = (ruleset: Ruleset, sheet: NewSheet, on: Quantity, base: Amount): Adjustment[] =>
  adjustments(on, { effects: effectsOn(ruleset, sheet), base });

export function topSpeedOf(ruleset: Ruleset, sheet: NewVehicleSheet): Speed {
  const rules = vehicleRules(ruleset);
  if (!canAct(ruleset, sheet)) return speedAt(rules, 0);
  return speedAt(rules, speedsOf(rules).length - 1 + flatIn(changesTo(ruleset, sheet, 'top-speed', {})));
}

/** Its own Maneuverability, and then each change to it. */
function maneuverParts(ruleset: Ruleset, sheet: NewVehicleSheet): Adjustment[] {
  const base = { rating: sheet.vehicle.maneuverability, reason: 'Maneuverability' };
  return [base, ...changesTo(ruleset, sheet, 'maneuverability', base)];
}

const inAll = (parts: readonly Amount[]): Rating => inPips(ratingIn(parts) + flatIn(parts));

export const maneuverabilityOf = (ruleset: Ruleset, sheet: NewVehicleSheet): Rating =>
  inAll(maneuverParts(ruleset, sheet));

/** What its Maneuverability does to a roll of its pilot's, with a reason for each part. */
export const maneuverEffects = (ruleset: Ruleset, sheet: NewVehicleSheet): Effect[] =>
  maneuverParts(ruleset, sheet).map(({ reason, rating, flat }) =>
    modifying(reason, 'roll', { rating, flat }),
  );

export function shieldsOf(ruleset: Ruleset, sheet: NewVehicleSheet): Rating {
  const base = { rating: sheet.vehicle.shields };
  return inPips(Math.max(0, inAll([base, ...changesTo(ruleset, sheet, 'shields', base)])));
}

/** The condition of a ship whose shields have been overloaded. */
export const SHIELDS_DOWN = 'shields-down';

/** The shields that cover a quarter now. */
export function shieldsAt(ruleset: Ruleset, sheet: NewVehicleSheet, arc: Arc): Rating {
  const set = sheet.vehicle.arcs[arc];
  if (!set || hasCondition(sheet, SHIELDS_DOWN) || !canAct(ruleset, sheet)) return NO_DICE;
  return inPips(Math.min(set, shieldsOf(ruleset, sheet)));
}

/** What its stations add to the rolls of those who hold them. */
export const stationEffects = ({ name, vehicle }: NewVehicleSheet): Effect[] =>
  vehicle.bonuses.map(({ trait, bonus }) => modifying(name, 'roll', { rating: bonus }, { trait: [trait] }));

/** What someone pilots it with. A specialization that is named after the vehicle's class counts. */
export function pilotTrait(ruleset: Ruleset, pilot: NewSheet, sheet: NewVehicleSheet): Trait {
  const { skill } = sheet.vehicle;
  const named = skill === undefined ? undefined : traitById(ruleset, pilot, skill);
  const usual = named ?? bestTrait(ruleset, pilot, classOf(ruleset, sheet).pilot, 'piloting');
  return better(usual, skillOrSpecialization(ruleset, pilot, `${usual.id}:${sheet.vehicle.class}`)) ?? usual;
}

/** What its level of damage does, where it does anything. */
export const levelRuleOf = (ruleset: Ruleset, sheet: NewVehicleSheet) =>
  own(vehicleRules(ruleset).damage.levels, sheet.health.wound);
