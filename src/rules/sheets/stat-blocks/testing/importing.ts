import { splitRows } from '../../../../modules/stat-blocks/delimited';
import { importCharacters } from '../../../commands/character/import';
import { isRefusal, type Refusal } from '../../../kernel/refusal';
import { printRating } from '../../../rulesets/rating';
import type { Ruleset } from '../../../rulesets/ruleset';
import type { Description } from '../../creation/description';
import type { Sheet } from '../../sheet';
import { accepted, gameOf, sceneOf } from '../../testing/table';
import { attributeTrait, heldSkill, heldSpecialization } from '../../traits';
import { prepared } from '../prepare';
import { readPasted } from '../source';

const unchecked = (character: unknown) => character as Description;

function attempt(game: Ruleset, text: string) {
  const findings = readPasted(game, text, unchecked, splitRows);
  if (isRefusal(findings)) return findings;
  const ready = prepared(game, findings, {}, unchecked);
  if (isRefusal(ready)) return ready;
  const { characters, warnings } = ready;
  const command = { characters: characters.map((one, index) => ({ ...one, id: `${index}` })) };
  const sheets = importCharacters.check(sceneOf(game, []), command);
  return isRefusal(sheets) ? sheets : { sheets, warnings };
}

const named = (game: Ruleset | string): Ruleset => (typeof game === 'string' ? gameOf(game) : game);

/** Text all the way to sheets. `sheet` and `ratings` are the first character's. */
export function imported(ruleset: Ruleset | string, text: string) {
  const game = named(ruleset);
  const { sheets, warnings } = accepted(attempt(game, text));
  const sheet = sheets[0] as Sheet;
  const traits = [
    ...Object.keys(sheet.attributes).map((id) => attributeTrait(game, sheet, id)),
    ...sheet.skills.map((skill) => heldSkill(game, skill)),
    ...sheet.specializations.map((one) => heldSpecialization(game, sheet, one)),
  ];
  const ratings = Object.fromEntries(traits.map(({ name, rating }) => [name, printRating(game, rating)]));
  return { sheets, sheet, ratings, warnings, names: sheets.map(({ name }) => name) };
}

export function refused(ruleset: Ruleset | string, text: string): Refusal | undefined {
  const result = attempt(named(ruleset), text);
  return isRefusal(result) ? result : undefined;
}
