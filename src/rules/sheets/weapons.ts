import { nameKey } from '../kernel/names';
import { invalid, type Refusal } from '../kernel/refusal';
import { didYouMean } from '../kernel/suggest';
import { printRating, rulesetRating } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import type { Gear, NewSheet, WeaponItem } from './sheet';
import {
  attributeTrait,
  better,
  heldSkill,
  heldSpecialization,
  skillOrSpecialization,
  type Trait,
  traitFor,
} from './traits';

export type { WeaponItem };
export type WeaponUse = 'melee' | 'ranged' | 'thrown';

export const isWeapon = (item: Gear): item is WeaponItem => item.weapon !== undefined;

/** The weapons that are equipped, in hand or not. */
export const weaponsOf = ({ gear }: NewSheet): WeaponItem[] =>
  gear.filter((item): item is WeaponItem => isWeapon(item) && item.place === 'equipped');

export const weaponInHand = ({ gear, inHand }: NewSheet): WeaponItem | undefined =>
  gear.find((item): item is WeaponItem => item.id === inHand && isWeapon(item));

export function bareHands(ruleset: Ruleset): WeaponItem {
  const damage = ruleset.equipment.unarmedDamage;
  const weapon = {
    damage: rulesetRating(ruleset, damage),
    addsStrength: damage.startsWith('+'),
    melee: true,
    natural: true,
  };
  return { id: 'unarmed', name: 'unarmed', place: 'equipped', weapon };
}

/** An item on the sheet, by its id, its name, or any name that the ruleset has for it. */
export function findGear(ruleset: Ruleset, sheet: NewSheet, typed: string, pointer: string): Gear | Refusal {
  const key = nameKey(typed);
  const item =
    sheet.gear.find(({ id }) => id === typed) ??
    sheet.gear.find(({ id, name }) => nameKey(name) === key || nameKey(id) === key) ??
    sheet.gear.find(({ id }) => Object.hasOwn(ruleset.gear, id) && answersTo(ruleset.gear[id], key));
  if (item) return item;
  const carried = sheet.gear.map(({ name }) => name);
  return invalid('unknown-gear', pointer, `${sheet.name} has no "${typed}".${didYouMean(typed, carried)}`);
}

const answersTo = (listed: Ruleset['gear'][string] | undefined, key: string): boolean =>
  listed !== undefined && [listed.name, ...(listed.aliases ?? [])].some((name) => nameKey(name) === key);

/** `rifle` is named by `rifle` and `rifles`, and so is a second one, `rifle-2`. */
function namesOfGear(gear: string): string[] {
  const dash = gear.lastIndexOf('-');
  const isNumbered = dash > 0 && Number(gear.slice(dash + 1)) > 1;
  return [gear, `${gear}s`, ...(isNumbered ? namesOfGear(gear.slice(0, dash)) : [])];
}

/** What is rolled to hit. A skill or a specialization that is named after the weapon counts. */
export function weaponTrait(ruleset: Ruleset, sheet: NewSheet, item: WeaponItem, use: WeaponUse): Trait {
  const skill =
    use === 'thrown' ? traitFor(ruleset, sheet, 'throwing') : wieldingTrait(ruleset, sheet, item, use);
  const special = sheet.specializations.find(
    ({ id, skill: above }) => above === skill.id && namesOfGear(item.id).includes(id.slice(above.length + 1)),
  );
  return special ? heldSpecialization(ruleset, sheet, special) : skill;
}

function wieldingTrait(
  ruleset: Ruleset,
  sheet: NewSheet,
  { id, weapon }: WeaponItem,
  use: 'melee' | 'ranged',
): Trait {
  const named = weapon.skill === undefined ? undefined : skillOrSpecialization(ruleset, sheet, weapon.skill);
  const names = namesOfGear(id);
  const namesake = sheet.skills.find((skill) => names.includes(skill.id));
  const skill = better(named, namesake && heldSkill(ruleset, namesake));
  if (skill) return skill;
  const usual = traitFor(ruleset, sheet, weapon.natural && use === 'melee' ? 'unarmed' : use);
  const { attribute = usual.attribute } = weapon;
  return attribute === usual.attribute ? usual : attributeTrait(ruleset, sheet, attribute);
}

/** Why this character cannot wield the weapon, in a game that limits its size. */
export function tooLarge(ruleset: Ruleset, sheet: NewSheet, item: WeaponItem): string | undefined {
  if (!ruleset.equipment.weaponLimit) return undefined;
  const { name, rating } = weaponTrait(ruleset, sheet, item, item.weapon.melee ? 'melee' : 'ranged');
  if (item.weapon.damage <= rating) return undefined;
  const needed = printRating(ruleset, item.weapon.damage);
  return `The ${item.name} needs ${name} of ${needed}, and ${sheet.name} has ${printRating(ruleset, rating)}.`;
}
