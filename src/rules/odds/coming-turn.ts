import { checkAble, checkActionCount } from '../combat/actions';
import { Fight } from '../combat/fight';
import type { FightScene } from '../combat/fight-scene';
import type { Combatant, Encounter } from '../combat/state/encounter';
import { startTurn } from '../combat/turns';
import { gunsOf, mountedWeaponFor } from '../combat/vehicles/gunnery';
import { setMotion } from '../combat/vehicles/motion';
import { steeredBy } from '../combat/vehicles/piloting';
import { setWeaponState } from '../combat/weapons';
import { DiceRoller } from '../dice/dice-roller';
import { drawFrom } from '../dice/faces';
import { isRefusal, type Refusal } from '../kernel/refusal';
import { weaponsOf } from '../sheets/weapons';

/**
 * Someone who is neither active nor holding an action would attack on their coming turn, with its penalties.
 * A bow is taken to be loaded by then, and a mounted weapon that has a shot left to be ready.
 */
export function onTurnOf(
  scene: FightScene,
  encounter: Encounter,
  who: Combatant,
  { actions, weapon }: { readonly actions?: number; readonly weapon?: string },
): Fight | Refusal {
  const { id, delayed, lastTurn } = who;
  const fight = new Fight(scene, encounter, new DiceRoller(drawFrom([]), 'seed'));
  const waits = encounter.active !== id && delayed === null;
  if (waits) startTurn(fight, id);
  if (waits && lastTurn >= encounter.round) renewCarrier(fight, who);

  if (actions !== undefined) fight.update(id, { declared: actions });
  for (const item of weaponsOf(fight.sheet(id)))
    if (item.weapon.loading ?? item.weapon.ammo) setWeaponState(fight, id, item, { toLoad: 0, fired: 0 });
  const mounted = mountedWeaponFor(fight, who, weapon);
  if (mounted && !isRefusal(mounted))
    setWeaponState(fight, mounted.vehicle.id, mounted.item, { spent: undefined });
  return checkActionCount(fight, actions ?? 1) ?? checkAble(fight, id) ?? fight;
}

/** In the next round a vehicle or a mount must be steered anew, and the guns that fired in this one may be ready. */
function renewCarrier(fight: Fight, who: Combatant): void {
  const [steered, vehicle] = [steeredBy(fight, who), gunsOf(fight, who)];
  if (steered !== undefined) setMotion(fight, steered, { steeredIn: 0 });
  if (!vehicle) return;
  const weapons = fight.combatant(vehicle.id).weapons.map((one) => ({
    ...one,
    spent: one.spent?.filter(({ until }) => until > fight.state.round + 1),
  }));
  fight.update(vehicle.id, { weapons });
}
