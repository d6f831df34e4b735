import { findListed, findNamed } from '../../kernel/names';
import { own } from '../../kernel/objects';
import type { Ruleset } from '../../rulesets/ruleset';
import type { GearDescription } from '../creation/description';

const BY_HAND =
  /(?:sword|knife|blade|axe|club|baton|saber|sabre|staff|spear|dagger|mace|hammer|pike|claw|whip)s?\b/i;
const MISSILE = /(?:bow|sling)s?\b/i;
const LOBBED = /(?:grenade|detonator|bomb)s?\b(?! launcher)/i;
const SHOOTS = /(?:gun|pistol|rifle|blaster|carbine|revolver|cannon|launcher|prod|taser|stunner)s?\b/i;
const PROTECTS =
  /(?:armou?r|mail|vest|jacket|jack|helm|helmet|shield|buckler|plate|suit|leather|hide|skin|scale|shell|carapace|fur|plating)s?\b/i;
const BODY_PART =
  '(?:bite|claw|teeth|tooth|fang|talon|jaw|horn|antler|tail|sting|stinger|tusk|hoof|hooves|beak|pincer|mandible|tentacle|spine|quill|trample|gore)s?';
const [ONE_PART, SOME_PART] = [
  new RegExp(`^${BODY_PART}$`, 'i'),
  new RegExp(`\\b(?:${BODY_PART}\\b|breath|spit|fist|kick)`, 'i'),
];

/** Whether a name is that of a natural weapon, or has one among its words. */
export const isBodyPart = (name: string, where: 'alone' | 'anywhere'): boolean =>
  (where === 'alone' ? ONE_PART : SOME_PART).test(name);

export type GearSort = 'weapon' | 'armor';

/** What a bare `(+2)` after this name would be. */
export function sortOfGear(ruleset: Ruleset, name: string): GearSort | undefined {
  const listed = findListed(ruleset.gear, name);
  if (listed?.armor !== undefined) return 'armor';
  // A sword belt is a belt, and a sword of kings a sword.
  const noun =
    name
      .replace(/ (?:of|with) .*|(?: (?:mk\.? ?)?[\dIVX]+)$/, '')
      .split(' ')
      .at(-1) ?? '';
  const isWeapon = [BY_HAND, MISSILE, LOBBED, SHOOTS, SOME_PART].some((pattern) => pattern.test(noun));
  if (listed?.damage !== undefined || isWeapon || /^(?:breath|tail) (?!armou?r)/i.test(name)) return 'weapon';
  return PROTECTS.test(noun) ? 'armor' : undefined;
}

/**
 * Stat blocks seldom say how a weapon is used, so its name and its damage have to. One that the ruleset lists, or
 * that says it itself, is left as it is.
 */
export function readyToUse(ruleset: Ruleset, item: GearDescription): GearDescription {
  const { name, damage, range, melee, natural, custom } = item;
  const told = custom ?? melee ?? natural ?? findNamed(ruleset.gear, name);
  if (damage === undefined || told !== undefined || ruleset.equipment.weaponLimit) return item;

  const listed = (...skills: readonly string[]) => {
    const skill = skills.map((id) => own(ruleset.skills, id)?.name).find(Boolean);
    return item.skill === undefined && item.attribute === undefined && skill ? { skill } : {};
  };
  if (MISSILE.test(name)) return { ...item, melee: false, ...listed('missile-weapons') };
  if (LOBBED.test(name) || (item.blast && item.thrown !== false))
    return { ...item, melee: false, ...listed(...(ruleset.purposes.throwing.skills ?? [])) };
  if (BY_HAND.test(name)) return { ...item, melee: true, ...(range && { thrown: true }) };
  return { ...item, melee: !range && damage.startsWith('+') };
}

const stemsOf = (name: string): string[] =>
  (name.toLowerCase().match(/\p{L}{5,}/gu) ?? []).map((word) => word.slice(0, 5));

/** A creature's own skill `breath attack` wields its `fire breathing`. */
export function withOwnSkill(
  ruleset: Ruleset,
  item: GearDescription,
  skills: readonly { readonly name: string }[] = [],
): GearDescription {
  if (!item.natural || !item.range || (item.custom ?? item.skill ?? item.attribute)) return item;
  const stems = stemsOf(item.name);
  const skill = skills.find(
    ({ name }) => !findNamed(ruleset.skills, name) && stemsOf(name).some((stem) => stems.includes(stem)),
  );
  return skill ? { ...item, skill: skill.name } : item;
}
