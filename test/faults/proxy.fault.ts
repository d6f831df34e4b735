import { once } from 'node:events';
import { get } from 'node:http';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import type { Browser, Page } from 'playwright-core';
import { listen } from '../audit/support';
import { clientOf } from '../client/support';
import { Api, newTable } from '../support/api';
import { hasBrowser, launchBrowser } from '../support/browser';
import { codeBlocks } from '../support/manual';
import { hasNginx, startNginx } from '../support/nginx';
import { freePort } from '../support/postgres';
import { type Service, startService } from '../support/service';
import { askOverSocket } from '../support/socket';
import { button, field, inFeed } from '../table/support';

const RATE_LIMIT = 30;
const settings = parseEnv(codeBlocks('proxy.md', 'sh')[0]!) as Record<string, string>;

(hasNginx ? describe : describe.skip)('behind the manual’s nginx', () => {
  let service: Service;
  let stopNginx: () => Promise<void>;
  let publicUrl: string;
  /** The same server without TLS, for clients that cannot be told to accept its certificate. */
  let plainUrl: string;
  let admin: Api;

  beforeAll(async () => {
    const [secure, plain] = await Promise.all([freePort(), freePort()]);
    publicUrl = `https://localhost:${secure}/dice`;
    plainUrl = `http://127.0.0.1:${plain}/dice`;
    service = await startService({
      ...settings,
      PUBLIC_URL: `https://LocalHost:${secure}/dice/`,
      CORS_ORIGINS: 'https://friend.example',
      RATE_LIMIT: `${RATE_LIMIT}`,
    });
    stopNginx = await startNginx(
      codeBlocks('proxy.md', 'nginx')[0]!
        .replace('listen 443', `listen 127.0.0.1:${plain}; listen 127.0.0.1:${secure}`)
        .replaceAll('/etc/ssl/table.example/', '')
        .replace('http://127.0.0.1:3000', service.url),
    );
    admin = new Api(settings.ADMIN_KEY, plainUrl);
  });
  afterAll(async () => {
    await stopNginx?.();
    await service?.stop();
  });

  it('starts every link with PUBLIC_URL, over REST, GraphQL and a socket', async () => {
    const { gm } = await newTable({}, admin);
    const { id } = await gm.post('/v1/rolls', { dice: '4D' });
    const query = `{ shareRoll(id: "${id}") { url receiptUrl } shareEntry(index: 4) { url receiptUrl } eventTicket { url } }`;
    const starting = (path: string) => expect.stringContaining(publicUrl + path);
    const share = { url: starting('/verify#share='), receiptUrl: starting('/v1/shares/') };
    const links = { shareRoll: share, shareEntry: share, eventTicket: { url: starting('/v1/events/') } };
    const headers = { authorization: `Bearer ${gm.key}` };

    expect({
      shareRoll: await gm.with({ 'x-forwarded-host': 'other.example' }).post(`/v1/rolls/${id}/share`),
      shareEntry: await gm.post('/v1/log/entries/4/share'),
      eventTicket: await gm.post('/v1/events/tickets'),
    }).toMatchObject(links);
    expect(await gm.query(query)).toEqual(links);
    expect(await askOverSocket(plainUrl, query, { headers })).toEqual({ data: links });
    expect((await gm.get('/openapi.json')).servers).toEqual([{ url: publicUrl }]);
  });

  it('passes each event on as it happens', async () => {
    const { gm, player } = await newTable({}, admin);
    const stream = await listen(player);

    await gm.post('/v1/rolls', { dice: '4D' });

    expect(await stream.take(1)).toMatchObject([{ index: 4 }]);
    await stream.close();
  });

  it('passes on the largest body, and lets the service refuse a larger one', async () => {
    const { gm } = await newTable({}, admin);
    const roll = (bytes: number) =>
      gm
        .with({ 'content-type': 'application/json' })
        .send('post', '/v1/rolls', '{"dice":"4D"}'.padEnd(bytes));

    expect((await roll(2 ** 20)).status).toBe(201);
    // The refusal races with nginx's sending of the body, so one try would prove little.
    for (let sent = 0; sent < 100; sent++)
      expect((await roll(2 ** 20 + 1)).body).toMatchObject({ code: 'body-too-large' });
  });

  it('serves the typed client, which verifies and follows its rolls', async () => {
    const { gm } = await newTable({}, admin);
    const client = clientOf(gm, { url: `${plainUrl}/` });
    const events = client.events({ after: 3 });

    const { id } = await client.roll('4D');
    await client.post('/v1/characters/import', { body: { text: 'Kestrel: Reflexes 4D, Physique 2D' } });
    await client.post('/v1/characters/{id}/damage', {
      params: { path: { id: 'Kestrel' } },
      body: { damage: { total: 9 } },
    });

    expect((await events.next()).value).toMatchObject({ rolls: [{ id }] });
    await events.return(undefined);
  });

  it('opens a socket for PUBLIC_URL and CORS_ORIGINS, and for no other page', async () => {
    const open = (origin: string) => askOverSocket(plainUrl, '{ __typename }', { origin });

    expect(await open(new URL(publicUrl).origin)).toHaveProperty('data');
    expect(await open('https://friend.example')).toHaveProperty('data');
    await expect(open('https://other.example')).rejects.toMatchObject({
      message: expect.stringContaining('403'),
    });
  });

  describe('the rate limit', () => {
    const from = (localAddress: string, forwarded: string) => ({
      localAddress,
      headers: { 'x-forwarded-for': forwarded },
    });
    type Sender = ReturnType<typeof from>;

    async function overHttp(url: string, sender: Sender) {
      const [response] = await once(get(`${url}/v1/rulesets`, sender), 'response');
      return response.resume().statusCode;
    }
    const overSocket = async (url: string, sender: Sender) =>
      (await askOverSocket(url, '{ commitment { index } }', sender)).errors[0].extensions.status;
    async function useUp(url: string, sender: (sent: number) => Sender) {
      for (let sent = 0; sent < RATE_LIMIT; sent++) expect(await overHttp(url, sender(sent))).toBe(200);
    }

    it('counts each caller apart, over HTTP and sockets together, whatever address they claim', async () => {
      await useUp(plainUrl, (sent) => from('127.0.0.2', `192.0.2.${sent}`));
      const [same, other] = [from('127.0.0.2', '192.0.2.200'), from('127.0.0.3', '127.0.0.2')];

      expect([await overHttp(plainUrl, same), await overSocket(plainUrl, same)]).toEqual([429, 429]);
      expect([await overHttp(plainUrl, other), await overSocket(plainUrl, other)]).toEqual([200, 401]);
    });

    it('counts what is not an address against the proxy that sent it, and never against a key', async () => {
      await useUp(service.url, () => from('127.0.0.4', 'admin'));

      expect(await overHttp(service.url, from('127.0.0.4', 'another'))).toBe(429);
      expect(await overSocket(service.url, from('127.0.0.4', 'a-third'))).toBe(429);
      await admin.get('/v1/campaigns');
    });
  });

  (hasBrowser ? describe : describe.skip)('in a browser', () => {
    let browser: Browser;
    let page: Page;
    let trouble: string[];

    beforeAll(async () => (browser = await launchBrowser()));
    afterAll(() => browser?.close());

    beforeEach(async () => {
      page = await browser.newPage({ ignoreHTTPSErrors: true });
      trouble = [];
      page.on('pageerror', (error) => trouble.push(error.message));
      page.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
    });
    afterEach(async () => {
      if (process.env.SCREENSHOTS) {
        const name = expect.getState().currentTestName!.replace(/\W+/g, '-');
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
      }
      await page.close();
      expect(trouble).toEqual([]);
    });

    const linksIn = (selector: string) =>
      page.locator(selector).evaluateAll((links) => links.map((link) => (link as HTMLAnchorElement).href));
    const under = (...paths: string[]) => paths.map((path) => publicUrl + path);

    it('the home page links to the other pages', async () => {
      await page.goto(publicUrl);

      expect(await linksIn('a')).toEqual(under('/table', '/docs', '/verify', '/graphiql', '/openapi.json'));
    });

    it('an invitation leads to the table, which follows the log', async () => {
      const { gm } = await newTable({}, admin);
      await page.goto((await gm.post('/v1/invitations')).url);
      await field(page, 'Your name').fill('Wren');
      await button(page, 'Join the table').click();
      await page.getByRole('navigation').waitFor();

      await gm.post('/v1/rolls', { dice: '3D the rope' });

      await inFeed(page, /the rope[^]*✓ verified/);
      expect(page.url()).toBe(`${publicUrl}/table`);
    });

    it('a share link verifies', async () => {
      const { gm } = await newTable({}, admin);

      await page.goto((await gm.post('/v1/log/entries/1/share')).url);

      await page.locator('.verdict h2').getByText('Valid', { exact: true }).waitFor();
      expect(await linksIn('#save')).toEqual(under('/verify'));
    });

    it.each([
      ['at PUBLIC_URL', () => publicUrl, '/docs'],
      ['past the proxy', () => service.url, '/docs/'],
    ])('Swagger UI tries a route out %s', async (_, base, path) => {
      await page.goto(base() + path);
      await page.getByRole('link', { name: 'Create a campaign', exact: true }).first().click();
      await page.getByRole('button', { name: 'Execute' }).waitFor();
      await page.evaluate(`ui.preauthorizeApiKey('key', '${admin.key}')`);

      const [response] = await Promise.all([
        page.waitForResponse(/\/v1\//),
        page.getByRole('button', { name: 'Execute' }).click(),
      ]);

      expect([response.url(), response.status()]).toEqual([`${base()}/v1/campaigns`, 201]);
      expect(await linksIn('.info .description a:not([href^="#"])')).toEqual(
        under('/table', '/graphiql', '/verify'),
      );
    });

    it.each([
      ['a query', '{ me { role } }', '"player"'],
      ['a subscription', 'subscription { events(after: 2) { index } }', '"index"'],
    ])('GraphiQL runs %s', async (_, query, shown) => {
      const { player } = await newTable({}, admin);
      const stored = { query, headers: JSON.stringify({ authorization: `Bearer ${player.key}` }) };
      await page.addInitScript((items) => {
        for (const [name, value] of Object.entries(items)) localStorage.setItem(`graphiql:${name}`, value);
      }, stored);

      await page.goto(`${publicUrl}/graphiql`);
      await page.locator('.graphiql-execute-button').click();

      await page.locator('.result-window').getByText(shown).waitFor();
    });
  });
});
