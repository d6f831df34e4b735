import type { Browser, Page } from 'playwright-core';
import { Api, newTable } from '../support/api';
import { hasBrowser, launchBrowser } from '../support/browser';
import { sharedUrl } from '../support/contract';
import { picture } from '../support/pictures';

(hasBrowser ? describe : describe.skip)('in a browser', () => {
  let browser: Browser;
  let page: Page;
  let trouble: string[];

  beforeAll(async () => (browser = await launchBrowser()));
  afterAll(() => browser?.close());

  beforeEach(async () => {
    page = await browser.newPage({ viewport: { width: 1100, height: 900 } });
    trouble = [];
    page.on(
      'request',
      (request) =>
        request.url().startsWith('http') &&
        !request.url().startsWith(sharedUrl()) &&
        trouble.push(request.url()),
    );
    page.on('pageerror', (error) => trouble.push(error.message));
    // The browser reports each refusal, and a step that is done twice may get one.
    page.on('console', (message) => {
      if (message.type() === 'error' && !message.text().includes('status of 409'))
        trouble.push(message.text());
    });
  });
  afterEach(async () => {
    await page.close();
    expect(trouble).toEqual([]);
  });

  const note = () => page.locator('.opblock:focus-within .tour-note');
  const keyInUse = () => page.evaluate<string>(`ui.authSelectors.authorized().getIn(['key', 'value'])`);

  /** Waits for the step that was opened to put the focus on its button. */
  const opened = () => page.locator('.execute:focus').waitFor();

  async function follow(name: string) {
    await page.locator('.information-container').getByRole('link', { name, exact: true }).click();
    await opened();
  }

  /** Presses the open step's Execute, and gives the answer once the page has shown it. */
  async function execute() {
    const id = await page.locator('.opblock:focus-within').getAttribute('id');
    const button = page.locator(`#${id} .execute`);
    const [response] = await Promise.all([
      page.waitForResponse((one) => /\/v1\/(?!campaign$)/.test(one.url())),
      button.click(),
    ]);
    await page.locator(`#${id} .execute:enabled`).focus();
    await note().waitFor();
    return { status: response.status(), ...(await response.json()), ok: response.ok() };
  }

  async function step(name: string) {
    await follow(name);
    const answer = await execute();
    expect([answer.ok, answer.detail]).toEqual([true, undefined]);
    return answer;
  }

  /** Follows the button under each answer to the end of the tour, and gives each step's answers. */
  async function followNext(times: number) {
    const answers = [];
    for (const next = note().getByRole('button'); (await next.count()) > 0;) {
      expect(answers.length).toBeLessThan(10 * times);
      await next.click();
      await opened();
      for (let time = 0; time < times; time++) answers.push({ time, ...(await execute()) });
    }
    expect(await note().innerText()).toContain('the end of the tour');
    return answers;
  }

  it('the tour plays a whole round to a verified roll, with nothing typed', async () => {
    await page.goto(sharedUrl());
    await page.locator('a[href$="/docs"]').click();
    await page.getByRole('heading', { name: 'A first fight' }).waitFor();
    expect(await page.getByRole('link', { name: '/table' }).getAttribute('href')).toBe('/table');
    await picture(page, 'tour');

    const { gmKey } = await step('Create a campaign');
    const gm = new Api(gmKey);
    expect((await step('Create Kestrel')).name).toBe('Kestrel');
    expect((await step('the Bandit')).name).toBe('Bandit');
    // The key and the ids are still there after a reload.
    await page.reload();
    await step('Create an encounter');
    await step('start it');
    const { text } = await step('Attack the Bandit');
    expect(text).toContain('Kestrel attacks Bandit');
    expect(await note().innerText()).toContain('Kestrel attacks Bandit');
    await picture(page, 'tour-attack');
    // The Bandit must be standing for the rest of the round, whatever the dice were.
    await gm.post('/v1/encounters/current/undo');
    await step('end the turn');
    const struck = await step('strike back');
    expect(struck.text).toContain('Bandit attacks Kestrel');
    expect((await step('end the round')).encounter.round).toBe(2);

    expect(await step('Verify the last roll')).toMatchObject({ valid: true });
    expect(await page.locator('#operations-Audit-rollVerification .request-url').innerText()).toContain(
      struck.rolls.at(-1).id,
    );
  }, 120_000);

  it('the tour survives every step done twice', async () => {
    await page.goto(`${sharedUrl()}/docs`);
    await step('Create a campaign');
    const { gmKey } = await execute();

    const answers = await followNext(2);

    expect(answers.filter(({ time, ok }) => time === 0 && !ok)).toEqual([]);
    expect(answers.filter(({ ok }) => !ok).map(({ code }) => code)).toContain('already-started');
    expect(answers.at(-1)).toMatchObject({ valid: true });
    const { items } = await new Api(gmKey).get('/v1/encounters?status=running');
    expect(items[0].round).toBeGreaterThan(1);
  }, 120_000);

  it.each(['fantasy: swords and miracles', 'dnd6: a free turn order', 'd4: step dice and tokens'])(
    'the tour picks the examples of its game, on a phone, for %s',
    async (label) => {
      await page.setViewportSize({ width: 360, height: 740 });
      await page.goto(`${sharedUrl()}/docs`);
      await follow('Create a campaign');
      await page.locator('.opblock:focus-within .examples-select select').first().selectOption({ label });
      await execute();

      const answers = await followNext(1);

      expect(answers.filter(({ ok }) => !ok)).toEqual([]);
      expect(answers.findLast(({ encounter }) => encounter).encounter.round).toBe(2);
    },
    120_000,
  );

  it('a new campaign does not lose the key of the one before', async () => {
    const { gm } = await newTable({ name: 'Years of play' });
    await page.goto(`${sharedUrl()}/docs`);
    await page.getByRole('button', { name: 'Authorize', exact: true }).click();
    await page.locator('.modal-ux input').fill(gm.key);
    await page.locator('.modal-ux .authorize').click();
    await page.locator('.modal-ux .close-modal').click();

    const { gmKey } = await step('Create a campaign');
    expect(await keyInUse()).toBe(gmKey);
    await page.locator('.earlier-keys option', { hasText: 'Years of play' }).waitFor({ state: 'attached' });
    await page.reload();
    await page.getByLabel('Go back to a campaign').selectOption({ label: 'Years of play' });
    expect(await keyInUse()).toBe(gm.key);

    await page.getByRole('button', { name: 'Authorize', exact: true }).click();
    await page.locator('.modal-ux').getByText('Logout').click();
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('wd_');
  }, 60_000);

  describe('GraphiQL', () => {
    async function run() {
      // GraphiQL reads a tab's query 100 ms after showing it, and until then would send the last tab's operation name.
      await page.evaluate('new Promise((resolve) => setTimeout(resolve, 300))');
      await page.locator('.graphiql-execute-button').click();
    }
    const shows = (text: string) => page.locator('.result-window').getByText(text).first().waitFor();

    it('opens on the party and offers a subscription, with the key that Swagger UI remembers', async () => {
      const { gm } = await newTable();
      await gm.post('/v1/characters', { name: 'Kestrel', kind: 'pc', template: 'thug', freeform: true });
      await page.goto(`${sharedUrl()}/docs`);
      await page.getByRole('button', { name: 'Authorize', exact: true }).click();
      await page.locator('.modal-ux input').fill(gm.key);
      await page.locator('.modal-ux .authorize').click();
      await page.goto(`${sharedUrl()}/graphiql`);

      await run();
      await shows('"Kestrel"');
      await picture(page, 'graphiql');
      expect(await page.content()).not.toContain(gm.key);

      await page.getByRole('button', { name: 'Live', exact: true }).click();
      await run();
      // Nothing tells when the subscription has begun, so rolls are made until one shows.
      const result = page.locator('.result-window');
      for (let rolls = 0; !(await result.innerText()).includes('"7D+1"'); rolls++) {
        expect(rolls).toBeLessThan(100);
        await gm.post('/v1/rolls', { dice: '7D+1' });
        await page.waitForTimeout(100);
      }
    }, 60_000);

    it('has a roll that runs without a key', async () => {
      await page.goto(`${sharedUrl()}/graphiql`);
      await page.getByRole('button', { name: 'Roll', exact: true }).click();
      await run();

      await shows('"total"');
      expect(await page.locator('.result-window').innerText()).toContain('4D+2');
    });
  });
});
