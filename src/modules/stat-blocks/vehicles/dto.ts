import { SERVICE_LIMITS } from '../../../platform/runtime/limits';
import { Flag, Input, Int, Json, Name, Nested, OneOf, Params, Text, View } from '../../../platform/shapes';
import { LIMITS } from '../../../rules/kernel/limits';
import { WARNING_CODES } from '../../../rules/sheets/stat-blocks/warning';
import { EffectInput } from '../../characters/effect.dto';
import { ChatLinesView } from '../../dice/roll.view';
import { VehicleDescriptionInput } from '../../vehicles/vehicle.input';
import { VehicleView } from '../../vehicles/vehicle.view';

const optional = { optional: true };
const nullable = { nullable: true };

const DRY_RUN = 'Only show what would be made. The answer is then 200, and its ids name nothing.';
const OWNER = 'The member who owns them, by id, external id or name.';
const OPEN = 'Whether every member may read their sheets.';

/** The options of a request whose body is the file itself. */
@Params()
export class VehicleImportParams {
  @Flag(DRY_RUN, optional) dryRun?: boolean;
  @Text(OWNER, optional) owner?: string;
  @Flag(OPEN, optional) open?: boolean;
}

@Input('VehicleImportInput')
export class VehicleImportInput {
  @Text('Stat blocks, a table as CSV, TSV or Markdown, or the text of a Foundry file or of an export.', {
    min: 0,
    max: SERVICE_LIMITS.bodyBytes,
    optional: true,
  })
  text?: string;

  @Json('A vehicle or a starship of OpenD6 Space for Foundry VTT, or a list of them.', {
    anyValue: true,
    optional: true,
  })
  foundry?: unknown;

  @Json('What an export in the format `json` gave.', optional) json?: object;
  @Flag(DRY_RUN, optional) dryRun?: boolean;
  @Name(OWNER, optional) owner?: string;
  @Flag(OPEN, optional) open?: boolean;
}

/** A vehicle as an exported file holds one. */
@Input('PortableVehicleInput')
export class PortableVehicleInput extends VehicleDescriptionInput {
  @Nested(() => EffectInput, 'The effects that it bears.', {
    list: LIMITS.effectsPerCharacter,
    optional: true,
  })
  effects?: EffectInput[];
}

@View('VehicleImportWarning', 'Something that was guessed, kept as a note or left out.')
export class VehicleWarningView {
  @OneOf(WARNING_CODES, 'What kind of thing it is.') code!: string;
  @Int('Its line in the text, from 1; null for a JSON document.', nullable) line!: number | null;
  @Text('The name of the vehicle that it is about.', nullable) vehicle!: string | null;
  @Text('What was found, and what was done with it.') detail!: string;
  @Text('The value that was probably meant.', nullable) suggestion!: string | null;
}

@View('VehicleImport')
export class VehicleImportView extends ChatLinesView {
  @Flag('Whether nothing was stored.') dryRun!: boolean;
  @Nested(() => VehicleView, 'In the order of the source.', { list: true }) vehicles!: VehicleView[];
  @Nested(() => VehicleWarningView, 'In the order of their lines.', { list: true })
  warnings!: readonly VehicleWarningView[];
}

const FORMATS = ['json', 'text', 'stat-block', 'foundry'] as const;
export type VehicleFormat = (typeof FORMATS)[number];

@Params()
export class VehicleExportParams {
  @OneOf(
    FORMATS,
    'Only `json`, the default, keeps everything. `text` and `stat-block` are the same.',
    optional,
  )
  format?: VehicleFormat;
}
