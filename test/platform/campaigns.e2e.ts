import { Api, newTable } from '../support/api';
import { verifiedLog } from '../support/log';

describe('a campaign', () => {
  it('begins with a game master, and a log that verifies under its key', async () => {
    const created = await new Api().post('/v1/campaigns', {
      name: '  The Sunken\n Road ',
      ruleset: 'Space',
      externalId: 42,
    });
    const gm = new Api(created.gmKey);

    expect(created).toMatchObject({
      name: 'The Sunken Road',
      ruleset: 'space',
      externalId: '42',
      allowSeeds: false,
    });
    expect(await gm.get('/v1/me')).toMatchObject({
      id: created.gmId,
      role: 'gm',
      via: null,
      campaign: { id: created.id },
    });
    const [founding] = await verifiedLog(gm);
    expect(founding!.leaf).toMatchObject({
      index: 0,
      log: `wild-die/${created.id}`,
      stream: created.gmId,
      commitment: null,
    });
    expect(founding!.body.documents[created.rulesetHash].id).toBe('space');
  });

  it('changes only the fields that a PATCH gives, and clears one on null', async () => {
    const houseRules = { name: 'Ours' };
    const { gm } = await newTable({ externalId: 'guild-1', houseRules });

    expect(await gm.patch('/v1/campaign', { name: 'Renamed' })).toMatchObject({
      name: 'Renamed',
      externalId: 'guild-1',
      houseRules,
    });
    expect(await gm.patch('/v1/campaign', { name: null, externalId: null })).toMatchObject({
      name: 'Renamed',
      externalId: null,
    });
    expect((await gm.patch('/v1/campaign', { houseRules: null })).houseRules).toEqual({});
  });

  it('is gone with all its keys once it is deleted', async () => {
    const { gm, player } = await newTable();
    await player.post('/v1/rolls', { dice: '3D' });

    await gm.delete('/v1/campaign');

    expect(await gm.refused('get', '/v1/me')).toMatchObject({ status: 401, code: 'wrong-key' });
    expect(await player.refused('post', '/v1/rolls', { dice: '3D' })).toMatchObject({ status: 401 });
  });
});

describe('members', () => {
  it('are found by id, external id, or name in any case', async () => {
    const { gm } = await newTable();
    const { id } = await gm.post('/v1/members', { name: 'Zoë Élan', externalId: 'chat:7' });

    for (const typed of [id, 'chat:7', 'ZOË-ÉLAN']) {
      expect(await gm.get(`/v1/members/${encodeURIComponent(typed)}`)).toEqual({
        id,
        name: 'Zoë Élan',
        role: 'player',
        externalId: 'chat:7',
      });
    }
    expect((await gm.get('/v1/members?externalId=chat:7')).items).toHaveLength(1);
  });

  it('cannot share a name or an external id', async () => {
    const { gm } = await newTable();
    await gm.patch('/v1/members/Ash', { externalId: 'chat:7' });

    expect(await gm.refused('post', '/v1/members', { name: 'ASH' })).toMatchObject({
      status: 409,
      code: 'name-taken',
    });
    expect(await gm.refused('patch', '/v1/members/Birch', { externalId: 'chat:7' })).toMatchObject({
      code: 'external-id-taken',
    });
  });

  it('are listed page by page, in the order they joined', async () => {
    const { gm } = await newTable();
    const first = await gm.get('/v1/members?limit=3');
    const second = await gm.get(`/v1/members?limit=3&cursor=${first.nextCursor}`);

    expect([...first.items, ...second.items].map(({ name }) => name)).toEqual([
      'Game master',
      'Ash',
      'Birch',
      'Onlooker',
    ]);
    expect(second.nextCursor).toBeNull();
    expect(await gm.refused('get', '/v1/members?cursor=nonsense')).toMatchObject({
      status: 422,
      code: 'bad-cursor',
    });
  });

  it('always include a game master', async () => {
    const { gm } = await newTable();

    expect(await gm.refused('delete', `/v1/members/${gm.id}`)).toMatchObject({ code: 'last-gm' });
    expect(await gm.refused('patch', `/v1/members/${gm.id}`, { role: 'player' })).toMatchObject({
      code: 'last-gm',
    });
    await gm.patch('/v1/members/Ash', { role: 'gm' });
    expect(await gm.patch(`/v1/members/${gm.id}`, { role: 'player' })).toMatchObject({ role: 'player' });
  });

  it('number 500 at most', async () => {
    const { gm } = await newTable();
    for (let from = 4; from < 500; from += 62) {
      await Promise.all(
        Array.from({ length: 62 }, (_, n) => gm.post('/v1/members', { name: `Member ${from + n}` })),
      );
    }
    expect(await gm.refused('post', '/v1/members', { name: 'One more' })).toMatchObject({
      code: 'too-many-members',
    });
  });
});

describe('a key', () => {
  it('stops working when it is replaced, and keeps its member’s stream', async () => {
    const { gm, player } = await newTable();
    const { commitment } = await player.get('/v1/log/commitment');

    const { key } = await player.post(`/v1/members/${player.id}/key`);

    expect(await player.refused('post', '/v1/rolls', { dice: '2D' })).toMatchObject({ code: 'wrong-key' });
    expect((await new Api(key).post('/v1/rolls', { dice: '2D', commitment })).member).toBe(player.id);
    expect(JSON.stringify(await verifiedLog(gm))).not.toContain(key.slice(-48));
  });

  it('stops working when its member is removed', async () => {
    const { gm, player } = await newTable();
    await gm.delete('/v1/members/Ash');

    expect(await player.refused('get', '/v1/me')).toMatchObject({ status: 401 });
    expect(await player.refused('post', '/v1/rolls', { dice: '2D' })).toMatchObject({ status: 401 });
  });

  it('cannot be replaced by another player', async () => {
    const { player } = await newTable();
    expect(await player.refused('post', '/v1/members/Birch/key')).toMatchObject({ status: 403 });
  });

  it.each(['nonsense', '', `wd_${'0'.repeat(32)}_${'0'.repeat(48)}`])(
    '%j is wrong, never anonymous',
    async (key) => {
      expect(await new Api(key).refused('post', '/v1/rolls', { dice: '2D' })).toMatchObject({
        status: 401,
        code: 'wrong-key',
      });
    },
  );
});

describe('Act-As', () => {
  it('rolls on the member’s own stream, and logs both', async () => {
    const { gm, player } = await newTable();
    const { commitment } = await player.get('/v1/log/commitment');

    const roll = await gm.with({ 'Act-As': 'ash' }).post('/v1/rolls', { dice: '2D', commitment });

    expect(roll.member).toBe(player.id);
    expect((await verifiedLog(gm)).at(-1)).toMatchObject({
      leaf: { stream: player.id },
      body: { actor: player.id, via: gm.id },
    });
  });

  it('does and sees no more than that member', async () => {
    const { gm } = await newTable();
    const asAsh = gm.with({ 'Act-As': 'Ash' });

    expect(await asAsh.refused('post', '/v1/members', { name: 'Cedar' })).toMatchObject({ status: 403 });
    expect(await asAsh.post('/v1/rolls', { dice: '2D', visibility: 'blind' })).toMatchObject({
      hidden: true,
      total: null,
    });
    expect(await asAsh.get('/v1/me')).toMatchObject({ name: 'Ash', via: gm.id });
  });

  it('is for the game master alone, and needs a member', async () => {
    const { gm, player } = await newTable();

    expect(await player.with({ 'Act-As': gm.id }).refused('get', '/v1/me')).toMatchObject({ status: 403 });
    expect(await gm.with({ 'Act-As': 'Nobody' }).refused('post', '/v1/rolls', { dice: '2D' })).toMatchObject({
      status: 404,
    });
    expect(
      await new Api().with({ 'Act-As': 'Ash' }).refused('post', '/v1/rolls', { dice: '2D' }),
    ).toMatchObject({ status: 401 });
  });

  it.each(['utf8', 'latin1'] as const)('reads a name sent as %s', async (encoding) => {
    const { gm } = await newTable();
    await gm.post('/v1/members', { name: 'Zoë' });
    expect(
      await gm.with({ 'Act-As': Buffer.from('Zoë', encoding).toString('latin1') }).get('/v1/me'),
    ).toMatchObject({ name: 'Zoë' });
  });
});
