import { LIMITS } from '../../../kernel/limits';
import { nameKey } from '../../../kernel/names';
import { defined } from '../../../kernel/objects';
import { type Fault, invalid, invalidFields, isRefusal, type Refusal } from '../../../kernel/refusal';
import type { EffectDescription } from '../../read-effect';
import type { VehicleDescription } from '../../vehicles/description';
import { type ImportFindings, quotedText, sortWarnings, type Warning, warning } from '../warning';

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

export function checkVehicleCount(count: number, pointer: string): Refusal | undefined {
  if (count <= LIMITS.charactersPerImport) return undefined;
  const detail = `One import takes ${LIMITS.charactersPerImport} vehicles, and this has ${count}. Send it in parts.`;
  return invalid('import-too-large', pointer, detail);
}

/** A fault of one vehicle, in words that find it in the source. */
export function vehicleFaults(
  { faults }: Refusal,
  index: number,
  { line, description }: DescribedVehicle,
): Fault[] {
  const which = quotedText(description.name) + (line === null ? '' : ` (line ${line})`);
  return faults.map(({ pointer, detail }) => ({
    pointer: `/vehicles/${index}${pointer}`,
    detail: `${which}: ${detail}`,
  }));
}

/** Holds each vehicle to the bounds of one that is sent by hand. */
export function preparedVehicles(
  { found, warnings: others }: ImportFindings<PortableVehicle>,
  open: boolean | undefined,
  validate: ValidateVehicle,
): PreparedVehicles | Refusal {
  const vehicles: DescribedVehicle[] = [];
  const warnings = [others];
  const names = new Set<string>();
  for (const [index, { character, line, warnings: own }] of found.entries()) {
    const description = validate(defined({ ...character, open: open ?? character.open }));
    if (isRefusal(description))
      return invalidFields(
        'invalid-vehicle',
        vehicleFaults(description, index, { line, description: character }),
      );
    vehicles.push({ line, description });
    const { name } = description;
    const detail = `Another vehicle here is also called ${quotedText(name)}, so each answers only to its id.`;
    const all = names.has(nameKey(name)) ? [...own, warning('repeated', line, detail)] : own;
    names.add(nameKey(name));
    warnings.push(all.map((one) => ({ ...one, character: name })));
  }
  return { vehicles, warnings: sortWarnings(warnings.flat()) };
}
