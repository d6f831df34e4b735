import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { Api, newTable } from '../support/api';
import { hasBrowser, launchBrowser } from '../support/browser';
import { picture } from '../support/pictures';
import { temporaryFolder } from '../support/storage';
import { exportOf, fetchAs } from './support';
import { undoneAttack } from './undone-attack';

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

  const paste = (text: string) =>
    page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  const resultText = () => page.innerText('#result');

  it('says that an attack was undone, and whose word that is', async () => {
    const { gm, attack } = await undoneAttack();
    const { url, receiptUrl } = await gm.post(`/v1/rolls/${attack.rolls[0].id}/share`);

    await page.goto(url);
    await shows('Undone later');
    expect(await resultText()).toContain('only the server’s word');
    expect(await page.innerText('.undone .outcome')).toMatch(/^Target number \d+: (hits|misses) Bandit$/);
    await picture(page, 'verify-undone', true);

    const { afterwards, ...bare } = await (await fetch(receiptUrl)).json();
    await choose(JSON.stringify({ ...bare, afterwards }));
    await page.getByText('which is not signed').waitFor();
    await choose(JSON.stringify(bare));
    await page.getByText('A receipt cannot prove that a roll still stands: it may').waitFor();

    await choose(await exportOf(gm));
    await page.getByText('The latest rolls').waitFor();
    expect(await page.locator('.table.undone').allInnerTexts()).toEqual([
      expect.stringContaining(`Entry ${attack.rolls[0].proof.index} `),
    ]);
  });

  it('shows a check’s difficulty and outcome, and says that it was amended', async () => {
    const { gm } = await newTable();
    const check = await gm.post('/v1/checks', { dice: '3D', difficulty: 10, faces: [2, 2, 3] });
    const { id } = check.roll ?? check;
    const amendment = await gm.post(`/v1/rolls/${id}/amend`, { characterPoints: 1, faces: [5] });

    await page.goto((await gm.post(`/v1/rolls/${id}/share`)).url);
    await shows('Amended later');
    expect(await page.innerText('.outcome')).toBe('Difficulty 10: failure by 3');
    expect(await page.innerText('.stamp')).toContain(`in entry ${amendment.proof.index}`);
    await picture(page, 'verify-amended', true);

    await page.goto((await gm.post(`/v1/rolls/${amendment.id}/share`)).url);
    await page.getByText('Difficulty 10: success by 2').waitFor();
    expect(await resultText()).toContain('The server reports no later undo or amendment.');

    await gm.post('/v1/rolls', { dice: '3D', visibility: 'blind' });
    await choose(
      await exportOf(new Api((await gm.post('/v1/members', { name: 'Late', role: 'spectator' })).key)),
    );
    await page.getByText('The latest rolls').waitFor();
    expect(await page.locator('.replaced .total').allInnerTexts()).toEqual(['7']);
    expect(await resultText()).toContain('A later entry is hidden from this file');
    await picture(page, 'verify-export', true);
  });

  it('takes a key with its quotes, and does not blame the file for a slip in it', async () => {
    const { gm, verifierKey } = await newTable();
    await page.goto((await gm.post('/v1/log/entries/1/share')).url);
    await shows('Valid');
    await page.click('#trust summary');

    for (const typed of [`"${verifierKey}"`, `“${verifierKey}”`, ` "verifierKey": "${verifierKey}",`]) {
      await page.fill('#key', verifierKey.slice(0, -1));
      await page.press('#key', 'Enter');
      await shows('That is not a verifier key');
      await page.fill('#key', typed);
      await page.press('#key', 'Enter');
      await page.getByText('It is signed by the key that you gave.').waitFor();
    }
  });

  it('takes a share link that is pasted or typed, and its address with a slash', async () => {
    const { gm } = await newTable();
    const share = (index: number) => gm.post(`/v1/log/entries/${index}/share`);
    const opens = (index: number) => page.getByText(`Entry ${index} is in a signed log`).waitFor();

    await page.goto((await share(0)).url.replace('/verify#', '/verify/#'));
    await opens(0);
    await paste(`Look at this: <${(await share(1)).url}>.`);
    await opens(1);
    await paste(`"${(await share(2)).receiptUrl}"`);
    await opens(2);
    await page.fill('#link', (await share(3)).url);
    await page.press('#link', 'Enter');
    await opens(3);
    expect(complaints).toEqual([]);
  });

  it('fetches nothing for a link of another address', async () => {
    const { url } = new Api();
    await page.goto(`${url}/verify`);
    await picture(page, 'verify-empty', true);

    await paste('https://dice.example/games/verify#share=abc');

    await shows('This link is for another address');
    expect(await page.getAttribute('#result a', 'href')).toBe('https://dice.example/games/verify#share=abc');
    expect([requests, complaints]).toEqual([[`${url}/verify`], []]);
    await picture(page, 'verify-elsewhere', true);
  });

  it('explains each kind of tampering in plain words', async () => {
    const { gm } = await newTable();
    const { id } = await gm.post('/v1/rolls', { dice: '3D', faces: [2, 2, 2] });
    const receipt = await gm.get(`/v1/rolls/${id}/receipt`);
    await page.goto(`${gm.url}/verify`);

    for (const [change, finding] of [
      [{ body: null }, 'withheld, although it is public'],
      [{ leaf: receipt.leaf.replace('"index":4', '"index":3') }, 'not in the log that was signed'],
      [{ leaf: '{' }, 'Its fingerprint is not'],
      [{ leaf: undefined }, 'is missing or wrong'],
      [{ body: receipt.body.replace('"total":6', '"total":16') }, 'no longer matches its fingerprint'],
    ] as const) {
      await choose(JSON.stringify({ ...receipt, ...change }));
      await page.locator('.verdict').getByText(finding).waitFor();
      expect(await resultText()).toContain('edited or damaged');
      expect(await resultText()).not.toMatch(/\b(leaf|body|root|hash)\b/i);
    }
    await picture(page, 'verify-tampered', true);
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
