import { newTable } from '../support/api';
import { verifiedLog } from '../support/log';

// Normalizing makes this name 18 times as long, and an id is made from that.
const name = 'ﷺ'.repeat(100);
const modifiers = [{ on: 'roll', trait: name, add: '+1' }];
const weapon = { name, damage: '3D', skill: name };
const bonuses = [{ trait: name, bonus: '1D' }];

it.each([
  ['gear', 'characters', { gear: [{ ...weapon, bonuses }] }],
  ['skills', 'characters', { skills: [{ name, attribute: 'Agility', rating: '4D' }] }],
  [
    'specializations',
    'characters',
    { specializations: [{ skill: name, name, attribute: 'Agility', rating: '4D' }] },
  ],
  [
    'effects',
    'characters',
    { skills: [{ name, attribute: 'Agility', rating: '4D' }], effects: [{ name, modifiers }] },
  ],
  ['health', 'characters', { health: { conditions: [{ name: name.slice(0, 40) }] } }],
  ['weapons', 'vehicles', { weapons: [weapon] }],
  ['bonuses', 'vehicles', { bonuses }],
  ['skill', 'vehicles', { skill: name }],
])('shows the %s of %s within the limits of the API, and replays them', async (field, kind, fields) => {
  const { gm } = await newTable({ ruleset: 'space' });
  const base = kind === 'vehicles' ? { toughness: '3D', move: 30 } : { freeform: true };

  // Every answer is checked against the OpenAPI document.
  const made = await gm.post(`/v1/${kind}`, { name: 'Mara', ...base, ...fields });

  expect(JSON.stringify(made[field])).toMatch(/ﷺ|صلى/);
  await verifiedLog(gm, { replay: true });
});
