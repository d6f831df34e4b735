import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { slug } from '../../rules/kernel/names';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import type { NewSheet } from '../../rules/sheets/sheet';
import { characterFile } from '../../rules/sheets/stat-blocks/export/character-file';
import { markdown, statBlock } from '../../rules/sheets/stat-blocks/export/stat-block';
import { CharactersService } from '../characters/characters.service';
import type { ExportFormat, ExportParams, ExportView } from './export.dto';

interface Format {
  readonly mediaType: string;
  readonly extension: string;
  write(ruleset: Ruleset, sheet: NewSheet): string;
}

const PLAIN: Format = { mediaType: 'text/plain', extension: 'txt', write: statBlock };

export const FORMATS: Readonly<Record<ExportFormat, Format>> = {
  json: {
    mediaType: 'application/json',
    extension: 'json',
    write: (ruleset, sheet) => `${JSON.stringify(characterFile(ruleset, sheet), null, 2)}\n`,
  },
  text: PLAIN,
  'stat-block': PLAIN,
  markdown: { mediaType: 'text/markdown', extension: 'md', write: markdown },
};

@Injectable()
export class ExportService {
  constructor(private readonly characters: CharactersService) {}

  async export(caller: Caller, id: string, { format = 'json' }: ExportParams): Promise<ExportView> {
    const { sheet, ruleset } = await this.characters.read(caller, id);
    const { mediaType, extension } = FORMATS[format];
    // Only ASCII, which needs no escaping in a header or a shell.
    const stem = slug(sheet.name.normalize('NFKD').replace(/[^ -~]/g, '')) || 'character';
    return { mediaType, filename: `${stem}.${extension}`, content: FORMATS[format].write(ruleset, sheet) };
  }
}
