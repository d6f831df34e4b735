import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { UUID } from '../../platform/auth/keys';
import { Pacer } from '../../platform/fairness/pacer';
import type { EntryFilter } from '../../platform/ledger/entry-search';
import type { StoredEntry } from '../../platform/ledger/log-entry';
import { LogReader } from '../../platform/ledger/log-reader';
import { tags } from '../../platform/ledger/tags';
import { cursorNumbers, type Edge, Page, type PageParams, pageSize } from '../../platform/http/pagination';
import { accepted, Problem } from '../../platform/problems/problem';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import { findMember } from '../../rules/commands/campaign/members';
import { noSuchRoll } from '../../rules/commands/roll/amend';
import { parseRollId } from '../../rules/dice/roll-id';
import type { Actor } from '../../rules/kernel/campaign';
import { nameKey } from '../../rules/kernel/names';
import { isGm } from '../../rules/kernel/permission';
import { isRefusal } from '../../rules/kernel/refusal';
import { findCharacter } from '../../rules/sheets/find-character';
import { CampaignsRepository } from '../campaigns/campaigns.repository';
import { CharactersRepository } from '../characters/characters.repository';
import type { RollsParams } from '../dice/roll.input';
import type { RollView } from '../dice/roll.view';
import { rollViews } from '../dice/show-rolls';
import { EncounterReader } from '../encounters/encounter-reader';
import { RollsRepository } from './rolls.repository';

/** The roll that the page before ended on. */
type Cursor = readonly [index: number, position: number];

const START: Cursor = [Number.MAX_SAFE_INTEGER - 1, 0];

/** Reads rolls back, newest first. */
@Injectable()
export class RollsService {
  constructor(
    private readonly log: LogReader,
    private readonly repository: RollsRepository,
    private readonly campaigns: CampaignsRepository,
    private readonly characters: CharactersRepository,
    private readonly encounters: EncounterReader,
  ) {}

  async get({ campaignId, actor }: Caller, id: string): Promise<RollView> {
    const ref = parseRollId(id);
    const entry = ref && (await this.log.entry(campaignId, ref.index));
    const view = entry && rollViews(actor, entry).find((roll) => roll.id === id);
    if (!view) throw Problem.from(noSuchRoll(id));
    return view;
  }

  async list(caller: Caller, params: RollsParams): Promise<Page<RollView>> {
    const { campaignId, actor } = caller;
    const cursor = cursorOf(params);
    const { label, from, to } = params;
    const member = params.member && (await this.memberId(campaignId, params.member));
    const character = params.character && (await this.characterId(caller, params.character));
    const encounter = params.encounter && (await this.encounters.idOf(caller, params.encounter));
    const filter: EntryFilter = {
      limit: pageSize(params) + 1,
      newestFirst: true,
      withRolls: true,
      knownTo: actor,
      actor: member,
      tags: [
        label && tags.label(label),
        character && tags.roller(character),
        encounter && tags.encounter(encounter),
      ].flatMap((tag) => tag ?? []),
      from,
      to,
    };
    const wanted = (roll: RollView): boolean =>
      (!character || roll.character === character) &&
      (!encounter || roll.encounter === encounter) &&
      (!label || nameKey(roll.label ?? '') === nameKey(label));

    // An entry that matches may hold no roll that does, so one search may not fill the page.
    const edges: Edge<RollView>[] = [];
    const pacer = new Pacer();
    for (let before = cursor[0] + 1, bytes = 0; ;) {
      const { entries, more } = await this.log.search(campaignId, { ...filter, before });
      for (const entry of entries) {
        if (pacer.isDue) await pacer.giveWay();
        if (edges.length < filter.limit)
          edges.push(...edgesOf(actor, entry, cursor).filter(({ node }) => wanted(node)));
        bytes += entry.bodyText.length;
        before = entry.index;
      }
      const full = edges.length >= filter.limit || (edges.length > 0 && bytes > SERVICE_LIMITS.pageBytes);
      if (full || !more) return Page.of(edges, params, more);
    }
  }

  /** Reads a page of each character's own rolls, all together. The pages are in the order of the ids. */
  async recent(caller: Caller, characters: readonly string[], params: PageParams): Promise<Page<RollView>[]> {
    const cursor = cursorOf(params);
    // The cursor's own entry may have nothing left, and one more shows whether a page follows.
    const found = await this.repository.recent(caller, characters, cursor[0] + 1, pageSize(params) + 2);
    const shown = new Map<StoredEntry, Edge<RollView>[]>();
    const show = (entry: StoredEntry): Edge<RollView>[] => {
      const edges = shown.get(entry) ?? edgesOf(caller.actor, entry, cursor);
      shown.set(entry, edges);
      return edges;
    };
    const pacer = new Pacer();
    const pages: Page<RollView>[] = [];
    for (const [at, { entries, cut }] of found.entries()) {
      const own = (await pacer.map(entries, show))
        .flat()
        .filter(({ node }) => node.character === characters[at]);
      pages.push(await Page.of(own, params, cut));
    }
    return pages;
  }

  // An id needs no lookup, so the rolls of a member who has left or a character who is gone can still be found.

  async memberId(campaignId: string, typed: string): Promise<string> {
    const member = findMember(await this.campaigns.members(campaignId), typed);
    return !isRefusal(member) || !UUID.test(typed) ? accepted(member).id : typed;
  }

  private async characterId(caller: Caller, typed: string): Promise<string> {
    const { actor } = caller;
    const sheet = findCharacter(
      { characters: await this.characters.findCandidates(caller, typed), actor },
      typed,
    );
    // A 404 would let a player find out which names the game master has prepared.
    const unsaid = UUID.test(typed) || !isGm(actor);
    return isRefusal(sheet) && sheet.kind === 'not-found' && unsaid ? typed : accepted(sheet).id;
  }
}

function cursorOf(params: PageParams): Cursor {
  const [index, position = 0] = cursorNumbers(params, 2);
  return index === undefined ? START : [index, position];
}

function edgesOf(viewer: Actor, entry: StoredEntry, [index, position]: Cursor): Edge<RollView>[] {
  return rollViews(viewer, entry)
    .map((node, at) => ({ cursor: `${entry.index}.${at}`, node }))
    .slice(0, entry.index === index ? position : undefined)
    .reverse();
}
