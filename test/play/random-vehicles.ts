import type { Json } from '../contract/requests';
import type { Cast, Part, RandomTable } from './random-table';

/** The first player's vehicle, a foe's, and a secret foe's. */
export const DRIVERS = ['hero', 'foe', 'shade'] as const;
export type Fleet = Record<(typeof DRIVERS)[number], Json>;

/** Three vehicles on the scale of people, so that everyone in a fight can hurt everyone else. */
export async function buildFleet(
  { table, game, chance }: RandomTable,
  cast: Cast,
  dress: (part: Part) => object = () => ({}),
): Promise<Fleet> {
  const { shields, jumps, tractor, moveInDice } = game.vehicles;
  const build = (part: Part) =>
    table.gm.post('/v1/vehicles', {
      name: `Craft of ${cast[part].name}`,
      owner: cast[part].owner ?? undefined,
      move: moveInDice ? '2D' : chance.pick([20, 90]),
      toughness: '5D',
      maneuverability: '1D',
      enclosed: chance.oneIn(3),
      weapons: [
        { name: 'turret', damage: '4D', quantity: 2 },
        ...(tractor && chance.oneIn(2) ? [{ name: 'tractor beam' }] : []),
      ],
      ...(shields && { shields: '1D', arcs: { fore: '1D' } }),
      ...(jumps && { drive: 1 }),
      ...dress(part),
    });
  return { hero: await build('hero'), foe: await build('foe'), shade: await build('shade') };
}

/** The players share their vehicle, and each foe drives its own. */
export function crewsOf({ chance }: RandomTable, cast: Cast, fleet: Fleet): object[] {
  const crewed = (part: keyof Fleet, ...others: object[]) => ({
    vehicle: fleet[part].id,
    crew: [{ character: cast[part].id, station: 'pilot' }, ...others],
    speed: chance.pick(['stopped', 'cruising']),
  });
  return [
    crewed('hero', { character: cast.ally.id, station: chance.pick(['gunner', 'passenger']) }),
    { ...crewed('foe'), ...(chance.oneIn(3) && { count: 2 }) },
    { ...crewed('shade'), secret: true },
  ];
}

/** What may be sent of vehicles in a fight, besides what `available` lists. */
export function vehicleMeddling({ chance }: RandomTable, combatants: Json[]): [string, object][] {
  const [one, other] = [chance.pick(combatants).id, chance.pick(combatants).id];
  return [
    ['adjust', { combatant: one, aboard: other, station: chance.pick(['pilot', 'gunner', 'passenger']) }],
    ['adjust', { combatant: one, ...chance.pick([{ aboard: null }, { speed: 'stopped' }]) }],
    ['chase', { target: one, flee: chance.oneIn(2) }],
    ['ram', { target: one, speed: 'cruising' }],
    ['board', chance.pick([{ vehicle: one }, { mount: one }])],
    ['drive', { stunt: 'easy-turn' }],
  ];
}

/** Sends each request that is for a vehicle between fights. */
export async function tendFleet(random: RandomTable, cast: Cast, fleet: Fleet): Promise<void> {
  const { chance, table } = random;
  for (const part of DRIVERS) {
    const [path, character] = [`/v1/vehicles/${fleet[part].id}`, cast[part].id];
    const sender = random.playerOf(cast[part]);
    const tuned = { name: 'tuned', modifiers: [{ on: 'maneuverability', add: '+1' }] };
    await random.send(table.gm, `${path}/effects`, { ...tuned, minutes: chance.pick([5, undefined]) });
    await random.send(sender, `${path}/jump`, { character, distance: 'same-sector' });
    await random.send(table.gm, `${path}/damage`, { damage: { total: 6 }, resistance: { total: 1 } });
    await random.send(sender, `${path}/repair`, { character });
    await random.send(table.gm, `${path}/effects/tuned`, {}, 'delete');
    await random.send(table.gm, `${path}/repair`);
  }
}
