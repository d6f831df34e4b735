import { forbiddenBy } from '../../dice/adjustments';
import { defined } from '../../kernel/objects';
import { conflict, Refusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import { liveEffects } from '../../sheets/active-effects';
import { moveOf } from '../../sheets/derived';
import { effectsOn } from '../../sheets/effects';
import { disability } from '../../sheets/health';
import type { ActiveEffect, Sheet } from '../../sheets/sheet';
import { levelRuleOf, type Speed, speedAt, topSpeedOf } from '../../sheets/vehicles/handling';
import {
  classOf,
  type NewVehicleSheet,
  vehicleRules,
  type VehicleSheet,
} from '../../sheets/vehicles/vehicle';
import { stillLasting } from '../expire';
import { Fight } from '../fight';
import { ReadonlyFight } from '../readonly-fight';
import { AT_REST, type Chase, type Motion, type Unruliness } from '../state/seat';
import { ableAt, defenderOf, holdersOf, vehicleIn } from './seats';

export const motionOf = (fight: ReadonlyFight, id: string): Motion => fight.combatant(id).motion ?? AT_REST;

export function setMotion(fight: Fight, id: string, changes: Partial<Motion>): void {
  fight.update(id, { motion: { ...motionOf(fight, id), ...changes } });
}

/** Whether an effect is one under which a vehicle's team runs wild. */
export const isRunaway = ({ vehicles }: Ruleset, { source }: ActiveEffect): boolean =>
  vehicles?.teams?.runaways.some((id) => source === `effect:${id}`) === true;

export const runsWild = (ruleset: Ruleset, sheet: Sheet): boolean =>
  liveEffects(sheet).some((effect) => isRunaway(ruleset, effect));

/** How fast a vehicle goes, as its damage, its team and whatever holds it allow. */
export function speedOf(fight: ReadonlyFight, vehicle: VehicleSheet): Speed {
  const { ruleset } = fight;
  const { aboard, hold } = fight.combatant(vehicle.id);
  const top = (aboard ?? hold) ? 0 : topSpeedOf(ruleset, vehicle).level;
  return speedAt(
    vehicleRules(ruleset),
    runsWild(ruleset, vehicle) ? top : Math.min(top, motionOf(fight, vehicle.id).speed),
  );
}

/** A vehicle's Move. One that is drawn goes as fast as the slowest of its team allows. */
export function strideOf(fight: ReadonlyFight, vehicle: VehicleSheet): number {
  const { drawn } = vehicle.vehicle;
  const team = drawn === undefined ? [] : holdersOf(fight, vehicle.id, 'draft');
  if (drawn === undefined || team.length === 0) return moveOf(fight.ruleset, vehicle);
  return (
    drawn * Math.min(...team.map(({ id }) => (fight.isAble(id) ? moveOf(fight.ruleset, fight.sheet(id)) : 0)))
  );
}

export const unitOf = (ruleset: Ruleset, vehicle: NewVehicleSheet): string =>
  classOf(ruleset, vehicle).unit ?? ruleset.combat.movement.unit;

/** What a vehicle or a mount does in place of obeying, if anything. */
export function unrulinessOf(fight: ReadonlyFight, id: string): Unruliness | undefined {
  const vehicle = vehicleIn(fight, id);
  if (vehicle && runsWild(fight.ruleset, vehicle)) return 'bolts';
  if (vehicle && levelRuleOf(fight.ruleset, vehicle)?.slows) return 'adrift';
  return stillLasting(fight, motionOf(fight, id).unruly)?.how;
}

/** Refuses to maneuver a vehicle or a mount that is not free to. */
export function checkControl(fight: ReadonlyFight, id: string): Refusal | undefined {
  const [sheet, { aboard, hold }] = [fight.sheet(id), fight.combatant(id)];
  const refuse = (why: string): Refusal => conflict('out-of-control', `${sheet.name} ${why}.`);
  if (!fight.isAble(id)) return refuse(`is ${disability(fight.ruleset, sheet)}`);
  if (aboard) return refuse(`is inside ${fight.name(aboard.carrier)}`);
  if (hold) return refuse('is held');
  const how = unrulinessOf(fight, id);
  if (how) return refuse(how === 'adrift' ? 'is out of control' : `${how}, and does not obey`);
  return (
    forbiddenBy(effectsOn(fight.ruleset, sheet), 'move') && refuse('is under an effect, and cannot move')
  );
}

/** @param rounds how many rounds after this one it lasts. Without them it lasts until control is regained. */
export function loseControl(fight: Fight, id: string, how: Unruliness, rounds?: number): void {
  const until = rounds === undefined ? [] : [{ round: fight.state.round + rounds + 1 }];
  setMotion(fight, id, { unruly: { how, until } });
  if (fight.sheet(id).vehicle) dropDodge(fight, defenderOf(fight, id));
  fight.recordBy(id, { type: 'control-lost', how, ...defined({ rounds }) });
}

/** Ends the defenses that someone keeps up, since they were made in another seat or with a vehicle that obeyed. */
export function dropDodge(fight: Fight, id: string): void {
  const { guard, blocking } = fight.combatant(id);
  if (guard ?? blocking) fight.update(id, { guard: null, blocking: null });
}

/** A vehicle that is crippled, or has nobody at the controls, loses speed at the end of each round. */
export function coast(fight: Fight, vehicle: VehicleSheet): void {
  const { ruleset } = fight;
  const { level } = speedOf(fight, vehicle);
  const slows = levelRuleOf(ruleset, vehicle)?.slows ?? (ableAt(fight, vehicle.id, 'pilot') ? 0 : 1);
  if (level === 0 || slows === 0 || runsWild(ruleset, vehicle)) return;
  const slower = speedAt(vehicleRules(ruleset), level - slows);
  setMotion(fight, vehicle.id, { speed: slower.level });
  fight.update(vehicle.id, { moved: 0 });
  fight.recordBy(vehicle.id, { type: 'vehicle-slowed', speed: slower.name });
}

/** The chase between two, whichever of them pursues. */
export function chaseBetween(
  fight: ReadonlyFight,
  one: string,
  other: string,
): (Chase & { pursuer: string }) | undefined {
  const [ours, theirs] = [fight.combatant(one).motion?.chase, fight.combatant(other).motion?.chase];
  if (ours?.quarry === other) return { ...ours, pursuer: one };
  return theirs?.quarry === one ? { ...theirs, pursuer: other } : undefined;
}

/** Ends the chases that a combatant is in, on either side. */
export function endChases(fight: Fight, id: string): void {
  for (const { id: pursuer, motion } of fight.combatants) {
    if (motion?.chase && (pursuer === id || motion.chase.quarry === id))
      setMotion(fight, pursuer, { chase: null });
  }
}
