import { invalid, isRefusal, Refusal } from '../../kernel/refusal';
import { allParts } from '../../kernel/results';
import { speedNamed } from '../../sheets/vehicles/handling';
import { rulesOfVehicles } from '../../sheets/vehicles/vehicle';
import { Fight } from '../fight';
import { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';
import type { Seat, Station } from '../state/seat';
import { loseControl, setMotion } from '../vehicles/motion';
import { checkSeat, leaveSeat, takeSeat } from '../vehicles/seating';
import { checkNoPause } from './command';

/** What `adjust` may set that has to do with vehicles and mounts. */
export interface PlaceFields {
  /** The vehicle or the mount that it is in or on, or null for its own feet. */
  readonly aboard?: string | null;
  readonly station?: Station;
  readonly speed?: string;
  /** False puts a vehicle out of control until that is regained, and true makes a vehicle or a mount obey again. */
  readonly inControl?: boolean;
}

export const PLACE_FIELDS = ['aboard', 'station', 'speed', 'inControl'] as const;

export interface Placement {
  readonly seat?: Seat | null;
  readonly speed?: number;
  readonly inControl?: boolean;
}

const OF_CHARACTERS = [
  'hitPoints',
  'deathRolls',
  'points',
  'actionsLeft',
  'active',
  'prompts',
  'initiativeModifiers',
] as const;

export function planPlacement(
  fight: ReadonlyFight,
  who: Combatant,
  body: PlaceFields & Partial<Record<(typeof OF_CHARACTERS)[number], unknown>>,
): Placement | Refusal {
  const sheet = fight.sheet(who.id);
  const unfit = OF_CHARACTERS.find((field) => body[field] !== undefined);
  if (unfit && sheet.vehicle)
    return invalid('not-for-vehicles', `/${unfit}`, `${sheet.name} is a vehicle, and has no "${unfit}".`);
  const given = PLACE_FIELDS.find((field) => body[field] !== undefined);
  if (!given) return {};

  const rules = checkNoPause(fight) ?? rulesOfVehicles(fight.ruleset, `/${given}`);
  if (isRefusal(rules)) return rules;
  const { inControl } = body;
  if (!sheet.vehicle && (body.speed !== undefined || inControl === false))
    return invalid(
      'invalid-adjustment',
      inControl === false ? '/inControl' : '/speed',
      `${sheet.name} is no vehicle.`,
    );
  const parts = allParts(
    planSeat(fight, who, body),
    body.speed === undefined ? undefined : speedNamed(rules, body.speed),
  );
  return isRefusal(parts) ? parts : { seat: parts[0], speed: parts[1]?.level, inControl };
}

function planSeat(
  fight: ReadonlyFight,
  who: Combatant,
  { aboard, station }: PlaceFields,
): Seat | null | undefined | Refusal {
  if (station === undefined && (aboard === undefined || aboard === null)) return aboard;
  const typed = aboard === undefined ? who.aboard?.carrier : aboard;
  if (typed === undefined || typed === null)
    return invalid('invalid-adjustment', '/station', 'A "station" goes with what it is "aboard".');
  const carrier = fight.find(typed, '/aboard');
  if (isRefusal(carrier)) return carrier;
  const seat = {
    carrier: carrier.id,
    station: station ?? (fight.sheet(carrier.id).vehicle ? 'passenger' : 'rider'),
  };
  return checkSeat(fight, who.id, seat, '/aboard') ?? seat;
}

export function place(fight: Fight, id: string, { seat, speed, inControl }: Placement): void {
  if (seat === null) leaveSeat(fight, id, 'steps');
  else if (seat) takeSeat(fight, id, seat);
  if (speed !== undefined) setMotion(fight, id, { speed });
  if (inControl) setMotion(fight, id, { unruly: null });
  else if (inControl === false) loseControl(fight, id, 'adrift');
}
