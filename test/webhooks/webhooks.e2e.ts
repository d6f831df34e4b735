import { randomBytes } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import { lineUp, send } from '../encounters/fight';
import { newTable } from '../support/api';
import { hook, indexesFrom, NO_ANSWER, Receiver, roll } from './receiver';

afterAll(() => Receiver.closeAll());

describe('a message', () => {
  it('is the entry as the log lists it, signed so that the standard’s library accepts it', async () => {
    const { id: campaign, gm, player, spectator } = await newTable({ externalId: 'channel:7' });
    const { id, secret, receiver, caughtUp } = await hook(gm);
    const index = await roll(player, { label: 'Zoë 🎲' });

    const { text, headers } = await receiver.nth(1);
    const data = await spectator.get(`/v1/log/entries/${index}`);
    expect(new Webhook(secret).verify(text, headers as never)).toEqual({
      type: 'roll',
      timestamp: data.at,
      webhook: id,
      campaign: { id: campaign, externalId: 'channel:7' },
      waitingFor: null,
      data,
    });
    expect(() => new Webhook(secret).verify(`${text} `, headers as never)).toThrow('No matching signature');
    expect(await caughtUp()).toMatchObject({
      status: 'active',
      after: index,
      lastError: null,
      lastDeliveredAt: expect.any(String),
    });
  });

  it('can be signed with a secret that the app chose', async () => {
    const { gm } = await newTable();
    const secret = `whsec_${randomBytes(32).toString('base64')}`;
    const { receiver } = await hook(gm, { secret: `${secret}\n`, after: 2 });

    const { text, headers } = await receiver.nth(1);
    expect(new Webhook(secret).verify(text, headers as never)).toMatchObject({ data: { index: 3 } });
  });

  it('comes once for each entry, in order and one at a time, from the start of the log if asked', async () => {
    const { gm, player } = await newTable();
    const { receiver, caughtUp } = await hook(gm, { after: -1 });
    await Promise.all(Array.from({ length: 130 }, () => roll(player)));

    await caughtUp();
    expect(receiver.indexes).toEqual(indexesFrom(0, 134));
    expect(receiver.mostAtOnce).toBe(1);
    expect(new Set(receiver.messages.map(({ headers }) => headers['webhook-id'])).size).toBe(134);
  });

  it('keeps its place when its entry is large', async () => {
    const { gm } = await newTable();
    const { receiver, caughtUp } = await hook(gm);
    await roll(gm);
    await gm.post('/v1/rolls/batch', { rolls: Array(100).fill({ dice: '20D', label: 'long'.repeat(50) }) });
    await roll(gm);

    await caughtUp();
    expect(receiver.indexes).toEqual([4, 5, 6]);
    expect(receiver.bodies[1].data.body.length).toBeGreaterThan(128 * 1024);
  });

  it('does not wait for a slow receiver, of its own campaign or another', async () => {
    const [one, two] = [await newTable(), await newTable()];
    const slow = await hook(one.gm, {}, NO_ANSWER);
    const others = [await hook(one.gm), await hook(two.gm)];
    await roll(one.gm);
    await slow.receiver.nth(1);
    await Promise.all([roll(one.gm), roll(two.gm)]);

    for (const { caughtUp } of others) await caughtUp();
    expect(others.map(({ receiver }) => receiver.indexes)).toEqual([[4, 5], [4]]);
    expect(await one.gm.get(slow.path)).toMatchObject({ status: 'active', backlog: 2, lastError: null });
  });
});

describe('types', () => {
  it('let a bot say whose turn it is and who is asked, even against a secret foe', async () => {
    const table = await newTable();
    const { gm, player } = table;
    await gm.patch(`/v1/members/${player.id}`, { externalId: 'chat:1001' });
    const { receiver, caughtUp } = await hook(gm, { types: ['Turn started', 'choice_asked'] });
    const { kestrel, bandit } = await lineUp(table, { prompts: 'ask', secret: true });
    await roll(player);
    await send(player, 'end-turn');
    await send(gm, 'attack', { target: 'Kestrel' });

    await caughtUp();
    const ash = { id: player.id, name: 'Ash', externalId: 'chat:1001' };
    expect(receiver.bodies).toMatchObject([
      {
        type: 'turn-started',
        waitingFor: { combatant: kestrel.id, name: 'Kestrel', prompt: null, member: ash },
      },
      {
        type: 'turn-started',
        waitingFor: { combatant: bandit.id, name: 'Bandit', prompt: null, member: null },
      },
      { type: 'choice-asked', waitingFor: { name: 'Kestrel', prompt: 'defense', member: ash } },
    ]);
    expect(receiver.bodies[2].data.publicText).toContain('Kestrel may defend');
  });

  it('match the kind of an entry, but not of one that is hidden', async () => {
    const { gm, player } = await newTable();
    const [rolls, hidden] = [await hook(gm, { types: ['roll'] }), await hook(gm, { types: ['hidden'] })];
    const [blind, open] = [await roll(gm, { visibility: 'blind' }), await roll(player)];
    await gm.post('/v1/members', { name: 'Cedar' });

    await Promise.all([rolls.caughtUp(), hidden.caughtUp()]);
    expect([rolls.receiver.indexes, hidden.receiver.indexes]).toEqual([[open], [blind]]);
  });
});

describe('the discord format', () => {
  it('posts the public line and mentions nobody, even for the game master', async () => {
    const { gm, player } = await newTable();
    const { receiver, caughtUp } = await hook(gm, { format: 'Discord', member: gm.id });
    const lines = [
      await player.post('/v1/rolls', { dice: '3D', label: '@everyone <@1>' }),
      await gm.post('/v1/rolls', { dice: '3D', label: 'the trap', visibility: 'blind' }),
    ].map(({ publicText }) => publicText);

    await caughtUp();
    expect(receiver.bodies).toEqual(
      lines.map((content) => ({ content, allowed_mentions: { parse: [] }, flags: 4 })),
    );
    expect(JSON.stringify(receiver.bodies)).not.toMatch(/trap|@everyone|<@/);
  });

  it('shortens a line that Discord would refuse', async () => {
    const { gm } = await newTable();
    const { receiver } = await hook(gm, { format: 'discord' });
    await gm.post('/v1/rolls/batch', { rolls: Array(20).fill({ dice: '40D', label: 'long '.repeat(39) }) });

    const { content } = (await receiver.nth(1)).body;
    expect((await gm.get('/v1/log/entries/4')).publicText.length).toBeGreaterThan(2000);
    expect(content.length).toBeLessThanOrEqual(2000);
  });
});

describe('managing webhooks', () => {
  it('shows the secret once, and repeats each write’s answer for its idempotency key', async () => {
    const { gm } = await newTable();
    const { url } = await Receiver.start();
    const once = gm.with({ 'idempotency-key': 'make' });
    const answers = await Promise.all([1, 2, 3].map(() => once.post('/v1/webhooks', { url })));

    expect(answers.flatMap(({ secret }) => secret ?? [])).toEqual([expect.stringMatching(/^whsec_/)]);
    const { secret: _, ...shown } = answers[0];
    expect((await gm.get('/v1/webhooks')).items).toEqual([shown]);
    expect((await once.refused('post', '/v1/webhooks', { url, after: 0 })).code).toBe(
      'idempotency-key-reused',
    );

    const path = `/v1/webhooks/${shown.id}`;
    for (let n = 0; n < 2; n++) await gm.with({ 'idempotency-key': 'delete' }).delete(path);
    expect((await gm.refused('delete', path)).code).toBe('no-such-webhook');
  });

  it('keeps to ten in a campaign, however they race, and lists them in pages', async () => {
    const { gm } = await newTable();
    const { url } = await Receiver.start();
    const answers = await Promise.all(indexesFrom(0, 12).map(() => gm.send('post', '/v1/webhooks', { url })));
    expect(answers.flatMap(({ body }) => body.code ?? [])).toEqual(Array(2).fill('too-many-webhooks'));

    const first = await gm.get('/v1/webhooks?limit=6');
    const second = await gm.get(`/v1/webhooks?cursor=${first.nextCursor}`);
    expect([...first.items, ...second.items].map(({ id }) => id).sort()).toEqual(
      answers.flatMap(({ body }) => body.id ?? []).sort(),
    );
  });

  it.each([
    [{ url: 'hook' }, 'invalid-request', '/url'],
    [{ types: [] }, 'invalid-request', '/types'],
    [{ types: ['roll', 'turn-begun'] }, 'invalid-request', '/types/1'],
    [{ types: ['constructor'] }, 'invalid-request', '/types/0'],
    [{ secret: 'whsec_c2hvcnQ=' }, 'invalid-request', '/secret'],
    [{ secret: 'a'.repeat(50) }, 'invalid-request', '/secret'],
    [{ after: 4 }, 'beyond-the-log', '/after'],
    [{ member: 'Nobody' }, 'no-such-member', undefined],
  ])('refuses %j', async (fields, code, pointer) => {
    const { gm } = await newTable();
    const { url } = await Receiver.start();
    const problem = await gm.refused('post', '/v1/webhooks', { url, ...fields });
    expect([problem.code, problem.errors[0]?.pointer]).toEqual([code, pointer]);
    expect((await gm.get('/v1/webhooks')).items).toEqual([]);
  });

  it('refuses another scheme, and a password in the address', async () => {
    const { gm } = await newTable();
    const { url } = await Receiver.start();
    for (const bad of [url.replace('http', 'ftp'), url.replace('//', '//bot:pass@')])
      expect((await gm.refused('post', '/v1/webhooks', { url: bad })).errors[0].pointer).toBe('/url');
  });

  it('stops at a deletion, even in the middle of a backlog', async () => {
    const { gm } = await newTable();
    const { receiver, path } = await hook(gm, { after: 0 }, NO_ANSWER);
    const { response } = await receiver.nth(1);
    await gm.delete(path);
    response.end();

    await (await hook(gm, { after: 0 })).caughtUp();
    expect(receiver.indexes).toEqual([1]);
  });

  it('shows why one is disabled, and resumes it, over GraphQL', async () => {
    const { gm } = await newTable();
    const { id, receiver, when, caughtUp } = await hook(gm, {}, () => 410);
    const first = await roll(gm);
    await when(({ status }) => status === 'disabled');
    const second = await roll(gm);

    const { webhooks } = await gm.query('{ webhooks { nodes { status disabledReason lastError backlog } } }');
    expect(webhooks.nodes).toEqual([
      { status: 'disabled', disabledReason: 'gone', lastError: 'The receiver answered 410.', backlog: 2 },
    ]);
    receiver.answer = () => 200;
    expect(await gm.query(`mutation { resumeWebhook(id: "${id}") { status failures } }`)).toEqual({
      resumeWebhook: { status: 'active', failures: 0 },
    });
    await caughtUp();
    expect(receiver.indexes).toEqual([first, first, second]);
  });

  it('moves the cursor when asked, even while a message is on its way', async () => {
    const { gm } = await newTable();
    const { receiver, path, caughtUp } = await hook(gm, { after: 0 }, NO_ANSWER);
    const { response } = await receiver.nth(1);
    receiver.answer = () => 204;
    await gm.post(`${path}/resume`, { after: 2 });
    response.writeHead(410).end();

    expect((await caughtUp()).status).toBe('active');
    expect([receiver.indexes, receiver.mostAtOnce]).toEqual([[1, 3], 1]);
  });
});

describe('the list of entries', () => {
  it('starts after an index, in either order and across pages', async () => {
    const { gm } = await newTable();
    const indexes = async (query: string) =>
      (await gm.get(`/v1/log/entries?${query}`)).items.map(({ index }: { index: number }) => index);

    expect(await indexes('after=-1')).toEqual([0, 1, 2, 3]);
    expect(await indexes('after=1')).toEqual([2, 3]);
    expect(await indexes('after=3')).toEqual([]);
    expect(await indexes('after=0&cursor=2')).toEqual([3]);
    expect(await indexes('after=1&order=newest')).toEqual([3, 2]);
    expect(await indexes('after=1&order=newest&cursor=3')).toEqual([2]);
    expect((await gm.refused('get', '/v1/log/entries?after=4')).code).toBe('beyond-the-log');
    expect(
      await gm.query(`{
        a: logEntries(afterIndex: 1, order: "newest") { nodes { index } }
        b: logEntries(after: "2") { nodes { index } }
      }`),
    ).toEqual({ a: { nodes: [{ index: 3 }, { index: 2 }] }, b: { nodes: [{ index: 3 }] } });
  });
});
