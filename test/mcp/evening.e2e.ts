import { countTokens } from 'gpt-tokenizer';
import { CHARACTER_CHANGES, FIGHT_ACTIONS, FIGHT_RULINGS } from '../../src/modules/mcp/tools/commands';
import { type Json, operationNamed } from '../contract/requests';
import { newTable } from '../support/api';
import { contract } from '../support/contract';
import { verifiedLog } from '../support/log';
import { connect } from './assistant';

const BUDGET = 6000;

async function party(mode?: 'auto' | 'legacy') {
  const table = await newTable({ ruleset: 'fantasy', allowSeeds: true, allowRealDice: true });
  const gm = await connect(table.gm, mode);
  await gm.use('add_character', { name: 'Kestrel', template: 'knight', owner: 'Ash' });
  await gm.use('add_character', { name: 'Wren', template: 'Battle Mage', owner: 'Birch' });
  await gm.use('add_character', { name: 'Bandit', template: 'bandit' });
  return { table, gm };
}

const LINE_UP = [{ character: 'Kestrel' }, { character: 'Wren' }, { character: 'Bandit', count: 3 }];

it('lists its tools, with its instructions, in under 6,000 tokens', async () => {
  const { client } = await connect((await newTable()).gm);

  const { tools } = await client.listTools();

  expect(tools).toHaveLength(16);
  expect(countTokens(JSON.stringify(tools) + client.getInstructions()!)).toBeLessThan(BUDGET);
  const namesWith = (hint: 'readOnlyHint' | 'destructiveHint') =>
    tools.filter(({ annotations }) => annotations![hint]).map(({ name }) => name);
  expect(namesWith('readOnlyHint')).toEqual([
    'show_characters',
    'show_fight',
    'recent_log',
    'look_up',
    'odds',
  ]);
  expect(namesWith('destructiveHint')).toEqual(['change_character', 'run_fight']);
});

it.each(['auto', 'legacy'] as const)(
  'plays a fight of 16 commands in under 6,000 tokens (%s)',
  async (mode) => {
    const { table, gm } = await party(mode);
    gm.results.length = 0;
    const send = (tool: string, input: object) =>
      gm.use(tool, { ...input, seed: `ford ${gm.results.length}` });

    await gm.use('run_fight', { command: 'set-up', name: 'The ford', combatants: LINE_UP });
    let said = await send('run_fight', {
      command: 'start',
      fields: { order: ['Kestrel', 'Bandit 1', 'Wren'] },
    });
    // Each command follows from the last answer's words alone.
    while (gm.results.length < 15) {
      const choice = /respond: ([\w-]+)/.exec(said)?.[1];
      const [, who, left] = /\. ([\w ]+) has (\d) actions? left/.exec(said) ?? [];
      if (choice)
        said = await send('fight_action', {
          command: 'respond',
          choice: choice === 'dodge' ? choice : 'none',
        });
      else if (left === '0') said = await send('fight_action', { command: 'end-turn' });
      else if (who === 'Wren')
        said = await send('cast', { character: who, power: 'mystic bolt', target: 'Bandit 3' });
      else said = await send('attack', { target: who === 'Kestrel' ? 'Bandit 2' : 'Kestrel' });
    }
    await gm.use('run_fight', { command: 'end' });

    const kinds = (await verifiedLog(table.gm, { replay: true })).map(({ body }) => body.kind);
    const fought = kinds.filter((kind) => kind.startsWith('encounter-'));
    expect(fought).toHaveLength(16);
    expect(fought).toEqual(
      expect.arrayContaining(['encounter-attack', 'encounter-respond', 'encounter-cast']),
    );
    expect(countTokens(JSON.stringify(gm.results))).toBeLessThan(BUDGET);
  },
);

it('shows the party and a sheet, and adds a foe from a pasted stat block', async () => {
  const { gm } = await party();
  const statBlock = 'Marsh Hag\nAgility 3D, dodge 4D, Physique 3D. Move: 10. Smells of eels.';

  expect(await gm.use('add_character', { statBlock })).toMatch(/Warning on line 2: "Smells of eels."/);
  expect(await gm.use('show_characters')).toMatch(
    /- Kestrel is healthy.*played by Ash.*- Marsh Hag is healthy/s,
  );
  expect(await gm.use('show_characters', { character: 'marsh hag' })).toContain('Agility 3D, dodge 4D');
  expect(await gm.use('show_characters', { character: 'Wren', trait: 'climb' })).toBe('climbing 2D');
});

it('rolls dice, checks, a group’s check and a contest, and gives odds', async () => {
  const { gm } = await party();
  const faces = [2, 4, 5];

  expect(await gm.use('roll', { dice: '3D', label: null, fields: { faces } })).toContain('= 11');
  expect(await gm.use('roll', { dice: '3D', difficulty: 'easy', faces })).toContain('success by 1');
  expect(await gm.use('roll', { character: 'Kestrel', trait: 'search', difficulty: 15, faces })).toContain(
    'failure by 4',
  );
  expect(await gm.use('roll', { characters: ['Kestrel', 'Wren'], trait: 'search', difficulty: 0 })).toContain(
    'of 2',
  );
  expect(await gm.use('roll', { character: 'Wren', trait: 'search', opponent: { dice: '3D' } })).toMatch(
    /search 2D.*3D/,
  );
  expect(await gm.use('odds', { dice: '1D', difficulty: 4 })).toContain('50.0%');
  expect(
    await gm.use('odds', { character: 'Wren', trait: 'dodge', modifiers: [{ value: '+1D' }] }),
  ).toContain('dodge 5D');
});

it('harms, heals and casts between fights, passes time and gives awards', async () => {
  const { table, gm } = await party();
  const kestrel = () => table.gm.get('/v1/characters/Kestrel');
  const entered = [{ purpose: 'resistance', faces: [2, 2, 2, 2, 2, 2] }];

  await gm.use('harm', { character: 'Kestrel', damage: '17', fields: { entered } });
  expect((await kestrel()).health.wound).toBe('wounded');
  expect(await gm.use('heal', { character: 'Kestrel', healer: 'Wren', faces: [2, 2, 2] })).toContain(
    'no better',
  );
  await gm.use('heal', { character: 'Kestrel', wound: 'healthy' });
  expect(await gm.use('cast', { character: 'Wren', power: 'Mystical Shield' })).toContain('Wren casts');
  await gm.use('change_character', {
    character: 'Kestrel',
    change: 'add-effect',
    fields: { name: 'blessed' },
  });
  expect((await kestrel()).effects).toHaveLength(1);
  await gm.use('change_character', {
    character: 'Kestrel',
    change: 'end-effect',
    fields: { name: 'blessed' },
  });
  await gm.use('change_character', { character: 'Kestrel', change: 'edit', fields: { notes: 'Owes Wren.' } });
  await gm.use('pass_time', { hours: 2 });
  await gm.use('award', { character: 'Kestrel', points: { character: 2 } });
  await gm.use('award', { endAdventure: true, points: { character: 3 } });

  const expected = {
    health: { wound: 'healthy' },
    effects: [],
    notes: 'Owes Wren.',
    points: { character: 10 },
  };
  expect(await kestrel()).toMatchObject(expected);
  expect(await table.gm.get('/v1/campaign')).toMatchObject({ clock: 120, adventuresEnded: 1 });
});

it('harms, heals and takes back inside a fight, and sends a move by its id', async () => {
  const { table, gm } = await party();
  await gm.use('run_fight', { command: 'set-up', prompts: 'never', combatants: LINE_UP });
  await gm.use('run_fight', { command: 'start', fields: { order: ['Wren'] } });
  const entered = [{ purpose: 'resistance', faces: [2, 2, 2, 2, 2, 2] }];

  expect(await gm.use('harm', { character: 'Kestrel', damage: 17, fields: { entered } })).toContain(
    'Hurt: Kestrel',
  );
  expect(await gm.use('heal', { character: 'Kestrel', healer: 'Wren' })).toContain('Wren has 0 actions left');
  expect(await gm.use('run_fight', { command: 'undo' })).toContain('Wren has 1 action left');
  expect(await gm.use('odds', { target: 'Bandit 1' })).toContain('% to hit');
  const shown = await gm.use('show_fight', { moves: 'full DODGE' });
  await gm.use('fight_action', { command: 'do', move: /^(\S+) Full dodge$/m.exec(shown)![1] });

  expect(shown).toContain('- Kestrel (party): wounded');
  expect((await table.gm.get('/v1/encounters/current')).combatants[1].defenses).toEqual(['full-dodge']);
  expect(await gm.use('recent_log', { limit: 3 })).toMatch(
    /^For more.*\n\d+ \(undone\): .*\n.*takes back.*\n.*Wren/,
  );
});

it('names those who may go next, and takes a name as the answer', async () => {
  const table = await newTable({ ruleset: 'dnd6' });
  const gm = await connect(table.gm);
  await gm.use('add_character', { name: 'Bandit', template: 'bandit' });
  for (const name of ['Kestrel', 'Wren'])
    await gm.use('add_character', { name, template: 'fighter', owner: 'Ash' });
  await gm.use('run_fight', { command: 'set-up', combatants: LINE_UP });
  await gm.use('run_fight', { command: 'start', fields: { order: ['Bandit 1'] } });

  expect(await gm.use('fight_action', { command: 'end-turn' })).toContain('respond: Kestrel, Wren.');
  expect(await gm.use('fight_action', { command: 'respond', choice: 'Wren' })).toContain('Wren has 1 action');
});

it('lists the fights when several are unfinished', async () => {
  const { gm } = await party();
  for (const name of ['The ford', 'The mill'])
    await gm.use('run_fight', { command: 'set-up', name, combatants: LINE_UP.slice(0, 2) });

  expect(await gm.refused('run_fight', { command: 'start' })).toContain('show_fight lists them');
  const encounter = /^(\S+): “The mill”/m.exec(await gm.use('show_fight'))![1];
  expect(await gm.use('run_fight', { command: 'start', encounter })).toContain('“The mill”, round 1');
});

it('looks up the campaign’s own lists and rules', async () => {
  const houseRules = { hazards: { lava: { name: 'lava', damage: '9D' } } };
  const { use } = await connect((await newTable({ ruleset: 'fantasy', houseRules })).spectator);

  expect(await use('look_up', { topic: 'templates' })).toContain('Cave Bear (npc)');
  expect(await use('look_up', { topic: 'templates', search: 'cave-bear' })).toMatch(
    /^- name: Cave Bear[^\n]*$/,
  );
  expect(await use('look_up', { topic: 'powers', search: 'mystic bolt' })).toContain('difficulty: 10');
  expect(await use('look_up', { topic: 'gear', search: 'long sword' })).toContain('damage: +2D+2');
  expect(await use('look_up', { topic: 'options' })).toContain('Ambidextrous');
  expect(await use('look_up', { topic: 'effects', search: 'no such thing' })).toContain(
    'Nothing has that name',
  );
  expect(await use('look_up', { topic: 'rules' })).toContain('attackOptions');
  expect(await use('look_up', { topic: 'rules', search: 'Lava' })).toBe(
    '- hazards.lava: damage: 9D, name: lava',
  );
  expect(await use('look_up', { topic: 'rules', search: 'e' })).toMatch(/^.{5000}…\nThere is more/s);
  expect(await use('look_up', { topic: 'fields', search: 'adjust' })).toContain(
    '- reason (string, required)',
  );
});

it('describes each command with the fields that its route takes', async () => {
  const { use } = await connect((await newTable()).gm);
  const { schemas } = (await contract()).document.components;

  for (const [name, id] of Object.entries({ ...FIGHT_ACTIONS, ...FIGHT_RULINGS, ...CHARACTER_CHANGES })) {
    const body: Json = (await operationNamed(id)).requestBody?.content['application/json'].schema;
    const taken = Object.keys(body ? schemas[body.$ref.split('/').at(-1)].properties : {});
    const told = (await use('look_up', { topic: 'fields', search: name })).match(/(?<=^- )\w+/gm) ?? [];
    expect([name, told.sort()]).toEqual([
      name,
      taken.filter((field) => !/seed|commitment/i.test(field)).sort(),
    ]);
  }
});

it('refuses with an error that says what to do, and changes nothing', async () => {
  const { table, gm } = await party();
  const before = await table.gm.get('/v1/log/checkpoint');
  const refusals: [string, Record<string, unknown>, RegExp][] = [
    ['show_characters', { character: 'Nobody' }, /show_characters lists them\. \(no-such-character\)/],
    ['show_characters', { trait: 'dodge' }, /needs a "character"/],
    ['show_fight', { round: 2 }, /round/],
    ['roll', { character: 'Kestrel', trait: 'clmbing' }, /Did you mean "climbing"/],
    ['roll', { trait: 'search' }, /Give "dice", or a "trait" with "character"/],
    ['roll', { dice: '3D', dc: 4 }, /"dc" is not a field here/],
    ['roll', { dice: 3 }, /dice.*expected string/],
    ['roll', { dice: '3D', fields: { dice: '4D' } }, /given twice/],
    ['roll', { character: '..', trait: 'dodge' }, /names nothing/],
    ['roll', { character: 'Kestrel/checks?', trait: 'dodge' }, /no character "Kestrel\/checks\?"/],
    ['add_character', { name: 'Rook', template: 'rook' }, /Choose bandit, /],
    ['attack', { target: 'Bandit' }, /sets one up with run_fight/],
    ['change_character', { character: 'Kestrel', change: 'end-effect' }, /as "name"/],
    ['award', { points: { character: 1 } }, /Give one "character"/],
    ['harm', { character: 'Kestrel' }, /damage/],
  ];

  for (const [tool, input, advice] of refusals) expect(await gm.refused(tool, input)).toMatch(advice);
  expect((await table.gm.get('/v1/log/checkpoint')).size).toBe(before.size);
});
