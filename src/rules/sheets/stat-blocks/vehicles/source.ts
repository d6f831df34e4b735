import { invalid, isRefusal, type Refusal } from '../../../kernel/refusal';
import type { Ruleset } from '../../../rulesets/ruleset';
import { fieldOf, pastedJson, type Placed, placedValues } from '../json-source';
import { CHARACTER_TYPES, isFoundryYaml, otherFoundrySystem, yamlRefusal } from '../other-formats';
import type { SplitRows } from '../roster/delimited-rows';
import { type FoundCharacter, type ImportFindings, quotedText, type Warning, warning } from '../warning';
import { checkVehicleCount, type PortableVehicle, TO_CHARACTERS, type ValidateVehicle } from './findings';
import { foundryTypeOf, readVehicleActor } from './read-actor';
import { readVehicleText } from './read-text';
import { readVehicleFile } from './vehicle-file';

type Findings = ImportFindings<PortableVehicle> | Refusal;

const FORMATS =
  'An import reads stat blocks, a table, a vehicle or starship of OpenD6 Space for Foundry VTT, or its own export.';

/** Pasted text: stat blocks, a table, the contents of a JSON file, or a compendium with one actor on each line. */
export function readPastedVehicles(
  ruleset: Ruleset,
  pasted: string,
  validate: ValidateVehicle,
  split?: SplitRows,
): Findings {
  const text = pasted.replace(/^\ufeff/, '');
  if (text.trim() === '') return invalid('no-vehicles', '/text', 'The file or the text is empty.');
  const json = pastedJson(text);
  if (isRefusal(json)) return json;
  if (json)
    return 'lines' in json
      ? readActors(ruleset, json.lines, '/text')
      : readVehicleJson(ruleset, json.value, '/text', validate);
  return isFoundryYaml(text) ? yamlRefusal(FORMATS) : readVehicleText(ruleset, text, split);
}

/** One of our own exports, a Foundry actor, or a list of actors. */
export function readVehicleJson(
  ruleset: Ruleset,
  value: unknown,
  pointer: string,
  validate: ValidateVehicle,
): Findings {
  const format = fieldOf(value, 'format');
  if (typeof format === 'string' && format.startsWith('wild-die-characters'))
    return invalid('no-vehicles', pointer, `This is an export of characters. ${TO_CHARACTERS}`);
  if ((typeof format === 'string' && format.startsWith('wild-die')) || pointer === '/json') {
    const read = readVehicleFile(value, validate);
    return isRefusal(read) ? read.under(pointer) : read;
  }
  return readActors(ruleset, placedValues(value, pointer), pointer);
}

const isCraft = (actor: unknown): boolean => ['vehicle', 'starship'].includes(foundryTypeOf(actor));

function readActors(ruleset: Ruleset, actors: readonly Placed[], at: string): Findings {
  const tooMany = checkVehicleCount(actors.filter(({ value }) => isCraft(value)).length, at);
  if (tooMany) return tooMany;
  const found: FoundCharacter<PortableVehicle>[] = [];
  const warnings: Warning[] = [];
  for (const { value, line, pointer } of actors) {
    const unknown = checkFoundry(value, line, pointer);
    if (unknown) return unknown;
    const [type, name] = [foundryTypeOf(value), fieldOf(value, 'name')];
    const which = `The ${type.slice(0, 40)} ${quotedText(typeof name === 'string' ? name : '')}`;
    const read = isCraft(value) ? readVehicleActor(ruleset, value, line) : undefined;
    if (typeof read === 'string')
      return invalid(
        'invalid-actor',
        `${pointer}/system/toughness`,
        `${which}${line === null ? '' : ` on line ${line}`} ${read}.`,
      );
    if (read) found.push(read);
    else
      warnings.push(
        warning(
          'skipped',
          line,
          `${which} is no vehicle, and was skipped.${CHARACTER_TYPES.includes(type) ? ` ${TO_CHARACTERS}` : ''}`,
        ),
      );
  }
  if (found.length > 0) return { found, warnings };
  return invalid(
    'no-vehicles',
    at,
    warnings[0] ? `No vehicle was found. ${warnings[0].detail}` : 'The list of actors is empty.',
  );
}

/** Refuses JSON that was never meant as a document of OpenD6 Space. */
function checkFoundry(value: unknown, line: number | null, pointer: string): Refusal | undefined {
  const refuse = (detail: string): Refusal =>
    invalid(
      'unknown-format',
      pointer,
      `${line === null ? 'This JSON' : `The JSON on line ${line}`} ${detail}`,
    );
  const system = fieldOf(value, 'system') ?? fieldOf(value, 'data');
  if (typeof fieldOf(value, 'type') !== 'string' || typeof system !== 'object')
    return refuse(`is in no known format. ${FORMATS}`);
  const source = otherFoundrySystem(value);
  return source !== undefined
    ? refuse(`is from the Foundry system ${quotedText(source)}. Only those of OpenD6 Space are read.`)
    : undefined;
}
