import { listed } from '../../../kernel/chat';
import { nameKey, slug } from '../../../kernel/names';
import { own } from '../../../kernel/objects';
import { inPips, printRating, type Rating, rulesetRating } from '../../../rulesets/rating';
import type { Ruleset } from '../../../rulesets/ruleset';
import { knownSkill } from '../../find-trait';
import { inOrder, isExtranormal, MAX_RATING } from '../../traits';
import { NO_TRAITS, TraitCollector } from '../traits';
import { quotedText } from '../warning';
import type { BlockReading } from './block-reading';
import { NAME_END } from './pairs';
import { ownWords } from './pasted-text';
import type { AttributePiece, Piece, SkillPiece } from './pieces';
import { SKILL_MARK, skillsMeant } from './skill-names';
import { ratingOf } from './values';
import { EVERY, EVERY_OTHER } from './vocabulary';

/** `firearms: pistols` or `firearms (pistols)`. */
function halvesOf(typed: string): [skill: string, specialization: string] | undefined {
  const [, skill = '', afterColon, inParentheses] = /^([^:(]+)(?::(.+)|\(([^()]+)\))$/.exec(typed) ?? [];
  const specialization = ownWords(afterColon ?? inParentheses ?? '');
  return slug(skill) && slug(specialization) ? [ownWords(skill), specialization] : undefined;
}

function listedSkill(ruleset: Ruleset, { terms }: SkillPiece, owner: string | undefined) {
  const skills = terms.filter((term) => term.is === 'skill');
  const { id = '' } = skills.find(({ attribute }) => attribute === owner) ?? skills[0] ?? {};
  const skill = own(ruleset.skills, id);
  return skill && { id, ...skill };
}

const isEvery = ({ id }: AttributePiece): boolean => id === EVERY || id === EVERY_OTHER;

/**
 * An attribute owns the skills after it. Where all the skills come after all the attributes, or under a label of
 * their own, each goes where the ruleset lists it.
 */
export function readTraits(reading: BlockReading, pieces: readonly Piece[]): TraitCollector {
  const { page } = reading;
  const traits = readAttributes(reading, pieces);
  const skills = new SkillReader(reading, traits, pieces);
  const apart =
    pieces.findIndex(({ is }) => is === 'skill') > pieces.findLastIndex(({ is }) => is === 'attribute');
  let owner = inOrder(reading.ruleset.attributes)[0] ?? '';
  let owns = false;
  pieces.forEach((piece, index) => {
    if (piece.is === 'attribute') {
      if (!isEvery(piece)) owner = piece.id;
      // Under a row of attributes, each skill is in the column of its own.
      const endsRow =
        pieces[index - 1]?.is === 'attribute' &&
        !page.startsLine(piece.start) &&
        page.text[piece.end] === '\n';
      owns = !apart && !isEvery(piece) && !endsRow;
      skills.forgetLast();
    } else if (piece.is === 'number') owns = false;
    // Wikis may put "Skills:" under each attribute.
    else if (piece.is === 'label' && pieces[index - 1]?.is !== 'attribute') owns = false;
    else if (piece.is === 'skill') skills.add(piece, owner, owns && !skills.isException);
  });
  return traits;
}

/** They come first, since a skill may be written as what it adds to one. */
function readAttributes(reading: BlockReading, pieces: readonly Piece[]): TraitCollector {
  const { ruleset } = reading;
  const traits = new TraitCollector(ruleset);
  const attributes = pieces.filter((piece) => piece.is === 'attribute');
  for (const piece of attributes.toSorted((a, b) => Number(isEvery(a)) - Number(isEvery(b)))) {
    const context = reading.at(piece.valueAt);
    const rating = ratingOf(piece.name, piece.value, context);
    const ids = isEvery(piece)
      ? inOrder(ruleset.attributes).filter((id) => !isExtranormal(ruleset, id) && !traits.hasAttribute(id))
      : [piece.id];
    if (rating === undefined) reading.keep(piece);
    else if (ids.length === 0) reading.unread(piece);
    else for (const id of ids) traits.addAttribute(id, rating, context.warn);
  }
  return traits;
}

class SkillReader {
  /** Where each skill went, and its total if it has one. */
  private readonly placed = new Map<string, { attribute: string; total?: Rating }>();
  private last: string | undefined;
  /** Whether the listed skills are written as what they add. Otherwise "night vision +2D" is no skill. */
  private readonly adds: boolean;
  /** After "all attributes 2D except", attributes and skills come in any order. */
  readonly isException: boolean;

  constructor(
    private readonly reading: BlockReading,
    private readonly traits: TraitCollector,
    pieces: readonly Piece[],
  ) {
    const skills = pieces.filter((piece) => piece.is === 'skill');
    const adds = ({ value }: SkillPiece): boolean => value.startsWith('+');
    const allAdd =
      skills.every(adds) && (skills.length > 1 || Object.keys(reading.ruleset.skills).length === 0);
    this.adds = allAdd || skills.some((piece) => piece.terms.length > 0 && adds(piece));
    this.isException = pieces.some((piece) => piece.is === 'attribute' && piece.id === EVERY);
  }

  forgetLast(): void {
    this.last = undefined;
  }

  add(piece: SkillPiece, owner: string, owns: boolean): void {
    const { reading } = this;
    const { ruleset } = reading;
    const written = ratingOf(piece.name, piece.value, reading.at(piece.valueAt));
    if (written === undefined) {
      reading.keep(piece);
      return;
    }

    const [typed, specialization] = this.namesOf(piece);
    const isAsTyped = piece.name.includes(SKILL_MARK) || knownSkill(ruleset, NO_TRAITS, typed) !== undefined;
    const meant = isAsTyped ? [] : skillsMeant(ruleset, typed);
    if (meant.length > 0)
      reading.at(piece.start).warn('guessed', `${quotedText(typed)} was read as ${listed(meant, 'and')}.`);
    for (const name of meant.length > 0 ? meant : [typed])
      this.place(piece, { name, specialization, written }, owner, owns);
  }

  private place(
    piece: SkillPiece,
    { name, specialization, written }: { name: string; specialization?: string; written: string },
    owner: string,
    owns: boolean,
  ): void {
    const { reading, traits, placed } = this;
    const { ruleset } = reading;
    const skill =
      specialization === undefined && piece.terms.length > 0
        ? listedSkill(ruleset, piece, owner)
        : knownSkill(ruleset, NO_TRAITS, name, owner);
    const key = skill?.id ?? nameKey(slug(name));
    const isIncrement = written.startsWith('+');
    if (isIncrement && !skill && !placed.has(key) && !this.adds) {
      reading.unread(piece);
      return;
    }

    const above = specialization === undefined ? undefined : placed.get(key);
    const attribute = above?.attribute ?? (owns ? owner : (skill?.attribute ?? owner));
    const base = isIncrement ? (above?.total ?? traits.ratingOf(attribute)) : 0;
    const total = inPips(base + rulesetRating(ruleset, written));
    if (total > MAX_RATING) {
      reading.unread(piece);
      return;
    }

    const { warn } = reading.at(piece.start);
    if (!skill && !placed.has(key) && (!owns || Object.keys(ruleset.skills).length > 0)) {
      const under = own(ruleset.attributes, attribute)?.name ?? attribute;
      warn(
        'unknown-skill',
        `${quotedText(name)} is not a skill of ${ruleset.name}. It was added under ${under}.`,
      );
    }

    placed.set(key, above ?? { attribute, total: specialization === undefined ? total : undefined });
    this.last = skill?.name ?? name;
    const rating = isIncrement ? printRating(ruleset, total) : written;
    if (specialization === undefined) traits.addSkill({ name: this.last, rating }, key, attribute, warn);
    else traits.addSpecialization(this.last, { name: specialization, rating }, attribute, warn);
  }

  private namesOf(piece: SkillPiece): [skill: string, specialization?: string] {
    const marked = /^\(s\) ?(.+)/i.exec(piece.name)?.[1] ?? (piece.narrows ? piece.name : undefined);
    const typed = this.reading.page.text
      .slice(piece.start, piece.valueAt)
      .replace(/\s+/g, ' ')
      .replace(NAME_END, '')
      .replace(` ${SKILL_MARK}`, '');
    const halves = piece.terms.length > 0 ? undefined : halvesOf(typed);
    return (
      halves ??
      (marked && this.last ? [this.last, marked] : [piece.terms.length > 0 ? piece.name : ownWords(typed)])
    );
  }
}
