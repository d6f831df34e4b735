import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import { checkCount, checkParts } from './bounds';
import { readCharacterFile, type Validate } from './export/character-file';
import { readActor } from './foundry/read-actor';
import { fieldOf, pastedJson, type Placed, placedValues } from './json-source';
import { checkIsActor, isFoundryYaml, isYaml, yamlRefusal } from './other-formats';
import type { SplitRows } from './roster/delimited-rows';
import { readRoster } from './roster/read-roster';
import { readStatBlocks } from './text/read-text';
import { TO_VEHICLES } from './text/vehicles/among-characters';
import { type FoundCharacter, type ImportFindings, quotedText, type Warning, warning } from './warning';

const NOT_CHARACTERS = ['vehicle', 'starship', 'container'];

/**
 * Pasted text: stat blocks, a roster, the contents of a JSON file, or a compendium with one actor on each line.
 * @param split without it, no roster is looked for
 */
export function readPasted(
  ruleset: Ruleset,
  pasted: string,
  validate: Validate,
  split?: SplitRows,
): ImportFindings | Refusal {
  const text = pasted.replace(/^\ufeff/, '');
  if (text.trim() === '') return invalid('no-characters', '/text', 'The file or the text is empty.');
  const json = pastedJson(text);
  if (json === undefined) return readText(ruleset, text, split);
  if (isRefusal(json)) return json;
  return 'lines' in json
    ? readActors(ruleset, json.lines, '/text')
    : readJsonSource(ruleset, json.value, '/text', validate);
}

function readText(ruleset: Ruleset, text: string, split?: SplitRows): ImportFindings | Refusal {
  if (isFoundryYaml(text)) return yamlRefusal();
  const read = (split && readRoster(ruleset, text, split)) ?? readStatBlocks(ruleset, text);
  // Simple YAML reads as a stat block, so it is blamed only where nothing was found.
  return isRefusal(read) && read.code === 'no-characters' && isYaml(text) ? yamlRefusal() : read;
}

/** One of our own exports, a Foundry actor, or a list of actors. */
export function readJsonSource(
  ruleset: Ruleset,
  value: unknown,
  pointer: string,
  validate: Validate,
): ImportFindings | Refusal {
  const format = fieldOf(value, 'format');
  if (typeof format === 'string' && format.startsWith('wild-die-vehicles'))
    return invalid('no-characters', pointer, `This is an export of vehicles. ${TO_VEHICLES}`);
  const isExport = typeof format === 'string' && format.startsWith('wild-die');
  if (isExport || fieldOf(value, 'traitIds') !== undefined) {
    const read = readCharacterFile(ruleset, value, validate);
    return isRefusal(read) ? read.under(pointer) : read;
  }
  return readActors(ruleset, placedValues(value, pointer), pointer);
}

const listOf = (value: unknown, field: string): unknown[] =>
  [fieldOf(value, field)].filter(Array.isArray).flat();

/** Counts an actor's items and effects before any time is spent on them. */
function partsIn(actor: unknown): number {
  const items = listOf(actor, 'items');
  return [actor, ...items].reduce<number>((sum, one) => sum + listOf(one, 'effects').length, items.length);
}

function readActors(ruleset: Ruleset, actors: readonly Placed[], at: string): ImportFindings | Refusal {
  const tooMany =
    checkCount(actors.length, at) ?? checkParts(actors.reduce((sum, { value }) => sum + partsIn(value), 0));
  if (tooMany) return tooMany;
  const found: FoundCharacter[] = [];
  const warnings: Warning[] = [];
  for (const { value, line, pointer } of actors) {
    const [type, name] = [fieldOf(value, 'type'), fieldOf(value, 'name')];
    if (typeof type === 'string' && NOT_CHARACTERS.includes(type)) {
      warnings.push(
        warning(
          'skipped',
          line,
          `The ${type} ${quotedText(typeof name === 'string' ? name : '')} is no character, and was skipped.${type === 'container' ? '' : ` ${TO_VEHICLES}`}`,
        ),
      );
      continue;
    }
    const read = checkIsActor(ruleset, value, line) ?? readActor(ruleset, value, line);
    if (isRefusal(read)) return read.under(pointer);
    found.push(read);
  }
  if (found.length > 0) return { found, warnings };
  return invalid(
    'no-characters',
    at,
    actors.length === 0
      ? 'The list of actors is empty.'
      : `No character was found. Vehicles, starships and containers are not imported here. ${TO_VEHICLES}`,
  );
}
