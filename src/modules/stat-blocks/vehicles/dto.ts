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
  @Text(
    `Stat blocks, a table as CSV, TSV or Markdown, or the text of a Foundry file or of an export.

- Move is the distance of one round, or dice in Mini Six. Maneuverability may be negative.
- Passengers are added to the crew and its gunners. Without a Crew they count everyone, as in the books’ tables.
- Without a Class, a vehicle is a spacecraft if it has a move in space, a drive or a starship’s scale, or has shields but neither Cover nor a speed in km/h. A ship without a Scale has that of the game’s smallest.
- A weapon may be a name with its fields on the lines below. Its ranges are turned into the game’s unit. Without a damage, it must be on the game’s list.
- What has no field goes to the notes, with a warning if it holds a die code.`,
    {
      min: 0,
      max: SERVICE_LIMITS.bodyBytes,
      optional: true,
    },
  )
  text?: string;

  @Json(
    'A vehicle or a starship of OpenD6 Space for Foundry VTT, or a list of them. Its `vehicle-weapon` and `starship-weapon` items are read, and their modifiers join their damage, fire control and difficulty. Sensors, an embedded pilot, other items and active effects go to the notes.',
    {
      anyValue: true,
      optional: true,
    },
  )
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
  @OneOf(WARNING_CODES, 'What was found. The codes are those of `ImportWarning`.') code!: string;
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
