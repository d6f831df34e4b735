import { hasBrowser, launchBrowser } from '../support/browser';
import { contract, sharedUrl } from '../support/contract';
import type { Json } from './requests';

(hasBrowser ? it : it.skip)('Swagger UI runs the queries that take JSON, as it fills them in', async () => {
  const reads = (await contract()).operations.filter(
    ({ 'x-access': access, parameters }) =>
      access === 'anyone' && parameters.some((one: Json) => one.content),
  );
  expect(reads.map(({ operationId }) => operationId)).toContain('contestOdds');
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.goto(`${sharedUrl()}/docs`);
    for (const { operationId, tags } of reads) {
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
