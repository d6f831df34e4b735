import { Injectable } from '@nestjs/common';
import { Any, type EntityManager, type FindOptionsWhere, LessThan, Not } from 'typeorm';
import { Database } from '../../platform/database/database';
import { CharacterRow, EncounterRow } from '../../platform/database/rows';
import type { Status } from '../../rules/combat/state/encounter';
import type { Sheet } from '../../rules/sheets/sheet';

export interface EncounterFilter {
  readonly id?: string;
  readonly status?: Status | 'unfinished';
  /** An ordinal. */
  readonly before?: number;
  readonly take?: number;
}

@Injectable()
export class EncountersRepository {
  constructor(private readonly database: Database) {}

  /** Newest first. */
  find(
    campaignId: string,
    filter: EncounterFilter,
    manager = this.database.orm.manager,
  ): Promise<EncounterRow[]> {
    const { id, status, before, take } = filter;
    const where: FindOptionsWhere<EncounterRow> = { campaignId };
    if (id !== undefined) where.id = id;
    if (status !== undefined) where.status = status === 'unfinished' ? Not('ended') : status;
    if (before !== undefined) where.ordinal = LessThan(before);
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
