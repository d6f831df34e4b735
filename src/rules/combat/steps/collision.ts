import { adjustments, worthOf } from '../../dice/adjustments';
import { inDice, inPips, rulesetRating } from '../../rulesets/rating';
import { moveOf, scaleOf } from '../../sheets/derived';
import { forcedRoll, rollerOf } from '../../sheets/rolls';
import { vehicleRules, type VehicleSheet } from '../../sheets/vehicles/vehicle';
import { scaleEffect } from '../attack-effects';
import { Fight } from '../fight';
import { ReadonlyFight } from '../readonly-fight';
import { mayTouchUnseen } from '../secrecy';
import type { Step } from '../state/step';
import { speedOf } from '../vehicles/motion';
import { vehicleIn } from '../vehicles/seats';
import { resistanceToDanger } from './danger';
import { resistWith } from './strike';

/**
 * Rolls the damage of a collision once, and has each party resist it as a blow from the other.
 * @param target what the vehicle hits, unless it crashes by itself
 * @param dice what the angle adds
 */
export function collide(
  fight: Fight,
  vehicle: VehicleSheet,
  target: string | undefined,
  dice: number,
): Step[] {
  const { ruleset, combat } = fight;
  const parties = target === undefined ? [vehicle.id] : [target, vehicle.id];
  if (mayTouchUnseen(fight)) fight.hide();
  fight.recordBy(vehicle.id, { type: 'vehicle-collided', ...(target !== undefined && fight.at(target)) });
  const rating = inPips(Math.max(0, forceOf(fight, vehicle, target) + inDice(dice)));
  const { total } = fight.rollForced(
    vehicle.id,
    forcedRoll(ruleset, rating, { purpose: 'damage', encounter: fight.id }, rollerOf(vehicle)),
  );

  return parties.map((id, at): Step => {
    const other = parties[1 - at] ?? id;
    const gap = combat.options.scale
      ? scaleOf(ruleset, fight.sheet(other)) - scaleOf(ruleset, fight.sheet(id))
      : 0;
    const effects = [scaleEffect(combat, gap)];
    const oversize = worthOf(ruleset, adjustments('damage', { effects }));
    const resistance = resistanceToDanger(fight, {}, { target: id }, effects);
    const victim = resistWith(
      fight,
      { target: id, range: 'melee', cover: 0, stopped: 0, oversize },
      resistance,
    );
    return { do: 'resist', damage: { total: total + oversize }, victim };
  });
}

function forceOf(fight: ReadonlyFight, vehicle: VehicleSheet, target: string | undefined): number {
  const { ruleset } = fight;
  const { ramming, moveInDice } = vehicleRules(ruleset);
  if (ramming.kind === 'stunt') return rulesetRating(ruleset, speedOf(fight, vehicle).collision ?? '0');
  const struck = target === undefined ? undefined : vehicleIn(fight, target);
  const gap = moveInDice ? Math.abs(moveOf(ruleset, vehicle) - (struck ? moveOf(ruleset, struck) : 0)) : 0;
  return vehicle.vehicle.toughness + gap;
}
