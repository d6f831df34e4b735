import { printAmount, printRating } from '../dice/rating';
import type { Ruleset } from '../rulesets/ruleset';
import { hitPoints } from './derived';
import type { Description, GearDescription } from './description';
import { defined } from './faults';
import { describePoints } from './points';
import type { Gear, NewSheet, Weapon } from './sheet';
import {
  attributeTrait,
  heldSkill,
  inOrder,
  own,
  skillOrSpecialization,
  skillTrait,
  traitById,
} from './traits';

/** The description that builds this sheet again, in the words of this ruleset. */
export function describeSheet(game: Ruleset, sheet: NewSheet): Description {
  const { id, owner, chosenByPlayer, health, ...rest } = sheet;
  const attributeName = (attribute: string): string => attributeTrait(game, sheet, attribute).name;
  return {
    ...rest,
    points: describePoints(game, sheet),
    species: speciesName(game, sheet),
    attributes: inOrder(game.attributes).map((attribute) => {
      const { name, rating } = attributeTrait(game, sheet, attribute);
      return { name, rating: printRating(game, rating) };
    }),
    capped: sheet.capped.map(attributeName),
    skills: sheet.skills.map((skill) => ({
      name: heldSkill(game, skill).name,
      attribute: attributeName(skill.attribute),
      rating: printRating(game, skill.rating),
    })),
    specializations: sheet.specializations.map(({ skill, name, attribute, rating }) => ({
      skill: skillTrait(game, sheet, skill)?.name ?? skill,
      name,
      attribute: attributeName(attribute),
      rating: printRating(game, rating),
    })),
    strengthDamage: sheet.strengthDamage === null ? null : printRating(game, sheet.strengthDamage),
    gear: sheet.gear.map((item) => ({ ...describeGear(game, sheet, item), custom: true })),
    health: defined({
      wound: health.wound,
      hitPoints: hitPoints(game, sheet) ?? undefined,
      conditions: health.conditions,
      deathRolls: health.deathRolls,
    }),
  };
}

export const speciesName = (game: Ruleset, { species }: NewSheet): string | null =>
  species && (own(game.species, species)?.name ?? species);

export function describeGear(game: Ruleset, sheet: NewSheet, item: Gear): GearDescription {
  const { name, place, quantity, notes, magic, weapon, armor, bonuses } = item;
  const traitName = (id: string): string => traitById(game, sheet, id)?.name ?? id;
  return defined<GearDescription>({
    name,
    equipped: place === 'equipped',
    dropped: place === 'dropped' || undefined,
    quantity,
    notes,
    magic,
    ...(weapon && describeWeapon(game, sheet, weapon)),
    armor: armor && printArmor(game, armor.value),
    energyArmor: armor?.energy === undefined ? undefined : printArmor(game, armor.energy),
    bonuses: bonuses?.map(({ trait, bonus }) => ({
      trait: traitName(trait),
      bonus: printAmount(game, bonus),
    })),
  });
}

function describeWeapon(
  game: Ruleset,
  sheet: NewSheet,
  { damage, addsStrength, skill, attribute, ...rest }: Weapon,
) {
  return {
    ...rest,
    damage: addsStrength ? printAmount(game, damage) : printRating(game, damage),
    skill: skill && (skillOrSpecialization(game, sheet, skill)?.name ?? skill),
    attribute: attribute && attributeTrait(game, sheet, attribute).name,
  };
}

export const printArmor = (game: Ruleset, value: number): string =>
  game.equipment.armor === 'flat' ? `${value}` : printAmount(game, value);
