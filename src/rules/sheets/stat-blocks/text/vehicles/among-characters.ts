import type { Ruleset } from '../../../../rulesets/ruleset';
import { ownWords, PastedText } from '../pasted-text';
import { namesOf } from '../vocabulary';
import { quotedText, type Warning, warning } from '../../warning';
import { blockEntriesOf } from './entries';
import { CraftLayout, nameInTitle } from './layout';

export const TO_VEHICLES = 'Send vehicles to /v1/vehicles/import.';

export const mentionsVehicles = (text: string): boolean =>
  /\b(?:man[a-z]{2,6}rability|mnv|hull|passengers|psg|crew)\b/i.test(text);

/**
 * A text with the lines of its vehicles emptied, so that none becomes a character or a part of one. A ship that is
 * only a line of its owner's stat block stays.
 */
export function withoutVehicles(ruleset: Ruleset, text: string): { rest: string; vehicles: Warning[] } {
  if (!mentionsVehicles(text) || !/\b(?:hull|body|toughness)\b/i.test(text))
    return { rest: text, vehicles: [] };
  const { blocks } = new CraftLayout(
    ruleset,
    blockEntriesOf(new PastedText(text, namesOf(ruleset.labels?.notes))),
  );
  const lines = text.split(/\r\r?\n|[\n\r\u0085\u2028\u2029]/);
  const vehicles = blocks.flatMap(({ title, entries, isSure }) => {
    const [first, second] = entries;
    const isRunIn = second?.startsLine === false;
    if (!isSure || !first?.startsLine || !(first.startsParagraph || (title && !isRunIn))) return [];
    // Trailing words may be the name of the next character.
    const last = entries.findLast(
      ({ field, value, line }) => field !== 'words' || /\d/.test(value) || line.verbatim !== undefined,
    );
    const [from, to] = [first.line.number, last?.lastLine ?? first.lastLine];
    lines.fill('', from - 1, to);
    const name = quotedText(title ? ownWords(nameInTitle(title, isRunIn)[0]) : 'Unnamed');
    return warning(
      'skipped',
      from,
      `The vehicle ${name} (to line ${to}) is no character, and was skipped. ${TO_VEHICLES}`,
    );
  });
  return { rest: vehicles.length > 0 ? lines.join('\n') : text, vehicles };
}
