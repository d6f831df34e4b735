import { defined } from '../../../kernel/objects';
import { invalidFields, isRefusal, type Refusal } from '../../../kernel/refusal';
import type { EffectDescription } from '../../read-effect';
import type { VehicleDescription } from '../../vehicles/description';
import { checkCount } from '../bounds';
import { faultsInSource, importWarnings } from '../prepare';
import { type ImportFindings, type Warning } from '../warning';

/** A vehicle as a file holds one. */
export interface PortableVehicle extends Omit<VehicleDescription, 'template'> {
  readonly effects?: readonly EffectDescription[];
}

/** Checks the shape and the bounds of what a source says is a vehicle. */
export type ValidateVehicle = (vehicle: unknown) => PortableVehicle | Refusal;

export interface DescribedVehicle {
  readonly line: number | null;
  readonly description: PortableVehicle;
}

/** Each warning's `character` is the name of its vehicle. */
export interface PreparedVehicles {
  readonly vehicles: readonly DescribedVehicle[];
  readonly warnings: readonly Warning[];
}

export const TO_CHARACTERS = 'Send characters to /v1/characters/import.';

export const checkVehicleCount = (count: number, pointer: string): Refusal | undefined =>
  checkCount(count, pointer, 'vehicles');

/** Holds each vehicle to the bounds of one that is sent by hand. */
export function preparedVehicles(
  findings: ImportFindings<PortableVehicle>,
  open: boolean | undefined,
  validate: ValidateVehicle,
): PreparedVehicles | Refusal {
  const vehicles: DescribedVehicle[] = [];
  for (const [index, { character, line }] of findings.found.entries()) {
    const description = validate(defined({ ...character, open: open ?? character.open }));
    if (isRefusal(description))
      return invalidFields(
        'invalid-vehicle',
        faultsInSource(description, `/vehicles/${index}`, character.name, line),
      );
    vehicles.push({ line, description });
  }
  return { vehicles, warnings: importWarnings(findings, 'vehicle') };
}
