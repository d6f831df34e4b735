import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { hasBrowser, launchBrowser } from '../support/browser';
import { sharedUrl } from '../support/contract';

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
    page.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
  });
  afterEach(async () => {
    await page.close();
    expect(trouble).toEqual([]);
  });

  /** With SCREENSHOTS set to a folder, keeps a picture of each step. */
  async function picture(name: string) {
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  }

  /** Follows a link of the tour, presses Execute, and gives the answer as the page shows it. */
  async function step(link: string, edit: { example?: string; id?: string } = {}) {
    const anchor = page.locator('.information-container').getByRole('link', { name: link, exact: true });
    const [, section, id] = (await anchor.getAttribute('href'))!.split('/');
    await anchor.click();
    const operation = page.locator(`#operations-${section}-${id}`);
    await operation.getByRole('button', { name: 'Execute' }).waitFor();
    if (edit.example)
      await operation.locator('.examples-select select').first().selectOption({ label: edit.example });
    if (edit.id) await operation.getByPlaceholder('id', { exact: true }).fill(edit.id);

    const [response] = await Promise.all([
      page.waitForResponse(/\/v1\//),
      operation.getByRole('button', { name: 'Execute' }).click(),
    ]);
    const answer = await response.json();
    expect([response.ok(), answer.detail]).toEqual([true, undefined]);
    await operation.locator('.live-responses-table').scrollIntoViewIfNeeded();
    await picture(id!);
    return answer;
  }

  it('a game master follows the tour of Swagger UI to a verified roll', async () => {
    await page.goto(sharedUrl());
    await picture('home');
    await page.getByRole('link', { name: /Run a game/ }).click();
    await page.getByRole('heading', { name: 'A first fight' }).waitFor();
    await picture('tour');

    const { gmKey } = await step('Create a campaign');
    await page.getByRole('button', { name: 'Authorize', exact: true }).click();
    await page.locator('.modal-ux input').fill(gmKey);
    await page.locator('.modal-ux .authorize').click();
    // The key is still there after a reload.
    await page.reload();

    expect((await step('Create a character')).name).toBe('Kestrel');
    expect((await step('Create a character', { example: 'A foe from a template' })).name).toBe('Bandit');
    await step('Create an encounter');
    await step('start it');
    const { rolls, text } = await step('Attack');
    expect(text).toContain('Kestrel attacks Bandit');
    // The bandit may have fallen, and then the round ends with Kestrel's turn.
    if ((await step('end the turn')).encounter.round === 1)
      expect((await step('end the turn')).encounter.round).toBe(2);

    expect(await step('Verify a roll', { id: rolls[0].id })).toMatchObject({ valid: true });
  });

  it('GraphiQL opens on a roll that runs', async () => {
    await page.goto(`${sharedUrl()}/graphiql`);
    await page.locator('.graphiql-execute-button').click();

    await page.locator('.result-window').getByText('"total"').waitFor();
    expect(await page.locator('.result-window').innerText()).toContain('4D+2');
    await picture('graphiql');
  });
});
