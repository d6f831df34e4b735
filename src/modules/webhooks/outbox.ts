import { randomUUID } from 'node:crypto';
import type { Sql } from '../../platform/database/database';
import { ENTRY_COLUMNS, type EntryRow } from '../../platform/ledger/log-reader';
import type { Member } from '../../rules/kernel/campaign';
import type { DisabledReason, Webhook } from './webhook';

export const LEASE_MS = 30_000;

const ENTRIES_PER_TURN = 100;
const BYTES_PER_TURN = 128 * 1024;
const BYTES_PER_READ = 4 * 1024 * 1024;

/** A webhook that this instance alone may send, until its lease ends. */
export interface Claim extends Webhook {
  readonly lease: string;
  /** A moment before the lease began, by `performance.now`. */
  readonly since: number;
  /** The last entry that has been sent or passed over. */
  readonly cursor: number;
  readonly failures: number;
  readonly externalId: string | null;
  /** Its member and its owner, as they were when the log had the entries that are read for it. */
  readonly members: readonly Member[];
  /** The entries after the cursor. It is empty if the first is too large to be read with those of other webhooks. */
  readonly rows: readonly EntryRow[];
}

/** What became of a claim. */
export interface TurnResult {
  readonly claim: Claim;
  cursor: number;
  failures: number;
  delivered: boolean;
  error?: string;
  waitSeconds?: number;
  disabled?: DisabledReason;
}

interface ClaimRow extends Omit<Webhook, 'types'> {
  readonly types: string | null;
  readonly cursor: string;
  readonly size: string;
  readonly failures: number;
  readonly externalId: string | null;
  readonly members: Member[] | null;
}

const IS_DUE = 'disabled IS NULL AND due_at <= now() AND cursor < size - 1';

// Neither statement waits for a row, so they cannot deadlock with each other or with the deletion of a campaign.
const CLAIM = `
  WITH due AS (
    SELECT w.campaign_id, w.id, size, external_id
    FROM webhooks w, LATERAL (SELECT size, external_id FROM campaigns WHERE id = w.campaign_id OFFSET 0) c
    WHERE w.campaign_id = ANY ($1::uuid[]) AND ${IS_DUE}
    ORDER BY due_at LIMIT $2 FOR NO KEY UPDATE OF w SKIP LOCKED
  )
  UPDATE webhooks w SET lease = $3, due_at = now() + interval '${LEASE_MS} milliseconds' FROM due
  WHERE w.campaign_id = ANY ($1::uuid[]) AND (w.campaign_id, w.id) = (due.campaign_id, due.id)
  RETURNING w.campaign_id AS "campaignId", w.id, url, secret, format, types, member, owner, cursor, failures, size,
    external_id AS "externalId",
    (SELECT json_agg(state::json) FROM members m WHERE m.campaign_id = w.campaign_id AND m.id IN (member, owner)) AS members`;

const READ = `
  SELECT claim.at::integer, ${ENTRY_COLUMNS}
  FROM unnest($1::uuid[], $2::bigint[], $3::bigint[]) WITH ORDINALITY claim (campaign, cursor, size, at), LATERAL (
    SELECT campaign_id, index, committed_in, leaf, body, sum(octet_length(body)) OVER (ORDER BY index) AS bytes
    FROM entries WHERE campaign_id = claim.campaign AND index > claim.cursor AND index < claim.size
  ) e WHERE bytes <= $4 ORDER BY claim.at, e.index`;

// A game master who has moved the cursor meanwhile has the last word.
const SETTLE = `
  WITH result AS (
    SELECT * FROM json_to_recordset($2) AS r (
      campaign uuid, webhook text, held text, start bigint, reached bigint, failed integer, delivered boolean,
      error text, wait float8, reason text
    )
  ),
  free AS (
    SELECT result.* FROM webhooks w JOIN result ON (campaign_id, id, lease) = (campaign, webhook, held)
    WHERE campaign_id = ANY ($1::uuid[]) FOR NO KEY UPDATE OF w SKIP LOCKED
  ),
  settled AS (
    UPDATE webhooks SET lease = NULL,
      cursor = CASE WHEN cursor = start THEN reached ELSE cursor END,
      failures = CASE WHEN cursor = start THEN failed ELSE failures END,
      disabled = CASE WHEN cursor = start THEN reason END,
      due_at = now() + make_interval(secs => CASE WHEN cursor = start THEN coalesce(wait, 0) ELSE 0 END),
      delivered_at = CASE WHEN delivered THEN now() ELSE delivered_at END,
      failed_at = CASE WHEN error IS NULL THEN failed_at ELSE now() END,
      last_error = coalesce(error, last_error)
    FROM free WHERE campaign_id = ANY ($1::uuid[]) AND (campaign_id, id) = (campaign, webhook) RETURNING id
  )
  SELECT id FROM webhooks JOIN result ON (campaign_id, id, lease) = (campaign, webhook, held)
  WHERE campaign_id = ANY ($1::uuid[]) AND id NOT IN (SELECT id FROM settled)`;

/** The log as an outbox. Each step is one statement for any number of webhooks, and needs no session of its own. */
export class Outbox {
  constructor(private readonly sql: Sql) {}

  /** Finds the campaigns that have something to send, whichever instance wrote it. */
  async dueCampaigns(): Promise<string[]> {
    const rows = await this.sql.query<{ id: string }>(
      `SELECT DISTINCT c.id FROM webhooks JOIN campaigns c ON c.id = campaign_id WHERE ${IS_DUE}`,
    );
    return rows.map(({ id }) => id);
  }

  /** Leases those webhooks of these campaigns that have something to send, the longest waiting first. */
  async claim(campaignIds: readonly string[], most: number): Promise<Claim[]> {
    const [lease, since] = [randomUUID(), performance.now()];
    const claimed = await this.sql.query<ClaimRow>(CLAIM, [campaignIds, most, lease]);
    if (claimed.length === 0) return [];

    const pages = claimed.map((): EntryRow[] => []);
    const rows = await this.sql.query<EntryRow & { at: number }>(READ, [
      claimed.map(({ campaignId }) => campaignId),
      claimed.map(({ cursor }) => cursor),
      // An entry that was committed after the members were read could be one that they may no longer see.
      claimed.map(({ cursor, size }) => Math.min(Number(size), Number(cursor) + 1 + ENTRIES_PER_TURN)),
      Math.min(BYTES_PER_TURN, Math.floor(BYTES_PER_READ / claimed.length)),
    ]);
    for (const row of rows) pages[row.at - 1]?.push(row);
    return claimed.map((row, at) => ({
      ...row,
      lease,
      since,
      cursor: Number(row.cursor),
      types: row.types === null ? null : (JSON.parse(row.types) as string[]),
      members: row.members ?? [],
      rows: pages[at] ?? [],
    }));
  }

  /** Saves results and ends their leases. One whose lease has been lost is dropped. Returns those to save again later. */
  async settle(results: readonly TurnResult[]): Promise<TurnResult[]> {
    const records = results.map(({ claim, cursor, failures, delivered, error, waitSeconds, disabled }) => ({
      campaign: claim.campaignId,
      webhook: claim.id,
      held: claim.lease,
      start: claim.cursor,
      reached: cursor,
      failed: failures,
      delivered,
      error,
      wait: waitSeconds,
      reason: disabled,
    }));
    const locked = await this.sql.query<{ id: string }>(SETTLE, [
      records.map(({ campaign }) => campaign),
      JSON.stringify(records),
    ]);
    return results.filter(({ claim }) => locked.some(({ id }) => id === claim.id));
  }

  /** Ends every lease. Only the embedded database's one process knows that nobody else holds any. */
  async endLeases(): Promise<void> {
    await this.sql.query('UPDATE webhooks SET lease = NULL, due_at = now() WHERE lease IS NOT NULL');
  }

  /** Reads a webhook's member and owner again. It gives nothing if the webhook or its lease is gone. */
  async membersNow({ campaignId, id, lease }: Claim): Promise<Member[] | undefined> {
    const [row] = await this.sql.query<Pick<ClaimRow, 'members'>>(
      `SELECT (SELECT json_agg(state::json) FROM members m WHERE m.campaign_id = $1 AND m.id IN (member, owner)) AS members
       FROM webhooks WHERE campaign_id = $1 AND id = $2 AND lease = $3`,
      [campaignId, id, lease],
    );
    return row && (row.members ?? []);
  }

  /** Finds the member who owns a sheet. */
  async ownerOf(campaignId: string, character: string): Promise<Member | undefined> {
    const [row] = await this.sql.query<{ state: string }>(
      `SELECT m.state FROM characters c JOIN members m ON m.campaign_id = $1 AND m.id = c.owner COLLATE "C"
       WHERE c.campaign_id = $1 AND c.id = $2`,
      [campaignId, character],
      'owner-of-sheet',
    );
    return row && (JSON.parse(row.state) as Member);
  }
}
