import { listed } from '../../kernel/chat';
import { Faults } from '../../kernel/faults';
import { own } from '../../kernel/objects';
import {
  DIE,
  inPips,
  NO_DICE,
  printAmount,
  printRating,
  type Rating,
  ratingStep,
  rulesetRating,
} from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import { STAT_NAMES } from '../../rulesets/schema/sheet-fields';
import { armorLimit, lacksMagicFor } from '../derived';
import { optionMaximum } from '../options/held';
import type { NewSheet, Skill } from '../sheet';
import { attributeTrait, heldSkill, heldSpecialization, inOrder, isExtranormal, skillTrait } from '../traits';
import { isWeapon, tooLarge } from '../weapons';
import { type Draft, startingStats } from './build';
import { checkOptions, checkPowers, type OptionPrices } from './option-budgets';

export interface Budget {
  readonly budget: Rating;
  readonly spent: Rating;
}

/** How a new sheet stands against the limits of creation. */
export interface Appraisal {
  readonly faults: Faults;
  readonly notes: string[];
  /** The budget for attributes, or undefined where ratings are handed out, not bought. */
  readonly attributes: Budget | undefined;
  readonly skills: Budget;
  /** The creation points, where a pool stands in for the two budgets. */
  readonly points: { readonly budget: number; readonly spent: number } | undefined;
}

export function appraise(ruleset: Ruleset, draft: Draft): Appraisal {
  const { sheet } = draft;
  const faults = new Faults();
  const notes: string[] = [];
  const ordinary = inOrder(ruleset.attributes).filter((id) => !isExtranormal(ruleset, id));
  const allowed = ({ base = '0', perAttribute = '0' }): Rating =>
    inPips(rulesetRating(ruleset, base) + ordinary.length * rulesetRating(ruleset, perAttribute));
  const allowance = ruleset.creation[sheet.kind];

  checkSpecies(ruleset, sheet, faults);
  checkAttributes(ruleset, draft, ordinary, faults);
  const spent = {
    attributes: inPips(sum(Object.values(sheet.attributes))),
    skills: checkSkills(ruleset, draft, faults),
  };
  const prices = checkOptions(ruleset, sheet, faults);
  checkPowers(ruleset, sheet, faults);
  const { attributes, skills } = withOptions(ruleset, prices, {
    attributes: allowance.attributes && { budget: allowed(allowance.attributes), spent: spent.attributes },
    skills: { budget: allowed(allowance.skills), spent: spent.skills },
  });
  const points = draft.creation === 'points' ? pointPool(ruleset, spent, prices, faults, notes) : undefined;
  for (const [what, pointer, dice] of [
    ['attributes', '/attributes', attributes],
    [prices.bought > 0 ? 'skills and options' : 'skills', '/skills', skills],
  ] as const) {
    if (!dice || dice.spent === dice.budget || draft.creation === 'points') continue;
    const [spent, budget, gap] = [dice.spent, dice.budget, Math.abs(dice.budget - dice.spent)].map((amount) =>
      printDice(ruleset, inPips(amount)),
    );
    if (dice.spent > dice.budget)
      faults.add(pointer, `The ${what} take ${spent}, which is ${gap} over the budget of ${budget}.`);
    else notes.push(`${gap} of the ${budget} for ${what} is not spent.`);
  }
  checkStats(ruleset, sheet, faults);
  checkGear(ruleset, sheet, faults, notes);
  return { faults, notes, attributes, skills, points };
}

type DiceBudgets = Pick<Appraisal, 'attributes' | 'skills'>;

/** Options take skill dice, or give them. The dice that they give may also buy whole attribute dice. */
function withOptions(
  { creation: { attributeDie } }: Ruleset,
  { bought, given }: OptionPrices,
  { attributes, skills }: DiceBudgets,
): DiceBudgets {
  const wanted = attributes ? Math.max(0, Math.ceil((attributes.spent - attributes.budget) / DIE)) : 0;
  const traded = attributeDie ? Math.min(wanted, Math.floor(given / attributeDie)) : 0;
  return {
    attributes: attributes && { ...attributes, budget: inPips(attributes.budget + traded * DIE) },
    skills: {
      budget: inPips(skills.budget + (given - traded * (attributeDie ?? 0)) * DIE),
      spent: inPips(skills.spent + bought * DIE),
    },
  };
}

/** Only whole points are spent, so the pips of attributes and those of skills are each rounded up. */
function pointPool(
  { name, creation: { pool, attributeDie = 1 } }: Ruleset,
  dice: Readonly<Record<keyof DiceBudgets, Rating>>,
  { bought, given }: OptionPrices,
  faults: Faults,
  notes: string[],
): Appraisal['points'] {
  if (pool === undefined) {
    faults.add('/creation', `${name} has no pool of creation points. Leave "creation" out.`);
    return undefined;
  }
  const budget = pool + given;
  const spent = Math.ceil((dice.attributes * attributeDie) / DIE) + Math.ceil(dice.skills / DIE) + bought;
  if (spent > budget)
    faults.add(
      '/creation',
      `The character takes ${spent} points, which is ${spent - budget} over the pool of ${budget}.`,
    );
  if (spent < budget)
    notes.push(
      `${budget - spent} of the ${budget} creation points ${budget - spent === 1 ? 'is' : 'are'} not spent.`,
    );
  return { budget, spent };
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, one) => total + one, 0);

/** A number of dice to spend, which is never a die size. */
export const printDice = (ruleset: Ruleset, amount: Rating): string =>
  ruleset.ratings.style === 'die-size' ? `${amount / DIE}D` : printRating(ruleset, amount);

/** The bound that a character's species sets on an attribute, if it sets one. */
export function speciesBound(
  ruleset: Ruleset,
  sheet: NewSheet,
  attribute: string,
  bound: 'min' | 'max' | 'advancesTo',
) {
  const species = own(ruleset.species, sheet.species ?? '');
  const text =
    own(species?.attributes ?? {}, attribute)?.[bound] ??
    (isExtranormal(ruleset, attribute) ? undefined : species?.[bound]);
  return text === undefined ? undefined : rulesetRating(ruleset, text);
}

function checkSpecies({ species, creation }: Ruleset, sheet: NewSheet, faults: Faults): void {
  const names = Object.values(species).map(({ name }) => name);
  const known =
    sheet.species === null ? creation.species === undefined : Object.hasOwn(species, sheet.species);
  if (!known && Object.values(species).some(({ sample }) => !sample))
    faults.add('/species', `That is no species of this campaign. Choose ${listed(names.sort(), 'or')}.`);
}

function checkAttributes(
  ruleset: Ruleset,
  { sheet, missing, pointers }: Draft,
  ordinary: string[],
  faults: Faults,
): void {
  const { attributeMin, attributeMax, attributeArray } = ruleset.creation;
  const print = (rating: Rating): string => printRating(ruleset, rating);
  for (const id of inOrder(ruleset.attributes)) {
    const { name, rating } = attributeTrait(ruleset, sheet, id);
    const extranormal = isExtranormal(ruleset, id);
    const least =
      speciesBound(ruleset, sheet, id, 'min') ??
      (extranormal ? NO_DICE : rulesetRating(ruleset, attributeMin));
    const most =
      optionMaximum(ruleset, sheet, id) ??
      speciesBound(ruleset, sheet, id, 'max') ??
      (extranormal ? inPips(Infinity) : rulesetRating(ruleset, attributeMax));
    const given = pointers.get(`/${id}`);
    const pointer = given ? `${given}/rating` : '/attributes';
    if (missing.includes(id))
      faults.add(pointer, `${name} is missing. Give it ${print(least)} to ${print(most)}.`);
    else if (rating < least)
      faults.add(pointer, `${name} is ${print(rating)}, below the least of ${print(least)}.`);
    else if (rating > most)
      faults.add(pointer, `${name} is ${print(rating)}, above the most of ${print(most)}.`);
  }
  if (!attributeArray || missing.length > 0) return;
  const sorted = (ratings: Rating[]): string => listed(ratings.sort((a, b) => a - b).map(print), 'and');
  const wanted = sorted(attributeArray.map((text) => rulesetRating(ruleset, text)));
  const given = sorted(ordinary.map((id) => attributeTrait(ruleset, sheet, id).rating));
  if (wanted !== given)
    faults.add('/attributes', `The attributes must be ${wanted}, one each, not ${given}.`);
}

/** @returns the skill dice spent, specializations included */
function checkSkills(ruleset: Ruleset, { sheet, pointers }: Draft, faults: Faults): Rating {
  const { skillMax, specializations } = ruleset.creation;
  const above = (
    held: Skill,
    name: string,
    base: { name: string; rating: Rating },
    most: string | undefined,
  ): Rating => {
    const at = pointers.get(held.id);
    const pointer = (field: string): string => (at ? `${at}/${field}` : '/skills');
    const adds = inPips(held.rating - base.rating);
    const stands = `${name} is ${printRating(ruleset, held.rating)}`;
    const under = `${base.name} ${printRating(ruleset, base.rating)}`;
    const attribute = attributeTrait(ruleset, sheet, held.attribute);
    const home = own(ruleset.skills, held.id)?.attribute ?? held.attribute;
    if (home !== held.attribute)
      faults.add(
        pointer('attribute'),
        `${name} rests on ${attributeTrait(ruleset, sheet, home).name}, not ${attribute.name}.`,
      );
    if (isExtranormal(ruleset, held.attribute) && attribute.rating < DIE)
      faults.add(pointer('name'), `${name} needs at least a die in ${attribute.name}.`);
    if (adds < 0)
      faults.add(
        pointer('rating'),
        `${stands}, below ${under}. A rating is the total, with what it rests on.`,
      );
    else if (most !== undefined && adds > rulesetRating(ruleset, most))
      faults.add(
        pointer('rating'),
        `${stands}, ${printAmount(ruleset, adds)} over ${under}. The most is ${printAmount(ruleset, rulesetRating(ruleset, most))}.`,
      );
    return adds < 0 ? NO_DICE : adds;
  };

  const skills = sum(
    sheet.skills.map((held) =>
      above(held, heldSkill(ruleset, held).name, attributeTrait(ruleset, sheet, held.attribute), skillMax),
    ),
  );
  if (!specializations) {
    if (sheet.specializations.length > 0)
      faults.add('/specializations', `${ruleset.name} has no specializations.`);
    return inPips(skills);
  }
  const special = sum(
    sheet.specializations.map((held) => {
      const base = skillTrait(ruleset, sheet, held.skill) ?? attributeTrait(ruleset, sheet, held.attribute);
      if (own(ruleset.skills, held.skill)?.specializes === false)
        faults.add(pointers.get(held.id) ?? '/specializations', `${base.name} has no specializations.`);
      if (base.attribute !== held.attribute)
        faults.add(
          `${pointers.get(held.id) ?? '/specializations/0'}/attribute`,
          `"${held.name}" must rest on the attribute of ${base.name}.`,
        );
      return above(held, heldSpecialization(ruleset, sheet, held).name, base, specializations.max);
    }),
  );
  const step = ratingStep(ruleset);
  return inPips(skills + Math.ceil(special / specializations.perSkillDie / step) * step);
}

function checkStats(ruleset: Ruleset, sheet: NewSheet, faults: Faults): void {
  const starts = startingStats(ruleset, sheet.species);
  const { statShift } = ruleset.creation;
  const shifts = STAT_NAMES.map((stat) => {
    const [start, given] = [starts[stat], sheet.stats[stat]];
    if (start === undefined && given !== undefined)
      faults.add(`/stats/${stat}`, `"${stat}" is not chosen in ${ruleset.name}. Leave it out.`);
    else if (statShift === 0 && given !== start)
      faults.add(`/stats/${stat}`, `"${stat}" starts at ${start ?? 0}, not ${given ?? 0}.`);
    return start === undefined ? 0 : (given ?? start) - start;
  });
  if (statShift === 0) return;
  const total = sum(Object.values(starts));
  const moved = sum(shifts.filter((shift) => shift > 0));
  if (sum(shifts) !== 0)
    faults.add('/stats', `The stats add up to ${total + sum(shifts)}, and must stay at ${total}.`);
  if (moved > statShift)
    faults.add('/stats', `${moved} points are moved between the stats. The most is ${statShift}.`);
}

function checkGear(ruleset: Ruleset, sheet: NewSheet, faults: Faults, notes: string[]): void {
  sheet.gear.forEach((item, index) => {
    if (item.place !== 'equipped') return;
    const before = { ...sheet, gear: sheet.gear.slice(0, index) };
    const reason =
      (isWeapon(item) ? tooLarge(ruleset, sheet, item) : undefined) ?? lacksMagicFor(ruleset, before, item);
    if (reason) faults.add(`/gear/${index}`, reason);
  });
  const worn = sum(sheet.gear.map(({ armor, place }) => (place === 'equipped' ? (armor?.value ?? 0) : 0)));
  const limit = armorLimit(ruleset, sheet) ?? worn;
  if (worn > limit)
    notes.push(
      `${sheet.name} is strong enough for ${limit} of the ${worn} armor worn, so only ${limit} counts.`,
    );
}
