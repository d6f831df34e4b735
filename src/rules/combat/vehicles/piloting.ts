import type { RollSpec } from '../../dice/roll';
import { Refusal } from '../../kernel/refusal';
import type { Effect } from '../../rulesets/effect';
import type { RollExtras } from '../../sheets/attempt';
import type { Trait } from '../../sheets/traits';
import { maneuverEffects, pilotTrait, stationEffects } from '../../sheets/vehicles/handling';
import type { VehicleSheet } from '../../sheets/vehicles/vehicle';
import { actionPenaltyOf, pay, planActionRoll } from '../action-rolls';
import { spendActions } from '../actions';
import { Fight } from '../fight';
import { ReadonlyFight } from '../readonly-fight';
import { meet } from '../secrecy';
import type { Combatant } from '../state/encounter';
import type { Step } from '../state/step';
import { checkControl, motionOf, setMotion } from './motion';
import { mountOf, vehicleAt } from './seats';

/** What a pilot rolls, for any purpose: their skill, with the vehicle's Maneuverability and bonuses. */
export function pilotingOf(
  fight: ReadonlyFight,
  pilot: string,
  vehicle: VehicleSheet,
): { trait: Trait; effects: Effect[] } {
  const { ruleset } = fight;
  return {
    trait: pilotTrait(ruleset, fight.sheet(pilot), vehicle),
    effects: [...maneuverEffects(ruleset, vehicle), ...stationEffects(vehicle)],
  };
}

/** Plans a piloting roll. @param who the pilot, with the actions that the turn will then have */
export function planPiloting(
  fight: ReadonlyFight,
  who: Combatant,
  vehicle: VehicleSheet,
  extras: RollExtras,
  more: readonly Effect[] = [],
): RollSpec | Refusal {
  const { trait, effects } = pilotingOf(fight, who.id, vehicle);
  const roll = {
    purpose: 'piloting',
    trait,
    penalty: actionPenaltyOf(fight, who),
    effects: [...effects, ...more],
  };
  return planActionRoll(fight, who.id, roll, extras);
}

/** The action that it takes to keep a vehicle or a mount in hand, unless one has gone on that in this round. */
export const actionsToSteer = (fight: ReadonlyFight, carrier: string): number =>
  motionOf(fight, carrier).steeredIn === fight.state.round && fight.state.round > 0 ? 0 : 1;

/** What a combatant must steer while attacking: a mount, or in some games a vehicle that is under control. */
export function steeredBy(fight: ReadonlyFight, who: Combatant): string | undefined {
  if (!who.aboard) return undefined;
  const vehicle =
    fight.ruleset.vehicles?.firingDifficulty === undefined ? undefined : vehicleAt(fight, who, 'pilot');
  return vehicle && !checkControl(fight, vehicle.id) ? vehicle.id : mountOf(who);
}

/** Spends a pilot's or a rider's actions on their carrier. @param who as `declaring` left them */
export function steer(fight: Fight, { id, declared }: Combatant, carrier: string, actions: number): void {
  fight.involve(carrier);
  if (actions === 0) return;
  fight.update(id, { declared });
  spendActions(fight, id, actions);
  setMotion(fight, carrier, { steeredIn: fight.state.round });
}

/** Pays for a roll, throws it, and gives the step that judges it. */
export function rollCheck(
  fight: Fight,
  who: string,
  spec: RollSpec,
  check: Pick<Step<'check'>, 'difficulty' | 'consequence' | 'opponent'>,
): Step<'check'> {
  pay(fight, who, spec.points);
  return { do: 'check', who, purpose: spec.purpose, result: fight.roll(who, spec), ...check };
}

/** Hides the numbers of all of these if any of them is secret, since each one's rolls hold the others' numbers. */
export function involveTogether(fight: Fight, ids: readonly string[]): void {
  meet(fight, ids);
  for (const id of ids) fight.involve(id);
  if (ids.some((id) => fight.combatant(id).secret)) fight.hide(...ids);
}
