import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Postgres } from './postgres';
import { buildReleasedVerifier } from './released-verifier';
import { startService } from './service';
import { temporaryFolder } from './storage';

/** Starts the service that most tests share. Each test keeps to campaigns of its own. */
export default async function setUp(
  _all: unknown,
  project: { displayName: { name: string } },
): Promise<void> {
  await buildReleasedVerifier();
  const folder = await temporaryFolder();
  const onPostgres = project.displayName.name === 'database' || process.env.TEST_DATABASE === 'postgres';
  const postgres = onPostgres ? await Postgres.create() : undefined;
  if (postgres) process.env.TEST_DATABASE_URL = postgres.url;
  if (!process.env.TEST_DATABASE_URL) {
    const { PGlite } = await import('@electric-sql/pglite');
    process.env.TEST_TEMPLATE_DIR = join(folder, 'template');
    await (await PGlite.create(process.env.TEST_TEMPLATE_DIR)).close();
  }
  const service = await startService();
  process.env.TEST_SERVICE_URL = service.url;
  Reflect.set(globalThis, 'tearDown', async () => {
    await service.stop();
    await postgres?.remove();
    await rm(folder, { recursive: true });
  });
}
