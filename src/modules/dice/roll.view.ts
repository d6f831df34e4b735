import { listOf } from '../../platform/http/pagination';
import { Flag, Instant, Int, Json, Nested, OneOf, Text, View } from '../../platform/shapes';
import { DIE_ROLES } from '../../rules/dice/pool';
import { SOURCES } from '../../rules/dice/roll';
import { SCORINGS, WILD_DIE_MODES } from '../../rules/kernel/dice-modes';
import { VISIBILITIES } from '../../rules/kernel/log';

const nullable = { nullable: true };

@View('Pool', 'What is picked up and thrown. With the faces, it decides everything else.')
export class PoolView {
  @Int('The wild die included, the bought dice not.') dice!: number;
  @Int('The sides of each die.') sides!: number;
  @OneOf(WILD_DIE_MODES, 'What a 1 on the wild die’s first throw does.') wildDie!: string;
  @OneOf(SCORINGS, 'How the faces are read.') scoring!: string;
  @Int('The dice bought with points.') bought!: number;
  @Flag('Whether a bought die is thrown again on its top face.') boughtExplode!: boolean;
  @Int('The lowest face that is a success, where a house rule moves it from 3.', { optional: true })
  successFrom?: number;
}

@View('Die', 'One throw of one die.')
export class DieView {
  @Int('Its sides.') sides!: number;
  @Int('What it showed.') face!: number;
  @OneOf(DIE_ROLES, 'A further throw keeps its die’s role.') role!: string;
  @Int('What it adds to the total: 0 if it was removed.') value!: number;
  @Flag('Present if it repeats a face of the roll that this one amends.', { optional: true })
  carried?: boolean;
}

@View('Modifier', 'A bonus or a penalty.')
export class ModifierView {
  @Text('Such as `+1D` or `-2`.') value!: string;
  @Text('Why it applies.') reason!: string;
}

@View('OtherReading', 'What a roll with a wild 1 would total if the 1 were read the other way.')
export class OtherReadingView {
  @OneOf(WILD_DIE_MODES, 'The other reading.') wildDie!: string;
  @Int('The total under it.') total!: number;
}

@View('AmendedOutcome', 'What a contest or a blow comes to, now that one of its rolls is amended.')
export class AmendedOutcomeView {
  @Int('The winner’s lead, or the damage less the resistance.') margin!: number;
  @OneOf(['first', 'second', 'tie'], 'Who wins a contest.', nullable) winner!: string | null;
  @Text('The wound level of the blow alone.', nullable) severity!: string | null;
  @Text('The wound level after the blow.', nullable) wound!: string | null;
  @Int('Only in a game with hit points or Body Points.', nullable) hitPointsLost!: number | null;
  @Int('Those left, if the request said how many there were.', nullable) hitPoints!: number | null;
}

@View('RollProof', 'What anyone needs to work the dice out again.')
export class ProofView {
  @Int('The index of its entry in the log.') index!: number;
  @Text('The hash of the server seed, published before the roll. Null if no seed was used.', nullable)
  commitment!: string | null;
  @Text('Null if none was used, or while the roll is hidden.', nullable) serverSeed!: string | null;
  @Text('Empty if the sender gave none; null while the roll is hidden.', nullable) clientSeed!: string | null;
  @Text('The commitment for the sender’s next roll.', nullable) nextCommitment!: string | null;
  @Text('Present if the request chose a seed in place of the server’s.', { optional: true }) seed?: string;
}

export const DegreeField = (): PropertyDecorator =>
  Text('What the game calls a success by that margin, such as `solid`.', nullable);

@View('Told')
export class ChatLinesView {
  @Text('One line for a chat window, with the working.') text!: string;
  @Text('A line that is safe to show to the whole table.') publicText!: string;
}

@View('Roll', 'A roll. While it is `hidden` from the viewer, whatever they did not send themselves is null.')
export class RollView extends ChatLinesView {
  @Text('Its id.') id!: string;
  @Text('The game it was rolled under.', nullable) ruleset!: string | null;
  @Text('What it is for, such as `roll`, `check` or `damage`.', nullable) purpose!: string | null;
  @Text(
    'What was rolled, after modifiers. It can be sent back as `dice`, so it may be `2d6+3` where `text` has `2D+3`.',
    nullable,
  )
  code!: string | null;
  @OneOf(SOURCES, 'Where its dice came from. Real dice are `entered`.', nullable) source!: string | null;
  @Instant('When it was made.') at!: string;
  @Text('The id of its sender; null for a roll without a key.', nullable) member!: string | null;
  @Text('The id of the character whose sheet it came from.', nullable) character!: string | null;
  @Text('The attribute or skill that was rolled.', nullable) trait!: string | null;
  @Text('The id of the encounter it was made in.', nullable) encounter!: string | null;
  @Text('The sender’s own words for it.', nullable) label!: string | null;
  @OneOf(VISIBILITIES, 'Who may see it, until the game master reveals it.') visibility!: string;
  @Flag('Whether its result is kept from this viewer.') hidden!: boolean;
  @Flag('Whether its command was undone. The dice stay in the log.') undone!: boolean;
  @Text('The id of the roll that it replaces.', nullable) amends!: string | null;
  @Text('The id of the roll that replaces it.', nullable) amendedBy!: string | null;
  @Nested(() => PoolView, 'What was thrown.', nullable) pool!: PoolView | null;
  @Nested(
    () => DieView,
    'Every throw, in draw order. A die that a wild 1 removes has the `value` 0, and a bought die is never removed. In an amendment, dice that stay on the table are `carried`.',
    { list: true, nullable: true },
  )
  dice!: readonly DieView[] | null;
  @Int('Pips and flat modifiers.', nullable) bonus!: number | null;
  @Nested(() => ModifierView, 'Every bonus and penalty.', { list: true }) modifiers!: readonly ModifierView[];
  @Json('The points spent on it by kind, over all its amendments.') points!: Readonly<Record<string, number>>;
  @Int('The values of the dice plus the bonus, and never below 0.', nullable) total!: number | null;
  @Flag('A flag for the game master, not a failure.', nullable) complication!: boolean | null;
  @Nested(
    () => OtherReadingView,
    'After a wild 1: the total if the 1 had counted, or if it had cancelled where it did count.',
    nullable,
  )
  otherReading!: OtherReadingView | null;
  @Int('The number to reach, if it was a check.', nullable) difficulty!: number | null;
  @Flag('Whether the check succeeded.', nullable) success!: boolean | null;
  @Int('The total less the difficulty.', nullable) margin!: number | null;
  @DegreeField() degree!: string | null;
  @Nested(
    () => AmendedOutcomeView,
    'Where it amends a side of a contest or of a blow: the result against the other side’s latest form. Null if that form is hidden from the sender.',
    nullable,
  )
  outcome!: AmendedOutcomeView | null;
  @Text('Remarks on how the request was read.', { list: true }) notes!: readonly string[];
  @Nested(() => ProofView, 'Its seeds and its place in the log.') proof!: ProofView;
}

export const RollList = listOf('Roll', RollView);

@View('RollBatch', 'Several rolls of one log entry.')
export class BatchView extends ChatLinesView {
  @Nested(() => RollView, 'In the order of the request.', { list: true }) items!: RollView[];
}

@View('ParsedDice', 'What a notation means.')
export class ParsedView {
  @Text('The game it was read under.') ruleset!: string;
  @Text('How the service writes it.') code!: string;
  @Nested(() => PoolView, 'What would be thrown.') pool!: PoolView;
  @Int('Pips and flat modifiers.') bonus!: number;
  @Text('The words after the dice.', nullable) label!: string | null;
  @Text('Remarks on how it was read.', { list: true }) notes!: readonly string[];
  @Text('The meaning in words.') text!: string;
  @Text('The same: nothing here is secret.') publicText!: string;
}
