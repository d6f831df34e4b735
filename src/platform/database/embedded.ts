import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { PoolConfig } from 'pg';
import { log } from '../runtime/log';
import { lockFolder } from './folder-lock';

export interface Embedded {
  readonly config: PoolConfig;
  close(): Promise<void>;
}

/** Opens PGlite in a folder that this process alone may use: two processes on one folder destroy it. */
export async function openEmbedded(dataDir: string): Promise<Embedded> {
  const unlock = await lockFolder(dataDir);
  const { PGlite } = await import('@electric-sql/pglite');
  const { createPgConfig } = await import('@electric-sql/pglite/node-postgres');

  const folder = join(dataDir, 'pglite');
  if (!existsSync(folder)) {
    log.info('Creating the embedded database. This takes a few seconds, once.');
    // The database is made aside and then moved, so that an interrupted first start leaves no half-made one.
    const draft = `${folder}.new`;
    await rm(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    await rename(draft, folder);
  }
  const pglite = await PGlite.create(folder);
  return {
    config: { ...createPgConfig(pglite), max: 1, idleTimeoutMillis: 0 },
    async close() {
      await pglite.close();
      await unlock();
    },
  };
}
