import { randomUUID } from 'node:crypto';
import { exportOf } from '../audit/support';
import { Api, newTable } from '../support/api';
import { verifiedLog } from '../support/log';
import { channelOf, newApp } from './support';

const put = (gm: Api, externalId: string, body: object) =>
  gm.send('put', `/v1/members/external/${encodeURIComponent(externalId)}`, body);

describe('PUT /v1/members/external/{externalId}', () => {
  it('adds a member once, however many requests race', async () => {
    const gm = await channelOf(await newApp());
    const answers = await Promise.all(Array.from({ length: 6 }, () => put(gm, 'chat:1', { name: 'Sam' })));

    expect(answers.map(({ status, body }) => [status, body.key === null]).sort()).toEqual([
      ...Array(5).fill([200, true]),
      [201, false],
    ]);
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
  });

  it('numbers a name that is taken', async () => {
    const gm = await channelOf(await newApp());
    const long = 'x'.repeat(100);
    const names = ['Sam', 'sam', 'Sam', long, long];
    const answers = await Promise.all(names.map((name, at) => put(gm, `chat:${at}`, { name })));

    expect(answers.map(({ body }) => body.name.toLowerCase()).sort()).toEqual(
      ['sam', 'sam 2', 'sam 3', long, `${'x'.repeat(96)} 2`].sort(),
    );
    const { items } = await gm.get('/v1/log/entries');
    expect(items.map(({ text }) => text).join()).toMatch(/Sam 3 joins/i);
    await verifiedLog(gm, { replay: true });
  });

  it('is told apart from the route that replaces a key', async () => {
    const { gm } = await newTable();
    const { body: member } = await put(gm, 'key', { name: 'external' });

    expect(member).toMatchObject({ name: 'external', externalId: 'key' });
    expect(await gm.post('/v1/members/external/key')).toMatchObject({ id: member.id });
  });

  it('holds the external id to the limits of the field', async () => {
    const { gm } = await newTable();
    for (const externalId of ['x'.repeat(201), 'a\0b'])
      expect((await put(gm, externalId, { name: 'Sam' })).status).toBe(422);
  });
});

it('takes Act-As: external:<id> for nothing but an external id', async () => {
  const { gm, player } = await newTable();
  await put(gm, 'mallet', { name: 'external:1001' });
  await put(gm, 'other', { name: '1001' });
  const actingAs = gm.with({ 'act-as': 'external:1001' });
  expect((await actingAs.refused('get', '/v1/me')).code).toBe('no-such-member');

  await gm.patch('/v1/members/Ash', { externalId: '1001' });
  expect((await actingAs.get('/v1/me')).id).toBe(player.id);
});

it('keeps a member’s external id out of the log, wherever a request uses it', async () => {
  const { gm } = await newTable({ gmExternalId: 'account:gm' });
  await gm.post('/v1/members', { name: 'Cedar', externalId: 'account:1' });
  await put(gm, 'account:2', { name: 'Sam' });
  await gm.patch('/v1/members/account:1', { externalId: 'account:3' });
  const owner = 'account:3';
  const { id: cedar } = await gm.get(`/v1/members/${owner}`);
  const block = 'Rook: Reflexes 3D, Physique 2D';
  const owned = [
    await gm.post('/v1/characters', { name: 'Kestrel', template: 'explorer', owner }),
    (await gm.post('/v1/characters/import', { text: block, owner })).characters[0],
    await gm.post('/v1/vehicles', { name: 'Runabout', template: 'sports car', owner }),
  ];
  await gm.patch('/v1/characters/Kestrel', { owner: 'account:2' });
  await gm.patch('/v1/vehicles/Runabout', { owner: 'account:gm' });
  await gm.with({ 'act-as': 'external:account:2' }).post('/v1/rolls', { dice: '3D' });
  await gm.post('/v1/members/account:2/key');
  const taken = await gm.refused('patch', '/v1/members/Ash', { externalId: 'account:2' });
  await gm.delete('/v1/members/account:2');

  expect(owned.map((sheet) => sheet.owner)).toEqual([cedar, cedar, cedar]);
  expect(taken.code).toBe('external-id-taken');
  expect((await gm.get('/v1/me')).externalId).toBe('account:gm');
  expect(await exportOf(gm)).not.toContain('account:');
  await verifiedLog(gm, { replay: true });
});

describe('an invitation', () => {
  const accept = (token: string, name: string, sender = new Api()) =>
    sender.send('post', `/v1/invitations/${token}/accept`, { name });

  it('gives each person a key of their own, until it is withdrawn', async () => {
    const { gm, id: campaignId } = await newTable();
    const invitation = await gm.post('/v1/invitations', { role: 'spectator' });
    expect((await gm.get('/v1/invitations')).items).toEqual([invitation]);

    for (const name of ['Cedar', 'Dogwood']) {
      const { body } = await accept(invitation.token, name);
      expect(await new Api(body.key).get('/v1/me')).toMatchObject({
        name,
        role: 'spectator',
        campaign: { id: campaignId },
      });
    }
    expect((await accept(invitation.token, 'ash')).body.code).toBe('name-taken');
    expect((await accept(invitation.token.slice(0, -2), 'Elm')).body.code).toBe('no-such-invitation');
    await gm.delete(`/v1/invitations/${invitation.id}`);
    expect((await accept(invitation.token, 'Elm')).body.code).toBe('no-such-invitation');
    await verifiedLog(gm, { replay: true });
  });

  it('ends when its sender is no game master', async () => {
    const { gm, player } = await newTable();
    await gm.patch('/v1/members/Ash', { role: 'gm' });
    const { token } = await player.post('/v1/invitations', { role: 'gm' });
    await gm.patch('/v1/members/Ash', { role: 'player' });

    expect((await accept(token, 'Ash again')).body.code).toBe('no-such-invitation');
  });

  it('is made once and accepted once for an Idempotency-Key', async () => {
    const { gm } = await newTable();
    const once = gm.with({ 'idempotency-key': 'invite' });
    const invitation = await once.post('/v1/invitations');
    expect(await once.post('/v1/invitations')).toEqual(invitation);
    expect((await once.refused('post', '/v1/invitations', { role: 'gm' })).code).toBe(
      'idempotency-key-reused',
    );

    const guest = new Api().with({ 'idempotency-key': randomUUID() });
    const { body } = await accept(invitation.token, 'Cedar', guest);
    expect((await accept(invitation.token, 'Cedar', guest)).body).toEqual({ ...body, key: null });
  });

  it('is one of at most 50', async () => {
    const { gm } = await newTable();
    for (let made = 0; made < 50; made++) await gm.post('/v1/invitations');
    expect((await gm.refused('post', '/v1/invitations')).code).toBe('too-many-invitations');
  });
});
