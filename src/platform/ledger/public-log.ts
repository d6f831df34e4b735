import { randomUUID } from 'node:crypto';
import { OPEN_PUBLIC_LOG } from '../../rules/commands/campaign/founding';
import { ANONYMOUS } from '../../rules/kernel/campaign';
import { builtInRuleset, DEFAULT_RULESET } from '../../rules/rulesets';
import type { AnonymousLog } from '../auth/ledger-ports';
import type { Database } from '../database/database';
import { isProblem } from '../problems/problem';
import { CachedCampaign } from './cached-campaign';
import { commit, seal } from './commit';
import { decideBatch } from './decide-batch';
import { finishErasure } from './erasure';
import { copyIdempotencyRecords } from './idempotency';
import type { Ledger } from './ledger';
import { hashRuleset } from './rulesets';

const ID_NAME = 'public-log';

/** The log that requests without a key write to. It is stored as a campaign that has no members. */
export class PublicLog implements AnonymousLog {
  id = '';
  private formerId?: string;

  constructor(private readonly database: Database) {}

  /** Founds the public log on the first start. A later start moves it to this release's default rules. */
  async open(ledger: Ledger): Promise<this> {
    this.id = await this.database.storeOnce(ID_NAME, randomUUID());
    const { caller, request } = opening(this.id);
    await ledger.execute(caller, request).catch((error: unknown) => {
      if (!(isProblem(error) && ['already-founded', 'log-is-ahead'].includes(error.code))) throw error;
    });
    return this;
  }

  async currentId(): Promise<string> {
    const [row] = await this.database.query<{ value: string }>(
      'SELECT value FROM instance WHERE name = $1',
      [ID_NAME],
      'public-log',
    );
    if (row && row.value !== this.id) [this.formerId, this.id] = [this.id, row.value];
    return this.id;
  }

  isNamed(id: string): boolean {
    return id === this.id || id === this.formerId;
  }
}

/**
 * Replaces the public log with an empty one, while any instances keep running. The new log has a new id, because one
 * name with two histories is a fork. Returns how many entries were deleted.
 */
export async function clearPublicLog(database: Database): Promise<number> {
  const id = randomUUID();
  const old = await database.longTransaction(async (sql) => {
    const [head] = await sql.query<{ id: string; size: string }>(
      `SELECT id, size FROM campaigns
       WHERE id = (SELECT value::uuid FROM instance WHERE name = $1 FOR UPDATE)`,
      [ID_NAME],
    );
    if (!head) return undefined;
    const write = opening(id);
    const decided = await decideBatch(sql, CachedCampaign.blank(id, write.request.adopts), [write]);
    if (!decided) throw new Error('The new public log could not be opened.');
    await commit(sql, [seal(decided.batch)]);

    // A repeated request must not roll again. Most records are copied before the deletion makes rolls wait.
    await copyIdempotencyRecords(sql, head.id, id, 0);
    const [last] = await sql.query<typeof head>('DELETE FROM campaigns WHERE id = $1 RETURNING id, size', [
      head.id,
    ]);
    await copyIdempotencyRecords(sql, head.id, id, Number(head.size));
    await sql.query('UPDATE instance SET value = $2 WHERE name = $1', [ID_NAME, id]);
    return last;
  });
  if (old) await finishErasure(database, old.id);
  return Number(old?.size ?? 0);
}

function opening(campaignId: string) {
  const ruleset = builtInRuleset(DEFAULT_RULESET);
  if (!ruleset) throw new Error('The default ruleset is missing.');
  const adopts = hashRuleset(ruleset);
  const command = { ruleset: ruleset.id, rulesetHash: adopts.hash };
  return {
    caller: { campaignId, actor: ANONYMOUS },
    request: { rule: OPEN_PUBLIC_LOG, command, adopts, founds: true, present: () => null },
  };
}
