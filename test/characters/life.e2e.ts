import { newTable } from '../support/api';

const PATH = '/v1/characters/Kestrel';

async function withKestrel(campaign = {}, sheet = {}) {
  const table = await newTable(campaign);
  await table.gm.post('/v1/characters', { name: 'Kestrel', template: 'explorer', owner: 'Ash', ...sheet });
  return table;
}
const statuses = async (requests) => (await Promise.all(requests)).map(({ status }) => status).sort();

describe('checks', () => {
  it('rolls from the sheet, with each modifier and its reason', async () => {
    const { gm } = await withKestrel({}, { health: { wound: 'wounded' } });
    const check = await gm.post(`${PATH}/checks`, {
      trait: 'dodge',
      difficulty: 'Moderate',
      characterPoints: 1,
      faces: [2, 3, 4, 5, 3],
    });
    expect(check).toMatchObject({
      roll: { code: '4D', total: 17, trait: 'dodge', modifiers: [{ value: '-1D', reason: 'wounded' }] },
      difficulty: 15,
      success: true,
      margin: 2,
      character: { points: { character: 4 } },
    });
  });

  it('lets only one of two simultaneous requests spend the last point', async () => {
    const { player } = await withKestrel();
    const check = () => player.send('post', `${PATH}/checks`, { trait: 'dodge', fatePoint: true });
    expect(
      await statuses([check(), check(), player.send('post', `${PATH}/spend`, { points: { fate: 1 } })]),
    ).toEqual([201, 409, 409]);
    expect((await player.get(PATH)).points.fate).toBe(0);
  });

  it('takes the point for an amendment, and only once', async () => {
    const { player } = await withKestrel({}, { points: { character: 1 } });
    const rolls = [
      await player.post(`${PATH}/checks`, { trait: 'dodge' }),
      await player.post(`${PATH}/checks`, { trait: 'hide' }),
    ];
    const amendments = rolls.map(({ roll }) =>
      player.send('post', `/v1/rolls/${roll.id}/amend`, { characterPoints: 1 }),
    );
    expect(await statuses(amendments)).toEqual([201, 409]);
    expect((await player.get(PATH)).points.character).toBe(0);
  });

  it('spends once for a repeated request', async () => {
    const { player } = await withKestrel();
    const send = () =>
      player
        .with({ 'idempotency-key': 'once' })
        .post(`${PATH}/checks`, { trait: 'dodge', characterPoints: 2 });
    expect(await send()).toEqual(await send());
    expect((await player.get(PATH)).points.character).toBe(3);
  });

  it('keeps the outcome of a blind check from its sender', async () => {
    const { player } = await withKestrel();
    expect(
      await player.post(`${PATH}/checks`, { trait: 'search', difficulty: 10, visibility: 'blind' }),
    ).toMatchObject({
      hidden: true,
      success: null,
      margin: null,
      roll: { total: null, dice: null },
    });
  });

  it('spends luck on a reroll, and on a success without one', async () => {
    const { player } = await withKestrel({ ruleset: 'd4' }, { template: 'witch' });
    const { roll } = await player.post(`${PATH}/checks`, { trait: 'Wits', difficulty: 4, spell: true });
    await player.post(`/v1/rolls/${roll.id}/amend`, { reroll: true });
    expect(await player.post(`${PATH}/checks`, { trait: 'STR', difficulty: 9, luck: true })).toMatchObject({
      roll: null,
      success: true,
      character: { points: { luck: 1, magic: 4 }, maxPoints: { luck: 3, magic: 5 } },
    });
  });
});

it('hurts, treats and rests a character', async () => {
  const { gm, otherPlayer } = await withKestrel({ ruleset: 'adventure' });
  await gm.patch('/v1/campaign', { allowRealDice: true });
  await otherPlayer.post('/v1/characters', { name: 'Doc', template: 'medic' });

  const entered = [
    { purpose: 'resistance', faces: [2, 2, 2] },
    { purpose: 'consciousness', faces: [2, 2, 2] },
    { purpose: 'stun', faces: [1] },
  ];
  expect(await gm.post(`${PATH}/damage`, { damage: { total: 16 }, entered })).toMatchObject({
    margin: 10,
    severity: 'incapacitated',
    character: {
      health: {
        penalty: '3D',
        canAct: false,
        conditions: [{ name: 'unconscious', roundsLeft: expect.any(Number) }],
      },
    },
    notes: ['The stun dice entered were not needed.'],
    publicText: 'Kestrel takes a blow.',
  });
  expect(
    await otherPlayer.post(`${PATH}/heal`, { healer: 'Doc', faces: [3, 3, 3, 3, 3, 3, 3] }),
  ).toMatchObject({
    success: true,
    character: null,
    text: expect.stringContaining('Kestrel is now severely wounded.'),
  });
  const { character } = await gm.post(`${PATH}/rest`, {
    days: 3,
    entered: [{ purpose: 'recovery', faces: [2, 2, 2] }],
  });
  expect(character.health).toMatchObject({ wound: 'wounded', canAct: true });
});

describe('advancement', () => {
  it('prices, raises and remembers', async () => {
    const { gm, player } = await withKestrel();
    const award = await gm.post(`${PATH}/awards`, { points: { character: 30 }, reason: 'the lost city' });
    expect(award).toMatchObject({
      character: { points: { character: 35 } },
      rolls: [],
      publicText: 'Kestrel gains 30 character points: the lost city.',
    });

    const { items, nextCursor } = await player.get(`${PATH}/advancements/options`);
    expect(nextCursor).toBeNull();
    expect(items.filter(({ trait }) => ['Perception', 'dodge', 'telepathy'].includes(trait))).toMatchObject([
      { cost: 40, affordable: false, blocked: null },
      { cost: 5, from: '5D', to: '5D+1', affordable: true },
      { affordable: false, blocked: expect.stringContaining('Psionics') },
    ]);

    expect(await player.post(`${PATH}/advancements`, { trait: 'dodge' })).toMatchObject({
      cost: 5,
      character: { points: { character: 30 } },
    });
    const entered = [
      { purpose: 'limit', faces: [5, 5, 5] },
      { purpose: 'game-master', faces: [2, 2, 2, 2] },
    ];
    expect(await gm.post(`${PATH}/advancements`, { trait: 'Reflexes', entered })).toMatchObject({
      cost: 15,
      capped: true,
      character: { capped: ['Reflexes'], points: { character: 15 } },
    });

    const first = await player.get(`${PATH}/advancements?limit=1`);
    const second = await player.get(`${PATH}/advancements?cursor=${first.nextCursor}`);
    expect([...first.items, ...second.items]).toMatchObject([
      { trait: 'dodge', from: '5D', to: '5D+1', cost: 5, member: player.id },
      { trait: 'Reflexes', to: '3D', refund: 15, member: gm.id },
    ]);
  });

  it('takes a fallen character from its player', async () => {
    const { gm, player } = await withKestrel(
      { ruleset: 'quick' },
      { template: 'duelist', points: { evil: 2 } },
    );
    expect(
      await gm.post(`${PATH}/awards`, { points: { evil: 1 }, entered: [{ purpose: 'evil', faces: [1] }] }),
    ).toMatchObject({
      character: { kind: 'npc', owner: null, fallen: true },
      rolls: [{ purpose: 'evil', total: 2 }],
    });
    expect(await player.refused('post', `${PATH}/checks`, { trait: 'dodge' })).toMatchObject({
      status: 403,
      code: 'character-fallen',
    });
  });

  it('awards a kind of point that house rules add, and refuses what is no count', async () => {
    const { gm } = await withKestrel({
      houseRules: { points: { favor: { name: 'favor', effect: 'none' } } },
    });
    expect(
      (await gm.post(`${PATH}/awards`, { points: { other: { Favor: 2 } } })).character.points.other,
    ).toEqual({ favor: 2 });
    for (const points of [{ character: -1 }, { other: { favor: 'two' } }, { other: 3 }, { luck: 1 }, {}])
      expect((await gm.refused('post', `${PATH}/awards`, { points })).status).toBe(422);
  });
});
