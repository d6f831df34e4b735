import { counted } from '../../kernel/chat';
import { conflict, invalid, Refusal } from '../../kernel/refusal';
import { gainCondition, isDead, PRONE } from '../../sheets/health';
import { Fight } from '../fight';
import { ReadonlyFight } from '../readonly-fight';
import { meet } from '../secrecy';
import type { HappeningOf } from '../state/events';
import type { Seat, Station } from '../state/seat';
import { dropDodge, endChases, setMotion } from './motion';
import { carriedBy, carriersOf, holdersOf, occupantsOf } from './seats';

const SINGLE: readonly Station[] = ['pilot', 'shields', 'rider'];

/**
 * Refuses a seat that someone cannot have. Whoever is out of the fight gives up a station.
 * @param pointer where the request names the seat, if the fault is in the request and not in how the fight stands
 */
export function checkSeat(
  fight: ReadonlyFight,
  who: string,
  { carrier, station }: Seat,
  pointer?: string,
): Refusal | undefined {
  const [sheet, host] = [fight.sheet(who), fight.sheet(carrier)];
  const unfit = (detail: string): Refusal => invalid('invalid-crew', pointer ?? '/station', detail);
  const taken = (code: 'no-seat' | 'station-taken', detail: string): Refusal =>
    pointer === undefined ? conflict(code, detail) : invalid(code, pointer, detail);

  if (carriersOf(fight, carrier).includes(who))
    return invalid(
      'inside-itself',
      pointer ?? '/vehicle',
      `${sheet.name} cannot be ${station === 'rider' ? 'on' : 'inside'} ${who === carrier ? 'itself' : `${host.name}, which it carries`}.`,
    );
  if (Boolean(host.vehicle) === (station === 'rider'))
    return unfit(
      host.vehicle
        ? `${host.name} is a vehicle, and no mount.`
        : `${host.name} is no vehicle, and can only be a mount.`,
    );
  if (sheet.vehicle && station !== 'passenger')
    return unfit(`${sheet.name} is a vehicle, and can only be carried, as a passenger.`);
  if (station === 'rider' && (fight.combatant(carrier).aboard || occupantsOf(fight, who).length > 0))
    return unfit(`A mount must stand on its own feet, and a rider carry nobody.`);
  if (!sheet.vehicle && station !== 'rider' && occupantsOf(fight, who).length > 0)
    return unfit(`${sheet.name} has a rider.`);
  if (station === 'draft' && host.vehicle?.drawn === undefined)
    return unfit(`${host.name} is not drawn by animals.`);
  if (station === 'shields' && !host.vehicle?.shields) return unfit(`${host.name} has no shields.`);

  const holder = SINGLE.includes(station) ? holdersOf(fight, carrier, station)[0] : undefined;
  if (holder && holder.id !== who && (station === 'rider' || fight.isAble(holder.id)))
    return taken(
      'station-taken',
      `${fight.name(holder.id)} is ${host.name}'s ${station === 'shields' ? 'shield operator' : station}.`,
    );
  const seats = station === 'draft' ? undefined : host.vehicle?.seats;
  if (seats !== undefined && carriedBy(fight, carrier).filter(({ id }) => id !== who).length >= seats)
    return taken(
      'no-seat',
      `${host.name} has ${counted(seats, 'seat')}, and none is left for ${sheet.name}.`,
    );
  return undefined;
}

/** Puts someone in a seat that has been checked. A vehicle is on the side of its pilot. */
export function takeSeat(fight: Fight, who: string, seat: Seat): void {
  const { carrier, station } = seat;
  meet(fight, [who, carrier]);
  for (const fallen of SINGLE.includes(station) ? holdersOf(fight, carrier, station) : [])
    fight.update(fallen.id, { aboard: { carrier, station: 'passenger' } });
  if (fight.combatant(who).motion) setMotion(fight, who, { speed: 0 });
  endChases(fight, who);
  dropDodge(fight, who);
  setMotion(fight, carrier, {});
  fight.update(who, { aboard: seat });
  if (station === 'pilot') fight.update(carrier, { side: fight.combatant(who).side });
  fight.recordBy(who, { type: 'seat-taken', ...fight.at(carrier), station });
}

export function leaveSeat(fight: Fight, who: string, how: HappeningOf<'seat-left'>['how']): void {
  const { aboard } = fight.combatant(who);
  if (!aboard) return;
  fight.update(who, { aboard: null });
  dropDodge(fight, who);
  if (how === 'falls' && !isDead(fight.ruleset, fight.sheet(who)))
    fight.apply(gainCondition(fight.sheet(who), PRONE));
  fight.recordBy(who, { type: 'seat-left', ...fight.at(aboard.carrier), how });
}
