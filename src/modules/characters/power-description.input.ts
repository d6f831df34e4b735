import { Flag, Input, Int, Name, NameOrNumber, Nested } from '../../platform/shapes';
import { MinutesField, RoundsField } from './effect.dto';
import { ChosenTraits, RankField, RatingField, TraitName } from './trait-fields';

const optional = { optional: true };
const upTo = (max: number) => ({ min: 1, max, optional: true });

@Input('TraitDiceInput')
export class TraitDiceInput {
  @TraitName('An attribute, a skill or a specialization.') trait!: string;
  @RatingField('Such as `2D`.') dice!: string;
}

@Input('LentOptionInput')
export class LentOptionInput {
  @Name('One of the game’s options.') name!: string;
  @RankField('1 by default.') rank?: number;
  @ChosenTraits() traits?: string[];
}

@Input(
  'PowerDescriptionInput',
  'A power as its caster describes it. It needs at least one effect, and their prices add up.',
)
export class PowerDescriptionInput {
  @Name('What the chat line calls it.', optional) name?: string;
  @Name('Which prices it, in a game where several traditions can.', optional) tradition?: string;
  @TraitName('The skill that casts it. By default, the one that suits its effect.', optional) skill?: string;
  @RatingField('An effect: the damage of an attack.', optional) damage?: string;
  @Flag('Whether that damage stuns rather than wounds.', optional) stun?: boolean;
  @RatingField('An effect: dice of armor.', optional) protection?: string;
  @RatingField('An effect: treats a wound as this much medicine would.', optional) heals?: string;
  @Nested(() => TraitDiceInput, 'An effect: lends a skill at this rating.', optional) borrow?: TraitDiceInput;
  @Nested(() => TraitDiceInput, 'An effect: adds dice to a trait.', optional) bonus?: TraitDiceInput;
  @Nested(() => LentOptionInput, 'An effect: lends a special ability.', optional) ability?: LentOptionInput;
  @Int('The price of any other effect, which the game master sets and judges.', upTo(1000)) other?: number;
  @Flag('Whether it goes unnoticed.', optional) imperceptible?: boolean;
  @Name('One of the tradition’s sizes. By default, the cheapest that holds its targets.', optional)
  size?: string;
  @NameOrNumber('A distance, or one of the tradition’s ranges, such as `touch`.', optional) range?:
    string | number;
  @RoundsField('The rounds that it lasts.') rounds?: number;
  @MinutesField() minutes?: number;
  @Int('Rounds of concentration, each of which takes 1 off the difficulty.', upTo(100))
  concentration?: number;
  @Int('What comes off the difficulty, at the price of the caster’s resistance.', upTo(100))
  feedback?: number;
}
