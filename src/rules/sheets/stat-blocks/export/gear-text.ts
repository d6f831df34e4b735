import { Faults } from '../../../kernel/faults';
import type { Ruleset } from '../../../rulesets/ruleset';
import { describeGear } from '../../creation/describe';
import type { GearDescription } from '../../creation/description';
import { readGear } from '../../creation/revise-gear';
import type { Gear, NewSheet } from '../../sheet';
import { weaponsOf } from '../../weapons';
import { escaped, escapedItem } from '../text/marks';
import { modifierText } from '../text/modifier-text';
import { readyToUse } from '../weapon-guess';

const FLAGS = ['thrown', 'loaded', 'stun', 'energy', 'natural', 'dropped'] as const;
const COUNTS = ['ammo', 'burst', 'loading', 'magic', 'quantity', 'scale'] as const;

/** `blaster (damage 4D; range 10/30/120)`, with whatever else the reader needs to make the same item. */
export function gearText(ruleset: Ruleset, sheet: NewSheet, item: Gear): string {
  const gear = describeGear(ruleset, sheet, item);
  const { damage, range, strengthRange, blast, options, armor, energyArmor, skill, attribute, notes } = gear;
  const armorLabel = ruleset.equipment.armor === 'flat' ? 'armor' : 'Armor Value';
  const details = [
    damage && `damage ${damage}`,
    range && `range ${range.short}/${range.medium}/${range.long}`,
    strengthRange && `strength range ${strengthRange.short}/${strengthRange.medium}/${strengthRange.long}`,
    blast && `blast ${blast.join('/')}`,
    gear.stunSetting && 'stun setting',
    gear.thrown === false && 'launched',
    options && `options: ${options.join(' ')}`,
    armor && `${armorLabel} ${armor}`,
    energyArmor && `energy armor ${energyArmor}`,
    skill && `skill: ${escaped(skill, ',;()')}`,
    attribute && `attribute: ${escaped(attribute, ',;()')}`,
    ...COUNTS.map((field) => gear[field] !== undefined && `${field} ${gear[field]}`),
    ...FLAGS.filter((flag) => gear[flag]),
    ...(gear.bonuses ?? []).map(({ trait, bonus }) => `bonus ${bonus} to ${escaped(trait, ',;()')}`),
    ...(gear.modifiers ?? []).map((modifier) => `modifier ${modifierText(modifier)}`),
    ...(readsBack(ruleset, sheet, item, gear) ? [] : [damage && (gear.melee ? 'melee' : 'ranged'), 'custom']),
    item.place === 'stowed' && 'stowed',
    item.id === sheet.inHand && item !== weaponsOf(sheet)[0] && 'in hand',
    notes && `note: ${escapedItem(notes, '')}`,
  ].filter(Boolean);
  return escaped(item.name, ',;:().') + (details.length > 0 ? ` (${details.join('; ')})` : '');
}

/** Whether the ruleset's list and the reader's guesses, left to themselves, come to this item. */
function readsBack(
  ruleset: Ruleset,
  sheet: NewSheet,
  item: Gear,
  { melee, ...gear }: GearDescription,
): boolean {
  const [read] = readGear(ruleset, sheet, [readyToUse(ruleset, gear)], new Faults());
  const shape = (one: Gear | undefined) =>
    JSON.stringify(one && Object.entries(describeGear(ruleset, sheet, one)).sort());
  return shape(read) === shape(item);
}
