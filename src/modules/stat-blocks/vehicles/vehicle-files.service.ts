import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../../../platform/auth/caller';
import { Pacer } from '../../../platform/fairness/pacer';
import { Ledger } from '../../../platform/ledger/ledger';
import { LogReader } from '../../../platform/ledger/log-reader';
import { accepted } from '../../../platform/problems/problem';
import { importedVehicle, type ImportVehicles, importVehicles } from '../../../rules/commands/vehicle/import';
import { counted } from '../../../rules/kernel/chat';
import type { Ruleset } from '../../../rules/rulesets/ruleset';
import { lostExternalIds } from '../../../rules/sheets/stat-blocks/prepare';
import { tellWarnings } from '../../../rules/sheets/stat-blocks/tell-warnings';
import { vehicleFile } from '../../../rules/sheets/stat-blocks/vehicles/vehicle-file';
import { vehicleActor } from '../../../rules/sheets/stat-blocks/vehicles/write-actor';
import { vehicleBlock } from '../../../rules/sheets/stat-blocks/vehicles/write-text';
import { isVehicle, type VehicleSheet } from '../../../rules/sheets/vehicles/vehicle';
import type { ChatLinesView } from '../../dice/roll.view';
import { viewChatLines } from '../../dice/show-rolls';
import { viewVehicle } from '../../vehicles/show-vehicle';
import { VehiclesService } from '../../vehicles/vehicles.service';
import { type FileFormat, fileStem, jsonFormat } from '../export-file';
import type { ExportView } from '../export.dto';
import { ImportReader } from '../import-reader';
import { ImportService } from '../import.service';
import type { VehicleExportParams, VehicleFormat, VehicleImportInput, VehicleImportView } from './dto';
import { readVehicleImport } from './read-import';

type Format = FileFormat<[Ruleset, VehicleSheet]>;

const PLAIN: Format = { mediaType: 'text/plain', extension: 'txt', write: vehicleBlock };

export const VEHICLE_FORMATS: Readonly<Record<VehicleFormat, Format>> = {
  json: jsonFormat('json', vehicleFile),
  text: PLAIN,
  'stat-block': PLAIN,
  foundry: jsonFormat('foundry.json', vehicleActor),
};

@Injectable()
export class VehicleFilesService {
  constructor(
    private readonly ledger: Ledger,
    private readonly log: LogReader,
    private readonly reader: ImportReader,
    private readonly imports: ImportService,
    private readonly vehicles: VehiclesService,
  ) {}

  async import(caller: Caller, input: VehicleImportInput): Promise<VehicleImportView> {
    const { dryRun = false, owner } = input;
    const head = await this.log.head(caller.campaignId);
    const job = { ruleset: head.ruleset, input };
    const { vehicles, warnings } = await this.reader.run(job, readVehicleImport, 'vehicles/read-import.js');
    const command: ImportVehicles = {
      vehicles: vehicles.map((vehicle) => ({ id: randomUUID(), ...vehicle })),
      ...(owner !== undefined && { owner }),
    };
    // The rule remembers these sheets, so that its check need not build them all in one go.
    await new Pacer().map(command.vehicles, (vehicle) => importedVehicle(head.ruleset, vehicle));
    const made = (
      sheets: readonly VehicleSheet[],
      ruleset: Ruleset,
      lines: ChatLinesView,
    ): VehicleImportView => {
      const all = [...warnings, ...lostExternalIds(vehicles, sheets)];
      return {
        ...lines,
        // The warnings quote the source, which is not for the table.
        text: [lines.text, ...tellWarnings(all)].join(' '),
        dryRun,
        vehicles: sheets.map((sheet) => viewVehicle(ruleset, sheet)),
        warnings: all.map(({ character, ...warning }) => ({ ...warning, vehicle: character })),
      };
    };

    if (dryRun) {
      const scene = await this.imports.sceneOf(caller, head, vehicles, 'vehicle');
      const sheets = accepted(importVehicles.check(scene, command));
      const text = `A dry run found ${counted(sheets.length, 'vehicle')}, and stored nothing.`;
      const unsaved = sheets.map((sheet) => ({ ...sheet, version: 0, logIndex: scene.index }));
      return made(unsaved, scene.ruleset, { text, publicText: text });
    }
    return this.ledger.execute(caller, {
      rule: importVehicles,
      command,
      present: ({ viewer, entry, scene }) => {
        const sheets = command.vehicles.flatMap(({ id }) => scene.characters.get(id) ?? []).filter(isVehicle);
        return made(sheets, scene.ruleset, viewChatLines(viewer, entry, importVehicles));
      },
    });
  }

  async export(caller: Caller, id: string, { format = 'json' }: VehicleExportParams): Promise<ExportView> {
    const { sheet, ruleset } = await this.vehicles.read(caller, id);
    const { mediaType, extension, write } = VEHICLE_FORMATS[format];
    const stem = fileStem(sheet.name) || 'vehicle';
    return { mediaType, filename: `${stem}.${extension}`, content: write(ruleset, sheet) };
  }
}
