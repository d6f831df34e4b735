import { counted, inChat, listed } from '../../kernel/chat';
import { Faults } from '../../kernel/faults';
import { SHEETS } from '../../kernel/log';
import { gmOnly } from '../../kernel/permission';
import { type Fault, invalidFields, isRefusal, type Refusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import { MAX_FAULTS } from '../../sheets/creation/build';
import { readEffects } from '../../sheets/creation/revise-options';
import { checkRoom } from '../../sheets/roster';
import { faultsInSource } from '../../sheets/stat-blocks/prepare';
import { checkVehicleCount, type DescribedVehicle } from '../../sheets/stat-blocks/vehicles/findings';
import { buildVehicle } from '../../sheets/vehicles/build';
import type { NewVehicleSheet } from '../../sheets/vehicles/vehicle';
import { ownerFor } from '../character/access';
import type { Rule } from '../rule';
import { vehicleCreated } from './life';

interface Imported extends DescribedVehicle {
  readonly id: string;
}

export interface ImportVehicles {
  /** What was read, so that a replay does not depend on how a later version reads text. */
  readonly vehicles: readonly Imported[];
  readonly owner?: string;
}

const MAX_NAMED = 5;

const built = new WeakMap<
  Imported,
  { readonly ruleset: Ruleset; readonly sheet: NewVehicleSheet | Refusal }
>();

/** Builds a vehicle's sheet, once, and without its owner. */
export function importedVehicle(ruleset: Ruleset, vehicle: Imported): NewVehicleSheet | Refusal {
  const known = built.get(vehicle);
  if (known?.ruleset === ruleset) return known.sheet;
  const sheet = withEffects(ruleset, vehicle);
  built.set(vehicle, { ruleset, sheet });
  return sheet;
}

function withEffects(ruleset: Ruleset, { id, description }: Imported): NewVehicleSheet | Refusal {
  const sheet = buildVehicle(ruleset, description, { id, owner: null });
  if (isRefusal(sheet)) return sheet;
  const faults = new Faults();
  const effects = readEffects(ruleset, sheet, description.effects ?? [], faults);
  return faults.all.length > 0 ? invalidFields('invalid-vehicle', faults.all) : { ...sheet, effects };
}

/** All of them in one entry, or none. */
export const importVehicles: Rule<ImportVehicles, readonly NewVehicleSheet[]> = {
  kind: 'vehicle-import',
  needs: () => [SHEETS],

  check(scene, { vehicles, owner: typed }) {
    const owner =
      gmOnly(scene.actor, 'import vehicles') ??
      checkVehicleCount(vehicles.length, '') ??
      ownerFor(scene, typed);
    if (isRefusal(owner)) return owner;

    const taken = new Set(
      [...scene.characters.values()].map(({ externalId, vehicle }) => (vehicle ? externalId : null)),
    );
    const sheets: NewVehicleSheet[] = [];
    const faults: Fault[] = [];
    for (const [index, vehicle] of vehicles.entries()) {
      const sheet = importedVehicle(scene.ruleset, vehicle);
      // A copy of a vehicle that is still here cannot have its external id as well.
      if (!isRefusal(sheet))
        sheets.push({ ...sheet, owner, externalId: taken.has(sheet.externalId) ? null : sheet.externalId });
      else if (
        faults.push(...faultsInSource(sheet, `/vehicles/${index}`, vehicle.description.name, vehicle.line)) >=
        MAX_FAULTS
      )
        break;
    }
    if (faults.length > 0) return invalidFields('invalid-vehicle', faults);
    return checkRoom(scene, sheets) ?? sheets;
  },

  play: (_scene, sheets) => sheets.map(vehicleCreated),

  visibility: (_scene, sheets) => (sheets.every(({ open }) => open) ? 'public' : 'private'),

  tell({ command: { vehicles } }) {
    const names = vehicles.slice(0, MAX_NAMED).map(({ description }) => inChat(description.name));
    if (vehicles.length > names.length) names.push(`${vehicles.length - names.length} more`);
    return `Imported ${counted(vehicles.length, 'vehicle')}: ${listed(names, 'and')}.`;
  },

  summarize: () => ({ text: 'The game master imported vehicles.', events: [] }),
};
