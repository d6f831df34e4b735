import { DIE, MOST_RATED_DICE, type Rating, storedRating } from '../dice/rating';
import type { Ruleset } from '../rulesets/ruleset';
import type { Purpose } from '../rulesets/schema/characters';
import type { NewSheet, Skill, Specialization, TraitKind } from './sheet';

export const MOST_RATING = MOST_RATED_DICE * DIE;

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

export type Traited = Pick<NewSheet, 'attributes' | 'skills' | 'specializations'>;

/** An item by an id that a user may have made up, such as `constructor`. */
export function own<Item>(items: Readonly<Record<string, Item>>, id: string): Item | undefined {
  return Object.hasOwn(items, id) ? items[id] : undefined;
}

/** A rating of the ruleset, which was checked when the rules were set. */
export const ruled = (game: Ruleset, text: string): Rating => storedRating(game, text) ?? 0;

export const isExtranormal = (game: Ruleset, attribute: string): boolean =>
  own(game.attributes, attribute)?.extranormal === true;

/** The ids of a collection as a sheet lists them. */
export function inOrder(items: Readonly<Record<string, { order?: number }>>): string[] {
  const place = (id: string): number => items[id]?.order ?? Number.MAX_VALUE;
  return Object.keys(items).sort((a, b) => place(a) - place(b) || (a < b ? -1 : 1));
}

/** An attribute that house rules added after the sheet was made stands at the least allowed. */
export function attributeTrait(game: Ruleset, sheet: Pick<Traited, 'attributes'>, id: string): Trait {
  const rating =
    own(sheet.attributes, id) ?? (isExtranormal(game, id) ? 0 : ruled(game, game.creation.attributeMin));
  const name = own(game.attributes, id)?.name ?? id;
  return { kind: 'attribute', id, name, rating, attribute: id, learned: true };
}

export function heldSkill(game: Ruleset, { id, name, attribute, rating }: Skill): Trait {
  return { kind: 'skill', id, name: own(game.skills, id)?.name ?? name, rating, attribute, learned: true };
}

/** A skill without dice rolls its attribute. Undefined if neither the sheet nor the ruleset knows it. */
export function skillTrait(game: Ruleset, sheet: Traited, id: string): Trait | undefined {
  const held = sheet.skills.find((skill) => skill.id === id);
  if (held) return heldSkill(game, held);
  const listed = own(game.skills, id);
  return listed && unlearnedSkill(game, sheet, { id, ...listed });
}

export function unlearnedSkill(game: Ruleset, sheet: Traited, skill: Omit<Skill, 'rating'>): Trait {
  const { id, name, attribute } = skill;
  const { rating } = attributeTrait(game, sheet, attribute);
  return { kind: 'skill', id, name, rating, attribute, learned: false };
}

export function heldSpecialization(game: Ruleset, sheet: Traited, held: Specialization): Trait {
  const { id, skill, attribute, rating } = held;
  const name = `${skillTrait(game, sheet, skill)?.name ?? skill}: ${held.name}`;
  return { kind: 'specialization', id, name, rating, attribute, skill, learned: true };
}

export function traitById(game: Ruleset, sheet: Traited, id: string): Trait | undefined {
  if (Object.hasOwn(game.attributes, id)) return attributeTrait(game, sheet, id);
  return skillOrSpecialization(game, sheet, id);
}

export function skillOrSpecialization(game: Ruleset, sheet: Traited, id: string): Trait | undefined {
  const specialization = sheet.specializations.find((held) => held.id === id);
  return specialization ? heldSpecialization(game, sheet, specialization) : skillTrait(game, sheet, id);
}

/** What the game rolls for a purpose: the best of the skills that serve it, or else its attribute. */
export function traitFor(game: Ruleset, sheet: Traited, purpose: Purpose): Trait {
  const { skills, attributes } = game.purposes[purpose];
  let best: Trait | undefined;
  for (const id of skills ?? []) best = better(best, skillTrait(game, sheet, id));
  if (best) return best;

  // Someone with dice in the second of two extranormal attributes casts with that one.
  for (const id of attributes) {
    if (!Object.hasOwn(game.attributes, id)) continue;
    const attribute = attributeTrait(game, sheet, id);
    if (attribute.rating > 0 || !isExtranormal(game, id)) return attribute;
    best ??= attribute;
  }
  return (
    best ?? { kind: 'attribute', id: purpose, name: purpose, rating: 0, attribute: purpose, learned: false }
  );
}

export function better(one: Trait | undefined, other: Trait | undefined): Trait | undefined {
  return one && (!other || one.rating >= other.rating) ? one : other;
}
