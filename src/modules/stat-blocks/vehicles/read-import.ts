import 'reflect-metadata';
import { readShape } from '../../../platform/shapes/reader';
import { invalid, isRefusal, type Refusal } from '../../../rules/kernel/refusal';
import type { Ruleset } from '../../../rules/rulesets/ruleset';
import {
  type PreparedVehicles,
  preparedVehicles,
  type ValidateVehicle,
} from '../../../rules/sheets/stat-blocks/vehicles/findings';
import { readPastedVehicles, readVehicleJson } from '../../../rules/sheets/stat-blocks/vehicles/source';
import { rulesOfVehicles } from '../../../rules/sheets/vehicles/vehicle';
import { splitRows } from '../delimited';
import { PortableVehicleInput, type VehicleImportInput } from './dto';

interface Job {
  readonly ruleset: Ruleset;
  readonly input: VehicleImportInput;
}

const validate: ValidateVehicle = (vehicle) => {
  const read = readShape(PortableVehicleInput, vehicle);
  return isRefusal(read) || read.owner === undefined
    ? read
    : invalid('invalid-export', '/owner', 'A file names no owner. Give "owner" with the request.');
};

/** Finds the vehicles in an import. This file is also an entry of the thread that reads long ones. */
export function readVehicleImport({ ruleset, input }: Job): PreparedVehicles | Refusal {
  const rules = rulesOfVehicles(ruleset);
  const findings = isRefusal(rules) ? rules : read(ruleset, input);
  return isRefusal(findings) ? findings : preparedVehicles(findings, input.open, validate);
}

function read(ruleset: Ruleset, { text, foundry, json }: VehicleImportInput) {
  if ([text, foundry, json].filter((source) => source !== undefined).length !== 1)
    return invalid(
      'one-source',
      '/text',
      'Send exactly one of "text", "foundry" and "json", or a file as the body.',
    );
  if (json !== undefined) return readVehicleJson(ruleset, json, '/json', validate);
  const pasted = text ?? foundry;
  return typeof pasted === 'string'
    ? readPastedVehicles(ruleset, pasted, validate, splitRows)
    : readVehicleJson(ruleset, foundry, '/foundry', validate);
}
