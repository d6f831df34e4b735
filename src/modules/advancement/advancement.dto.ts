import { listOf } from '../../platform/http/pagination';
import { EnteringInput } from '../../platform/rolling.input';
import { Flag, Input, Instant, Int, Name, Nested, OneOf, Text, View } from '../../platform/shapes';
import { TRAIT_KINDS, type TraitKind } from '../../rules/sheets/sheet';
import { CharacterCommandView, Reason } from '../characters/character-command.dto';
import { PointsInput } from '../characters/character.input';
import { OptionChoice } from '../characters/option.dto';
import { CashField, RankField, TraitName } from '../characters/trait-fields';

@Input('AwardInput')
export class AwardInput extends EnteringInput {
  @Nested(() => PointsInput, 'What to give. Luck and magic stop at their maximum.', { optional: true })
  points?: PointsInput;
  @CashField('Cash to give, as far as the sheet has room for it.') cash?: number;
  @Reason('What they were earned by.') reason?: string;
}

@Input('AdvanceInput')
export class AdvanceInput extends EnteringInput {
  @TraitName(
    'An attribute, a skill, or a specialization such as `firearms: pistols`. It may be new to the sheet.',
  )
  trait!: string;
  @Name('Places a new skill that the game does not list, or tells two of one name apart.', { optional: true })
  attribute?: string;
  @Flag('False makes an extranormal skill dearer, in a game that says so. True by default.', {
    optional: true,
  })
  teacher?: boolean;
}

@Input('BuyOptionInput')
export class BuyOptionInput extends OptionChoice {
  @RankField('The rank to reach: by default one more, and 0 to be rid of it.', 0) rank?: number;
}

@Input('LearnPowerInput')
export class LearnPowerInput {
  @Name('One of the game’s powers.') name!: string;
}

@View('Step')
class StepView {
  @Text('The trait’s name.') trait!: string;
  @OneOf(TRAIT_KINDS, 'What kind of trait it is.') kind!: TraitKind;
  @Text('Its rating before.') from!: string;
  @Text('Its rating afterwards.') to!: string;
  @Int('The points paid, less any that came back.') cost!: number;
}

@View('Advanced', 'What came of raising a trait.')
export class AdvancedView extends CharacterCommandView {
  @Text('The trait’s name.') trait!: string;
  @Text('Its rating before.') from!: string;
  @Text('Its rating now.') to!: string;
  @Int('The points paid, less any that came back.') cost!: number;
  @Int('The points that came back.') refund!: number;
  @Flag('Whether the limit roll denied the raise and capped the attribute for good.') capped!: boolean;
}

@View('Trained', 'What came of buying an option, or of learning a power.')
export class TrainedView extends CharacterCommandView {
  @Int('The points paid. Below 0, they were gained.') cost!: number;
}

@View('Advancement', 'One line of a character’s history.')
export class AdvancementView extends StepView {
  @Int('The points that came back.') refund!: number;
  @Flag('Whether the limit roll denied the raise and capped the attribute for good.') capped!: boolean;
  @Instant('When it happened.') at!: string;
  @Text('The id of the member who asked for it.') member!: string;
  @Int('Its entry in the log.') logIndex!: number;
}

@View('AdvancementOption', 'The price of raising one trait by one step.')
export class AdvancementOptionView extends StepView {
  @Text('The attribute that it is, or rests on.') attribute!: string;
  @Flag('Whether nothing stands in the way and the character has the points.') affordable!: boolean;
  @Text('What stands in the way, however many points there are.', { nullable: true }) blocked!: string | null;
}

export const Advancements = listOf('Advancement', AdvancementView);
export const AdvancementOptions = listOf('AdvancementOption', AdvancementOptionView);
