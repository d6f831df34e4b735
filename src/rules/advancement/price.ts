import { speciesBound } from '../characters/budgets';
import type { NewSheet } from '../characters/sheet';
import {
  attributeTrait,
  heldSkill,
  heldSpecialization,
  inOrder,
  isExtranormal,
  MOST_RATING,
  ruled,
  skillTrait,
  type Trait,
} from '../characters/traits';
import { DIE, printRating, type Rating, ratingStep, wholeDice } from '../dice/rating';
import { LIMITS } from '../limits';
import { conflict, invalid, type Refusal } from '../refusal';
import type { Ruleset } from '../rulesets/ruleset';

/** One step of one trait. */
export interface Raise {
  readonly trait: Trait;
  readonly to: Rating;
  readonly cost: number;
}

/** Priced by the whole dice before the raise. A trait without one is priced as if it had one, so nothing is free. */
export function raiseOf(game: Ruleset, trait: Trait): Raise {
  const { step, skillCost, attributeCost, specializationFactor, extranormalFactor, priceFactor } =
    game.advancement;
  const perDie =
    trait.kind === 'attribute'
      ? attributeCost
      : skillCost *
        (trait.kind === 'specialization' ? specializationFactor : 1) *
        (isExtranormal(game, trait.attribute) ? extranormalFactor : 1);
  const cost = Math.ceil(Math.max(1, wholeDice(trait.rating)) * perDie) * priceFactor;
  return { trait, cost, to: trait.rating + (step === 'pip' ? ratingStep(game) : DIE) };
}

/** What stands in the way of a raise, however many points there are. */
export function obstacle(game: Ruleset, sheet: NewSheet, { trait, to }: Raise): Refusal | undefined {
  if (trait.kind === 'attribute') {
    if (sheet.capped.includes(trait.id))
      return conflict('attribute-capped', `${sheet.name} has reached the limit of ${trait.name} for good.`);
    const most = attributeLimit(game, sheet, trait.id);
    if (to > most)
      return conflict('at-maximum', `${trait.name} cannot rise above ${printRating(game, most)}.`);
  } else {
    const refusal = skillObstacle(game, sheet, trait);
    if (refusal) return refusal;
  }
  const risers = [...sheet.skills, ...sheet.specializations].filter((held) =>
    trait.kind === 'attribute' ? held.attribute === trait.id : held.id.startsWith(`${trait.id}:`),
  );
  const highest = Math.max(trait.rating, ...risers.map(({ rating }) => rating));
  if (highest + to - trait.rating <= MOST_RATING) return undefined;
  return conflict('at-maximum', `No rating can rise above ${printRating(game, MOST_RATING)}.`);
}

function attributeLimit(game: Ruleset, sheet: NewSheet, id: string): Rating {
  const { attributeMax } = game.advancement;
  return Math.min(
    speciesBound(game, sheet, id, 'advancesTo') ?? speciesBound(game, sheet, id, 'max') ?? Infinity,
    attributeMax === undefined ? Infinity : ruled(game, attributeMax),
    game.ratings.style === 'die-size' ? game.ratings.sizes.length * DIE : Infinity,
  );
}

function skillObstacle(game: Ruleset, sheet: NewSheet, trait: Trait): Refusal | undefined {
  if (game.advancement.step === 'die-size')
    return invalid('cannot-advance', '/trait', `Only attributes advance in ${game.name}.`);
  if (trait.kind === 'specialization' && !trait.learned && !game.creation.specializations)
    return invalid('cannot-advance', '/trait', `${game.name} has no specializations.`);
  const attribute = attributeTrait(game, sheet, trait.attribute);
  if (isExtranormal(game, attribute.id) && attribute.rating < DIE)
    return conflict('needs-attribute', `${trait.name} needs at least a die in ${attribute.name}.`);
  // A specialization may bring its skill onto the sheet with it.
  const room = LIMITS.traitsPerCharacter - (trait.kind === 'skill' ? 1 : 2);
  if (!trait.learned && sheet.skills.length + sheet.specializations.length > room)
    return conflict(
      'too-many-traits',
      `A character may have ${LIMITS.traitsPerCharacter} skills and specializations.`,
    );
  return undefined;
}

/** Every attribute, then every skill that the sheet or the ruleset knows, then the specializations. */
export function priceList(game: Ruleset, sheet: NewSheet): Raise[] {
  const unlisted = sheet.skills.filter(({ id }) => !Object.hasOwn(game.skills, id));
  return [
    ...inOrder(game.attributes).map((id) => attributeTrait(game, sheet, id)),
    ...inOrder(game.skills).flatMap((id) => skillTrait(game, sheet, id) ?? []),
    ...unlisted.map((held) => heldSkill(game, held)),
    ...sheet.specializations.map((held) => heldSpecialization(game, sheet, held)),
  ].map((trait) => raiseOf(game, trait));
}
