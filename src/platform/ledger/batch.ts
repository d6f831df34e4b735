import type { Changes } from '../../rules/commands/evolve';
import { rollId } from '../../rules/dice/roll-id';
import { nameKey } from '../../rules/kernel/names';
import { isPlayers } from '../../rules/sheets/find-character';
import type { CachedCampaign } from './cached-campaign';
import type { StoredEntry } from './log-entry';
import type { Row, WriteName } from './tables';
import { tagsOf } from './tags';

/** Exceeds the rows that one entry can create, so ordinals made from an entry's index never collide. */
const ORDINALS_PER_ENTRY = 10_000;
/** Every stream of a campaign can hold entries with bodies of this size at once. */
export const SMALL_BATCH_BYTES = 12 * 1024;

/** The entries that one campaign adds in one commit, and the rows that they change. */
export class Batch {
  readonly campaignId: string;
  /** The head that the commands were decided on. The commit happens only if it is still the head. */
  readonly size: number;
  readonly lastLeaf: Uint8Array;
  /** Roughly the size of the rows to write, and of the answers that wait for them. */
  bytes = 0;
  campaignChanged = false;
  /** The entries as a reader of the log would find them. They are not kept if they are large, or if one marks another. */
  asStored?: StoredEntry[] = [];

  private bodyBytes = 0;
  private readonly added: Partial<Record<WriteName, Row[]>> = {};
  // A row that several commands change is written once, as the last of them left it.
  private readonly streams = new Set<string>();
  private readonly members = new Set<string>();
  private readonly characters = new Map<string, Row | undefined>();
  private readonly encounters = new Map<string, Row | undefined>();
  private readonly metadata = new Map<string, string | undefined>();

  constructor(readonly cached: CachedCampaign) {
    this.campaignId = cached.campaign.id;
    this.size = cached.frontier.size;
    this.lastLeaf = cached.lastLeaf;
  }

  get entryCount(): number {
    return this.added.entry?.length ?? 0;
  }

  addEntry(entry: StoredEntry, nodes: readonly Uint8Array[]): void {
    const { index, leaf, body, leafText, bodyText, committedIn } = entry;
    const { at, rolls, kind, actor, visibility } = body;
    this.add('entry', [
      index,
      at,
      committedIn,
      rolls.length,
      kind,
      actor,
      visibility,
      Buffer.concat(nodes),
      leafText,
      bodyText,
    ]);
    this.bytes += bodyText.length;
    for (const tag of tagsOf(body)) this.add('tag', [tag, index]);
    for (const hash of Object.keys(body.documents ?? {})) this.add('ruleset', [hash, index]);
    if (leaf.stream !== null) this.streams.add(leaf.stream);
    this.addMarks(entry);
    if (!this.asStored) return;
    this.asStored.push(entry);
    this.bodyBytes += Buffer.byteLength(bodyText);
    if (this.bodyBytes > SMALL_BATCH_BYTES || this.added.mark) this.asStored = undefined;
  }

  touchMember(id: string): void {
    this.members.add(id);
  }

  setMetadata(subject: string, value: object | null): void {
    this.metadata.set(subject, value && Object.keys(value).length > 0 ? JSON.stringify(value) : undefined);
  }

  add(write: WriteName, row: Row): void {
    (this.added[write] ??= []).push(row);
  }

  /** Returns the rows to write. Call it once, after the last command has been decided. */
  rows(): Partial<Record<WriteName, Row[]>> {
    const { cached } = this;
    for (const id of this.members) {
      const member = cached.members.get(id);
      const { keyHash = '', formerKeyHash = null, formerKeyUntil = null } = cached.roster.keysOf(id) ?? {};
      if (member) this.add('member', [id, keyHash, formerKeyHash, formerKeyUntil, JSON.stringify(member)]);
      else {
        this.add('noMember', [id]);
        this.streams.add(id);
      }
    }
    for (const id of this.streams) {
      const stream = cached.streams.get(id);
      if (stream) this.add('stream', [id, stream.committedIn, stream.seed]);
      else this.add('noStream', [id]);
    }
    for (const [id, row] of this.characters) this.add(row ? 'character' : 'noCharacter', row ?? [id]);
    for (const [id, row] of this.encounters) this.add(row ? 'encounter' : 'noEncounter', row ?? [id]);
    for (const [id, value] of this.metadata)
      this.add(value ? 'metadata' : 'noMetadata', value ? [id, value] : [id]);
    return this.added;
  }

  private addMarks({ index, body }: StoredEntry): void {
    for (const target of body.reveals) this.add('mark', [target, index, 'revealed', 0, null]);
    const undone = body.events.flatMap((event) => (event.type === 'entries-undone' ? event.indexes : []));
    for (const target of new Set(undone)) this.add('mark', [target, index, 'undone', 0, null]);
    body.rolls.forEach(({ amends }, position) => {
      if (amends)
        this.add('mark', [
          amends.index,
          index,
          'amended',
          amends.roll,
          rollId({ index, roll: position, tag: body.tag }),
        ]);
    });
  }

  /** Adds the rows that a command changed. */
  addChanges(index: number, changes: Changes): void {
    if (changes.campaign) this.campaignChanged = true;
    for (const id of changes.members.keys()) this.members.add(id);
    for (const things of [changes.members, changes.characters, changes.encounters])
      for (const [id, thing] of things) if (!thing) this.setMetadata(id, null);
    // An ordinal counts only when the row is new. Encounters come first, or their cursors would count unseen copies.
    let ordinal = index * ORDINALS_PER_ENTRY;
    for (const [id, encounter] of changes.encounters) {
      const state = encounter ? JSON.stringify(encounter) : '';
      this.cached.encounterSizes.track(id, this.cached.encounters.has(id) ? state : '');
      if (!this.encounters.has(id)) this.bytes += state.length;
      this.encounters.set(
        id,
        encounter && [id, this.encounters.get(id)?.[1] ?? ordinal++, encounter.status, state],
      );
    }
    for (const [id, sheet] of changes.characters) {
      const state = sheet ? JSON.stringify(sheet) : '';
      this.cached.sheetSizes.track(id, state);
      if (!this.characters.has(id)) this.bytes += state.length;
      const place = this.characters.get(id)?.[1] ?? ordinal++;
      const name = nameKey(sheet?.name ?? '').slice(0, 400);
      this.characters.set(
        id,
        sheet && [
          id,
          place,
          sheet.open,
          name,
          isPlayers(sheet, 'name'),
          sheet.vehicle ? 'vehicle' : sheet.kind,
          sheet.owner,
          sheet.externalId,
          state,
        ],
      );
    }
  }
}
