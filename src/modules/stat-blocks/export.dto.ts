import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { Int, Nested, OneOf, Params, Text, View } from '../../platform/shapes';
import { LIMITS } from '../../rules/kernel/limits';
import { CHARACTER_KINDS, type CharacterKind } from '../../rules/rulesets/schema/sheet-fields';
import { DescriptionInput } from '../characters/character.input';

const EXPORT_FORMATS = ['text', 'stat-block', 'markdown', 'json'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

@Params()
export class ExportParams {
  @OneOf(
    EXPORT_FORMATS,
    'Only `json`, the default, keeps the whole sheet. `text` and `stat-block` are the same.',
    { optional: true },
  )
  format?: ExportFormat;
}

const TABLE_FORMATS = ['csv', 'tsv', 'markdown'] as const;
export type RosterFormat = (typeof TABLE_FORMATS)[number];

const optional = { optional: true };

@Params()
export class RosterParams {
  @OneOf(TABLE_FORMATS, '`csv` by default.', optional) format?: RosterFormat;
  @OneOf(CHARACTER_KINDS, 'Only those of this kind.', optional) kind?: CharacterKind;
  @Text('Only those of this member: an id, a name or an external id.', optional) owner?: string;
  @Int('Leaves out this many of the oldest, for a roster in parts.', {
    min: 0,
    max: LIMITS.characters,
    ...optional,
  })
  skip?: number;
  @Int('The most rows, for a roster in parts.', { min: 1, max: LIMITS.charactersPerImport, ...optional })
  limit?: number;
}

@View('CharacterExport', 'A file that an import reads.')
export class ExportView {
  @Text('Its media type.') mediaType!: string;
  @Text('A name to save it under.') filename!: string;
  @Text('The file itself.') content!: string;
}

@ApiSchema({
  name: 'CharacterFile',
  description: 'An export in the format `json`. An import takes it as `json`.',
})
export class CharacterFileView {
  @Text('`wild-die-characters/1`.') format!: string;
  @Text('The game that it comes from.') ruleset!: string;
  @ApiProperty({
    description: 'The id behind each trait’s name, for a campaign that calls the trait something else.',
    type: 'object',
    additionalProperties: { type: 'string' },
  })
  traitIds!: Record<string, string>;
  @Nested(() => DescriptionInput, 'The characters.', { list: true }) characters!: DescriptionInput[];
}
