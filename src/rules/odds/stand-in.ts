import { buildSheet } from '../characters/build';
import type { Sheet } from '../characters/sheet';
import type { Setting } from '../combat/field';
import { isRefusal } from '../refusal';

/**
 * The setting with an ordinary character in place of one whose sheet is hidden. It keeps only the name and the
 * conditions, which the whole table sees, so that no figure and no refusal can depend on the rest.
 */
export function withStandIn(setting: Setting, { id, name, health: { conditions } }: Sheet): Setting {
  const blank = buildSheet(setting.ruleset, { name, kind: 'npc' }, { id, owner: null });
  if (isRefusal(blank)) throw new RangeError(blank.detail);
  const standIn: Sheet = { ...blank, health: { ...blank.health, conditions }, version: 0, logIndex: 0 };
  return { ...setting, characters: new Map(setting.characters).set(id, standIn) };
}
