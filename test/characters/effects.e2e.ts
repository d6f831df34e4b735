import { BUILT_IN_RULESETS } from '../../src/rules/rulesets';
import { entered, FIGHT, lineUp, newFight, send, SHEETS } from '../encounters/fight';
import { Api, newTable } from '../support/api';
import { logSize, verifiedLog } from '../support/log';
import { clientOf } from '../client/support';

const KESTREL = '/v1/characters/Kestrel';
const BANDIT = '/v1/characters/Bandit';
const BLESSING = { name: 'Blessing', modifiers: [{ on: 'roll', add: '+1D' }], rounds: 2 };
const names = (items) => items.map(({ name }) => name);
const pointersOf = ({ status, errors }) => [status, ...errors.map(({ pointer }) => pointer)];

async function tableWith(sheet: object = {}) {
  const table = await newTable();
  const kestrel = { ...SHEETS.classic, name: 'Kestrel', owner: table.player.id, ...sheet };
  return { ...table, kestrel: await table.gm.post('/v1/characters', kestrel) };
}

describe('an effect', () => {
  it('is a reason in each roll until the game master ends it', async () => {
    const { gm, player } = await tableWith();
    const check = () => player.post(`${KESTREL}/checks`, { trait: 'dodge' });

    const { effect, character } = await gm.post(`${KESTREL}/effects`, BLESSING);
    expect(effect).toMatchObject({
      name: 'Blessing',
      rank: 1,
      modifiers: BLESSING.modifiers,
      roundsLeft: 2,
      by: null,
    });
    expect(character.effects).toEqual([effect]);
    expect(await check()).toMatchObject({ roll: { code: '4D' }, text: expect.stringContaining('Blessing') });

    expect((await player.refused('delete', `${KESTREL}/effects/${effect.id}`)).code).toBe('gm-only');
    const ended = await gm.delete(`${KESTREL}/effects/${effect.id}`);
    expect(ended).toMatchObject({ text: expect.stringContaining('Blessing'), character: { effects: [] } });
    expect((await check()).roll.code).toBe('3D');
    expect((await gm.refused('delete', `${KESTREL}/effects/${effect.id}`)).code).toBe('no-such-effect');
    await verifiedLog(gm, { replay: true });
  });

  it('takes a number for `add`, and wears off with rest', async () => {
    const { gm } = await tableWith();
    const limp = { name: 'Limp', modifiers: [{ on: 'move', add: -4 }], minutes: 60 };

    expect((await gm.post(`${KESTREL}/effects`, limp)).character.derived.move).toBe(6);
    expect((await gm.post(`${KESTREL}/rest`, { minutes: 45 })).character.effects).toMatchObject([
      { minutesLeft: 15 },
    ]);
    expect((await gm.post(`${KESTREL}/rest`, { minutes: 15 })).character).toMatchObject({
      effects: [],
      derived: { move: 10 },
    });
  });

  it('is given and ended over GraphQL', async () => {
    const { gm } = await tableWith();
    const { addEffect, endEffect } = await gm.query(`mutation {
      addEffect(id: "Kestrel", input: { name: "Cold", modifiers: [{ on: "roll", trait: "dodge", add: "-2" }] }) {
        effect { name modifiers { trait add } }
      }
      endEffect(id: "Kestrel", effect: "cold") { character { effects { id } } }
    }`);

    expect(addEffect.effect).toEqual({ name: 'Cold', modifiers: [{ trait: 'dodge', add: '-2' }] });
    expect(endEffect.character.effects).toEqual([]);
  });

  it('lasts until a turn in a fight, and is taken back by undo', async () => {
    const { gm, bandit } = await newFight({ prompts: 'never' });
    const cover = { name: 'Smoke', modifiers: [{ on: 'defense', add: '+5' }], untilTurnOf: 'Bandit' };
    const borne = async () => names((await gm.get(KESTREL)).effects);

    expect((await gm.post(`${KESTREL}/effects`, cover)).effect.untilTurnOf).toBe(bandit.id);
    await send(gm, 'end-turn');
    expect(await borne()).toEqual([]);
    await send(gm, 'undo');
    expect(await borne()).toEqual(['Smoke']);
    await send(gm, 'undo');
    expect(await borne()).toEqual([]);
    await verifiedLog(gm, { replay: true });
  });

  it('is hidden as its sheet is', async () => {
    const { gm, player, spectator } = await newFight();
    const given = await gm.post(`${BANDIT}/effects`, { ...BLESSING, name: 'Moonlit pact' });
    await gm.post(`${KESTREL}/effects`, BLESSING);
    const seenBy = async (api: Api) =>
      (await api.get(FIGHT)).combatants.map(({ effects }) => effects && names(effects));

    expect(await seenBy(gm)).toEqual([['Blessing'], ['Moonlit pact']]);
    expect(await seenBy(player)).toEqual([['Blessing'], null]);
    expect(await seenBy(spectator)).toEqual([null, null]);
    const guess = await player.refused('delete', `${BANDIT}/effects/${given.effect.id}`);
    const ended = await gm.delete(`${BANDIT}/effects/Moonlit%20pact`);
    const seen = [given.publicText, guess, ended.publicText, await player.get('/v1/log/entries')];
    expect(JSON.stringify(seen)).not.toContain('Moonlit');
  });

  it('on a closed sheet is named only to those who may read that', async () => {
    const { gm, player } = await newFight({ prompts: 'never' });
    const modifiers = [
      { on: 'defense', add: '+2' },
      { on: 'attack', add: '+1D' },
    ];
    const { effect } = await gm.post(`${BANDIT}/effects`, { name: 'Lich_ward', modifiers, rounds: 1 });
    const hidden = `hidden effect ${effect.id}`;

    expect((await gm.get(`${FIGHT}/odds?target=Bandit`)).targetReasons).toContainEqual({
      value: '+2',
      reason: 'Lich_ward',
    });
    const missed = entered({ attack: [2, 2, 2] });
    const shot = await gm.post(`${FIGHT}/attack`, { target: 'Bandit', entered: missed });
    expect([shot.text, shot.publicText]).toEqual([
      expect.stringContaining('+2 Lich\\_ward'),
      expect.stringContaining(`+2 ${hidden}`),
    ]);
    await send(player, 'end-turn');
    const { rolls } = await send(gm, 'attack', {
      target: 'Kestrel',
      entered: entered({ attack: [2, 2, 2, 2] }),
    });
    expect(rolls[0].modifiers).toEqual([{ value: '+1D', reason: 'Lich_ward' }]);
    expect((await send(gm, 'end-turn')).text).toContain('“Lich\\_ward” on Bandit ends');

    await gm.post(`${BANDIT}/effects`, { name: 'Lich sight', modifiers, rounds: 9 });
    expect((await send(gm, 'end')).text).toContain('“Lich sight” on Bandit ends');

    const seen = JSON.stringify(await player.get('/v1/log/entries'));
    expect([seen.includes(hidden), seen.includes('Lich')]).toEqual([true, false]);
    await verifiedLog(gm, { replay: true });
  });

  it('says when it ends, and shows in the health of someone who cannot act', async () => {
    const { gm } = await newFight();
    const given = await gm.post(`${KESTREL}/effects`, { name: 'paralyzed', untilTurnOf: 'Bandit' });

    expect(given.text).toContain("until Bandit's next turn");
    expect(given.character.health.canAct).toBe(false);
  });

  it('comes with gear, which can be read and sent back', async () => {
    const { gm } = await tableWith();
    const amulet = { name: 'amulet', modifiers: [{ on: 'resistance', add: '+1D' }] };
    const boots = { name: 'boots', bonuses: [{ trait: 'juggling', bonus: '+1' }] };

    const { gear, remarks } = await gm.patch(KESTREL, { addGear: [amulet, boots] });
    expect(remarks).toEqual([expect.stringContaining('"juggling", which does nothing')]);
    expect((await gm.patch(KESTREL, { gear })).gear).toEqual(gear);
    const { rolls } = await gm.post(`${KESTREL}/damage`, { damage: { total: 1 } });
    expect(rolls[0]).toMatchObject({ code: '4D', modifiers: [{ value: '+1D', reason: 'amulet' }] });
  });

  it('is refused, with a pointer, when it is bad', async () => {
    const { gm } = await tableWith();
    const size = await logSize(gm);
    const die = { on: 'roll', add: '+1D' };
    const give = (fields: object) => gm.refused('post', `${KESTREL}/effects`, { name: 'Echo', ...fields });

    const problems = [
      await gm.refused('patch', KESTREL, { effects: Array(10_000).fill(BLESSING) }),
      await give({ modifiers: Array(10_000).fill(die) }),
      await give({ modifiers: [die, { ...die, trait: 'juggling' }] }),
      await give({ modifiers: [{ ...die, trait: 'Echo' }] }),
      await give({ modifiers: [{ on: 'roll', diceOf: 'Echo' }] }),
      await give({ modifiers: [{ ...die, on: 'Echo' }] }),
      await give({ modifiers: [{ on: 'roll' }] }),
      await give({ modifiers: [{ on: 'roll', add: 'lots' }] }),
      await give({ modifiers: [die], minutes: 0 }),
      await give({ modifiers: [die], rounds: 1, untilTurnOf: 'Kestrel' }),
      await give({}),
    ];

    expect(problems.map(pointersOf)).toEqual(
      [
        '/effects',
        '/modifiers',
        '/modifiers/1/trait',
        '/modifiers/0/trait',
        '/modifiers/0/diceOf',
        '/modifiers/0/on',
        '/modifiers/0/add',
        '/modifiers/0/add',
        '/minutes',
        '/untilTurnOf',
        '/name',
      ].map((pointer) => [422, pointer]),
    );
    expect(await logSize(gm)).toBe(size);
  });
});

describe('an option', () => {
  it('takes its trait where the books write it', async () => {
    const options = ['Increased Attribute: Physique', { name: 'Skill Bonus', detail: 'dodge, sneak, hide' }];

    expect((await tableWith({ options })).kestrel.options).toMatchObject([
      { traits: ['Physique'] },
      { traits: ['dodge', 'sneak', 'hide'] },
    ]);
  });

  it('is taken by its bare name, and its view can be sent back', async () => {
    const claws = { name: 'Natural Hand-to-Hand Weapon', detail: 'claws' };
    const { gm, kestrel } = await tableWith({
      options: ['Good Luck', { name: 'Hardiness', rank: 2 }, claws],
      powers: ['Aid'],
    });
    expect(kestrel.options).toMatchObject([
      { name: 'Good Luck', rank: 1, usesLeft: 1 },
      { name: 'Hardiness', rank: 2, usesLeft: null, judged: false },
      { detail: 'claws', weapon: { name: 'claws', natural: true } },
    ]);
    expect(kestrel.powers).toEqual([{ name: 'Aid', skill: 'conjuration', difficulty: 5 }]);

    const { options, powers } = kestrel;
    expect(await gm.patch(KESTREL, { options, powers })).toMatchObject({ options, powers });
    const file = await gm.get(`${KESTREL}/export?format=json`);
    expect((await gm.post('/v1/characters/import', { json: file })).characters).toMatchObject([
      { options, powers },
    ]);
    expect(pointersOf(await gm.refused('patch', KESTREL, { options: [7] }))).toEqual([422, '/options/0']);
  });

  it('is found as it was sent by the typed client', async () => {
    const { gm } = await newTable({ houseRules: { injury: { kind: 'body-points' } } });
    const body = {
      name: 'Kestrel',
      template: 'explorer',
      freeform: true,
      options: ['Hardiness'],
      powers: ['Aid'],
    };

    const created = await clientOf(gm).post('/v1/characters', { body });

    expect(created).toMatchObject({ roll: { source: 'committed' }, options: [{ name: 'Hardiness' }] });
  });

  it('is counted once an adventure, and renewed', async () => {
    const { gm, player } = await tableWith({ options: ['Good Luck'] });
    const use = { option: 'good luck' };

    expect((await player.post(`${KESTREL}/uses`, use)).character.options).toMatchObject([{ usesLeft: 0 }]);
    expect((await player.refused('post', `${KESTREL}/uses`, use)).code).toBe('no-uses-left');
    expect((await player.refused('patch', KESTREL, { renew: true })).status).toBe(403);
    expect((await gm.patch(KESTREL, { renew: true })).options).toMatchObject([{ usesLeft: 1 }]);
  });

  it('is switched on for a roll from a sheet, and for no other', async () => {
    const table = await newTable();
    const { gm } = await lineUp(table, { order: null, prompts: 'never' });
    await gm.patch(KESTREL, { options: ['Infravision'] });
    const using = ['Infravision'];

    expect((await gm.post(`${KESTREL}/checks`, { trait: 'search', using })).text).toContain('Infravision');
    expect(pointersOf(await gm.refused('post', '/v1/rolls', { dice: '3D', using }))).toEqual([422, '/using']);
    await send(gm, 'start', { order: ['Kestrel', 'Bandit'] });
    expect((await gm.get(`${FIGHT}/odds?target=Bandit&using=Infravision`)).roll.modifiers).toMatchObject([
      { reason: 'Infravision' },
    ]);
    expect((await send(gm, 'act', { trait: 'search', using })).text).toContain('Infravision');
  });

  it('is paid for from the pool of points, or later with character points', async () => {
    const { gm, player } = await tableWith({ points: { character: 50 } });
    const draft = {
      name: 'Wren',
      attributes: SHEETS.classic.attributes,
      creation: 'points',
      options: ['Hardiness'],
    };

    expect((await new Api().post('/v1/characters/validate', draft)).points).toEqual({
      budget: 79,
      spent: 73,
      remaining: 6,
    });
    const { cost, character } = await player.post(`${KESTREL}/options`, { name: 'Hardiness' });
    expect(cost).toBeGreaterThan(0);
    expect(character).toMatchObject({
      options: [{ name: 'Hardiness', rank: 1 }],
      points: { character: 50 - cost },
    });
    await verifiedLog(gm, { replay: true });
  });
});

describe('in Mini Six', () => {
  const attributes = ['Might', 'Agility', 'Wit', 'Charm'].map((name) => ({ name, rating: '3D' }));

  it('the static defenses follow the sheet', async () => {
    const { gm } = await newTable({ ruleset: 'mini-six' });
    const { derived } = await gm.post('/v1/characters', { name: 'Kestrel', attributes });
    expect(derived).toMatchObject({ dodge: 9, block: 9, parry: 9, soak: 9, scale: 0 });
    expect(names(derived.defenses)).toHaveLength(3);

    const hide = {
      name: 'Thick hide',
      modifiers: [
        { on: 'armor', add: '+2' },
        { on: 'roll', trait: 'dodge', add: '+1D' },
      ],
    };
    expect((await gm.post(`${KESTREL}/effects`, hide)).character.derived).toMatchObject({
      dodge: 12,
      soak: 11,
    });
    expect((await tableWith()).kestrel.derived).not.toHaveProperty('soak');
  });

  it('a hero point adds 6, with a sheet or without, and in the odds', async () => {
    const { gm } = await newTable({ ruleset: 'mini-six' });
    await gm.post('/v1/characters', { name: 'Kestrel', attributes });
    const staked = { heroPoints: 1, faces: [2, 2, 2] };

    expect((await gm.post(`${KESTREL}/checks`, { trait: 'Wit', ...staked })).roll.total).toBe(12);
    expect((await gm.post('/v1/rolls', { dice: '3D', ...staked })).total).toBe(12);
    expect((await gm.get('/v1/odds?dice=3D&heroPoints=1')).roll.bonus).toBe(6);
    await gm.post(`${KESTREL}/awards`, { points: { hero: 2 }, reason: 'Daring' });
    expect((await gm.get(KESTREL)).points.other).toEqual({ hero: 2 });
  });
});

describe('the lists', () => {
  it('are searched and paged, without a key or with the house rules', async () => {
    const anyone = new Api();
    const { gm } = await newTable({
      houseRules: { effects: { tipsy: { name: 'Tipsy', modifiers: [{ on: 'roll', add: '-1' }] } } },
    });

    expect(names((await anyone.get('/v1/options?search=GOOD-luck')).items)).toEqual(['Good Luck']);
    expect((await anyone.get('/v1/gear?ruleset=dnd6&search=dagger')).items).toMatchObject([
      { name: 'dagger', damage: expect.any(String) },
    ]);
    expect((await anyone.get('/v1/effects?search=tipsy')).items).toEqual([]);
    expect((await gm.query('{ effects(search: "tipsy") { nodes { name } } }')).effects.nodes).toEqual([
      { name: 'Tipsy' },
    ]);

    const first = await anyone.get('/v1/powers?limit=2');
    const second = await anyone.get(`/v1/powers?limit=2&cursor=${first.nextCursor}`);
    expect([...first.items, ...second.items]).toEqual((await anyone.get('/v1/powers?limit=4')).items);
  });

  it.each(BUILT_IN_RULESETS.map(({ id }) => id))('of %s give what a sheet takes back', async (ruleset) => {
    const { gm } = await newTable({ ruleset });
    const all = async (list: string) => (await gm.get(`/v1/${list}?limit=200`)).items;
    const [listedGear, listedPowers] = [await all('gear'), await all('powers')];

    for (const { id: template } of await all('templates')) {
      const { id, options, powers, gear } = await gm.post('/v1/characters', { name: template, template });
      const path = `/v1/characters/${id}`;
      expect(await gm.patch(path, { options, powers, gear })).toMatchObject({ options, powers, gear });
      const equipped = await gm.patch(path, { gear: listedGear, powers: names(listedPowers) });
      expect([names(equipped.gear), names(equipped.powers)]).toEqual([
        names(listedGear),
        names(listedPowers),
      ]);
    }
  });

  it('leave out a power whose skill the game lacks', async () => {
    const { gm } = await newTable({ houseRules: { skills: { conjuration: null } } });

    expect((await gm.get('/v1/powers?search=mystic+bolt')).items).toEqual([]);
    expect(names((await gm.get('/v1/powers?search=heighten')).items)).toContain('Heighten Attribute');
  });

  it('tell whoever may read a sheet what it can roll', async () => {
    const { player, otherPlayer } = await tableWith({
      skills: [{ name: 'marksmanship: pistol', rating: '5D' }],
    });

    expect((await player.get(`${KESTREL}/traits?search=marks`)).items).toEqual([
      { name: 'marksmanship: pistol', rating: '5D' },
      { name: 'marksmanship', rating: '3D' },
    ]);
    expect(names((await player.get(`${KESTREL}/traits`)).items)).not.toContain('conjuration');
    expect((await otherPlayer.refused('get', `${KESTREL}/traits`)).status).toBe(403);
  });
});
