import { EnteringInput } from '../../platform/rolling.input';
import { DifficultyField, Input, Int, Name, NameOrNested, Nested, Text } from '../../platform/shapes';
import type { WildDieMode } from '../../rules/kernel/dice-modes';
import { LIMITS } from '../../rules/kernel/limits';
import type { Visibility } from '../../rules/kernel/log';
import { DurationInput } from '../characters/character-command.dto';
import { PointsInput } from '../characters/character.input';
import { GearInput } from '../characters/gear.dto';
import {
  AttributeField,
  BasedOnField,
  HelperInput,
  HelpersField,
  SituationsField,
} from '../characters/task.input';
import { CashField, TraitName } from '../characters/trait-fields';
import { Audience, FacesField, ModifierInput, RollModifiersField, WildDieField } from '../dice/roll.input';

const optional = { optional: true };
const MAX_BOUGHT = 1000;

@Input('TimeInput', 'How much time passes. The units add up.')
export class TimeInput extends DurationInput {}

@Input('GroupCheckInput')
export class GroupCheckInput extends EnteringInput {
  @Text('Who rolls. By default, for the game master, every living player character.', {
    list: LIMITS.rollsPerBatch,
    optional: true,
  })
  characters?: string[];
  @TraitName('An attribute, a skill or a specialization.') trait!: string;
  @AttributeField() attribute?: string;
  @BasedOnField() basedOn?: string;
  @DifficultyField('A number, or a name on the ladder. Without one they are plain rolls.', optional)
  difficulty?: number | string;
  @SituationsField('untrained') situations?: string[];
  @RollModifiersField() modifiers?: ModifierInput[];
  @WildDieField()
  wildDie?: WildDieMode;
  @Audience() visibility?: Visibility;
}

@Input('PurchaseInput')
export class PurchaseInput extends EnteringInput {
  @NameOrNested(
    GearInput,
    'A name from the game’s list. The game master may describe any item, with its `price` or `cost`.',
  )
  gear!: string | GearInput;
  @Int('How many; 1 by default. Each doubling raises a price that is rolled, usually by 2.', {
    min: 1,
    max: MAX_BOUGHT,
    optional: true,
  })
  quantity?: number;
  @SituationsField('scarce') situations?: string[];
  @HelpersField() helpers?: HelperInput[];
  @RollModifiersField() modifiers?: ModifierInput[];
  @FacesField() faces?: number[];
}

@Input('GiftInput', 'Gear, cash or both.')
export class GiftInput {
  @Text('Who gets it. Without one it leaves the game: it is paid, lost or thrown away.', optional)
  to?: string;
  @Text('The name or the id of an item on the sheet.', optional) gear?: string;
  @Int('How many of that item; all by default.', { min: 1, optional: true }) quantity?: number;
  @CashField('Cash to give.') cash?: number;
}

@Input('StartAdventureInput')
export class StartAdventureInput {
  @Name('What the chat line calls it.', optional) name?: string;
}

@Input('SingleAwardInput')
export class SingleAwardInput {
  @Text('Who gets it.') character!: string;
  @Nested(() => PointsInput, 'Points to give.', optional) points?: PointsInput;
  @CashField('Cash to give.') cash?: number;
}

@Input('EndAdventureInput')
export class EndAdventureInput extends EnteringInput {
  @Name('What the chat line calls it.', optional) name?: string;
  @Nested(() => PointsInput, 'What each of the party gets.', optional) points?: PointsInput;
  @CashField('What each of the party gets.') cash?: number;
  @Text('The party. By default every living player character.', { list: LIMITS.members, optional: true })
  characters?: string[];
  @Nested(() => SingleAwardInput, 'What single characters get besides.', {
    list: LIMITS.members,
    optional: true,
  })
  awards?: SingleAwardInput[];
}
