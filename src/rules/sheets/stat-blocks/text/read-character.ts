import { Faults } from '../../../kernel/faults';
import { findNamed, nameKey } from '../../../kernel/names';
import type { Ruleset } from '../../../rulesets/ruleset';
import { CHARACTER_KINDS } from '../../../rulesets/schema/sheet-fields';
import type { GearDescription, SheetEdit } from '../../creation/description';
import { MAX_GEAR, readGear } from '../../creation/revise-gear';
import { fitted } from '../bounds';
import { NO_TRAITS } from '../traits';
import { type FoundCharacter, quotedText, type Warning, warning } from '../warning';
import type { Block } from './blocks';
import { readGearEntry, type ReadingAt, type WrittenItem } from './gear';
import { itemsOf } from './lists';
import type { PastedText, Span } from './pasted-text';
import type { LabelPiece, NumberPiece, Piece } from './pieces';
import { readNumber } from './read-numbers';
import { optionsIn, powersIn } from './read-options';
import { readTraits } from './read-traits';
import { sectionsOf } from './sections';

const SIZE = /(small|large)\s?size\s?\(\s?scale\s?(?:modifier|value)?:?\s?[+-]?(\d{1,3})/i;
type Words = 'advantages' | 'disadvantages' | 'specialAbilities' | 'personality';

export function readCharacter(page: PastedText, block: Block, ruleset: Ruleset): FoundCharacter {
  return new CharacterReader(page, block, ruleset).read();
}

class CharacterReader {
  private readonly warnings: Warning[] = [];
  private readonly notes: { at: number; text: string }[] = [];
  private readonly items: WrittenItem[] = [];
  private readonly words: Record<Words, string[]> = {
    advantages: [],
    disadvantages: [],
    specialAbilities: [],
    personality: [],
  };
  private readonly given = new Set<string>();
  private fields: SheetEdit = {};
  private readonly readingAt: ReadingAt;

  constructor(
    private readonly page: PastedText,
    private readonly block: Block,
    private readonly ruleset: Ruleset,
  ) {
    const inDice =
      ruleset.ratings.style.startsWith('dice') ||
      block.pieces.some((piece) => piece.is === 'attribute' && /\dd/i.test(piece.value));
    this.readingAt = (at) => ({
      ruleset,
      inDice,
      warn: (code, detail, suggestion) =>
        this.warnings.push(warning(code, page.lineAt(at).number, detail, suggestion)),
    });
  }

  read(): FoundCharacter {
    const { page, block } = this;
    const { warn } = this.readingAt(block.start);
    const line = page.lineAt(block.start).number;
    const traits = readTraits(page, block.pieces, this.readingAt, (piece) => this.keep(piece));
    for (const section of sectionsOf(page, block.pieces)) {
      if (section.head?.is === 'number') this.number(section.head);
      else if (section.head) this.labelled(section.head, section.body, section.pieces);
      else this.unread(section.body);
    }
    if (!block.name)
      warn('missing-name', 'No name comes before these attributes. Put one on the line above them.');

    const gear = this.items.map((item) => item.gear);
    const character = {
      ...this.fields,
      ...traits.finish(warn),
      ...this.words,
      name: block.name ?? `Unnamed ${line}`,
      gear,
      inHand: this.inHand(gear),
      notes: this.notes
        .toSorted((a, b) => a.at - b.at)
        .map(({ text }) => text)
        .join('\n'),
    };
    return { character: fitted(character, warn), line, warnings: this.warnings };
  }

  /** The weapon goes by its id, since two weapons may have one name. */
  private inHand(gear: readonly GearDescription[]): string | undefined {
    const index = this.items.findIndex(({ inHand }) => inHand);
    return index < 0 ? undefined : readGear(this.ruleset, NO_TRAITS, gear, new Faults())[index]?.id;
  }

  private keep({ start, end }: Span): void {
    this.notes.push({ at: start, text: this.page.words(start, end) });
  }

  private unread(span: Span): void {
    this.keep(span);
    const words = quotedText(this.page.words(span.start, span.end));
    this.readingAt(span.start).warn('unread-text', `${words} was not understood, and is kept in the notes.`);
  }

  /** Sets a field the first time that it is given. */
  private set(key: string, span: Span, { stats, points, health, ...rest }: SheetEdit): void {
    if (this.given.has(key)) {
      this.keep(span);
      const words = quotedText(this.page.words(span.start, span.end));
      this.readingAt(span.start).warn(
        'repeated',
        `${words} is the second of its kind, and is kept in the notes.`,
      );
      return;
    }
    this.given.add(key);
    const old = this.fields;
    this.fields = {
      ...old,
      ...rest,
      stats: { ...old.stats, ...stats },
      points: { ...old.points, ...points },
      health: { ...old.health, ...health },
    };
  }

  private number(piece: NumberPiece): void {
    const read = readNumber(piece, this.readingAt(piece.valueAt));
    if (read) this.set(piece.kind ?? piece.field, piece, read);
    else this.keep(piece);
  }

  private labelled(label: LabelPiece, body: Span, pieces: readonly Piece[]): void {
    const { page } = this;
    const { field } = label;
    const whole = { start: label.start, end: body.end };
    const value = page.words(body.start, body.end).replace(/[,;./ ]{1,9}$/, '');
    if (pieces.length === 0) return;

    if (field === 'gear' || field === 'natural') {
      for (const entry of itemsOf(page, body, true)) this.entry(entry, field === 'natural');
    } else if (Object.hasOwn(this.words, field)) {
      for (const { start, end } of itemsOf(page, body, false))
        this.words[field as Words].push(page.words(start, end));
    } else if (field === 'options' || field === 'powers') {
      const listed = (field === 'options' ? optionsIn : powersIn)(this.ruleset, page, body);
      if (listed) this.set(field, whole, { [field]: listed });
      else this.unread(whole);
    } else if (field === 'species' || field === 'vocation' || field === 'funds')
      this.set(field, whole, { [field]: value });
    else if (field === 'kind') {
      const kind = CHARACTER_KINDS.find((one) => one === nameKey(value));
      if (kind) this.set(field, whole, { kind });
      else this.keep(whole);
    } else if (field === 'wound') {
      const wound = findNamed(this.ruleset.injury.levels, value);
      if (wound) this.set(field, whole, { health: { wound: value } });
      else this.unread(whole);
    } else if (field === 'notes') {
      const lines = pieces.map(({ start }) => page.lineAt(start).verbatim);
      const text = lines.includes(undefined) ? page.words(body.start, body.end) : lines.join('\n');
      this.notes.push({ at: body.start, text });
    } else this.keep(whole);

    if (field === 'natural' || field === 'specialAbilities' || field === 'remark') this.size(body);
  }

  /** Among natural abilities, only those with damage or armor are gear. */
  private entry(entry: Span, natural: boolean): void {
    // The character will be refused, and only the count matters.
    if (this.items.length > MAX_GEAR) return void this.items.push({ gear: { name: 'more' }, inHand: false });
    for (const { gear, inHand } of readGearEntry(this.page, entry, this.readingAt, natural)) {
      if (!natural || (gear.damage ?? gear.armor)) this.items.push({ gear, inHand });
      else this.words.specialAbilities.push(this.page.words(entry.start, entry.end));
    }
  }

  /** The books give a creature's scale as "small size (scale modifier 6)". */
  private size({ start, end }: Span): void {
    const [, size = '', scale] = SIZE.exec(this.page.text.slice(start, end)) ?? [];
    if (scale !== undefined && !this.given.has('scale'))
      this.fields = { ...this.fields, scale: /small/i.test(size) ? 0 - Number(scale) : Number(scale) };
  }
}
