import { difficultyOf } from '../../../dice/outcome';
import { LIMITS } from '../../../kernel/limits';
import { defined, own } from '../../../kernel/objects';
import { isRefusal } from '../../../kernel/refusal';
import type { Ruleset } from '../../../rulesets/ruleset';
import { MAX_COST } from '../../../rulesets/schema/characters-gear';
import type { GearDescription } from '../../creation/description';
import { MAX_GEAR } from '../../creation/revise-gear';
import { quotedText, type Warn } from '../warning';
import type { FoundryItem } from './actor-file';
import { type ActorEffects, GEAR_TYPES } from './effects';
import { amountOf, isSet, Notes, tidy, type TraitNames, wholeIn } from './reading';
import { weaponFields } from './weapons';

/** The pips that lightly and heavily damaged armor lose. Past that, it stops nothing. */
const WEAR = [0, 1, 3];

export const PRICE_LETTERS: Readonly<Record<string, string>> = {
  VE: 'very easy',
  E: 'easy',
  M: 'moderate',
  D: 'difficult',
  VD: 'very difficult',
  H: 'heroic',
  L: 'legendary',
};

export const itemName = ({ name }: FoundryItem): string => tidy(name) || 'unnamed';

export function gearOf(
  items: readonly FoundryItem[],
  effects: ActorEffects,
  names: TraitNames,
  warn: Warn,
): GearDescription[] {
  // One item past the limit is enough to have the character refused.
  const carried = items.filter(({ type }) => GEAR_TYPES.includes(type)).slice(0, MAX_GEAR + 1);
  const weapons = carried.filter(({ type }) => type === 'weapon');
  return carried.map((item) => {
    const { type, system } = item;
    const name = itemName(item);
    const notes = new Notes(warn, `the notes of ${quotedText(name)}`);
    const { quantity = 1 } = system;
    if (quantity < 1) notes.keep(`quantity ${quantity}`, 'a sheet holds at least one');
    // An implant works whether or not its box is ticked.
    const equipped = type === 'cybernetic' || (system.equipped !== false && system.equipped !== 'false');
    const rivals = weapons.filter((other) => other !== item);
    const { modifiers: aids = [], ...weapon } =
      type === 'weapon' ? weaponFields(item, rivals, names, notes) : {};
    const room = LIMITS.modifiersPerEffect - aids.length;
    const modifiers = [...aids, ...effects.ofGear(item, equipped, room, names, notes)];
    const bonus = bonusOf(item);
    if (bonus) notes.keep(bonus, 'Foundry does not roll it either');
    return defined({
      name,
      custom: true,
      equipped,
      quantity: quantity > 1 ? quantity : undefined,
      ...weapon,
      ...(type === 'armor' && armorOf(item, notes)),
      ...pricesOf(item, names.ruleset, notes),
      modifiers: modifiers.length > 0 ? modifiers : undefined,
      notes: notes.lines.join('; ') || undefined,
    });
  });
}

/** An advantage or an implant may name a trait and a value, which only its sheet shows. */
export const bonusOf = ({ system: { attribute, skill, value } }: FoundryItem): string =>
  isSet(value) ? tidy([attribute, skill, value].join(' ')) : '';

function armorOf(
  { system: { pr = 0, er = 0, damaged } }: FoundryItem,
  notes: Notes,
): Partial<GearDescription> {
  const wear = WEAR[Number(damaged)] ?? Infinity;
  if (wear > 0)
    notes.keep(`damaged, from ${amountOf(pr)} physical and ${amountOf(er)} energy`, 'it protects less');
  return { armor: amountOf(Math.max(0, pr - wear)), energyArmor: amountOf(Math.max(0, er - wear)) };
}

function pricesOf({ system }: FoundryItem, ruleset: Ruleset, notes: Notes): Partial<GearDescription> {
  const named = own(PRICE_LETTERS, system.price.toUpperCase());
  const price = named === undefined || isRefusal(difficultyOf(ruleset, named, '')) ? undefined : named;
  if (price === undefined && isSet(system.price)) notes.add(`price ${system.price}`);
  const cost = wholeIn(system.cost, MAX_COST) ?? -1;
  if (cost < 0) notes.add(`cost ${system.cost}`);
  return { price, cost: cost > 0 ? cost : undefined };
}
