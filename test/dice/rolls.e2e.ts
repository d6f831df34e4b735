import { Api, newTable } from '../support/api';

const ids = (page: { items: { id: string }[] }) => page.items.map(({ id }) => id);

describe('without a key', () => {
  it('rolls, shows every die, and reads the roll back by its id alone', async () => {
    const anyone = new Api();
    const roll = await anyone.post('/v1/rolls', { dice: '4D+2' });

    expect(roll).toMatchObject({
      ruleset: 'classic',
      code: '4D+2',
      source: 'committed',
      member: null,
      hidden: false,
    });
    expect(roll.total).toBe(roll.dice.reduce((sum: number, { value }: { value: number }) => sum + value, 2));
    expect(await anyone.get(`/v1/rolls/${roll.id}`)).toEqual(roll);
    expect(await anyone.refused('get', `/v1/rolls/${roll.id.replace(/\w+$/, '0'.repeat(16))}`)).toMatchObject(
      { status: 404 },
    );
  });

  it('neither lists, hides nor amends', async () => {
    const anyone = new Api();
    const { id } = await anyone.post('/v1/rolls', { dice: '2D' });

    expect((await anyone.refused('get', '/v1/rolls')).status).toBe(401);
    expect((await anyone.refused('post', `/v1/rolls/${id}/amend`, { characterPoints: 1 })).status).toBe(401);
    expect((await anyone.refused('post', '/v1/rolls', { dice: '2D', visibility: 'blind' })).code).toBe(
      'key-needed-to-hide',
    );
  });
});

it('gives the same roll over REST and GraphQL for the same seed', async () => {
  const input = {
    dice: '5D+1 dodge',
    seed: 'same',
    actions: 2,
    modifiers: [{ value: '-2', reason: 'ice' }],
    wildDie: 'Cancel',
  };
  const fields =
    'code total text label pool { dice wildDie } dice { face role value } modifiers { value reason }';

  const rest = await new Api().post('/v1/rolls', input);
  const { roll } = await new Api().query(
    `mutation ($input: RollInput!) { roll(input: $input) { ${fields} } }`,
    { input },
  );

  expect(rest).toMatchObject(roll);
  expect(roll).toMatchObject({ code: '4D-1', label: 'dodge', pool: { dice: 4, wildDie: 'cancel' } });
});

it('gives the other reading of a wild 1, from real dice', async () => {
  expect(await new Api().post('/v1/rolls', { dice: '4D', faces: [1, 3, 5, 4, 6] })).toMatchObject({
    source: 'entered',
    total: 9,
    otherReading: { wildDie: 'complicate', total: 16 },
    proof: { commitment: null, serverSeed: null },
  });
});

it.each([
  [{ dice: '9999999d999999999' }, '/dice'],
  [{ dice: 'd6!>0' }, '/dice'],
  [{ dice: 40 }, '/dice'],
  [{ dice: '2D', faces: [6, 2] }, '/faces'],
  [{ dice: '2D', ruleset: 'chess' }, '/ruleset'],
  [{ dice: '2D', modifiers: [{ value: 'lots' }] }, '/modifiers/0/value'],
  [{ dice: '2D', characterPoints: 3 }, '/characterPoints'],
])('refuses %j at %s, and uses no seed', async (body, pointer) => {
  const { gm } = await newTable();
  const before = await gm.post('/v1/rolls', { dice: '1D' });

  expect(await gm.refused('post', '/v1/rolls', body)).toMatchObject({ status: 422, errors: [{ pointer }] });

  const after = await gm.post('/v1/rolls', { dice: '1D' });
  expect(after.proof).toMatchObject({
    index: before.proof.index + 1,
    commitment: before.proof.nextCommitment,
  });
});

it('puts a batch in one entry, each roll under its own game', async () => {
  const { player } = await newTable({ ruleset: 'quick' });
  const rolls = [{ dice: '2D+3' }, { dice: '3D shield', ruleset: 'legend' }];

  const { items } = await player.post('/v1/rolls/batch', { rolls, label: 'volley' });

  expect(items).toMatchObject([
    { ruleset: 'quick', code: '3D', label: 'volley' },
    { ruleset: 'legend', label: 'shield', proof: items[0].proof },
  ]);
  expect(await player.get(`/v1/rolls/${items[1].id}`)).toEqual(items[1]);
});

it('reads a notation from a query string, under the campaign’s game', async () => {
  const { spectator } = await newTable({ ruleset: 'quick' });

  expect(await new Api().get('/v1/dice/parse?dice=4D+2+dodge')).toMatchObject({
    code: '4D+2',
    label: 'dodge',
    text: '4D+2 is 4 dice of 6 sides, one of them wild, plus 2, labelled “dodge”.',
  });
  expect((await spectator.get('/v1/dice/parse?dice=2D%2B3')).code).toBe('3D');
});

describe('a hidden roll', () => {
  const unseen = { hidden: true, dice: null, total: null, complication: null, proof: { serverSeed: null } };

  it('that is private is for its sender and the game master', async () => {
    const { gm, player, otherPlayer } = await newTable();
    const roll = await player.post('/v1/rolls', { dice: '7D+1 pickpocket', visibility: 'private' });
    const others = await otherPlayer.get(`/v1/rolls/${roll.id}`);

    expect(roll).toMatchObject({ hidden: false, publicText: 'Ash rolls in secret.' });
    expect(await gm.get(`/v1/rolls/${roll.id}`)).toEqual(roll);
    expect(others).toMatchObject(unseen);
    expect(JSON.stringify(others)).not.toMatch(/7D|pickpocket/);
    expect(ids(await otherPlayer.get('/v1/rolls?label=pickpocket'))).toEqual([]);
    expect(ids(await player.get('/v1/rolls?label=pickpocket'))).toEqual([roll.id]);
  });

  it('that is blind is kept from its sender too, over both APIs', async () => {
    const { gm, player } = await newTable();
    const roll = await player.post('/v1/rolls', { dice: '3D', visibility: 'blind' });
    const { rolls } = await player.query(
      '{ rolls { nodes { hidden total complication dice { face } proof { serverSeed } } } }',
    );

    expect(roll).toMatchObject({
      ...unseen,
      code: '3D',
      text: 'Ash rolls 3D. Only the game master sees the result.',
    });
    expect(rolls.nodes).toEqual([unseen]);
    expect(await gm.get(`/v1/rolls/${roll.id}`)).toMatchObject({ hidden: false, total: expect.any(Number) });
    expect(await gm.with({ 'act-as': 'Ash' }).get(`/v1/rolls/${roll.id}`)).toEqual(roll);
  });

  it('keeps a blind batch out of the chat line', async () => {
    const { player } = await newTable();

    expect(
      await player.post('/v1/rolls/batch', { rolls: [{ dice: '3D' }], visibility: 'blind' }),
    ).toMatchObject({
      items: [unseen],
      text: 'Ash rolls in secret.',
    });
  });
});

describe('the list', () => {
  it('pages through batches, newest first, without a gap or a repeat', async () => {
    const { player, spectator } = await newTable();
    const made = [];
    for (const size of [3, 1, 4])
      made.push(...ids(await player.post('/v1/rolls/batch', { rolls: Array(size).fill({ dice: '1D' }) })));

    const pages = [await spectator.get('/v1/rolls?limit=2')];
    while (pages.at(-1).nextCursor)
      pages.push(await spectator.get(`/v1/rolls?limit=2&cursor=${pages.at(-1).nextCursor}`));

    expect(pages.flatMap(ids)).toEqual(made.reverse());
    expect(pages).toHaveLength(4);
  });

  it('filters by member, label and time', async () => {
    const { gm, player, otherPlayer } = await newTable();
    const ash = await player.post('/v1/rolls/batch', {
      rolls: [{ dice: '1D Night Watch' }, { dice: '1D other' }],
    });
    const birch = await otherPlayer.post('/v1/rolls', { dice: '1D' });
    const found = async (query: string) => ids(await gm.get(`/v1/rolls?${query}`));

    expect(await found('member=birch')).toEqual([birch.id]);
    expect(await found(`member=${player.id}&label=night-watch`)).toEqual([ash.items[0].id]);
    expect(await found(`from=${birch.at}&to=${birch.at}`)).toContain(birch.id);
    expect([await found('to=2001-01-01'), await found('from=2999-01-01')]).toEqual([[], []]);
    expect((await gm.refused('get', '/v1/rolls?member=Nobody')).status).toBe(404);
    expect((await gm.refused('get', '/v1/rolls?cursor=x')).status).toBe(422);
  });
});

describe('amending', () => {
  it('links the two rolls, and gives a check its new outcome', async () => {
    const { player } = await newTable({ allowRealDice: true });
    const { roll } = await player.post('/v1/checks', { dice: '2D', difficulty: 10, faces: [3, 4] });

    const amended = await player.post(`/v1/rolls/${roll.id}/amend`, { characterPoints: 1, faces: [5] });

    expect(amended).toMatchObject({
      amends: roll.id,
      total: 12,
      success: true,
      margin: 2,
      points: { character: 1 },
    });
    expect(amended.dice).toMatchObject([{ carried: true }, { carried: true }, { role: 'bought' }]);
    expect(await player.get(`/v1/rolls/${roll.id}`)).toMatchObject({
      amendedBy: amended.id,
      total: 7,
      success: false,
    });
  });

  it('lets one of several simultaneous amendments through', async () => {
    const { player } = await newTable();
    const { id } = await player.post('/v1/rolls', { dice: '2D' });

    const answers = await Promise.all(
      [1, 2, 3].map(() => player.send('post', `/v1/rolls/${id}/amend`, { characterPoints: 1 })),
    );

    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
  });

  it('rerolls under the game that the roll named', async () => {
    const { player } = await newTable();
    const { id } = await player.post('/v1/rolls', { dice: 'd8', ruleset: 'd4' });

    const again = await player.post(`/v1/rolls/${id}/amend`, { reroll: true });

    expect(again.text).toMatch(/^Ash rerolls\. d8 \(1 luck\)/);
    expect((await player.refused('post', `/v1/rolls/${again.id}/amend`, { reroll: true })).code).toBe(
      'point-limit',
    );
  });

  it('leaves the ruling on a wild 1 to the game master', async () => {
    const { gm, player } = await newTable({ ruleset: 'space', allowRealDice: true });
    const { id } = await player.post('/v1/rolls', { dice: '3D', faces: [1, 6, 2] });

    expect((await player.refused('post', `/v1/rolls/${id}/amend`, { wildOne: 'complicate' })).status).toBe(
      403,
    );
    expect(await gm.post(`/v1/rolls/${id}/amend`, { wildOne: 'complicate' })).toMatchObject({
      total: 9,
      complication: true,
    });
  });
});
