import { clientOf } from '../client/support';
import { entered, FIGHT, lineUp, MAGIC, send } from '../encounters/fight';
import { Api, newTable } from '../support/api';
import { verifiedLog } from '../support/log';

const KESTREL = '/v1/characters/Kestrel';
const CAST = `${KESTREL}/cast`;
const HEIGHTEN = { power: 'Heighten Attribute', trait: 'Reflexes' };
const WELL_CAST = entered({ spell: [3, 3, 2, 2] });
const purposes = ({ rolls }) => rolls.map(({ purpose }) => purpose);

/** Kestrel the mage and the Bandit, before their fight starts. */
async function mages(options: { secret?: boolean } = {}) {
  const table = await lineUp(await newTable({ allowRealDice: true }), {
    ...options,
    order: null,
    prompts: 'never',
  });
  for (const name of ['Kestrel', 'Bandit']) await table.gm.patch(`/v1/characters/${name}`, MAGIC);
  return table;
}

describe('outside a fight', () => {
  it('a spell takes effect, and its caster may drop it', async () => {
    const { gm, player, kestrel } = await mages();

    const cast = await player.post(CAST, { ...HEIGHTEN, entered: WELL_CAST });
    expect(cast).toMatchObject({ success: true, outcome: 'worked', judged: false, hidden: false });
    expect(cast.events.map(({ type }) => type)).toEqual(
      expect.arrayContaining(['power-cast', 'effect-begun']),
    );
    expect(cast.character.effects).toMatchObject([
      {
        name: 'Heighten Attribute',
        by: kestrel.id,
        modifiers: [{ trait: 'Reflexes', add: '+1D' }, { add: '+4' }],
      },
    ]);
    expect(JSON.stringify(cast.character.effects)).not.toContain('total');

    expect((await player.delete(`${KESTREL}/effects/heighten-attribute`)).character.effects).toEqual([]);
    await verifiedLog(gm, { replay: true });
  });

  it('a spell fails, or works and is left to the game master', async () => {
    const { gm, player } = await mages();
    const learned = await gm.post(`${KESTREL}/powers`, { name: 'Meal' });
    expect(learned.character.powers.at(-1)).toMatchObject({ name: 'Meal' });

    expect(await player.post(CAST, { power: 'Meal', entered: WELL_CAST })).toMatchObject({
      success: true,
      outcome: 'judged',
      judged: true,
    });
    const fumbled = { power: 'Mystic Bolt', target: 'Bandit', entered: entered({ spell: [2, 1, 1, 1] }) };
    expect((await player.refused('post', CAST, fumbled)).code).toBe('gm-only');
    expect(await gm.post(CAST, fumbled)).toMatchObject({ success: false, outcome: 'failed', judged: false });
  });

  it('a blind casting tells its caster nothing of the dice', async () => {
    const { player } = await mages();

    const cast = await player.post(CAST, { ...HEIGHTEN, visibility: 'blind' });

    expect(cast).toMatchObject({ success: null, outcome: null, judged: null, hidden: true, rolls: [] });
    expect(cast).toMatchObject({ text: 'Kestrel uses a power.', events: [{ type: 'power-used' }] });
  });
});

describe('in a fight', () => {
  it('a bolt is on offer, is cast and aimed as one action, and can be undone', async () => {
    const { gm, player, bandit } = await mages();
    await send(gm, 'start', { order: ['Kestrel', 'Bandit'] });
    const { available } = await player.get(FIGHT);
    const { body } = available.find(({ command, body }) => command === 'cast' && body.target === bandit.id);
    expect((await player.refused('post', CAST, HEIGHTEN)).code).toBe('in-encounter');

    const dice = entered({
      spell: [3, 3, 2, 2],
      attack: [5, 5, 5],
      damage: [3, 3, 3, 3],
      resistance: [2, 2, 2],
    });
    const cast = await send(gm, 'cast', { ...body, entered: dice });

    expect(purposes(cast)).toEqual(['spell', 'attack', 'damage', 'resistance']);
    expect(cast.encounter.combatants).toMatchObject([{ actionsLeft: 0 }, { health: { wound: 'wounded' } }]);
    expect((await send(gm, 'undo')).encounter.combatants[1].health.wound).toBe('healthy');
    await verifiedLog(gm, { replay: true });
  });

  it('a secret caster’s total stays secret from the one who bears its spell', async () => {
    const { gm, player, bandit } = await mages({ secret: true });
    await send(gm, 'start', { order: ['Bandit', 'Kestrel'] });

    const { publicText } = await send(gm, 'cast', {
      ...HEIGHTEN,
      target: 'Kestrel',
      entered: entered({ spell: [5, 4, 4, 4] }),
    });

    const { effects } = await player.get(KESTREL);
    expect(effects).toMatchObject([{ name: 'Heighten Attribute', by: bandit.id }]);
    expect(JSON.stringify([publicText, { ...effects[0], id: null, by: null }])).not.toMatch(/\b17\b/);
  });
});

describe('metaphysics', () => {
  const SHIELD = { name: 'a shield', protection: '2D', rounds: 3 };

  async function adept() {
    const table = await newTable({ ruleset: 'space' });
    await table.gm.post('/v1/characters', { name: 'Kestrel', template: 'pilot', owner: table.player.id });
    await table.gm.patch(KESTREL, {
      attributes: [{ name: 'Metaphysics', rating: '3D' }],
      skills: [{ name: 'channel', rating: '4D' }],
    });
    return table;
  }

  it('is priced without a key, and cast at that price', async () => {
    const { gm } = await adept();

    const { difficulty, skill, parts, text } = await new Api().post('/v1/powers/price', {
      ruleset: 'space',
      power: SHIELD,
    });
    expect(skill).toBe('channel');
    expect(parts.reduce((sum, { value }) => sum + Number(value), 0)).toBe(difficulty);
    expect(text).toContain(`channel against ${difficulty}`);

    const cast = await gm.post(CAST, { power: SHIELD, entered: entered({ spell: [5, 6, 6, 6] }) });
    expect(cast.events).toContainEqual(
      expect.objectContaining({ type: 'check-made', difficulty, success: true }),
    );
    expect(cast.character.effects).toMatchObject([
      { name: 'a shield', modifiers: [{ on: 'armor', add: '+2D' }, { add: '+8' }] },
    ]);
    await verifiedLog(gm, { replay: true });
  });

  it('is described over GraphQL and through the typed client', async () => {
    const { player } = await adept();
    const cast =
      'mutation { castPower(id: "Kestrel", input: { power: { protection: "1D" } }) { rolls { purpose } } }';
    expect(purposes((await player.query(cast)).castPower)).toEqual(['spell']);

    const body = { power: { ...SHIELD, name: ' a  shield ', range: '10' } };
    const answer = await clientOf(player).post('/v1/characters/{id}/cast', {
      params: { path: { id: 'Kestrel' } },
      body,
    });
    expect(answer.rolls).toMatchObject([{ purpose: 'spell', source: 'committed' }]);
  });

  it('is refused with a pointer into a bad description', async () => {
    const { gm } = await adept();
    const refusals = async (power: unknown) =>
      [
        await gm.refused('post', CAST, { power }),
        await gm.refused('post', '/v1/powers/price', { power }),
      ].map(({ status, errors }) => [status, errors[0].pointer]);

    for (const [power, pointer] of [
      [{}, '/power'],
      [7, '/power'],
      ['Fireball', '/power'],
      [{ damage: 'lots' }, '/power/damage'],
      [{ ...SHIELD, color: 'blue' }, '/power/color'],
      [{ ...SHIELD, range: 'yonder' }, '/power/range'],
      [{ bonus: { trait: 'juggling', dice: '1D' } }, '/power/bonus/trait'],
    ])
      expect([power, await refusals(power)]).toEqual([power, Array(2).fill([422, pointer])]);
    expect((await gm.refused('post', '/v1/powers/price', { ruleset: 'quick', power: SHIELD })).code).toBe(
      'not-in-this-game',
    );
  });
});
