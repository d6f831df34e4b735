import { Body, Controller, Param, Query, Req, Res } from '@nestjs/common';
import { ApiBody, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import { accepted, badField } from '../../platform/problems/problem';
import { readShape } from '../../platform/shapes/reader';
import { isFile } from '../../rules/sheets/stat-blocks/source';
import { CHARACTER_ID } from '../characters/characters.controller';
import { decodeText } from './decode';
import { IMPORT_EXAMPLES } from './examples';
import { ExportParams } from './export.dto';
import { ExportService, FORMATS } from './export.service';
import { ImportInput, ImportParams, ImportView } from './import.dto';
import { ImportService } from './import.service';

const section = 'Characters';

/** Wraps a body that is itself a file as the `text` of an import request. */
function asRequest(body: unknown, contentType: string | undefined): unknown {
  if (Buffer.isBuffer(body)) return { text: decodeText(body, contentType) };
  return isFile(body) ? { text: JSON.stringify(body) } : body;
}

function refuseDisagreement(params: ImportParams, input: ImportInput): void {
  for (const option of ['kind', 'owner', 'open'] as const) {
    if (params[option] === undefined || (input[option] ?? params[option]) === params[option]) continue;
    throw badField(
      'invalid-request',
      `/${option}`,
      `The query and the body differ on "${option}". Give it once.`,
    );
  }
}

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
    summary: 'Import stat blocks or Foundry actors',
    description:
      'Makes every character in the source, or none. Read `warnings`: each names a line where something was guessed or left out. The body may also be the file itself, in UTF-8, UTF-16 or Windows-1252, with the options in the query.',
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
    const input = accepted(readShape(ImportInput, asRequest(body, request.headers['content-type'])));
    refuseDisagreement(params, input);
    // Either the query or the body may ask for a dry run, and neither can cancel the other.
    const dryRun = params.dryRun === true || input.dryRun === true;
    const view = await this.importer.import(caller, { ...params, ...input, dryRun });
    if (dryRun) void reply.status(200);
    return view;
  }

  @Operation({
    id: 'exportCharacter',
    route: 'GET /v1/characters/{id}/export',
    section,
    summary: 'Export a character',
    description: 'As a stat block, as Markdown or as JSON. Each imports again, here or in another campaign.',
    access: 'member',
    file: [...new Set(Object.values(FORMATS).map(({ mediaType }) => mediaType))],
    params: CHARACTER_ID,
  })
  async export(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Query() params: ExportParams,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const { mediaType, filename, content } = await this.exporter.export(caller, id, params);
    void reply
      .type(`${mediaType}; charset=utf-8`)
      .header('content-disposition', `inline; filename="${filename}"`);
    return content;
  }
}
