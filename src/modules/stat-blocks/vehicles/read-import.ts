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
import { oneSource } from '../one-source';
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

function read(ruleset: Ruleset, input: VehicleImportInput) {
  const source = oneSource(input);
  if (isRefusal(source)) return source;
  return 'pasted' in source
    ? readPastedVehicles(ruleset, source.pasted, validate, splitRows)
    : readVehicleJson(ruleset, source.value, source.pointer, validate);
}
