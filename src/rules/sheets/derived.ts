import { own } from '../kernel/objects';
import { DIE, printRating, type Rating, wholeDice } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import type { StatName } from '../rulesets/schema/sheet-fields';
import { trackOf } from '../rulesets/wound-track';
import type { NewSheet } from './sheet';
import { traitFor } from './traits';

/** A stat that house rules added after the sheet was made stands where it starts. */
export const statOf = (ruleset: Ruleset, sheet: NewSheet, stat: StatName): number | undefined =>
  sheet.stats[stat] ?? ruleset.stats[stat];

/** What a weapon written with a leading `+` adds to. */
export function strengthDamage(ruleset: Ruleset, sheet: NewSheet): Rating {
  if (sheet.strengthDamage !== null) return sheet.strengthDamage;
  const { rating } = traitFor(ruleset, sheet, 'damage');
  return ruleset.equipment.strengthDamage === 'half' ? Math.ceil(wholeDice(rating) / 2) * DIE : rating;
}

/** The most armor that this character's strength can bear, where the game has such a limit. */
export function armorLimit(ruleset: Ruleset, sheet: NewSheet): number | undefined {
  const limits = ruleset.equipment.armorLimits;
  return limits && own(limits, printRating(ruleset, traitFor(ruleset, sheet, 'strength').rating));
}

/** All the armor that counts: a rating where armor is rolled, and a plain number where it is flat. */
export function armorOf(ruleset: Ruleset, sheet: NewSheet, againstEnergy = false): number {
  let total = 0;
  for (const { armor, place } of sheet.gear) {
    if (armor && place === 'equipped') total += (againstEnergy ? armor.energy : undefined) ?? armor.value;
  }
  return total > 0 ? Math.min(total, armorLimit(ruleset, sheet) ?? total) : 0;
}

export function moveOf(ruleset: Ruleset, sheet: NewSheet): number {
  const move = statOf(ruleset, sheet, 'move') ?? 0;
  return ruleset.equipment.armorSlows ? Math.max(0, move - armorOf(ruleset, sheet)) : move;
}

/** The most points of a kind that can be held, for the kinds that have a maximum. */
export function maxPoints(ruleset: Ruleset, sheet: NewSheet, kind: string): number | undefined {
  if (kind === 'luck') return statOf(ruleset, sheet, 'luck');
  const magic = kind === 'magic' ? statOf(ruleset, sheet, 'magic') : undefined;
  if (magic === undefined) return undefined;
  const bound = sheet.gear.reduce(
    (sum, item) => sum + (item.place === 'equipped' ? (item.magic ?? 0) : 0),
    0,
  );
  return Math.max(0, magic - bound);
}

/**
 * Hit points or Body Points when unhurt; null where wounds are levels. Someone made before the campaign took up
 * Body Points never rolled them, and has the average.
 */
export function maxHitPoints(ruleset: Ruleset, sheet: NewSheet): number | null {
  if (!trackOf(ruleset, sheet).countsPoints) return null;
  const known = statOf(ruleset, sheet, 'hitPoints');
  if (known !== undefined) return known;
  const { rating } = traitFor(ruleset, sheet, 'strength');
  const average = Math.floor((wholeDice(rating) * (ruleset.dice.sides + 1)) / 2) + (rating % DIE);
  return (ruleset.healing.bodyPoints?.base ?? 0) + average;
}

export function hitPoints(ruleset: Ruleset, sheet: NewSheet): number | null {
  const most = maxHitPoints(ruleset, sheet);
  return most === null ? null : Math.max(0, most - sheet.health.hitPointsLost);
}
