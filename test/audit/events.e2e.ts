import { once } from 'node:events';
import { connect } from 'node:net';
import { SERVICE_LIMITS } from '../../src/platform/runtime/limits';
import { Api, newTable } from '../support/api';
import { startService } from '../support/service';
import { newStorage } from '../support/storage';
import { until } from '../support/wait';
import { listen, socketOf } from './support';

const roll = (api: Api, fields = {}) => api.post('/v1/rolls', { dice: '3D', ...fields });
const ids = (events: { id: string }[]) => events.map(({ id }) => Number(id));
const range = (from: number, count: number) => Array.from({ length: count }, (_, at) => from + at);

describe('server-sent events', () => {
  it('start now, and give each entry as the list does, with its index as the id', async () => {
    const { player, spectator } = await newTable();
    const stream = await listen(spectator);

    await roll(player, { label: 'one\n\nid: 99\ndata: two' });

    expect(await stream.take(1)).toEqual([{ id: '4', ...(await spectator.get('/v1/log/entries/4')) }]);
    expect(stream.response.headers.get('content-type')).toContain('text/event-stream');
    expect(stream.text().match(/^id:/gm)).toHaveLength(1);
    await stream.close();
  });

  it('are redacted for each member, by the role that they have at the time', async () => {
    const { gm, player, otherPlayer } = await newTable();
    const streams = await Promise.all(
      [gm, player, otherPlayer, gm.with({ 'act-as': 'Birch' })].map((api) => listen(api)),
    );
    const hidden = (count: number) =>
      Promise.all(streams.map(async (stream) => (await stream.take(count)).at(-1).hidden));

    await roll(player, { visibility: 'private' });
    expect(await hidden(1)).toEqual([false, false, true, true]);
    await gm.patch(`/v1/members/${otherPlayer.id}`, { role: 'gm', name: 'Beech' });
    await roll(player, { visibility: 'blind' });
    expect(await hidden(2)).toEqual([false, true, false, false]);
    await Promise.all(streams.map((stream) => stream.close()));
  });

  it('give the same entries whether they come straight from the commit or are read back', async () => {
    const { gm, player, otherPlayer } = await newTable();
    const members = [gm, player, otherPlayer];
    const live = await Promise.all(members.map((api) => listen(api)));
    const requests = [
      () => roll(player, { label: 'Für 🎲', visibility: 'private' }),
      () =>
        gm.post('/v1/characters', {
          name: 'Bandit',
          freeform: true,
          attributes: [{ name: 'Perception', rating: '2D' }],
        }),
      () => gm.post('/v1/encounters', { combatants: [{ character: 'Bandit', secret: true }] }),
      () => gm.post('/v1/encounters/current/start'),
      () => gm.post('/v1/rolls/batch', { rolls: Array(100).fill({ dice: '4D' }) }),
      () => gm.post('/v1/log/reveal'),
      () => roll(gm),
    ];

    for (const [at, request] of requests.entries()) {
      await request();
      for (const [member, api] of members.entries()) {
        const stored = await api.get(`/v1/log/entries/${4 + at}`);
        expect(await live[member].take(1)).toEqual([{ id: String(4 + at), ...stored }]);
      }
    }
    await Promise.all(live.map((stream) => stream.close()));
  });

  it('resume without a gap or a repeat while rolls keep coming', async () => {
    const { gm, player } = await newTable();
    await Promise.all(range(0, 120).map(() => roll(gm)));

    const rolling = Promise.all(range(0, 60).map(() => roll(player)));
    const stream = await listen(player.with({ 'last-event-id': '2' }), '/v1/events?after=-1');

    expect(ids(await stream.take(181))).toEqual(range(3, 181));
    await Promise.all([rolling, stream.close()]);
  });

  it('refuse a place that the log does not have', async () => {
    const { gm } = await newTable();

    expect(await gm.refused('get', '/v1/events?after=4')).toMatchObject({
      status: 422,
      code: 'beyond-the-log',
    });
    expect(await gm.with({ 'last-event-id': 'soon' }).refused('get', '/v1/events')).toMatchObject({
      code: 'bad-event-id',
    });
  });

  it.each([
    ['is removed', (gm: Api) => gm.delete('/v1/members/Ash').then(() => roll(gm))],
    ['gets a new key', (gm: Api) => gm.post('/v1/members/Ash/key').then(() => roll(gm))],
    ['loses the campaign', (gm: Api) => gm.delete('/v1/campaign')],
  ])('end, with nothing more, for a member who %s', async (_, cutOff) => {
    const { gm, player } = await newTable();
    const stream = await listen(player);

    await cutOff(gm);

    expect(await stream.rest()).toEqual([]);
    expect(stream.text()).toContain(': closed, wrong-key');
  });

  it('go on for the others when one member is removed', async () => {
    const { gm, player, otherPlayer } = await newTable();
    const [removed, other] = await Promise.all([listen(player), listen(otherPlayer)]);

    await gm.delete('/v1/members/Ash');
    await roll(gm);

    expect([await removed.rest(), ids(await other.take(2))]).toEqual([[], [4, 5]]);
    await other.close();
  });

  it('are bounded for each key, and a closed one frees its place', async () => {
    const { gm, player } = await newTable();
    const streams = await Promise.all(range(0, SERVICE_LIMITS.streamsPerKey).map(() => listen(player)));

    expect(await player.refused('get', '/v1/events')).toMatchObject({
      status: 429,
      code: 'too-many-streams',
    });
    streams.push(await listen(gm));
    await streams.shift()!.close();
    const again = await until(async () => {
      const stream = await listen(player);
      return stream.response.ok ? stream : undefined;
    });

    expect([...streams, again].map(({ response }) => response.status)).toEqual(
      Array(SERVICE_LIMITS.streamsPerKey + 1).fill(200),
    );
    await Promise.all([...streams, again].map((stream) => stream.close()));
  });

  it('free their places when a connection closes on which they were pipelined', async () => {
    const { player } = await newTable();
    await player.get('/v1/me');
    const { hostname, port, host } = new URL(player.url);
    const request = `GET /v1/events HTTP/1.1\r\nhost: ${host}\r\nauthorization: Bearer ${player.key}\r\n\r\n`;
    const socket = connect(Number(port), hostname);
    socket.write(request.repeat(SERVICE_LIMITS.streamsPerKey));
    // A campaign's requests are served in order, so the next one comes after all of these.
    await once(socket, 'data');
    expect(await player.refused('get', '/v1/events')).toMatchObject({ code: 'too-many-streams' });

    socket.destroy();

    const streams: Awaited<ReturnType<typeof listen>>[] = [];
    await until(async () => {
      const stream = await listen(player);
      if (stream.response.ok) streams.push(stream);
      return streams.length === SERVICE_LIMITS.streamsPerKey || undefined;
    });
    await Promise.all(streams.map((stream) => stream.close()));
  });

  it('cross instances where they share a Postgres, and do not hold up a shutdown', async () => {
    const storage = await newStorage();
    const first = await startService({}, storage);
    const second = storage.env.DATABASE_URL ? await startService({}, storage) : first;
    try {
      const { gm, player } = await newTable({}, new Api(undefined, first.url));
      const { ticket } = await player.post('/v1/events/tickets');
      const stream = await listen(new Api(undefined, second.url), `/v1/events/${ticket}`);

      await roll(gm);

      expect(ids(await stream.take(1))).toEqual([4]);
      expect(await second.stop()).toBe(0);
      expect(await stream.rest()).toEqual([]);
    } finally {
      await Promise.all([first.stop(), second.stop()]);
      await storage.remove();
    }
  });
});

describe('a ticket', () => {
  it("opens its member's stream from the moment it was given, and nothing else", async () => {
    const { gm, player } = await newTable();
    const { url, ticket } = await gm.with({ 'act-as': 'Birch' }).post('/v1/events/tickets');
    await roll(player, { visibility: 'private' });

    const stream = await listen(new Api(), url.replace(gm.url, ''));

    expect(await stream.take(1)).toMatchObject([{ index: 4, hidden: true }]);
    expect(url).not.toContain(gm.key!.slice(-48));
    expect(await new Api(ticket).refused('get', '/v1/me')).toMatchObject({ status: 401 });
    expect(await new Api().refused('get', `/v1/shares/${ticket}`)).toMatchObject({ status: 404 });
    await stream.close();
  });

  it('dies with the key that asked for it', async () => {
    const { gm, player } = await newTable();
    const { ticket } = await player.post('/v1/events/tickets');

    await gm.post('/v1/members/Ash/key');

    expect(await new Api().refused('get', `/v1/events/${ticket}`)).toMatchObject({ status: 401 });
  });
});

describe('the GraphQL subscription', () => {
  const query = 'subscription { events(after: 3) { index hidden rolls { total } } }';

  it('resumes, redacts, and tells a removed member why it ends', async () => {
    const { gm, player } = await newTable();
    const { total } = await roll(gm);
    const socket = socketOf(player);
    const results = socket.iterate({ query });

    expect((await results.next()).value.data.events).toEqual({ index: 4, hidden: false, rolls: [{ total }] });
    await roll(gm, { visibility: 'blind' });
    expect((await results.next()).value.data.events).toEqual({
      index: 5,
      hidden: true,
      rolls: [{ total: null }],
    });
    await gm.delete('/v1/members/Ash');
    expect((await results.next()).value.errors).toMatchObject([{ extensions: { code: 'wrong-key' } }]);
    expect((await results.next()).done).toBe(true);
    await socket.dispose();
  });

  it('needs a key', async () => {
    const socket = socketOf(new Api());

    expect((await socket.iterate({ query }).next()).value.errors).toMatchObject([
      { extensions: { status: 401 } },
    ]);
    await socket.dispose();
  });

  it('frees its place when it is completed', async () => {
    const { gm } = await newTable();
    await roll(gm);
    const socket = socketOf(gm);

    for (let opened = 0; opened < SERVICE_LIMITS.streamsPerKey + 5; opened++) {
      const results = socket.iterate({ query });
      expect((await results.next()).value).toMatchObject({ data: { events: { index: 4 } } });
      await results.return?.();
    }
    await socket.dispose();
  });

  it('takes no place when it is sent over plain HTTP', async () => {
    const { gm } = await newTable();
    for (let sent = 0; sent <= SERVICE_LIMITS.streamsPerKey; sent++)
      expect((await gm.graphql(query)).errors[0].extensions.status).toBe(400);

    const stream = await listen(gm);

    expect(stream.response.status).toBe(200);
    await stream.close();
  });
});
