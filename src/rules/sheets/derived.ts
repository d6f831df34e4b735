import { adjustments, flatIn, ratingIn, worthOf } from '../dice/adjustments';
import { own } from '../kernel/objects';
import { isCorrected } from '../kernel/revisions';
import { type Effect, modifying } from '../rulesets/effect';
import { pointWith } from '../rulesets/points';
import { DIE, inDice, printRating, type Rating, wholeDice } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import type { StatName } from '../rulesets/schema/sheet-fields';
import { trackOf } from '../rulesets/wound-track';
import { effectsOn } from './effects';
import type { Gear, NewSheet } from './sheet';
import { traitFor } from './traits';

/** A stat that house rules added after the sheet was made stands where it starts. */
export const statOf = (ruleset: Ruleset, sheet: NewSheet, stat: StatName): number | undefined =>
  sheet.stats[stat] ?? ruleset.stats[stat];

/** What a weapon written with a leading `+` adds to. */
export function strengthDamage(ruleset: Ruleset, sheet: NewSheet): Rating {
  if (sheet.strengthDamage !== null) return sheet.strengthDamage;
  const { rating } = traitFor(ruleset, sheet, 'damage');
  return ruleset.equipment.strengthDamage === 'half' ? inDice(Math.ceil(wholeDice(rating) / 2)) : rating;
}

/** The most armor that this character's strength can bear, where the game has such a limit. */
export function armorLimit(ruleset: Ruleset, sheet: NewSheet): number | undefined {
  const limits = ruleset.equipment.armorLimits;
  return limits && own(limits, printRating(ruleset, traitFor(ruleset, sheet, 'strength').rating));
}

/** All the worn armor that counts: a rating where armor is rolled, and a plain number where it is flat. */
export function wornArmor(ruleset: Ruleset, sheet: NewSheet, againstEnergy = false): number {
  const pieces = adjustments('worn-armor', {
    effects: effectsOn(ruleset, sheet),
    tags: [againstEnergy ? 'energy' : 'physical'],
  });
  const total = ratingIn(pieces) + flatIn(pieces);
  return total > 0 ? Math.min(total, armorLimit(ruleset, sheet) ?? total) : 0;
}

/** Worn armor, with what a shield, options and effects add against a physical blow, in the same unit. */
export function armorOf(ruleset: Ruleset, sheet: NewSheet): number {
  const situation = { effects: effectsOn(ruleset, sheet), tags: ['physical'] } as const;
  const added = [...adjustments('shield', situation), ...adjustments('armor', situation)];
  const amount =
    ruleset.equipment.armor === 'flat' ? worthOf(ruleset, added) : ratingIn(added) + flatIn(added);
  return Math.max(0, wornArmor(ruleset, sheet) + amount);
}

/** @param switchedOn the effects of the occasion */
export function moveOf(ruleset: Ruleset, sheet: NewSheet, switchedOn: readonly Effect[] = []): number {
  const effects = [...effectsOn(ruleset, sheet), ...switchedOn];
  if (ruleset.equipment.armorSlows)
    effects.push(modifying('armor', 'move', { flat: 0 - wornArmor(ruleset, sheet) }));
  const base = { flat: statOf(ruleset, sheet, 'move') ?? 0 };
  return Math.max(0, worthOf(ruleset, [base, ...adjustments('move', { effects, base })]));
}

/** Its size, with what options and effects make of it. A die is a step where scale is in dice. */
export function scaleOf(ruleset: Ruleset, sheet: NewSheet): number {
  const changes = adjustments('scale', { effects: effectsOn(ruleset, sheet) });
  if (!ruleset.combat.options.scaleInDice) return sheet.scale + worthOf(ruleset, changes);
  return sheet.scale + wholeDice(ratingIn(changes)) + flatIn(changes);
}

/** The stats that are the maximum of a kind of point, with the effect that marks that kind. */
const POINT_STATS = [
  { stat: 'luck', effect: 'luck' },
  { stat: 'magic', effect: 'spell' },
] as const;

/** The kinds of point that have a maximum, each with its stat. A stat that no effect claims caps its namesake. */
export function cappedPoints(ruleset: Ruleset): { kind: string; stat: 'luck' | 'magic' }[] {
  const byEffect = isCorrected(ruleset, 'point-maximums-follow-effects');
  const claimed = POINT_STATS.map(({ effect }) => (byEffect ? pointWith(ruleset, effect)?.id : undefined));
  return POINT_STATS.flatMap(({ stat }, at) => {
    const kind = claimed[at] ?? (claimed.includes(stat) ? undefined : stat);
    return kind === undefined ? [] : [{ kind, stat }];
  });
}

/** The most points of a kind that can be held, for the kinds that have a maximum. */
export function maxPoints(ruleset: Ruleset, sheet: NewSheet, kind: string): number | undefined {
  const stat = cappedPoints(ruleset).find((capped) => capped.kind === kind)?.stat;
  return stat && pointMaximum(ruleset, sheet, stat);
}

export function pointMaximum(ruleset: Ruleset, sheet: NewSheet, stat: 'luck' | 'magic'): number | undefined {
  const most = statOf(ruleset, sheet, stat);
  if (most === undefined || stat === 'luck') return most;
  return Math.max(0, most + flatIn(adjustments('spell-points', { effects: effectsOn(ruleset, sheet) })));
}

/** Why an item cannot be equipped beside the rest, if its magic is more than is left. */
export function lacksMagicFor(ruleset: Ruleset, sheet: NewSheet, item: Gear): string | undefined {
  const most = statOf(ruleset, sheet, 'magic');
  if (!item.magic || most === undefined || !isCorrected(ruleset, 'magic-items-need-magic')) return undefined;
  const others = sheet.gear.filter(({ id, place }) => id !== item.id && place === 'equipped');
  const spare = Math.max(
    0,
    others.reduce((left, { magic = 0 }) => left - magic, most),
  );
  return item.magic > spare
    ? `The ${item.name} takes ${item.magic} magic, and ${sheet.name} has ${spare} to spare.`
    : undefined;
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
