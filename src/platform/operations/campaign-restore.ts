import { createHash } from 'node:crypto';
import { quoted } from '../../proof/flaw';
import { openNote, parseVerifierKey } from '../../proof/note';
import { OperatorError } from '../config/operator-error';
import type { Database, Sql } from '../database/database';
import { finishErasure, isBeingErased } from '../ledger/erasure';
import { nodeCrypto } from '../runtime/node-crypto';
import { damaged, migrationsOf, type OpenBackup } from './backup-file';
import {
  CampaignCheckpoint,
  CampaignEnd,
  CampaignHeader,
  CampaignLine,
  type Progress,
  sealedText,
} from './backup-format';
import { CampaignCheck } from './campaign-check';
import { type CampaignTable, campaignTables } from './campaign-tables';
import { CampaignWriter } from './campaign-writer';
import { retireSeedsOf } from './retire-seeds';

export interface RestoredCampaign {
  readonly id: string;
  readonly name: string;
  readonly entries: number;
  /** How many seeds were retired. */
  readonly seeds: number;
  /** The verifier key that the file is signed with. */
  readonly signedBy: string;
}

/**
 * Adds one campaign to a database, while any instances keep running. It is one transaction, so they see nothing of
 * the campaign until its log has been verified and its seeds have been retired.
 * @param key the verifier key that the file must be signed with, if the operator knows it
 */
export async function restoreCampaign(
  database: Database,
  backup: OpenBackup,
  key: string | undefined,
  progress: Progress,
): Promise<RestoredCampaign> {
  const header = backup.header(CampaignHeader);
  const { campaign: id, verifierKey: signedBy } = header;
  migrationsOf(header);
  if (key !== undefined && key.trim() !== signedBy)
    throw damaged(`not signed by the key that you gave. It names the key ${quoted(signedBy)}`);

  if (await isBeingErased(database, id)) await finishErasure(database, id);
  return database.longTransaction(async (sql) => {
    await claim(sql, id);
    const check = await load(sql, backup, progress);
    const cached = await check.finish(sql);
    const seeds = await retireSeedsOf(sql, cached);
    return { id, name: cached.campaign.name, entries: check.size, seeds, signedBy };
  });
}

/** Takes the id with an empty head, which the file's own replaces. A second restore of it waits here, and then fails. */
async function claim(sql: Sql, id: string): Promise<void> {
  const claimed = await sql.query(
    `INSERT INTO campaigns (id, size, last_leaf, state) VALUES ($1, 0, '', '') ON CONFLICT DO NOTHING RETURNING id`,
    [id],
  );
  if (claimed.length === 0 || (await isBeingErased(sql, id)))
    throw new OperatorError(
      `The campaign ${id} is already in this database, and was left as it is. To go back to the backup, first delete it with DELETE /v1/campaigns/${id}.`,
    );
}

async function load(sql: Sql, backup: OpenBackup, progress: Progress): Promise<CampaignCheck> {
  const { campaign: id, verifierKey } = backup.header(CampaignHeader);
  const tables = await campaignTables(sql);
  const writer = new CampaignWriter(sql, id);
  const hash = createHash('sha256').update(JSON.stringify(backup.first));
  let check: CampaignCheck | undefined;
  let isSealed = false;

  for await (const value of backup.values) {
    if (isSealed) throw damaged('damaged: it goes on after its end');
    const line = CampaignLine.safeParse(value).data;
    const end = line ? undefined : CampaignEnd.safeParse(value).data;
    if (end) {
      const key = parseVerifierKey(nodeCrypto, verifierKey);
      isSealed = key !== undefined && openNote(nodeCrypto, end.seal, key) === sealedText(hash.digest('hex'));
      if (!isSealed) throw damaged('damaged: its rows do not match its signature');
      continue;
    }
    hash.update(JSON.stringify(value));
    if (!line) {
      const signed = CampaignCheckpoint.safeParse(value).data;
      if (!signed || check) throw damaged('damaged: a line is not a row');
      check = new CampaignCheck(id, { verifierKey, ...signed });
      continue;
    }

    const [, row, gone] = line;
    const table = tableFor(line, tables, id, check?.size ?? 0);
    if (table.name === 'entries' && check) {
      check.add(row);
      progress(check.done, check.size);
    }
    await (gone ? writer.remove(table, row) : writer.add(table, row));
  }
  if (!isSealed) throw damaged('cut short');
  if (!check) throw damaged('damaged: it has no checkpoint');
  await writer.flush();
  return check;
}

/** Finds a line's table, if the line is one that this campaign's backup may have. */
function tableFor(
  [name, row, gone]: CampaignLine,
  tables: readonly CampaignTable[],
  campaignId: string,
  size: number,
): CampaignTable {
  const table = tables.find((one) => one.name === name);
  const refuse = (what: string): Error => damaged(`damaged: a row of "${name}" ${what}`);
  if (!table) throw refuse('is no part of a campaign’s backup');
  if (row[table.owner] !== campaignId) throw refuse('belongs to another campaign');
  const unknown = Object.keys(row).find((column) => !table.columns.includes(column));
  if (unknown !== undefined) throw refuse(`has the unknown column ${quoted(unknown)}`);
  if (table.emptied?.some((column) => row[column])) throw refuse('holds what a backup leaves out');
  if (gone && (table.as !== 'state' || name === 'campaigns')) throw refuse('cannot be taken back');
  if (table.as === 'log' && !(typeof row.index === 'number' && row.index < size))
    throw refuse('is past the end of the log');
  return table;
}
