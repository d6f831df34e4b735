import { defined, own } from '../../kernel/objects';
import { inPips, printAmount, printRating } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import { liveEffects, tracksCasting } from '../active-effects';
import { hitPoints } from '../derived';
import { type GearPrices, pricesOf } from '../gear-prices';
import { describeModifier } from '../modifiers';
import { optionsOf } from '../options/held';
import { describeOption } from '../options/read';
import { describePoints } from '../points';
import { powersOf } from '../powers/known';
import { describeEffect } from '../read-effect';
import type { ActiveEffect, Gear, NewSheet, Weapon } from '../sheet';
import {
  attributeTrait,
  heldSkill,
  inOrder,
  shortTraitName,
  skillOrSpecialization,
  skillTrait,
  traitById,
} from '../traits';
import type { Description, GearDescription, SheetEdit } from './description';

/** The description that builds this sheet again, in the words of this ruleset. */
export function describeSheet(ruleset: Ruleset, sheet: NewSheet): Description {
  const {
    id,
    owner,
    chosenByPlayer,
    health,
    options,
    powers,
    effects,
    fundsRating,
    cooldowns,
    raised,
    ...rest
  } = sheet;
  const attributeName = (attribute: string): string => attributeTrait(ruleset, sheet, attribute).name;
  return {
    ...rest,
    ...describeOptions(ruleset, sheet),
    points: describePoints(ruleset, sheet),
    species: speciesName(ruleset, sheet),
    attributes: inOrder(ruleset.attributes).map((attribute) => {
      const { name, rating } = attributeTrait(ruleset, sheet, attribute);
      return { name, rating: printRating(ruleset, rating) };
    }),
    capped: sheet.capped.map(attributeName),
    skills: sheet.skills.map((skill) => ({
      name: heldSkill(ruleset, skill).name,
      attribute: attributeName(skill.attribute),
      rating: printRating(ruleset, skill.rating),
    })),
    specializations: sheet.specializations.map(({ skill, name, attribute, rating }) => ({
      skill: skillTrait(ruleset, sheet, skill)?.name ?? skill,
      name,
      attribute: attributeName(attribute),
      rating: printRating(ruleset, rating),
    })),
    strengthDamage: sheet.strengthDamage === null ? null : printRating(ruleset, sheet.strengthDamage),
    gear: sheet.gear.map((item) => ({ ...describeGear(ruleset, sheet, item), custom: true })),
    health: defined({
      wound: health.wound,
      hitPoints: hitPoints(ruleset, sheet) ?? undefined,
      conditions: health.conditions,
      deathRolls: health.deathRolls,
      rested: health.rested,
    }),
  };
}

/** Says nothing of a sheet that has none, so that a file of it still opens in the first release. */
function describeOptions(ruleset: Ruleset, sheet: NewSheet): SheetEdit {
  const some = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);
  return defined({
    options: some(optionsOf(ruleset, sheet).map((option) => describeOption(ruleset, sheet, option))),
    speciesOptions: own(ruleset.species, sheet.species ?? '')?.options && false,
    powers: some(powersOf(ruleset, sheet).map(({ name }) => ({ name }))),
    effects: some(
      liveEffects(sheet)
        .filter(standsAlone)
        .map((effect) => describeEffect(ruleset, sheet, effect)),
    ),
  });
}

/** Whether an effect means anything away from its fight and its caster. */
export function standsAlone(effect: ActiveEffect): boolean {
  const { until, modifiers, forbids, casting, harm } = effect;
  if (harm || tracksCasting(effect) || until.some((moment) => 'turnOf' in moment)) return false;
  return !casting || modifiers.length > 0 || forbids !== undefined;
}

export const speciesName = (ruleset: Ruleset, { species }: NewSheet): string | null =>
  species && (own(ruleset.species, species)?.name ?? species);

export function describeGear(ruleset: Ruleset, sheet: NewSheet, item: Gear): GearDescription & GearPrices {
  const { name, place, quantity, notes, magic, weapon, armor, bonuses, modifiers, price, cost } = item;
  const traitName = (id: string): string => traitById(ruleset, sheet, id)?.name ?? id;
  return defined<GearDescription & GearPrices>({
    name,
    equipped: place === 'equipped',
    dropped: place === 'dropped' || undefined,
    quantity,
    notes,
    magic,
    ...(weapon && describeWeapon(ruleset, sheet, weapon)),
    armor: armor && printArmor(ruleset, armor.value),
    energyArmor: armor?.energy === undefined ? undefined : printArmor(ruleset, armor.energy),
    bonuses: bonuses?.map(({ trait, bonus }) => ({
      trait: traitName(trait),
      bonus: printAmount(ruleset, bonus),
    })),
    modifiers: modifiers?.map((modifier) => describeModifier(ruleset, sheet, modifier)),
    price,
    cost,
  });
}

/** An item as it is shown, which adds the list's prices to its description. */
export function showGear(
  ruleset: Ruleset,
  sheet: NewSheet,
  item: Gear,
): GearDescription & GearPrices & Pick<Gear, 'id'> {
  const gear = describeGear(ruleset, sheet, item);
  return {
    id: item.id,
    ...gear,
    ...defined({
      skill: gear.skill && shortTraitName(gear.skill),
      bonuses: gear.bonuses?.map((bonus) => ({ ...bonus, trait: shortTraitName(bonus.trait) })),
    }),
    ...pricesOf(ruleset, item),
  };
}

function describeWeapon(
  ruleset: Ruleset,
  sheet: NewSheet,
  { damage, addsStrength, skill, attribute, ...rest }: Weapon,
) {
  return {
    ...rest,
    // An explosive that says nothing would be read back as thrown.
    ...(rest.blast && { thrown: rest.thrown === true }),
    damage: addsStrength ? printAmount(ruleset, damage) : printRating(ruleset, damage),
    skill: skill && (skillOrSpecialization(ruleset, sheet, skill)?.name ?? skill),
    attribute: attribute && attributeTrait(ruleset, sheet, attribute).name,
  };
}

export const printArmor = (ruleset: Ruleset, value: number): string =>
  ruleset.equipment.armor === 'flat' ? `${value}` : printAmount(ruleset, inPips(value));
