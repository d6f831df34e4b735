import type { FightScene } from '../combat/fight-scene';
import { isRefusal } from '../kernel/refusal';
import { buildSheet } from '../sheets/creation/build';
import type { Sheet } from '../sheets/sheet';

/**
 * The setting with an ordinary character in place of one whose sheet is hidden. It keeps only the name and the
 * conditions, which the whole table sees, so that no figure and no refusal can depend on the rest.
 */
export function withStandIn(scene: FightScene, { id, name, health: { conditions } }: Sheet): FightScene {
  const blank = buildSheet(scene.ruleset, { name, kind: 'npc' }, { id, owner: null });
  if (isRefusal(blank)) throw new RangeError(blank.detail);
  const standIn: Sheet = { ...blank, health: { ...blank.health, conditions }, version: 0, logIndex: 0 };
  return { ...scene, characters: new Map(scene.characters).set(id, standIn) };
}
