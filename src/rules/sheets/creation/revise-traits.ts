import type { Faults } from '../../kernel/faults';
import { LIMITS } from '../../kernel/limits';
import { nameKey, slug } from '../../kernel/names';
import { parseRating } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import { findAttribute, knownSkill, newSkill, specializationId, splitSpecialization } from '../find-trait';
import type { Skill, Specialization } from '../sheet';
import { attributeTrait, isExtranormal, MAX_RATING, type Traits } from '../traits';
import type { SheetEdit, SkillDescription, SpecializationDescription } from './description';

/** Where each trait was in the request: a skill or specialization by its id, an attribute by `/` and its id. */
export type Pointers = Map<string, string>;

export function reviseTraits(
  ruleset: Ruleset,
  sheet: Traits,
  revision: SheetEdit,
  faults: Faults,
  at: Pointers,
): Traits {
  const attributes = reviseAttributes(ruleset, sheet, revision, faults, at);
  // Skills rise and fall with their attribute.
  const shifted = <Held extends Skill>(held: Held): Held => {
    const [now, was] = [{ attributes }, sheet].map(
      (one) => attributeTrait(ruleset, one, held.attribute).rating,
    );
    return { ...held, rating: Math.min(MAX_RATING, Math.max(0, held.rating + (now ?? 0) - (was ?? 0))) };
  };
  const given = sortOut(ruleset, revision);
  const skills = revision.skills ? [] : sheet.skills.map(shifted);
  const replaced = revision.specializations !== undefined || given.specializations.length > 0;
  const specializations = replaced ? [] : sheet.specializations.map(shifted);
  const traits = { attributes, skills, specializations };

  if (
    skills.length + specializations.length + given.skills.length + given.specializations.length >
    LIMITS.traitsPerCharacter
  ) {
    faults.add('/skills', `A character may have ${LIMITS.traitsPerCharacter} skills and specializations.`);
    return traits;
  }
  const keys = new Set<string>();
  const add = <Held extends Skill>(list: Held[], held: Held, pointer: string): void => {
    if (keys.has(nameKey(held.id))) {
      faults.add(`${pointer}/name`, `"${held.name}" is listed twice. Give it once, with its total.`);
      return;
    }
    keys.add(nameKey(held.id));
    list.push(held);
    at.set(held.id, pointer);
  };
  // Only what the ruleset lists or the old sheet had can say where a skill belongs.
  const before = { ...traits, skills: sheet.skills };

  for (const [described, pointer] of given.skills) {
    const skill = placeSkill(ruleset, before, described, faults, pointer);
    const rating = faults.take(parseRating(ruleset, described.rating, `${pointer}/rating`));
    if (skill && rating !== undefined) add(skills, { ...skill, rating }, pointer);
  }
  const keepSkill = (skill: Omit<Skill, 'rating'>): void => {
    const known = Object.hasOwn(ruleset.skills, skill.id) || skills.some(({ id }) => id === skill.id);
    if (!known) skills.push({ ...skill, rating: attributeTrait(ruleset, traits, skill.attribute).rating });
  };
  for (const old of sheet.skills) if (specializations.some(({ skill }) => skill === old.id)) keepSkill(old);

  for (const [{ name, rating: typed, skill: above, attribute }, pointer] of given.specializations) {
    const skill = placeSkill(ruleset, traits, { name: above, attribute }, faults, pointer);
    const rating = faults.take(parseRating(ruleset, typed, `${pointer}/rating`));
    if (!slug(name)) faults.add(`${pointer}/name`, 'A specialization needs a name with a letter or a digit.');
    if (!skill || rating === undefined) continue;
    keepSkill(skill);
    const id = specializationId(skill.id, name);
    add<Specialization>(
      specializations,
      { id, name: name.trim(), skill: skill.id, attribute: skill.attribute, rating },
      pointer,
    );
  }
  return traits;
}

function reviseAttributes(
  ruleset: Ruleset,
  sheet: Traits,
  revision: SheetEdit,
  faults: Faults,
  at: Pointers,
) {
  const attributes = new Map(Object.entries(sheet.attributes));
  const seen = new Set<string>();
  revision.attributes?.forEach(({ name, rating: typed }, index) => {
    const pointer = `/attributes/${index}`;
    const id = faults.take(findAttribute(ruleset, name, `${pointer}/name`));
    const rating = faults.take(parseRating(ruleset, typed, `${pointer}/rating`));
    if (id === undefined) return;
    if (seen.has(id)) faults.add(`${pointer}/name`, `"${name}" is listed twice.`);
    seen.add(id);
    at.set(`/${id}`, pointer);
    if (rating === 0 && isExtranormal(ruleset, id)) attributes.delete(id);
    else if (rating !== undefined) attributes.set(id, rating);
  });
  return Object.fromEntries(attributes);
}

function sortOut(ruleset: Ruleset, revision: SheetEdit) {
  const skills: [SkillDescription, string][] = [];
  const specializations: [SpecializationDescription, string][] = [];
  const listed = { attributes: {}, skills: [], specializations: [] };
  revision.skills?.forEach((skill, index) => {
    const halves = splitSpecialization(skill.name);
    if (!halves || knownSkill(ruleset, listed, skill.name)) skills.push([skill, `/skills/${index}`]);
    else specializations.push([{ ...skill, skill: halves[0], name: halves[1] }, `/skills/${index}`]);
  });
  revision.specializations?.forEach((one, index) => specializations.push([one, `/specializations/${index}`]));
  return { skills, specializations };
}

function placeSkill(
  ruleset: Ruleset,
  sheet: Traits,
  { name, attribute }: Omit<SkillDescription, 'rating'>,
  faults: Faults,
  pointer: string,
): Omit<Skill, 'rating'> | undefined {
  const under =
    attribute === undefined
      ? undefined
      : faults.take(findAttribute(ruleset, attribute, `${pointer}/attribute`));
  if (attribute !== undefined && under === undefined) return undefined;
  const skill =
    knownSkill(ruleset, sheet, name, under) ??
    (under === undefined ? undefined : newSkill(ruleset, sheet, name, under));
  if (skill) return { id: skill.id, name: skill.name, attribute: under ?? skill.attribute };
  if (under === undefined)
    faults.add(
      `${pointer}/attribute`,
      `${ruleset.name} does not list the skill "${name}". Say which "attribute" it rests on.`,
    );
  else faults.add(`${pointer}/name`, 'A skill needs a name with a letter or a digit.');
  return undefined;
}
