import { cutShort, listed } from '../../kernel/chat';
import { findNamed } from '../../kernel/names';
import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { BUILT_IN_RULESETS } from '../../rulesets';
import { parseRating } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import type { RatedName } from '../creation/description';
import { inOrder, isExtranormal } from '../traits';

const MOST_NAMED = 8;

/** `typed` may be an abbreviation of the name. */
export type SeemingAttribute = RatedName & { readonly typed: string };

/** Whether some game has it as an ordinary attribute, and none as a skill. */
function isUsualAttribute(name: string): boolean {
  const isOrdinary = (game: Ruleset): boolean => {
    const id = findNamed(game.attributes, name);
    return id !== undefined && !isExtranormal(game, id);
  };
  return (
    BUILT_IN_RULESETS.some(isOrdinary) && !BUILT_IN_RULESETS.some(({ skills }) => findNamed(skills, name))
  );
}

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
  const usual = telling.filter(({ name }) => isUsualAttribute(name));
  // House rules may have renamed one attribute, but a game that has only four of six is not the one.
  const hasMost = ({ attributes }: Ruleset): boolean =>
    usual.filter(({ name }) => !findNamed(attributes, name)).length <= usual.length / 5;
  const others = BUILT_IN_RULESETS.filter(hasMost)
    .map((other) => ({ id: other.id, ...fitOf(other, telling) }))
    .filter(({ has, lacks }) => has > Math.max(1, own.has) && has > lacks && lacks <= own.lacks);
  const best = Math.max(...others.map(({ has, lacks }) => has - lacks));
  const ids = others.filter(({ has, lacks }) => has - lacks === best).map(({ id }) => `"${id}"`);
  if (ids.length === 0) return undefined;
  const detail = `${who} fits the ruleset ${listed(ids, 'or')}, not this campaign's ${ruleset.name}. Import it into a campaign of that game, or give the attributes aliases in the house rules.`;
  return invalid('wrong-ruleset', pointer, detail);
}

/**
 * Refuses a character that has other attributes in place of this game's, where no game has them all.
 * @param rated whatever in it looks like an attribute
 */
export function checkUnknownAttributes(
  ruleset: Ruleset,
  rated: readonly SeemingAttribute[],
  who: string,
  pointer: string,
): Refusal | undefined {
  const given = new Set(rated.flatMap(({ name }) => findNamed(ruleset.attributes, name) ?? []));
  const missing = inOrder(ruleset.attributes).filter((id) => !given.has(id) && !isExtranormal(ruleset, id));
  const unknown = rated.filter(
    ({ name }) => (findNamed(ruleset.attributes, name) ?? findNamed(ruleset.skills, name)) === undefined,
  );
  // Words that no game knows may be skills, unless they would make up most of the attributes.
  const replaceMost = missing.length > given.size && unknown.length >= missing.length;
  const strangers = replaceMost ? unknown : unknown.filter(({ name }) => isUsualAttribute(name));
  if (missing.length === 0 || strangers.length === 0 || given.size + strangers.length < 2) return undefined;

  const lacks = listed(
    missing.map((id) => ruleset.attributes[id]?.name ?? id),
    'or',
  );
  const example = JSON.stringify({ attributes: { [missing[0] ?? '']: { aliases: [strangers[0]?.name] } } });
  const detail = `${who} has ${cutShort(
    strangers.map(({ typed }) => typed),
    MOST_NAMED,
  ).join(
    ', ',
  )}, which ${ruleset.name} lacks, and no ${lacks}. Rename them in the text, or give the attributes aliases in the house rules, such as ${example}.`;
  return invalid('wrong-ruleset', pointer, detail);
}
