import { LIMITS } from '../../../kernel/limits';
import type { Ruleset } from '../../../rulesets/ruleset';
import { isLetter, type Lexicon } from './lexicon';
import { ownWords, type PastedText } from './pasted-text';
import { type Keyword, vocabularyOf } from './vocabulary';

/** A name and its value, such as `dodge 3D+1` or `Move: 10`, or a label and its colon. */
export interface Pair {
  readonly start: number;
  readonly end: number;
  /** What the name may mean. None, for a name that the game does not know. */
  readonly terms: readonly Keyword[];
  readonly name: string;
  /** Without its spaces. Empty for a label. */
  readonly value: string;
  readonly valueAt: number;
}

const GAP = '\\s{0,2}';
/** A scanner also takes 1 for I or l, and D for 0 or O. */
const PIPS = `(?:${GAP}\\+${GAP}(?:\\d{1,9}|[il](?!\\p{L}))(?!\\d| ?d(?![\\p{L}]))|-\\d(?!\\d))?`;
const DICE = new RegExp(`\\+?${GAP}(?:\\d{1,9}|[il])(?<gap>${GAP})(?<die>d)(?:\\d{1,3})?${PIPS}`, 'diuy');
const PLAIN = new RegExp(
  `(?:d ?\\d{1,3}|[+-]? ?\\d{1,3}(?:,\\d{3})+(?!\\d)|[+-]? ?\\d{1,9}(?:[.,]\\d{1,3}|o(?!\\p{L}))?)(?!\\d)${PIPS}`,
  'iuy',
);
/** The rest of `12/20` or `12 of 20`, or a unit. */
const NUMBER_TAIL = /\s?(?:\/|of)\s?\d{1,9}|(?<unit>\s?(?:met(?:er|re)s|squares|m)(?![\p{L}\p{N}]))/iuy;
const CONNECTOR = /(?:[\s.:=|…–—]|-(?=\s)){0,80}/y;
const COLON = /\s?:|\s?\|/y;
const CLAUSE_END = /[,;.|/)\n]| ?[(|/•–—-]|$/y;
const SEPARATORS = /(?:[\s,;.:|/•–—]|-(?=\s)){0,200}/y;
export const NAME_END = /[\s:=|–—-]{1,9}$/;
const LONGEST_NAME = 2 * LIMITS.nameLength + 2;

const isDice = (value: string): boolean => /d/i.test(value);

/** Recognizes what begins at a given place. Nothing here looks more than a few hundred characters ahead. */
export class Pairs {
  constructor(
    readonly page: PastedText,
    private readonly ruleset: Ruleset,
    private readonly words: Lexicon<Keyword> = vocabularyOf(ruleset),
  ) {}

  next = (at: number): number => this.page.skip(SEPARATORS, at);

  /** A name that the game knows, with its value or its colon. */
  known(start: number): Pair | undefined {
    const matches = this.words.at(this.page.text, start);
    for (const { meaning, end } of matches) {
      const name = this.page.words(start, end);
      const found = meaning.is === 'text' ? this.label(start, end) : this.valueAfter(end, meaning);
      // Funds may also be words, as in "Funds: 12 silver".
      const isFunds = meaning.is === 'number' && meaning.field === 'funds';
      if (!found || (isFunds && !isDice(found.value) && !this.page.match(CLAUSE_END, found.end))) continue;
      const alike = matches.filter((match) => match.end === end && match.meaning.is !== 'text');
      const terms = meaning.is === 'text' ? [meaning] : alike.map((match) => match.meaning);
      return { start, name, terms, ...found };
    }
    return undefined;
  }

  attribute(at: number): Pair | undefined {
    const pair = this.known(at);
    return pair?.terms.some(({ is }) => is === 'attribute') ? pair : undefined;
  }

  /**
   * Any other words that end in a rating: a skill of the game master's own, or a specialization.
   * @param interrupts whether an attribute among the words begins something else, as after a character's name
   */
  unknown(start: number, wraps: boolean, interrupts: (attribute: Pair) => boolean): Pair | undefined {
    const { text } = this.page;
    for (let at = start + 1; at < Math.min(text.length, start + LONGEST_NAME); at++) {
      const before = text.charAt(at - 1);
      if (',;.'.includes(before) || (before === '\n' && this.page.lineAt(at).bullet)) return undefined;
      const mayBeValue = /\d/.test(text.charAt(at)) ? !/[\d+]/.test(before) : /[\s:]/.test(before);
      const found = mayBeValue ? this.value(at) : undefined;
      const inWord = found && isLetter(before) && !isDice(found.value) && text[found.end] === ' ';
      if (found && !inWord && this.looksRated(found.value) && this.endsClause(found.end)) {
        const name = ownWords(text.slice(start, at).replace(NAME_END, ''));
        return /\p{L}/u.test(name) ? { start, name, terms: [], ...found } : undefined;
      }
      if (before === '\n' && (!wraps || text[at] === '\n')) return undefined;
      const attribute = isLetter(before) ? undefined : this.attribute(at);
      if (attribute && interrupts(attribute)) return undefined;
    }
    return undefined;
  }

  /** Whether a value stands by itself, as it does not in "Move 10 meters closer" or "deals 3D damage". */
  endsClause(at: number): boolean {
    return this.page.match(CLAUSE_END, at) !== null || this.known(this.next(at)) !== undefined;
  }

  private looksRated(value: string): boolean {
    if (/^[+-]/.test(value)) return false;
    return isDice(value) || this.ruleset.ratings.style === 'number' || /^[1-9][0o](?:\+\d)?$/i.test(value);
  }

  /** A label has a colon, or a line to itself. */
  private label(start: number, end: number) {
    const alone = this.page.startsLine(start) && (this.page.text[end] ?? '\n') === '\n';
    const after = this.page.skip(COLON, end);
    return after > end || alone ? { end: after, value: '', valueAt: after } : undefined;
  }

  private valueAfter(end: number, term: Keyword) {
    const at = this.page.skip(CONNECTOR, end);
    // "Perception id" and "Movelo" are no ratings.
    const found = at === end && /[il]/i.test(this.page.text.charAt(at)) ? undefined : this.value(at);
    const tail = found && term.is === 'number' ? this.page.match(NUMBER_TAIL, found.end) : null;
    if (!found || !tail) return found;
    const most = tail.groups?.unit ? '' : `/${tail[0].replace(/\D/g, '')}`;
    return { ...found, end: found.end + tail[0].length, value: found.value + most };
  }

  private value(at: number) {
    const dice = this.page.match(DICE, at);
    const match = dice && this.isWholeCode(dice) ? dice : this.page.match(PLAIN, at);
    if (!match) return undefined;
    return { valueAt: at, end: at + match[0].length, value: match[0].replace(/\s/g, '') };
  }

  /** In "Move 10 Dodge 3D" the D begins a word. In "3Ddodge 4D" only a space is missing. */
  private isWholeCode(dice: RegExpExecArray): boolean {
    const [die = 0, after = 0] = dice.indices?.groups?.die ?? [];
    if (!isLetter(this.page.text[after])) return true;
    const startsWord = dice.groups?.gap !== '' || this.words.at(this.page.text, die).length > 0;
    return !startsWord && /\d/.test(dice[0]);
  }
}
