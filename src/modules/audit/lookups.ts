import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { UUID } from '../../platform/auth/keys';
import type { LogEntry } from '../../platform/ledger/log-entry';
import { LogReader } from '../../platform/ledger/log-reader';
import { tags } from '../../platform/ledger/tags';
import { accepted, missing, Problem } from '../../platform/problems/problem';
import { findMember } from '../../rules/campaigns/members';
import { parseRollId } from '../../rules/dice/roll-id';
import { isRefusal } from '../../rules/refusal';
import { rollNotFound } from '../../rules/resolution/amend';
import { CampaignsRepository } from '../campaigns/campaigns.repository';
import { rollViews } from '../dice/show-rolls';

/** A roll by its id, or a whole entry by its index. */
export type Target = { readonly roll: string } | { readonly index: string | number };

export interface Found {
  readonly entry: LogEntry;
  /** Of the roll, where a roll was named. */
  readonly position?: number;
}

/** Finds the things that the audit's requests name. */
@Injectable()
export class Lookups {
  constructor(
    private readonly reader: LogReader,
    private readonly campaigns: CampaignsRepository,
  ) {}

  async target(caller: Caller, target: Target): Promise<Found> {
    if ('roll' in target) {
      const id = parseRollId(target.roll);
      const entry = id && (await this.reader.entry(caller.campaignId, id.index));
      if (!id || entry?.body.tag !== id.tag || !rollViews(caller.actor, entry)[id.roll])
        throw Problem.from(rollNotFound(target.roll));
      return { entry, position: id.roll };
    }
    const index = /^\d{1,15}$/.test(String(target.index)) ? Number(target.index) : NaN;
    const entry = await this.reader.entry(caller.campaignId, index);
    if (!entry)
      throw missing('no-such-entry', 'The log has no entry with that index. GET /v1/log/entries lists them.');
    return { entry };
  }

  /** A member who has left is still in the log, and is named by id. */
  async memberId({ campaignId }: Caller, typed: string | undefined): Promise<string | undefined> {
    if (typed === undefined) return undefined;
    const member = findMember(await this.campaigns.members(campaignId), typed);
    return isRefusal(member) && UUID.test(typed) ? typed.toLowerCase() : accepted(member).id;
  }

  async encounterTag(caller: Caller, typed: string): Promise<string> {
    return tags.encounter(typed);
  }
}
