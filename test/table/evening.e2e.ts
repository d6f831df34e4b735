import type { Browser, Page } from 'playwright-core';
import { Api } from '../support/api';
import { hasBrowser, launchBrowser } from '../support/browser';
import { verifiedLog } from '../support/log';
import { type Service, startService } from '../support/service';
import { newStorage, type Storage } from '../support/storage';
import { button, device, field, goTo, inFeed, inspect, rule } from './support';

// The tests of this file are one evening at the table, in order.

const MARKUP = '<img src=x> *Rook*';
const LURKER = 'Lurker\nReflexes 3D, Coordination 2D, Physique 2D\nMorale 7';

jest.setTimeout(300_000);

(hasBrowser ? describe : describe.skip)('a game master’s desktop and two players’ phones', () => {
  let browser: Browser;
  let storage: Storage;
  let service: Service;
  let api: Api;
  let gm: Awaited<ReturnType<typeof device>>;
  let wren: typeof gm;
  let moss: typeof gm;
  let screen: typeof gm;

  beforeAll(async () => {
    storage = await newStorage();
    [browser, service] = await Promise.all([launchBrowser(), startService({}, storage)]);
    [gm, screen] = [
      await device(browser, 'desktop', service.url),
      await device(browser, 'desktop', service.url),
    ];
    [wren, moss] = [await device(browser, 'phone', service.url), await device(browser, 'phone', service.url)];
  });
  afterEach(() => expect([gm, wren, moss, screen].flatMap(({ troubles }) => troubles)).toEqual([]));
  afterAll(async () => {
    await browser.close();
    await service.stop();
    await storage.remove();
  });

  const card = (page: Page, name: string) => page.locator('.combatant').filter({ hasText: name });
  const entriesOf = async (kind: string) => (await api.get(`/v1/log/entries?kind=${kind}`)).items;
  const giveTurnTo = (combatant: string) =>
    api.post('/v1/encounters/current/adjust', { combatant, active: true, reason: 'the story calls for it' });

  async function join(page: Page, link: string, name: string) {
    await page.goto(link);
    await field(page, 'Your name').fill(name);
    await inspect(page, 'invited');
    await button(page, 'Join the table').click();
    await page.getByRole('navigation').waitFor();
    expect(page.url()).toBe(`${service.url}/table`);
  }

  it('start a campaign from the home page, and show the key only when asked', async () => {
    await gm.goto(service.url);
    await gm.getByRole('link', { name: /^Play/ }).click();
    await field(gm, 'Campaign name').fill('The Sunken Road');
    await field(gm, 'Game').selectOption('classic');
    await inspect(gm, 'entrance');
    await button(gm, 'Start the campaign').click();
    await gm.getByText('There is nobody to fight yet').waitFor();
    await inspect(gm, 'empty');

    await button(gm, 'Invite people').click();
    expect(await gm.content()).not.toContain('wd_');
    await button(gm, 'Show my key').click();
    api = new Api(await field(gm, 'Your key').inputValue(), service.url);
    await button(gm, 'Hide my key').click();
    expect((await api.get('/v1/me')).campaign.name).toBe('The Sunken Road');
  });

  it('invite the players and a shared screen by a link', async () => {
    await button(gm, 'Make a link and a QR code').click();
    await gm.getByRole('img', { name: 'A QR code of the link' }).waitFor();
    await inspect(gm, 'invitation');
    const link = await field(gm, 'Link').inputValue();
    await join(wren, link, 'Wren');
    await join(moss, link, 'Moss');
    await button(gm, 'A shared screen').click();
    await button(gm, 'Make a link and a QR code').click();
    await join(screen, await field(gm, 'Link').inputValue(), 'Big screen');

    await gm.locator('.panel').getByText('Moss').waitFor();
    await inspect(screen, 'quiet');
  });

  it('let one player pick a character, and tap a skill to roll it', async () => {
    await wren.getByRole('radio', { name: /^Explorer/ }).check();
    await field(wren, 'Name').fill('Kestrel');
    await inspect(wren, 'pick');
    await button(wren, 'Play this character').click();
    await field(wren, 'Difficulty').selectOption('moderate');
    await button(wren, 'Roll dodge, 5D').dblclick();

    for (const page of [wren, moss, gm, screen]) await inFeed(page, /Kestrel.*dodge.*✓ verified/);
    await inspect(wren, 'sheet');
    const { items } = await api.get('/v1/rolls');
    expect(items).toMatchObject([{ trait: 'dodge', difficulty: 15 }]);
    expect(await gm.locator('.feed .die').count()).toBe(items[0].dice.length);
    expect((await api.get(`/v1/rolls/${items[0].id}/verification`)).fairness).toBe('provably-fair');
  });

  it('let the other build one by keyboard, with the budget counting down through a reload', async () => {
    await button(moss, 'Build your own').click();
    await field(moss, 'Name').fill(MARKUP);
    await moss.getByText('12D left for attributes').waitFor();
    for (const attribute of ['Reflexes', 'Coordination', 'Physique', 'Knowledge', 'Perception', 'Presence']) {
      await button(moss, `Raise ${attribute}`).focus();
      for (let pips = 0; pips < 6; pips++) await moss.keyboard.press('Enter');
    }
    await field(moss, 'Add a skill under Reflexes').selectOption('dodge');
    await field(moss, 'Gear').selectOption('dagger');
    await moss.reload();
    await moss.getByText('0D left for attributes').waitFor();
    await moss.getByText('6D+2 left for skills').waitFor();
    await inspect(moss, 'build');
    await button(moss, 'Play this character').click();

    await moss.getByRole('heading', { name: MARKUP }).waitFor();
    await inFeed(gm, '*Rook*');
    expect(await moss.locator('img').count()).toBe(0);
  });

  it('set up a fight with a ready-made foe and a pasted one, who is hidden', async () => {
    await goTo(gm, 'Fight');
    await rule(gm, 'Add foes', (dialog) => dialog.getByRole('radio', { name: /^Thug/ }).check());
    await button(gm, 'Add foes').click();
    await button(gm, 'Paste stat blocks').click();
    await gm.getByLabel(/^Stat blocks/).fill(LURKER);
    await gm
      .getByRole('list', { name: 'Warnings' })
      .getByText(/Morale/)
      .waitFor();
    await inspect(gm, 'paste');
    await button(gm, 'Add this foe').click();

    for (const name of ['Thug', 'Lurker', 'Lurker is hidden']) await field(gm, name).check();
    await field(gm, 'How many of Thug').fill('2');
    await field(gm, 'Name of the fight').fill('Ambush at the ford');
    await inspect(gm, 'line-up');
    await button(gm, 'Line them up').click();
    await button(gm, 'Simulate').click();
    await gm.getByRole('table', { name: 'Who wins' }).waitFor();
    await inspect(gm, 'simulation');
    await gm.keyboard.press('Escape');
    await button(gm, 'Start the fight').click();

    await wren.getByRole('banner').getByText('Round 1').click();
    await card(wren, 'Thug 2').waitFor();
    await card(gm, 'Lurker').getByText('hidden from players').waitFor();
  });

  it('attack in two taps with the chance shown, and prompt the player through a restart', async () => {
    await giveTurnTo('Thug 1');
    await gm.getByText('Your turn: Thug 1').waitFor();
    await wren.getByText('Thug 1’s turn').waitFor();
    await goTo(wren, 'People');
    await inspect(wren, 'people');
    await card(gm, 'Kestrel').getByRole('button').click();
    const attack = button(gm, /^Attack Kestrel.*% to hit$/).first();
    await attack.waitFor();
    await inspect(gm, 'attack');
    await attack.click();

    const prompt = wren.getByRole('alertdialog', { name: 'Your call' });
    await prompt.getByText('How does Kestrel defend').waitFor();
    await moss.getByText('Waiting for Wren.').waitFor();
    expect(await wren.title()).toMatch(/^● Your call/);
    await inspect(wren, 'prompt');
    await inspect(gm, 'waiting');

    await service.stop();
    await moss.getByText('The connection is lost').waitFor();
    await button(prompt, 'Dodge').click();
    service = await startService({ PORT: new URL(service.url).port }, storage);

    for (const page of [wren, moss, gm, screen]) await inFeed(page, /Kestrel · dodge[^]*Thug 1 · /);
    expect(await entriesOf('encounter-respond')).toHaveLength(1);
    // The dice decide whether a point is offered, and for how many rolls.
    while ((await api.get('/v1/encounters/current')).pending)
      await api.post('/v1/encounters/current/respond', { choice: 'none' });
    await prompt.waitFor({ state: 'detached' });
  });

  it('undo, and give harm, an effect and a secret roll', async () => {
    await rule(gm, 'Harm', async (dialog) => {
      await field(dialog, 'Thug 2').check();
      await field(dialog, 'Damage').fill('2D+60');
    });
    await card(screen, 'Thug 2').getByText('dead').waitFor();
    await button(gm, 'Undo').click();
    await card(screen, 'Thug 2').getByText('healthy').waitFor();
    await inFeed(gm, 'undone');

    await rule(gm, 'Heal', (dialog) => field(dialog, 'Kestrel').check());
    await rule(gm, 'Effect', async (dialog) => {
      await field(dialog, 'Kestrel').check();
      await field(dialog, 'Name').fill('Blessed');
      await field(dialog, 'Adds to every roll').fill('+1D');
    });
    await rule(gm, 'Secret roll', (dialog) => field(dialog, 'Dice').fill('4D the rope holds'));
    await inFeed(gm, /the rope holds[^]*not shown to everyone/);
    await inFeed(wren, 'sealed in the log');
    await button(gm, 'Odds').click();
    await gm.getByRole('img', { name: /^A chart/ }).waitFor();
    await inspect(gm, 'odds');
    await gm.keyboard.press('Escape');

    for (const page of [wren, moss, screen])
      expect(await page.content()).not.toMatch(/Lurker|the rope holds/);
  });

  it('let a player act from a phone that was offline, and end the turn once for a double tap', async () => {
    await wren.context().setOffline(true);
    await api.post('/v1/encounters/current/adjust', {
      combatant: 'Kestrel',
      conditions: [],
      prompts: 'never',
      reason: 'up again',
    });
    await giveTurnTo('Kestrel');
    await wren.context().setOffline(false);
    await wren.getByText('Your turn: Kestrel').click();
    await card(wren, 'Thug 1').getByRole('button').click();
    const attack = button(wren, /^Attack Thug 1 with pistol.*to hit$/);
    await attack.waitFor();
    await inspect(wren, 'attack');
    await attack.click();
    await inFeed(screen, /Kestrel.*Thug 1.*pistol[^]*✓ verified/);
    await inspect(screen, 'shared');

    await button(gm, 'End the turn').dblclick();
    await gm.getByText('Kestrel’s turn').waitFor({ state: 'detached' });
    await card(gm, 'Lurker').getByRole('button').click();
    await button(gm, 'Show to the players').click();
    await card(wren, 'Lurker').waitFor();
    expect(await entriesOf('encounter-end-turn')).toHaveLength(1);
  });

  it('take a chat line, and give help for one that cannot be read', async () => {
    await goTo(moss, 'Feed');
    await field(moss, 'Chat line').fill('frobnicate');
    await button(moss, 'Send').click();
    await moss.getByRole('alert').getByText(/help/).waitFor();
    await field(moss, 'Chat line').fill('3D+1 for luck');
    await button(moss, 'Send').click();
    await inFeed(moss, /for luck[^]*✓ verified/);
    await inspect(moss, 'feed');
  });

  it('end the fight, pass time, award points, and advance', async () => {
    await rule(gm, 'End the fight', () => Promise.resolve());
    await rule(gm, 'Pass time', (dialog) => field(dialog, 'Unit').selectOption('days'));
    await rule(gm, 'Award', (dialog) => field(dialog, 'Character points').fill('10'));
    await goTo(wren, 'Characters');
    await wren.getByText('Advance', { exact: true }).click();
    await button(wren, /^Raise for \d+: dodge$/).click();
    await button(wren, 'Roll dodge, 5D+1').waitFor();
    await inspect(wren, 'advance');
    await goTo(gm, 'Characters');
    await inspect(gm, 'characters');
    await button(gm, /^Kestrel/).click();
    await inspect(gm, 'sheet');

    await verifiedLog(api, { replay: true });
  });

  it('tell a player who has been removed', async () => {
    await api.delete('/v1/members/Moss');
    await moss.getByText('Your key no longer works').waitFor();
    await button(moss, 'Forget this table').click();
    await field(moss, 'Campaign name').waitFor();
    await inspect(moss, 'entrance');
  });
});
