import { conflict, invalid, Refusal } from '../../kernel/refusal';
import { disability } from '../../sheets/health';
import type { Sheet } from '../../sheets/sheet';
import { isVehicle, type VehicleSheet } from '../../sheets/vehicles/vehicle';
import { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';
import { type CrewStation, type Station, STATIONS } from '../state/seat';

// Who is aboard what. A vehicle is a combatant that takes no turns: those at its stations act for it on their own.

/** The sheet of a combatant that is a vehicle. */
export function vehicleIn(fight: ReadonlyFight, id: string): VehicleSheet | undefined {
  const sheet = fight.sheet(id);
  return isVehicle(sheet) ? sheet : undefined;
}

/** Those who are in, on or hitched to a carrier. Whatever has carried anyone has a `motion`. */
export const occupantsOf = (fight: ReadonlyFight, carrier: string): Combatant[] =>
  fight.combatant(carrier).motion ? fight.combatants.filter(({ aboard }) => aboard?.carrier === carrier) : [];

export const holdersOf = (fight: ReadonlyFight, carrier: string, station: Station): Combatant[] =>
  occupantsOf(fight, carrier).filter(({ aboard }) => aboard?.station === station);

/** Those whom a vehicle carries. Its team is not among them. */
export const carriedBy = (fight: ReadonlyFight, carrier: string): Combatant[] =>
  occupantsOf(fight, carrier).filter(({ aboard }) => aboard?.station !== 'draft');

/** Whoever holds a station and is able to act. */
export const ableAt = (fight: ReadonlyFight, carrier: string, station: Station): Combatant | undefined =>
  holdersOf(fight, carrier, station).find(({ id }) => fight.isAble(id));

/** The vehicle in which a combatant holds one of these stations. */
export function vehicleAt(
  fight: ReadonlyFight,
  { aboard }: Combatant,
  ...stations: Station[]
): VehicleSheet | undefined {
  return aboard && stations.includes(aboard.station) ? vehicleIn(fight, aboard.carrier) : undefined;
}

export const mountOf = ({ aboard }: Combatant): string | undefined =>
  aboard?.station === 'rider' ? aboard.carrier : undefined;

/** A combatant, then what carries it, then what carries that. */
export function carriersOf(fight: ReadonlyFight, id: string): string[] {
  const { aboard } = fight.combatant(id);
  return aboard ? [id, ...carriersOf(fight, aboard.carrier)] : [id];
}

/** The outermost thing that carries a combatant, or else the combatant itself. */
export const conveyanceOf = (fight: ReadonlyFight, id: string): string => carriersOf(fight, id).at(-1) ?? id;

/** A combatant and all that goes where it goes. */
export const withLoad = (fight: ReadonlyFight, id: string): string[] => [
  id,
  ...occupantsOf(fight, id).flatMap((one) => withLoad(fight, one.id)),
];

/** All who travel together with a combatant. They are seen together, and a blow to one may reach them all. */
export function convoyOf(fight: ReadonlyFight, id: string): string[] {
  const { aboard, motion } = fight.combatant(id);
  return (aboard ?? motion) ? withLoad(fight, conveyanceOf(fight, id)) : [id];
}

/** Who makes a target's defenses: a vehicle's pilot, or else the target itself. */
export const defenderOf = (fight: ReadonlyFight, target: string): string =>
  holdersOf(fight, target, 'pilot')[0]?.id ?? target;

/** Whether the turn comes round to a combatant. An animal has none while it is ridden or in harness. */
export const takesTurns = (fight: ReadonlyFight, id: string): boolean =>
  fight.isAble(id) && fight.combatant(id).aboard?.station !== 'draft' && !ableAt(fight, id, 'rider');

/** The enclosed vehicle that stands between two combatants, if one does. */
export function shelterOf(fight: ReadonlyFight, id: string, from: string): VehicleSheet | undefined {
  const { aboard } = fight.combatant(id);
  if (!aboard || aboard.station === 'draft') return undefined;
  const shared = carriersOf(fight, from).slice(1);
  return carriersOf(fight, id)
    .slice(1)
    .map((carrier) => vehicleIn(fight, carrier))
    .find((one) => one?.vehicle.enclosed && fight.isAble(one.id) && !shared.includes(one.id));
}

/** Refuses something that can be done only to a character. @param done such as `healed` */
export function checkNotVehicle(sheet: Sheet, pointer: string, done: string): Refusal | undefined {
  return (
    sheet.vehicle &&
    invalid('not-for-vehicles', pointer, `${sheet.name} is a vehicle, and cannot be ${done}.`)
  );
}

/** The vehicle in which a combatant holds the station that a command takes. */
export function stationFor(
  fight: ReadonlyFight,
  who: Combatant,
  station: CrewStation,
): VehicleSheet | Refusal {
  const vehicle = vehicleAt(fight, who, station);
  if (vehicle) return checkWorks(fight, vehicle) ?? vehicle;
  const name = fight.name(who.id);
  return vehicleAt(fight, who, ...STATIONS)
    ? conflict('wrong-station', `That takes the ${station} station, and ${name} is at another.`)
    : conflict('not-aboard', `${name} is in no vehicle.`);
}

export const checkWorks = (fight: ReadonlyFight, vehicle: VehicleSheet): Refusal | undefined =>
  fight.isAble(vehicle.id)
    ? undefined
    : conflict('cannot-act', `${vehicle.name} is ${disability(fight.ruleset, vehicle)}.`);
