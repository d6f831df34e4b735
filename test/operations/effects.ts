import { MAGIC, SHEETS } from '../encounters/fight';
import type { Table } from '../support/api';
import type { Sample, Samples } from './sample';

const blessing = { name: 'Blessing', modifiers: [{ on: 'roll', add: '+1D' }], rounds: 5 };

async function mage({ gm, player }: Table): Promise<string> {
  const { id } = await gm.post('/v1/characters', {
    ...SHEETS.classic,
    ...MAGIC,
    attributes: [...SHEETS.classic.attributes, ...MAGIC.attributes],
    name: 'Kestrel',
    owner: player.id,
    options: [{ name: 'Good Luck' }],
    points: { character: 100 },
  });
  return id;
}

const onMage =
  (body: object): Sample =>
  async (table) => ({ params: { id: await mage(table) }, body });

export const samples: Samples = {
  addEffect: onMage(blessing),
  endEffect: async (table) => {
    const id = await mage(table);
    const casting = {
      power: 'Heighten Attribute',
      trait: 'Reflexes',
      entered: [{ purpose: 'spell', faces: [4, 4, 4, 4] }],
    };
    const { character } = await table.gm.post(`/v1/characters/${id}/cast`, casting);
    return { params: { id, effect: character.effects[0].id } };
  },
  useOption: onMage({ option: 'Good Luck' }),
  castPower: onMage({ power: 'Heighten Attribute', trait: 'Reflexes' }),
  buyOption: onMage({ name: 'Hardiness' }),
  learnPower: async (table) => {
    // Only the game master gives a spell, until house rules put a price on learning one.
    await table.gm.patch('/v1/campaign', { houseRules: { traditions: { magic: { learn: 5 } } } });
    return onMage({ name: 'Aid' })(table);
  },
  designPower: () => ({ body: { ruleset: 'space', power: { damage: '3D', range: 10 } } }),
  options: () => ({ query: { search: 'luck' } }),
  powers: () => ({ query: { limit: 5 } }),
  effects: () => ({}),
};
