import { createHash } from 'node:crypto';
import { signCheckpoint } from '../../proof/checkpoint';
import { logName } from '../../proof/entry';
import { type Signer, formatVerifierKey, signNote } from '../../proof/note';
import { rootOf, subtreesOf } from '../../proof/tree';
import type { Database } from '../database/database';
import { Pacer } from '../fairness/pacer';
import { LogReader } from '../ledger/log-reader';
import { nodeCrypto } from '../runtime/node-crypto';
import { appliedMigrations } from './backup';
import { CAMPAIGN_FORMAT, type Progress, sealedText } from './backup-format';
import { CampaignReader, type RunStep } from './campaign-reader';
import { campaignTables } from './campaign-tables';

export interface CampaignBackupOptions {
  readonly step?: RunStep;
  /** Runs before the waiting seeds are given out. If it throws, they are not. */
  readonly beforeSeeds?: (seeds: readonly string[]) => Promise<void>;
  /** Counts entries. */
  readonly progress?: Progress;
}

/** Gives the text of one campaign's backup, in pieces, while any instances keep running. It writes nothing itself. */
export async function* campaignBackup(
  database: Database,
  signer: Signer,
  campaignId: string,
  options: CampaignBackupOptions,
): AsyncGenerator<string> {
  const hash = createHash('sha256');
  const pacer = new Pacer();
  for await (const values of contents(database, signer, campaignId, options)) {
    const lines = await pacer.map(values, (value) => {
      const line = JSON.stringify(value);
      hash.update(line);
      return `${line}\n`;
    });
    if (lines.length > 0) yield lines.join('');
    if (pacer.isDue) await pacer.giveWay();
  }
  const seal = signNote(nodeCrypto, sealedText(hash.digest('hex')), logName(campaignId), signer);
  yield `${JSON.stringify({ seal })}\n`;
}

async function* contents(
  database: Database,
  signer: Signer,
  campaignId: string,
  { step = (work) => work(), beforeSeeds, progress }: CampaignBackupOptions,
): AsyncGenerator<readonly unknown[]> {
  const log = logName(campaignId);
  const verifierKey = formatVerifierKey(nodeCrypto, log, signer.publicKey);
  const migrations = await appliedMigrations(database);
  yield [{ format: CAMPAIGN_FORMAT, campaign: campaignId, verifierKey, migrations }];

  const reader = new CampaignReader(database, await campaignTables(database), campaignId, step);
  const { size, seeds } = yield* reader.state();
  const root = rootOf(nodeCrypto, await new LogReader(database).nodes(campaignId, subtreesOf(0, size)));
  yield [{ checkpoint: signCheckpoint(nodeCrypto, { log, size, root }, signer) }];

  let done = 0;
  for await (const lines of reader.log(size)) {
    yield lines;
    progress?.((done += lines.filter(([table]) => table === 'entries').length), size);
  }
  await reader.size();
  await beforeSeeds?.(seeds.map(([, { seed }]) => String(seed)));
  yield seeds;
}
