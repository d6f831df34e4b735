import 'reflect-metadata';
import { readShape } from '../../platform/shapes/reader';
import { isRefusal, type Refusal } from '../../rules/kernel/refusal';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import type { Validate } from '../../rules/sheets/stat-blocks/export/character-file';
import { type Prepared, prepared } from '../../rules/sheets/stat-blocks/prepare';
import { readJsonSource, readPasted } from '../../rules/sheets/stat-blocks/source';
import type { ImportFindings } from '../../rules/sheets/stat-blocks/warning';
import { DescriptionInput } from '../characters/character.input';
import { splitRows } from './delimited';
import type { ImportInput } from './import.dto';
import { oneSource } from './one-source';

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

function read(ruleset: Ruleset, input: ImportInput): ImportFindings | Refusal {
  const source = oneSource(input);
  if (isRefusal(source)) return source;
  return 'pasted' in source
    ? readPasted(ruleset, source.pasted, validate, splitRows)
    : readJsonSource(ruleset, source.value, source.pointer, validate);
}
