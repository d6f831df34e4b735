import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UUID } from '../platform/auth/keys';
import { OperatorError } from '../platform/config/operator-error';
import { readSettings, type Settings } from '../platform/config/settings';
import type { Sql } from '../platform/database/database';
import { CachedCampaign } from '../platform/ledger/cached-campaign';
import { dropOldAnswers } from '../platform/ledger/idempotency';
import { clearPublicLog } from '../platform/ledger/public-log';
import { backUp } from '../platform/operations/backup';
import { OpenBackup, writeBackup } from '../platform/operations/backup-file';
import { CAMPAIGN_FORMAT, type Progress } from '../platform/operations/backup-format';
import { campaignBackup } from '../platform/operations/campaign-backup';
import { restoreCampaign, type RestoredCampaign } from '../platform/operations/campaign-restore';
import { countHeldWebhooks, releaseWebhooks } from '../platform/operations/hold-webhooks';
import { restore } from '../platform/operations/restore';
import { retireSeeds, retireSeedsOf } from '../platform/operations/retire-seeds';
import { Platform } from '../platform/platform';
import { log } from '../platform/runtime/log';
import { SigningKey } from '../platform/signing-key';
import { quoted } from '../proof/flaw';
import { counted } from '../rules/kernel/chat';
import { CLEAR_LINE } from './status-line';

const ENTRIES = ['entry', 'entries'] as const;

// These commands talk to a person, so the service's JSON lines stay out of the way.
log.level = 'error';

export async function migrate(): Promise<void> {
  await onPlatform(readSettings(process.env), () => Promise.resolve('The database is up to date.'));
}

export async function backup(file: string, { campaign }: { campaign?: string }): Promise<void> {
  await onPlatform(existingDatabase(), async ({ database, settings }) => {
    const keepPrivate = 'Keep it private: it holds hidden rolls and waiting seeds.';
    if (campaign === undefined)
      return `Saved ${counted(await backUp(database, file, progress('Saved')), 'row')} to ${file}. ${keepPrivate}`;
    const id = await existingCampaign(database, campaign);
    const key = await SigningKey.read(database, settings);
    await writeBackup(file, campaignBackup(database, key, id, { progress: progress('Saved', ENTRIES) }));
    return `Saved the campaign ${id} to ${file}. ${keepPrivate}`;
  });
}

export async function restoreFrom(file: string, { key }: { key?: string }): Promise<void> {
  const settings = readSettings(process.env);
  const opened = await OpenBackup.of(file);
  if (opened.format === CAMPAIGN_FORMAT) {
    await onPlatform(settings, async ({ database }) => {
      const restored = await restoreCampaign(database, opened, key, progress('Restored', ENTRIES));
      return describeRestored(restored, await SigningKey.verifierKeyIn(database, restored.id));
    });
    return;
  }
  if (key !== undefined)
    throw new OperatorError(
      `Only the backup of one campaign is signed, and ${file} is not one. Leave out --key.`,
    );
  const rows = await restore(settings, opened, progress('Restored'));
  await onPlatform(
    settings,
    async (platform) =>
      `Restored ${counted(rows, 'row')}. ${await retire(platform)}${await tellHeld(platform)}`,
  );
}

function describeRestored(restored: RestoredCampaign, verifierKey: string | undefined): string {
  const { id, name, entries, seeds, signedBy } = restored;
  const keys =
    verifierKey === signedBy
      ? ['Its verifier key is the same as before.']
      : [
          'Tell its players that this service signs it with another verifier key.',
          `  Before: ${signedBy}`,
          `  Now:    ${verifierKey ?? 'the one in GET /v1/campaign, once the service has started'}`,
        ];
  return [
    `Restored ${quoted(name)} (${id}), and verified ${counted(entries, ...ENTRIES)}. ${retired(seeds)}`,
    'Members’ keys work as they did when the backup was made.',
    ...keys,
  ].join('\n');
}

export async function clearPublic(): Promise<void> {
  await onPlatform(existingDatabase(), async ({ database }) => {
    const entries = await clearPublicLog(database);
    return `Deleted ${counted(entries, ...ENTRIES)} of the public log. Rolls without a key now go to a new one.`;
  });
}

export async function clearAnswers(): Promise<void> {
  await onPlatform(existingDatabase(), async ({ database }) => {
    const answers = await dropOldAnswers(database, 0);
    return `Dropped ${counted(answers, 'kept answer')}.`;
  });
}

export async function retireWaitingSeeds({ campaign }: { campaign?: string }): Promise<void> {
  await onPlatform(existingDatabase(), async (platform) => {
    if (campaign === undefined) return retire(platform);
    return platform.database.transaction(async (sql) => {
      const id = await existingCampaign(sql, campaign);
      await sql.query('SELECT FROM campaigns WHERE id = $1 FOR NO KEY UPDATE', [id]);
      const cached = await CachedCampaign.load(sql, id);
      return retired(cached ? await retireSeedsOf(sql, cached) : 0);
    });
  });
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
  return retired(await retireSeeds(platform, (done) => show(`Retired ${counted(done, 'seed')}`)));
}

const retired = (seeds: number): string =>
  `Retired ${counted(seeds, 'waiting seed')}; every stream has a new commitment.`;

/** The public log has no members, and is not a campaign. */
async function existingCampaign(sql: Sql, typed: string): Promise<string> {
  const id = typed.trim().toLowerCase();
  if (
    UUID.test(id) &&
    (await sql.query('SELECT FROM members WHERE campaign_id = $1 LIMIT 1', [id])).length > 0
  )
    return id;
  throw new OperatorError(`There is no campaign with the id ${quoted(typed)}. GET /v1/campaigns lists them.`);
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

function progress(verb: string, unit: readonly [string, string] = ['row', 'rows']): Progress {
  let shown = -1;
  return (done, total) => {
    const percent = Math.floor((100 * done) / Math.max(total, 1));
    if (percent === shown) return;
    // A file or a pipe gets a line for every tenth, and none if the work is too small to wait for.
    if (!process.stderr.isTTY && total > 10_000 && Math.floor(percent / 10) > Math.floor(shown / 10))
      console.error(`${verb} ${percent}%`);
    shown = percent;
    show(`${verb} ${percent}% of ${counted(total, ...unit)}`);
  };
}

function show(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + line);
}
