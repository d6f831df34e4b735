import type { PastedText, Span } from './pasted-text';

/** Calls back for each character of a stretch that is not inside parentheses. */
function outside(
  page: PastedText,
  { start, end }: Span,
  visit: (character: string, at: number) => void,
): void {
  for (let at = start; at < end; at++) {
    visit(page.text.charAt(at), at);
    at = page.closer(at) ?? at;
  }
}

export function trimmedSpan(page: PastedText, span: Span): Span {
  let { start, end } = span;
  while (
    start < end &&
    /[\s,;.]/.test(page.text.charAt(start)) &&
    !/^\.\d/.test(page.text.slice(start, start + 2))
  )
    start++;
  while (start < end && /[\s,;.]/.test(page.text.charAt(end - 1))) end--;
  return { start, end };
}

const CARRIES_ON = /\s*(?:with|plus|and|or|that|which|in|on|for|to)\b|\s*\(/iy;

/** In `rifle: 5D damage, range 10/30/120` the comma begins no new item. */
const MORE_NUMBERS =
  /\s?(?:[+-] ?\d{1,2} ?d\b|[+-]\d{1,2} ?(?:phys|en|to |move)|(?:ranges?|damage|dmg|ammo|blast(?: radius)?):? ?\+?\d|\d{1,2} ?d(?:\+\d)? (?:damage|stun)|[\d-]{1,9}\/[\d-]{1,9}\/\d)/iy;
/** A line that was only wrapped, in a list of `Name: words`. */
const WRAPPED = /(?![\p{L}'’ -]{1,40}:)/uy;
const NAMED_ITEM = /[\p{L}'’ -]{1,40}:/uy;

/**
 * The items of a list. Bullets and semicolons always part them. Commas do where the items are things rather than
 * sentences: after a parenthesis, or in a list that has nothing stronger. Line breaks do as a last resort.
 */
export function itemsOf(page: PastedText, list: Span, commas: boolean): Span[] {
  const marks = new Set<string>();
  const isBullet = (at: number): boolean => page.startsLine(at) && page.lineAt(at).bullet;
  outside(page, list, (character, at) => marks.add(isBullet(at) ? '•' : character));
  const strong = marks.has(';') || marks.has('•');
  const isNamed = page.match(NAMED_ITEM, list.start) !== null;
  const byLine = !strong && page.startsLine(list.start) && (isNamed || !(commas && marks.has(',')));
  const beginsItem = (at: number): boolean =>
    page.text[at - 2] !== ':' &&
    !(
      isNamed &&
      !commas &&
      page.match(WRAPPED, at) &&
      !/^\p{Lu}|\)/u.test(page.text.charAt(at) + page.text.charAt(at - 2))
    );

  const parts = (character: string, at: number): boolean => {
    const afterAside = page.text[at - 1] === ')' && !page.match(CARRIES_ON, at + 1);
    if (commas && ',;'.includes(character) && page.match(MORE_NUMBERS, at + 1)) return false;
    if (';•·|'.includes(character)) return true;
    if (character === '\n')
      return (byLine && beginsItem(at + 1)) || isBullet(at + 1) || (commas && afterAside && !strong);
    if (character === '.') return commas && afterAside;
    if (character === ' ')
      return commas && afterAside && /\p{Lu}\p{Ll}/u.test(page.text.slice(at + 1, at + 3));
    if (character !== ',' || !commas || inNumber(page, at)) return false;
    return afterAside || !strong;
  };

  return split(page, list, parts)
    .map((item) => trimmedSpan(page, item))
    .filter(
      (item) =>
        item.end > item.start && !/^(?:none|n\/a|[-–—])$/i.test(page.text.slice(item.start, item.end)),
    );
}

/** The parentheses of a stretch, each from its opening mark to just after its closing one. */
export function asidesOf(page: PastedText, span: Span): Span[] {
  const asides: Span[] = [];
  outside(page, span, (_, at) => {
    const closer = page.closer(at);
    if (closer !== undefined && closer < span.end) asides.push({ start: at, end: closer + 1 });
  });
  return asides;
}

/** The parts between semicolons and commas. */
export function clausesOf(page: PastedText, span: Span, more?: 'sentences too'): Span[] {
  const endsSentence = (at: number): boolean =>
    more !== undefined && /^\.\s\p{Lu}/u.test(page.text.slice(at, at + 3));
  return split(
    page,
    span,
    (character, at) =>
      character === ';' ||
      (character === ',' && !inNumber(page, at)) ||
      (character === '.' && endsSentence(at)),
  );
}

const inNumber = (page: PastedText, comma: number): boolean =>
  /^\d,\d{3}/.test(page.text.slice(comma - 1, comma + 4));

function split(page: PastedText, span: Span, parts: (character: string, at: number) => boolean): Span[] {
  const spans: Span[] = [];
  let { start } = span;
  outside(page, span, (character, at) => {
    if (!parts(character, at)) return;
    spans.push({ start, end: at });
    start = at + 1;
  });
  return [...spans, { start, end: span.end }];
}

/** The lines of a stretch. A parenthesis keeps its lines together. */
export const linesOf = (page: PastedText, span: Span): Span[] =>
  split(page, span, (character, at) => character === '\n' && page.text[at - 1] !== ':').filter(
    ({ start, end }) => end > start,
  );

/** The cells of each row, if a stretch is a table. Its first bar comes before the stretch. */
export function rowsOf(page: PastedText, span: Span): Span[][] | undefined {
  if (
    page.text[page.lineAt(span.start).start] !== '|' ||
    !page.text.slice(span.start, span.end).includes('\n')
  )
    return undefined;
  return linesOf(page, span).map(({ start, end }) =>
    split(page, { start: start + Number(page.text[start] === '|'), end }, (character) => character === '|'),
  );
}
