import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { Api, newTable } from '../support/api';
import { hasBrowser, launchBrowser } from '../support/browser';
import { temporaryFolder } from '../support/storage';
import { exportOf, fetchAs } from './support';

it('serves the page under a policy that allows only its own script', async () => {
  const response = await fetchAs(new Api(), '/verify');

  expect(response.headers.get('content-security-policy')).toMatch(
    /^default-src 'none';script-src 'sha256-[^' ]+';.*frame-ancestors 'none'$/,
  );
  expect(await response.text()).not.toMatch(/(src|href)="(https?:)?\/\//);
});

(hasBrowser ? describe : describe.skip)('the verifier page, on a phone', () => {
  let browser: Browser;
  let page: Page;
  let requests: string[];
  let complaints: string[];

  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  beforeEach(async () => {
    page = await browser.newPage({ viewport: { width: 360, height: 740 } });
    [requests, complaints] = [[], []];
    page.on('request', (request) => requests.push(request.url()));
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => complaints.push(message.text()));
  });
  afterEach(() => page.close());

  const shows = (title: string) => page.locator('.verdict h2').getByText(title, { exact: true }).waitFor();
  const choose = (content: string | Buffer) =>
    page.setInputFiles('#file', { name: 'file', mimeType: 'text/plain', buffer: Buffer.from(content) });

  it('opens a share link, draws the dice, and checks each step, with nothing from elsewhere', async () => {
    const { gm } = await newTable();
    const label = `<img src=x onerror=alert(1)><b>${'W'.repeat(150)}</b>`;
    const { id, dice, total } = await gm.post('/v1/rolls', { dice: '9D+2', label });
    const { url, receiptUrl } = await gm.post(`/v1/rolls/${id}/share`);

    await page.goto(url);
    await shows('Valid');

    const pips = await page
      .locator('.dice .die')
      .evaluateAll((all) => all.map((die) => die.querySelectorAll('circle').length));
    expect(pips).toEqual(dice.map(({ face }: { face: number }) => face));
    expect(await page.textContent('.total')).toBe(String(total));
    expect(await page.textContent('.roll h3')).toBe(label);
    expect(await page.locator('.steps .good').count()).toBe(6);
    expect(await page.textContent('.badge')).toBe('Tamper-evident');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect([requests, complaints]).toEqual([[`${gm.url}/verify`, receiptUrl], []]);
  });

  it('says so when a link does not open', async () => {
    await page.goto(`${new Api().url}/verify#share=nothing`);

    await shows('This link does not open');
    expect(await page.textContent('.verdict p')).toContain('incomplete');
  });

  it('checks a dropped export, and checks it again under a key that is typed in', async () => {
    const [{ gm, verifierKey }, other] = [await newTable(), await newTable()];
    await gm.post('/v1/rolls', { dice: '2d20' });
    await page.goto(`${gm.url}/verify`);

    await page.evaluate(
      (text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], 'log.ndjson'));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      await exportOf(gm),
    );

    await shows('Valid');
    expect(await page.locator('.dice .die').count()).toBe(2);
    await page.click('#trust summary');
    for (const [key, title] of [
      [other.verifierKey, 'Not valid'],
      [verifierKey, 'Valid'],
    ]) {
      await page.fill('#key', key!);
      await page.press('#key', 'Enter');
      await shows(title!);
    }
  });

  it('draws no dice from a file that was changed or cut', async () => {
    const { gm } = await newTable();
    await gm.post('/v1/rolls', { dice: '3D', faces: [2, 2, 2] });
    const file = await exportOf(gm);
    await page.goto(`${gm.url}/verify`);

    await choose(file.replace('\\"total\\":6', '\\"total\\":16'));
    await shows('Not valid');
    expect(await page.textContent('.verdict p')).toMatch(/^Entry 4: /);
    await choose(file.slice(0, -30));
    await shows('Cut short');
    expect(await page.locator('.dice').count()).toBe(0);
  });

  it('works offline once it is saved', async () => {
    const { gm } = await newTable();
    const folder = await temporaryFolder();
    await page.goto(`${gm.url}/verify`);
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save')]);
    await download.saveAs(join(folder, 'saved.html'));

    await page.context().setOffline(true);
    await page.goto(pathToFileURL(join(folder, 'saved.html')).href);
    await choose(gzipSync(Buffer.from(`\ufeff${await exportOf(gm)}`, 'utf16le')));

    await shows('Valid');
    expect(complaints).toEqual([]);
    await rm(folder, { recursive: true });
  });
});

(hasBrowser ? it : it.skip)(
  "follows the log in a browser with the manual's own EventSource code",
  async () => {
    const { gm, player } = await newTable();
    const manual = await readFile(join(__dirname, '..', '..', 'docs', 'live-events.md'), 'utf8');
    const [, follow] = /```js\n(async function follow.*?)```/s.exec(manual)!;
    const { text } = await gm.post('/v1/rolls', { dice: '3D' });
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage();
      await page.goto(gm.url);

      const shown = await page.evaluate(
        `const key = '${player.key}'; ${follow}; new Promise((show) => follow(show, 3))`,
      );

      expect(shown).toMatchObject({ index: 4, text });
    } finally {
      await browser.close();
    }
  },
);
