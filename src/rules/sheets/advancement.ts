import { adjustments, worthOf } from '../dice/adjustments';
import { LIMITS } from '../kernel/limits';
import { own } from '../kernel/objects';
import { conflict, invalid, type Refusal } from '../kernel/refusal';
import {
  DIE,
  inPips,
  printRating,
  type Rating,
  ratingStep,
  rulesetRating,
  wholeDice,
} from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import { speciesBound } from './creation/budgets';
import { effectsOn } from './effects';
import { fundsOf, isFunds } from './money/funds';
import { isGranted, optionMaximum } from './options/held';
import type { NewSheet } from './sheet';
import {
  attributeTrait,
  heldSkill,
  heldSpecialization,
  inOrder,
  isExtranormal,
  lineageOf,
  MAX_RATING,
  skillTrait,
  type Trait,
} from './traits';

/** One step of one trait. */
export interface Raise {
  readonly trait: Trait;
  readonly to: Rating;
  readonly cost: number;
}

/** Priced by the whole dice before the raise. A trait without one is priced as if it had one, so nothing is free. */
export function raiseOf(ruleset: Ruleset, sheet: NewSheet, trait: Trait, hasTeacher = true): Raise {
  const { step, skillCost, attributeCost, specializationFactor, extranormalFactor, priceFactor } =
    ruleset.advancement;
  const { firstExtranormalDie, untaughtFactor = 1 } = ruleset.advancement;
  const isFirstDie = trait.kind === 'attribute' && trait.rating < DIE && isExtranormal(ruleset, trait.id);
  if (isFirstDie && firstExtranormalDie !== undefined) return { trait, cost: firstExtranormalDie, to: DIE };

  const perDie =
    trait.kind === 'attribute'
      ? attributeCost
      : skillCost *
        (trait.kind === 'specialization' ? specializationFactor : 1) *
        (isExtranormal(ruleset, trait.attribute) ? extranormalFactor * (hasTeacher ? 1 : untaughtFactor) : 1);
  const price = Math.ceil(Math.max(1, wholeDice(trait.rating)) * perDie) * priceFactor;
  const situation = { effects: effectsOn(ruleset, sheet), traits: lineageOf(trait) };
  const change = trait.kind === 'attribute' ? 0 : worthOf(ruleset, adjustments('skill-price', situation));
  const cost = Math.max(Math.min(1, price), price + change);
  return { trait, cost, to: inPips(trait.rating + (step === 'pip' ? ratingStep(ruleset) : DIE)) };
}

/** What stands in the way of a raise, however many points there are. */
export function checkRaise(ruleset: Ruleset, sheet: NewSheet, { trait, to }: Raise): Refusal | undefined {
  if (isGranted(ruleset, sheet, 'fixed-traits', trait.id))
    return conflict('attribute-capped', `One of ${sheet.name}'s options keeps ${trait.name} from rising.`);
  if (isFunds(ruleset, trait)) return to <= MAX_RATING ? undefined : atMaximum(ruleset);
  if (trait.kind === 'attribute') {
    if (sheet.capped.includes(trait.id))
      return conflict('attribute-capped', `${sheet.name} has reached the limit of ${trait.name} for good.`);
    const most = attributeLimit(ruleset, sheet, trait.id);
    if (to > most)
      return conflict('at-maximum', `${trait.name} cannot rise above ${printRating(ruleset, most)}.`);
  } else {
    const refusal = checkSkillRaise(ruleset, sheet, trait);
    if (refusal) return refusal;
  }
  const risers = [...sheet.skills, ...sheet.specializations].filter((held) =>
    trait.kind === 'attribute' ? held.attribute === trait.id : held.id.startsWith(`${trait.id}:`),
  );
  const highest = Math.max(trait.rating, ...risers.map(({ rating }) => rating));
  return highest + to - trait.rating <= MAX_RATING ? undefined : atMaximum(ruleset);
}

const atMaximum = (ruleset: Ruleset): Refusal =>
  conflict('at-maximum', `No rating can rise above ${printRating(ruleset, MAX_RATING)}.`);

function attributeLimit(ruleset: Ruleset, sheet: NewSheet, id: string): Rating {
  const { attributeMax } = ruleset.advancement;
  const limit =
    optionMaximum(ruleset, sheet, id) ??
    Math.min(
      speciesBound(ruleset, sheet, id, 'advancesTo') ?? speciesBound(ruleset, sheet, id, 'max') ?? Infinity,
      attributeMax === undefined ? Infinity : rulesetRating(ruleset, attributeMax),
      ruleset.ratings.style === 'die-size' ? ruleset.ratings.sizes.length * DIE : Infinity,
    );
  return inPips(limit);
}

function checkSkillRaise(ruleset: Ruleset, sheet: NewSheet, trait: Trait): Refusal | undefined {
  if (ruleset.advancement.step === 'die-size')
    return invalid('cannot-advance', '/trait', `Only attributes advance in ${ruleset.name}.`);
  if (trait.kind === 'specialization' && !trait.learned && !ruleset.creation.specializations)
    return invalid('cannot-advance', '/trait', `${ruleset.name} has no specializations.`);
  if (!trait.learned && own(ruleset.skills, trait.skill ?? '')?.specializes === false)
    return invalid('cannot-advance', '/trait', 'That skill has no specializations.');
  const attribute = attributeTrait(ruleset, sheet, trait.attribute);
  if (isExtranormal(ruleset, attribute.id) && attribute.rating < DIE)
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

/** Every attribute, then every skill that the sheet or the ruleset knows, then the specializations and Funds. */
export function priceList(ruleset: Ruleset, sheet: NewSheet): Raise[] {
  const unlisted = sheet.skills.filter(({ id }) => !Object.hasOwn(ruleset.skills, id));
  const funds = fundsOf(ruleset, sheet);
  return [
    ...inOrder(ruleset.attributes).map((id) => attributeTrait(ruleset, sheet, id)),
    ...inOrder(ruleset.skills).flatMap((id) => skillTrait(ruleset, sheet, id) ?? []),
    ...unlisted.map((held) => heldSkill(ruleset, held)),
    ...sheet.specializations.map((held) => heldSpecialization(ruleset, sheet, held)),
    ...(funds && isFunds(ruleset, funds) ? [funds] : []),
  ].map((trait) => raiseOf(ruleset, sheet, trait));
}
