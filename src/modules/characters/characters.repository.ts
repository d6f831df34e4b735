import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { Database } from '../../platform/database/database';
import { CharacterRow } from '../../platform/database/rows';
import { readSheet } from '../../platform/database/stored';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import { nameKey } from '../../rules/kernel/names';
import { isGm } from '../../rules/kernel/permission';
import { similarNames } from '../../rules/kernel/suggest';
import type { Sheet } from '../../rules/sheets/sheet';

export interface SheetFilter {
  readonly after: number;
  readonly limit: number;
  readonly kind?: string;
  readonly owner?: string;
  readonly name?: string;
  readonly externalId?: string;
}

/** Past a page's bytes a row comes without its sheet, only to show that another page follows. */
const PAGE = `
  SELECT ordinal,
    CASE WHEN sum(octet_length(state)) OVER (ORDER BY ordinal) - octet_length(state) < ${SERVICE_LIMITS.pageBytes} THEN state END AS state
  FROM (
    SELECT ordinal, state FROM characters
    WHERE campaign_id = $1 AND ordinal > $2 AND ($3 OR open OR owner = $4)
      AND (kind = $5 OR $5::text IS NULL AND kind <> 'vehicle') AND ($6::text IS NULL OR owner = $6)
      AND ($7::text IS NULL OR name_key = $7) AND ($8::text IS NULL OR external_id = $8)
    ORDER BY ordinal LIMIT $9
  ) found ORDER BY ordinal`;

const SEEN = 'campaign_id = $1 AND ($2 OR open OR owner = $3)';
const NAMES = `SELECT DISTINCT name_key AS key FROM characters WHERE ${SEEN} ORDER BY key`;
const NAMED = `SELECT DISTINCT ON (name_key) state FROM characters WHERE ${SEEN} AND name_key = ANY($4::text[])`;

const MAX_NAMESAKES = 10;

@Injectable()
export class CharactersRepository {
  constructor(private readonly database: Database) {}

  /**
   * Finds the sheets that a typed name or id could mean, picked in the order that `sheetsMeant` prefers. If there are
   * none, it finds those with similar names, for a refusal to suggest.
   */
  async findCandidates(
    { campaignId, actor }: Pick<Caller, 'campaignId' | 'actor'>,
    typed: string,
    finds: 'character' | 'vehicle' = 'character',
  ): Promise<Map<string, Sheet>> {
    const rows = await this.database.orm.manager
      .createQueryBuilder(CharacterRow, 'c')
      .where(
        [{ id: typed }, { nameKey: nameKey(typed) }, { externalId: typed }].map((by) => ({
          campaignId,
          ...by,
        })),
      )
      .andWhere(`c.kind ${finds === 'vehicle' ? '=' : '<>'} 'vehicle'`)
      .orderBy('c.id = :typed', 'DESC')
      .addOrderBy('(c.externalId = :typed) IS TRUE', 'DESC')
      .addOrderBy('(:isGm OR c.open OR c.owner = :viewer) IS TRUE', 'DESC')
      .addOrderBy('(:isGm OR c.owner = :viewer) IS TRUE', 'DESC')
      .addOrderBy('c.namedByPlayer')
      .addOrderBy('c.ordinal')
      .setParameters({ typed, viewer: actor.id, isGm: isGm(actor) })
      .limit(MAX_NAMESAKES)
      .getMany();
    const sheets =
      rows.length > 0 ? rows.map(({ state }) => state) : await this.similar({ campaignId, actor }, typed);
    return new Map(sheets.map((sheet) => [sheet.id, sheet]));
  }

  private async similar(
    { campaignId, actor }: Pick<Caller, 'campaignId' | 'actor'>,
    typed: string,
  ): Promise<Sheet[]> {
    const viewer = [campaignId, isGm(actor), actor.id];
    const names = await this.database.query<{ key: string }>(NAMES, viewer);
    const keys = similarNames(
      typed,
      names.map(({ key }) => key),
    );
    if (keys.length === 0) return [];
    const rows = await this.database.query<{ state: string }>(NAMED, [...viewer, keys]);
    return rows.map(({ state }) => readSheet(state));
  }

  /** Reads the sheets that the caller may see, oldest first, up to one more than the limit. */
  async page({ campaignId, actor }: Caller, filter: SheetFilter) {
    const { after, limit, kind, owner, name, externalId } = filter;
    const wanted = [kind, owner, name && nameKey(name), externalId].map((value) => value ?? null);
    const values = [campaignId, after, isGm(actor), actor.id, ...wanted, limit + 1];
    const rows = await this.database.query<{ ordinal: string; state: string | null }>(PAGE, values);
    const found = rows.flatMap(({ ordinal, state }) =>
      state === null ? [] : { ordinal, sheet: readSheet(state) },
    );
    return { found, more: found.length < rows.length };
  }
}
