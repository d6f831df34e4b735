import { forbiddenBy } from '../../dice/adjustments';
import type { Actor } from '../../kernel/campaign';
import { inChat } from '../../kernel/chat';
import { isSameJson } from '../../kernel/objects';
import { gmOnly } from '../../kernel/permission';
import { conflict, invalid, isRefusal, Refusal } from '../../kernel/refusal';
import type { RollExtras } from '../../sheets/attempt';
import { scaleOf } from '../../sheets/derived';
import { effectsOn } from '../../sheets/effects';
import { disability } from '../../sheets/health';
import { mayCommand } from '../../sheets/ownership';
import { rulesOfVehicles, type VehicleSheet } from '../../sheets/vehicles/vehicle';
import { readyToAct, spendActions } from '../actions';
import { ROLL_FIELDS } from '../defenses';
import { Fight } from '../fight';
import { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';
import { type CrewStation, type Seat, STATIONS } from '../state/seat';
import type { Step } from '../state/step';
import { chaseBetween, setMotion, speedOf } from '../vehicles/motion';
import { checkSeat, takeSeat } from '../vehicles/seating';
import { carriedBy, conveyanceOf, stationFor, vehicleAt, vehicleIn } from '../vehicles/seats';
import type { CombatCommand, ForCombatant } from './command';
import { type Offer, onOwnTurn } from './offers';
import { planRiding } from './riding';
import { notUsed } from './unused';

/** With neither a `vehicle` nor a `mount`, it is a change of station. A vehicle as the `combatant` is flown aboard by its pilot. */
export interface BoardBody extends ForCombatant, RollExtras {
  readonly vehicle?: string;
  readonly mount?: string;
  /** `passenger` by default. */
  readonly station?: CrewStation;
  /** How a mount feels about its rider. */
  readonly situations?: readonly string[];
}

export interface BoardPlan {
  readonly who: string;
  /** Who or what goes aboard. */
  readonly mover: string;
  readonly seat: Seat;
  readonly ride?: (fight: Fight) => Step[];
}

export const boardCommand: CombatCommand<BoardBody, BoardPlan> = {
  offers: onOwnTurn(boardingsOf),

  check(fight, actor, body) {
    const rules = rulesOfVehicles(fight.ruleset);
    const moving = isRefusal(rules) ? rules : whoMoves(fight, actor, body);
    if (isRefusal(moving)) return moving;
    const { who, mover } = moving;
    const seat = seatNamed(fight, mover, body);
    if (isRefusal(seat)) return seat;
    const refusal =
      checkSeat(fight, mover.id, seat) ??
      checkWelcome(fight, actor, mover, seat) ??
      checkReach(fight, mover, seat);
    if (refusal) return refusal;
    const ride =
      seat.station === 'rider' && fight.ruleset.vehicles?.riding
        ? planRiding(fight, who, seat.carrier, body)
        : undefined;
    return isRefusal(ride) ? ride : { who: who.id, mover: mover.id, seat, ride };
  },

  unused: (_fight, body, { ride }) =>
    ride ? [] : notUsed(body, [...ROLL_FIELDS, 'situations'], 'this takes no roll'),

  play(fight, { who, mover, seat, ride }) {
    spendActions(fight, who);
    takeSeat(fight, mover, seat);
    if (!ride) return [];
    setMotion(fight, seat.carrier, { steeredIn: fight.state.round });
    return ride(fight);
  },
};

/** Whose action it is, and who or what moves by it: that combatant, or the vehicle that they pilot if that is named. */
export function whoMoves(
  fight: ReadonlyFight,
  actor: Actor,
  { combatant }: ForCombatant,
): { who: Combatant; mover: Combatant } | Refusal {
  const who = readyToAct(fight, actor, combatant, 1);
  if (isRefusal(who)) return who;
  const mover = combatant === undefined ? who : fight.find(combatant, '/combatant');
  if (isRefusal(mover)) return mover;
  const piloted = mover.id === who.id ? undefined : stationFor(fight, who, 'pilot');
  if (isRefusal(piloted)) return piloted;
  const hindrance = forbiddenBy(effectsOn(fight.ruleset, fight.sheet(mover.id)), 'move');
  return hindrance ? conflict('cannot-move', `${fight.name(mover.id)} cannot move.`) : { who, mover };
}

function seatNamed(
  fight: ReadonlyFight,
  mover: Combatant,
  { vehicle, mount, station }: BoardBody,
): Seat | Refusal {
  if (mount !== undefined && (vehicle ?? station) !== undefined)
    return invalid('invalid-crew', '/mount', 'Give either a "mount", or a "vehicle" and a "station".');
  const typed = mount ?? vehicle ?? (station && mover.aboard?.carrier);
  if (typed === undefined)
    return invalid(
      'invalid-crew',
      '/vehicle',
      'Name the "vehicle" or the "mount", or a new "station" in this one.',
    );
  const carrier = fight.find(typed, mount === undefined ? '/vehicle' : '/mount');
  if (isRefusal(carrier)) return carrier;
  const seat: Seat = {
    carrier: carrier.id,
    station: mount === undefined ? (station ?? 'passenger') : 'rider',
  };
  return isSameJson(seat, mover.aboard)
    ? conflict('station-taken', `${fight.name(mover.id)} is there already.`)
    : seat;
}

/**
 * Anyone may force a way aboard, but takes no station while a foe holds one.
 * A player may mount only their own character, or a larger ally without a player.
 */
function checkWelcome(
  fight: ReadonlyFight,
  actor: Actor,
  mover: Combatant,
  { carrier, station }: Seat,
): Refusal | undefined {
  const host = fight.sheet(carrier);
  if (!fight.isAble(carrier))
    return conflict('cannot-act', `${host.name} is ${disability(fight.ruleset, host)}.`);
  if (station === 'rider') {
    const isSteed =
      host.kind !== 'pc' &&
      host.owner === null &&
      fight.combatant(carrier).side === mover.side &&
      isLarger(fight, carrier, mover.id);
    return isSteed || mayCommand(actor, host)
      ? undefined
      : gmOnly(actor, 'let anyone mount what is neither theirs nor a larger animal of their side');
  }
  const isHeld = carriedBy(fight, carrier).some(
    ({ id, side, aboard }) => side !== mover.side && aboard?.station !== 'passenger' && fight.isAble(id),
  );
  return isHeld && station !== 'passenger'
    ? conflict('station-taken', `Another side holds the stations of ${host.name}.`)
    : undefined;
}

const isLarger = (fight: ReadonlyFight, one: string, other: string): boolean =>
  scaleOf(fight.ruleset, fight.sheet(one)) > scaleOf(fight.ruleset, fight.sheet(other));

/** To get from one thing to another, both must be slow, or one must have caught the other. */
function checkReach(fight: ReadonlyFight, mover: Combatant, { carrier }: Seat): Refusal | undefined {
  const [from, to] = [conveyanceOf(fight, mover.id), conveyanceOf(fight, carrier)];
  const chase = chaseBetween(fight, from, to);
  if (
    from === to ||
    chase?.range === 'point-blank' ||
    fight.combatant(to).hold?.by === from ||
    fight.combatant(from).hold?.by === to
  )
    return undefined;
  if (chase)
    return conflict('too-fast', `${fight.name(to)} is at ${chase.range} range, and must be caught first.`);
  const fast = [to, from]
    .map((id) => vehicleIn(fight, id))
    .find((one) => one && speedOf(fight, one).multiple >= 1);
  return (
    fast &&
    conflict(
      'too-fast',
      `${fast.name} goes too fast for that. One must slow down, or catch the other in a chase.`,
    )
  );
}

/** `available` lists only this many vehicles and mounts, though any may be boarded. */
const MAX_OFFERED = 4;

function boardingsOf(fight: ReadonlyFight, who: Combatant): Offer<BoardBody>[] {
  if (!fight.ruleset.vehicles) return [];
  const offer = (body: BoardBody, text: string): Offer<BoardBody> => ({
    body: { combatant: who.id, ...body },
    actions: 1,
    text,
  });
  const stations = (vehicle: VehicleSheet): Offer<BoardBody>[] => {
    const name = inChat(vehicle.name);
    return [
      offer({ vehicle: vehicle.id, station: 'pilot' }, `Take the controls of ${name}`),
      ...(vehicle.gear.length > 0
        ? [offer({ vehicle: vehicle.id, station: 'gunner' }, `Take the guns of ${name}`)]
        : []),
      offer({ vehicle: vehicle.id, station: 'shields' }, `Take the shields of ${name}`),
    ];
  };
  const own = vehicleAt(fight, who, ...STATIONS);
  // Only what has carried someone is offered as a mount, so that a fight on foot lists no ally as one.
  const others = fight.combatants.filter(
    ({ id, motion }) => motion && id !== own?.id && id !== who.id && fight.isKnown(id),
  );
  const boardings = others.flatMap(({ id, side, motion }): Offer<BoardBody>[][] => {
    const [vehicle, name] = [vehicleIn(fight, id), inChat(fight.name(id))];
    if (!vehicle)
      return side === who.side && !who.aboard && motion?.chasedIn === 0 && isLarger(fight, id, who.id)
        ? [[offer({ mount: id }, `Mount ${name}`)]]
        : [];
    const isNear = !own || chaseBetween(fight, own.id, id)?.range === 'point-blank';
    return isNear ? [[offer({ vehicle: id }, `Board ${name}`), ...stations(vehicle)]] : [];
  });
  return [...(own ? stations(own) : []), ...boardings.slice(0, MAX_OFFERED).flat()];
}
