import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { Pacer } from '../../platform/fairness/pacer';
import { LogReader } from '../../platform/ledger/log-reader';
import { accepted, badField } from '../../platform/problems/problem';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import { findMember } from '../../rules/commands/campaign/members';
import { LIMITS } from '../../rules/kernel/limits';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import type { NewSheet } from '../../rules/sheets/sheet';
import { characterFile } from '../../rules/sheets/stat-blocks/export/character-file';
import { markdown, statBlock } from '../../rules/sheets/stat-blocks/export/stat-block';
import {
  markdownTable,
  rosterRow,
  type RosterRow,
  rosterTable,
} from '../../rules/sheets/stat-blocks/roster/write-roster';
import { CampaignsRepository } from '../campaigns/campaigns.repository';
import { CharactersRepository, type SheetFilter } from '../characters/characters.repository';
import { CharactersService } from '../characters/characters.service';
import { joinRows } from './delimited';
import { type FileFormat, fileStem, jsonFormat } from './export-file';
import type { ExportFormat, ExportParams, ExportView, RosterFormat, RosterParams } from './export.dto';

type SheetFormat = FileFormat<[Ruleset, NewSheet]>;

const PLAIN: SheetFormat = { mediaType: 'text/plain', extension: 'txt', write: statBlock };

export const FORMATS: Readonly<Record<ExportFormat, SheetFormat>> = {
  json: jsonFormat('json', characterFile),
  text: PLAIN,
  'stat-block': PLAIN,
  markdown: { mediaType: 'text/markdown', extension: 'md', write: markdown },
};

export const ROSTER_FORMATS: Readonly<Record<RosterFormat, FileFormat<[string[][], Ruleset]>>> = {
  csv: { mediaType: 'text/csv', extension: 'csv', write: (rows) => joinRows(rows, ',') },
  tsv: { mediaType: 'text/tab-separated-values', extension: 'tsv', write: (rows) => joinRows(rows, '\t') },
  markdown: { mediaType: 'text/markdown', extension: 'md', write: markdownTable },
};

const SHEETS_PER_READ = 50;

const tooLarge = (): Error =>
  badField(
    'roster-too-large',
    '/limit',
    `A roster holds what one import takes: ${LIMITS.charactersPerImport} characters and 1 MiB. Ask for it in parts, with "limit" and "skip".`,
  );

@Injectable()
export class ExportService {
  constructor(
    private readonly characters: CharactersService,
    private readonly repository: CharactersRepository,
    private readonly campaigns: CampaignsRepository,
    private readonly log: LogReader,
  ) {}

  async export(caller: Caller, id: string, { format = 'json' }: ExportParams): Promise<ExportView> {
    const { sheet, ruleset } = await this.characters.read(caller, id);
    const { mediaType, extension } = FORMATS[format];
    const stem = fileStem(sheet.name) || 'character';
    return { mediaType, filename: `${stem}.${extension}`, content: FORMATS[format].write(ruleset, sheet) };
  }

  async roster(caller: Caller, params: RosterParams): Promise<ExportView> {
    const { format = 'csv', kind, skip = 0, limit } = params;
    const { ruleset } = await this.log.head(caller.campaignId);
    const owner =
      params.owner && accepted(findMember(await this.campaigns.members(caller.campaignId), params.owner)).id;
    const rows: RosterRow[] = [];
    let [passed, length] = [0, 0];
    for await (const sheet of this.sheets(caller, { kind, owner })) {
      if (passed++ < skip) continue;
      const row = rosterRow(ruleset, sheet);
      for (const cell of row.values()) length += cell.length;
      if (rows.push(row) > LIMITS.charactersPerImport || length > SERVICE_LIMITS.bodyBytes) throw tooLarge();
      if (rows.length === limit) break;
    }
    const { mediaType, extension } = ROSTER_FORMATS[format];
    const content = ROSTER_FORMATS[format].write(rosterTable(ruleset, rows), ruleset);
    if (Buffer.byteLength(content) > SERVICE_LIMITS.bodyBytes) throw tooLarge();
    return { mediaType, filename: `roster.${extension}`, content };
  }

  private async *sheets(
    caller: Caller,
    filter: Pick<SheetFilter, 'kind' | 'owner'>,
  ): AsyncGenerator<NewSheet> {
    const pacer = new Pacer();
    for (let after = -1, more = true; more;) {
      const page = await this.repository.page(caller, { ...filter, after, limit: SHEETS_PER_READ });
      for (const { ordinal, sheet } of page.found) {
        if (pacer.isDue) await pacer.giveWay();
        after = Number(ordinal);
        yield sheet;
      }
      more = page.found.length > 0;
    }
  }
}
