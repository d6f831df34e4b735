import { Decimal, Flag, Int, Nested, OneOf, Text, View } from '../../platform/shapes';
import { LIMITS } from '../../rules/kernel/limits';
import { TIME_OUTCOMES } from '../../rules/sheets/events';
import { CharacterCommandView, NotesField } from '../characters/character-command.dto';
import { ChatLinesView, DegreeField, RollView } from '../dice/roll.view';

const list = { list: true };
const nullable = { nullable: true };

@View('TimeChange', 'What passing time did to one character.')
export class TimeChangeView {
  @Text('The character’s id.') character!: string;
  @Text('Its name.') name!: string;
  @OneOf(TIME_OUTCOMES, 'What became of its health.') outcome!: string;
  @Text('Its wound level now.') wound!: string;
  @Int('The hit points or Body Points that came back. Below 0, they were lost.') hitPointsGained!: number;
  @Flag('Whether it came round.') woke!: boolean;
  @Text('The effects and the conditions that ended.', list) woreOff!: readonly string[];
  @Int('The cash that it earned.') income!: number;
}

@View('TimePassed')
export class TimePassedView extends ChatLinesView {
  @Decimal('The campaign’s clock now, in minutes.') clock!: number;
  @Nested(() => TimeChangeView, 'Those to whom something happened, or who rolled.', list)
  changes!: TimeChangeView[];
  @Nested(() => RollView, `The first ${LIMITS.rollsPerBatch} rolls. The log entry has them all.`, list)
  rolls!: RollView[];
  @Int('How many rolls there were.') rollCount!: number;
  @Int(
    'How many characters have rolls due that the entry had no room for. They are made when time next passes. An entry holds about 5,000 rolls, shared evenly among those who need them, and about 200 for any one character.',
  )
  behind!: number;
  @NotesField() notes!: readonly string[];
  @Int('Its entry in the log.') logIndex!: number;
}

@View('GroupResult', 'One character’s part in a group’s check.')
export class GroupResultView {
  @Text('The character’s id.') character!: string;
  @Text('Its name.') name!: string;
  @Nested(() => RollView, 'Null for someone who could not roll.', nullable) roll!: RollView | null;
  @Flag('Whether it succeeded; null without a difficulty, and while it is hidden.', nullable) success!:
    boolean | null;
  @Int('The total less the difficulty.', nullable) margin!: number | null;
  @DegreeField() degree!: string | null;
}

@View('GroupCheck')
export class GroupCheckView extends ChatLinesView {
  @Nested(() => GroupResultView, 'Those who rolled, in order, and then those who could not.', list)
  results!: GroupResultView[];
  @Int('How many succeeded; null without a difficulty, and while it is hidden.', nullable) successes!:
    number | null;
  @Flag('Whether the results are kept from this viewer.') hidden!: boolean;
  @NotesField() notes!: readonly string[];
}

@View('Purchase')
export class PurchaseView extends CharacterCommandView {
  @Flag('Whether the item is now on the sheet.') success!: boolean;
  @Nested(() => RollView, 'The roll of Funds, or for the cash price. Null where none was needed.', nullable)
  roll!: RollView | null;
  @Int('The difficulty for Funds; null where cash is counted.', nullable) price!: number | null;
  @Int('The cash that was asked, in the smallest coin; null where Funds are rolled.', nullable) cost!:
    number | null;
}

@View('Adventure', 'An adventure that has begun or ended.')
export class AdventureView extends ChatLinesView {
  @Int('How many adventures have ended.') adventuresEnded!: number;
  @Text('The ids of the characters that got an award.', list) awarded!: string[];
  @Nested(() => RollView, 'The rolls against evil.', list) rolls!: RollView[];
  @NotesField() notes!: readonly string[];
  @Int('Its entry in the log.') logIndex!: number;
}
