import { own } from '../../../kernel/objects';
import type { Ruleset } from '../../../rulesets/ruleset';
import { DETAIL_LABEL_IDS } from '../../../rulesets/schema/labels';
import { isLetter, Lexicon } from './lexicon';
import { abbreviationsOf, namesOf } from './vocabulary';

const built = new WeakMap<Ruleset, Lexicon<string>>();

function dictionaryOf(ruleset: Ruleset): Lexicon<string> {
  const known = built.get(ruleset);
  if (known) return known;
  const words = new Lexicon<string>();
  // Each id is also the English that the patterns know, since they ignore letter case and spaces.
  for (const id of DETAIL_LABEL_IDS) for (const name of namesOf(ruleset.labels?.[id])) words.add(name, id);
  const strength = ruleset.purposes.damage.attributes.flatMap((id) => namesOf(own(ruleset.attributes, id)));
  for (const name of [...strength, ...strength.flatMap(abbreviationsOf)]) words.add(name, 'strength');
  built.set(ruleset, words);
  return words;
}

/** A detail of an item, with the campaign's own words for damage, range, armor and strength put into English. */
export function inEnglish(ruleset: Ruleset, detail: string): string {
  const dictionary = dictionaryOf(ruleset);
  let english = '';
  for (let at = 0; at < detail.length;) {
    const words = isLetter(detail[at - 1]) ? [] : dictionary.at(detail, at);
    const word = words.find(({ end }) => !isLetter(detail[end]));
    english += word?.meaning ?? detail.charAt(at);
    at = word?.end ?? at + 1;
  }
  return english;
}
