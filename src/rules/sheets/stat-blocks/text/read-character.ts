import { LIMITS } from '../../../kernel/limits';
import { findListed, findNamed, nameKey } from '../../../kernel/names';
import { defined } from '../../../kernel/objects';
import { isRefusal } from '../../../kernel/refusal';
import type { Ruleset } from '../../../rulesets/ruleset';
import { CHARACTER_KINDS } from '../../../rulesets/schema/sheet-fields';
import { buildSheet, draftSheet } from '../../creation/build';
import type { Description, SheetEdit } from '../../creation/description';
import { moveOf, scaleOf } from '../../derived';
import type { NewSheet } from '../../sheet';
import { fitted } from '../bounds';
import type { FoundCharacter } from '../warning';
import { BlockReading } from './block-reading';
import type { Block } from './blocks';
import { cashIn } from './cash-text';
import { scaleNamed } from './gear-details';
import { itemsOf, linesOf, trimmedSpan } from './lists';
import type { PastedText, Span } from './pasted-text';
import { type LabelPiece, type NumberPiece, OF_ABILITIES, type Piece } from './pieces';
import { AbilityReader } from './read-abilities';
import { GearReader } from './read-gear';
import { readNumber } from './read-numbers';
import { readTraits } from './read-traits';
import { OF_GEAR, sectionsOf } from './sections';
import { staticMismatch } from './static-line';
import type { TextField } from './vocabulary';
import { scaleWritten } from './written-effect';

const NOBODY = { id: '', owner: null };

export function readCharacter(page: PastedText, block: Block, ruleset: Ruleset): FoundCharacter {
  return new CharacterReader(new BlockReading(page, block, ruleset), block).read();
}

class CharacterReader {
  private readonly traits: Pick<Description, 'attributes' | 'skills' | 'specializations'>;
  private readonly abilities: AbilityReader;
  private readonly gear: GearReader;
  private readonly personality: string[] = [];
  private readonly powers = new Set<string>();
  private readonly staticLines: { whole: Span; value: string }[] = [];
  private size: number | undefined;
  private bare: NewSheet | undefined;

  constructor(
    private readonly reading: BlockReading,
    private readonly block: Block,
  ) {
    this.traits = readTraits(reading, block.pieces).finish(reading.at(block.start).warn);
    this.gear = new GearReader(reading);
    this.abilities = new AbilityReader(reading, this.gear, () => this.bareSheet());
  }

  read(): FoundCharacter {
    const { reading, block, abilities } = this;
    const { page } = reading;
    const { warn } = reading.at(block.start);
    const line = page.lineAt(block.start).number;
    for (const { head, body, pieces } of sectionsOf(page, block.pieces)) {
      if (head?.is === 'number') for (const piece of [head, ...(head.others ?? [])]) this.number(piece);
      else if (!head) this.unlabelled(body);
      else if (pieces.length > 0) this.labelled(head, body, pieces);
    }
    if (!block.name)
      warn('missing-name', 'No name comes before these attributes. Put one on the line above them.');

    const character: Description = defined({
      ...reading.fields,
      ...this.beforeOptions(),
      ...this.traits,
      ...abilities.lists,
      name: block.name ?? `Unnamed ${line}`,
      personality: this.personality,
      options: abilities.options.length > 0 ? abilities.options : undefined,
      powers: this.powers.size > 0 ? [...this.powers].map((name) => ({ name })) : undefined,
      ...this.gear.finish(this.traits.skills),
    });
    this.checkStaticScores(character);
    return {
      character: fitted({ ...character, notes: reading.notes }, warn),
      line,
      warnings: reading.warnings,
    };
  }

  /** The character with its traits and nothing else. */
  private bareSheet(): NewSheet {
    const draft = this.bare
      ? undefined
      : draftSheet(this.reading.ruleset, { name: '', speciesOptions: false, ...this.traits }, NOBODY);
    if (draft && !isRefusal(draft)) this.bare = draft.sheet;
    if (!this.bare) throw new Error('Only a template can keep a sheet from being drafted.');
    return this.bare;
  }

  /** A written scale or Move already counts the options, and the sheet holds what they are added to. */
  private beforeOptions(): SheetEdit {
    const { ruleset, fields } = this.reading;
    const { held, described } = this.abilities;
    const scale = fields.scale ?? this.abilities.scale ?? this.size;
    if (scale !== (this.abilities.scale ?? scale))
      this.reading
        .at(this.block.start)
        .warn(
          'repeated',
          `Scale ${scale ?? 0} stands, though the size that is given comes to ${this.abilities.scale ?? 0}.`,
        );
    if (held.length === 0) return { scale };
    const bare = this.bareSheet();
    const faster = moveOf(ruleset, { ...bare, options: described }) - moveOf(ruleset, bare);
    const move = fields.stats?.move;
    // The books leave an ordinary Move as it is, and say what an ability adds to it.
    const counts = move !== undefined && move !== ruleset.stats.move && move >= faster;
    return {
      scale: scale === undefined ? undefined : scale - scaleOf(ruleset, { ...bare, options: held }),
      stats: counts ? { ...fields.stats, move: move - faster } : fields.stats,
    };
  }

  private checkStaticScores(character: Description): void {
    const { reading } = this;
    if (this.staticLines.length === 0) return;
    const sheet = buildSheet(reading.ruleset, { ...character, speciesOptions: false }, NOBODY);
    for (const { whole, value } of this.staticLines) {
      const why = isRefusal(sheet) ? 'could not be checked' : staticMismatch(reading.ruleset, sheet, value);
      if (why) reading.unread(whole, why);
    }
  }

  private number(piece: NumberPiece): void {
    const read = readNumber(piece, this.reading.at(piece.valueAt));
    if (read) this.reading.set(`${piece.field} ${piece.kind ?? ''}`.trim(), piece, read);
    else this.reading.keep(piece, piece.others ? `${piece.name} ${piece.value}` : undefined);
  }

  /** A tagline needs no warning, and a weapon needs no label. */
  private unlabelled(body: Span): void {
    const { reading } = this;
    const { page } = reading;
    const opening = this.block.pieces.find(({ is }) => is === 'attribute')?.start ?? 0;
    let { start } = body;
    const skipTo = (read: Span): void => {
      const before = trimmedSpan(page, { start, end: read.start });
      if (/[\p{L}\p{N}]/u.test(reading.words(before)) || (start === body.start && read.start === body.end))
        reading.unread(read.start === body.end ? { ...before, end: body.end } : before);
      start = read.end;
    };
    for (const line of linesOf(page, body)) {
      const hasDice = /\d ?[dw]\b|\+ ?\d|\bstr\b/i.test(reading.words(line));
      if (line.start < opening && page.lineAt(line.start).emphasis === 'italic' && !hasDice) {
        skipTo(line);
        reading.keep(line);
      }
      for (const item of hasDice ? itemsOf(page, line, true) : []) {
        const inside =
          page.closer(item.start) === item.end - 1 ? { start: item.start + 1, end: item.end - 1 } : item;
        if (this.gear.readLoose(inside)) skipTo(item);
      }
    }
    skipTo({ start: body.end, end: body.end });
  }

  private labelled(label: LabelPiece, body: Span, pieces: readonly Piece[]): void {
    const { reading } = this;
    const { page } = reading;
    const { field } = label;
    const whole = { start: label.start, end: body.end };
    if (OF_GEAR.includes(field)) this.gear.readList(label, body);
    else if (OF_ABILITIES.includes(field)) this.abilities.read(field, body, label.textOnly);
    else if (field === 'powers') for (const entry of itemsOf(page, body, true)) this.power(entry);
    else if (field === 'personality')
      for (const entry of itemsOf(page, body, false)) this.personality.push(reading.words(entry));
    else if (field === 'notes') {
      const lines = pieces.map(({ start }) => page.lineAt(start).verbatim);
      reading.keep(body, lines.includes(undefined) ? undefined : lines.join('\n'));
    } else this.single(field, whole, reading.words(body).replace(/[,;./|· ]{1,9}$/, ''));
  }

  /** A field of a few words. */
  private single(field: TextField, whole: Span, value: string): void {
    const { reading } = this;
    const { ruleset } = reading;
    const orUnread = (edit: SheetEdit, found: unknown): void =>
      found === undefined ? reading.unread(whole) : reading.set(field, whole, edit);
    const kind = CHARACTER_KINDS.find((one) => one === nameKey(value));

    if (field === 'species' || field === 'vocation' || field === 'funds')
      reading.set(field, whole, { [field]: value });
    else if (field === 'kind' && kind) reading.set(field, whole, { kind });
    else if (field === 'wound')
      orUnread({ health: { wound: value } }, findNamed(ruleset.injury.levels, value));
    else if (field === 'cash') orUnread({ cash: cashIn(ruleset, value) }, cashIn(ruleset, value));
    else if (field === 'scale') orUnread({ scale: scaleNamed(ruleset, value) }, scaleNamed(ruleset, value));
    else if (field === 'static') this.staticLines.push({ whole, value });
    else {
      reading.keep(whole, reading.words(whole).replace(/[,;]$/, ''));
      this.size ??= scaleWritten(reading.words(whole));
    }
  }

  private power(entry: Span): void {
    const { reading } = this;
    const { powers, name } = reading.ruleset;
    const words = reading.words(entry);
    const whole = findListed(powers, words);
    const power = whole ?? findListed(powers, words.replace(/^and /i, '').replace(/ ?[(:].*/, ''));
    if (!power || this.powers.size >= LIMITS.powersPerCharacter) {
      reading.unread(entry, `is not a power that ${name} lists`);
      return;
    }
    this.powers.add(power.name);
    if (!whole && /[(:]/.test(words)) reading.keep(entry);
  }
}
