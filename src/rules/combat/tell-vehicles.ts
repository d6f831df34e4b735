import { counted, inChat } from '../kernel/chat';
import { ARCS } from '../rulesets/schema/vehicle-stats';
import { tellLoss } from '../sheets/vehicles/take-hit';
import type { HappeningOf } from './state/events';
import type { Station } from './state/seat';
import type { Sentences } from './tell-parts';

const SEATS: Record<Station, string> = {
  pilot: 'takes the controls of',
  gunner: 'takes the guns of',
  shields: 'takes the shields of',
  passenger: 'boards',
  rider: 'mounts',
  draft: 'is hitched to',
};

const EXITS = { steps: 'leaves', jumps: 'jumps from', falls: 'falls from' };

const BEAMS = {
  caught: 'is caught in the tractor beam of',
  shrugged: 'shrugs off the tractor beam of',
  held: 'is still held by',
  freed: 'breaks free of',
};

/** The sentences of vehicles, mounts and chases. */
export const VEHICLE_SENTENCES = {
  'seat-taken': ({ name, station, targetName }) => `${inChat(name)} ${SEATS[station]} ${inChat(targetName)}`,
  'seat-left': ({ name, how, targetName }) => `${inChat(name)} ${EXITS[how]} ${inChat(targetName)}`,
  'vehicle-driven': tellDriving,
  'vehicle-slowed': ({ name, speed }) => `${inChat(name)} loses speed (${inChat(speed)})`,
  'control-lost': ({ name, how, rounds }) =>
    `${inChat(name)} ${how === 'adrift' ? 'goes out of control' : how}${rounds ? ` for ${counted(rounds, 'round')}` : ''}`,
  'control-regained': ({ name }) => `${inChat(name)} is under control again`,
  'ram-tried': ({ name, vehicleName, targetName, angle }) =>
    `${inChat(name)} drives ${inChat(vehicleName)} at ${inChat(targetName)}${angle === undefined ? '' : ` (${inChat(angle)})`}`,
  'vehicle-collided': ({ name, targetName }) =>
    `${inChat(name)} ${targetName === undefined ? 'crashes' : `rams ${inChat(targetName)}`}`,
  'part-damaged': ({ name, part, lost, rounds }, { ruleset }) =>
    lost === null
      ? `${inChat(name)} takes a hit to its ${part}`
      : `${inChat(name)} loses ${tellLoss(ruleset, { part, lost })}${rounds === undefined ? '' : ' for this round and the next'}`,
  'shields-set': ({ targetName, arcs }) => {
    const quarters = Object.entries(arcs ?? {}).sort(
      ([a], [b]) => ARCS.findIndex((arc) => arc === a) - ARCS.findIndex((arc) => arc === b),
    );
    const setting = quarters.map(([arc, rating]) => `${arc} ${rating}`).join(', ');
    return `${inChat(targetName)}'s shields are set${setting && `: ${setting}`}`;
  },
  'shields-dropped': ({ name }) => `${inChat(name)}'s shields are overloaded, and drop`,
  'shields-restarted': ({ name, targetName }) => `${inChat(name)} restarts ${inChat(targetName)}'s shields`,
  'tractor-met': ({ name, outcome, targetName }) => `${inChat(name)} ${BEAMS[outcome]} ${inChat(targetName)}`,
  'chase-rolled': tellChase,
} satisfies Partial<Sentences>;

function tellDriving({
  name,
  targetName,
  speed,
  distance,
  unit,
  stunt,
}: HappeningOf<'vehicle-driven'>): string {
  const details = [speed, distance ? `${distance} ${unit}` : '', stunt ?? ''].filter(Boolean).map(inChat);
  return `${inChat(name)} steers ${inChat(targetName)} (${details.join(', ')})`;
}

function tellChase({ combatant, name, targetName, winner, range }: HappeningOf<'chase-rolled'>): string {
  const [pursuer, quarry] = [inChat(name), inChat(targetName)];
  if (range === null) return `${quarry} escapes from ${pursuer}`;
  if (range === 'point-blank')
    return `${pursuer} ${winner === combatant ? 'catches' : 'stays with'} ${quarry}`;
  if (winner === null) return `${pursuer} and ${quarry} stay at ${range} range`;
  return winner === combatant
    ? `${pursuer} closes on ${quarry}, to ${range} range`
    : `${quarry} pulls away from ${pursuer}, to ${range} range`;
}
