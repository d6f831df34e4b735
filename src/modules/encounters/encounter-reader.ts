import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import type { EncounterRow } from '../../platform/database/rows';
import { pastEntryOf } from '../../platform/ledger/log-entry';
import { LogReader } from '../../platform/ledger/log-reader';
import { accepted } from '../../platform/problems/problem';
import { pausedEntries } from '../../rules/combat/commands/command';
import { historyFrom } from '../../rules/combat/commands/history';
import type { Encounter } from '../../rules/combat/state/encounter';
import { CURRENT, findEncounter } from '../../rules/commands/encounter/rules';
import type { PastEntry } from '../../rules/commands/scene';
import { nameKey } from '../../rules/kernel/names';
import { isGm } from '../../rules/kernel/permission';
import { CampaignsRepository } from '../campaigns/campaigns.repository';
import { type EncounterFilter, EncountersRepository } from './encounters.repository';
import type { EncounterScene } from './show-encounter';

const byId = <Thing extends { id: string }>(things: readonly Thing[]): Map<string, Thing> =>
  new Map(things.map((thing) => [thing.id, thing]));

const named = ({ actor }: Caller, rows: readonly EncounterRow[], id: string): Encounter =>
  accepted(findEncounter({ actor, encounters: byId(rows.map(({ state }) => state)) }, id));

/** Reads committed encounters whole, secrets included. They leave only through a view. */
@Injectable()
export class EncounterReader {
  constructor(
    private readonly repository: EncountersRepository,
    private readonly campaigns: CampaignsRepository,
    private readonly log: LogReader,
  ) {}

  /** @param id an encounter's id, or `current` */
  async idOf(caller: Caller, id: string): Promise<string> {
    const { rows } = await this.seek(caller, id, async (filter) => ({
      rows: await this.repository.find(caller.campaignId, filter),
    }));
    return named(caller, rows, id).id;
  }

  /** One encounter with its sheets, and the entries that hold its secret totals and the rolls of its pause. */
  async one(
    caller: Caller,
    id: string,
    withAvailable = true,
  ): Promise<{ encounter: Encounter; scene: EncounterScene }> {
    const { rows, scene } = await this.seek(caller, id, (filter) => this.many(caller, filter, withAvailable));
    return { encounter: named(caller, rows, id), scene };
  }

  /** Reads the rows that an id may mean. The game master's `current` is looked for among the drafts last. */
  private async seek<Found extends { rows: EncounterRow[] }>(
    { actor }: Caller,
    id: string,
    read: (filter: EncounterFilter) => Promise<Found>,
  ): Promise<Found> {
    if (nameKey(id) !== CURRENT) return read({ id });
    const found = await read({ status: 'unfinished', drafts: false, take: 2 });
    return found.rows.length > 0 || !isGm(actor) ? found : read({ status: 'unfinished', take: 2 });
  }

  /** @param withAvailable whether the scene must hold what `available` needs */
  async page(caller: Caller, filter: EncounterFilter, withAvailable: boolean) {
    const { from, more } = await this.repository.pageEnd(caller.campaignId, filter);
    // An encounter that was made meanwhile pushes the oldest one onto the next page.
    const take = filter.take && filter.take + 1;
    return { ...(await this.many(caller, { ...filter, from, take }, withAvailable)), more };
  }

  async many(
    caller: Caller,
    filter: EncounterFilter,
    withAvailable: boolean,
  ): Promise<{ rows: EncounterRow[]; scene: EncounterScene }> {
    const { campaignId } = caller;
    const [{ rows, sheets }, { ruleset, size }, members] = await Promise.all([
      this.repository.findWithSheets(campaignId, filter),
      this.log.head(campaignId),
      this.campaigns.members(campaignId),
    ]);
    const open = rows.map(({ state }) => state).filter(({ status }) => status !== 'ended');
    const referees = withAvailable && isGm(caller.actor) && open.length > 0;
    const entries = await this.entriesFor(campaignId, open, referees);

    // Whether the game master may start or undo also depends on the other fights, and on those who have left.
    const departed = [...entries.values()].flatMap(({ events }) =>
      events.flatMap((event) => (event.type === 'combatant-removed' ? [event.combatant] : [])),
    );
    const running = referees ? await this.repository.find(campaignId, { status: 'running' }) : [];
    const characters = byId([...(await this.repository.sheets(campaignId, departed)), ...sheets]);
    const encounters = byId([...running.map(({ state }) => state), ...open]);
    return { rows, scene: { ruleset, index: size, members, characters, encounters, entries } };
  }

  private async entriesFor(campaignId: string, encounters: readonly Encounter[], withTrails: boolean) {
    const entries = new Map<number, PastEntry>();
    const sought = new Set<number>();
    const secret = encounters
      .flatMap(({ combatants }) => combatants.flatMap(({ guard, initiative }) => [guard, initiative]))
      .flatMap((noted) => (noted?.total === null ? [noted.at.index] : []));
    const paused = encounters.flatMap(pausedEntries);
    for (;;) {
      const trails = withTrails
        ? encounters.flatMap(({ lastCommand }) => historyFrom(lastCommand, { entries }).indexes)
        : [];
      const wanted = [...secret, ...paused, ...trails].filter((index) => !sought.has(index));
      if (wanted.length === 0) return entries;
      for (const index of wanted) sought.add(index);
      for (const entry of await this.log.entries(campaignId, wanted))
        entries.set(entry.index, pastEntryOf(entry));
    }
  }
}
