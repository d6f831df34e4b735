import { Injectable } from '@nestjs/common';
import { Raw, Any, Between, type EntityManager, type FindOptionsWhere, Not } from 'typeorm';
import { Database } from '../../platform/database/database';
import { CharacterRow, EncounterRow } from '../../platform/database/rows';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import type { Status } from '../../rules/combat/state/encounter';
import type { Sheet } from '../../rules/sheets/sheet';

export interface EncounterFilter {
  readonly id?: string;
  readonly ids?: readonly string[];
  readonly status?: Status | 'unfinished';
  /** False leaves the drafts out. */
  readonly drafts?: boolean;
  /** An ordinal. */
  readonly before?: number;
  readonly take?: number;
  /** The lowest ordinal to read. */
  readonly from?: number;
}

/** Matches the state of a draft. Nobody's own text can, since JSON escapes its quotes. */
const DRAFT = '%"draft":true%';

@Injectable()
export class EncountersRepository {
  constructor(private readonly database: Database) {}

  /** Finds where a page ends, by its items or their bytes, without reading them. */
  async pageEnd(
    campaignId: string,
    { status, drafts = true, before, take }: EncounterFilter,
  ): Promise<{ from?: number; more: boolean }> {
    const rows = await this.database.query<{ ordinal: string; fits: boolean }>(
      `SELECT ordinal, sum(bytes) OVER (ORDER BY ordinal DESC) - bytes < ${SERVICE_LIMITS.pageBytes} AS fits FROM (
         SELECT ordinal, octet_length(state) AS bytes FROM encounters
         WHERE campaign_id = $1 AND ordinal < $2 AND ($3::text IS NULL OR status = $3 OR $3 = 'unfinished' AND status <> 'ended')
           AND ($5 OR state NOT LIKE $6)
         ORDER BY ordinal DESC LIMIT $4 + 1
       ) found ORDER BY ordinal DESC`,
      [campaignId, before ?? Number.MAX_SAFE_INTEGER, status ?? null, take, drafts, DRAFT],
    );
    const page = rows.slice(0, take).filter(({ fits }) => fits);
    const last = page.at(-1);
    return { from: last && Number(last.ordinal), more: page.length < rows.length };
  }

  /** Newest first. */
  find(
    campaignId: string,
    filter: EncounterFilter,
    manager = this.database.orm.manager,
  ): Promise<EncounterRow[]> {
    const { id, status, drafts = true, before = Number.MAX_SAFE_INTEGER, from = 0, take } = filter;
    const where: FindOptionsWhere<EncounterRow> = { campaignId, ordinal: Between(from, before - 1) };
    if (id !== undefined) where.id = id;
    if (filter.ids) where.id = Any(filter.ids);
    if (!drafts) where.state = Raw((state) => `${state} NOT LIKE :draft`, { draft: DRAFT });
    if (status !== undefined) where.status = status === 'unfinished' ? Not('ended') : status;
    return manager.find(EncounterRow, { where, order: { ordinal: 'DESC' }, take });
  }

  /** Encounters with their combatants' sheets, all as of one moment. */
  findWithSheets(
    campaignId: string,
    filter: EncounterFilter,
  ): Promise<{ rows: EncounterRow[]; sheets: Sheet[] }> {
    return this.database.orm.transaction('REPEATABLE READ', async (manager) => {
      const rows = await this.find(campaignId, filter, manager);
      const ids = rows.flatMap(({ state }) => state.combatants.map(({ id }) => id));
      return { rows, sheets: await this.sheets(campaignId, ids, manager) };
    });
  }

  async sheets(
    campaignId: string,
    ids: readonly string[],
    manager: EntityManager = this.database.orm.manager,
  ): Promise<Sheet[]> {
    if (ids.length === 0) return [];
    const rows = await manager.findBy(CharacterRow, { campaignId, id: Any([...new Set(ids)]) });
    return rows.map(({ state }) => state);
  }
}
