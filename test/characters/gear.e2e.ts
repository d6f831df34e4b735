import { Api, newTable } from '../support/api';

const MARA = '/v1/characters/Mara';

it('lists a book’s own gear with its prices, and none that is foreign', async () => {
  const search = async (words: string) => (await new Api().get(`/v1/gear?${words}`)).items;

  expect(await search('ruleset=fantasy&search=mace')).toMatchObject([{ name: 'mace', price: 8, cost: 144 }]);
  expect(await search('ruleset=fantasy&search=blaster rifle')).toEqual([]);
  expect(await search('ruleset=space&search=blaster rifle')).toMatchObject([{ damage: '7D', price: 13 }]);
});

it('shows the prices of a sheet’s gear, and takes the same gear back', async () => {
  const { gm } = await newTable({ ruleset: 'fantasy' });
  const { gear } = await gm.post('/v1/characters', {
    name: 'Mara',
    template: 'knight',
    gear: [
      { name: 'mace' },
      { name: 'crown', price: 'moderate', cost: 5_000_000 },
      { name: 'blaster rifle' },
    ],
  });

  expect(gear.map(({ price, cost, damage }) => [price, cost, damage])).toEqual([
    [8, 144, '+1D+1'],
    [15, 5_000_000, undefined],
    [undefined, undefined, '7D'],
  ]);
  expect((await gm.patch(MARA, { gear, notes: 'Read and sent back.' })).gear).toEqual(gear);
});

it('shows gear that can be sent back, when the name of an unlearned trait grows on normalizing', async () => {
  const { gm } = await newTable();
  const trait = 'ﷺ'.repeat(100);
  const item = { name: 'relic', damage: '3D', skill: trait, bonuses: [{ trait, bonus: '1D' }] };

  const { gear } = await gm.post('/v1/characters', { name: 'Mara', freeform: true, gear: [item] });

  const [{ skill, bonuses }] = gear;
  expect([skill.length, bonuses[0].trait.length]).toEqual([202, 202]);
  expect((await gm.patch(MARA, { gear: [{ ...item, skill, bonuses }] })).gear).toHaveLength(1);
});
