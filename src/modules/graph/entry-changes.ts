import { evolveCampaign, memberOf } from '../../rules/commands/campaign/evolve';
import { characterOf, encounterOf, type Event } from '../../rules/commands/events';
import { asSheetEvent } from '../../rules/commands/vehicle-events';
import { parseRollId } from '../../rules/dice/roll-id';
import type { Campaign } from '../../rules/kernel/campaign';
import type { EntryView } from '../audit/entry.dto';
import type { CampaignView } from '../campaigns/campaign.dto';
import type { MemberView } from '../campaigns/member.dto';
import type { EncounterView } from '../encounters/encounter.view';
import type { NodeType } from './node';
import { type NodeLoader, present, type ShownEntry, type ShownSheet } from './node-loader';
import { grantsSight, mayEndSight, sawEncounterBefore, sawSheetBefore } from './sight';

interface RemovedNode {
  readonly type: NodeType;
  readonly id: string;
}

/** These change which encounter is current, or what may be done in the others. */
const ENCOUNTER_LIFE = ['encounter-created', 'encounter-started', 'encounter-ended', 'encounter-edited'];

const idsIn = (events: readonly Event[], idOf: (event: Event) => string | undefined): string[] => [
  ...new Set(events.flatMap((event) => idOf(event) ?? [])),
];

/**
 * Works out which nodes one entry has changed, and shows them as they are now. For an entry that is hidden from the
 * viewer, it tells only what they could find out by asking for everything before and after it.
 */
export class EntryChanges {
  /** All of the entry's events, secrets included. A vehicle's are in the form of a character's. */
  private readonly events: readonly Event[];

  constructor(
    private readonly load: NodeLoader,
    private readonly entry: ShownEntry,
  ) {
    this.events = entry.stored.body.events.map(asSheetEvent);
  }

  async sheets(): Promise<ShownSheet[]> {
    const { view, viewer } = this.entry;
    const sheets = await present(idsIn(this.events, characterOf).map((id) => this.load.sheets.load(id)));
    if (!view.hidden) return sheets;
    // If a later entry has changed a sheet again, that one carries it, and nobody learns whom this one was about.
    const granted = idsIn(this.events, (event) =>
      grantsSight(viewer, event) ? characterOf(event) : undefined,
    );
    return sheets.filter(({ character, vehicle }) => {
      const { id = '', logIndex } = character ?? vehicle ?? {};
      return logIndex === view.index || granted.includes(id);
    });
  }

  /** The entry's own come first, and then the one that is running. */
  async encounters(): Promise<EncounterView[]> {
    const [own, others] = await Promise.all([this.ownEncounters(), this.otherEncounters()]);
    return [...new Set([...own, ...others.filter(({ status }) => status === 'running'), ...others])];
  }

  async encounter(): Promise<EncounterView | undefined> {
    return (await this.ownEncounters())[0] ?? (await this.encounters())[0];
  }

  members(): Promise<MemberView[]> {
    return present(idsIn(this.events, memberOf).map((id) => this.load.members.load(id)));
  }

  async campaign(): Promise<CampaignView | undefined> {
    const before = {} as Campaign;
    return this.events.reduce(evolveCampaign, before) === before ? undefined : this.load.campaign();
  }

  /** Gives the earlier entries that this one has revealed, undone or amended. */
  async entries(): Promise<EntryView[]> {
    const indexes = this.events.flatMap((event) => {
      if (event.type === 'entries-revealed' || event.type === 'command-undone') return event.indexes;
      const amended = event.type === 'roll-amended' && !this.entry.view.hidden && parseRollId(event.replaces);
      return amended ? amended.index : [];
    });
    const found = await present([...new Set(indexes)].map((index) => this.load.entries.load(index)));
    return found.map(({ view }) => view);
  }

  removed(): Promise<RemovedNode[]> {
    const { view, viewer } = this.entry;
    const lost = async (event: Event): Promise<RemovedNode | undefined> => {
      if (event.type === 'member-left') return { type: 'Member', id: event.member };
      if (!mayEndSight(event)) return undefined;
      const sheet = characterOf(event);
      if (sheet === undefined) {
        const id = encounterOf(event) ?? '';
        if (await this.load.encounters.load(id)) return undefined;
        const wasKnown = !view.hidden || (await sawEncounterBefore(this.load, id, view.index));
        return wasKnown ? { type: 'Encounter', id } : undefined;
      }
      if (await this.load.sheets.load(sheet)) return undefined;
      const { type, wasSeen } = await sawSheetBefore(this.load, viewer, sheet, view.index);
      return wasSeen ? { type, id: sheet } : undefined;
    };
    return present(this.events.map(lost));
  }

  /** Tells whether a list, the current encounter or every view may have changed, which no changed node would show. */
  async refetch(): Promise<boolean> {
    const { viewer } = this.entry;
    const sheets = new Set((await this.sheets()).map((one) => (one.character ?? one.vehicle)?.id));
    const inOwnEncounter = (await this.ownEncounters()).length > 0;
    return this.events.some((event) => {
      if (event.type === 'campaign-changed') return 'rulesetHash' in event.changes;
      if (event.type === 'member-changed') return event.member === viewer.id && 'role' in event.changes;
      if (event.type === 'member-joined') return true;
      if (event.type === 'encounter-changed') return inOwnEncounter && 'status' in event.changes;
      if (ENCOUNTER_LIFE.includes(event.type)) return inOwnEncounter;
      return sheets.has(characterOf(event)) && movesBetweenLists(event);
    });
  }

  private ownEncounters(): Promise<EncounterView[]> {
    return present(idsIn(this.events, encounterOf).map((id) => this.load.encounters.load(id)));
  }

  /** An encounter shows its combatants' health and players, so it changes with sheets and members too. */
  private async otherEncounters(): Promise<EncounterView[]> {
    // A hidden entry gives them all, whatever it holds, or it would show whether an unseen combatant had a part in it.
    const changesAll =
      this.entry.view.hidden ||
      this.events.some(
        (event) =>
          memberOf(event) !== undefined ||
          event.type === 'campaign-changed' ||
          ENCOUNTER_LIFE.includes(event.type),
      );
    const sheets = new Set(idsIn(this.events, characterOf));
    if (!changesAll && sheets.size === 0) return [];
    const unfinished = await this.load.unfinished();
    return unfinished.filter(({ combatants }) => changesAll || combatants.some(({ id }) => sheets.has(id)));
  }
}

/** Lists of sheets are filtered by who may see them, and by these fields. */
const LISTED_BY = ['open', 'owner', 'kind', 'name', 'externalId'];

const movesBetweenLists = (event: Event): boolean =>
  event.type === 'character-created' ||
  event.type === 'character-fell' ||
  (event.type === 'character-edited' && LISTED_BY.some((field) => field in event.changes));
