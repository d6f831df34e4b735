import { type Effect, modifying } from '../rulesets/effect';
import { DIE, inPips, wholeDice } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import type { Armor, Gear, NewSheet } from './sheet';
import { traitFor } from './traits';

const wordsOf = ({ id }: Gear): string[] => id.split('-');

/** Whether an item's name holds one of these words, as `broadsword` holds `sword`. */
export const isCalled = (item: Gear, words: readonly string[] = []): boolean =>
  wordsOf(item).some((part) => words.some((word) => part.endsWith(word)));

/** Only a game with layers of armor tells a shield from the rest. */
export const isShield = ({ equipment }: Ruleset, item: Gear): boolean =>
  item.armor !== undefined && isCalled(item, equipment.layers?.shields);

/** A second `chain-mail` has the id `chain-mail-2`. */
const kindOf = ({ id }: Gear): string => id.replace(/-\d+$/, '');

const valueOf = ({ armor }: Gear): number => armor?.value ?? 0;

/** What each worn piece counts for: the best in full, a repeat for nothing, and a further light one for a pip. */
export function layeredArmor(ruleset: Ruleset, { gear }: NewSheet, item: Gear): Armor | undefined {
  const { armor } = item;
  if (!armor || !ruleset.equipment.layers) return armor;
  const isHeld = isShield(ruleset, item);
  const alike = gear
    .filter((one) => isWorn(one) && isShield(ruleset, one) === isHeld)
    .sort((a, b) => valueOf(b) - valueOf(a));
  const better = alike.slice(0, alike.indexOf(item));
  if (better.length === 0) return armor;
  if (isHeld || better.some((one) => kindOf(one) === kindOf(item))) return undefined;
  const counted = (value: number): number => (value < DIE ? Math.min(1, value) : value);
  return { value: counted(armor.value), energy: counted(armor.energy ?? armor.value) };
}

const isWorn = ({ armor, place }: Gear): boolean => armor !== undefined && place === 'equipped';

/** What layers, and the weight of armor, take off rolls of agility. */
export function armorHindrances(ruleset: Ruleset, sheet: NewSheet): Effect[] {
  const { layers, encumbrance = 0 } = ruleset.equipment;
  if (encumbrance === 0 && (!layers || sheet.gear.filter(isWorn).length < 2)) return [];
  const worn = sheet.gear.filter((item) => isWorn(item) && !isShield(ruleset, item));
  const dice = wholeDice(inPips(worn.reduce((sum, item) => sum + valueOf(item), 0)));
  const hindrances = {
    'layers of armor': (worn.length - 1) * (layers?.hindrance ?? 0),
    'weight of armor': dice * encumbrance,
  };
  return Object.entries(hindrances).flatMap(([name, amount]) =>
    amount > 0
      ? modifying(name, 'roll', { flat: -amount }, { trait: [traitFor(ruleset, sheet, 'agility').attribute] })
      : [],
  );
}
