import { LIMITS } from '../kernel/limits';
import { own } from '../kernel/objects';
import { inDice, MAX_RATED_DICE, NO_DICE, type Rating, rulesetRating } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import type { Purpose, TraitChoice } from '../rulesets/schema/characters';
import type { NewSheet, Skill, Specialization, TraitKind } from './sheet';

export const MAX_RATING = inDice(MAX_RATED_DICE);

/** Something that can be rolled, with the rating that this character has in it. */
export interface Trait {
  readonly kind: TraitKind;
  readonly id: string;
  readonly name: string;
  readonly rating: Rating;
  readonly attribute: string;
  /** The skill above a specialization. */
  readonly skill?: string;
  /** False when it is not on the sheet, and falls back to what it rests on. */
  readonly learned: boolean;
}

/** The ids of a trait, and of those that it rests on. */
export const lineageOf = ({ id, skill = id, attribute }: Trait): string[] => [id, skill, attribute];

export type Traits = Pick<NewSheet, 'attributes' | 'skills' | 'specializations' | 'fundsRating'>;

export const isExtranormal = (ruleset: Ruleset, attribute: string): boolean =>
  own(ruleset.attributes, attribute)?.extranormal === true;

/** The ids of a collection as a sheet lists them. */
export function inOrder(items: Readonly<Record<string, { order?: number }>>): string[] {
  const place = (id: string): number => items[id]?.order ?? Number.MAX_VALUE;
  return Object.keys(items).sort((a, b) => place(a) - place(b) || (a < b ? -1 : 1));
}

/** An attribute that house rules added after the sheet was made stands at the least allowed. */
export function attributeTrait(ruleset: Ruleset, sheet: Pick<Traits, 'attributes'>, id: string): Trait {
  const rating =
    own(sheet.attributes, id) ??
    (isExtranormal(ruleset, id) ? NO_DICE : rulesetRating(ruleset, ruleset.creation.attributeMin));
  const name = own(ruleset.attributes, id)?.name ?? id;
  return { kind: 'attribute', id, name, rating, attribute: id, learned: true };
}

export function heldSkill(ruleset: Ruleset, { id, name, attribute, rating }: Skill): Trait {
  return { kind: 'skill', id, name: own(ruleset.skills, id)?.name ?? name, rating, attribute, learned: true };
}

/** A skill without dice rolls its attribute. Undefined if neither the sheet nor the ruleset knows it. */
export function skillTrait(ruleset: Ruleset, sheet: Traits, id: string): Trait | undefined {
  const held = sheet.skills.find((skill) => skill.id === id);
  if (held) return heldSkill(ruleset, held);
  const listed = own(ruleset.skills, id);
  return listed && unlearnedSkill(ruleset, sheet, { id, ...listed });
}

export function unlearnedSkill(ruleset: Ruleset, sheet: Traits, skill: Omit<Skill, 'rating'>): Trait {
  const { id, name, attribute } = skill;
  const { rating } = attributeTrait(ruleset, sheet, attribute);
  return { kind: 'skill', id, name, rating, attribute, learned: false };
}

export function heldSpecialization(ruleset: Ruleset, sheet: Traits, held: Specialization): Trait {
  const { id, skill, attribute, rating } = held;
  const name = `${skillTrait(ruleset, sheet, skill)?.name ?? skill}: ${held.name}`;
  return { kind: 'specialization', id, name, rating, attribute, skill, learned: true };
}

export function traitById(ruleset: Ruleset, sheet: Traits, id: string): Trait | undefined {
  if (Object.hasOwn(ruleset.attributes, id)) return attributeTrait(ruleset, sheet, id);
  return skillOrSpecialization(ruleset, sheet, id);
}

/** A trait that nobody has learned is shown by its id, which normalizing can make longer than the API allows. */
export const shortTraitName = (name: string): string =>
  Array.from(name).slice(0, LIMITS.fullNameLength).join('');

export function skillOrSpecialization(ruleset: Ruleset, sheet: Traits, id: string): Trait | undefined {
  const specialization = sheet.specializations.find((held) => held.id === id);
  return specialization ? heldSpecialization(ruleset, sheet, specialization) : skillTrait(ruleset, sheet, id);
}

/** What the game rolls for a purpose: the best of the skills that serve it, or else its attribute. */
export const traitFor = (ruleset: Ruleset, sheet: Traits, purpose: Purpose): Trait =>
  bestTrait(ruleset, sheet, ruleset.purposes[purpose], purpose);

/** @param purpose names the trait without dice that is left if the game has none of the others */
export function bestTrait(
  ruleset: Ruleset,
  sheet: Traits,
  { skills, attributes }: TraitChoice,
  purpose: string,
): Trait {
  let best: Trait | undefined;
  for (const id of skills ?? []) best = better(best, skillTrait(ruleset, sheet, id));
  if (best) return best;

  // Someone with dice in the second of two extranormal attributes casts with that one.
  for (const id of attributes) {
    if (!Object.hasOwn(ruleset.attributes, id)) continue;
    const attribute = attributeTrait(ruleset, sheet, id);
    if (attribute.rating > 0 || !isExtranormal(ruleset, id)) return attribute;
    best ??= attribute;
  }
  return (
    best ?? {
      kind: 'attribute',
      id: purpose,
      name: purpose,
      rating: NO_DICE,
      attribute: purpose,
      learned: false,
    }
  );
}

export function better(one: Trait | undefined, other: Trait | undefined): Trait | undefined {
  return one && (!other || one.rating >= other.rating) ? one : other;
}
