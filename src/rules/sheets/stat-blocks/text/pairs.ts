import { LIMITS } from '../../../kernel/limits';
import type { Ruleset } from '../../../rulesets/ruleset';
import { isLetter, type Lexicon } from './lexicon';
import { ownWords, type PastedText } from './pasted-text';
import { maybeSkill } from './skill-names';
import { withD } from './values';
import { EVERY, EVERY_OTHER, type Keyword, keywordsFor, vocabularyOf } from './vocabulary';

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
  /** Whether the value is in brackets, as in `Agility (3D)`. */
  readonly bracketed?: boolean;
}

const GAP = '\\s{0,2}';
/** A scanner also takes 1 for I or l, 5 for S, and D for 0 or O. */
const PIPS = `(?:${GAP}\\+${GAP}(?:\\d{1,9}|[il](?!\\p{L}))(?!\\d| ?[dwд](?![\\p{L}]))|-\\d(?!\\d))?`;
const DICE = new RegExp(
  `[+-]?${GAP}(?:\\d{1,9}|[il]|s(?=d))(?<gap>${GAP})(?<die>[dwд])(?:\\d{1,3})?${PIPS}`,
  'diuy',
);
const PLAIN = new RegExp(
  `(?:d ?\\d{1,3}|[+-]? ?\\d{1,3}(?:,\\d{3})+(?!\\d)|[+-]? ?\\d{1,9}(?:[.,]\\d{1,3}|o(?!\\p{L}))?)(?!\\d)${PIPS}`,
  'iuy',
);
/** The rest of `12/20` or `12 of 20`, or a unit. */
const NUMBER_TAIL = /\s?(?:\/|of)\s?\d{1,9}|\s?(?<unit>met(?:er|re)s|squares|m|feet|ft)(?![\p{L}\p{N}])/iuy;
const [OPENER, CLOSER] = [/[([]/y, /[)\]]/y];
const IN_ALL = /(\d{1,2}D(?:\+\d)?) (?:in|for) all (other )?(?:attributes|stats)(?: and skills)?/iy;
const EXCEPT = /,?\s?(?:except|but)(?: for)?(?!\p{L})/iuy;
/** `CP/FP: 6/2` */
const PAIRED =
  /(?<names>[\p{L} ]{1,30}(?:\/[\p{L} ]{1,30}){1,4})[:=|]? ?(?<values>\d[\dD+]{0,8}(?: ?\/ ?\d[\dD+]{0,8}){0,4})/iuy;
const CONNECTOR = /(?:[\s.:=|…–—]|-(?=\s)){0,80}/y;
const COLON = /\s?:|\s?\|/y;
const DASH = / ?[=–—]| - /y;
const CLAUSE_END = /[,;.|/)\n]| ?[(|/•·–—-]|$/y;
const SEPARATORS = /(?:[\s,;.:|/•·–—]|-(?=\s)){0,200}/y;
export const NAME_END = /[\s:=|–—-]{1,9}$/;

const RATING_AHEAD = new RegExp(
  String.raw`[^,;.]{1,${LIMITS.fullNameLength}}?(?:\d|[\s:][ils]\s{0,2}d)`,
  'iy',
);
const MOST_REMEMBERED = 2000;

const isDice = (value: string): boolean => /d/i.test(value);

/** Recognizes what begins at a given place. Nothing here looks more than a few hundred characters ahead. */
export class Pairs {
  /** One place is asked about from each of the places shortly before it. */
  private readonly recent = new Map<number, Pair | null>();

  constructor(
    readonly page: PastedText,
    private readonly ruleset: Ruleset,
    private readonly words: Lexicon<Keyword> = vocabularyOf(ruleset),
  ) {}

  next = (at: number): number => this.page.skip(SEPARATORS, at);

  /** A name that the game knows, with its value or its colon. */
  known(start: number): Pair | undefined {
    let pair = this.recent.get(start);
    if (pair === undefined) {
      if (this.recent.size >= MOST_REMEMBERED) this.recent.clear();
      this.recent.set(start, (pair = this.lookUp(start) ?? null));
    }
    return pair ?? undefined;
  }

  private lookUp(start: number): Pair | undefined {
    const [phrase, rating = '', other] = this.page.match(IN_ALL, start) ?? [];
    if (phrase !== undefined) {
      const terms = [{ is: 'attribute', id: other ? EVERY_OTHER : EVERY } as const];
      return {
        start,
        end: this.page.skip(EXCEPT, start + phrase.length),
        name: 'all attributes',
        terms,
        value: rating,
        valueAt: start,
      };
    }
    const matches = this.words.at(this.page.text, start);
    for (const { meaning, end } of matches) {
      const found = meaning.is === 'text' ? this.label(start, end) : this.valueAfter(end, meaning);
      // Funds may also be words, as in "Funds: 12 silver".
      const orWords = meaning.is === 'number' && !meaning.kind && ['funds', 'cash'].includes(meaning.field);
      if (!found || (orWords && !isDice(found.value) && !this.page.match(CLAUSE_END, found.end))) continue;
      if (meaning.is === 'attribute' && !this.ratesAttribute(found.value, meaning.abbreviated)) continue;
      const alike = matches.filter((match) => match.end === end && match.meaning.is !== 'text');
      const terms = meaning.is === 'text' ? [meaning] : alike.map((match) => match.meaning);
      return { start, name: this.page.words(start, end), terms, ...found };
    }
    return undefined;
  }

  /** Several numbers under one label. `parts` is empty where the names and the values do not pair up. */
  paired(start: number): { end: number; parts: Pair[] } | undefined {
    const found = this.page.match(PAIRED, start);
    if (!found?.groups) return undefined;
    const end = start + found[0].length;
    const [names = [], values = []] = [found.groups.names, found.groups.values].map((list) =>
      list?.split('/').map((one) => one.trim()),
    );
    // In "Fate/Character Points" the last word belongs to both.
    const noun = names.at(-1)?.split(' ').at(-1) ?? '';
    const parts = names.map((name, index) => ({
      ...{ start, end, name, value: values[index] ?? '', valueAt: end - 1 },
      terms: [name, `${name} ${noun}`]
        .flatMap((words) => keywordsFor(this.ruleset, words))
        .filter(({ is }) => is === 'number'),
    }));
    if (parts.some(({ terms }) => terms.length === 0)) return undefined;
    return { end, parts: names.length === values.length ? parts : [] };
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
    if (!this.page.match(RATING_AHEAD, start)) return undefined;
    for (let at = start + 1; at < Math.min(text.length, start + LIMITS.fullNameLength); at++) {
      const before = text.charAt(at - 1);
      if (',;.·'.includes(before) || (before === '\n' && this.page.lineAt(at).bullet)) return undefined;
      const mayBeValue = /\d/.test(text.charAt(at)) ? !/[\d+]/.test(before) : /[\s:]/.test(before);
      const found = mayBeValue ? this.value(at) : undefined;
      const inWord = found && isLetter(before) && !isDice(found.value) && text[found.end] === ' ';
      if (found && !inWord && this.looksRated(found.value) && this.endsClause(found.end)) {
        const name = ownWords(text.slice(start, at).replace(NAME_END, ''));
        return this.ratesSkill(name, found.value) ? { start, name, terms: [], ...found } : undefined;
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
    if (/^[+-]/.test(value)) return /^\+(?:\d+d|[12]$)/i.test(value);
    return isDice(value) || this.ruleset.ratings.style === 'number' || /^[1-9][0o](?:\+\d)?$/i.test(value);
  }

  /** "Strength+1D" is damage, and "per 10" no Perception. */
  private ratesAttribute(value: string, abbreviated = false): boolean {
    if (/^[+-]/.test(value)) return false;
    return !abbreviated || isDice(value) || this.ruleset.ratings.style === 'number';
  }

  /** Only a listed skill's 20 is taken for a scanner's 2D. */
  private ratesSkill(name: string, value: string): boolean {
    const meanings = (words: string) => keywordsFor(this.ruleset, words).map(({ is }) => is);
    if (!/\p{L}/u.test(name) || !maybeSkill(this.ruleset, name)) return false;
    if (value.startsWith('+')) return !meanings(name.replace(/.*[ :]/, '')).includes('attribute');
    const isScanned = !isDice(value) && this.ruleset.ratings.style !== 'number';
    return !isScanned || meanings(name.replace(/ ?[:(].*/, '')).includes('skill');
  }

  /** A label has a colon, or a line to itself, or begins a line and has a dash. */
  private label(start: number, end: number) {
    const startsLine = this.page.startsLine(start) || this.page.text[start - 2] === '·';
    const alone = this.page.startsLine(start) && (this.page.text[end] ?? '\n') === '\n';
    const after = Math.max(this.page.skip(COLON, end), startsLine ? this.page.skip(DASH, end) : end);
    return after > end || alone ? { end: after, value: '', valueAt: after } : undefined;
  }

  private valueAfter(end: number, term: Keyword) {
    // The hyphen of "Agility-3D" is no minus.
    const joined = term.is !== 'number' && this.page.text[end] === '-';
    const at = this.page.skip(CONNECTOR, joined ? end + 1 : end);
    const inner = term.is !== 'number' && this.page.match(OPENER, at) ? this.value(at + 1) : undefined;
    if (inner && isDice(inner.value) && this.page.match(CLOSER, inner.end))
      return { ...inner, end: inner.end + 1, bracketed: true };
    // "Perception id" and "Movelo" are no ratings.
    const found = at === end && /[ils]/i.test(this.page.text.charAt(at)) ? undefined : this.value(at);
    if (found && term.is === 'attribute') return { ...found, end: this.page.skip(EXCEPT, found.end) };
    const tail = found && term.is === 'number' ? this.page.match(NUMBER_TAIL, found.end) : null;
    const unit = tail?.groups?.unit;
    // Feet in a game of meters are left for a warning.
    if (!found || !tail || (/^f/i.test(unit ?? '') && this.ruleset.combat.movement.unit !== 'ft'))
      return found;
    const most = unit ? '' : `/${tail[0].replace(/\D/g, '')}`;
    return { ...found, end: found.end + tail[0].length, value: found.value + most };
  }

  private value(at: number) {
    const dice = this.page.match(DICE, at);
    const match = dice && this.isWholeCode(dice) ? dice : this.page.match(PLAIN, at);
    if (!match) return undefined;
    return { valueAt: at, end: at + match[0].length, value: withD(match[0].replace(/\s/g, '')) };
  }

  /** In "Move 10 Dodge 3D" the D begins a word. In "3Ddodge 4D" only a space is missing. */
  private isWholeCode(dice: RegExpExecArray): boolean {
    const [die = 0, after = 0] = dice.indices?.groups?.die ?? [];
    if (!isLetter(this.page.text[after])) return true;
    const startsWord = dice.groups?.gap !== '' || this.words.at(this.page.text, die).length > 0;
    return !startsWord && /\d/.test(dice[0]);
  }
}
