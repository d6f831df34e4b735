import { newTable, type Table } from '../support/api';

const BODY = 'Agility 3D, Strength 2D, Mechanical 2D, Knowledge 2D, Perception 2D, Technical 2D';

let table: Table;
beforeAll(async () => {
  table = await newTable({ ruleset: 'space' });
  const add = (text: string, options = {}) => table.gm.post('/v1/characters/import', { text, ...options });
  await add(`Odile Varn: ${BODY}, beekeeping 3D. Equipment: rivet gun (damage 4D).`, {
    owner: 'Ash',
    kind: 'pc',
  });
  await add(`Masked Traitor: ${BODY}, poisoning 5D. Equipment: venom needle (damage 6D).`);
  await add(`Dock Guard: ${BODY}.`);
});

const detailOf = async (who: Table['gm'], path: string, body?: object): Promise<string> =>
  (await who.refused(body ? 'post' : 'get', `/v1/${path}`, body)).detail;

it.each([
  ['a character that is read', 'characters/Odile', undefined, 'Odile Varn'],
  ['a character that acts', 'characters/Odlie Varn/checks', { trait: 'dodge' }, 'Odile Varn'],
  ['a listed skill', 'characters/Odile Varn/checks', { trait: 'doge' }, 'dodge'],
  ['an attribute', 'characters/Odile Varn/checks', { trait: 'Preception' }, 'Perception'],
  ['a skill of one’s own', 'characters/Odile Varn/checks', { trait: 'beekeep' }, 'beekeeping'],
  ['an item', 'characters/Odile Varn/gifts', { gear: 'rivet' }, 'rivet gun'],
  ['an item for sale', 'characters/Odile Varn/purchases', { gear: 'flashlite' }, 'flashlight'],
])('suggests the name of %s', async (_, path, body, meant) => {
  expect(await detailOf(table.player, path, body)).toContain(`Did you mean "${meant}"`);
});

it.each([
  ['characters/Masked', undefined, 'Masked Traitor'],
  ['characters/Masked/checks', { trait: 'dodge' }, 'Masked Traitor'],
  ['characters/Masked Traitor/checks', { trait: 'poison' }, 'poisoning'],
  ['characters/Masked Traitor/gifts', { gear: 'venom' }, 'venom needle'],
  [
    'characters/Odile Varn/checks',
    { trait: 'dodge', against: { character: 'Masked Traitor', trait: 'poison' } },
    'poisoning',
  ],
])('suggests a secret name at %s %j to the game master alone', async (path, body, secret) => {
  expect(await detailOf(table.gm, path, body)).toContain(`Did you mean "${secret}"`);
  expect(await detailOf(table.player, path, body)).not.toContain(secret);
});

it('suggests in a fight only those who are seen there, and only one’s own weapons', async () => {
  const { gm, player } = table;
  await gm.post('/v1/encounters', {
    name: 'Ambush',
    combatants: [
      { character: 'Odile Varn', side: 'party' },
      { character: 'Dock Guard' },
      { character: 'Masked Traitor', unseen: true },
    ],
  });
  await gm.post('/v1/encounters/current/start', { order: ['Odile Varn', 'Dock Guard', 'Masked Traitor'] });
  const attack = 'encounters/current/attack';

  expect(await detailOf(player, attack, { target: 'guard' })).toContain('Did you mean "Dock Guard"?');
  expect(await detailOf(player, attack, { target: 'Dock Guard', weapon: 'rivet' })).toContain('"rivet gun"');
  expect(await detailOf(gm, attack, { target: 'Masked' })).toContain('Masked Traitor');
  expect(await detailOf(player, attack, { target: 'Masked' })).not.toContain('Traitor');

  await player.post('/v1/encounters/current/end-turn');
  await gm.post('/v1/encounters/current/end-turn');
  const stab = { target: 'Odile Varn', weapon: 'venom' };
  expect(await detailOf(gm, attack, stab)).toContain('venom needle');
  expect(await detailOf(player, attack, stab)).not.toContain('needle');
});
