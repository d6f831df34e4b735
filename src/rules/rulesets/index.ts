import { listed } from '../kernel/chat';
import { nameKey } from '../kernel/names';
import { invalid, type Refusal } from '../kernel/refusal';
import { EDITION, gamesOfEdition } from './games';
import { applyHouseRules } from './house-rules';
import { withoutRedefinedItems } from './patch-leniency';
import { type Ruleset, rulesetSchema } from './ruleset';

export { EDITION };

export const DEFAULT_RULESET = 'classic';

const editions = new Map<number, readonly Ruleset[]>();

/** An earlier edition is made only once a campaign asks for it. */
function rulesetsOfEdition(edition: number): readonly Ruleset[] {
  const rulesets = editions.get(edition) ?? gamesOfEdition(edition).map((game) => rulesetSchema.parse(game));
  editions.set(edition, rulesets);
  return rulesets;
}

export const BUILT_IN_RULESETS = rulesetsOfEdition(EDITION);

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
  edition = EDITION,
): Ruleset | Refusal {
  const newest = builtInRuleset(name);
  if (!newest) return unknownRuleset(name);
  const inEdition = (number: number): Ruleset =>
    rulesetsOfEdition(number).find(({ id }) => id === newest.id) ?? newest;
  const base = inEdition(edition);
  if (Object.keys(houseRules).length === 0) return base;
  return applyHouseRules(withoutRedefinedItems(base, inEdition(1), houseRules), houseRules);
}
