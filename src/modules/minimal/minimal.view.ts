import { ApiSchema } from '@nestjs/swagger';
import { Decimal, Flag, Instant, Int, Nested, OneOf, Text } from '../../platform/shapes';
import { STATUSES } from '../../rules/combat/state/encounter';
import { WARNING_CODES } from '../../rules/sheets/stat-blocks/warning';
import { PendingView } from '../encounters/encounter.view';

/** GraphQL selects its own fields, so these classes stay out of its schema. */
const RestView = (name: string, description: string): ClassDecorator => ApiSchema({ name, description });

const optional = { optional: true };
const orNull = { optional: true, nullable: true };
const list = { optional: true, list: true };

@RestView('MinimalMove', 'A command that can be sent by its id.')
export class MinimalMoveView {
  @Text('Send it as `move` to `do`.') id!: string;
  @Text('What it does, as a button would put it.') text!: string;
}

@RestView('MinimalTurn', 'The combatant who is to act.')
export class MinimalTurnView {
  @Text('Its id.') id!: string;
  @Text('Its name, as plain text.') name!: string;
  @Text('The member who plays it; null for the game master’s own.', { nullable: true }) member!:
    string | null;
  @Int('How many of its declared actions are left.') actionsLeft!: number;
}

@RestView(
  'MinimalSubject',
  'The character, the vehicle or the encounter that a command acted on, afterwards.',
)
export class MinimalSubjectView {
  @Text('One line on how it stands.') text!: string;
  @Text('A line that is safe to show to the whole table.') publicText!: string;
  @Text('Its id.') id!: string;
  @Int('Goes up with each change.') version!: number;
}

@RestView('MinimalWarning', 'A warning of an import of characters or of vehicles, as in the full answer.')
export class MinimalWarningView {
  @OneOf(WARNING_CODES, 'What kind of thing it is.') code!: string;
  @Int('Its line in the text, from 1; null for a JSON document.', { nullable: true }) line!: number | null;
  @Text('The name of the character that it is about.', orNull) character?: string | null;
  @Text('The name of the vehicle that it is about.', orNull) vehicle?: string | null;
  @Text('What was found, and what was done with it.') detail!: string;
  @Text('The value that was probably meant.', { nullable: true }) suggestion!: string | null;
}

@RestView(
  'MinimalAnswer',
  'The answer under `Prefer: return=minimal`. It has the fields that apply to its operation, and they mean what they do in the full answer.',
)
export class MinimalView {
  @Text('One line for a chat window, with the working.') text!: string;
  @Text('A line that is safe to show to the whole table.') publicText!: string;
  @Text('The id of what was read or made, or of the main roll. Null if nothing was rolled.', orNull) id?:
    string | null;
  @Text('The name of a character, a vehicle or an encounter.', optional) name?: string;
  @Text('A character’s kind: `pc` or `npc`.', optional) kind?: string;
  @Text('The member who plays a character or a vehicle.', orNull) owner?: string | null;
  @Int('The version of a character, a vehicle or an encounter.', optional) version?: number;
  @Int('The place of an entry in the log.', optional) index?: number;
  @Instant('When an entry was made.', optional) at?: string;
  @Flag('Whether a later entry undid it.', optional) undone?: boolean;
  @Flag('Whether the result is kept from this viewer.', optional) hidden?: boolean;

  @Int(
    'The main roll’s total. In a fight that is an attack, a casting or a check, once it is judged.',
    orNull,
  )
  total?: number | null;
  @Flag('Whether it succeeded. An attack succeeds if it hits any of its targets.', orNull) success?:
    boolean | null;
  @Int('The total less what it was rolled against.', orNull) margin?: number | null;
  @Int('How many of a group succeeded.', orNull) successes?: number | null;
  @Text('The side that won a contest.', orNull) winner?: string | null;
  @Text('The wound level after a blow.', orNull) wound?: string | null;
  @Int('The hit points or Body Points that a blow took.', orNull) hitPointsLost?: number | null;
  @Decimal('The chance of success, of the first side’s winning, or of a hit.', orNull) probability?:
    number | null;
  @Decimal('The mean total.', optional) mean?: number;
  @Int('The difficulty of a described power.', optional) difficulty?: number;
  @Int('What it cost, in points or in cash.', orNull) cost?: number | null;
  @Decimal('The campaign’s clock now, in minutes.', optional) clock?: number;
  @Int('How many characters still have rolls due, which are made when time next passes.', optional)
  behind?: number;

  @Nested(() => MinimalSubjectView, 'Null if you may not read its sheet.', orNull)
  character?: MinimalSubjectView | null;
  @Nested(() => MinimalSubjectView, 'The vehicle afterwards.', optional) vehicle?: MinimalSubjectView;
  @Nested(() => MinimalSubjectView, 'The encounter afterwards.', optional) encounter?: MinimalSubjectView;
  @OneOf(STATUSES, 'How far along the encounter is.', optional) status?: string;
  @Int('The round, from 1; 0 before the start.', optional) round?: number;
  @Nested(() => MinimalTurnView, 'Null also while that is someone you do not know of.', orNull)
  turn?: MinimalTurnView | null;
  @Nested(() => PendingView, 'The decision awaited, if any.', orNull) pending?: PendingView | null;
  @Nested(() => MinimalMoveView, 'What you may do now.', list) available?: MinimalMoveView[];

  @Nested(() => MinimalView, 'The rolls of a batch, a contest or a group, or what an import made.', list)
  items?: MinimalView[];
  @Flag('Whether an import stored nothing.', optional) dryRun?: boolean;
  @Nested(() => MinimalWarningView, 'What an import guessed or left out.', list)
  warnings?: readonly MinimalWarningView[];
  @Text('The `notes` or `remarks` of the full answer and of its rolls, if there are any.', list)
  notes?: readonly string[];
}

export interface MinimalPageView {
  readonly items: MinimalView[];
  readonly nextCursor: string | null;
}
