import type { FightScene } from '../combat/fight-scene';
import { isRefusal } from '../kernel/refusal';
import { inDice, printRating } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import { buildSheet } from '../sheets/creation/build';
import type { Sheet } from '../sheets/sheet';
import { buildVehicle } from '../sheets/vehicles/build';

/**
 * The scene with ordinary characters and vehicles in place of those whose sheets are hidden. Each keeps only its name,
 * its conditions and a vehicle's level of damage, which the whole table sees, so that no figure and no refusal can
 * depend on the rest.
 * @param scale that of the vehicles, which have no ordinary size
 */
export function withStandIns(scene: FightScene, hidden: readonly Sheet[], scale: number): FightScene {
  if (hidden.length === 0) return scene;
  const characters = new Map(scene.characters);
  for (const sheet of hidden) characters.set(sheet.id, standInFor(scene.ruleset, sheet, scale));
  return { ...scene, characters };
}

function standInFor(ruleset: Ruleset, { id, name, vehicle, health }: Sheet, scale: number): Sheet {
  const identity = { id, owner: null };
  const blank = vehicle
    ? buildVehicle(ruleset, { name, scale, toughness: printRating(ruleset, inDice(1)) }, identity)
    : buildSheet(ruleset, { name, kind: 'npc' }, identity);
  if (isRefusal(blank)) throw new RangeError(blank.detail);
  const { wound } = vehicle ? health : blank.health;
  return {
    ...blank,
    health: { ...blank.health, wound, conditions: health.conditions },
    version: 0,
    logIndex: 0,
  };
}
