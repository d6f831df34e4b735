import { findNamed } from '../../kernel/names';
import { own } from '../../kernel/objects';
import type { Ruleset } from '../../rulesets/ruleset';
import type { GearDescription } from '../creation/description';

const BY_HAND =
  /(?:sword|knife|blade|axe|club|baton|saber|sabre|staff|spear|dagger|mace|hammer|pike|claw|whip)s?\b/i;
const MISSILE = /(?:bow|sling)s?\b/i;
const LOBBED = /(?:grenade|detonator|bomb)s?\b(?! launcher)/i;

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
  if (LOBBED.test(name))
    return { ...item, melee: false, ...listed(...(ruleset.purposes.throwing.skills ?? [])) };
  if (BY_HAND.test(name)) return { ...item, melee: true, ...(range && { thrown: true }) };
  return { ...item, melee: !range && damage.startsWith('+') };
}
