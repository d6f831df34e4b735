import { nameKey, slug } from '../../../kernel/names';
import { own } from '../../../kernel/objects';
import type { Ruleset } from '../../../rulesets/ruleset';
import { knownSkill } from '../../find-trait';
import { NO_TRAITS, TraitCollector } from '../traits';
import { quotedText } from '../warning';
import type { ReadingAt } from './gear';
import { NAME_END } from './pairs';
import { ownWords, type PastedText } from './pasted-text';
import type { Piece, SkillPiece } from './pieces';
import { ratingOf } from './values';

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

/**
 * An attribute owns the skills after it. Where all the skills come after all the attributes, or under a label of
 * their own, each goes where the ruleset lists it.
 * @param unread takes what could not be placed
 */
export function readTraits(
  page: PastedText,
  pieces: readonly Piece[],
  readingAt: ReadingAt,
  unread: (piece: Piece) => void,
): TraitCollector {
  const ruleset = readingAt(0).ruleset;
  const traits = new TraitCollector(ruleset);
  const apart =
    pieces.findIndex(({ is }) => is === 'skill') > pieces.findLastIndex(({ is }) => is === 'attribute');
  const homes = new Map<string, string>();
  let owner: string | undefined;
  let owns = false;
  let lastSkill: string | undefined;

  const addSkill = (piece: SkillPiece, rating: string): void => {
    const { warn } = readingAt(piece.start);
    const marked =
      /^\(s\) ?(.+)/i.exec(piece.name)?.[1] ?? (page.text[piece.start - 1] === '(' ? piece.name : undefined);
    const halves =
      piece.terms.length > 0
        ? undefined
        : halvesOf(page.text.slice(piece.start, piece.valueAt).replace(/\s+/g, ' ').replace(NAME_END, ''));
    const [name, specialization] = halves ?? (marked && lastSkill ? [lastSkill, marked] : [piece.name]);
    const skill =
      specialization === undefined
        ? listedSkill(ruleset, piece, owner)
        : knownSkill(ruleset, NO_TRAITS, name, owner);
    const key = skill?.id ?? nameKey(slug(name));
    const attribute =
      (specialization === undefined ? undefined : homes.get(key)) ??
      (owns ? owner : (skill?.attribute ?? owner));
    if (attribute === undefined) {
      unread(piece);
      return;
    }

    if (!skill && !homes.has(key) && (!owns || Object.keys(ruleset.skills).length > 0)) {
      const under = own(ruleset.attributes, attribute)?.name ?? attribute;
      warn(
        'unknown-skill',
        `${quotedText(name)} is not a skill of ${ruleset.name}. It was added under ${under}.`,
      );
    }
    homes.set(key, attribute);
    lastSkill = skill?.name ?? name;
    if (specialization === undefined) traits.addSkill({ name: lastSkill, rating }, key, attribute, warn);
    else traits.addSpecialization(lastSkill, { name: specialization, rating }, attribute, warn);
  };

  pieces.forEach((piece, index) => {
    if (piece.is === 'attribute') {
      owner = piece.id;
      owns = !apart;
      lastSkill = undefined;
    } else if (piece.is === 'number') owns = false;
    // Wikis may put "Skills:" under each attribute.
    else if (piece.is === 'label' && pieces[index - 1]?.is !== 'attribute') owns = false;
    if (piece.is !== 'attribute' && piece.is !== 'skill') return;

    const reading = readingAt(piece.valueAt);
    const rating = ratingOf(piece.name, piece.value, reading);
    if (rating?.startsWith('+'))
      reading.warn(
        'unreadable-value',
        `${quotedText(`${piece.name} ${rating}`)} was left out: write the total, not what it adds.`,
      );
    if (rating === undefined || rating.startsWith('+')) unread(piece);
    else if (piece.is === 'attribute') traits.addAttribute(piece.id, rating, reading.warn);
    else addSkill(piece, rating);
  });
  return traits;
}
