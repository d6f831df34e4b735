import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { wrongKey } from '../../platform/auth/identity';
import { Database, type Sql } from '../../platform/database/database';
import { readSheet } from '../../platform/database/stored';
import { findKeptAnswer, keepAnswer } from '../../platform/kept-answers';
import { nameKey } from '../../rules/kernel/names';
import { isGm } from '../../rules/kernel/permission';
import type { Sheet } from '../../rules/sheets/sheet';
import type { ChatAnswerView } from './chat.dto';
import type { ChatProfile } from './reading/intent';

const NO_PROFILE: ChatProfile = { character: null, macros: [] };
const MAX_SHEETS = 25;

const SEEN = `campaign_id = $1 AND ($2 OR open OR owner = $3) AND kind <> 'vehicle'`;

/** Reads the chosen sheet with the sender's own, and those that the line may name. Neither kind crowds the other out. */
const AT_HAND = `
  SELECT state FROM characters WHERE campaign_id = $1 AND id = ANY (
    ARRAY(SELECT id FROM characters WHERE ${SEEN} AND (id = $4 OR owner = $3)
      ORDER BY (id = $4) IS TRUE DESC, ordinal DESC LIMIT ${MAX_SHEETS}) ||
    ARRAY(SELECT id FROM characters WHERE ${SEEN} AND (strpos($5, name_key) > 0 OR $6)
      ORDER BY strpos($5, name_key) > 0 DESC, kind = 'pc' DESC, length(name_key) DESC, ordinal LIMIT ${MAX_SHEETS})
  ) ORDER BY ordinal`;

@Injectable()
export class ChatRepository {
  constructor(private readonly database: Database) {}

  async profile({ campaignId, actor }: Caller): Promise<ChatProfile> {
    const [row] = await this.database.query<{ state: string }>(
      'SELECT state FROM chat_profiles WHERE campaign_id = $1 AND member_id = $2',
      [campaignId, actor.id],
      'chat-profile',
    );
    return row ? (JSON.parse(row.state) as ChatProfile) : NO_PROFILE;
  }

  /** @param withOthers fills the list up with other sheets that the caller may see */
  async sheetsAtHand(
    { campaignId, actor }: Caller,
    { character }: ChatProfile,
    words: string,
    withOthers: boolean,
  ): Promise<Sheet[]> {
    const values = [campaignId, isGm(actor), actor.id, character, nameKey(words), withOthers];
    const rows = await this.database.query<{ state: string }>(AT_HAND, values);
    return rows.map(({ state }) => readSheet(state));
  }

  /** The answer that the caller's `Idempotency-Key` has had, whether the ledger kept it or `keep` did. */
  async firstAnswer(caller: Caller, sql: Sql = this.database): Promise<ChatAnswerView | undefined> {
    return (await findKeptAnswer(sql, caller))?.answer as ChatAnswerView | undefined;
  }

  /** Keeps the answer to a line that made no entry, in one commit with its change. A repeat changes nothing. */
  async keep(
    caller: Caller,
    answer: ChatAnswerView,
    change?: (profile: ChatProfile) => ChatProfile,
  ): Promise<ChatAnswerView> {
    if (!caller.idempotency && !change) return answer;
    return this.database.transaction(async (sql) => {
      const isFirst = await keepAnswer(sql, caller, answer);
      if (!isFirst) return (await this.firstAnswer(caller, sql)) ?? answer;
      if (change) await changeProfile(sql, caller, change);
      return answer;
    });
  }
}

async function changeProfile(
  sql: Sql,
  { campaignId, actor }: Caller,
  change: (profile: ChatProfile) => ChatProfile,
): Promise<void> {
  // The empty update locks a row that is there, so that two changes at once both count.
  const [row] = await sql.query<{ state: string }>(
    `INSERT INTO chat_profiles (campaign_id, member_id, state)
     SELECT campaign_id, id, $3 FROM members WHERE campaign_id = $1 AND id = $2
     ON CONFLICT (campaign_id, member_id) DO UPDATE SET state = chat_profiles.state RETURNING state`,
    [campaignId, actor.id, JSON.stringify(NO_PROFILE)],
  );
  if (!row) throw wrongKey();
  const state = JSON.stringify(change(JSON.parse(row.state) as ChatProfile));
  await sql.query('UPDATE chat_profiles SET state = $3 WHERE campaign_id = $1 AND member_id = $2', [
    campaignId,
    actor.id,
    state,
  ]);
}
