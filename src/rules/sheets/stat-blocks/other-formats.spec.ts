import { imported, refused } from './testing/importing';

const foundry = (type: string, system: object, more = {}) =>
  JSON.stringify({ name: 'Teo', type, system, ...more });

it.each([
  [' \n', 'no-characters', /empty/],
  ['[]', 'no-characters', /list of actors is empty/],
  ['{}', 'unknown-format', /no known format/],
  ['[1, 2]', 'unknown-format', /no known format/],
  ['{"Name": "Teo", "Stats": []}', 'unknown-format', /no known format: it begins with "Name", "Stats"/],
  ['{"format": 2, "data": {"attributes": {"Agility": 9}}}', 'unknown-format', /no known format/],
  ['{"format": "wild-die-characters/9"}', 'invalid-export', /"format"/],
  [foundry('weapon', { damage: {} }), 'unknown-format', /Foundry "weapon", and no actor/],
  [foundry('npc', { attributes: { hp: { value: 7 } } }), 'unknown-format', /another Foundry system/],
  [foundry('npc', {}, { _stats: { systemId: 'swade' } }), 'unknown-format', /system "swade"/],
  ['{"type": {"toString": 1}, "system": {"attributes": {"agi": {}}}}', 'invalid-actor', /"type"/],
  [foundry('npc', {}), 'invalid-actor', /system.attributes/],
  ['name: Teo\ntype: npc\nsystem:\n  attributes:\n    agi:\n      base: 9\n', 'unknown-format', /YAML/],
  ['---\nname: Teo\nstats:\n  - id: agility\n    pips: 9\n', 'unknown-format', /YAML/],
])('refuses %j by its cause', (text, code, cause) => {
  expect(refused('space', text)).toMatchObject({ code, detail: expect.stringMatching(cause) });
});

it('reads YAML that is also a stat block', () => {
  const { names, ratings } = imported('space', 'name: Teo\nattributes:\n  Agility: 3D\n  Strength: 2D+1\n');
  expect([names, ratings]).toMatchObject([['Teo'], { Agility: '3D', Strength: '2D+1' }]);
});
