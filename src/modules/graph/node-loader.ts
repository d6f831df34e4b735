import DataLoader from 'dataloader';
import { type GraphQLResolveInfo, OperationTypeNode } from 'graphql';
import type { Authenticator } from '../../platform/auth/authenticator';
import type { Caller } from '../../platform/auth/caller';
import { wrongKey } from '../../platform/auth/identity';
import { Pacer } from '../../platform/fairness/pacer';
import type { GraphQLContext } from '../../platform/graphql/context';
import { selectsAnywhere } from '../../platform/graphql/selects';
import type { EntryFilter } from '../../platform/ledger/entry-search';
import type { StoredEntry } from '../../platform/ledger/log-entry';
import type { LogReader } from '../../platform/ledger/log-reader';
import { findEncounter } from '../../rules/commands/encounter/rules';
import { parseRollId } from '../../rules/dice/roll-id';
import type { Actor } from '../../rules/kernel/campaign';
import { isGm } from '../../rules/kernel/permission';
import { isRefusal } from '../../rules/kernel/refusal';
import { maySee } from '../../rules/sheets/ownership';
import type { VehicleSheet } from '../../rules/sheets/vehicles/vehicle';
import { type EntryView, viewEntry } from '../audit/entry.dto';
import type { CampaignView } from '../campaigns/campaign.dto';
import type { CampaignsRepository } from '../campaigns/campaigns.repository';
import { type MemberView, viewMember } from '../campaigns/member.dto';
import type { MembersService } from '../campaigns/members.service';
import type { CharacterView } from '../characters/character.view';
import { viewCharacter } from '../characters/show-character';
import type { RollView } from '../dice/roll.view';
import type { EncounterReader } from '../encounters/encounter-reader';
import type { EncounterView } from '../encounters/encounter.view';
import { viewEncounter } from '../encounters/show-encounter';
import { viewVehicle } from '../vehicles/show-vehicle';
import type { VehicleView } from '../vehicles/vehicle.view';
import type { GraphRepository } from './graph.repository';

export interface GraphSources {
  readonly authenticator: Authenticator;
  readonly repository: GraphRepository;
  readonly log: LogReader;
  readonly campaigns: CampaignsRepository;
  readonly members: MembersService;
  readonly encounters: EncounterReader;
}

/** Only one of the two is set. */
export interface ShownSheet {
  readonly character?: CharacterView;
  readonly vehicle?: VehicleView;
}

/** An entry with its view. The stored one has its secrets, and must not leave the service. */
export interface ShownEntry {
  readonly stored: StoredEntry;
  readonly view: EntryView;
  readonly viewer: Actor;
}

/** A search counts as this many bytes read, so that an answer cannot make any number that find nothing. */
const BYTES_PER_SEARCH = 4096;

type Found<Key, Shown> = readonly (readonly [Key, Shown] | undefined)[];

/**
 * Loads what one answer links to, in batches and each thing once. It shows a thing as its own query would, and gives
 * nothing where that query would refuse.
 */
export class NodeLoader {
  readonly sheets = batched((ids: readonly string[]) => this.readSheets(ids));
  readonly members = batched((ids: readonly string[]) => this.readMembers(ids));
  readonly encounters = batched((ids: readonly string[]) => this.readEncounters(ids));
  readonly entries = batched((indexes: readonly number[]) => this.readEntries(indexes));

  readonly caller: Caller;
  private readonly withAvailable: boolean;
  private readonly isQuery: boolean;
  private readonly remembered = new Map<string, Promise<unknown>>();

  constructor(
    private readonly sources: GraphSources,
    private readonly context: GraphQLContext,
    info: GraphQLResolveInfo,
  ) {
    if (!context.caller) throw wrongKey();
    this.caller = context.caller;
    this.withAvailable = selectsAnywhere(info, 'available');
    this.isQuery = info.operation.operation === OperationTypeNode.QUERY;
  }

  /** Someone without a key may read a roll by its id, and nothing else of the public log. */
  get isMember(): boolean {
    return this.caller.actor.role !== 'anonymous';
  }

  async roll(id: string): Promise<RollView | undefined> {
    const ref = parseRollId(id);
    const entry = ref && (await this.entries.load(ref.index));
    return entry?.view.rolls.find((roll) => roll.id === id);
  }

  campaign(): Promise<CampaignView> {
    return this.once('campaign', async () => {
      const viewer = await this.viewer();
      return (await this.context.inTurn(() => this.sources.members.me(viewer))).campaign;
    });
  }

  /** Loads the encounters that have not ended, and that the viewer may see. */
  unfinished(): Promise<EncounterView[]> {
    return this.once('unfinished', async () => {
      const ids = await this.read(['unfinished'], (id) => this.sources.repository.unfinished(id));
      return present(ids.map((id) => this.encounters.load(id)));
    });
  }

  /** Searches the log, hidden entries included. */
  async search(filter: EntryFilter): Promise<{ entries: StoredEntry[]; more: boolean }> {
    this.context.budget.spendOnLinks(BYTES_PER_SEARCH);
    const { indexes, more } = await this.read(['search', filter], (id) => this.sources.log.find(id, filter));
    const found = await present(indexes.map((index) => this.entries.load(index)));
    return { entries: found.map(({ stored }) => stored), more };
  }

  /** Does a piece of work once for this answer, however many fields ask for it. */
  once<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    if (!this.remembered.has(key)) this.remembered.set(key, work());
    return this.remembered.get(key) as Promise<Result>;
  }

  private async readSheets(ids: readonly string[]): Promise<Found<string, ShownSheet>> {
    const { repository, log } = this.sources;
    const [sheets, { ruleset }] = await this.read(['sheets', ids], (id) =>
      Promise.all([repository.sheets(id, ids), log.head(id)]),
    );
    return this.show(sheets, (viewer, sheet): [string, ShownSheet] | undefined => {
      if (!maySee(viewer, sheet)) return undefined;
      return sheet.vehicle
        ? [sheet.id, { vehicle: viewVehicle(ruleset, sheet as VehicleSheet) }]
        : [sheet.id, { character: viewCharacter(ruleset, sheet) }];
    });
  }

  private async readMembers(ids: readonly string[]): Promise<Found<string, MemberView>> {
    const members = await this.read(['members'], (id) => this.sources.campaigns.members(id));
    const found = ids.flatMap((id) => members.get(id) ?? []);
    return this.show(found, (_viewer, member) => [member.id, viewMember(member)]);
  }

  private async readEncounters(ids: readonly string[]): Promise<Found<string, EncounterView>> {
    const { repository, encounters } = this.sources;
    const { withAvailable } = this;
    await this.pay(['encounter bytes', ids], (id) => repository.encounterBytes(id, ids));
    // What the game master may do depends on more than what a player may.
    const reader = withAvailable ? await this.viewer() : this.caller;
    const { rows, scene } = await this.read(['encounters', ids, withAvailable, isGm(reader.actor)], () =>
      encounters.many(reader, { ids }, withAvailable),
    );
    return this.show(rows, (actor, { id, state }) => {
      const encounter = findEncounter({ actor, encounters: new Map([[id, state]]) }, id);
      return isRefusal(encounter) ? undefined : [id, viewEncounter(actor, scene, encounter, withAvailable)];
    });
  }

  private async readEntries(indexes: readonly number[]): Promise<Found<number, ShownEntry>> {
    const { repository, log } = this.sources;
    await this.pay(['entry bytes', indexes], (id) => repository.entryBytes(id, indexes));
    const entries = await this.read(['entries', indexes], (id) => log.entries(id, indexes));
    return this.show(entries, (viewer, stored) => [
      stored.index,
      { stored, viewer, view: viewEntry(viewer, stored) },
    ]);
  }

  private read<Answer>(question: object, ask: (campaignId: string) => Promise<Answer>): Promise<Answer> {
    return this.context.read(question, () => ask(this.caller.campaignId));
  }

  private async pay(question: object, bytesIn: (campaignId: string) => Promise<number>): Promise<void> {
    const bytes = await this.read(question, bytesIn);
    this.context.budget.spendOnLinks(bytes);
  }

  /** The viewer is looked up after the reading, so that one who was removed or demoted gets nothing committed later. */
  private async show<Stored, Key, Shown>(
    things: readonly Stored[],
    view: (viewer: Actor, thing: Stored) => readonly [Key, Shown] | undefined,
  ): Promise<Found<Key, Shown>> {
    if (things.length === 0) return [];
    const { actor } = await this.viewer();
    return this.context.inTurn(() => new Pacer().map(things, (thing) => view(actor, thing)));
  }

  /** A mutation's caller may come from the cache, and a subscription's from hours ago. */
  private async viewer(): Promise<Caller> {
    const { caller } = this;
    if (this.isQuery) return caller;
    return this.read(['viewer', caller.credentials], () => this.sources.authenticator.confirm(caller));
  }
}

function batched<Key, Shown>(
  read: (keys: readonly Key[]) => Promise<Found<Key, Shown>>,
): DataLoader<Key, Shown | undefined> {
  return new DataLoader(async (keys) => {
    const found = new Map((await read(keys)).filter((pair) => pair !== undefined));
    return keys.map((key) => found.get(key));
  });
}

/** Waits for several things, and leaves out those that are gone or hidden. */
export async function present<Thing>(loading: readonly Promise<Thing | undefined>[]): Promise<Thing[]> {
  const things: (Thing | undefined)[] = await Promise.all(loading);
  return things.filter((thing) => thing !== undefined);
}
