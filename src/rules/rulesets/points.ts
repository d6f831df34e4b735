import { counted } from '../kernel/chat';
import { findNamed } from '../kernel/names';
import type { CoreRules } from './schema/core';
import type { PointKind } from './schema/points';

export type PointEffect = PointKind['effect'];
export type Point<Wanted extends PointEffect = PointEffect> = Extract<
  PointKind & { readonly id: string },
  { effect: Wanted }
>;

const pointLists = new WeakMap<CoreRules['points'], readonly Point[]>();

/** The game's kind of point that has this effect. A ruleset has at most one, `none` aside. */
export function pointWith<Wanted extends PointEffect>(
  { points }: Pick<CoreRules, 'points'>,
  effect: Wanted,
): Point<Wanted> | undefined {
  let list = pointLists.get(points);
  if (!list) pointLists.set(points, (list = Object.entries(points).map(([id, kind]) => ({ ...kind, id }))));
  return list.find((point): point is Point<Wanted> => point.effect === effect);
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
