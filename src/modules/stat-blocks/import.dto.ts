import { RollingInput } from '../../platform/rolling.input';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import { Flag, Input, Int, Json, Name, Nested, OneOf, Params, Text, View } from '../../platform/shapes';
import { CHARACTER_KINDS, type CharacterKind } from '../../rules/rulesets/schema/sheet-fields';
import { WARNING_CODES, WARNING_MEANS } from '../../rules/sheets/stat-blocks/warning';
import { CharacterView } from '../characters/character.view';
import { ChatLinesView, RollView } from '../dice/roll.view';

const optional = { optional: true };
const nullable = { nullable: true };

const DRY_RUN =
  'Only show what would be made. The answer is then 200, and its ids name nothing. A dry run rolls no Body Points, and does not check that the campaign has room.';
const KIND = 'What all of them are. By default what the source says, or else `npc`.';
const OWNER = 'The member who plays them, by id, external id or name.';
const OPEN = 'Whether every member may read their sheets.';

const CODES = Object.entries(WARNING_MEANS)
  .map(([code, meaning]) => `- \`${code}\`: ${meaning}`)
  .join('\n');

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
    `Stat blocks, a roster as CSV, TSV or a Markdown table, or the text of a Foundry file or of an export.

- A name is a phrase that runs into the attributes, or else \`Name:\` or a heading, or else a short line above them, or else \`Occupation:\`. A tagline and fields may come between. A heading over several characters is not a name.
- A written Scale already counts the character’s Size, which shows in \`derived.scale\`. A written Move already counts abilities such as Hypermovement, unless it is the game’s usual Move.
- A non-player character has no points that its text leaves out.
- A power that the ruleset lacks goes to the notes. So does a \`Static:\` line that differs from the scores that the rules work out.
- A roster’s header must be among the first 50 rows of a CSV file. Without a Name or Character column, the names are in the first column of words that means nothing else. Empty rows and repeated headers are ignored. A Markdown page may hold several rosters, and stat blocks too.`,
    {
      min: 0,
      max: SERVICE_LIMITS.bodyBytes,
      optional: true,
    },
  )
  text?: string;

  @Json(
    `An actor of OpenD6 Space for Foundry VTT, or a list of them, in the \`system\` form or the older \`data\` form.

- A rating is \`base + mod\`, in pips. A skill or a specialization is added to its attribute, unless it is an advanced skill.
- Wounds follow the system’s default tables. An NPC or a creature has no stunned level, so its 1 is wounded and its 5 is dead.
- A weapon adds strength if it is muscle-powered, or is a melee weapon with \`damage.str\`. Its subtype may be in English, Spanish, French or Russian.
- An explosive keeps its zones, and has the dice of the first. Each further zone takes half, so other dice are only noted.
- A weapon’s damage modifier joins its damage. Its attack and difficulty modifiers apply if no other weapon uses the same skill, and are otherwise noted.
- An active effect becomes a modifier if it adds a number to a trait, an attack, a defense, initiative, damage, resistance, Move or scale. An item’s effect stays with the item. Formulas, other modes and effects that are off are noted.
- Armor, stun settings, wear, prices, Body Points, points, Move, scale, funds, credits (as \`cash\`), species and the names of advantages carry over too.`,
    { anyValue: true, optional: true },
  )
  foundry?: unknown;

  @Json('What an export in the format `json` gave.', optional) json?: object;
  @Flag(DRY_RUN, optional) dryRun?: boolean;
  @OneOf(CHARACTER_KINDS, KIND, optional) kind?: CharacterKind;
  @Name(OWNER, optional) owner?: string;
  @Flag(OPEN, optional) open?: boolean;
}

@View('ImportWarning', 'Something that was guessed, kept as a note or left out.')
export class WarningView {
  @OneOf(WARNING_CODES, `What was found, and what was done about it.\n\n${CODES}\n\n`) code!: string;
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
