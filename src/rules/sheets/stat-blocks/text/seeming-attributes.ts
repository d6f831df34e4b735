import { findNamed, nameKey } from '../../../kernel/names';
import { BUILT_IN_RULESETS } from '../../../rulesets';
import type { Ruleset } from '../../../rulesets/ruleset';
import type { SeemingAttribute } from '../fit';
import { isLetter, Lexicon } from './lexicon';
import { Pairs } from './pairs';
import type { PastedText, Span } from './pasted-text';
import { maybeSkill } from './skill-names';
import { unscanned, withD } from './values';
import { abbreviationsOf, type Keyword, keywordsFor, namesOf, traitNameOf } from './vocabulary';

/** Each attribute of any built-in game, with its name as its id. */
const EVERY_ATTRIBUTE = new Lexicon<Keyword>();
const ATTRIBUTES = BUILT_IN_RULESETS.flatMap(({ attributes }) => Object.values(attributes));
for (const attribute of ATTRIBUTES)
  for (const name of namesOf(attribute)) EVERY_ATTRIBUTE.add(name, { is: 'attribute', id: attribute.name });
for (const { name } of ATTRIBUTES)
  for (const form of abbreviationsOf(name))
    if (!BUILT_IN_RULESETS.some(({ skills }) => findNamed(skills, form) && form.length < 4))
      EVERY_ATTRIBUTE.add(form, { is: 'attribute', id: name, abbreviated: true });

/** One word with a capital that begins a clause, and a die code. */
const RATED_WORD = /(?<=^|[\n,;.:|·] ?)(\p{Lu}\p{L}{1,20}):? (\d{1,2}[DdWw](?:\+\d)?)(?![\p{L}\d])/uy;

/** What is written like an attribute, each by its full name where some game has it, and with the first rating it has. */
export function attributesIn(page: PastedText, { start, end }: Span, ruleset: Ruleset): SeemingAttribute[] {
  const [own, any] = [new Pairs(page, ruleset), new Pairs(page, ruleset, EVERY_ATTRIBUTE)];
  const ratedAt = (at: number): SeemingAttribute | undefined => {
    const ours = own.attribute(at);
    const pair = ours ?? (own.known(at) ? undefined : any.attribute(at));
    const term = pair?.terms.find((one) => one.is === 'attribute');
    if (pair && term) {
      const name = ours ? traitNameOf(ruleset, term) : term.id;
      return { name: name ?? pair.name, typed: pair.name, rating: unscanned(pair.value, true) };
    }
    const [, name, rating = ''] = page.match(RATED_WORD, at) ?? [];
    const isNew = name !== undefined && keywordsFor(ruleset, name).length === 0 && maybeSkill(ruleset, name);
    return isNew ? { name, typed: name, rating: withD(rating) } : undefined;
  };
  const rated = new Map<string, SeemingAttribute>();
  for (let at = start; at < end; at++) {
    const found = isLetter(page.text[at - 1]) || !isLetter(page.text[at]) ? undefined : ratedAt(at);
    if (found && !rated.has(nameKey(found.name))) rated.set(nameKey(found.name), found);
  }
  return [...rated.values()];
}
