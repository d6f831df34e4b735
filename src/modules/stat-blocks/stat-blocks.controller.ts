import { Body, Controller, Param, Query, Req, Res } from '@nestjs/common';
import { ApiBody, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Caller, Who } from '../../platform/auth/caller';
import { JsonFile } from '../../platform/http/json-file';
import { Operation } from '../../platform/http/operation';
import { CHARACTER_ID } from '../characters/characters.controller';
import { IMPORT_EXAMPLES } from './examples';
import { asFile } from './export-file';
import { CharacterFileView, ExportParams, RosterParams } from './export.dto';
import { ExportService, FORMATS, ROSTER_FORMATS } from './export.service';
import { importRequest } from './import-request';
import { ImportInput, ImportParams, ImportView } from './import.dto';
import { ImportService } from './import.service';

const section = 'Characters';

@Controller()
export class StatBlocksController {
  constructor(
    private readonly importer: ImportService,
    private readonly exporter: ExportService,
  ) {}

  @Operation({
    id: 'importCharacters',
    route: 'POST /v1/characters/import',
    section,
    summary: 'Import stat blocks, a roster or Foundry actors',
    description:
      'Makes every character in the source, or none. To try it here, paste your stat blocks over the example. Read `warnings`: each names a line where something was guessed or left out. The body may also be the file itself, in UTF-8, UTF-16 or Windows-1252, with the options in the query. Name any other encoding, as in `Content-Type: text/plain; charset=macintosh`. One import takes 1 MiB, 500 characters, and 30,000 skills and items in all. Its log entry must also fit in 4 MB, which holds about 20,000 of them.',
    access: 'gm',
    prepares: true,
    answers: ImportView,
    examples: IMPORT_EXAMPLES,
    plainText: IMPORT_EXAMPLES['A stat block'].text,
  })
  @ApiBody({ type: ImportInput })
  @ApiResponse({ status: 200, description: 'What a dry run would make.', type: ImportView })
  async import(
    @Who() caller: Caller,
    @Body() body: unknown,
    @Query() params: ImportParams,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ImportView> {
    const input = await importRequest(ImportInput, body, params, request);
    const view = await this.importer.import(caller, input);
    if (view.dryRun) void reply.status(200);
    return view;
  }

  @Operation({
    id: 'exportCharacter',
    route: 'GET /v1/characters/{id}/export',
    section,
    summary: 'Export a character',
    description:
      'Every format imports again, here or in another campaign. `json` leaves out the id, the owner, the history, and what depends on the campaign’s clock or on a fight, such as the wait for a next treatment or raise. A stat block, in `text` or `markdown`, also leaves out effects, conditions, death rolls, capped attributes, own wound thresholds, empty hands, and the fields `open`, `fallen`, `freeform` and `externalId`.',
    access: 'member',
    file: [...new Set(Object.values(FORMATS).map(({ mediaType }) => mediaType))],
    params: CHARACTER_ID,
  })
  @JsonFile(CharacterFileView)
  async export(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Query() params: ExportParams,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    return asFile(reply, await this.exporter.export(caller, id, params));
  }

  @Operation({
    id: 'exportRoster',
    route: 'GET /v1/roster',
    section,
    summary: 'Export a roster',
    description:
      'The sheets that the caller may read, oldest first, with a row for each. A row holds what a stat block would, and imports again. A roster that is larger than one import is refused, so ask for it in parts with `skip` and `limit`. A cell that begins with `=`, `+`, `-` or `@` gets an apostrophe before it, so that a spreadsheet does not run it as a formula. An import takes the apostrophe off again.',
    access: 'member',
    file: Object.values(ROSTER_FORMATS).map(({ mediaType }) => mediaType),
  })
  async roster(
    @Who() caller: Caller,
    @Query() params: RosterParams,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    return asFile(reply, await this.exporter.roster(caller, params));
  }
}
