import { isGm } from '../campaigns/permission';
import type { PointKind } from '../characters/sheet';
import type { Event } from '../events';
import { conflict, forbidden, type Refusal } from '../refusal';
import type { Scene } from '../scene';

/** Takes what an amendment costs from the sheet that its roll was made from. */
export function payFromSheet(
  scene: Scene,
  { id, name }: { readonly id: string; readonly name: string },
  cost: Readonly<Record<string, number>>,
): Event[] | Refusal {
  const costs = Object.entries(cost) as [PointKind, number][];
  if (costs.length === 0) return [];
  const sheet = scene.characters.get(id);
  if (!sheet) return conflict('character-gone', `${name} has been deleted, and has no points to spend.`);
  if (!isGm(scene.actor) && sheet.owner !== scene.actor.id)
    return forbidden('not-your-character', `You no longer play ${sheet.name}.`);
  const short = costs.find(([kind, count]) => sheet.points[kind] < count);
  if (short)
    return conflict('not-enough-points', `${sheet.name} has only ${sheet.points[short[0]]} to spend.`);
  return costs.map(([kind, count]) => ({ type: 'points-changed', character: id, kind, by: -count }));
}
