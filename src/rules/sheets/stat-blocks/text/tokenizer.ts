import type { Ruleset } from '../../../rulesets/ruleset';
import { isExtranormal } from '../../traits';
import { isLetter } from './lexicon';
import { type Pair, Pairs } from './pairs';
import type { PastedText } from './pasted-text';
import {
  type LabelPiece,
  type NumberPiece,
  OF_ABILITIES,
  ONE_LINE,
  type Piece,
  RANKED,
  type SkillPiece,
} from './pieces';
import { EVERY, EVERY_OTHER, type Keyword, type TextField } from './vocabulary';

/** Among traits any words with a rating are a skill. Among numbers only known ones are. In text, none. */
type Among = 'traits' | 'numbers' | 'text';

const ABBREVIATION =
  /(?:^|[^\p{L}\p{N}'’])(?:mrs?|ms|dr|st|sgt|lt|cpl|capt|col|gen|adm|cmdr|prof|mk|vs|approx|\p{L})$/iu;

const SOME_SKILLS = /\p{L}{1,20} skills:/iuy;
const STATIC_SCORES = /(?:(?:dodge|block|parry|soak):? ?\d{1,2}(?![\d+]| ?d(?!o))[,;/| ]{0,3}){2}/iy;
const LONE_LABEL = /[\p{L} ]{1,40}:\n/uy;

/** How far the next attribute may be, where a template lists skills without ratings. */
const NEAR = 600;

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
  private brackets = false;
  private label: TextField | undefined;
  /** Whether a character has begun, in a game where one attribute does not make another. */
  private wary = false;
  /** The open parentheses that hold skills. */
  private readonly groups: { readonly closer: number; readonly narrows: boolean }[] = [];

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
      at = this.after(piece);
    }
    return this.pieces;
  }

  /** Steps into and out of the parentheses of `Agility 3D (dodge 4D)` and `firearms 4D (pistols 5D)`. */
  private after(piece: Piece): number {
    let at = this.pairs.next(piece.end);
    if (piece.is === 'words' && this.holdsCharacter(piece.start, at)) {
      this.groups.push({ closer: this.page.closer(at) ?? at, narrows: false });
      return at + 1;
    }
    const closer = piece.is === 'attribute' || piece.is === 'skill' ? this.page.closer(at) : undefined;
    const inner = closer === undefined ? undefined : (this.pairs.known(at + 1) ?? this.unknownSkill(at + 1));
    const holdsSkills = inner?.terms.length === 0 || inner?.terms.some(({ is }) => is === 'skill');
    if (closer !== undefined && holdsSkills) {
      this.groups.push({ closer, narrows: piece.is === 'skill' });
      return at + 1;
    }
    for (let group = this.groups.at(-1); group && at >= group.closer; group = this.groups.at(-1)) {
      this.groups.pop();
      if (at === group.closer) at = this.pairs.next(at + 1);
    }
    return at;
  }

  /** `Spy (Agility 3D, Strength 2D)`, where the name begins a line that is in no list. */
  private holdsCharacter(name: number, opener: number): boolean {
    if (
      this.page.closer(opener) === undefined ||
      opener === name ||
      this.label ||
      !this.page.startsLine(name)
    )
      return false;
    const first = this.pairs.attribute(opener + 1) && this.pairAt(opener + 1);
    return (
      first?.is === 'attribute' && first.opens && this.pairs.known(this.pairs.next(first.end)) !== undefined
    );
  }

  private pieceAt(start: number): Piece {
    const { page } = this;
    const line = page.lineAt(start);
    const last = this.pieces.at(-1);
    if (line.verbatim !== undefined) return { is: 'words', start, end: page.lineEnd(start) };
    const named = last?.is === 'label' && last.field === 'name' && !page.startsLine(start);
    const lineIsOver =
      last?.is === 'words' && this.label && ONE_LINE.includes(this.label) && page.startsLine(start);
    if (lineIsOver) [this.among, this.label] = ['numbers', undefined];
    const pair = named ? undefined : (this.impliedLabel(start) ?? this.pairAt(start));
    if (pair) return pair.is === 'skill' && this.groups.at(-1)?.narrows ? { ...pair, narrows: true } : pair;
    // What a label of the writer's own lists is not known, so it is taken for no new skills.
    const ownLabel = this.among === 'traits' && page.startsLine(start) && page.match(LONE_LABEL, start);
    if (ownLabel) this.among = 'numbers';
    const end = Math.min(
      this.wordsEnd(start, line.heading > 0 || named),
      this.groups.at(-1)?.closer ?? Infinity,
    );
    return { is: line.heading && line.start === start ? 'heading' : 'words', start, end };
  }

  private note(piece: Piece): void {
    this.pieces.push(piece);
    if (piece.is !== 'words') this.label = piece.is === 'label' ? piece.field : undefined;
    if (piece.is === 'attribute') {
      this.wary ||=
        Object.keys(this.ruleset.attributes).filter((id) => !isExtranormal(this.ruleset, id)).length > 1;
      if (piece.opens) this.seen = new Set();
      this.seen.add(piece.id);
      this.owner = piece.id;
      this.brackets = piece.bracketed === true;
      this.among = 'traits';
    } else if (piece.is === 'number') this.among = 'numbers';
    else if (piece.is === 'heading' || piece.is === 'label') {
      const listsTraits = piece.is === 'label' && ['skills', 'attributes'].includes(piece.field);
      this.among = listsTraits ? 'traits' : 'text';
      if (piece.is === 'heading' || piece.field === 'name') this.seen = new Set();
    }
  }

  /** "Combat Skills:" lists skills, and "Dodge 10, Block 9" is static scores even without their label. */
  private impliedLabel(start: number): LabelPiece | undefined {
    const { page } = this;
    const label = (field: TextField, end: number): LabelPiece => ({
      ...{ is: 'label', field, start, end, terms: [] },
      ...{ name: page.words(start, end), value: '', valueAt: end },
    });
    const inDice = this.ruleset.ratings.style !== 'number';
    if (this.label !== 'static' && inDice && page.match(STATIC_SCORES, start)) return label('static', start);
    const end = page.startsLine(start) ? page.skip(SOME_SKILLS, start) : start;
    return end > start && !this.pairs.known(start) ? label('skills', end) : undefined;
  }

  private pairedAt(start: number): Piece | undefined {
    const paired = this.pairs.paired(start);
    const [first, ...others] = (paired?.parts ?? []).flatMap((part): NumberPiece[] =>
      part.terms[0]?.is === 'number' ? [{ ...part, ...part.terms[0], others: [] }] : [],
    );
    return first ? { ...first, others } : paired && { is: 'words', start, end: paired.end };
  }

  private pairAt(start: number): Piece | undefined {
    const known = this.pairs.known(start);
    const paired = known ? undefined : this.pairedAt(start);
    if (paired) return paired;
    const term = known && this.meaningOf(known);
    if (!known || !term) return this.among === 'traits' ? this.unknownSkill(start) : undefined;
    if (this.isInAbility(known, term)) return undefined;
    if (term.is === 'text') return { ...known, ...term, is: 'label' };
    if (term.is === 'skill') {
      const belongs =
        this.among === 'traits' || (this.among === 'numbers' && this.pairs.endsClause(known.end));
      // `pistol (4D)` is a weapon, unless the attributes are written that way too.
      return belongs && (!known.bracketed || (this.brackets && this.among === 'traits'))
        ? { ...known, is: 'skill' }
        : undefined;
    }
    if (term.is === 'number')
      return this.among === 'traits' ||
        this.pairs.endsClause(known.end) ||
        this.page.text.slice(start, known.valueAt).includes(':')
        ? { ...known, ...term }
        : undefined;

    const isNext =
      this.seen.size === 0 || this.seen.has(term.id) || (term.id === EVERY && this.among !== 'traits');
    if ((isNext || this.among === 'text') && !this.leadsList(known)) return undefined;
    const opens = isNext || this.followsName(start, term.id);
    if (opens && this.wary && term.id !== EVERY && !this.beginsCharacter(known, term.id)) return undefined;
    return { ...known, is: 'attribute', id: term.id, opens };
  }

  /** In a list of abilities, "Size: Large (R4), scale 12" has neither a label nor a number of the sheet. */
  private isInAbility({ start, valueAt, value }: Pair, term: Keyword): boolean {
    const { page, label } = this;
    if (!label || !OF_ABILITIES.includes(label)) return false;
    const inLine = !page.startsLine(start) && !/\. ?$/.test(page.text.slice(start - 2, start));
    if (term.is === 'number')
      return (
        inLine &&
        !page.text.slice(start, valueAt).includes(':') &&
        (term.field === 'scale' || /^[+-]/.test(value))
      );
    if (term.is !== 'text' || !['fact', 'equipment', 'weapons', 'armor', 'attacks'].includes(term.field))
      return false;
    if (term.field === 'armor' && label === 'specialAbilities' && page.match(/ ?\+?\d/y, valueAt))
      return true;
    return (
      page.match(RANKED, start) !== null ||
      (term.field === 'fact' && inLine && this.pieces.at(-1)?.is === 'label')
    );
  }

  /** After one character, an attribute with no other trait near it is only mentioned, as in "Bite: Strength 4D". */
  private beginsCharacter({ start, end }: Pair, id: string): boolean {
    const { page, pairs } = this;
    const at = page.skip(/\(/y, pairs.next(end));
    const next = pairs.known(at);
    const isOther = (term: Keyword): boolean => term.is === 'attribute' && term.id !== id;
    const listsSkills = (term: Keyword): boolean =>
      term.is === 'skill' || (term.is === 'text' && term.field === 'skills');
    if (next?.terms.some((term) => isOther(term) || listsSkills(term))) return true;
    if (this.isFirst(id) && next?.terms[0]?.is === 'number') return true;
    const leads = page.startsLine(start) || this.isFirst(id);
    const ownSkill = next ? undefined : pairs.unknown(at, false, () => true);
    if (!leads && !(ownSkill && !page.startsLine(at))) return false;
    for (let ahead = at; ahead < Math.min(page.text.length, at + NEAR); ahead++) {
      if (isLetter(page.text[ahead - 1]) || !isLetter(page.text[ahead])) continue;
      const [term] = pairs.attribute(ahead)?.terms ?? [];
      const followsLabel = page.text[ahead - 2] === ':';
      if (term) return term.is !== 'attribute' || (term.id !== id && !this.isFirst(term.id) && !followsLabel);
    }
    return false;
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
    if (last?.is !== 'words' || id === EVERY_OTHER || this.groups.length > 0) return false;
    return this.page.text.slice(last.end - 1, start).includes(':') || this.isFirst(id);
  }

  private isFirst(id: string): boolean {
    const [first] = this.seen;
    return id === first || id === EVERY || this.ruleset.attributes[id]?.order === 1;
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
    const at = this.page.skip(/\(/y, this.pairs.next(end));
    if (at === this.page.text.length || this.page.text[end] === '\n') return true;
    return (
      (this.pairs.known(at) ?? this.pairs.paired(at) ?? this.pairs.unknown(at, true, () => false)) !==
        undefined || this.attributeSoon(at)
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
      if (character === '(' && this.holdsCharacter(start, at)) return at;
      if (character === '(') at = this.page.closer(at) ?? at;
      if (character === '.' && !wholeLine && this.endsSentence(start, at)) return at + 1;
      if (isLetter(text[at]) || !(isLetter(text[at + 1]) || text[at - 1] === ':')) continue;

      const mark = text[at] === ' ' ? text.charAt(at - 1) : text.charAt(at);
      const pair = ',;./|)·'.includes(mark) && (!wholeLine || mark !== ',') ? this.pairAt(at + 1) : undefined;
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
