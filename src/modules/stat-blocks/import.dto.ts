import { RollingInput } from '../../platform/rolling.input';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import { Flag, Input, Int, Json, Name, Nested, OneOf, Params, Text, View } from '../../platform/shapes';
import { CHARACTER_KINDS, type CharacterKind } from '../../rules/rulesets/schema/sheet-fields';
import { WARNING_CODES } from '../../rules/sheets/stat-blocks/warning';
import { CharacterView } from '../characters/character.view';
import { ChatLinesView, RollView } from '../dice/roll.view';

const optional = { optional: true };
const nullable = { nullable: true };

const DRY_RUN = 'Only show what would be made. The answer is then 200, and its ids name nothing.';
const KIND = 'What all of them are. By default what the source says, or else `npc`.';
const OWNER = 'The member who plays them, by id, external id or name.';
const OPEN = 'Whether every member may read their sheets.';

/** The options of a request whose body is the file itself. */
@Params()
export class ImportParams {
  @Flag(DRY_RUN, optional) dryRun?: boolean;
  @OneOf(CHARACTER_KINDS, KIND, optional) kind?: CharacterKind;
  @Text(OWNER, optional) owner?: string;
  @Flag(OPEN, optional) open?: boolean;
}

@Input('ImportInput')
export class ImportInput extends RollingInput {
  @Text(
    'Stat blocks, a roster as CSV, TSV or a Markdown table, or the text of a Foundry file or of an export.',
    {
      min: 0,
      max: SERVICE_LIMITS.bodyBytes,
      optional: true,
    },
  )
  text?: string;

  @Json('An actor of OpenD6 Space for Foundry VTT, or a list of them.', { anyValue: true, optional: true })
  foundry?: unknown;

  @Json('What an export in the format `json` gave.', optional) json?: object;
  @Flag(DRY_RUN, optional) dryRun?: boolean;
  @OneOf(CHARACTER_KINDS, KIND, optional) kind?: CharacterKind;
  @Name(OWNER, optional) owner?: string;
  @Flag(OPEN, optional) open?: boolean;
}

@View('ImportWarning', 'Something that was guessed, kept as a note or left out.')
export class WarningView {
  @OneOf(WARNING_CODES, 'What kind of thing it is.') code!: string;
  @Int('Its line in the text, from 1; null for a JSON document.', nullable) line!: number | null;
  @Text('The name of the character that it is about.', nullable) character!: string | null;
  @Text('What was found, and what was done with it.') detail!: string;
  @Text('The rating that was probably meant.', nullable) suggestion!: string | null;
}

@View('Import')
export class ImportView extends ChatLinesView {
  @Flag('Whether nothing was stored.') dryRun!: boolean;
  @Nested(() => CharacterView, 'In the order of the source.', { list: true }) characters!: CharacterView[];
  @Nested(() => WarningView, 'In the order of their lines.', { list: true })
  warnings!: readonly WarningView[];
  @Nested(() => RollView, 'Body Points, where the campaign counts them and the source gave none.', {
    list: true,
  })
  rolls!: RollView[];
}
