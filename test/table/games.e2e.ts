import { gzipSync } from 'node:zlib';
import type { Browser } from 'playwright-core';
import { BUILT_IN_RULESETS } from '../../src/rules/rulesets';
import { newTable } from '../support/api';
import { hasBrowser, launchBrowser } from '../support/browser';
import { sharedUrl } from '../support/contract';
import { button, device, field, goTo, inFeed, inspect, rule, sitDown } from './support';

it('is under 200 KB gzipped, and is at its address with a slash too', async () => {
  let bytes = 0;
  for (const path of ['/table/', '/table/app.js', '/table/app.css']) {
    const response = await fetch(sharedUrl() + path);
    expect(response.status).toBe(200);
    bytes += gzipSync(await response.arrayBuffer()).length;
  }
  expect(bytes).toBeLessThan(200_000);
});

(hasBrowser ? describe : describe.skip)('the table', () => {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());

  const houseRules = { attributes: { prowess: { name: 'Grit' }, guile: { name: 'Guile', order: 2 } } };

  it.each([
    ...BUILT_IN_RULESETS.map(({ id: ruleset }) => [ruleset, { ruleset }] as const),
    ['house rules', { ruleset: 'blank', houseRules }] as const,
  ])('makes characters, rolls, fights and rules from a phone in %s', async (game, campaign) => {
    const { gm } = await newTable(campaign);
    const page = await device(browser, 'phone', gm.url);
    const hasTemplates = (await gm.get('/v1/templates')).items.length > 0;
    await sitDown(page, gm);
    await goTo(page, 'Characters');
    for (const name of ['Kestrel', 'Bandit']) {
      await button(page, 'New character').click();
      if (hasTemplates) await page.getByRole('radio').first().check();
      else
        for (const raise of await button(page, /^Raise /).all())
          for (let pips = 0; pips < 3; pips++) await raise.click();
      await field(page, 'Name').fill(name);
      await button(page, 'Play this character').click();
      await button(page, /^Roll /)
        .first()
        .click();
      await inFeed(page, new RegExp(`${name} · [^]*✓ verified`));
      await button(page, /All characters/).click();
    }
    await button(page, 'New character').click();
    if (hasTemplates) await button(page, 'Build your own').click();
    await page.locator('.budget:not(:empty)').waitFor();

    const combatants = [{ character: 'Kestrel' }, { character: 'Bandit', side: 'enemies' }];
    await gm.post('/v1/encounters', { combatants, prompts: 'never' });
    await gm.post('/v1/encounters/current/start', { order: ['Kestrel', 'Bandit'] });
    await page.getByText('Your turn: Kestrel').click();
    await button(page, /^Bandit/).click();
    await button(page, /^Attack Bandit.*to hit$/)
      .first()
      .click();
    await inFeed(page, /Kestrel attacks Bandit[^]*✓ verified/);
    await inspect(page, game);

    await button(page, 'Odds').click();
    await page.getByRole('img', { name: /^A chart/ }).waitFor();
    await button(page, 'Close').click();
    await gm.post('/v1/encounters/current/end');
    await page.getByText('Set up a fight').waitFor();
    await rule(page, 'Award', (dialog) => dialog.getByRole('spinbutton').first().fill('1'));

    expect(page.troubles).toEqual([]);
    await page.context().close();
  });

  it('says so when the service shows other dice than it logged', async () => {
    const { gm, spectator } = await newTable();
    await gm.post('/v1/rolls', { dice: '3D' });
    const page = await device(browser, 'desktop', gm.url);
    await page.route('**/v1/log/entries?*', async (route) => {
      const json = await (await route.fetch()).json();
      json.items[0].rolls[0].total++;
      await route.fulfill({ json });
    });
    await sitDown(page, spectator);

    await inFeed(page, 'This does not verify');
    expect(await page.getByText('✓ verified').count()).toBe(0);
  });
});
