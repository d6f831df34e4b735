import { ATTACKS_PER_TURN, command } from './fights';
import type { Figure } from './figure';
import type { Running } from './launch';
import { newCampaign, post, send, within } from './measure';

const WARM_UP = 40;
const TURNS = 150;

/** Nobody ever falls, and no hit does a ship more than light damage. */
const HOUSE_RULES = {
  injury: { kind: 'body-points' },
  vehicles: {
    damage: {
      injury: { levels: { heavy: { margin: 97 }, severe: { margin: 98 }, destroyed: { margin: 99 } } },
    },
  },
};

const spacer = (name: string) => ({
  name,
  freeform: true,
  attributes: ['Agility', 'Strength', 'Mechanical'].map((attribute) => ({ name: attribute, rating: '3D' })),
  // The actions of a turn leave 5D to hit, and a pilot more for the Easy roll.
  skills: [
    { name: 'firearms', rating: '14D' },
    { name: 'gunnery', rating: '13D' },
    { name: 'piloting', rating: '17D' },
  ],
  gear: [
    { name: 'blaster', damage: '5D', skill: 'firearms' },
    { name: 'vest', armor: '+3D' },
  ],
  stats: { hitPoints: 1_000_000 },
});

const ship = (name: string) => ({
  name,
  class: 'spacecraft',
  scale: 18,
  move: 8,
  toughness: '3D',
  shields: '1D',
  arcs: { fore: '1D' },
  weapons: [{ name: 'cannon', damage: '5D', fireControl: '1D', quantity: ATTACKS_PER_TURN }],
});

type Shooter = 'person' | 'gunner' | 'pilot';

interface Duel {
  readonly shooter: Shooter;
  readonly key: string;
  /** The processor time of its attacks, and the events that they have had. */
  ms: number;
  readonly seen: Map<string, number>;
}

async function newShootout(url: string, shooter: Shooter): Promise<Duel> {
  const key = await newCampaign(url, { ruleset: 'space', houseRules: HOUSE_RULES });
  for (const name of ['Left', 'Right']) await send(url, post('/v1/characters', key, spacer(name)));
  for (const name of ['Hawk', 'Raider']) await send(url, post('/v1/vehicles', key, ship(name)));
  const combatants =
    shooter === 'person'
      ? ['Left', 'Right'].map((character) => ({ character, side: character }))
      : [
          { vehicle: 'Hawk', crew: [{ character: 'Left', station: shooter }], side: 'Left' },
          { vehicle: 'Raider', crew: [{ character: 'Right', station: 'pilot' }], side: 'Right' },
        ];
  await send(url, post('/v1/encounters', key, { prompts: 'never', combatants }));
  await send(url, command(key, 'start', { order: ['Left', 'Right'] }));
  return { shooter, key, ms: 0, seen: new Map() };
}

/** Plays one turn of attacks, and then puts the ships as they were. Only the attacks are counted. */
async function playTurn(service: Running, duel: Duel, counts: boolean): Promise<void> {
  const { shooter, key, seen } = duel;
  const play = (name: string, body?: object) =>
    send<{ events: readonly { type: string }[] }>(service.url, command(key, name, body));
  await play('declare', { actions: ATTACKS_PER_TURN + Number(shooter === 'pilot') });
  const before = service.processorMs();
  for (let n = 0; n < ATTACKS_PER_TURN; n++) {
    const { events } = await play('attack', { target: shooter === 'person' ? 'Right' : 'Raider' });
    for (const { type } of counts ? events : []) seen.set(type, (seen.get(type) ?? 0) + 1);
  }
  if (counts) duel.ms += service.processorMs() - before;
  for (let turn = 0; turn < 2; turn++) await play('end-turn');
  if (shooter === 'person') return;
  await play('adjust', { combatant: 'Raider', wound: 'healthy', conditions: [], reason: 'again' });
  await play('adjust', { combatant: 'Hawk', inControl: true, reason: 'again' });
}

export async function benchVehicles(service: Running): Promise<Figure[]> {
  const people = await newShootout(service.url, 'person');
  const dogfights = [await newShootout(service.url, 'gunner'), await newShootout(service.url, 'pilot')];
  for (let turn = 0; turn < WARM_UP + TURNS; turn++)
    for (const duel of [people, ...dogfights]) await playTurn(service, duel, turn >= WARM_UP);

  const attacks = TURNS * ATTACKS_PER_TURN;
  return dogfights.map(({ shooter, ms, seen }) => {
    const share = (type: string): number => Math.round((100 * (seen.get(type) ?? 0)) / attacks);
    if (share('part-damaged') === 0) throw new Error(`The ${shooter} does no damage.`);
    const outcomes = `${share('attack-hit')}% hit, ${share('part-damaged')}% damage`;
    const work = `An attack between vehicles by a ${shooter} (${outcomes}), against one between people, in processor time`;
    return within(work, ms / attacks, people.ms / attacks, 1.5);
  });
}
