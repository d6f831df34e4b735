import { listed } from '../../kernel/chat';
import { findNamed } from '../../kernel/names';
import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { BUILT_IN_RULESETS } from '../../rulesets';
import { parseRating } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import type { RatedName } from '../creation/description';
import { isExtranormal } from '../traits';

/** How many of a game's attributes are among these, written as that game writes them, and how many are not. */
function fitOf(ruleset: Ruleset, rated: readonly RatedName[]): { has: number; lacks: number } {
  const ids = new Set<string>();
  for (const { name, rating } of rated) {
    const id = findNamed(ruleset.attributes, name);
    if (id !== undefined && !isRefusal(parseRating(ruleset, rating))) ids.add(id);
  }
  const lacks = Object.keys(ruleset.attributes).filter(
    (id) => !ids.has(id) && !isExtranormal(ruleset, id),
  ).length;
  return { has: ids.size, lacks };
}

/**
 * Refuses a character whose attributes belong to another game.
 * @param rated everything in it that any game calls an attribute
 * @param who the subject of the sentence, such as `"Rat" on line 3`
 */
export function checkFit(
  ruleset: Ruleset,
  rated: readonly RatedName[],
  who: string,
  pointer: string,
): Refusal | undefined {
  const own = fitOf(ruleset, rated);
  if (own.lacks === 0) return undefined;
  // One game's attribute may be another's skill, as Charm is, and one attribute alone points to no game.
  const telling = rated.filter(
    ({ name }) => findNamed(ruleset.attributes, name) ?? findNamed(ruleset.skills, name) === undefined,
  );
  const others = BUILT_IN_RULESETS.map((other) => ({ id: other.id, ...fitOf(other, telling) })).filter(
    ({ has, lacks }) => has > Math.max(1, own.has) && has > lacks && lacks <= own.lacks,
  );
  const best = Math.max(...others.map(({ has, lacks }) => has - lacks));
  const ids = others.filter(({ has, lacks }) => has - lacks === best).map(({ id }) => `"${id}"`);
  if (ids.length === 0) return undefined;
  const detail = `${who} fits the ruleset ${listed(ids, 'or')}, not this campaign's ${ruleset.name}. Import it into a campaign of that game, or give the attributes aliases in the house rules.`;
  return invalid('wrong-ruleset', pointer, detail);
}
