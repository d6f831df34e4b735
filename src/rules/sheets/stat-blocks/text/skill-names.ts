import type { Ruleset } from '../../../rulesets/ruleset';
import { isBodyPart } from '../weapon-guess';
import { pairsUp } from './marks';
import { keywordsFor } from './vocabulary';

/** What stat blocks rate in dice without its being a skill. */
const OTHER_NUMBERS =
  /^(?:initiative|init|soak|static|damage|dmg|resistance|(?:natural )?armou?r(?: value)?|range|cost|total|bonus|penalty|page|orneriness|potency|all)(?::|$)/i;
const SENTENCE =
  /(?:^| )(?:he|she|it|they|you|is|are|has|have|does|deals|gets|adds|takes|rolls|gains|can|may|must|any) /i;
const UNFINISHED =
  /[ :](?:an?|the|at|to|for|of|by|with|and|or|plus|is|are|has|does|deals|gets|adds|takes|rolls|gains|damage|dmg)$/i;
const MOST_WORDS = 6;

/** After a name, this says that it is a skill's whatever it looks like. */
export const SKILL_MARK = '(skill)';

export const isSentence = (words: string): boolean => SENTENCE.test(`${words} `);

/** Whether words that the ruleset does not list could be a skill, and are not a sentence, an attack or another number. */
export function maybeSkill(ruleset: Ruleset, name: string): boolean {
  if (name.includes(SKILL_MARK)) return true;
  const skill = name.replace(/^\([as]\) ?/i, '').replace(/ ?[:(].*/, '');
  if (!pairsUp(name)) return false;
  if (keywordsFor(ruleset, skill).some(({ is }) => is === 'skill')) return true;
  return (
    /\p{L}{2}|\p{Lo}/u.test(skill) &&
    skill.split(' ').length <= MOST_WORDS &&
    !isBodyPart(skill, 'alone') &&
    ![OTHER_NUMBERS, SENTENCE, UNFINISHED].some((pattern) => pattern.test(name))
  );
}

const stemOf = (name: string): string =>
  name
    .toLowerCase()
    .split(/[ /-]/)
    .map((word) => word.replace(/(?<=\p{L}{3})(?:ing|e?s|e)$/u, '').replace(/(\p{L})\1$/u, '$1'))
    .join('');

const stems = new WeakMap<Ruleset, ReadonlyMap<string, string>>();

/**
 * The listed skills that other words mean: `climb/jump` for `climbing/jumping`, and both of `hide and sneak`.
 */
export function skillsMeant(ruleset: Ruleset, name: string): string[] {
  const known =
    stems.get(ruleset) ??
    new Map(Object.values(ruleset.skills).map((skill) => [stemOf(skill.name), skill.name]));
  stems.set(ruleset, known);
  const whole = known.get(stemOf(name));
  if (whole !== undefined) return [whole];
  const parts = name.split(/ (?:and|or|&) |\//i);
  const skills = parts.flatMap((part) => known.get(stemOf(part)) ?? []);
  return skills.length === parts.length ? skills : [];
}
