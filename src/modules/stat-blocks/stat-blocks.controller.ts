import { Body, Controller, Param, Query, Req, Res } from '@nestjs/common';
import { ApiBody, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Caller, Who } from '../../platform/auth/caller';
import { JsonFile } from '../../platform/http/json-file';
import { Operation } from '../../platform/http/operation';
import { accepted, badField } from '../../platform/problems/problem';
import { readShape } from '../../platform/shapes/reader';
import { CHARACTER_ID } from '../characters/characters.controller';
import { decodeText } from './decode';
import { IMPORT_EXAMPLES } from './examples';
import { CharacterFileView, ExportParams, type ExportView, RosterParams } from './export.dto';
import { ExportService, FORMATS, ROSTER_FORMATS } from './export.service';
import { ImportInput, ImportParams, ImportView } from './import.dto';
import { ImportService } from './import.service';

const section = 'Characters';

const SOURCES = ['text', 'foundry', 'json'];
const OPTIONS = ['dryRun', 'kind', 'owner', 'open', 'seed', 'clientSeed', 'commitment', 'entered'];
const FILE_FIELDS = ['format', 'system', 'data'];

/** Whether a JSON body is itself a file. One with a single stray word is more likely a request with a misspelled field. */
function isFile(body: unknown): boolean {
  if (typeof body !== 'object' || body === null) return false;
  const fields = Object.entries(body);
  if (Array.isArray(body) || fields.some(([field]) => FILE_FIELDS.includes(field))) return true;
  if (fields.some(([field]) => SOURCES.includes(field))) return false;
  const strays = fields.filter(([field]) => !OPTIONS.includes(field));
  return strays.length > 1 || strays.some(([, value]) => value instanceof Object);
}

/** Wraps a body that is itself a file as the `text` of an import request. */
export function asRequest(body: unknown, contentType: string | undefined): unknown {
  if (body === undefined)
    throw badField(
      'one-source',
      '/text',
      'The body is empty. Send a file, or exactly one of "text", "foundry" and "json".',
    );
  if (Buffer.isBuffer(body)) return { text: decodeText(body, contentType) };
  return isFile(body) ? { text: JSON.stringify(body) } : body;
}

export function refuseDisagreement(params: ImportParams, input: ImportParams): void {
  for (const option of ['kind', 'owner', 'open'] as const) {
    if (params[option] === undefined || (input[option] ?? params[option]) === params[option]) continue;
    throw badField(
      'invalid-request',
      `/${option}`,
      `The query and the body differ on "${option}". Give it once.`,
    );
  }
}

export function asFile(reply: FastifyReply, { mediaType, filename, content }: ExportView): string {
  void reply
    .type(`${mediaType}; charset=utf-8`)
    .header('content-disposition', `inline; filename="${filename}"`);
  return content;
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
    summary: 'Import stat blocks, a roster or Foundry actors',
    description:
      'Makes every character in the source, or none. To try it here, paste your stat blocks over the example. Read `warnings`: each names a line where something was guessed or left out. The body may also be the file itself, in UTF-8, UTF-16 or Windows-1252, with the options in the query.',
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
      'The sheets that the caller may read, oldest first, with a row for each. It imports again, and a spreadsheet runs none of its cells as a formula.',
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
