import { join } from 'node:path';
import type { Page } from 'playwright-core';

/** With SCREENSHOTS set to a folder, keeps pictures of a page as it is, in light and in dark. */
export async function picture(page: Page, name: string, fullPage = false) {
  if (!process.env.SCREENSHOTS) return;
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const path = join(process.env.SCREENSHOTS, `${name}-${colorScheme}.png`);
    await page.screenshot({ path, fullPage, animations: 'disabled' });
  }
}
