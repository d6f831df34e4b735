import { nameKey } from '../../../../kernel/names';
import { BUILT_IN_RULESETS } from '../../../../rulesets';
import type { Ruleset } from '../../../../rulesets/ruleset';
import { withoutOrnaments } from '../marks';
import { type BlockEntry, isOfCraft } from './entries';
import { fieldLabelled } from './labels';

export interface CraftBlock {
  /** The entry that names it, which is among its entries. */
  readonly title?: BlockEntry;
  readonly entries: readonly BlockEntry[];
  /** Whether it has a field that no character has. */
  readonly isSure: boolean;
}

/** What belongs to no vehicle. */
export interface StrayEntries {
  readonly entries: readonly BlockEntry[];
  readonly isCharacter: boolean;
}

interface Start {
  readonly at: number;
  readonly anchor: number;
  readonly title?: BlockEntry;
}

const TELLING = ['maneuverability', 'crew', 'passengers', 'seats', 'spaceMove', 'drive', 'hyperdrive'];
const SUPPORTING = ['move', 'scale', 'shields', 'drawn'];
const LONGEST_TITLE = 120;

const indexes = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from) }, (_, at) => from + at);

/**
 * Shares a page's entries out among its vehicles. Each has one Toughness, begins at the best title before that, and ends
 * where something else begins.
 */
export class CraftLayout {
  readonly blocks: CraftBlock[] = [];
  readonly strays: StrayEntries[] = [];
  /** The entries that hold a character's attributes. */
  private readonly people: ReadonlySet<number>;

  constructor(
    ruleset: Ruleset,
    private readonly entries: readonly BlockEntry[],
  ) {
    this.people = attributeEntries(ruleset, entries);
    const anchors = entries.flatMap(({ field }, at) => (field === 'toughness' ? at : []));
    const starts: Start[] = [];
    anchors.forEach((anchor, at) => {
      const start = this.startOf(anchor, anchors[at - 1] ?? -1, anchors[at + 1], starts.at(-1));
      if (start) starts.push(start);
    });
    let done = 0;
    starts.forEach((start, index) => {
      const end = this.endOf(start, starts[index + 1]?.at ?? entries.length);
      const own = entries.slice(start.at, end);
      const fields = new Set<string>(own.filter(isOfCraft).map(({ field }) => field));
      const label = entries[start.anchor]?.label ?? '';
      const isSure = TELLING.some((field) => fields.has(field)) || /^hull/i.test(label);
      // A character or a door may have a Toughness too.
      const isLikely =
        start.title &&
        !/^body$/i.test(label) &&
        !this.people.has(end) &&
        SUPPORTING.some((one) => fields.has(one));
      if (!(isSure && fields.size > 1) && !isLikely) return;
      this.leave(done, start.at);
      this.blocks.push({ title: start.title, entries: own, isSure });
      done = end;
    });
    this.leave(done, entries.length);
  }

  private leave(from: number, to: number): void {
    const isCharacter = indexes(from, to).some((at) => this.people.has(at));
    if (to > from) this.strays.push({ entries: this.entries.slice(from, to), isCharacter });
  }

  private startOf(
    anchor: number,
    previous: number,
    next: number | undefined,
    before?: Start,
  ): Start | undefined {
    const { entries, people } = this;
    const floor = indexes(previous + 1, anchor).findLast((at) => people.has(at)) ?? previous;
    const seen = new Set<string>();
    // A field that comes twice is the last of the vehicle before.
    const repeated = indexes(floor + 1, anchor).findLast((at) => this.repeats(at, seen)) ?? floor;
    const hasOwnHeading =
      next === undefined || indexes(anchor, next).some((at) => this.isHeading(at) && this.isTitle(at));
    const titled =
      this.titleIn(indexes(repeated + 1, anchor), hasOwnHeading) ??
      this.titleIn(indexes(floor + 1, anchor), hasOwnHeading);
    if (titled !== undefined) return { at: titled, anchor, title: entries[titled] };

    const open = indexes(floor + 1, anchor + 1);
    if (floor < 0) return { at: open.find((at) => entries[at]?.field !== 'words') ?? anchor, anchor };
    // Without a title, it begins at a gap, or where the fields of the vehicle before come again.
    const given = new Set<string>();
    if (before?.anchor === floor) for (const at of indexes(before.at, floor)) this.repeats(at, given);
    const again = open.find((at) => at < anchor && this.repeats(at, given));
    const at = open.findLast((one) => one <= (again ?? anchor) && entries[one]?.startsParagraph) ?? again;
    return at === undefined ? undefined : { at, anchor };
  }

  private titleIn(window: readonly number[], hasOwnHeading: boolean): number | undefined {
    const { entries } = this;
    const titles = window.filter((at) => this.isTitle(at));
    const standsOut = (at: number): boolean =>
      entries[at]?.field !== 'words' || entries[at].startsParagraph || this.isHeading(at);
    const pick = titles.findLast(standsOut) ?? titles.at(-1);
    if (pick === undefined) return undefined;

    // The titles that no field parts from it compete: a chapter's heading, the name and a tagline.
    const from = window.findLast((at) => at < pick && this.isField(at)) ?? -1;
    const to = window.find((at) => at > pick && this.isField(at)) ?? Infinity;
    const rivals = titles.filter((at) => at > from && at < to);
    const words = rivals.filter((at) => entries[at]?.field === 'words');
    return (
      rivals.find((at) => entries[at]?.field === 'name') ??
      words.find((at) => this.isRunIn(at)) ??
      words.findLast((at) => hasOwnHeading && this.isHeading(at)) ??
      words.findLast((at) => entries[at]?.line.emphasis === 'bold') ??
      words.findLast(standsOut) ??
      rivals.find((at) => entries[at]?.field === 'craft') ??
      words.at(-1)
    );
  }

  /** A vehicle ends early at a heading, at a character, or at the title of something that has its fields again. */
  private endOf({ at: start, anchor, title }: Start, limit: number): number {
    const { entries } = this;
    const level = title?.line.heading ?? 0;
    const seen = new Set<string>();
    for (const at of indexes(start, anchor + 1)) this.repeats(at, seen);
    let lastTitle: number | undefined;
    let paragraph: number | undefined;
    for (const at of indexes(anchor + 1, limit)) {
      const entry = entries[at];
      if (!entry) break;
      if (entry.startsParagraph) paragraph = at;
      if (this.people.has(at))
        return entry.startsParagraph && lastTitle !== at - 1 ? at : (lastTitle ?? paragraph ?? at);
      const isChapter = this.isHeading(at) && !entry.ofWeapon && (level === 0 || entry.line.heading <= level);
      if (isChapter || entry.field === 'name') return at;
      if (this.repeats(at, seen) && lastTitle !== undefined) return lastTitle;
      if (this.isTitle(at)) lastTitle = at;
      else if (entry.field === 'weapons' || entry.field === 'damage') lastTitle = undefined;
    }
    return limit;
  }

  private repeats(at: number, seen: Set<string>): boolean {
    const field = this.entries[at]?.field ?? '';
    // "Type" and "Class" may both be there.
    if (!this.isField(at) || field === 'class') return false;
    return seen.has(field) || !seen.add(field);
  }

  private isField(at: number): boolean {
    const entry = this.entries[at];
    return entry !== undefined && isOfCraft(entry);
  }

  private isHeading(at: number): boolean {
    const entry = this.entries[at];
    return entry?.field === 'words' && entry.startsLine && entry.line.heading > 0;
  }

  private isRunIn = (at: number): boolean => this.entries[at + 1]?.startsLine === false;

  private isTitle(at: number): boolean {
    const entry = this.entries[at];
    if (!entry || entry.ofWeapon || entry.line.verbatim !== undefined) return false;
    const { field, value, line, startsParagraph } = entry;
    if (field === 'name' || field === 'craft') return value !== '';
    if (field !== 'words' || !/[\p{L}\p{N}]/u.test(value)) return false;
    if (line.heading > 0 || line.emphasis === 'bold') return true;
    if (value.length > LONGEST_TITLE || /\b\d{1,2}D\b/i.test(value)) return false;
    if (/^\p{Ll}/u.test(value) && !startsParagraph) return false;
    if (this.isRunIn(at)) return true;
    return (
      line.emphasis !== 'italic' &&
      !/[\p{Ll})][.!?]$|[,;]$/u.test(value) &&
      (startsParagraph || !/: \S/.test(value))
    );
  }
}

/** The name in a title, and what else the title says. */
export function nameInTitle(
  { field, value, line }: BlockEntry,
  isRunIn: boolean,
): [name: string, rest: string] {
  const whole = withoutOrnaments(value).trim();
  const colon =
    field === 'words' && isRunIn && !line.heading && !whole.endsWith(':') ? whole.indexOf(': ') : -1;
  const name = colon < 0 ? whole : whole.slice(0, colon);
  return [name.replace(/[ ,;:|–—-]{1,5}$/, ''), colon < 0 ? '' : whole.slice(colon + 2)];
}

const RATED = /(\p{L}{3,30}):? ?d?\d/giu;

/** The entries that hold attributes, where two different ones come with no field of a vehicle between them. */
function attributeEntries(ruleset: Ruleset, entries: readonly BlockEntry[]): Set<number> {
  const names = new Set(
    [ruleset, ...BUILT_IN_RULESETS]
      .flatMap(({ attributes }) => Object.values(attributes))
      .flatMap(({ name, aliases = [] }) => [name, name.slice(0, 3), ...aliases])
      .filter((name) => fieldLabelled(name) === undefined)
      .map(nameKey),
  );
  const people = new Set<number>();
  let [found, pending] = [new Set<string>(), [] as number[]];
  entries.forEach((entry, at) => {
    if (isOfCraft(entry)) [found, pending] = [new Set(), []];
    if (entry.field !== 'words' && entry.field !== 'name') return;
    const rated = Array.from(entry.value.matchAll(RATED), ([, name = '']) => name.toLowerCase());
    const attributes = rated.filter((name) => names.has(name));
    if (attributes.length === 0) return;
    for (const name of attributes) found.add(name);
    pending.push(at);
    if (found.size > 1) for (const one of pending.splice(0)) people.add(one);
  });
  return people;
}
