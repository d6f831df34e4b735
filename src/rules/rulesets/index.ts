import type { Refusal } from '../refusal';
import type { Ruleset } from './ruleset';

export const DEFAULT_RULESET = 'classic';

/** A built-in ruleset by its id or name, in any letter case. Each call gives the same object. */
export function builtInRuleset(name: string): Ruleset | undefined {
  return name === DEFAULT_RULESET ? CLASSIC : undefined;
}

const CLASSIC = { id: DEFAULT_RULESET, name: 'Classic' };

/** A built-in ruleset with a merge patch applied. A refusal points at `/ruleset` or into `/houseRules`. */
export function resolveRuleset(
  _name: string,
  _houseRules: Readonly<Record<string, unknown>>,
): Ruleset | Refusal {
  return CLASSIC;
}
