import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { source as axeSource } from 'axe-core';
import type { Browser, Locator, Page } from 'playwright-core';
import type { Api } from '../support/api';

const DEVICES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true },
};

/** A browser of its own on one device. `troubles` gathers script errors, and requests to another host or with a key. */
export async function device(browser: Browser, kind: keyof typeof DEVICES, origin: string) {
  const page = await (await browser.newContext(DEVICES[kind])).newPage();
  const troubles: string[] = [];
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on('console', (message) => /Content Security/.test(message.text()) && troubles.push(message.text()));
  page.on('request', (request) => {
    const url = request.url();
    if (/wd_[0-9a-f]{32}/.test(url) || !(url.startsWith(origin) || url.startsWith('data:')))
      troubles.push(url);
  });
  return Object.assign(page, { troubles });
}

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: typeof name === 'string' });

export const field = (within: Page | Locator, name: string) => within.getByLabel(name, { exact: true });

export const goTo = (page: Page, tab: string) => button(page.getByRole('navigation'), tab).click();

/** Waits for a text in the feed, which a phone keeps on a tab that may not be showing. */
export async function inFeed(page: Page, text: string | RegExp) {
  try {
    await page.locator('.feed li').filter({ hasText: text }).first().waitFor({ state: 'attached' });
  } catch (cause) {
    throw new Error(`The feed never had ${text}. The page says: ${await page.textContent('body')}`, {
      cause,
    });
  }
}

export async function sitDown(page: Page, { url, key }: Api) {
  await page.goto(`${url}/table`);
  await page.getByText('I already have a key').click();
  await field(page, 'Your key').fill(key!);
  await button(page, 'Sit down').click();
  await page.getByRole('navigation').waitFor();
}

/** Opens one of the game master's dialogs, has it filled in, and sends it. */
export async function rule(page: Page, tool: string, fill: (dialog: Locator) => Promise<unknown>) {
  await button(page, tool).click();
  const dialog = page.getByRole('dialog', { name: tool });
  await fill(dialog);
  await inspect(page, tool);
  await dialog.locator('[type=submit]').click();
  await dialog.waitFor({ state: 'detached' });
}

/**
 * Checks a screen, light and dark, with axe and for anything that sticks out sideways. With `SCREENSHOTS` set to a
 * folder, it also saves pictures there.
 */
export async function inspect(page: Page, screen: string) {
  const folder = process.env.SCREENSHOTS;
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axeSource);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    if (folder) {
      mkdirSync(folder, { recursive: true });
      const name = `${page.viewportSize()!.width} ${screen} ${colorScheme}.png`.replaceAll(' ', '-');
      await page.screenshot({ path: join(folder, name.toLowerCase()) });
    }
    const faults = await page.evaluate(`axe.run().then(({ violations }) => [
      ...violations.map(({ id, nodes }) => id + ': ' + nodes[0].html + ' ' + nodes[0].failureSummary),
      ...[...document.querySelectorAll('html, main, .panel, dialog, .entries')]
        .filter((box) => box.scrollWidth > box.clientWidth)
        .map((box) => box.localName + ' scrolls sideways'),
    ])`);
    expect({ screen, colorScheme, faults }).toEqual({ screen, colorScheme, faults: [] });
  }
}
