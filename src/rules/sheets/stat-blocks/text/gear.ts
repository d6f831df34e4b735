import { findNamed } from '../../../kernel/names';
import { defined } from '../../../kernel/objects';
import type { GearDescription } from '../../creation/description';
import { WEAPON_FIELDS } from '../../creation/read-weapon';
import { MAX_GEAR } from '../../creation/revise-gear';
import { quotedText } from '../warning';
import { readyToUse } from '../weapon-guess';
import { detailOf, type GearDetails } from './gear-details';
import { asidesOf, clausesOf } from './lists';
import type { PastedText, Span } from './pasted-text';
import type { ParseContext } from './values';

export interface WrittenItem {
  readonly gear: GearDescription;
  readonly inHand: boolean;
}

export type ReadingAt = (at: number) => ParseContext;

const OF_A_WEAPON = [...WEAPON_FIELDS, 'energy', 'ammo'];
const LISTS = ['bonuses', 'modifiers'];
const STATES_NUMBERS = /\(\s?(?:damage(?! res)|armou?r\s?value|[+\dd]{2,8} (?:physical|damage))/iy;
const JOINER = /[\s,]{0,3}(?:(?:with|and|plus|or)\s(?:an?\s)?)?/iy;
const NOTE = /\s?note:/iy;

/** One entry of a list of gear. "sword (damage +2D) and shield (Armor Value +1D)" is two items. */
export function readGearEntry(
  page: PastedText,
  entry: Span,
  readingAt: ReadingAt,
  natural: boolean,
): WrittenItem[] {
  const items: WrittenItem[] = [];
  let { start } = entry;
  let numbered = false;
  let last = start;
  for (const aside of asidesOf(page, entry)) {
    const states = page.match(STATES_NUMBERS, aside.start) !== null;
    if (states && numbered && items.length <= MAX_GEAR && page.skip(JOINER, last) < aside.start) {
      items.push(itemOf(page, { start, end: last }, readingAt, natural));
      start = page.skip(JOINER, last);
    }
    numbered ||= states;
    last = aside.end;
  }
  return [...items, itemOf(page, { start, end: entry.end }, readingAt, natural)];
}

function itemOf(page: PastedText, span: Span, readingAt: ReadingAt, natural: boolean): WrittenItem {
  const { ruleset, warn } = readingAt(span.start);
  const asides = asidesOf(page, span);
  const name = page.words(span.start, asides[0]?.start ?? span.end) || page.words(span.start, span.end);
  if (!natural && /\(|\d\s?d\b/i.test(page.text.slice(span.start, asides[0]?.start ?? span.end)))
    warn(
      'unread-text',
      `${quotedText(name)} was taken as a name. Put an item's numbers in parentheses: "knife (damage +1D)".`,
    );

  const said: GearRemark[] = [];
  asides.forEach((aside, index) => {
    const end = asides[index + 1]?.start ?? span.end;
    const own = index === 0 || page.words(asides[index - 1]?.end ?? 0, aside.start) === '';
    // In "with 2 spare cells (ammo 6 each)" the parenthesis is about the cells.
    if (own) said.push(...saidIn(page, aside, readingAt), { words: page.words(aside.end, end) });
    else said.push({ words: `${said.pop()?.words ?? ''} ${page.words(aside.start, end)}`.trim() });
  });

  const armed =
    said.some(({ details }) => details?.damage) || ruleset.gear[findNamed(ruleset.gear, name) ?? '']?.damage;
  const applies = (details: GearDetails | undefined): details is GearDetails =>
    details !== undefined &&
    !Object.values<unknown>(details).includes(undefined) &&
    (Boolean(armed) || !OF_A_WEAPON.some((field) => field in details));
  let all: GearDetails = {};
  const notes: string[] = [];
  for (const { words, details, sameClause } of said) {
    // A second damage, as of a weapon with two settings, must not replace the first.
    const repeats = details && Object.keys(details).some((field) => !LISTS.includes(field) && field in all);
    if (repeats)
      warn(
        'repeated',
        `${quotedText(words)} is the second of its kind for ${quotedText(name)}, and is kept in the item's notes.`,
      );
    if (applies(details) && !repeats)
      all = {
        ...all,
        ...details,
        ...(details.bonuses && { bonuses: [...(all.bonuses ?? []), ...details.bonuses] }),
        ...(details.modifiers && { modifiers: [...(all.modifiers ?? []), ...details.modifiers] }),
      };
    else if (words) notes.push(notes.length === 0 ? words : `${sameClause ? ',' : ';'} ${words}`);
  }
  const { inHand = false, ...fields } = natural && all.damage ? { ...all, natural } : all;
  return {
    gear: readyToUse(ruleset, defined({ ...fields, name, notes: notes.join('') || undefined })),
    inHand,
  };
}

interface GearRemark {
  readonly words: string;
  readonly details?: GearDetails;
  /** Whether only a comma came before it. */
  readonly sameClause?: boolean;
}

function saidIn(page: PastedText, aside: Span, readingAt: ReadingAt): GearRemark[] {
  const said: GearRemark[] = [];
  for (const { start, end } of clausesOf(page, { start: aside.start + 1, end: aside.end - 1 })) {
    if (page.match(NOTE, start))
      return [...said, { words: page.words(page.skip(NOTE, start), aside.end - 1) }];
    const details = detailOf(page.text.slice(start, end), readingAt(Math.max(start, end - 1)));
    said.push({ words: page.words(start, end), details, sameClause: page.text[start - 1] === ',' });
  }
  return said;
}
