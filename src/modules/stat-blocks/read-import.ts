import 'reflect-metadata';
import { readShape } from '../../platform/shapes/reader';
import { invalid, isRefusal, type Refusal } from '../../rules/kernel/refusal';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import type { Validate } from '../../rules/sheets/stat-blocks/export/character-file';
import { type Prepared, prepared } from '../../rules/sheets/stat-blocks/prepare';
import { readJsonSource, readPasted } from '../../rules/sheets/stat-blocks/source';
import type { ImportFindings } from '../../rules/sheets/stat-blocks/warning';
import { DescriptionInput } from '../characters/character.input';
import { splitRows } from './delimited';
import type { ImportInput } from './import.dto';

export interface ImportJob {
  readonly ruleset: Ruleset;
  readonly input: ImportInput;
}

const validate: Validate = (character) => readShape(DescriptionInput, character);

/** Finds the characters in an import. This file is also the entry of the thread that reads long ones. */
export function readImport({ ruleset, input }: ImportJob): Prepared | Refusal {
  const findings = read(ruleset, input);
  return isRefusal(findings) ? findings : prepared(ruleset, findings, input, validate);
}

function read(ruleset: Ruleset, { text, foundry, json }: ImportInput): ImportFindings | Refusal {
  if ([text, foundry, json].filter((source) => source !== undefined).length !== 1)
    return invalid(
      'one-source',
      '/text',
      'Send exactly one of "text", "foundry" and "json", or a file as the body.',
    );
  if (json !== undefined) return readJsonSource(ruleset, json, '/json', validate);
  if (text !== undefined) return readPasted(ruleset, text, validate, splitRows);
  return typeof foundry === 'string'
    ? readPasted(ruleset, foundry, validate, splitRows)
    : readJsonSource(ruleset, foundry, '/foundry', validate);
}
