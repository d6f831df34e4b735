import { totalNeeded } from '../../dice/outcome';
import type { RollSpec } from '../../dice/roll';
import { inChat } from '../../kernel/chat';
import { conflict, invalid, isRefusal, Refusal } from '../../kernel/refusal';
import { allParts } from '../../kernel/results';
import { forcedTraitRoll } from '../../sheets/rolls';
import { traitFor } from '../../sheets/traits';
import { vehicleRules, type VehicleSheet } from '../../sheets/vehicles/vehicle';
import { checkActions, checkSteady, checkUnpinned, readyToAct } from '../actions';
import { standingDefenses } from '../defenses';
import { Fight } from '../fight';
import { ReadonlyFight } from '../readonly-fight';
import { foreseeSecrets } from '../secrecy';
import type { Combatant } from '../state/encounter';
import { chaseBetween, checkControl, motionOf, setMotion, speedOf } from '../vehicles/motion';
import {
  actionsToSteer,
  rollCheck,
  involveTogether,
  pilotingOf,
  planPiloting,
  steer,
} from '../vehicles/piloting';
import { conveyanceOf, defenderOf, stationFor, vehicleAt, vehicleIn } from '../vehicles/seats';
import { type CombatCommand, type ForCombatant, guardEntries } from './command';
import { distanceOf, setOff } from './drive';
import { foesOf, onOwnTurn } from './offers';
import { type Course, hasMoved, listedOr, planCourse, type StuntFields } from './plan-stunt';

export interface RamBody extends ForCombatant, StuntFields {
  readonly target: string;
  /** How the two meet, by the game's list. */
  readonly angle?: string;
}

export interface RamPlan {
  readonly who: Combatant;
  readonly vehicle: VehicleSheet;
  readonly target: string;
  readonly course: Course;
  readonly angle?: { readonly name: string; readonly dice: number };
  readonly actions: number;
  readonly spec: RollSpec;
}

/** A ram is the vehicle's movement of the round, unless it has made one. Both take the damage. */
export const ramCommand: CombatCommand<RamBody, RamPlan> = {
  needs: guardEntries,

  offers: onOwnTurn((fight, who) => {
    const vehicle = vehicleAt(fight, who, 'pilot');
    if (!vehicle || speedOf(fight, vehicle).level === 0) return [];
    return foesOf(fight, who)
      .filter(({ aboard }) => !aboard)
      .map(({ id }) => ({
        body: { combatant: who.id, target: id },
        actions: actionsToRam(fight, vehicle),
        text: `Ram ${inChat(fight.name(id))}`,
      }));
  }),

  check(fight, actor, body) {
    const who = readyToAct(fight, actor, body.combatant, 0);
    if (isRefusal(who)) return who;
    const vehicle = checkUnpinned(fight, who) ?? checkSteady(fight, who) ?? stationFor(fight, who, 'pilot');
    if (isRefusal(vehicle)) return vehicle;
    const { angles } = vehicleRules(fight.ruleset).ramming;
    const parts = allParts(
      fight.find(body.target, '/target'),
      planCourse(fight, vehicle, body),
      body.angle === undefined ? undefined : listedOr(angles, body.angle, 'angle'),
    );
    if (isRefusal(parts)) return parts;
    const [named, course, angle] = parts;
    // A draft animal or a mount can be hit by itself, and anyone else only with what carries them.
    const target = named.aboard?.station === 'draft' ? named.id : conveyanceOf(fight, named.id);
    const actions = actionsToRam(fight, vehicle);
    const distance = checkRam(fight, vehicle, target) ?? distanceOf(fight, vehicle, course.speed);
    const spec = isRefusal(distance)
      ? distance
      : (checkActions(fight, who, actions) ?? planPiloting(fight, who, vehicle, body, course.effects));
    return isRefusal(spec) ? spec : { who, vehicle, target, course, angle, actions, spec };
  },

  play(fight, { who, vehicle, target, course, angle, actions, spec }) {
    involveTogether(fight, [vehicle.id, target]);
    // The pilot may be put out by the collision.
    foreseeSecrets(fight);
    steer(fight, who, vehicle.id, actions);
    if (!hasMoved(fight, vehicle.id)) setOff(fight, vehicle, course.speed, null);
    setMotion(fight, vehicle.id, { ramsFrom: fight.state.round + 1 });
    fight.recordBy(who.id, {
      type: 'ram-tried',
      ...fight.at(target),
      vehicleName: vehicle.name,
      ...(angle && { angle: angle.name }),
    });

    const consequence = { on: 'ram', carrier: vehicle.id, target, dice: angle?.dice ?? 0 } as const;
    const opponent = defenderOf(fight, target);
    const check = rollCheck(fight, who.id, spec, { difficulty: 0, consequence, opponent });
    const { kind, difficulty } = vehicleRules(fight.ruleset).ramming;
    const evasion =
      kind === 'contest'
        ? struggleOf(fight, target) + 1 - totalNeeded(fight.ruleset, 0)
        : dodgeOf(fight, target);
    return [{ ...check, difficulty: Math.max(course.base + course.added + difficulty, evasion) }];
  },
};

const actionsToRam = (fight: ReadonlyFight, { id }: VehicleSheet): number =>
  hasMoved(fight, id) ? 1 : actionsToSteer(fight, id);

function checkRam(fight: ReadonlyFight, vehicle: VehicleSheet, target: string): Refusal | undefined {
  const theirs = conveyanceOf(fight, target);
  if (theirs === vehicle.id)
    return invalid(
      'attacks-itself',
      '/target',
      `Name something other than ${vehicle.name} and what goes with it.`,
    );
  const { ramsFrom } = motionOf(fight, vehicle.id);
  const { range = 'short' } = chaseBetween(fight, vehicle.id, theirs) ?? {};
  if (range === 'medium' || range === 'long')
    return conflict('cannot-move', `${fight.name(theirs)} is at ${range} range, and a ram takes short.`);
  return (
    checkControl(fight, vehicle.id) ??
    (ramsFrom > fight.state.round
      ? conflict('cannot-move', `${vehicle.name} must come about, and can ram again in round ${ramsFrom}.`)
      : undefined)
  );
}

/** The dodge that a target keeps up, which a ram must reach too. */
function dodgeOf(fight: Fight, target: string): number {
  const { guard } = standingDefenses(fight, { use: 'ranged' }, { target });
  if (guard?.total === null) fight.hide(defenderOf(fight, target));
  return guard ? fight.totalOf(guard) : 0;
}

/** Rolls what a target gets out of the way with: its pilot's skill, or its own dodge. */
function struggleOf(fight: Fight, target: string): number {
  const { ruleset } = fight;
  const [vehicle, sheet] = [vehicleIn(fight, target), fight.sheet(defenderOf(fight, target))];
  if (sheet.vehicle || !fight.isAble(sheet.id) || (vehicle && checkControl(fight, target))) return 0;
  const { trait, effects } = vehicle
    ? pilotingOf(fight, sheet.id, vehicle)
    : { trait: traitFor(ruleset, sheet, 'dodge'), effects: [] };
  return fight.rollForced(
    sheet.id,
    forcedTraitRoll(ruleset, sheet, trait, { purpose: 'struggle', effects, encounter: fight.id }),
  ).total;
}
