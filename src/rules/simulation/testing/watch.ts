import { Fight } from '../../combat/fight';
import type { Table } from '../../sheets/testing/table';
import type { SimulationRequest } from '../setup';
import { SimulatedFight } from '../simulated-fight';
import { simulate } from './simulate';

/** Gives a simulated fight these methods of a real one. */
export function playAsRealFight(...methods: string[]) {
  for (const method of methods)
    jest
      .spyOn(SimulatedFight.prototype, method as 'record')
      .mockImplementation(Reflect.get(Fight.prototype, method) as never);
}

type Seen = { type: string } & Record<string, unknown>;

function eventsOf(table: Table, request: SimulationRequest, fights: number): Seen[] {
  const events: Seen[] = [];
  playAsRealFight('roll', 'recordBy');
  jest.spyOn(SimulatedFight.prototype, 'record').mockImplementation((event) => events.push({ ...event }));
  simulate(table, fights, { maxRounds: 1, order: request.encounter ? undefined : ['Ada'], ...request });
  jest.restoreAllMocks();
  return events;
}

/** The commands' events, and the rolls, of a number of first rounds in which Ada begins. */
export function watch(table: Table, request: SimulationRequest, fights = 1) {
  const events = eventsOf(table, request, fights);
  return (type: string) => events.filter((event) => event.type === type);
}

const TOLD: Record<string, (event: Seen) => string> = {
  'combatant-moved': ({ distance }) => `moves ${String(distance)}`,
  'action-taken': ({ action, weapon }) => [action, weapon].filter(Boolean).map(String).join(' '),
  'weapon-loaded': () => 'loads',
  'blast-thrown': ({ weapon, range }) => `throws ${String(weapon)} at ${String(range)}`,
  'attack-made': ({ weapon, range, thrown }) =>
    `${thrown ? 'throws ' : ''}${typeof weapon === 'string' ? weapon : 'fists'} at ${String(range)}`,
  'power-cast': ({ power, targets }) =>
    [power, ...(targets as { targetName: string }[]).map(({ targetName }) => targetName)].join(' on '),
  'combatant-left': () => 'leaves',
  'vehicle-driven': ({ speed, stunt }) => `drives ${String(stunt ?? speed)}`,
  'seat-taken': ({ station }) => `becomes ${String(station)}`,
  'seat-left': ({ how }) => `${String(how)} out`,
  'shields-set': ({ arcs }) => `shields ${JSON.stringify(arcs)}`,
  'shields-restarted': () => 'restarts',
  'defense-taken': ({ defense }) => String(defense),
};

/** What someone does in one fight in which Ada begins, with a line for each turn. By default nobody defends. */
export function turnsOf(name: string, table: Table, request: SimulationRequest): string[] {
  const turns: string[][] = [];
  for (const event of eventsOf(table, { tactics: 'plain', ...request }, 1)) {
    if (event.name !== name) continue;
    if (event.type === 'turn-started') turns.push([]);
    const told = TOLD[event.type]?.(event);
    if (told !== undefined) (turns.at(-1) ?? (turns[0] = [])).push(told);
  }
  return turns.map((deeds) => deeds.join(', '));
}
