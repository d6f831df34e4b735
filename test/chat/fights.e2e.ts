import { randomUUID } from 'node:crypto';
import { WildDie } from '../../src/client';
import { newTable } from '../support/api';
import { logSize, verifiedLog } from '../support/log';
import { idOf, labels, logged, newBrawl, newParty, refusal, say } from './support';

const once = () => ({ 'idempotency-key': randomUUID() });

describe('a line-up', () => {
  it('copies foes from templates, which stay unhurt for the next fight', async () => {
    const { gm } = await newParty();
    await say(gm, 'npc Baron as warlord');
    const opened = await say(
      gm,
      'fight 2 wolves, Baron secret, goblin x2 and an allied town guard # The ford',
    );
    const { name, combatants } = await gm.get('/v1/encounters/current');

    expect(opened.text).toContain(
      'Kestrel, Wren and Town Guard 1 against Wolf 1, Wolf 2, Baron, Goblin 1 and Goblin 2.',
    );
    expect(labels(opened.moves)).toEqual(['Start the fight']);
    expect([name, combatants[4]]).toMatchObject(['The ford', { name: 'Baron', secret: true }]);
    expect((await refusal(gm, 'fight ogre')).code).toBe('fight-under-way');
    expect((await say(gm, 'add two goblins')).text).toContain('Goblin 4 joins');

    await say(gm, 'end fight tidy');
    expect((await say(gm, 'fight Kestrel vs a goblin')).text).toContain('Kestrel against Goblin 1.');
    expect((await gm.get('/v1/characters?name=Goblin')).items).toHaveLength(1);
  });

  it('makes nothing if one of its names or numbers is wrong', async () => {
    const { gm } = await newParty();
    const size = await logSize(gm);

    expect((await refusal(gm, 'fight an ogre and 2 gobins')).detail).toContain('Did you mean "Goblin"?');
    for (const line of ['fight 0 goblins', 'fight 201 goblins', 'fight 2 goblins x3'])
      expect((await refusal(gm, line)).status).toBe(422);
    expect(await logSize(gm)).toBe(size);
  });
});

describe('in a fight', () => {
  it('takes the lines of a round, each for whoever it is up to', async () => {
    const { gm, player, otherPlayer, ids } = await newBrawl({ quiet: true });
    const [kestrel, wren, bandit, ogre] = [ids.Kestrel, ids.Wren, ids['Bandit 1'], ids['Ogre 1']];
    const round = [
      [player, 'attack bandit with dagger', { attacker: kestrel, target: bandit, weapon: 'dagger' }],
      [gm, 'undo', { kind: 'encounter-undo' }],
      [
        player,
        '!Attack the OGRE in the leg with my dagger 1 cp +1D',
        { target: ogre, calledShot: 'leg', characterPoints: 1 },
      ],
      [gm, 'undo', {}],
      [player, 'full dodge', { kind: 'encounter-defend', defense: 'full-dodge' }],
      [gm, 'undo', {}],
      [player, 'declare 2', { combatant: kestrel, actions: 2 }],
      [player, 'walk 3 m', { kind: 'encounter-move', pace: 'walk', distance: 3 }],
      [player, 'dodge vs 10', { kind: 'character-check', character: kestrel }],
      [player, 'act lifting vs easy', { kind: 'encounter-act', trait: 'lifting' }],
      [player, '/end_turn', { kind: 'encounter-end-turn' }],
      [gm, 'stealth vs 10', { character: bandit }],
      [gm, 'hold until Wren casts', { combatant: bandit, trigger: 'until Wren casts' }],
      [gm, 'end turn', { combatant: bandit }],
      [otherPlayer, 'cast mystic bolt at ogre', { kind: 'encounter-cast', combatant: wren, target: ogre }],
      [
        gm,
        'damage bandit and ogre 1D',
        { kind: 'encounter-harm', targets: [{ combatant: bandit }, { combatant: ogre }] },
      ],
      [gm, 'remove ogre', { combatant: ogre }],
      [gm, 'end fight', { kind: 'encounter-end' }],
    ] as const;

    expect((await say(player, 'odds attack bandit')).text).toMatch(/^Kestrel attacking Bandit 1/);
    for (const [who, line, command] of round)
      expect([line, await logged(gm, await say(who, line, { seed: line }))]).toMatchObject([line, command]);
    await verifiedLog(gm, { replay: true });
  });

  it('takes the lines for weapons, held actions and vehicles', async () => {
    const { gm } = await newTable({ ruleset: 'adventure', allowRealDice: true });
    await gm.post('/v1/characters', {
      name: 'Rook',
      template: 'thug',
      gear: ['pistol', 'dagger', 'grenade'].map((name) => ({ name })),
    });
    await say(gm, 'npc Baron as thug');
    const [{ id: template }] = (await gm.get('/v1/vehicle-templates?search=car')).items;
    const car = await gm.post('/v1/vehicles', { name: 'Old Car', template });
    const combatants = [
      { character: 'Rook', side: 'party' },
      { character: 'Baron' },
      { vehicle: car.id, side: 'party' },
    ];
    await gm.post('/v1/encounters', { combatants });
    await say(gm, 'start Rook');
    const send = async (line: string, command: object) =>
      expect([line, await logged(gm, await say(gm, line, { seed: line }))]).toMatchObject([line, command]);
    const tryOut = async (line: string, command: object) => {
      await send(line, command);
      await say(gm, 'undo');
    };

    await tryOut('draw dagger', { action: 'switch', weapon: 'dagger' });
    await tryOut('aim baron', { action: 'aim' });
    await tryOut('lie down', { action: 'lie-down' });
    await tryOut('throw grenade at baron at short range', {
      weapon: 'grenade',
      thrown: true,
      range: 'short',
    });
    await tryOut('attack baron unarmed trip', { weapon: 'unarmed', options: ['trip'] });
    await tryOut('flee from baron', { kind: 'encounter-chase', flee: true });
    await send('board old car station pilot', { vehicle: car.id, station: 'pilot' });
    await gm.post('/v1/encounters/current/adjust', { combatant: 'Rook', actionsLeft: 1, reason: 'Quick' });
    await tryOut('disembark', { kind: 'encounter-disembark' });
    await tryOut('drive cautious', { speed: 'cautious' });
    await gm.post('/v1/encounters/current/adjust', {
      combatant: car.id,
      speed: 'cautious',
      reason: 'Rolling',
    });
    await tryOut('ram baron', { kind: 'encounter-ram' });
    for (const line of ['end turn', 'wait for an opening', 'end turn']) await say(gm, line);
    await send('trigger baron', { kind: 'encounter-trigger' });
  });

  it('asks rather than guesses', async () => {
    const { player, otherPlayer } = await newBrawl({ foes: '2 bandits', order: 'Kestrel' });
    const details = [
      await refusal(player, 'attack bandit'),
      await refusal(player, 'attack'),
      await refusal(player, 'attack bandit 1 with sword'),
      await refusal(otherPlayer, 'attack bandit 1'),
      await refusal(player, 'end'),
    ].map(({ detail }) => detail);

    expect(details).toEqual([
      'Which one: Bandit 1 or Bandit 2?',
      'Say whom to attack: Bandit 1 or Bandit 2. Write "attack <foe> with <weapon>".',
      'Kestrel has no "sword". Did you mean "long sword"?',
      "Wren must wait. It is Kestrel's turn.",
      expect.stringContaining('"end turn"'),
    ]);
  });

  it.each([
    ['dodge', { choice: 'dodge' }],
    ['Full Dodge', { choice: 'full-dodge' }],
    ['defend parry 2cp', { choice: 'parry', characterPoints: 2 }],
    ['no', { choice: 'none' }],
    ['pass', { choice: 'none' }],
    ['answer no defense', { choice: 'none' }],
  ])('answers a prompt with %j', async (line, command) => {
    const { gm, player, otherPlayer } = await newBrawl({ order: 'bandit' });
    const asked = await say(gm, 'attack kestrel at melee range');

    expect(labels(asked.moves)).toEqual(['Dodge', 'Parry', 'Full dodge', 'Full parry', 'No defense']);
    expect((await refusal(otherPlayer, line)).status).toBe(403);
    for (const wrong of ['yes', 'end turn'])
      expect((await refusal(player, wrong)).detail).toContain('waits for an answer: "Dodge", "Parry"');
    expect(await logged(gm, await say(player, line))).toMatchObject({
      kind: 'encounter-respond',
      ...command,
    });
  });

  it.each([
    ['dodge as Vsevolod', 'encounter-defend'],
    ['dodge as Vsevolod vs10', 'character-check'],
    ['dodge difficulty 10', 'character-check'],
  ])('tells a defense from a check by its difficulty, in %j', async (line, kind) => {
    const { gm, player } = await newTable({ ruleset: 'fantasy' });
    await say(player, 'new Vsevolod as knight');
    await say(gm, 'fight a bandit');
    await say(gm, 'start Vsevolod');

    expect(await logged(gm, await say(player, line))).toMatchObject({ kind });
  });

  it.each(['cp', 'yes', 'boost', 'Spend 1 character point to add a die'])(
    'buys a die with %j',
    async (line) => {
      const { gm, player } = await newBrawl();
      await say(player, 'attack bandit -5D', { entered: [{ purpose: 'attack', faces: [2] }] });
      expect(await logged(gm, await say(player, line))).toMatchObject({ choice: 'character-point' });
    },
  );

  it('takes a name for who goes next', async () => {
    const { gm, player, otherPlayer } = await newTable({ ruleset: 'dnd6' });
    await say(player, 'new Pip as fighter');
    await say(otherPlayer, 'new Quin as archer');
    for (const line of ['fight bandit', 'start bandit']) await say(gm, line);

    expect(labels((await say(gm, 'done')).moves)).toEqual(['Pip goes next', 'Quin goes next']);
    expect((await say(player, 'quin')).text).toContain("It is Quin's turn.");
  });

  it('is the one that the sender’s character is in', async () => {
    const { gm, player, otherPlayer } = await newParty();
    for (const character of ['Kestrel', 'Wren']) {
      const { id } = await gm.post('/v1/encounters', {
        name: `Of ${character}`,
        combatants: [{ character }],
      });
      await gm.post(`/v1/encounters/${id}/start`, {});
    }

    expect((await say(player, 'status')).text).toContain('Of Kestrel');
    expect((await say(otherPlayer, 'status')).text).toContain('Of Wren');
    expect((await refusal(gm, 'undo')).code).toBe('several-encounters');
  });
});

describe('a button', () => {
  it('is for whoever is up next, and for nobody else', async () => {
    const { gm, player, otherPlayer, spectator, started } = await newBrawl();
    const endTurn = idOf(started.moves, 'End the turn');

    expect((await say(spectator, 'status')).moves).toEqual(started.moves);
    expect(await refusal(otherPlayer, endTurn)).toMatchObject({
      status: 403,
      code: 'not-your-move',
      detail: "That move is for Kestrel's player to make.",
    });
    expect((await refusal(spectator, endTurn)).code).toBe('spectator');

    const ended = await say(player, endTurn);
    expect(ended.ownMoves.filter(({ text }: { text: string }) => text.startsWith('Attack'))).toEqual([]);
    expect(await refusal(player, endTurn)).toMatchObject({
      status: 409,
      code: 'stale-move',
      detail: expect.stringContaining('no longer on offer'),
    });
    expect((await refusal(player, ended.moves[0].id)).detail).toBe(
      'That move is for the game master to make.',
    );
    expect((await say(gm, ended.moves[0].id)).text).toMatch(/^Bandit 1 attacks Kestrel/);

    await say(gm, 'end fight');
    expect((await refusal(player, endTurn)).detail).toBe('That move is from a fight that is over.');
  });

  it('fits a chat system, however large the fight and long the names', async () => {
    const { gm, player } = await newParty();
    await say(gm, `npc ${'🐺'.repeat(45)} as wolf`);
    await say(player, 'open sheet');
    await say(gm, `fight ${'🐺'.repeat(45)} and 30 goblins`);
    const { moves } = await say(gm, 'start Kestrel');

    expect(moves).toHaveLength(25);
    expect(labels(moves)).toEqual(expect.arrayContaining(['Dodge', 'End the turn']));
    expect(labels(moves).filter((text) => text.length > 80 || !text.isWellFormed())).toEqual([]);
  });

  it.each(['classic', 'dnd6', 'd4', 'mini-six'])('is all that a fight of %s needs', async (ruleset) => {
    const { gm, player } = await newTable({ ruleset });
    const { items } = await gm.get(`/v1/templates?ruleset=${ruleset}`);
    const template = (kind: string) => items.find((one: { kind: string }) => one.kind === kind).name;
    await say(player, `new Pip as ${template('pc')}`);
    let { moves } = await say(gm, `fight ${template('npc')}`);

    for (let press = 0; press < 20; press++) {
      const { id } = moves.find(({ text }: { text: string }) => /^(Start|Attack)/.test(text)) ?? moves.at(-1);
      const mine = await player.send('post', '/v1/chat', { line: id });
      if (!mine.ok) expect(mine.body.code).toBe('not-your-move');
      ({ moves } = mine.ok ? mine.body : await say(gm, id));
      if (moves.length === 0) break;
    }
    expect((await gm.get('/v1/encounters/current')).version).toBeGreaterThan(2);
    await verifiedLog(gm, { replay: true });
  });
});

describe('a repeat', () => {
  it('gets the first answer after the fight has moved on', async () => {
    const { gm, player, started } = await newBrawl({ quiet: true });
    const lines = ['status', 'odds attack bandit', 'attack bandit', 'macro x = 3D'].map((line) => ({
      line,
      api: player.with(once()),
    }));
    const pressed = player.with(once());
    const button = idOf(started.moves, 'Walk');
    const firsts = [await say(pressed, button)];
    for (const { api, line } of lines) firsts.push(await say(api, line));
    await say(player, 'forget x');
    await say(gm, 'end fight tidy');
    const size = await logSize(gm);

    const repeats = [await say(pressed, button)];
    for (const { api, line } of lines) repeats.push(await say(api, line));
    expect(repeats).toEqual(firsts);
    expect(await logSize(gm)).toBe(size);
    expect((await say(player, 'macros')).text).toMatch(/^You have no macros/);
    for (const api of [pressed, lines[0]!.api])
      expect((await refusal(api, 'help')).code).toBe('idempotency-key-reused');
  });

  it('that arrives at the same time is carried out once', async () => {
    const { gm, player } = await newParty();
    const size = await logSize(gm);
    for (const [who, line] of [
      [gm, 'award party 1 cp'],
      [gm, 'fight goblin, wolf'],
      [gm, 'start Kestrel'],
      [player, 'end turn'],
    ] as const) {
      const api = who.with(once());
      const [first, ...others] = await Promise.all([1, 2, 3].map(() => say(api, line)));
      expect(others).toEqual([first, first]);
    }
    expect(await logSize(gm)).toBe(size + 2 + 3 + 1 + 1);
  });

  it('works over GraphQL too', async () => {
    const { player } = await newBrawl();
    const query = `mutation ($key: String) {
      chat(input: { line: "end turn" }, idempotencyKey: $key) { text publicText logIndex moves { id text } rolls { total } }
    }`;
    const first = await player.query(query, { key: 'one' });

    expect(first.chat.text).toBe("It is Bandit 1's turn.");
    expect(await player.query(query, { key: 'one' })).toEqual(first);
    expect((await player.graphql(query, { key: 'two' })).errors[0].extensions.code).toBe('not-your-turn');
    expect(
      (await player.query('{ chatSuggestions(line: "stat") { items { line } } }')).chatSuggestions.items[0],
    ).toEqual({ line: 'status' });
  });
});

describe('fairness', () => {
  it('takes a client seed and the commitment, and names the entry', async () => {
    const { player } = await newParty();
    const { commitment } = await player.get('/v1/log/commitment');
    const seeds = { commitment, clientSeed: 'mine' };
    await say(player, 'status', seeds);
    const { rolls, logIndex } = await say(player, 'dodge vs 15', seeds);

    expect(rolls[0].proof).toMatchObject({ index: logIndex, ...seeds });
    expect((await player.get(`/v1/log/entries/${logIndex}/verification`)).valid).toBe(true);
    expect((await refusal(player, 'dodge vs 15', seeds)).code).toBe('stale-commitment');
  });

  it('is checked by the typed client', async () => {
    const { gm, verifierKey } = await newParty();
    const client = new WildDie({ url: gm.url, key: gm.key, verifierKey });
    const lines = [
      '3D # a label',
      '2D faces 2 3',
      'help',
      'fight 2 goblins',
      'start',
      'undo',
      'damage goblin 1 3D',
      'award party 1 cp',
    ];
    for (const line of lines) await client.post('/v1/chat', { body: { line } });
    await client.as('Ash').post('/v1/chat', { body: { line: 'blind 3D' } });

    // A checkpoint's second line is its size. The client moves on to it only with a receipt that it has checked.
    expect(Number(client.trust?.checkpoint.split('\n')[1])).toBe(await logSize(gm));
  });
});
