import { plainDie } from '../../dice/describe';
import { trackOf } from '../../rulesets/wound-track';
import { forcedTraitRoll, rollerOf } from '../../sheets/rolls';
import type { ShieldSetting } from '../../sheets/sheet';
import { bestTrait } from '../../sheets/traits';
import { printShieldSetting } from '../../sheets/vehicles/arcs';
import { classOf, vehicleRules } from '../../sheets/vehicles/vehicle';
import { Fight } from '../fight';
import type { Step, VehicleConsequence } from '../state/step';
import { loseControl, setMotion } from '../vehicles/motion';
import { leaveSeat } from '../vehicles/seating';
import { vehicleIn } from '../vehicles/seats';
import { collide } from './collision';
import { endanger } from './danger';
import { injure } from './injure';
import { halt } from './settle-carriers';

/** A failed stunt costs control for a round, and a missed ram one more round to come about. */
const ROUNDS_ADRIFT = 1;

/** What comes of a roll that has to do with a vehicle or a mount. */
export function concludeVehicleCheck(
  fight: Fight,
  { who, result, difficulty }: Step<'check'>,
  consequence: VehicleConsequence,
  success: boolean,
): Step[] {
  const { carrier } = consequence;
  const margin = (result?.total ?? difficulty) - difficulty;
  switch (consequence.on) {
    case 'control':
      if (!success) loseControl(fight, carrier, 'adrift', ROUNDS_ADRIFT);
      return [];
    case 'recovery':
    case 'team':
      if (!success) return [];
      if (consequence.on === 'team') halt(fight, carrier);
      else setMotion(fight, carrier, { unruly: null });
      fight.recordBy(carrier, { type: 'control-regained' });
      return [];
    case 'shields':
      if (success) setShields(fight, who, carrier, consequence.arcs);
      return [];
    case 'ram':
      return success ? ramHome(fight, consequence) : missRam(fight, carrier);
    case 'landing':
      return success && consequence.slow ? [] : land(fight, who, consequence, Math.max(0, margin));
    case 'obedience':
      if (success) setMotion(fight, carrier, { unruly: null });
      return success ? [] : disobey(fight, who, carrier, -margin);
    case 'saddle':
      if (!success) leaveSeat(fight, who, 'falls');
      return [];
  }
}

function setShields(fight: Fight, who: string, ship: string, to: ShieldSetting): void {
  const from = vehicleIn(fight, ship)?.vehicle.arcs ?? {};
  fight.apply([{ type: 'shields-changed', character: ship, from, to }]);
  fight.recordBy(who, {
    type: 'shields-set',
    ...fight.at(ship),
    arcs: printShieldSetting(fight.ruleset, to),
  });
}

function ramHome(fight: Fight, { carrier, target, dice }: VehicleConsequence & { on: 'ram' }): Step[] {
  const vehicle = vehicleIn(fight, carrier);
  if (!vehicle) return [];
  const steps = collide(fight, vehicle, target, dice);
  const isStunt = vehicleRules(fight.ruleset).ramming.kind === 'stunt';
  if (isStunt && classOf(fight.ruleset, vehicle).flies) loseControl(fight, carrier, 'adrift', ROUNDS_ADRIFT);
  return steps;
}

function missRam(fight: Fight, vehicle: string): Step[] {
  if (vehicleRules(fight.ruleset).ramming.kind !== 'stunt') return [];
  loseControl(fight, vehicle, 'adrift', ROUNDS_ADRIFT);
  setMotion(fight, vehicle, { ramsFrom: fight.state.round + ROUNDS_ADRIFT + 2 });
  return [];
}

/** @param spared the points by which the jump succeeded */
function land(
  fight: Fight,
  who: string,
  { damage, slow }: VehicleConsequence & { on: 'landing' },
  spared: number,
): Step[] {
  if (damage !== null) return damage > spared ? endanger(fight, damage - spared, {}, [{ target: who }]) : [];
  const { countsPoints, lasting } = trackOf(fight.ruleset, fight.sheet(who));
  const points = slow ? fight.ruleset.vehicles?.bailingOut?.slowFailure : undefined;
  return injure(
    fight,
    who,
    { margin: (countsPoints ? points : lasting[1]?.margin) ?? 0 },
    { damage: null, resistance: null },
  );
}

function disobey(fight: Fight, rider: string, mount: string, lostBy: number): Step[] {
  const { ruleset } = fight;
  const { riding } = vehicleRules(ruleset);
  const refusal = riding?.refusals.filter(({ from }) => from <= lostBy).sort((a, b) => b.from - a.from)[0];
  if (!riding || !refusal) return [];
  const { does, rounds = 0, keepSeat } = refusal;
  const die = plainDie(ruleset, { purpose: 'rounds', encounter: fight.id }, rollerOf(fight.sheet(mount)));
  loseControl(fight, mount, does, rounds === 'die' ? fight.roll(mount, die).total : rounds);
  if (keepSeat === undefined) return [];

  const sheet = fight.sheet(rider);
  const roll = forcedTraitRoll(ruleset, sheet, bestTrait(ruleset, sheet, riding.trait, 'riding'), {
    purpose: 'saddle',
    encounter: fight.id,
  });
  const result = fight.rollForced(rider, roll);
  return [
    {
      do: 'check',
      who: rider,
      purpose: 'saddle',
      result,
      difficulty: keepSeat,
      consequence: { on: 'saddle', carrier: mount },
    },
  ];
}
