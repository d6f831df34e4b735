import type { Actor } from '../kernel/campaign';
import { listed } from '../kernel/chat';
import { Faults } from '../kernel/faults';
import { defined, own } from '../kernel/objects';
import { gmOnly } from '../kernel/permission';
import { conflict, invalid, invalidFields, isRefusal, pointerStep, type Refusal } from '../kernel/refusal';
import { countPoints, findPoint, pointWith } from '../rulesets/points';
import type { Ruleset } from '../rulesets/ruleset';
import type { GivenPoints } from './creation/description';
import { maxPoints } from './derived';
import type { SheetChange } from './events';
import { type NewSheet, USUAL_POINTS } from './sheet';

export const MAX_POINTS = 1_000_000;

export const pointsOf = (sheet: NewSheet, kind: string): number => own(sheet.points, kind) ?? 0;

/** `2 fate points`, in the game's own word for them. */
export function namePoints(ruleset: Ruleset, kind: string, count: number): string {
  const point = own(ruleset.points, kind);
  return point ? countPoints(point, count) : `${count} ${kind}`;
}

export function pointKindNamed(ruleset: Ruleset, typed: string, pointer: string): string | Refusal {
  const kind = findPoint(ruleset, typed);
  if (kind !== undefined) return kind;
  const kinds = Object.keys(ruleset.points).sort();
  const has = kinds.length > 0 ? `It has ${listed(kinds, 'and')}.` : 'It has none at all.';
  return invalid('unknown-point', pointer, `${ruleset.name} has no "${typed}" points. ${has}`);
}

export const changePoints = ({ id }: NewSheet, kind: string, by: number): SheetChange[] =>
  by === 0 ? [] : [{ type: 'points-changed', character: id, kind, by }];

/**
 * The events that pay a cost, or a refusal if the sheet is short.
 * @param cost by kind, such as the `points` of a roll or the `cost` of an amendment
 */
export function payFor(
  ruleset: Ruleset,
  sheet: NewSheet,
  cost: Readonly<Record<string, number>> = {},
): SheetChange[] | Refusal {
  const events: SheetChange[] = [];
  for (const kind of Object.keys(cost).sort()) {
    const [price, held] = [cost[kind] ?? 0, pointsOf(sheet, kind)];
    if (price > held)
      return conflict(
        'not-enough-points',
        `That takes ${namePoints(ruleset, kind, price)}, and ${sheet.name} has ${held}.`,
      );
    events.push(...changePoints(sheet, kind, -price));
  }
  return events;
}

/** Never past the maximum. */
export function gainPoints(ruleset: Ruleset, sheet: NewSheet, kind: string, count: number): SheetChange[] {
  const room = (maxPoints(ruleset, sheet, kind) ?? MAX_POINTS) - pointsOf(sheet, kind);
  return changePoints(sheet, kind, Math.max(0, Math.min(count, room)));
}

export function listPoints({
  other = {},
  ...usual
}: GivenPoints): { typed: string; count: number; pointer: string }[] {
  const under = (prefix: string, counts: Readonly<Record<string, number>>) =>
    Object.entries(counts).map(([typed, count]) => ({ typed, count, pointer: prefix + pointerStep(typed) }));
  return [...under('/points', defined(usual)), ...under('/points/other', other)];
}

/** The points of the kinds that the game has. */
export function describePoints(ruleset: Ruleset, sheet: NewSheet): GivenPoints {
  const held = (kinds: readonly string[]) =>
    Object.fromEntries(kinds.map((kind) => [kind, pointsOf(sheet, kind)]));
  const kinds = Object.keys(ruleset.points);
  const usual: readonly string[] = USUAL_POINTS;
  const other = kinds.filter((kind) => !usual.includes(kind));
  return {
    ...held(kinds.filter((kind) => usual.includes(kind))),
    ...(other.length > 0 && { other: held(other) }),
  };
}

/** Points as a request gives them, by the id of each kind. There must be at least one. */
export function readPoints(ruleset: Ruleset, given: GivenPoints): Record<string, number> | Refusal {
  const faults = new Faults();
  const points: Record<string, number> = {};
  for (const { typed, count, pointer } of listPoints(given)) {
    const kind = count > 0 ? faults.take(pointKindNamed(ruleset, typed, pointer)) : undefined;
    if (kind !== undefined) points[kind] = (points[kind] ?? 0) + count;
  }
  if (faults.all.length > 0) return invalidFields('unknown-point', faults.all);
  return Object.keys(points).length > 0
    ? points
    : invalid('no-points', '/points', 'Give at least one point, by its kind.');
}

/** The points that a request spends as the table likes, if its sender may and the sheet holds them. */
export function planSpending(
  ruleset: Ruleset,
  actor: Actor,
  sheet: NewSheet,
  given: GivenPoints,
): Record<string, number> | Refusal {
  const points = readPoints(ruleset, given);
  if (isRefusal(points)) return points;
  const evil = pointWith(ruleset, 'corruption');
  const atones = evil && points[evil.id] ? gmOnly(actor, `take away any ${evil.name}`) : undefined;
  const payment = atones ?? payFor(ruleset, sheet, points);
  return isRefusal(payment) ? payment : points;
}
