import type { Ruleset } from '../../../rulesets/ruleset';
import { isLetter } from './lexicon';
import { type Pair, Pairs } from './pairs';
import type { PastedText, Span } from './pasted-text';
import type { Keyword, NumberField, TextField } from './vocabulary';

export type AttributePiece = Pair & {
  readonly is: 'attribute';
  readonly id: string;
  readonly opens: boolean;
};
export type SkillPiece = Pair & { readonly is: 'skill' };
export type NumberPiece = Pair & {
  readonly is: 'number';
  readonly field: NumberField;
  readonly kind?: string;
};
export type LabelPiece = Pair & { readonly is: 'label'; readonly field: TextField };

/** `words` run to the end of a sentence or of a line. */
export type Piece =
  | AttributePiece
  | SkillPiece
  | NumberPiece
  | LabelPiece
  | (Span & { readonly is: 'words' })
  | (Span & { readonly is: 'heading' });

/** Among traits any words with a rating are a skill. Among numbers only known ones are. In text, none. */
type Among = 'traits' | 'numbers' | 'text';

const ABBREVIATION =
  /(?:^|[^\p{L}\p{N}'’])(?:mrs?|ms|dr|st|sgt|lt|cpl|capt|col|gen|adm|cmdr|prof|mk|vs|approx|\p{L})$/iu;

/** Several times what the most characters of one import need. */
export const MAX_PIECES = 100_000;

/** Cuts a page into traits, numbers, labels, headings and other words, in one pass. It stops past `MAX_PIECES`. */
export function piecesOf(page: PastedText, ruleset: Ruleset): Piece[] {
  return new Tokenizer(page, ruleset).cut();
}

class Tokenizer {
  private readonly pairs: Pairs;
  private readonly pieces: Piece[] = [];
  private among: Among = 'text';
  /** The attributes of the character being read, in order. One of them again opens the next character. */
  private seen = new Set<string>();
  private owner: string | undefined;

  constructor(
    private readonly page: PastedText,
    private readonly ruleset: Ruleset,
  ) {
    this.pairs = new Pairs(page, ruleset);
  }

  cut(): Piece[] {
    for (let at = this.pairs.next(0); at < this.page.text.length && this.pieces.length <= MAX_PIECES;) {
      const piece = this.pieceAt(at);
      this.note(piece);
      at = this.pairs.next(piece.end);
    }
    return this.pieces;
  }

  private pieceAt(start: number): Piece {
    const { page } = this;
    const line = page.lineAt(start);
    const last = this.pieces.at(-1);
    if (line.verbatim !== undefined) return { is: 'words', start, end: page.lineEnd(start) };
    const named = last?.is === 'label' && last.field === 'name' && !page.startsLine(start);
    const pair = named ? undefined : this.pairAt(start);
    if (pair) return pair;
    const end = this.wordsEnd(start, line.heading > 0 || named);
    return { is: line.heading && line.start === start ? 'heading' : 'words', start, end };
  }

  private note(piece: Piece): void {
    this.pieces.push(piece);
    if (piece.is === 'attribute') {
      if (piece.opens) this.seen = new Set();
      this.seen.add(piece.id);
      this.owner = piece.id;
      this.among = 'traits';
    } else if (piece.is === 'number') this.among = 'numbers';
    else if (piece.is === 'heading' || piece.is === 'label') {
      const listsTraits = piece.is === 'label' && ['skills', 'attributes'].includes(piece.field);
      this.among = listsTraits ? 'traits' : 'text';
      if (piece.is === 'heading' || piece.field === 'name') this.seen = new Set();
    }
  }

  private pairAt(start: number): Piece | undefined {
    const inner =
      this.pieces.at(-1)?.is === 'skill' && this.page.text[start] === '('
        ? this.unknownSkill(start + 1)
        : undefined;
    if (inner && this.page.closer(start) === inner.end) return { ...inner, end: inner.end + 1 };
    const known = this.pairs.known(start);
    const term = known && this.meaningOf(known);
    if (!known || !term) return this.among === 'traits' ? this.unknownSkill(start) : undefined;
    if (term.is === 'text') return { ...known, is: 'label', field: term.field };
    if (term.is === 'skill') {
      const belongs =
        this.among === 'traits' || (this.among === 'numbers' && this.pairs.endsClause(known.end));
      return belongs ? { ...known, is: 'skill' } : undefined;
    }
    if (term.is === 'number')
      return this.among === 'traits' ||
        this.pairs.endsClause(known.end) ||
        this.page.text.slice(start, known.valueAt).includes(':')
        ? { ...known, ...term }
        : undefined;

    const opens = this.seen.size === 0 || this.seen.has(term.id);
    if ((opens || this.among === 'text') && !this.leadsList(known)) return undefined;
    return { ...known, is: 'attribute', id: term.id, opens: opens || this.followsName(start, term.id) };
  }

  /** A game may have both a Stamina ability and a stamina skill. */
  private meaningOf({ terms, name }: Pair): Keyword | undefined {
    const [first] = terms;
    if (first?.is !== 'attribute') return first;
    const skill = terms.find((term) => term.is === 'skill' && term.attribute === this.owner);
    return skill && this.among === 'traits' && (this.seen.has(first.id) || /^\p{Ll}/u.test(name))
      ? skill
      : first;
  }

  /** A character may begin with an attribute that the one before it lacked. */
  private followsName(start: number, id: string): boolean {
    const last = this.pieces.at(-1);
    if (last?.is !== 'words') return false;
    return this.page.text.slice(last.end - 1, start).includes(':') || this.isFirst(id);
  }

  private isFirst(id: string): boolean {
    const [first] = this.seen;
    return id === first || this.ruleset.attributes[id]?.order === 1;
  }

  private unknownSkill(start: number): SkillPiece | undefined {
    const wraps =
      /[,;(]\s*$/.test(this.page.text.slice(Math.max(0, start - 3), start)) || !this.page.startsLine(start);
    if (this.page.lineAt(start).heading) return undefined;
    const pair = this.pairs.unknown(start, wraps, (attribute) => this.interrupts(attribute));
    return pair && { ...pair, is: 'skill' };
  }

  /** Whether an attribute's name is the attribute here, as it is not in "feats of strength 4D". */
  private interrupts({ start, name, terms: [term] }: Pair): boolean {
    if (term?.is !== 'attribute') return false;
    if (/[:\n–—-] ?$/.test(this.page.text.slice(Math.max(0, start - 2), start))) return true;
    return this.isFirst(term.id) || (!this.seen.has(term.id) && /^\p{Lu}/u.test(name));
  }

  /** Whether more of a stat block follows an attribute, as it does not in a sentence that mentions one. */
  private leadsList({ end }: Pair): boolean {
    const at = this.pairs.next(end);
    if (at === this.page.text.length || this.page.text[end] === '\n') return true;
    return (
      (this.pairs.known(at) ?? this.pairs.unknown(at, true, () => false)) !== undefined ||
      this.attributeSoon(at)
    );
  }

  /** One garbled skill must not hide the character. */
  private attributeSoon(from: number): boolean {
    const comma = this.page.match(/[^,;.]{0,60}[,;]/y, from);
    return comma !== null && this.pairs.known(this.pairs.next(from + comma[0].length)) !== undefined;
  }

  /** @param wholeLine whether only the end of the line or an attribute can end them */
  private wordsEnd(start: number, wholeLine: boolean): number {
    const { text } = this.page;
    for (let at = start; at < text.length; at++) {
      const character = text.charAt(at);
      if (character === '\n') return at;
      if (character === '(') at = this.page.closer(at) ?? at;
      if (character === '.' && !wholeLine && this.endsSentence(start, at)) return at + 1;
      if (isLetter(text[at]) || !isLetter(text[at + 1])) continue;

      const mark = text[at] === ' ' ? text.charAt(at - 1) : text.charAt(at);
      const pair = ',;./|)'.includes(mark) && (!wholeLine || mark !== ',') ? this.pairAt(at + 1) : undefined;
      const attribute = this.pairs.attribute(at + 1);
      if (pair ?? (attribute && this.interrupts(attribute) && this.pairAt(at + 1))) return at + 1;
    }
    return text.length;
  }

  private endsSentence(start: number, at: number): boolean {
    const { text } = this.page;
    return text[at + 1] === ' ' && !ABBREVIATION.test(text.slice(Math.max(start, at - 8), at));
  }
}
