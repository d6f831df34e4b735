import { findListed } from '../../../kernel/names';
import { defined } from '../../../kernel/objects';
import type { GearDescription } from '../../creation/description';
import { WEAPON_FIELDS } from '../../creation/read-weapon';
import { MAX_GEAR } from '../../creation/revise-gear';
import { quotedText } from '../warning';
import { type GearSort, readyToUse, sortOfGear } from '../weapon-guess';
import { detailOf, type GearContext, type GearDetails } from './gear-details';
import { asidesOf, clausesOf, trimmedSpan } from './lists';
import type { PastedText, Span } from './pasted-text';
import type { ParseContext } from './values';

export interface WrittenItem {
  readonly gear: GearDescription;
  readonly inHand: boolean;
}

/** The list that an item is in. */
export interface GearSource {
  readonly page: PastedText;
  readonly at: (position: number) => ParseContext;
  /** Whether its entries may be something other than gear, so that odd names need no warning. */
  readonly tentative?: boolean;
  readonly sort?: GearSort;
  /** What to call an item that is only numbers, as in `Armor: +1D`. */
  readonly label?: string;
}

const OF_A_WEAPON = [...WEAPON_FIELDS, 'energy', 'ammo'];
const MAY_REPEAT = ['bonuses', 'modifiers', 'notes', 'hinders'];
const STATES_NUMBERS =
  /\(\s?(?:damage(?! res)|armou?r\s?value|(?:str)?[+\dd]{2,8}[);,]|[^()]{0,40}[+\dd]{2,8} (?:physical|damage(?! res)))/iy;
const JOINER = /[\s,]{0,3}(?:(?:with|and|plus|or)\s(?:an?\s)?)?/iy;
const NOTE = /\s?note:/iy;
const AFTER_NAME = /:\s?| [–—-] /;
const BEFORE_NUMBERS =
  /(?:^| )(?=(?:(?:damage|dmg|\p{L}{3,8}(?=\+)) ?)?\+?\d{1,2} ?[dwд](?!\p{L}))|^(?=\+\d)/iu;
const EMPTY_CELL = /^[-–—]?$/;
const LONGEST_HEAD = 120;

/** One entry of a list of gear. "sword (damage +2D) and shield (Armor Value +1D)" is two items. */
export function readGearEntry(list: GearSource, entry: Span): WrittenItem[] {
  const { page } = list;
  const asides = asidesOf(page, entry);
  const spans = asides.length === 0 ? joinedNames(list, entry) : [];
  if (spans.length > 0) return spans.map((span) => itemOf(list, span));

  let { start } = entry;
  let numbered = false;
  let last = start;
  for (const aside of asides) {
    const states = page.match(STATES_NUMBERS, aside.start) !== null;
    if (states && numbered && spans.length <= MAX_GEAR && page.skip(JOINER, last) < aside.start) {
      spans.push({ start, end: last });
      start = page.skip(JOINER, last);
    }
    numbered ||= states;
    last = aside.end;
  }
  return [...spans, { start, end: entry.end }].map((span) => itemOf(list, span));
}

/** "bow & arrows" would be no weapon as one name. */
function joinedNames({ page, at }: GearSource, { start, end }: Span): Span[] {
  const { gear } = at(start).ruleset;
  const joiner = /\s(?:&|and|or)\s(?:an?\s)?/i.exec(
    page.text.slice(start, Math.min(end, start + LONGEST_HEAD)),
  );
  if (!joiner || findListed(gear, page.words(start, end))) return [];
  const first = findListed(gear, page.words(start, start + joiner.index));
  if ((first?.damage ?? first?.armor) === undefined) return [];
  return [
    { start, end: start + joiner.index },
    { start: start + joiner.index + joiner[0].length, end },
  ];
}

/** The numbers of `rifle: 5D damage` or `rifle 5D`, which have no parentheses, and where the name before them ends. */
function unbracketed(
  list: GearSource,
  head: Span,
  hasAsides: boolean,
): { nameEnd: number; numbers: Span } | undefined {
  const { page } = list;
  const text = page.text.slice(head.start, Math.min(head.end, head.start + LONGEST_HEAD));
  for (const pattern of hasAsides ? [AFTER_NAME] : [AFTER_NAME, BEFORE_NUMBERS]) {
    const found = pattern.exec(text);
    if (!found || (found.index === 0 && list.label === undefined) || text.slice(0, found.index).includes(':'))
      continue;
    const nameEnd = head.start + found.index;
    const numbers = { start: nameEnd + found[0].length, end: head.end };
    const [first = numbers] = clausesOf(page, numbers, 'sentences too');
    const quiet = { ...contextOf(list, page.words(head.start, nameEnd), head.start), warn: () => undefined };
    if (detailOf(page.text.slice(first.start, first.end), quiet)) return { nameEnd, numbers };
  }
  return undefined;
}

function contextOf({ at, sort }: GearSource, name: string, position: number): GearContext {
  const context = at(position);
  return { ...context, sort: sort ?? sortOfGear(context.ruleset, name.slice(0, LONGEST_HEAD)) };
}

function itemOf(list: GearSource, span: Span): WrittenItem {
  const { page, tentative } = list;
  const asides = asidesOf(page, span);
  const head = { start: span.start, end: asides[0]?.start ?? span.end };
  const { nameEnd = head.end, numbers } = unbracketed(list, head, asides.length > 0) ?? {};
  const name =
    page.words(span.start, numbers && page.text[nameEnd - 1] === ',' ? nameEnd - 1 : nameEnd) ||
    (numbers && list.label) ||
    page.words(span.start, span.end);
  const context = contextOf(list, name, span.start);
  if (!tentative && /\(|\d\s?d\b/i.test(page.text.slice(span.start, nameEnd)))
    context.warn(
      'unread-text',
      `${quotedText(name)} was taken as a name. Put an item's numbers in parentheses: "knife (damage +1D)".`,
    );

  const saidIn = (within: Span, sentences?: 'sentences too'): GearRemark[] =>
    remarksOf(page, clausesOf(page, within, sentences), (at) => ({ ...list.at(at), sort: context.sort }));
  const said = numbers ? saidIn(numbers, 'sentences too') : [];
  // In "with 2 spare cells (ammo 6 each)" the parenthesis is about the cells.
  const own = asides.filter(
    (aside, index) => index === 0 || page.words(asides[index - 1]?.end ?? 0, aside.start) === '',
  );
  own.forEach(({ start, end }, index) =>
    said.push(...saidIn({ start: start + 1, end: end - 1 }), {
      words: page.words(end, own[index + 1]?.start ?? span.end),
    }),
  );

  return itemFrom(name, said, context);
}

/** One row of a table. A column's title, such as "Ammo", says what a bare number in it is. */
export function readGearRow(
  list: GearSource,
  [first, ...cells]: readonly Span[],
  titles: readonly string[],
): WrittenItem[] {
  const { page } = list;
  const name = first ? page.words(first.start, first.end) : '';
  if (!first || cells.every(({ start, end }) => EMPTY_CELL.test(page.words(start, end))))
    return first && name ? readGearEntry(list, trimmedSpan(page, first)) : [];
  const context = contextOf(list, name, first.start);
  const said = cells.flatMap((cell, column): GearRemark[] => {
    const words = page.words(cell.start, cell.end);
    if (EMPTY_CELL.test(words)) return [];
    const titled = `${titles[column + 1] ?? ''}: ${words}`;
    const details = detailOf(titled, { ...context, warn: () => undefined }) && detailOf(titled, context);
    if (details) return [{ words: titled, details }];
    return /^\d+$/.test(words) ? [{ words: titled }] : remarksOf(page, clausesOf(page, cell), () => context);
  });
  return [itemFrom(name || 'item', said, context)];
}

function itemFrom(name: string, said: readonly GearRemark[], context: ParseContext): WrittenItem {
  const { inHand = false, hinders, ...fields } = merged(name, said, context);
  return { gear: readyToUse(context.ruleset, defined({ ...fields, name })), inHand };
}

interface GearRemark {
  readonly words: string;
  readonly details?: GearDetails;
  /** Whether only a comma came before it. */
  readonly sameClause?: boolean;
}

function remarksOf(
  page: PastedText,
  clauses: readonly Span[],
  at: (position: number) => GearContext,
): GearRemark[] {
  const said: GearRemark[] = [];
  for (const { start, end } of clauses) {
    if (page.match(NOTE, start))
      return [...said, { words: page.words(page.skip(NOTE, start), clauses.at(-1)?.end ?? end) }];
    const details = detailOf(page.text.slice(start, end), at(Math.max(start, end - 1)));
    said.push({ words: page.words(start, end), details, sameClause: page.text[start - 1] === ',' });
  }
  return said;
}

/** What all the clauses come to. Those that do not apply are the item's notes. */
function merged(name: string, said: readonly GearRemark[], { ruleset, warn }: ParseContext): GearDetails {
  const has = (...fields: ('damage' | 'armor' | 'energyArmor')[]): boolean =>
    [findListed(ruleset.gear, name), ...said.map(({ details }) => details)].some((one) =>
      fields.some((field) => one?.[field]),
    );
  const [isWeapon, isArmor] = [has('damage'), has('armor', 'energyArmor')];
  let all: GearDetails = {};
  const applied: GearDetails[] = [];
  const notes: string[] = [];
  for (const { words, sameClause, ...remark } of said) {
    const note = (text: string | undefined) =>
      text && notes.push(notes.length === 0 ? text : `${sameClause ? ',' : ';'} ${text}`);
    const details = asSetting(all, remark.details, words);
    // A second damage must not replace the first.
    const repeats =
      details && Object.keys(details).some((field) => !MAY_REPEAT.includes(field) && field in all);
    const needsDamage = details && !isWeapon && OF_A_WEAPON.some((field) => field in details);
    if (repeats)
      warn(
        'repeated',
        `${quotedText(words)} is the second of its kind for ${quotedText(name)}, and is kept in the item's notes.`,
      );
    else if (needsDamage && (details.range ?? details.blast) && /\//.test(words))
      warn('unread-text', `${quotedText(name)} has no damage, so ${quotedText(words)} is kept in its notes.`);

    if (
      !details ||
      repeats ||
      needsDamage ||
      (details.hinders && !isArmor) ||
      Object.values<unknown>(details).includes(undefined)
    ) {
      note(words);
      continue;
    }
    note(details.notes);
    all = { ...all, ...details };
    applied.push(details);
  }
  return {
    ...all,
    bonuses: all.bonuses && applied.flatMap(({ bonuses = [] }) => bonuses),
    modifiers: all.modifiers && applied.flatMap(({ modifiers = [] }) => modifiers),
    notes: notes.join('') || undefined,
  };
}

/** Stun damage after other damage is a setting. It rolls the weapon's own dice, so any others are a note. */
function asSetting(
  { damage, stun }: GearDetails,
  details: GearDetails | undefined,
  words: string,
): GearDetails | undefined {
  if (!damage || stun || !details?.damage || !details.stun) return details;
  return { stunSetting: true, ...(details.damage !== damage && { notes: words }) };
}
