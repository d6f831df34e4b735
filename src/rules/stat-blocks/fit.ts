import type { RatedName } from '../characters/description';
import { isExtranormal } from '../characters/traits';
import { listed } from '../chat';
import { parseRating } from '../dice/rating';
import { findNamed } from '../names';
import { invalid, isRefusal, type Refusal } from '../refusal';
import { BUILT_IN_RULESETS } from '../rulesets';
import type { Ruleset } from '../rulesets/ruleset';

/** How many of a game's attributes are among these, written as that game writes them, and how many are not. */
function fitOf(game: Ruleset, rated: readonly RatedName[]): { has: number; lacks: number } {
  const ids = new Set<string>();
  for (const { name, rating } of rated) {
    const id = findNamed(game.attributes, name);
    if (id !== undefined && !isRefusal(parseRating(game, rating))) ids.add(id);
  }
  const lacks = Object.keys(game.attributes).filter((id) => !ids.has(id) && !isExtranormal(game, id)).length;
  return { has: ids.size, lacks };
}

/**
 * Refuses a character whose attributes belong to another game.
 * @param rated everything in it that any game calls an attribute
 * @param who the subject of the sentence, such as `"Rat" on line 3`
 */
export function checkFit(
  game: Ruleset,
  rated: readonly RatedName[],
  who: string,
  pointer: string,
): Refusal | undefined {
  const own = fitOf(game, rated);
  if (own.lacks === 0) return undefined;
  const others = BUILT_IN_RULESETS.map((other) => ({ id: other.id, ...fitOf(other, rated) })).filter(
    ({ has, lacks }) => has > own.has && has > lacks && lacks <= own.lacks,
  );
  const best = Math.max(...others.map(({ has, lacks }) => has - lacks));
  const ids = others.filter(({ has, lacks }) => has - lacks === best).map(({ id }) => `"${id}"`);
  if (ids.length === 0) return undefined;
  const detail = `${who} fits the ruleset ${listed(ids, 'or')}, not this campaign's ${game.name}. Import it into a campaign of that game, or give the attributes aliases in the house rules.`;
  return invalid('wrong-ruleset', pointer, detail);
}
