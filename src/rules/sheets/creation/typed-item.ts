import type { Faults } from '../../kernel/faults';
import { parseRating, type Rating, storedRating } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import type { ListedGear } from '../../rulesets/schema/characters';
import type { Traits } from '../traits';
import type { GearDescription } from './description';

/** One item being read: what was typed, over what the list says. */
export interface TypedItem {
  readonly ruleset: Ruleset;
  readonly traits: Traits;
  readonly typed: GearDescription;
  readonly listed: Partial<ListedGear>;
  readonly faults: Faults;
  readonly pointer: string;
}

export const nonZero = (count: number | undefined): number | undefined => (count === 0 ? undefined : count);

/** The list may have pips that this variant drops; what someone types must fit the game. */
export function itemRating(
  { ruleset, typed, listed, faults, pointer }: TypedItem,
  field: 'damage' | 'armor' | 'energyArmor',
): Rating | undefined {
  const text = typed[field] ?? listed[field];
  if (text === undefined) return undefined;
  return typed[field] === undefined
    ? storedRating(ruleset, text)
    : faults.take(parseRating(ruleset, text, `${pointer}/${field}`));
}
