import { newTable } from '../support/api';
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
