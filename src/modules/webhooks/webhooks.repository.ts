import type { Sql } from '../../platform/database/database';
import type { DisabledReason, Webhook, WebhookFormat } from './webhook';
import type { WebhookView } from './webhook.dto';

interface StatusRow {
  readonly id: string;
  readonly url: string;
  readonly format: WebhookFormat;
  readonly member: string | null;
  readonly types: string | null;
  readonly owner: string;
  readonly disabled: DisabledReason | null;
  readonly cursor: string;
  readonly size: string;
  readonly failures: number;
  readonly lease: string | null;
  readonly last_error: string | null;
  readonly due_at: Date;
  readonly failed_at: Date | null;
  readonly delivered_at: Date | null;
  readonly created_at: Date;
}

/** One campaign's webhooks, as its game masters see and change them. It never reads a secret. */
export class WebhooksRepository {
  constructor(
    private readonly sql: Sql,
    private readonly campaignId: string,
  ) {}

  /** Reads them all, oldest first. */
  async all(): Promise<WebhookView[]> {
    const rows = await this.sql.query<StatusRow>(
      `SELECT w.id, url, format, member, types, owner, disabled, cursor, size, failures, lease, last_error, due_at,
         failed_at, delivered_at, created_at
       FROM webhooks w JOIN campaigns c ON c.id = campaign_id WHERE campaign_id = $1 ORDER BY created_at`,
      [this.campaignId],
    );
    return rows.map(viewWebhook);
  }

  /** No two of a campaign are made in the same millisecond, so that the time can be the cursor of their list. */
  async add(webhook: Omit<Webhook, 'campaignId'>, cursor: number): Promise<void> {
    const { id, url, secret, format, types, member, owner } = webhook;
    await this.sql.query(
      `INSERT INTO webhooks (campaign_id, id, url, secret, format, types, member, owner, cursor, created_at)
       VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, greatest(
         now(), (SELECT max(created_at) + interval '1 millisecond' FROM webhooks WHERE campaign_id = $1)
       ))`,
      [this.campaignId, id, url, secret, format, types && JSON.stringify(types), member, owner, cursor],
    );
  }

  /** A lease is left to run, so that there is still only one sender. */
  async resume(id: string, owner: string, cursor: number | undefined): Promise<void> {
    await this.sql.query(
      `UPDATE webhooks SET disabled = NULL, failures = 0, owner = $3, cursor = coalesce($4, cursor),
         due_at = CASE WHEN lease IS NULL THEN now() ELSE due_at END
       WHERE campaign_id = $1 AND id = $2`,
      [this.campaignId, id, owner, cursor],
    );
  }

  async remove(id: string): Promise<void> {
    await this.sql.query('DELETE FROM webhooks WHERE campaign_id = $1 AND id = $2', [this.campaignId, id]);
  }
}

function viewWebhook(row: StatusRow): WebhookView {
  const { id, url, format, member, owner, disabled, failures } = row;
  const status = disabled ? 'disabled' : failures > 0 ? 'retrying' : 'active';
  return {
    id,
    url,
    format,
    member,
    types: row.types === null ? null : (JSON.parse(row.types) as string[]),
    owner,
    status,
    disabledReason: disabled,
    after: Number(row.cursor),
    backlog: Number(row.size) - 1 - Number(row.cursor),
    failures,
    nextAttemptAt: status === 'retrying' && row.lease === null ? row.due_at.toISOString() : null,
    lastError: row.last_error,
    lastErrorAt: row.failed_at?.toISOString() ?? null,
    lastDeliveredAt: row.delivered_at?.toISOString() ?? null,
    createdAt: row.created_at.toISOString(),
  };
}
