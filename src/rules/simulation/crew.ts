import { boardCommand } from '../combat/commands/board';
import { checkCombatCommand, perform } from '../combat/commands/command';
import { disembarkCommand } from '../combat/commands/disembark';
import { shieldsCommand } from '../combat/commands/shields';
import type { Combatant } from '../combat/state/encounter';
import { type CrewStation, STATIONS } from '../combat/state/seat';
import { gunneryTrait, gunsReady } from '../combat/vehicles/gunnery';
import { speedOf } from '../combat/vehicles/motion';
import { ableAt, carriedBy, vehicleAt } from '../combat/vehicles/seats';
import { isRefusal } from '../kernel/refusal';
import { hasCondition } from '../sheets/health';
import { printShieldSetting } from '../sheets/vehicles/arcs';
import { pilotTrait, SHIELDS_DOWN, shieldsAt, shieldsOf } from '../sheets/vehicles/handling';
import type { VehicleSheet } from '../sheets/vehicles/vehicle';
import { chanceOf } from './chances';
import { HABITS } from './conduct';
import { DIRECTOR } from './director';
import { actionsIn, type Errand, recoveries } from './errands';
import { foesAboard, hasGuns, isAloft, isShutIn } from './fighters';
import { fireBestGun, hasSpareGun, readyGuns } from './guns';
import { brake, closing, evade, isDriven, isMobile, regaining, wayToFoe } from './helm';
import { declareTwo, prepareTurn, steeringOf } from './prepare';
import type { SimulatedFight } from './simulated-fight';

/** A pilot gives up a turn for the shields only at this chance of setting them. */
const WORTH_A_TRY = 0.5;

/** The stations that can best spare someone come first. */
const SPARED_FIRST: readonly CrewStation[] = ['passenger', 'shields', 'gunner'];

/**
 * Plays the turn of someone in a vehicle. False if they are to fight with their own weapons and powers instead.
 * @param mayGoOn whether the turn is still theirs, with an action left
 */
export function serveAboard(fight: SimulatedFight, id: string, mayGoOn: () => boolean): boolean {
  const who = fight.combatant(id);
  const vehicle = vehicleAt(fight, who, ...STATIONS);
  if (!vehicle || foesAboard(fight, id).length > 0) return false;
  const station = who.aboard?.station;
  if (wantsOut(fight, id, vehicle)) return getOut(fight, who, vehicle) || isShutIn(fight, id);

  const vacancy = vacancyFor(fight, who, vehicle);
  if (vacancy && !perform(fight, boardCommand, DIRECTOR, { station: vacancy })) return true;
  if (station === 'pilot') return fly(fight, id, vehicle, mayGoOn) || isShutIn(fight, id);
  if (station === 'shields' && workShields(fight, vehicle)) return true;
  if (station === 'gunner' && !wayToFoe(fight, id, vehicle) && readyGuns(fight, vehicle).length > 0) {
    manGuns(fight, id, vehicle, recoveries(fight, id), mayGoOn);
    return true;
  }
  return isShutIn(fight, id);
}

/** A crew leaves a wreck. It leaves an unarmed vehicle that cannot reach the foe, or has reached it and is enclosed. */
function wantsOut(fight: SimulatedFight, id: string, vehicle: VehicleSheet): boolean {
  if (isAloft(fight, id) || hasGuns(fight, vehicle)) return false;
  if (!fight.isAble(vehicle.id)) return true;
  if (!wayToFoe(fight, id, vehicle)) return isShutIn(fight, id);
  return !isDriven(fight, vehicle) && !needsPilot(fight, id, vehicle);
}

/** Nobody jumps: the pilot stops first. False for someone who has to wait for that. */
function getOut(fight: SimulatedFight, { id, aboard }: Combatant, vehicle: VehicleSheet): boolean {
  if (speedOf(fight, vehicle).level === 0) return !perform(fight, disembarkCommand, DIRECTOR, {});
  if (aboard?.station !== 'pilot') return false;
  const [regain] = regaining(fight, id);
  if (regain) regain.run();
  else brake(fight, vehicle);
  return true;
}

const needsPilot = (fight: SimulatedFight, id: string, vehicle: VehicleSheet): boolean =>
  !ableAt(fight, vehicle.id, 'pilot') &&
  isMobile(fight, vehicle) &&
  (hasGuns(fight, vehicle) ||
    speedOf(fight, vehicle).level > 0 ||
    wayToFoe(fight, id, vehicle) !== undefined);

/** The station that someone should move to: the controls first, and for a passenger a gun or else the shields. */
function vacancyFor(fight: SimulatedFight, who: Combatant, vehicle: VehicleSheet): CrewStation | undefined {
  if (needsPilot(fight, who.id, vehicle) && reliefPilot(fight, vehicle) === who.id) return 'pilot';
  const station = who.aboard?.station;
  const isUnmanned = (): boolean =>
    !ableAt(fight, vehicle.id, 'gunner') && !ableAt(fight, vehicle.id, 'pilot');
  if ((station === 'passenger' || (station === 'shields' && isUnmanned())) && hasSpareGun(fight, vehicle))
    return 'gunner';
  const hasShields = shieldsOf(fight.ruleset, vehicle) > 0;
  return station === 'passenger' && hasShields && !ableAt(fight, vehicle.id, 'shields')
    ? 'shields'
    : undefined;
}

/** The best pilot among those who can best be spared. */
function reliefPilot(fight: SimulatedFight, vehicle: VehicleSheet): string | undefined {
  const crew = carriedBy(fight, vehicle.id).filter(({ id }) => fight.canFight(id));
  const spared = SPARED_FIRST.map((station) => crew.filter(({ aboard }) => aboard?.station === station));
  const skill = ({ id }: Combatant): number => pilotTrait(fight.ruleset, fight.sheet(id), vehicle).rating;
  return spared
    .find((some) => some.length > 0)
    ?.reduce((best, other) => (skill(other) > skill(best) ? other : best)).id;
}

/** Putting all of the shields on the fore, where every simulated attack comes, unless they are there or are down. */
function settingShields(fight: SimulatedFight, ship: VehicleSheet, leastChance = 0): Errand[] {
  const { ruleset } = fight;
  const fore = shieldsOf(ruleset, ship);
  if (shieldsAt(ruleset, ship, 'fore') >= fore || hasCondition(ship, SHIELDS_DOWN)) return [];
  const body = { arcs: printShieldSetting(ruleset, { fore }) };
  const plan = checkCombatCommand(fight, shieldsCommand, DIRECTOR, body);
  const setting = isRefusal(plan) ? undefined : plan.setting;
  if (!setting || chanceOf(ruleset, setting.spec, setting.difficulty) < leastChance) return [];
  return [{ actions: 1, run: () => void perform(fight, shieldsCommand, DIRECTOR, body) }];
}

/** Spends the turn on restarting or setting the shields, if they need it. */
function workShields(fight: SimulatedFight, ship: VehicleSheet, leastChance?: number): boolean {
  if (hasCondition(ship, SHIELDS_DOWN)) return !perform(fight, shieldsCommand, DIRECTOR, {});
  const [setting] = settingShields(fight, ship, leastChance);
  setting?.run();
  return setting !== undefined;
}

/** A pilot's turn. False if flying has left it free. */
function fly(fight: SimulatedFight, id: string, vehicle: VehicleSheet, mayGoOn: () => boolean): boolean {
  const isArmed = hasGuns(fight, vehicle);
  const isCarried = fight.combatant(vehicle.id).aboard !== null;
  if (isCarried && isArmed && !perform(fight, disembarkCommand, DIRECTOR, { combatant: vehicle.id }))
    return true;

  const way = wayToFoe(fight, id, vehicle);
  const drive = way && closing(fight, vehicle, way);
  const flying = drive ? [drive] : regaining(fight, id);
  if (hasSpareGun(fight, vehicle) && readyGuns(fight, vehicle).length > 0 && (!way || drive?.arrives)) {
    const errands = [...recoveries(fight, id), ...flying, ...settingShields(fight, vehicle, WORTH_A_TRY)];
    manGuns(fight, id, vehicle, errands, mayGoOn);
    return true;
  }

  const { side } = fight.combatant(id);
  const hasCompany = carriedBy(fight, vehicle.id).some(
    (other) => other.id !== id && other.side === side && fight.canFight(other.id),
  );
  // Someone alone in a vehicle without guns must do the fighting too.
  if (!way && !isArmed && !hasCompany) return false;
  if (flying.length === 0) return workShields(fight, vehicle, WORTH_A_TRY) || evade(fight, id);
  prepareTurn(fight, id, flying, undefined);
  return true;
}

function manGuns(
  fight: SimulatedFight,
  id: string,
  vehicle: VehicleSheet,
  errands: readonly Errand[],
  mayGoOn: () => boolean,
): void {
  const guns = readyGuns(fight, vehicle);
  const [first] = guns;
  if (!first) return;
  const { rating } = gunneryTrait(fight.ruleset, fight.sheet(id), first.item);
  const ready = guns.reduce((sum, mounted) => sum + gunsReady(fight, mounted), 0);
  if (HABITS[fight.conductOf(id).tactics].attacksTwice && actionsIn(errands) === 0 && ready > 1)
    declareTwo(fight, id, rating);
  if (errands.length > 0)
    prepareTurn(fight, id, errands, { rating, actions: 1, loading: 0, steering: steeringOf(fight, id) });
  // The vehicle is looked up anew, since its sheet changes with its shields and its damage.
  const current = (): VehicleSheet | undefined => vehicleAt(fight, fight.combatant(id), ...STATIONS);
  for (let ship = current(); ship && mayGoOn() && fireBestGun(fight, id, ship);) ship = current();
}
