import { listed } from '../kernel/chat';
import { nameKey } from '../kernel/names';
import { invalid, type Refusal } from '../kernel/refusal';
import { GAMES } from './games';
import { applyHouseRules } from './house-rules';
import { type Ruleset, rulesetSchema } from './ruleset';

export const DEFAULT_RULESET = 'classic';

export const BUILT_IN_RULESETS: readonly Ruleset[] = GAMES.map((ruleset) => rulesetSchema.parse(ruleset));

const BY_NAME = new Map(
  BUILT_IN_RULESETS.flatMap((ruleset) => [
    [ruleset.id, ruleset],
    [nameKey(ruleset.id), ruleset],
    [nameKey(ruleset.name), ruleset],
  ]),
);

/** A built-in ruleset by its id or name, in any letter case. Each call gives the same object. */
export function builtInRuleset(name: string): Ruleset | undefined {
  return BY_NAME.get(name) ?? BY_NAME.get(nameKey(name));
}

export function unknownRuleset(name: string): Refusal {
  const ids = BUILT_IN_RULESETS.map(({ id }) => id);
  return invalid(
    'unknown-ruleset',
    '/ruleset',
    `There is no ruleset "${name}". Choose ${listed(ids, 'or')}.`,
  );
}

/** A built-in ruleset with a merge patch applied. A refusal points at `/ruleset` or into `/houseRules`. */
export function resolveRuleset(
  name: string,
  houseRules: Readonly<Record<string, unknown>>,
): Ruleset | Refusal {
  const base = builtInRuleset(name);
  if (!base) return unknownRuleset(name);
  return Object.keys(houseRules).length === 0 ? base : applyHouseRules(base, houseRules);
}
