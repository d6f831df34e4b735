import { inChat, listed } from '../../kernel/chat';
import { SHEETS } from '../../kernel/log';
import { defined } from '../../kernel/objects';
import { gmOnly } from '../../kernel/permission';
import { isRefusal } from '../../kernel/refusal';
import { about, type SheetChanges } from '../../sheets/events';
import { withChooser } from '../../sheets/find-character';
import { sheetVisibility } from '../../sheets/ownership';
import { checkRoom } from '../../sheets/roster';
import type { Sheet } from '../../sheets/sheet';
import { buildVehicle, reviseVehicle } from '../../sheets/vehicles/build';
import type { VehicleDescription, VehicleEdit } from '../../sheets/vehicles/description';
import type { NewVehicleSheet } from '../../sheets/vehicles/vehicle';
import { checkNotFighting, ownerFor } from '../character/access';
import { differences } from '../character/edit';
import { subjectName } from '../character/tell';
import type { Event } from '../events';
import type { Rule } from '../rule';
import { asVehicleEvent } from '../vehicle-events';
import { asSheetRecord, attendsToVehicle, commandedVehicle, type ForVehicle } from './adapter';

export interface CreateVehicleCommand extends VehicleDescription {
  readonly id: string;
  /** A member's id, name or external id. */
  readonly owner?: string | null;
}

export const vehicleCreated = (sheet: NewVehicleSheet): Event =>
  asVehicleEvent({ type: 'character-created', character: sheet.id, sheet });

/** No budget pays for a vehicle, so only the game master makes one. */
export const createVehicle: Rule<CreateVehicleCommand, NewVehicleSheet> = {
  kind: 'vehicle-create',
  needs: () => [SHEETS],

  check(scene, command) {
    const owner = gmOnly(scene.actor, 'make a vehicle') ?? ownerFor(scene, command.owner);
    const sheet = isRefusal(owner) ? owner : buildVehicle(scene.ruleset, command, { id: command.id, owner });
    return isRefusal(sheet) ? sheet : (checkRoom(scene, [sheet]) ?? sheet);
  },

  play: (_scene, sheet) => [vehicleCreated(sheet)],
  visibility: (_scene, sheet) => sheetVisibility(sheet),
  tell: (logged) => `${inChat(logged.actorName ?? 'Someone')} creates ${subjectName(asSheetRecord(logged))}.`,
  summarize: attendsToVehicle,
};

export interface EditVehicleCommand extends ForVehicle {
  readonly changes: VehicleEdit & { readonly owner?: string | null };
}

/** What no rule reads, and so its owner may change. */
const OWNERS_FIELDS: readonly string[] = ['name', 'notes', 'open'];

/** What a fight neither keeps track of nor must be able to undo. */
const FREE_IN_A_FIGHT = [...OWNERS_FIELDS, 'owner', 'externalId', 'chosenByPlayer'];

export const editVehicle: Rule<EditVehicleCommand, { sheet: Sheet; changes: SheetChanges }> = {
  kind: 'vehicle-edit',
  needs: () => [SHEETS],

  check(scene, command) {
    const sheet = commandedVehicle(scene, command);
    if (isRefusal(sheet)) return sheet;
    const edit = command.changes;
    const granted = Object.keys(defined(edit)).find((field) => !OWNERS_FIELDS.includes(field));
    const owner =
      (granted === undefined
        ? undefined
        : gmOnly(scene.actor, `edit "${granted}". A player may change ${listed(OWNERS_FIELDS, 'and')}`)) ??
      (edit.owner === undefined ? sheet.owner : ownerFor(scene, edit.owner));
    const edited = isRefusal(owner) ? owner : reviseVehicle(scene.ruleset, { ...sheet, owner }, edit);
    if (isRefusal(edited)) return edited;

    const changes = differences(sheet, withChooser(scene, edited, sheet));
    const isFoughtOver = Object.keys(changes).some((field) => !FREE_IN_A_FIGHT.includes(field));
    const instead =
      'Set its damage with the encounter’s "adjust" command, and change its numbers with an effect.';
    return (
      (isFoughtOver ? checkNotFighting(scene, sheet, instead) : undefined) ??
      checkRoom(scene, [edited]) ?? { sheet, changes }
    );
  },

  play: (_scene, { sheet, changes }) => [
    asVehicleEvent({ type: 'character-edited', ...about(sheet), changes }),
  ],
  visibility: (_scene, { sheet, changes }) => sheetVisibility({ ...sheet, ...changes }),

  tell(logged) {
    const fields = Object.keys(defined(logged.command.changes)).sort();
    return `${inChat(logged.actorName ?? 'Someone')} edits ${subjectName(asSheetRecord(logged))}: ${listed(fields, 'and') || 'no change'}.`;
  },

  summarize: attendsToVehicle,
};
