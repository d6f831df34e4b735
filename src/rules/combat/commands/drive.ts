import { inChat } from '../../kernel/chat';
import { conflict, invalid, isRefusal, Refusal } from '../../kernel/refusal';
import type { VehicleRules } from '../../rulesets/schema/vehicles';
import { levelOf } from '../../sheets/health';
import { levelRuleOf, type Speed, speedsOf } from '../../sheets/vehicles/handling';
import { vehicleRules, type VehicleSheet } from '../../sheets/vehicles/vehicle';
import { actionPenaltyOf } from '../action-rolls';
import { checkActions, checkUnpinned, readyToAct } from '../actions';
import { ROLL_FIELDS } from '../defenses';
import { Fight } from '../fight';
import { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';
import type { Hold } from '../state/lasting';
import type { Step } from '../state/step';
import { pullAgainst } from '../steps/tractor';
import {
  checkControl,
  runsWild,
  setMotion,
  speedOf,
  strideOf,
  unitOf,
  unrulinessOf,
} from '../vehicles/motion';
import { actionsToSteer, rollCheck, involveTogether, planPiloting, steer } from '../vehicles/piloting';
import { holdersOf, mountOf, stationFor, vehicleAt } from '../vehicles/seats';
import type { CombatCommand, ForCombatant } from './command';
import { type Offer, onOwnTurn } from './offers';
import { hasMoved, planCourse, type StuntFields } from './plan-stunt';
import { planRiding, rollWill, willOf } from './riding';
import { notUsed } from './unused';

export interface DriveBody extends ForCombatant, StuntFields {
  /** From half of the speed's distance to all of it, which is the default. */
  readonly distance?: number;
}

/** A use of `drive` that has passed its checks. */
export interface DrivePlan {
  /** The fields of the request that it has no use for, and why. */
  readonly unused?: readonly [fields: readonly (keyof DriveBody)[], reason: string];
  play(fight: Fight): Step[];
}

const OF_A_COURSE = ['speed', 'stunt', 'terrain', 'distance'] as const;

/** A pilot's movement or stunt. It is also how a pilot fights a tractor beam or a runaway team, and a rider a mount's will. */
export const driveCommand: CombatCommand<DriveBody, DrivePlan> = {
  offers: onOwnTurn(drivesOf),

  check(fight, actor, body) {
    const who = readyToAct(fight, actor, body.combatant, 0);
    if (isRefusal(who)) return who;
    const unready = checkUnpinned(fight, who);
    if (unready) return unready;
    const mount = mountOf(who);
    if (mount !== undefined) {
      const ride = checkActions(fight, who, 1) ?? planRiding(fight, who, mount, body);
      return isRefusal(ride)
        ? ride
        : {
            unused: [OF_A_COURSE, 'a rider moves with "move"'],
            play: (fight) => rein(fight, who, mount, ride),
          };
    }
    const vehicle = stationFor(fight, who, 'pilot');
    if (isRefusal(vehicle)) return vehicle;
    const { hold } = fight.combatant(vehicle.id);
    if (hold?.beam !== undefined) return planStruggle(fight, who, vehicle, hold);
    return runsWild(fight.ruleset, vehicle)
      ? planStop(fight, who, vehicle, body)
      : planDrive(fight, who, vehicle, body);
  },

  unused: (_fight, body, { unused }) => (unused ? notUsed(body, ...unused) : []),

  play: (fight, plan) => plan.play(fight),
};

function rein(fight: Fight, who: Combatant, mount: string, ride: (fight: Fight) => Step[]): Step[] {
  steer(fight, who, mount, 1);
  return ride(fight);
}

function planDrive(
  fight: ReadonlyFight,
  who: Combatant,
  vehicle: VehicleSheet,
  body: DriveBody,
): DrivePlan | Refusal {
  const course = planCourse(fight, vehicle, body);
  if (isRefusal(course)) return course;
  const { speed, stunt } = course;
  const regains = stunt?.regains === true;
  const moves = !hasMoved(fight, vehicle.id);
  const distance =
    (regains
      ? checkRegainable(fight, vehicle, speed)
      : checkControl(fight, vehicle.id)?.followedBy(remedyFor(fight, vehicle))) ??
    (moves || stunt
      ? undefined
      : conflict('already-moved', `${vehicle.name} has moved in this round. A "stunt" may still follow.`)) ??
    (moves ? distanceOf(fight, vehicle, speed, body.distance) : null);
  if (isRefusal(distance)) return distance;

  const isBusy = speed.actions > 0 && !stunt && actionPenaltyOf(fight, who).actions > 1;
  const difficulty =
    Math.max(course.base, isBusy ? vehicleRules(fight.ruleset).busyDifficulty : 0) + course.added;
  // The action of steering pays for the round's movement, and a stunt after that is another.
  const needed = stunt || difficulty > 0 ? 1 : speed.actions;
  const actions = moves ? Math.min(needed, actionsToSteer(fight, vehicle.id)) : 1;
  const spec =
    checkActions(fight, who, actions) ??
    (difficulty > 0 ? planPiloting(fight, who, vehicle, body, course.effects) : undefined);
  if (isRefusal(spec)) return spec;

  return {
    unused: spec ? undefined : [ROLL_FIELDS, 'this takes no roll'],
    play(fight) {
      steer(fight, who, vehicle.id, actions);
      if (moves) setOff(fight, vehicle, speed, distance);
      const unit = unitOf(fight.ruleset, vehicle);
      fight.recordBy(who.id, {
        type: 'vehicle-driven',
        ...fight.at(vehicle.id),
        speed: speed.name,
        distance,
        unit,
        ...(stunt && { stunt: stunt.name }),
      });
      const consequence = { on: regains ? 'recovery' : 'control', carrier: vehicle.id } as const;
      if (spec) return [rollCheck(fight, who.id, spec, { difficulty, consequence })];
      if (regains) setMotion(fight, vehicle.id, { unruly: null });
      return [];
    },
  };
}

/** Notes a vehicle's one movement of the round. A secret vehicle's distance is left out, since it shows its Move. */
export function setOff(fight: Fight, { id }: VehicleSheet, { level }: Speed, distance: number | null): void {
  setMotion(fight, id, { speed: level, movedIn: fight.state.round });
  fight.update(id, { moved: fight.combatant(id).secret ? 0 : (distance ?? 0) });
}

/** The ground of one movement, or null where Move is in dice. */
export function distanceOf(
  fight: ReadonlyFight,
  vehicle: VehicleSheet,
  { multiple, id }: Speed,
  asked?: number,
): number | null | Refusal {
  const { ruleset } = fight;
  const stride = strideOf(fight, vehicle);
  if (stride === 0 && multiple > 0) return conflict('cannot-move', `${vehicle.name} has no Move.`);
  if (vehicleRules(ruleset).moveInDice)
    return asked === undefined
      ? null
      : invalid(
          'not-in-this-game',
          '/distance',
          `A vehicle’s Move is in dice in ${ruleset.name}, so it has no distance.`,
        );
  const most = multiple * stride;
  if (asked === undefined || (asked <= most && 2 * asked >= most)) return asked ?? most;
  return invalid(
    'too-far',
    '/distance',
    `At "${id}", ${vehicle.name} covers from ${most / 2} to ${most} ${unitOf(ruleset, vehicle)}.`,
  );
}

function checkRegainable(fight: ReadonlyFight, vehicle: VehicleSheet, speed: Speed): Refusal | undefined {
  if (levelRuleOf(fight.ruleset, vehicle)?.slows)
    return conflict(
      'out-of-control',
      `${vehicle.name} is ${levelOf(fight.ruleset, vehicle).name}, and nothing but a repair brings it under control.`,
    );
  if (!unrulinessOf(fight, vehicle.id))
    return (
      checkControl(fight, vehicle.id) ?? conflict('cannot-move', `${vehicle.name} is under control already.`)
    );
  return speed === speedOf(fight, vehicle)
    ? undefined
    : conflict('out-of-control', `${vehicle.name} keeps its speed until it is under control.`);
}

/** The id of the stunt that regains control, if the game has one. */
export const regainingStunt = ({ stunts }: VehicleRules): string | undefined =>
  Object.keys(stunts)
    .sort()
    .find((id) => stunts[id]?.regains);

function remedyFor(fight: ReadonlyFight, vehicle: VehicleSheet): string {
  const stunt = regainingStunt(vehicleRules(fight.ruleset));
  const helps = stunt !== undefined && !checkRegainable(fight, vehicle, speedOf(fight, vehicle));
  return helps ? `Send the "stunt" "${stunt}".` : 'It cannot be steered now.';
}

function planStruggle(
  fight: ReadonlyFight,
  who: Combatant,
  ship: VehicleSheet,
  hold: Hold,
): DrivePlan | Refusal {
  if (hasMoved(fight, ship.id))
    return conflict('already-moved', `${ship.name} has moved or struggled in this round.`);
  return (
    checkActions(fight, who, 1) ?? {
      unused: [
        [...OF_A_COURSE, ...ROLL_FIELDS, 'situations'],
        'a tractor beam is resisted with the hull alone',
      ],
      play(fight) {
        involveTogether(fight, [ship.id, hold.by]);
        steer(fight, who, ship.id, 1);
        setMotion(fight, ship.id, { movedIn: fight.state.round });
        pullAgainst(fight, ship, hold);
        return [];
      },
    }
  );
}

/** Stopping a team that runs wild is a roll against the strongest will in it. */
function planStop(
  fight: ReadonlyFight,
  who: Combatant,
  vehicle: VehicleSheet,
  body: DriveBody,
): DrivePlan | Refusal {
  const spec = checkActions(fight, who, 1) ?? planPiloting(fight, who, vehicle, body);
  if (isRefusal(spec)) return spec;
  return {
    unused: [[...OF_A_COURSE, 'situations'], 'the team must be stopped first'],
    play(fight) {
      steer(fight, who, vehicle.id, 1);
      const check = rollCheck(fight, who.id, spec, {
        difficulty: 0,
        consequence: { on: 'team', carrier: vehicle.id },
      });
      const team = holdersOf(fight, vehicle.id, 'draft').filter(({ id }) => fight.isAble(id));
      const [leader] = team
        .map(({ id }) => ({ id, will: willOf(fight, id) }))
        .sort((a, b) => b.will.rating - a.will.rating);
      const will = leader ? rollWill(fight, leader.id) : 0;
      return [
        { ...check, difficulty: will + (vehicleRules(fight.ruleset).teams?.stop ?? 0), opponent: leader?.id },
      ];
    },
  };
}

function drivesOf(fight: ReadonlyFight, who: Combatant): Offer<DriveBody>[] {
  const offer = (body: DriveBody, actions: number, text: string): Offer<DriveBody> => ({
    body: { combatant: who.id, ...body },
    actions,
    text,
  });
  const mount = mountOf(who);
  if (mount !== undefined)
    return unrulinessOf(fight, mount) ? [offer({}, 1, `Rein in ${inChat(fight.name(mount))}`)] : [];
  const vehicle = vehicleAt(fight, who, 'pilot');
  if (!vehicle) return [];
  const [rules, name] = [vehicleRules(fight.ruleset), inChat(vehicle.name)];
  if (fight.combatant(vehicle.id).hold) return [offer({}, 1, `Pull ${name} free`)];
  if (runsWild(fight.ruleset, vehicle)) return [offer({}, 1, `Stop ${name}'s team`)];
  const steering = actionsToSteer(fight, vehicle.id);
  const isAtRest = speedOf(fight, vehicle).level === 0;
  return [
    ...speedsOf(rules)
      .filter(({ level }) => level > 0 || !isAtRest)
      .map(({ id, name: speed, level, actions, difficulty }) =>
        offer(
          { speed: id },
          Math.min(steering, difficulty > 0 ? 1 : actions),
          level === 0 ? `Stop ${name}` : `Drive ${name}: ${inChat(speed)}`,
        ),
      ),
    offer(
      { stunt: regainingStunt(rules) },
      hasMoved(fight, vehicle.id) ? 1 : steering,
      `Regain control of ${name}`,
    ),
  ].filter(({ body }) => (body.speed ?? body.stunt) !== undefined);
}
