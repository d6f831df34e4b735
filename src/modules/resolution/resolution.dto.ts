import { DifficultyField, Flag, Input, Int, Name, Nested, OneOf, Text, View } from '../../platform/shapes';
import { withSheetRoll } from '../characters/task.input';
import {
  AmountInput,
  DiceField,
  RollInput,
  RollPartInput,
  SheetlessInput,
  withRollOptions,
} from '../dice/roll.input';
import { ChatLinesView, DegreeField, RollView } from '../dice/roll.view';

const optional = { optional: true };
const nullable = { nullable: true };

@Input('CheckInput')
export class CheckInput extends RollInput {
  @DifficultyField('A number, or a name on the game’s ladder such as `Moderate`.') difficulty!:
    number | string;
}

@Input(
  'PartyInput',
  'Either `dice`, or a `character` and a `trait`. A character pays its points from its sheet.',
)
export class ContestantInput extends withSheetRoll(withRollOptions(RollPartInput)) {
  @DiceField(optional) dice?: string;
  @Name('What the chat line calls this party.', optional) name?: string;
  @Flag(
    'Spends luck to win, in a game that has it. Both rolls are still made, and cannot be amended. If both parties spend it, the dice decide. A party that gives `dice` pays from no sheet.',
    optional,
  )
  luck?: boolean;
}

@Input('ContestInput')
export class ContestInput extends SheetlessInput {
  @Nested(() => ContestantInput, 'The party that starts it, and rolls first.') first!: ContestantInput;
  @Nested(() => ContestantInput, 'The party that resists.') second!: ContestantInput;
}

@Input('DamageInput')
export class DamageInput extends SheetlessInput {
  @Nested(() => AmountInput, 'The blow.') damage!: AmountInput;
  @Nested(() => AmountInput, 'What resists it; with hit points, the armor. 0 by default.', optional)
  resistance?: AmountInput;

  @Name('The target’s wound level before the blow; unhurt by default.', optional) wound?: string;
  @Flag('Whether it comes from a stun weapon.', optional) stun?: boolean;
  @Int(
    'With hit points or Body Points: those the target has left. Without this or the maximum, the answer has no `severity` or `wound`.',
    { min: 0, optional: true },
  )
  hitPoints?: number;
  @Int('With hit points or Body Points: the target’s maximum.', { min: 1, optional: true })
  maxHitPoints?: number;
}

@View('Check', 'A roll against a difficulty. The outcome is null while the roll is hidden.')
export class CheckView extends ChatLinesView {
  @Nested(() => RollView, 'The roll.') roll!: RollView;
  @Int('The number to reach.', nullable) difficulty!: number | null;
  @Flag('Whether it succeeded.', nullable) success!: boolean | null;
  @Int('The total less the difficulty.', nullable) margin!: number | null;
  @DegreeField() degree!: string | null;
  @Flag('Whether the result is kept from this viewer.') hidden!: boolean;
}

@View('Contest', 'Two rolls against each other. The outcome is null while they are hidden.')
export class ContestView extends ChatLinesView {
  @Nested(() => RollView, 'The first party’s roll.') first!: RollView;
  @Nested(() => RollView, 'The second party’s roll.') second!: RollView;
  @OneOf(['first', 'second', 'tie'], 'Who won.', nullable) winner!: string | null;
  @Int('The winner’s lead; null if luck won.', nullable) margin!: number | null;
  @Flag('Whether the result is kept from this viewer.') hidden!: boolean;
}

@View('Damage', 'What a blow does. The outcome is null while it is hidden.')
export class DamageView extends ChatLinesView {
  @Int('The damage less the resistance.', nullable) margin!: number | null;
  @Text('The wound level of this blow alone.', nullable) severity!: string | null;
  @Text('The wound level afterwards.', nullable) wound!: string | null;
  @Int('Only in a game with hit points or Body Points.', nullable) hitPointsLost!: number | null;
  @Int('Those left, if the request said how many there were.', nullable) hitPoints!: number | null;
  @Int('How long a stun leaves the target unconscious, if it does.', nullable) minutesUnconscious!:
    number | null;
  @Nested(() => RollView, 'Damage, then resistance, of those that were rolled.', { list: true })
  rolls!: RollView[];
  @Flag('Whether the result is kept from this viewer.') hidden!: boolean;
}
