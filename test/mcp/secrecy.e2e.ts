import { newTable, type Table } from '../support/api';
import { type Assistant, connect } from './assistant';

/** Each stands in one secret and nowhere else. No call names one, since a refusal may repeat what it was sent. */
const MARKERS = [
  'zzunseen',
  'zzdraft',
  'zznotes',
  'zzgear',
  'zzeffect',
  'zzblind',
  'zzprivate',
  'zzally',
  '17D',
];

let table: Table;
let hiddenIds: string[];

beforeAll(async () => {
  table = await newTable({ ruleset: 'fantasy' });
  const { gm, otherPlayer } = table;
  await gm.post('/v1/characters', { name: 'Kestrel', template: 'knight', owner: 'Ash' });
  await gm.post('/v1/characters', { name: 'Wren', template: 'battle-mage', owner: 'Birch', notes: 'zzally' });
  await gm.post('/v1/characters', { name: 'Shade', template: 'bandit', notes: 'zznotes' });
  await gm.patch('/v1/characters/Shade', {
    addGear: [{ name: 'zzgear', custom: true }],
    skills: [{ name: 'dodge', rating: '17D' }],
  });
  await gm.post('/v1/characters/Shade/effects', { name: 'zzeffect', modifiers: [{ on: 'roll', add: '+1' }] });
  const unseen = await gm.post('/v1/characters', { name: 'zzunseen', template: 'wolf' });
  await gm.post('/v1/rolls', { dice: '3D', visibility: 'blind', label: 'zzblind' });
  await otherPlayer.post('/v1/rolls', { dice: '3D', visibility: 'private', label: 'zzprivate' });
  await gm.post('/v1/encounters', {
    prompts: 'never',
    combatants: [
      { character: 'Kestrel' },
      { character: 'Wren' },
      { character: 'Shade', secret: true },
      { character: unseen.id, unseen: true },
    ],
  });
  await gm.post('/v1/encounters/current/start', { order: ['Shade', unseen.id, 'Kestrel'] });
  await gm.post('/v1/encounters/current/defend', { defense: 'dodge' });
  for (let turn = 0; turn < 2; turn++) await gm.post('/v1/encounters/current/end-turn');
  const draft = await gm.post('/v1/encounters', { name: 'zzdraft', draft: true });
  hiddenIds = [unseen.id, draft.id];
});

async function read({ call }: Assistant) {
  const [unseen, draft] = hiddenIds;
  await call('show_characters');
  await call('show_fight', { moves: 'all' });
  await call('show_fight', { encounter: draft });
  await call('recent_log', { limit: 200 });
  for (const topic of ['templates', 'gear', 'effects']) await call('look_up', { topic });
  for (const character of ['Shade', 'Wren', unseen]) {
    await call('show_characters', { character });
    await call('show_characters', { character, trait: 'dodge' });
    await call('odds', { character, trait: 'dodge', difficulty: 10 });
    await call('odds', { target: character });
    await call('odds', { attacker: character, target: 'Kestrel' });
  }
}

async function meddle({ call }: Assistant) {
  for (const character of ['Shade', 'Wren', hiddenIds[0]]) {
    await call('roll', { character, trait: 'dodge' });
    await call('roll', { dice: '3D', opponent: { character, trait: 'dodge' } });
    await call('change_character', { character, change: 'equip', fields: { gear: 'nothing' } });
    await call('cast', { character, power: 'nothing' });
    await call('harm', { character, damage: 1 });
    await call('heal', { character, healer: 'Kestrel' });
  }
  await call('attack', { target: hiddenIds[0] });
  await call('attack', { target: 'Shade' });
  await call('fight_action', { command: 'end-turn' });
}

const foundBy = ({ results }: Assistant) =>
  MARKERS.filter((marker) => JSON.stringify(results).includes(marker));

it('shows every marker to the game master, and says what is not for the table', async () => {
  const gm = await connect(table.gm);

  await read(gm);

  expect(foundBy(gm)).toEqual(MARKERS);
  expect(await gm.use('roll', { dice: '3D', visibility: 'blind' })).toMatch(
    /\nFor the table: Game master rolls in secret\.$/,
  );
});

it('shows none to a spectator, who can change nothing', async () => {
  const spectator = await connect(table.spectator);
  const before = await table.gm.get('/v1/log/checkpoint');

  await read(spectator);
  await meddle(spectator);

  expect(foundBy(spectator)).toEqual([]);
  expect(await spectator.use('show_fight')).toContain('- Shade (enemies)');
  expect((await table.gm.get('/v1/log/checkpoint')).size).toBe(before.size);
});

it('shows none to a player, or to the game master who acts as one', async () => {
  const actingAs = await connect(table.gm.with({ 'act-as': 'Ash' }));
  const player = await connect(table.player);

  await read(actingAs);
  await read(player);
  await meddle(player);

  expect([...foundBy(actingAs), ...foundBy(player)]).toEqual([]);
  expect(await player.use('recent_log', { limit: 2 })).toContain('Kestrel attacks Shade');
  expect(await actingAs.use('show_characters')).toContain('You are Ash (player)');
});

it('offers each role only its own tools, and refuses the others', async () => {
  const [player, spectator] = [await connect(table.player), await connect(table.spectator)];
  const { tools: ofSpectator } = await spectator.client.listTools();
  const { tools: ofPlayer } = await player.client.listTools();

  expect(ofSpectator.map(({ annotations }) => annotations!.readOnlyHint)).toEqual(Array(5).fill(true));
  expect(ofPlayer).toHaveLength(13);
  expect(await player.refused('run_fight', { command: 'end' })).toContain('(gm-only)');
  expect(await player.refused('pass_time', { days: 1 })).toContain('(gm-only)');
  expect(await player.refused('award', { character: 'Kestrel', cash: 9 })).toContain('(gm-only)');
});
