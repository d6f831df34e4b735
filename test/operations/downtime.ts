import type { Table } from '../support/api';
import type { Sample, Samples } from './sample';

async function hero({ gm, player }: Table): Promise<string> {
  const sheet = { name: 'Kestrel', template: 'explorer', owner: player.id, health: { wound: 'wounded' } };
  return (await gm.post('/v1/characters', sheet)).id;
}

const withHero =
  (request: (id: string) => ReturnType<Sample>): Sample =>
  async (table) =>
    request(await hero(table));

export const samples: Samples = {
  passTime: withHero(() => ({ body: { weeks: 1, activity: 'rest' } })),
  groupCheck: withHero((id) => ({ body: { characters: [id], trait: 'search', difficulty: 'Easy' } })),
  buyGear: withHero((id) => ({ params: { id }, body: { gear: 'shotgun' } })),
  giveGift: withHero((id) => ({ params: { id }, body: { gear: 'dagger' } })),
  startAdventure: () => ({ body: { name: 'The Sunken Bell' } }),
  endAdventure: withHero(() => ({ body: { points: { character: 5 } } })),
};
