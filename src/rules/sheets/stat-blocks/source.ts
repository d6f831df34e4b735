import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import { checkCount, checkParts } from './bounds';
import { readCharacterFile, type Validate } from './export/character-file';
import { readActor } from './foundry/read-actor';
import { checkIsActor, fieldOf, isFoundryYaml, isYaml, yamlRefusal } from './other-formats';
import { readRoster, type SplitRows } from './roster/read-roster';
import { readStatBlocks } from './text/read-text';
import { TO_VEHICLES } from './text/vehicles/among-characters';
import { type FoundCharacter, type ImportFindings, quotedText, type Warning, warning } from './warning';

/** A JSON value, and where in the request it is. */
export interface Placed {
  readonly value: unknown;
  readonly line: number | null;
  readonly pointer: string;
}

/** Comments count, so that the refusal is about them and not about a missing stat block. */
const LOOKS_LIKE_JSON = /^(?:\/\/[^\n]*\n\s*){0,9}(?:\[\s*)?\{\s*["/]/;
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

/** The one JSON value of a text, or the current lines of a compendium. Undefined if it is not meant as JSON. */
export function pastedJson(text: string): { value: unknown } | { lines: Placed[] } | Refusal | undefined {
  // A fence's lines are emptied, not removed, so that the others keep their numbers.
  const json = text.trimEnd().replace(/^(\s*)```\w{0,10}|```$/g, '$1');
  const whole = /^\s*[[{/]/.test(json) ? parsed(json) : { fault: '' };
  if ('value' in whole) return whole;
  if (!LOOKS_LIKE_JSON.test(json.trimStart())) return undefined;

  const lines: Placed[] = [];
  for (const [index, typed] of json.split(/\r\r?\n|[\r\n]/).entries()) {
    if (typed.trim() === '') continue;
    const line = parsed(typed);
    if ('value' in line) lines.push({ ...line, line: index + 1, pointer: '/text' });
    else {
      const [where, { fault }] = lines.length > 0 ? [`Line ${index + 1}`, line] : ['The text', whole];
      return invalid(
        'invalid-json',
        '/text',
        `${where} begins as JSON, but is not valid JSON or is cut short: ${fault}.`,
      );
    }
  }
  return { lines: current(lines) };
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
  const actors: Placed[] = Array.isArray(value)
    ? value.map((one: unknown, index) => ({ value: one, line: null, pointer: `${pointer}/${index}` }))
    : [{ value, line: null, pointer }];
  return readActors(ruleset, actors, pointer);
}

function parsed(text: string): { value: unknown } | { fault: string } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return { fault: (error as Error).message.toWellFormed() };
  }
}

/** A compendium is only ever appended to: a later line with the same id replaces or deletes an earlier one. */
function current(lines: readonly Placed[]): Placed[] {
  const byId = new Map<unknown, Placed>();
  for (const line of lines) {
    const id = fieldOf(line.value, '_id') ?? line;
    if (fieldOf(line.value, '$$deleted') === true) byId.delete(id);
    else byId.set(id, line);
  }
  return [...byId.values()];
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
