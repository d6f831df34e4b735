import { entered, FIGHT, lineUp, newFight, send, SHEETS, WOUNDING } from '../encounters/fight';
import { type Api, newTable } from '../support/api';
import { verifiedLog } from '../support/log';

const KESTREL = '/v1/characters/Kestrel';
const D4_STATS = ['Strength', 'Dexterity', 'Wits'].map((name) => ({ name, rating: 'd6' }));
const lastEntry = async (api: Api) => (await api.get('/v1/log/entries?order=newest&limit=1')).items[0];

describe('real dice that do not fit', () => {
  const misfit = (purpose: string) =>
    ` The ${purpose} dice entered do not fit, so the service rolled its own.`;

  it('are told in a fight, and in its log', async () => {
    const { gm, spectator } = await newFight({ prompts: 'never' });

    const { text, publicText } = await send(gm, 'attack', {
      target: 'Bandit',
      entered: entered({ attack: [5] }),
    });

    expect(text).toContain(misfit('attack'));
    expect([publicText, (await lastEntry(spectator)).text]).toEqual([text, text]);
  });

  it('are kept from those who may not read a fight’s entry', async () => {
    const { gm, player } = await lineUp(await newTable({ allowRealDice: true }), {
      prompts: 'never',
      secret: true,
    });

    const answer = await send(player, 'attack', { target: 'Bandit', entered: entered({ attack: [5] }) });

    const forGm = await lastEntry(gm);
    expect(forGm.text).toContain(misfit('attack'));
    expect(JSON.stringify([answer, await lastEntry(player), forGm.publicText])).not.toContain('not fit');
  });

  it.each([
    [`${KESTREL}/checks`, {}, 'Only the game master sees the result.'],
    [`${KESTREL}/checks`, { helpers: [{ trait: 'search' }] }, 'Ash rolls in secret.'],
    ['/v1/group-checks', { characters: ['Kestrel'] }, 'Ash rolls in secret.'],
  ])('are told to the sender of a blind check at %s with %j', async (path, fields, told) => {
    const { player, otherPlayer } = await newTable({ allowRealDice: true });
    await player.post('/v1/characters', { name: 'Kestrel', template: 'explorer' });
    const check = { trait: 'con', difficulty: 10, visibility: 'blind', entered: entered({ check: [2] }) };

    const answer = await player.post(path, { ...check, ...fields });

    expect(answer.text).toContain(told + misfit('check'));
    expect(answer).toMatchObject({ hidden: true, notes: [], publicText: 'Ash rolls in secret.' });
    expect(JSON.stringify(await lastEntry(otherPlayer))).not.toContain('not fit');
  });

  it('are told for a closed sheet only to its readers', async () => {
    const { gm, otherPlayer } = await newFight({ order: null });
    const body = { damage: { total: 0 }, entered: entered({ resistance: [7, 7, 7] }) };

    const { text, publicText } = await gm.post(`${KESTREL}/damage`, body);

    expect(text).toContain(`Kestrel is no worse for it.${misfit('resistance')}`);
    expect((await lastEntry(gm)).text).toBe(text);
    expect([publicText, (await lastEntry(otherPlayer)).text]).toEqual(Array(2).fill('Kestrel takes a blow.'));
  });
});

describe('a character’s line', () => {
  it('says how it is, and is public only while its sheet is open', async () => {
    const { gm, player, spectator } = await newFight({ order: null });
    await gm.post(`${KESTREL}/damage`, { damage: { total: 5 }, resistance: { total: 0 } });
    await gm.post(`${KESTREL}/effects`, { name: '*Omen*', modifiers: [{ on: 'roll', add: '+1D' }] });
    const text = 'Kestrel is wounded, and has 5 character points and 1 fate point. Effects: “\\*Omen\\*”.';

    expect(await player.get(KESTREL)).toMatchObject({
      text,
      publicText: 'That sheet is not open to the table.',
    });

    expect((await player.patch(KESTREL, { open: true })).text).toBe(
      'Ash edits Kestrel: who may read the sheet.',
    );
    expect(await spectator.query('{ character(id: "Kestrel") { text publicText } }')).toEqual({
      character: { text, publicText: text },
    });
  });

  it('counts hit points', async () => {
    const { gm } = await newTable({ ruleset: 'd4' });
    await gm.post('/v1/characters', { name: 'Kestrel', freeform: true, attributes: D4_STATS });

    const { character } = await gm.post(`${KESTREL}/damage`, { damage: { total: 2 } });

    expect(character.text).toBe('Kestrel is healthy, and has 4 of 6 hit points, 3 luck and 3 magic.');
  });
});

describe('an encounter’s line', () => {
  const lineOf = async (api: Api, path = FIGHT) => (await api.get(path)).text;

  it('follows the fight from its line-up to its end', async () => {
    const { gm, spectator, encounter } = await newFight({ prompts: 'never', order: null });
    expect(await lineOf(spectator)).toBe('“The ford” has 2 combatants, and has not started.');

    await send(gm, 'start', { order: ['Kestrel', 'Bandit'] });
    expect(await lineOf(spectator)).toBe("“The ford”, round 1: Kestrel's turn.");

    await send(gm, 'attack', { target: 'Bandit', entered: WOUNDING });
    expect(await spectator.query('{ encounter(id: "current") { text } }')).toEqual({
      encounter: { text: "“The ford”, round 1: Kestrel's turn. Hurt: Bandit (wounded)." },
    });

    await send(gm, 'end');
    expect(await lineOf(spectator, `/v1/encounters/${encounter}`)).toBe(
      '“The ford” ended in round 1. Hurt: Bandit (wounded).',
    );
  });

  it('says who is asked what', async () => {
    const { gm } = await newFight({ prompts: 'ask', order: ['Bandit', 'Kestrel'] });

    const { encounter } = await send(gm, 'attack', { target: 'Kestrel' });

    expect(encounter.text).toBe(
      "“The ford”, round 1: Bandit's turn. Kestrel's player is asked: How does Kestrel defend against Bandit?",
    );
  });

  it('keeps a secret combatant’s question from the table', async () => {
    const { gm, player } = await newFight({ prompts: 'ask', secret: true });
    const forTable = "“The ford”, round 1: Kestrel's turn. The game master is deciding.";

    await send(player, 'attack', { target: 'Bandit' });

    expect(await player.get(FIGHT)).toMatchObject({ text: forTable, publicText: forTable });
    expect(await gm.get(FIGHT)).toMatchObject({
      text: "“The ford”, round 1: Kestrel's turn. The game master is asked: How does Bandit defend against Kestrel?",
      publicText: forTable,
    });
  });

  it('gives hit points only to those who may read the sheet', async () => {
    const { gm, spectator } = await newTable({ ruleset: 'd4' });
    for (const [name, open] of [
      ['Kestrel', true],
      ['Troll', false],
    ] as const) {
      await gm.post('/v1/characters', { name, open, freeform: true, attributes: D4_STATS });
      await gm.post(`/v1/characters/${name}/damage`, { damage: { total: 2 } });
    }
    const combatants = [{ character: 'Kestrel' }, { character: 'Troll' }];
    const start = '“Bridge” has 2 combatants, and has not started. Hurt: Kestrel (4 of 6 hit points)';

    expect(await gm.post('/v1/encounters', { name: 'Bridge', combatants })).toMatchObject({
      text: `${start} and Troll (4 of 6 hit points).`,
      publicText: `${start}.`,
    });
    expect(await lineOf(spectator)).toBe(`${start}.`);
  });

  it('stays short in a crowd, names the players first, and makes names harmless', async () => {
    const { gm, player } = await newTable();
    const wounded = { ...SHEETS.classic, health: { wound: 'wounded' } };
    for (let n = 1; n <= 7; n++)
      await gm.post('/v1/characters', { ...wounded, name: `Rat ${n}`, kind: 'npc' });
    await gm.post('/v1/characters', { ...wounded, name: '*Kes*', kind: 'pc', owner: player.id });
    const { items } = await gm.get('/v1/characters');
    const combatants = items.map(({ id }: { id: string }) => ({ character: id }));

    expect((await gm.post('/v1/encounters', { name: '<b>', combatants })).text).toBe(
      '“‹b›” has 8 combatants, and has not started. Hurt: \\*Kes\\* (wounded), Rat 1 (wounded), Rat 2 (wounded), Rat 3 (wounded) and 4 more.',
    );
  });
});

it('tells why the rules called for each roll from a sheet', async () => {
  const { gm } = await newFight({ order: null });
  const dice = entered({ damage: [5, 5, 5], resistance: [2, 2, 2], consciousness: [5, 5, 5] });

  const { text } = await gm.post(`${KESTREL}/damage`, { damage: { dice: '3D' }, entered: dice });

  expect(text).toContain(
    'Damage 3D: wild 5, dice 5 5 = 15 (real dice). Kestrel rolls Physique 3D to resist: wild 2',
  );
  expect(text).toContain('Kestrel rolls stamina 3D to stay conscious: wild 5');
});

it('lets luck win a contest over both APIs, in a log that replays', async () => {
  const { gm, player } = await newTable({ ruleset: 'd4' });
  const input = { first: { dice: 'd4+20' }, second: { name: 'Kestrel', dice: 'd4', luck: true } };
  const won = {
    winner: 'second',
    margin: null,
    text: 'Kestrel spends luck, and wins the contest against First.',
  };
  const mutation = 'mutation ($input: ContestInput!) { contest(input: $input) { winner margin text } }';

  expect(await player.post('/v1/contests', input)).toMatchObject(won);
  expect(await player.query(mutation, { input })).toEqual({ contest: won });
  expect(await player.post('/v1/contests', { ...input, visibility: 'blind' })).toMatchObject({
    winner: null,
    text: 'Ash rolls in secret.',
  });
  expect((await verifiedLog(gm, { replay: true })).at(-1)!.body.events).toMatchObject([{ byLuck: true }]);
});
