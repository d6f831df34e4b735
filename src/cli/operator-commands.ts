import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { OperatorError } from '../platform/config/operator-error';
import { readSettings, type Settings } from '../platform/config/settings';
import { dropOldAnswers } from '../platform/ledger/idempotency';
import { clearPublicLog } from '../platform/ledger/public-log';
import { backUp } from '../platform/operations/backup';
import { countHeldWebhooks, releaseWebhooks } from '../platform/operations/hold-webhooks';
import { restore } from '../platform/operations/restore';
import { retireSeeds } from '../platform/operations/retire-seeds';
import { Platform } from '../platform/platform';
import { log } from '../platform/runtime/log';
import { counted } from '../rules/kernel/chat';

const CLEAR_LINE = '\r\x1b[K';

// These commands talk to a person, so the service's JSON lines stay out of the way.
log.level = 'error';

export async function migrate(): Promise<void> {
  await onPlatform(readSettings(process.env), () => Promise.resolve('The database is up to date.'));
}

export async function backup(file: string): Promise<void> {
  await onPlatform(existingDatabase(), async ({ database }) => {
    const rows = await backUp(database, file, progress('Saved'));
    return `Saved ${counted(rows, 'row')} to ${file}. Keep it private: it holds hidden rolls and waiting seeds.`;
  });
}

export async function restoreFrom(file: string): Promise<void> {
  const settings = readSettings(process.env);
  const rows = await restore(settings, file, progress('Restored'));
  await onPlatform(
    settings,
    async (platform) =>
      `Restored ${counted(rows, 'row')}. ${await retire(platform)}${await tellHeld(platform)}`,
  );
}

export async function clearPublic(): Promise<void> {
  await onPlatform(existingDatabase(), async ({ database }) => {
    const entries = await clearPublicLog(database);
    return `Deleted ${counted(entries, 'entry', 'entries')} of the public log. Rolls without a key now go to a new one.`;
  });
}

export async function clearAnswers(): Promise<void> {
  await onPlatform(existingDatabase(), async ({ database }) => {
    const answers = await dropOldAnswers(database, 0);
    return `Dropped ${counted(answers, 'kept answer')}.`;
  });
}

export async function retireAll(): Promise<void> {
  await onPlatform(existingDatabase(), retire);
}

export async function resumeWebhooks(): Promise<void> {
  await onPlatform(
    existingDatabase(),
    async ({ database }) => `Resumed ${counted(await releaseWebhooks(database), 'webhook')}.`,
  );
}

async function tellHeld({ database }: Platform): Promise<string> {
  const held = await countHeldWebhooks(database);
  return held > 0 ? ` Disabled ${counted(held, 'webhook')}, until "wild-die resume-webhooks".` : '';
}

async function retire(platform: Platform): Promise<string> {
  const seeds = await retireSeeds(platform, (done) => show(`Retired ${counted(done, 'seed')}`));
  return `Retired ${counted(seeds, 'waiting seed')}; every stream has a new commitment.`;
}

/** Reads the settings, and refuses a folder without a database: a typo must not give a backup of a new, empty one. */
function existingDatabase(): Settings {
  const settings = readSettings(process.env);
  if (settings.databaseUrl || existsSync(join(settings.dataDir, 'pglite'))) return settings;
  throw new OperatorError(
    `There is no database in ${settings.dataDir}. Set DATA_DIR or DATABASE_URL as the service has them.`,
  );
}

async function onPlatform(settings: Settings, work: (platform: Platform) => Promise<string>): Promise<void> {
  const platform = await Platform.open(settings);
  const result = await work(platform).finally(() => {
    show('');
    return platform.close();
  });
  console.log(result);
}

function progress(verb: string): (done: number, total: number) => void {
  let shown = -1;
  return (done, total) => {
    const percent = Math.floor((100 * done) / Math.max(total, 1));
    if (percent === shown) return;
    // A file or a pipe gets a line for every tenth, and none if the work is too small to wait for.
    if (!process.stderr.isTTY && total > 10_000 && Math.floor(percent / 10) > Math.floor(shown / 10))
      console.error(`${verb} ${percent}%`);
    shown = percent;
    show(`${verb} ${percent}% of ${counted(total, 'row')}`);
  };
}

function show(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + line);
}
