import { z } from 'zod';
import { defined } from '../../../kernel/objects';
import { invalid, isRefusal, type Refusal } from '../../../kernel/refusal';
import type { Ruleset } from '../../../rulesets/ruleset';
import { liveEffects } from '../../active-effects';
import { standsAlone } from '../../creation/describe';
import { describeEffect } from '../../read-effect';
import { describeVehicle } from '../../vehicles/describe';
import type { NewVehicleSheet } from '../../vehicles/vehicle';
import type { FoundCharacter, ImportFindings } from '../warning';
import { checkVehicleCount, type PortableVehicle, type ValidateVehicle } from './findings';

const VEHICLE_FILE = 'wild-die-vehicles/1';

/** Skills go by their ids, which a campaign that has renamed them still answers to. */
export function vehicleFile(ruleset: Ruleset, sheet: NewVehicleSheet): object {
  const described = describeVehicle(ruleset, sheet);
  const { skill = null, bonuses } = sheet.vehicle;
  const vehicle: PortableVehicle = {
    ...described,
    skill,
    bonuses: described.bonuses.map((one, at) => ({ ...one, trait: bonuses[at]?.trait ?? one.trait })),
    weapons: described.weapons.map((one, at) => defined({ ...one, skill: sheet.gear[at]?.weapon?.skill })),
    effects: liveEffects(sheet)
      .filter(standsAlone)
      .map((effect) => describeEffect(ruleset, sheet, effect)),
  };
  return { format: VEHICLE_FILE, ruleset: ruleset.id, vehicles: [vehicle] };
}

const envelope = z.object({ format: z.literal(VEHICLE_FILE), vehicles: z.array(z.unknown()).min(1) });

export function readVehicleFile(
  file: unknown,
  validate: ValidateVehicle,
): ImportFindings<PortableVehicle> | Refusal {
  const parsed = envelope.safeParse(file);
  if (!parsed.success) {
    const field = String(parsed.error.issues[0]?.path[0] ?? 'format');
    const detail = `The file's "${field}" is not as an export writes it. This version reads "${VEHICLE_FILE}", with a list of "vehicles".`;
    return invalid('invalid-export', `/${field}`, detail);
  }
  const tooMany = checkVehicleCount(parsed.data.vehicles.length, '/vehicles');
  if (tooMany) return tooMany;
  const found: FoundCharacter<PortableVehicle>[] = [];
  for (const [index, value] of parsed.data.vehicles.entries()) {
    const vehicle = validate(value);
    if (isRefusal(vehicle)) return vehicle.under(`/vehicles/${index}`);
    found.push({ character: vehicle, line: null, warnings: [] });
  }
  return { found, warnings: [] };
}
