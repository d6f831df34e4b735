import type { Line, PastedText } from '../pasted-text';
import { ANY_LABEL, type BlockField, fieldLabelled, isCraftField, isMountField } from './labels';

/** A label with its value, or a stretch of words. Escaped characters are still masked. */
export interface BlockEntry {
  readonly field: BlockField | 'words';
  /** As it was typed, with any aside such as `(new)`. */
  readonly label: string;
  value: string;
  readonly line: Line;
  lastLine: number;
  readonly startsLine: boolean;
  readonly startsParagraph: boolean;
  /** It names a weapon whose fields follow, or is the scale, skill or crew among those fields. */
  ofWeapon?: boolean;
}

const LABEL = new RegExp(ANY_LABEL, 'iuy');
const COLON = /( ?\([^()\n]{1,20}\))?(?: ?[:=] ?| [-–—] )/y;
const NUMBER_NEXT = /\s(?=[+-]? ?\d|none\b|x\d|\$)/iy;
const ALONE = / ?(?=\(|\n|$)/y;
const BREAK = /\n+|[,;.:|/·•–—] ?|\(| /g;
/** Fields whose value may be a word, which needs no colon at the start of a line. */
const WORDED: readonly string[] = ['scale', 'skill', 'cover', 'arcs'];
const SECTIONS: readonly string[] = ['weapons', 'notes', 'modules', 'remark'];
const WHOLE_VALUES: readonly string[] = ['name', 'craft', 'notes'];
const HULL_INSIDE = /\b(?:hull|body|toughness)\b[a-z: ]{1,12}\d/i;
/** Words that run on for longer than this are prose, in which a label needs its colon. */
const LONGEST_LEAD = 120;

type Place = 'line' | 'clause' | 'after-field' | 'colon-only' | 'after-number';

/** Splits a page at its labels and its lines. */
export function blockEntriesOf(page: PastedText): BlockEntry[] {
  const { text } = page;
  const entries: BlockEntry[] = [];
  let [at, from, paragraphEnd, mayOpen] = [0, 0, -1, true];

  const close = (end: number): void => {
    const last = entries.at(-1);
    if (!last) return;
    last.value = text.slice(from, end).replaceAll('\n', ' ').trim();
    last.lastLine = page.lineAt(Math.max(0, end - 1)).number;
  };
  const open = (start: number, found: ReturnType<typeof labelAt>): void => {
    const [line, startsLine, startsParagraph] = [
      page.lineAt(start),
      page.startsLine(start),
      page.startsParagraph(start),
    ];
    const { field = 'words', label = '', end = start } = found ?? {};
    entries.push({ field, label, value: '', line, lastLine: line.number, startsLine, startsParagraph });
    [at, from, mayOpen] = [end, end, true];
  };
  /** A field that is left empty, or a label that is written twice, has the next label right after it. */
  const openAll = (start: number, first: ReturnType<typeof labelAt>): void => {
    open(start, first);
    for (
      let last = first;
      last && !WHOLE_VALUES.includes(last.field) && (last = labelAt(page, at, 'colon-only'));
    )
      open(at, last);
  };

  openAll(0, labelAt(page, 0, 'line'));
  for (let found; (found = page.match(BREAK, at));) {
    const { 0: mark, index } = found;
    const current = entries.at(-1)?.field ?? 'words';
    at = index + mark.length;
    if (mark.startsWith('\n')) {
      const next = labelAt(page, at, 'line');
      const awaitsValue = index <= from && (isCraftField(current) || isMountField(current));
      if (!next && awaitsValue && mark === '\n' && !page.lineAt(at).heading) continue;
      close(index);
      openAll(at, next);
      continue;
    }
    if (current === 'notes') continue;
    if (mark === '(') {
      if (paragraphEnd < at) paragraphEnd = (text.indexOf('\n\n', at) + 1 || text.length + 1) - 1;
      const end = page.closer(index);
      if (end === undefined || end > paragraphEnd) continue;
      // "Skiff (Move 10, Hull 2D)" has its fields in the parentheses.
      const holdsFields =
        mayOpen &&
        current === 'words' &&
        isCraftField(labelAt(page, at, 'clause')?.field ?? '') &&
        HULL_INSIDE.test(text.slice(at, end));
      mayOpen = false;
      if (!holdsFields) {
        at = end + 1;
        continue;
      }
    }
    const place = placeAfter(mark, current, text[index - 1] ?? '', index - from);
    const next = place && labelAt(page, at, place);
    if (!next) continue;
    close(mark === ':' || mark === ': ' ? at : index);
    openAll(at, next);
  }
  close(text.length);
  markWeapons(entries);
  return entries;
}

function placeAfter(mark: string, current: string, before: string, length: number): Place | undefined {
  if (mark !== ' ' && isCraftField(current)) return 'after-field';
  if (mark !== ' ') return current === 'words' && length > LONGEST_LEAD ? 'colon-only' : 'clause';
  if (isCraftField(current) && length > 0 && /[\dD]/.test(before)) return 'after-number';
  return current !== 'words' || /[)\d-]/.test(before) ? 'colon-only' : undefined;
}

function labelAt(page: PastedText, at: number, place: Place) {
  const typed = page.match(LABEL, at)?.[0];
  const field = typed === undefined ? undefined : fieldLabelled(typed);
  if (typed === undefined || field === undefined) return undefined;
  const [label, after] = [typed.replace('\n', ' '), at + typed.length];
  const isSection = SECTIONS.includes(field);
  const isHeading = place === 'line' && page.lineAt(at).heading > 0;

  const colon = page.match(COLON, after);
  if (colon && (place === 'line' || colon[0].includes(':')))
    return { field, label: label + (colon[1] ?? ''), end: after + colon[0].length };
  if (place === 'line' && isSection && page.match(ALONE, after)) return { field, label, end: after };
  if (place === 'after-field' && field === 'weapons' && page.text[after] === ' ')
    return { field, label, end: after };
  if (isHeading || place === 'colon-only' || field === 'name' || field === 'craft') return undefined;
  if (place !== 'line' && (isSection || (place === 'after-number' && !isCraftField(field)))) return undefined;
  const hasWord = place === 'line' && WORDED.includes(field) && page.text[after] === ' ';
  return hasWord || page.match(NUMBER_NEXT, after) ? { field, label, end: after } : undefined;
}

const tellsOfWeapon = ({ field, value }: BlockEntry): boolean =>
  field === 'arcs' || field === 'fireControl' || (field === 'damage' && /^\+?\d/.test(value));

/** Finds each run of a weapon's fields, since "Scale", "Skill" and "Crew" there are not the vehicle's. */
function markWeapons(entries: readonly BlockEntry[]): void {
  for (let start = 0, end = 0; start < entries.length; start = Math.max(end, start + 1)) {
    for (end = start; isMountField(entries[end]?.field ?? '');) end++;
    const run = entries.slice(start, end);
    const last = run.findLastIndex(tellsOfWeapon);
    if (last < 0) continue;
    const [name, next] = [entries[start - 1], entries[end]];
    const resumes = next !== undefined && isCraftField(next.field) && !next.startsParagraph;
    if (name?.field === 'words') name.ofWeapon = true;
    let isOpen = true;
    run.forEach((entry, at) => {
      if (at > last && (resumes || entry.startsParagraph || entry.startsLine !== run[last]?.startsLine))
        isOpen = false;
      entry.ofWeapon = isOpen;
    });
  }
}

/** Whether it is one of the vehicle's own fields. */
export const isOfCraft = ({ field, ofWeapon }: BlockEntry): boolean => isCraftField(field) && !ofWeapon;

export const entryText = ({ label, value }: Pick<BlockEntry, 'label' | 'value'>): string =>
  label === '' || value === '' ? label + value : `${label}${value.startsWith('(') ? '' : ':'} ${value}`;
