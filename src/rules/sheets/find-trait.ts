import { listed } from '../kernel/chat';
import { findNamed, nameKey, slug } from '../kernel/names';
import { invalid, isRefusal, type Refusal } from '../kernel/refusal';
import { didYouMean } from '../kernel/suggest';
import type { Ruleset } from '../rulesets/ruleset';
import { FUNDS } from '../rulesets/schema/money';
import { fundsOf } from './money/funds';
import {
  attributeTrait,
  better,
  heldSkill,
  heldSpecialization,
  inOrder,
  skillTrait,
  type Trait,
  type Traits,
  unlearnedSkill,
} from './traits';

export function findAttribute(ruleset: Ruleset, typed: string, pointer: string): string | Refusal {
  const id = findNamed(ruleset.attributes, typed);
  if (id !== undefined) return id;
  const names = inOrder(ruleset.attributes).map((one) => ruleset.attributes[one]?.name ?? one);
  return invalid(
    'unknown-attribute',
    pointer,
    `"${typed}" is not an attribute. Choose ${listed(names, 'or')}.`,
  );
}

const skillIndexes = new WeakMap<Ruleset['skills'], Map<string, string[]>>();

/** The listed skills that answer to a name. There may be two, under different attributes. */
function listedSkills({ skills }: Ruleset, typed: string): readonly string[] {
  let index = skillIndexes.get(skills);
  if (!index) {
    skillIndexes.set(skills, (index = new Map<string, string[]>()));
    const ids = inOrder(skills);
    for (const id of ids) {
      const names = [skills[id]?.name ?? id, ...(skills[id]?.aliases ?? [])];
      for (const key of new Set(names.map(nameKey))) index.set(key, [...(index.get(key) ?? []), id]);
    }
    for (const id of ids) if (!index.has(nameKey(id))) index.set(nameKey(id), [id]);
  }
  return index.get(nameKey(typed)) ?? index.get(nameKey(slug(typed))) ?? [];
}

/** `firearms: pistols` as its two halves. */
export function splitSpecialization(typed: string): [skill: string, name: string] | undefined {
  const colon = typed.search(/[:：]/);
  return colon < 0 ? undefined : [typed.slice(0, colon).trim(), typed.slice(colon + 1).trim()];
}

/**
 * The trait that someone names. A skill or specialization that is not on the sheet falls back to what it rests on.
 * @param attribute tells two skills of one name apart, and places a skill that the ruleset does not list
 */
export function findTrait(
  ruleset: Ruleset,
  sheet: Traits,
  typed: string,
  attribute?: string,
): Trait | Refusal {
  const under = attribute === undefined ? undefined : findAttribute(ruleset, attribute, '/attribute');
  if (isRefusal(under)) return under;
  const trait = traitNamed(ruleset, sheet, typed, under);
  if (trait) return trait;
  const detail = `"${typed}" is no attribute, skill or specialization of this character or this game.${similarTraits(ruleset, typed, sheet)} For a skill of your own, also send its "attribute".`;
  return invalid('unknown-trait', '/trait', detail);
}

/**
 * ` Did you mean "dodge"?`, or nothing.
 * @param sheet adds its own skills and specializations, so give it only if the sender may see it
 */
export function similarTraits(ruleset: Ruleset, typed: string, sheet?: Traits): string {
  const own = sheet && [
    ...sheet.skills.map((skill) => heldSkill(ruleset, skill)),
    ...sheet.specializations.map((one) => heldSpecialization(ruleset, sheet, one)),
  ];
  const traits = [...Object.values(ruleset.attributes), ...Object.values(ruleset.skills), ...(own ?? [])];
  return didYouMean(
    typed,
    traits.map(({ name }) => name),
  );
}

/**
 * As `findTrait`, for a caller that has no use for a refusal.
 * @param under the id of an attribute
 */
export function traitNamed(
  ruleset: Ruleset,
  sheet: Traits,
  typed: string,
  under?: string,
): Trait | undefined {
  const named = findNamed(ruleset.attributes, typed);
  if (named !== undefined && (under ?? named) === named) return attributeTrait(ruleset, sheet, named);

  const whole = knownSkill(ruleset, sheet, typed, under);
  if (whole) return whole;
  const [skillName, special] = splitSpecialization(typed) ?? [typed];
  const skill =
    knownSkill(ruleset, sheet, skillName, under) ??
    soleSpecialization(ruleset, sheet, typed) ??
    (under === undefined && nameKey(typed) === FUNDS ? fundsOf(ruleset, sheet) : undefined) ??
    (under === undefined ? undefined : newSkill(ruleset, sheet, skillName, under));
  return special && slug(special) && skill?.kind === 'skill'
    ? specializationOf(ruleset, sheet, skill, special)
    : skill;
}

export function knownSkill(
  ruleset: Ruleset,
  sheet: Traits,
  typed: string,
  under?: string,
): Trait | undefined {
  const key = nameKey(slug(typed));
  const matches = [
    ...listedSkills(ruleset, typed).flatMap((id) => skillTrait(ruleset, sheet, id) ?? []),
    ...sheet.skills
      .filter(({ id }) => id[0] === key[0] && id.replaceAll('-', '') === key)
      .map((held) => heldSkill(ruleset, held)),
  ];
  const placed = matches.filter(({ attribute }) => attribute === under);
  return (placed.length > 0 ? placed : matches).reduce<Trait | undefined>(better, undefined);
}

export function newSkill(
  ruleset: Ruleset,
  sheet: Traits,
  name: string,
  attribute: string,
): Trait | undefined {
  const id = slug(name);
  return id ? unlearnedSkill(ruleset, sheet, { id, name: name.trim(), attribute }) : undefined;
}

export const specializationId = (skill: string, name: string): string => `${skill}:${slug(name)}`;

function specializationOf(ruleset: Ruleset, sheet: Traits, skill: Trait, name: string): Trait {
  const id = specializationId(skill.id, name);
  const held = sheet.specializations.find((one) => nameKey(one.id) === nameKey(id));
  if (held) return heldSpecialization(ruleset, sheet, held);
  return {
    ...skill,
    kind: 'specialization',
    id,
    name: `${skill.name}: ${name}`,
    skill: skill.id,
    learned: false,
  };
}

function soleSpecialization(ruleset: Ruleset, sheet: Traits, typed: string): Trait | undefined {
  const [held, another] = sheet.specializations.filter(({ name }) => nameKey(name) === nameKey(typed));
  return held && !another ? heldSpecialization(ruleset, sheet, held) : undefined;
}
