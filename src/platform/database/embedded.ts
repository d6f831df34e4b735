import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite' with { 'resolution-mode': 'import' };
import type { PoolConfig } from 'pg';
import { explain, OperatorError } from '../config/operator-error';
import { log } from '../runtime/log';
import { DEFAULT_DEADLINE_MS } from './connection';
import { isFatal } from './failures';
import { lockFolder } from './folder-lock';

/** The major version of the Postgres inside PGlite. No other can open its folders. */
const POSTGRES_VERSION = '19';
/** PGlite's file system throws errors that have only a number, which is this one on a full disk. */
const NO_SPACE = 51;
/** The protocol's messages that the server answers with "ready for query": a simple query, and a sync. */
const ENDS_OF_QUERY = Buffer.from('QS');

export interface Embedded {
  readonly config: PoolConfig;
  /** Resolves to the reason, if the database stops for good. */
  readonly crashed: Promise<string>;
  close(): Promise<void>;
}

/** Opens PGlite in a folder that this process alone may use: two processes on one folder destroy it. */
export async function openEmbedded(dataDir: string): Promise<Embedded> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch(explain(`DATA_DIR ${dataDir} cannot be made`));
  const unlock = await lockFolder(dataDir).catch(explain(`DATA_DIR ${dataDir} cannot be locked`));
  const pglite = await openFolder(join(dataDir, 'pglite')).catch(async (error: unknown) => {
    await unlock();
    return explain(`The embedded database in ${dataDir} cannot be opened`)(error);
  });
  const { createPgConfig } = await import('@electric-sql/pglite/node-postgres');
  let alive = true;
  return {
    config: {
      ...createPgConfig(pglite),
      max: 1,
      idleTimeoutMillis: 0,
      connectionTimeoutMillis: DEFAULT_DEADLINE_MS,
    },
    crashed: new Promise((resolve) =>
      fenceOffAfterCrash(pglite, ({ message }) => {
        alive = false;
        resolve(`The embedded database in ${dataDir} has stopped: ${message}`);
      }),
    ),
    async close() {
      if (alive) await pglite.close();
      await unlock();
    },
  };
}

async function openFolder(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) {
    log.info('Creating the embedded database. This takes a few seconds, once.');
    // The database is made aside and then moved, so that an interrupted first start leaves no half-made one.
    const draft = `${folder}.new`;
    await rm(draft, { recursive: true, force: true });
    await (await start(draft)).close();
    await rename(draft, folder);
  }
  const version = (await readFile(join(folder, 'PG_VERSION'), 'utf8')).trim();
  if (version !== POSTGRES_VERSION)
    throw new OperatorError(
      `${folder} was made by Postgres ${version} and this Wild Die embeds Postgres ${POSTGRES_VERSION}, so back it up with the Wild Die that made it, and restore that into a new DATA_DIR.`,
    );
  return start(folder);
}

async function start(folder: string): Promise<PGlite> {
  const { PGlite } = await import('@electric-sql/pglite');
  // PGlite's own error does not say why a start failed. Postgres's log does.
  let reason: string | undefined;
  const onStderr = (line: string): boolean => {
    reason ??= /\] (?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
    return false;
  };
  // The default of 128 MB would be a quarter of the service's memory, and the system caches the files anyway.
  const startParams = [...PGlite.defaultStartParams, '-c', 'shared_buffers=16MB'];
  return PGlite.create(folder, { onStderr, startParams }).catch((cause: unknown) => {
    if ((cause as { errno?: number }).errno === NO_SPACE) reason ??= 'No space left on device';
    throw reason ? new Error(reason, { cause }) : cause;
  });
}

/**
 * Postgres ends its process when it cannot write its log, as on a full disk. PGlite carries on instead, and its next
 * query spins for ever on a lock. So after such an error nothing reaches it, and every query gets that error.
 */
function fenceOffAfterCrash(pglite: PGlite, onCrash: (error: Error) => void): void {
  const send = pglite.execProtocolStream.bind(pglite);
  let crash: Awaited<ReturnType<typeof send>>[number] | undefined;
  pglite.execProtocolStream = async (message, options) => {
    if (!crash) {
      const answers = await send(message, options);
      crash = answers.find(isFatal);
      if (!isFatal(crash)) return answers;
      onCrash(crash);
    }
    return ENDS_OF_QUERY.includes(message[0] ?? 0) ? [crash, { name: 'readyForQuery', length: 5 }] : [];
  };
}
