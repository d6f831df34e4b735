import { attackCommand } from '../combat/commands/attack';
import { checkCombatCommand } from '../combat/commands/command';
import { doublingsOf, placeMounted, planSalvo } from '../combat/commands/plan-gunnery';
import { runAgenda } from '../combat/steps/agenda';
import { gunsReady, type Mounted } from '../combat/vehicles/gunnery';
import { holdersOf } from '../combat/vehicles/seats';
import { isRefusal } from '../kernel/refusal';
import { classOf, type VehicleSheet } from '../sheets/vehicles/vehicle';
import { HAND_TO_HAND } from './arms';
import { spendsFate } from './assault';
import { chanceOf } from './chances';
import { withDefenses } from './defense';
import { DIRECTOR } from './director';
import { usableGuns } from './fighters';
import { reachOf } from './kit';
import type { SimulatedFight } from './simulated-fight';
import type { Standing } from './sparring';
import { targetFor } from './targets';

interface Shot extends Mounted {
  readonly standing: Standing;
  readonly worth: number;
}

const gunnersOf = (fight: SimulatedFight, vehicle: string): number =>
  holdersOf(fight, vehicle, 'gunner').filter(({ id }) => fight.isAble(id)).length;

/** Whether a vehicle has more guns than gunners. */
export const hasSpareGun = (fight: SimulatedFight, vehicle: VehicleSheet): boolean =>
  usableGuns(fight, vehicle).reduce((sum, { quantity = 1 }) => sum + quantity, 0) >
  gunnersOf(fight, vehicle.id);

/** The range and cover of a target, if the weapon is ready and gets there. */
function standingOfGun(
  fight: SimulatedFight,
  id: string,
  target: string,
  mounted: Mounted,
): Standing | undefined {
  const { vehicle, item } = mounted;
  const { closest } = classOf(fight.ruleset, vehicle);
  const [gap, { range: named }] = [fight.gap(id, target), fight.conductOf(id)];
  const placed = placeMounted(fight, mounted, {
    distance: item.weapon.melee ? gap : Math.max(gap, closest ?? 0),
  });
  if (isRefusal(placed)) return undefined;
  if (placed.use === 'melee') return HAND_TO_HAND;
  // A range that the request named holds until someone moves.
  const range = fight.ground && gap !== fight.ground.layout.namedGap ? placed.range : named;
  const isTooClose = closest !== undefined && (range === 'melee' || range === 'point-blank');
  return { range: isTooClose ? 'short' : range, cover: fight.conductOf(target).cover };
}

function bestShot(
  fight: SimulatedFight,
  id: string,
  target: string,
  guns: readonly Mounted[],
): Shot | undefined {
  let best: Shot | undefined;
  for (const { vehicle, item } of guns) {
    const standing = standingOfGun(fight, id, target, { vehicle, item });
    if (!standing) continue;
    const worth = fight.appraiser.shot(fight.pairing(id, target), fight.kitOf(vehicle.id), item, standing);
    if (!best || worth > best.worth) best = { vehicle, item, standing, worth };
  }
  return best;
}

export const readyGuns = (fight: SimulatedFight, vehicle: VehicleSheet): Mounted[] =>
  usableGuns(fight, vehicle)
    .map((item) => ({ vehicle, item }))
    .filter((mounted) => gunsReady(fight, mounted) > 0);

/** Fires the mounted weapon that is worth most against the chosen foe. False if none is ready and in range. */
export function fireBestGun(fight: SimulatedFight, id: string, vehicle: VehicleSheet): boolean {
  const guns = readyGuns(fight, vehicle);
  if (guns.length === 0) return false;
  const reach = Math.max(...guns.map(({ item }) => reachOf(fight.combat, item)));
  // Every gun is tried on every foe, so foes that are alike and as far away share one answer.
  const shots = new Map<string, Shot | undefined>();
  const shotAt = (foe: string): Shot | undefined => {
    const key = `${fight.kitOf(foe).build} ${fight.gap(id, foe)} ${fight.conductOf(foe).cover}`;
    if (!shots.has(key)) shots.set(key, bestShot(fight, id, foe, guns));
    return shots.get(key);
  };
  const target = targetFor(fight, id, reach, (foe) => shotAt(foe)?.worth ?? 0);
  const shot = target === undefined ? undefined : shotAt(target);
  if (!shot) return false;
  const body = {
    target,
    weapon: shot.item.id,
    guns: gunsToLink(fight, id, shot),
    fatePoint: spendsFate(fight, id),
    ...shot.standing,
  };
  const step = checkCombatCommand(fight, attackCommand, DIRECTOR, body);
  if (isRefusal(step)) return false;
  runAgenda(fight, attackCommand.play(fight, withDefenses(fight, step)));
  return true;
}

/** The number that adds most on average, among the guns that no other gunner and no coming round will need. */
function gunsToLink(fight: SimulatedFight, id: string, mounted: Mounted): number {
  const { vehicle, item } = mounted;
  if (!fight.ruleset.vehicles?.salvo || item.weapon.ammo !== undefined) return 1;
  const who = fight.combatant(id);
  const shooters = gunnersOf(fight, vehicle.id) + Number(hasPilotAtGuns(fight, vehicle));
  const share = (item.quantity ?? 1) / (item.mounting?.every ?? 1) / Math.max(1, shooters) / who.declared;
  let [best, bestGain] = [1, 0];
  for (let guns = 2; guns <= Math.min(share, gunsReady(fight, mounted)); guns *= 2) {
    const salvo = planSalvo(fight, who, vehicle.id, { guns });
    if (!salvo || isRefusal(salvo)) break;
    const gain = doublingsOf(guns) * chanceOf(fight.ruleset, salvo.spec, salvo.difficulty);
    if (gain > bestGain) [best, bestGain] = [guns, gain];
  }
  return best;
}

const hasPilotAtGuns = (fight: SimulatedFight, vehicle: VehicleSheet): boolean =>
  holdersOf(fight, vehicle.id, 'pilot').some(({ id }) => fight.isAble(id)) && hasSpareGun(fight, vehicle);
