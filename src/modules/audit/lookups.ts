import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import type { StoredEntry } from '../../platform/ledger/log-entry';
import { LogReader } from '../../platform/ledger/log-reader';
import { tags } from '../../platform/ledger/tags';
import { missing, Problem } from '../../platform/problems/problem';
import { noSuchRoll } from '../../rules/commands/roll/amend';
import { parseRollId } from '../../rules/dice/roll-id';
import { rollViews } from '../dice/show-rolls';
import { EncounterReader } from '../encounters/encounter-reader';
import { RollsService } from '../rolls/rolls.service';

/** A roll by its id, or a whole entry by its index. */
export type EntryTarget = { readonly roll: string } | { readonly index: string | number };

export interface FoundEntry {
  readonly entry: StoredEntry;
  /** The roll's position in the entry, if a roll was named. */
  readonly position?: number;
}

/** Finds the things that the audit's requests name. */
@Injectable()
export class Lookups {
  constructor(
    private readonly reader: LogReader,
    private readonly rolls: RollsService,
    private readonly encounters: EncounterReader,
  ) {}

  async target(caller: Caller, target: EntryTarget): Promise<FoundEntry> {
    if ('roll' in target) {
      const id = parseRollId(target.roll);
      const entry = id && (await this.reader.entry(caller.campaignId, id.index));
      if (!id || entry?.body.tag !== id.tag || !rollViews(caller.actor, entry)[id.roll])
        throw Problem.from(noSuchRoll(target.roll));
      return { entry, position: id.roll };
    }
    const index = /^\d{1,15}$/.test(String(target.index)) ? Number(target.index) : NaN;
    const entry = await this.reader.entry(caller.campaignId, index);
    if (!entry)
      throw missing('no-such-entry', 'The log has no entry with that index. GET /v1/log/entries lists them.');
    return { entry };
  }

  async memberId({ campaignId }: Caller, typed: string | undefined): Promise<string | undefined> {
    return typed && this.rolls.memberId(campaignId, typed);
  }

  async encounterTag(caller: Caller, typed: string): Promise<string> {
    return tags.encounter(await this.encounters.idOf(caller, typed));
  }
}
