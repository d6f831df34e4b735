import type { Table } from '../support/api';
import type { Sample, Samples } from './sample';

const kestrel = { name: 'Kestrel', template: 'explorer' };

async function hero({ gm, player }: Table) {
  return (
    await gm.post('/v1/characters', {
      ...kestrel,
      owner: player.id,
      open: true,
      health: { wound: 'wounded' },
    })
  ).id;
}

const onHero =
  (body?: object): Sample =>
  async (table) => ({ params: { id: await hero(table) }, body });

export const samples: Samples = {
  createCharacter: () => ({ body: kestrel }),
  validateCharacter: () => ({ body: kestrel }),
  templates: () => ({}),
  characters: async (table) => {
    await hero(table);
    return {};
  },
  character: onHero(),
  updateCharacter: onHero({ notes: 'Left-handed.' }),
  deleteCharacter: onHero(),
  checkCharacter: onHero({ trait: 'dodge', difficulty: 'Easy' }),
  damageCharacter: onHero({ damage: { dice: '3D' } }),
  healCharacter: onHero({}),
  restCharacter: onHero({ days: 3 }),
  spendPoints: onHero({ points: { fate: 1 } }),
  equipGear: onHero({ gear: 'dagger' }),
  awardPoints: onHero({ points: { character: 3 } }),
  advanceCharacter: onHero({ trait: 'sneak' }),
  advancements: onHero(),
  advancementOptions: onHero(),
  traits: onHero(),
  gear: () => ({ query: { search: 'sword' } }),
};
