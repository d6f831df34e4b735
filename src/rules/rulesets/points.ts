import { counted } from '../kernel/chat';
import { extended } from '../kernel/extended';
import { findNamed } from '../kernel/names';
import type { CoreRules } from './schema/core';
import type { PointKind } from './schema/points';

export type PointEffect = PointKind['effect'];
export type Point<Effect extends PointEffect = PointEffect> = Extract<PointKind, { effect: Effect }> & {
  readonly id: string;
};

/** The game's kind of point that has this effect. A ruleset has at most one, `none` aside. */
export function pointWith<Effect extends PointEffect>(
  { points }: Pick<CoreRules, 'points'>,
  effect: Effect,
): Point<Effect> | undefined {
  for (const id in points) {
    const kind = points[id];
    if (kind?.effect === effect) return extended(kind, { id }) as Point<Effect>;
  }
  return undefined;
}

/** The id of the kind of point that someone means: `fate`, `epic point` or `Epic Points`. */
export function findPoint({ points }: Pick<CoreRules, 'points'>, typed: string): string | undefined {
  const spellings = Object.entries(points).map(([id, { name, plural, aliases = [] }]) => {
    const others = [...aliases, plural ?? `${name}s`, name.replace(/ point$/i, '')];
    return [id, { name, aliases: others }] as const;
  });
  return findNamed(Object.fromEntries(spellings), typed);
}

/** `1 fate point`, `2 luck`. The name is the game master's text: pass it through `inChat` for a chat line. */
export const countPoints = (kind: PointKind, count: number): string => counted(count, kind.name, kind.plural);

/** The most dice that a roll with this purpose may buy. */
export function extraDiceLimit({ limit, limitFor }: Point<'extra-die'>, purpose: string): number {
  return (limitFor && Object.hasOwn(limitFor, purpose) ? limitFor[purpose] : undefined) ?? limit;
}
