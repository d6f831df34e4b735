import { findListed } from '../kernel/names';
import { isObject } from '../kernel/objects';
import { gmOnlyIfStrict } from '../kernel/permission';
import type { Refusal } from '../kernel/refusal';
import type { Ruleset } from '../rulesets/ruleset';
import type { Scene } from './scene';

/** The fields in which a request gives a roll what its sheet does not. */
const AIDS: ReadonlySet<string> = new Set(['modifiers', 'damageModifiers', 'wildDie', 'helpers', 'basedOn']);

/** Refuses, in a strict campaign, whatever a player adds to a roll from a sheet on their own word. */
export function checkUnaided(scene: Scene, request: object): Refusal | undefined {
  const aid = scene.campaign.strict ? aidIn(scene.ruleset, request) : undefined;
  return aid === undefined ? undefined : gmOnlyIfStrict(scene, `send "${aid}"`);
}

/** It looks at every depth, since one request may describe several rolls. */
function aidIn(ruleset: Ruleset, part: unknown): string | undefined {
  if (Array.isArray(part)) return part.map((item) => aidIn(ruleset, item)).find(Boolean);
  if (!isObject(part)) return undefined;
  for (const [field, value] of Object.entries(part)) {
    const items: unknown[] = value === undefined ? [] : [value].flat();
    // A power that is described on the spot pays for its modifiers in difficulty.
    if (items.length === 0 || field === 'power') continue;
    const names = items.filter((item) => typeof item === 'string');
    const aid = AIDS.has(field)
      ? field
      : (names.find((name) => isFavorable(ruleset, field, name)) ?? aidIn(ruleset, value));
    if (aid !== undefined) return aid;
  }
  return undefined;
}

function isFavorable({ combat, situations, vehicles }: Ruleset, field: string, name: string): boolean {
  if (field === 'options') return findListed(combat.attackOptions, name)?.favorable === true;
  if (field !== 'situations') return false;
  const lists = [
    situations,
    ...[vehicles, vehicles?.riding, vehicles?.repair, vehicles?.jumps].map((part) => part?.situations),
  ];
  return lists.some((list) => {
    const { difficulty = 0, dice = 0 } = findListed(list, name) ?? {};
    return difficulty < 0 || dice > 0;
  });
}
