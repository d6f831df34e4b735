import { isUnderline, type Unmarked, unmasked, withoutMarks } from './marks';

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Line {
  /** Counted from 1 in the text as it was sent. */
  readonly number: number;
  /** Where it begins in the page's text. */
  readonly start: number;
  /** Its level, from 1. Other lines have 0. */
  heading: number;
  readonly bullet: boolean;
  readonly emphasis?: Unmarked['emphasis'];
  /** A quoted line under "Notes:", exactly as it was written. */
  readonly verbatim?: string;
}

/** A parenthesis that is not closed this soon was left open, and must not swallow the characters after it. */
const LONGEST_ASIDE = 3000;

const NUMBERED = /^ {0,9}(\d{1,3})[.)] /;
const numberOf = (line = ''): number => Number(NUMBERED.exec(line)?.[1]);

/** Pasted text made plain: single spaces, one line break between lines and two between paragraphs. */
export class PastedText {
  readonly text: string;
  private readonly lines: Line[] = [];
  private readonly closers = new Map<number, number>();

  /** @param notesLabels the campaign's own words for "Notes" */
  constructor(
    pasted: string,
    private readonly notesLabels: readonly string[] = [],
  ) {
    this.text = this.flow(pasted.split(/\r\r?\n|[\n\r\u0085\u2028\u2029]/));
    const open: number[] = [];
    for (const { 0: mark, index } of this.text.matchAll(/[()]/g)) {
      const opener = mark === ')' ? open.pop() : undefined;
      if (mark === '(') open.push(index);
      else if (opener !== undefined && index - opener <= LONGEST_ASIDE) this.closers.set(opener, index);
    }
  }

  lineAt(at: number): Line {
    let [low, high] = [0, this.lines.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.lines[middle]?.start ?? 0) <= at) low = middle;
      else high = middle - 1;
    }
    return this.lines[low] ?? { number: 1, start: 0, heading: 0, bullet: false };
  }

  startsLine = (at: number): boolean => at === 0 || this.text[at - 1] === '\n';
  startsParagraph = (at: number): boolean => at === 0 || this.text.startsWith('\n\n', at - 2);

  lineEnd(at: number): number {
    const end = this.text.indexOf('\n', at);
    return end < 0 ? this.text.length : end;
  }

  /** Where the parenthesis that opens here closes. */
  closer = (at: number): number | undefined => this.closers.get(at);

  /** What a sticky pattern matches exactly here. */
  match(pattern: RegExp, at: number): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.text);
  }

  /** The position after what a sticky pattern matches here, if anything. */
  skip = (pattern: RegExp, at: number): number => at + (this.match(pattern, at)?.[0].length ?? 0);

  /** A stretch as one line of someone's own words. */
  words = (start: number, end: number): string => ownWords(this.text.slice(start, end));

  private flow(typed: readonly string[]): string {
    const parts: string[] = [];
    const labels = new Set(['notes', ...this.notesLabels].map((label) => `${label.toLowerCase()}:`));
    let length = 0;
    let blank = false;
    let inNotes = false;
    let counted = 0;
    typed.forEach((line, index) => {
      // "10." may end a wrapped "Move:", so a number is a bullet only in a run that counts from 1.
      const number = numberOf(line);
      const counts = number === counted + 1 && (counted > 0 || numberOf(typed[index + 1]) === 2);
      counted = counts ? number : 0;
      const raw = counts ? line.replace(NUMBERED, '- ') : line;
      const verbatim =
        inNotes && raw.startsWith('>') ? raw.replace(/^> ?|\\([!-/:-@[-`{-~])/g, '$1') : undefined;
      const { text, ...marks } =
        verbatim === undefined ? withoutMarks(raw) : { text: '>', heading: 0, bullet: false };
      const last = this.lines.at(-1);
      if (text === '') {
        const above = parts.at(-1) ?? '';
        // A rule under "Move: 10" only ends the character, unless it is cut to the length of a title.
        const isTitle =
          last?.number === index && (raw.trim().length === above.length || !/[\d:]/.test(above));
        if (last && isTitle && isUnderline(raw)) last.heading = raw.includes('=') ? 1 : 2;
        blank = true;
        return;
      }
      inNotes = verbatim !== undefined || (labels.has(text.toLowerCase()) && !raw.startsWith('>'));

      const before = parts.pop();
      if (before !== undefined) {
        const flows = !blank && !marks.heading && !marks.bullet && !last?.heading;
        const joined = (flows ? unbroken(before, text) : undefined) ?? before + (blank ? '\n\n' : '\n');
        length += joined.length;
        parts.push(joined);
      }
      this.lines.push({ number: index + 1, start: length, ...marks, verbatim });
      parts.push(text);
      blank = false;
    });
    return parts.join('');
  }
}

/** The first half of a word that a line break cut. The hyphen of `X-Wing` or `DL-44` is the word's own. */
function unbroken(before: string, after: string): string | undefined {
  const end = before.slice(-2);
  if (!/^[\p{L}\p{N}]-$/u.test(end) || !/^[\p{L}\p{N}]/u.test(after)) return undefined;
  const sameCase = /^\p{Ll}-\p{Ll}|^\p{Lu}-\p{Lu}{2}/u.test(end + after.slice(0, 2));
  return sameCase ? before.slice(0, -1) : before;
}

export const ownWords = (text: string): string => unmasked(text.replace(/\s+/g, ' ').trim());
