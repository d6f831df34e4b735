import { Body, Controller, Param, Query, Req, Res } from '@nestjs/common';
import { ApiBody, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Caller, Who } from '../../../platform/auth/caller';
import { Operation } from '../../../platform/http/operation';
import { VEHICLE_ID } from '../../vehicles/vehicles.controller';
import { asFile } from '../export-file';
import { importRequest } from '../import-request';
import { VehicleExportParams, VehicleImportInput, VehicleImportParams, VehicleImportView } from './dto';
import { VEHICLE_IMPORTS } from './examples';
import { VEHICLE_FORMATS, VehicleFilesService } from './vehicle-files.service';

const section = 'Vehicles';

@Controller()
export class VehicleFilesController {
  constructor(private readonly files: VehicleFilesService) {}

  @Operation({
    id: 'importVehicles',
    route: 'POST /v1/vehicles/import',
    section,
    summary: 'Import vehicles from stat blocks, a table or Foundry',
    description:
      'Makes every vehicle and starship in the source, or none. Read `warnings`: each names a line where something was guessed or left out. The body may also be the file itself, in UTF-8, UTF-16 or Windows-1252, with the options in the query. The limits are those of an import of characters.',
    access: 'gm',
    prepares: true,
    answers: VehicleImportView,
    examples: VEHICLE_IMPORTS,
    plainText: VEHICLE_IMPORTS['A stat block'].text,
  })
  @ApiBody({ type: VehicleImportInput })
  @ApiResponse({ status: 200, description: 'What a dry run would make.', type: VehicleImportView })
  async import(
    @Who() caller: Caller,
    @Body() body: unknown,
    @Query() params: VehicleImportParams,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<VehicleImportView> {
    const input = await importRequest(VehicleImportInput, body, params, request);
    const view = await this.files.import(caller, input);
    if (view.dryRun) void reply.status(200);
    return view;
  }

  @Operation({
    id: 'exportVehicle',
    route: 'GET /v1/vehicles/{id}/export',
    section,
    summary: 'Export a vehicle',
    description:
      'Every format imports again, here or in another campaign. `json` is a `wild-die-vehicles/1` file, with `format`, `ruleset` and `vehicles`, and leaves out only the id, the owner and the history. `text` and `foundry` also leave out effects, conditions, `open` and `externalId`. What Foundry has no field for goes in the actor’s `flags`, where it does nothing.',
    access: 'member',
    file: [...new Set(Object.values(VEHICLE_FORMATS).map(({ mediaType }) => mediaType))],
    params: VEHICLE_ID,
  })
  async export(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Query() params: VehicleExportParams,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    return asFile(reply, await this.files.export(caller, id, params));
  }
}
