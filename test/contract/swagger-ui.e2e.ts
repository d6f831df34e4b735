import type { Browser, Page } from 'playwright-core';
import { Api, newTable } from '../support/api';
import { hasBrowser, launchBrowser } from '../support/browser';
import { contract, sharedUrl } from '../support/contract';
import type { Json } from './requests';

(hasBrowser ? it : it.skip)('Swagger UI runs the queries that take JSON, as it fills them in', async () => {
  const reads = (await contract()).operations.filter(
    ({ 'x-access': access, parameters }) =>
      access === 'anyone' && parameters.some((one: Json) => one['x-json']),
  );
  expect(reads.map(({ operationId }) => operationId)).toContain('contestOdds');
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.goto(`${sharedUrl()}/docs`);
    for (const { operationId, tags } of reads) {
      // Swagger UI draws only the part of a long list that is in view.
      await page.getByPlaceholder('Filter by tag').fill(tags[0]);
      const operation = page.locator(`#operations-${tags[0]}-${operationId}`);
      await operation.locator('.opblock-summary-control').click();
      const [response] = await Promise.all([
        page.waitForResponse(/\/v1\//),
        operation.getByRole('button', { name: 'Execute' }).click(),
      ]);
      expect([response.url(), response.status()]).toEqual([response.url(), 200]);
    }
  } finally {
    await browser.close();
  }
});

(hasBrowser ? it : it.skip)('Swagger UI imports a stat block that is pasted over its example', async () => {
  const { gm } = await newTable();
  const block =
    'Ann "Red" Ödile\nReflexes 3D, dodge 4D\nCoordination 2D\nPhysique 3D\nKnowledge 2D\nPerception 3D\nPresence 2D\n';
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.goto(`${sharedUrl()}/docs`);
    await page.getByRole('button', { name: 'Authorize' }).first().click();
    await page.locator('.modal-ux input').first().fill(gm.key);
    await page.locator('.modal-ux button.authorize').first().click();
    await page.locator('.modal-ux .close-modal').click();
    await page.getByPlaceholder('Filter by tag').fill('Characters');
    const operation = page.locator('#operations-Characters-importCharacters');
    await operation.locator('.opblock-summary-control').click();

    for (const [pasted, status] of [
      [block, 201],
      [`{\n  "text": "${block}"\n}`, 201],
      [`{\n  "text": "${block}",\n  "dryRun": true\n}`, 200],
    ] as const) {
      await operation.locator('textarea').fill(pasted);
      const [response] = await Promise.all([
        page.waitForResponse(/\/v1\/characters\/import/),
        operation.getByRole('button', { name: 'Execute' }).click(),
      ]);
      expect([response.status(), await response.json()]).toMatchObject([
        status,
        { characters: [{ name: 'Ann "Red" Ödile', skills: [{ name: 'dodge', rating: '4D' }] }] },
      ]);
    }
  } finally {
    await browser.close();
  }
});

(hasBrowser ? describe : describe.skip)('Swagger UI on a phone', () => {
  let browser: Browser;
  let page: Page;

  beforeAll(async () => (browser = await launchBrowser()));
  afterAll(() => browser?.close());
  beforeEach(async () => {
    page = await browser.newPage({ viewport: { width: 360, height: 740 }, isMobile: true });
  });
  afterEach(() => page.close());

  /** Lists what reaches past the edge of the screen. A page without a viewport would be 980 wide. */
  const overflowing = () =>
    page.evaluate(() =>
      [
        ...document.querySelectorAll(
          'html, .swagger-ui :is(div, table, input, select, textarea, button, img, pre)',
        ),
      ]
        .filter((part) => part.getBoundingClientRect().right > 360.5)
        .map((part) => `${part.tagName} ${part.className}`),
    );

  async function authorize(key: string) {
    await page.goto(`${sharedUrl()}/docs`);
    await page.getByRole('button', { name: 'Authorize', exact: true }).click();
    await page.locator('.modal-ux input').fill(key);
    expect(await overflowing()).toEqual([]);
    await page.locator('.modal-ux .authorize').click();
    await page.locator('.modal-ux .close-modal').click();
  }

  async function open(tag: string, id: string) {
    await page.getByPlaceholder('Filter by tag').fill(tag);
    const operation = page.locator(`#operations-${tag}-${id}`);
    await operation.locator('.opblock-summary-control').click();
    await operation.locator('.execute').waitFor();
    return operation;
  }

  it('fits the screen, and masks the key in the curl box', async () => {
    const { gm } = await newTable();
    await authorize(gm.key);
    const operation = await open('Characters', 'createCharacter');

    await operation.locator('.execute').click();

    expect(await operation.locator('.curl-command').innerText()).toContain(
      'Authorization: Bearer <your key>',
    );
    expect(await operation.locator('.live-responses-table tbody .response-col_status').innerText()).toBe(
      '201',
    );
    expect(await page.content()).not.toContain(gm.key);
    expect(await overflowing()).toEqual([]);
  }, 60_000);

  it.each([
    ['legend', {}],
    ['classic', { ties: { check: 'fails' } }],
  ])(
    'shows the chart as a picture, in a campaign of %s with the house rules %j',
    async (ruleset, houseRules) => {
      const { gm } = await newTable({ ruleset, houseRules });
      await authorize(gm.key);
      const operation = await open('Odds', 'oddsChart');

      await operation.locator('.execute').click();

      const chart = operation.locator('.chart img');
      const [width, source] = await chart.evaluate(async (image: HTMLImageElement) => {
        await image.decode();
        return [image.naturalWidth, decodeURIComponent(image.src.replace(/^.*?,/, ''))];
      });
      const address = await operation.locator('.request-url pre').innerText();
      const unnamed = address.replace(`&ruleset=${ruleset}`, '');
      const drawn = async (url: string, key?: string) =>
        (await fetch(url, { headers: key ? { authorization: `Bearer ${key}` } : {} })).text();
      const isHouseRuled = ruleset === 'classic';
      expect(width).toBeGreaterThan(0);
      expect(source).toBe(await drawn(unnamed, gm.key));
      expect(source).not.toBe(await drawn(unnamed));
      expect(source === (await drawn(address))).toBe(!isHouseRuled);
      expect((await operation.locator('figcaption').innerText()).includes('house rules')).toBe(isHouseRuled);
      expect(await overflowing()).toEqual([]);
    },
    60_000,
  );

  /** Presses Execute, answers the question, and gives its text. */
  async function answer(operation: ReturnType<Page['locator']>, choice: 'accept' | 'dismiss') {
    const asked = page
      .waitForEvent('dialog')
      .then(async (dialog) => (await dialog[choice](), dialog.message()));
    await operation.locator('.execute').click();
    return asked;
  }

  it('asks before it deletes a campaign, and then forgets its key', async () => {
    const { gm } = await newTable({ name: 'Years of play' });
    await authorize(gm.key);
    const operation = await open('Campaign', 'deleteCampaign');

    expect(await answer(operation, 'dismiss')).toContain('Delete the campaign “Years of play”');
    expect(await gm.get('/v1/campaign')).toMatchObject({ name: 'Years of play' });

    await answer(operation, 'accept');
    expect(await operation.locator('.live-responses-table tbody .response-col_status').innerText()).toBe(
      '204',
    );
    expect(await new Api(gm.key).refused('get', '/v1/campaign')).toMatchObject({ status: 401 });
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(gm.key);
  }, 60_000);

  it('asks before an operator deletes a campaign by its id', async () => {
    const deletions: string[] = [];
    page.on('request', (request) => request.method() === 'DELETE' && deletions.push(request.url()));
    await page.goto(`${sharedUrl()}/docs`);
    const operation = await open('Operators', 'deleteCampaignById');
    await operation.getByPlaceholder('id', { exact: true }).fill('none');

    expect(await answer(operation, 'dismiss')).toContain('Delete the campaign “none”');
    await answer(operation, 'accept');

    await operation.locator('.live-responses-table').waitFor();
    expect(deletions).toEqual([`${sharedUrl()}/v1/campaigns/none`]);
  }, 60_000);
});
