import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { Api, newTable } from '../support/api';
import { sharedUrl } from '../support/contract';
import { askOverSocket } from '../support/socket';

describe('an offer of HTTP/2, as Java’s client and curl --http2 make', () => {
  const offer = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': 'AAMAAABk' };

  it('is declined, and each request on the connection is answered with its whole body read', async () => {
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    const send = async (method: string, path: string, ...chunks: string[]) => {
      const headers = { ...offer, 'content-type': 'application/json' };
      const sent = request(sharedUrl() + path, { method, headers, agent });
      for (const chunk of chunks.slice(0, -1)) sent.write(chunk);
      const [response] = await once(sent.end(chunks.at(-1)), 'response');
      return { status: response.statusCode, reused: sent.reusedSocket, body: await json(response) };
    };
    const rolled = { status: 201, reused: true, body: { text: expect.stringContaining('4D+2') } };

    expect(await send('GET', '/health/live')).toMatchObject({ status: 200 });
    expect(await send('POST', '/v1/rolls', '{"dice": "4D+2"}')).toMatchObject(rolled);
    expect(await send('POST', '/v1/rolls', '{"dice":', ' '.repeat(300_000), '"4D+2"}')).toMatchObject(rolled);
    expect(await send('POST', '/graphql', '{"query": "{ __typename }"}')).toMatchObject({
      body: { data: { __typename: 'Query' } },
    });
    agent.destroy();
  });
});

describe('a page on another origin', () => {
  const found = 'mutation { createCampaign(input: { name: "Uninvited" }) { id } }';

  it.each(['https://other.example', 'http://127.0.0.1:1', 'null'])(
    'gets no socket from %s',
    async (origin) => {
      await expect(askOverSocket(sharedUrl(), found, { headers: { origin } })).rejects.toMatchObject({
        message: expect.stringContaining('403'),
      });
    },
  );

  it.each([{}, { 'content-type': 'text/plain; application/json' }])(
    'cannot post with %j, which needs no preflight',
    async (headers) => {
      const page = new Api().with({ origin: 'https://other.example', ...(headers as object) });

      expect(await page.refused('post', '/v1/campaigns')).toMatchObject({
        status: 403,
        code: 'foreign-origin',
        detail: expect.stringContaining('CORS_ORIGINS'),
      });
    },
  );

  it('is told from an app that sends an Origin with its key or its JSON', async () => {
    const { gm } = await newTable();
    const origin = 'app://table';

    await gm.with({ origin }).post('/v1/events/tickets');
    await new Api().with({ origin }).post('/v1/rolls', { dice: '4D' });
  });
});

describe('a socket', () => {
  it.each([
    ['a program', () => ({})],
    ['the service’s own page', () => ({ origin: sharedUrl() })],
    ['that page behind a proxy', () => ({ origin: 'https://dice.example', host: 'Dice.Example' })],
  ])('opens for %s', async (_, headers) => {
    expect(await askOverSocket(sharedUrl(), '{ __typename }', { headers: headers() })).toEqual({
      data: { __typename: 'Query' },
    });
  });

  it('reads Act-As beside the key in its headers, and gives whole links', async () => {
    const { gm, player } = await newTable();
    const headers = { authorization: `Bearer ${gm.key}`, 'act-as': 'Ash' };

    const { data } = await askOverSocket(gm.url, '{ me { id } eventTicket { url } }', { headers });

    expect(data).toEqual({
      me: { id: player.id },
      eventTicket: { url: expect.stringContaining(`${gm.url}/v1/events/`) },
    });
  });
});
