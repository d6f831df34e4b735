import { DIE, printRating, type Rating, wholeDice } from '../dice/rating';
import { usesHitPoints } from '../resolution/injury';
import type { Ruleset } from '../rulesets/ruleset';
import type { NewSheet, StatName } from './sheet';
import { own, traitFor } from './traits';

/** A stat that house rules added after the sheet was made stands where it starts. */
export const statOf = (game: Ruleset, sheet: NewSheet, stat: StatName): number | undefined =>
  sheet.stats[stat] ?? game.stats[stat];

/** What a weapon written with a leading `+` adds to. */
export function strengthDamage(game: Ruleset, sheet: NewSheet): Rating {
  if (sheet.strengthDamage !== null) return sheet.strengthDamage;
  const { rating } = traitFor(game, sheet, 'damage');
  return game.equipment.strengthDamage === 'half' ? Math.ceil(wholeDice(rating) / 2) * DIE : rating;
}

/** The most armor that this character's strength can bear, where the game has such a limit. */
export function armorLimit(game: Ruleset, sheet: NewSheet): number | undefined {
  const limits = game.equipment.armorLimits;
  return limits && own(limits, printRating(game, traitFor(game, sheet, 'strength').rating));
}

/** All the armor that counts: a rating where armor is rolled, and a plain number where it is flat. */
export function armorOf(game: Ruleset, sheet: NewSheet, againstEnergy = false): number {
  let total = 0;
  for (const { armor, place } of sheet.gear) {
    if (armor && place === 'equipped') total += (againstEnergy ? armor.energy : undefined) ?? armor.value;
  }
  return total > 0 ? Math.min(total, armorLimit(game, sheet) ?? total) : 0;
}

export function moveOf(game: Ruleset, sheet: NewSheet): number {
  const move = statOf(game, sheet, 'move') ?? 0;
  return game.equipment.armorSlows ? Math.max(0, move - armorOf(game, sheet)) : move;
}

/** The most points of a kind that can be held, for the kinds that have a maximum. */
export function maxPoints(game: Ruleset, sheet: NewSheet, kind: string): number | undefined {
  if (kind === 'luck') return statOf(game, sheet, 'luck');
  const magic = kind === 'magic' ? statOf(game, sheet, 'magic') : undefined;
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
export function maxHitPoints(game: Ruleset, sheet: NewSheet): number | null {
  if (!usesHitPoints(game)) return null;
  const known = statOf(game, sheet, 'hitPoints');
  if (known !== undefined) return known;
  const { rating } = traitFor(game, sheet, 'strength');
  const average = Math.floor((wholeDice(rating) * (game.dice.sides + 1)) / 2) + (rating % DIE);
  return (game.healing.bodyPoints?.base ?? 0) + average;
}

export function hitPoints(game: Ruleset, sheet: NewSheet): number | null {
  const most = maxHitPoints(game, sheet);
  return most === null ? null : Math.max(0, most - sheet.health.hitPointsLost);
}
