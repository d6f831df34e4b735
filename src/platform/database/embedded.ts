import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { PGlite } from '@electric-sql/pglite' with { 'resolution-mode': 'import' };
import type { PoolConfig } from 'pg';
import { explain, OperatorError } from '../config/operator-error';
import { log } from '../runtime/log';
import { builtPath } from '../runtime/package';
import { DEFAULT_DEADLINE_MS } from './connection';
import { isFatal } from './failures';
import { lockFolder } from './folder-lock';
import { startPglite } from './start-pglite';

/** The major version of the Postgres inside PGlite. No other can open its folders. */
const POSTGRES_VERSION = '19';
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
  if (!existsSync(folder)) await create(folder);
  const version = (await readFile(join(folder, 'PG_VERSION'), 'utf8')).trim();
  if (version !== POSTGRES_VERSION)
    throw new OperatorError(
      `${folder} was made by Postgres ${version} and this Wild Die embeds Postgres ${POSTGRES_VERSION}, so back it up with the Wild Die that made it, and restore that into a new DATA_DIR.`,
    );
  return startPglite(folder);
}

/** Creating a database takes over 700 MB, much of which a process never gives back, so another process does it. */
async function create(folder: string): Promise<void> {
  log.info('Creating the embedded database. This takes a few seconds, once.');
  // The database is made aside and then moved, so that an interrupted first start leaves no half-made one.
  const drafts = `${folder}.new`;
  await rm(drafts, { recursive: true, force: true, maxRetries: 10 });
  await mkdir(drafts);
  // The process of an interrupted start may still be writing, so each has a draft of its own.
  const draft = await mkdtemp(join(drafts, 'draft-'));
  const args = ['--liftoff-only', builtPath('src/platform/database/create-embedded.js'), draft];
  await promisify(execFile)(process.execPath, args).catch((cause: unknown) => {
    throw new Error((cause as { stderr: string }).stderr.trim() || 'Creating it was interrupted', { cause });
  });
  await rename(draft, folder);
  await rm(drafts, { recursive: true, force: true, maxRetries: 10 });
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
