import type { Browser } from 'playwright-core';
import { newTable } from '../support/api';
import { hasBrowser, launchBrowser } from '../support/browser';
import { device, goTo, inFeed, sitDown } from './support';

(hasBrowser ? describe : describe.skip)('what the table reads', () => {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());

  it('is only what an entry can have changed, and nothing that is refused', async () => {
    const { gm, player } = await newTable();
    const page = await device(browser, 'desktop', gm.url);
    const read: string[] = [];
    const refused: string[] = [];
    page.on('request', (request) =>
      read.push(...(/(?<=\/v1\/)(?:me|members|characters|encounters)\b/.exec(request.url()) ?? [])),
    );
    page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));
    await sitDown(page, player);
    await goTo(page, 'Fight');
    read.length = 0;

    await gm.post('/v1/rolls', { dice: '3D the rope' });
    await gm.post('/v1/checks', { dice: '3D the knot', difficulty: 10 });
    await inFeed(page, /the knot[^]*✓ verified/);
    expect(read).toEqual([]);

    await gm.post('/v1/characters', { name: 'Kestrel', template: 'explorer', owner: 'Ash', open: true });
    await page.locator('.combatant').getByText('Kestrel').waitFor();
    expect(read.splice(0)).toEqual(['characters']);

    await gm.post('/v1/encounters', { name: 'Ambush', combatants: [{ character: 'Kestrel' }] });
    await page.getByRole('heading', { name: 'Ambush' }).waitFor();
    expect(new Set(read)).toEqual(new Set(['characters', 'encounters']));

    await gm.patch('/v1/characters/Kestrel', { name: 'Merlin' });
    await page.locator('.fight').getByText('Merlin').first().waitFor();
    await gm.patch('/v1/members/Ash', { role: 'gm' });
    await page.getByRole('group', { name: 'Game master’s tools' }).waitFor();
    await gm.patch('/v1/campaign', { name: 'The Sunken Road' });
    await page.getByRole('heading', { name: 'The Sunken Road' }).waitFor();
    expect(refused).toEqual([]);
  });

  it('is the running fight, or else a player’s own, when several are unfinished', async () => {
    const { gm, player } = await newTable();
    await gm.post('/v1/characters', { name: 'Kestrel', template: 'explorer', owner: 'Ash' });
    await gm.post('/v1/characters', { name: 'Thug', template: 'thug' });
    await gm.post('/v1/encounters', { name: 'At the ford', combatants: [{ character: 'Kestrel' }] });
    const inn = await gm.post('/v1/encounters', {
      name: 'At the inn',
      combatants: [{ character: 'Thug', count: 2 }],
    });
    await gm.post('/v1/encounters', { name: 'Next week', draft: true });
    const [gmPage, playerPage] = [
      await device(browser, 'desktop', gm.url),
      await device(browser, 'desktop', gm.url),
    ];
    await Promise.all([sitDown(gmPage, gm), sitDown(playerPage, player)]);

    await gmPage.getByRole('heading', { name: 'At the inn' }).waitFor();
    await playerPage.getByRole('heading', { name: 'At the ford' }).waitFor();

    await gm.post(`/v1/encounters/${inn.id}/start`);
    await playerPage.getByRole('heading', { name: 'At the inn' }).waitFor();
  });
});
