import { Faults } from '../../../kernel/faults';
import type { Ruleset } from '../../../rulesets/ruleset';
import { describeGear } from '../../creation/describe';
import { readGear } from '../../creation/revise-gear';
import { tellCash } from '../../money/cash';
import type { Gear, NewSheet } from '../../sheet';
import { weaponsOf } from '../../weapons';
import { readGearEntry } from '../text/gear';
import { escaped, escapedItem } from '../text/marks';
import { modifierText } from '../text/modifier-text';
import { PastedText } from '../text/pasted-text';
import { withOwnSkill } from '../weapon-guess';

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
    gear.price !== undefined && `price ${gear.price}`,
    gear.cost !== undefined && `cost ${escaped(tellCash(ruleset, gear.cost), ',;()').replaceAll('\\,', '')}`,
  ];
  const carried = [
    item.place === 'stowed' && 'stowed',
    item.id === sheet.inHand && item !== weaponsOf(sheet)[0] && 'in hand',
    notes && `note: ${escapedItem(notes, '')}`,
  ];
  const written = (...more: (string | undefined)[]): string => {
    const all = [...details, ...more, ...carried].filter(Boolean);
    return escaped(item.name, ',;:().') + (all.length > 0 ? ` (${all.join('; ')})` : '');
  };
  return readsBack(ruleset, sheet, item, written())
    ? written()
    : written(damage && (gear.melee ? 'melee' : 'ranged'), 'custom');
}

/** Whether the ruleset's list and the reader's guesses, left to themselves, come to this item. */
function readsBack(ruleset: Ruleset, sheet: NewSheet, item: Gear, text: string): boolean {
  const page = new PastedText(text);
  const at = () => ({ ruleset, inDice: ruleset.ratings.style.startsWith('dice'), warn: () => undefined });
  const items = readGearEntry({ page, at }, { start: 0, end: page.text.length });
  const described = items.map(({ gear }) => withOwnSkill(ruleset, gear, sheet.skills));
  const [read] = readGear(ruleset, sheet, described, new Faults());
  const shape = (one: Gear | undefined) =>
    JSON.stringify(one && Object.entries(describeGear(ruleset, sheet, one)).sort());
  return shape(read) === shape(item);
}
