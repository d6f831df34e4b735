import { DifficultyField, Flag, Input, Int, Name, Nested, OneOf, Params, Text } from '../../platform/shapes';
import { WILD_DIE_MODES, type WildDieMode } from '../../rules/kernel/dice-modes';
import { LIMITS } from '../../rules/kernel/limits';
import { MAX_POOLS } from '../../rules/odds/chart';
import { type Theme, THEMES } from '../../rules/odds/chart-style';
import { withSheetRoll } from '../characters/task.input';
import { DiceField, RulesetName, withRollOptions } from '../dice/roll.input';

const optional = { optional: true };
const notation = { max: LIMITS.notationLength, orNumber: true };

@Input('RollOptionsInput', 'What may be done to one roll of two.')
export class RollOptionsInput extends withRollOptions(Object) {}

@Input('SheetRollInput', 'A roll from a sheet.')
export class SheetRollInput extends withSheetRoll(withRollOptions(Object)) {}

const FromSheet = (side: string): PropertyDecorator =>
  Nested(() => SheetRollInput, `In place of \`${side}\`: a \`character\` and a \`trait\`.`, optional);

const Options = (roll: string): PropertyDecorator =>
  Nested(() => RollOptionsInput, `Points, actions and modifiers for ${roll}.`, optional);

@Params()
class GameParams {
  @RulesetName() ruleset?: string;
}

@Params()
export class OddsParams extends withSheetRoll(withRollOptions(GameParams)) {
  @DiceField(optional) dice?: string;
  @DifficultyField('A number, or a name on the game’s ladder.', { optional: true, example: 15 })
  difficulty?: number | string;
  @Text('What the roll is called in `text`.', optional) label?: string;
}

@Params()
export class ChartParams extends withRollOptions(GameParams) {
  @Text('A pool, with a label if you like: `4D+2 dodge`. Repeat it for each one.', {
    ...notation,
    list: MAX_POOLS,
    // Every game can read these, even one without pips or without dice codes.
    example: ['3D6', '4D6', '6D6'],
  })
  dice!: string[];

  @DifficultyField('The difficulty to mark.', { optional: true, example: 15 }) difficulty?: number | string;
  @OneOf(THEMES, 'By default the picture follows the reader’s preference.', optional) theme?: Theme;
}

@Params()
class TwoRollsParams extends GameParams {
  @OneOf(WILD_DIE_MODES, 'What a wild 1 does in both rolls, in place of the game’s own rule.', optional)
  wildDie?: WildDieMode;
}

@Params()
export class ContestOddsParams extends TwoRollsParams {
  @Text('The first party’s dice, or the JSON of `firstSheet`.', { ...notation, ...optional, example: '4D+2' })
  first?: string;
  @Text('The second party’s dice, or the JSON of `secondSheet`.', {
    ...notation,
    ...optional,
    example: '3D+1',
  })
  second?: string;
  @FromSheet('first') firstSheet?: SheetRollInput;
  @FromSheet('second') secondSheet?: SheetRollInput;
  @Options('the first party') firstOptions?: RollOptionsInput;
  @Options('the second party') secondOptions?: RollOptionsInput;
}

@Params()
export class DamageOddsParams extends TwoRollsParams {
  @Text('The damage dice. A number alone is a total, unless the game’s ratings are numbers.', {
    ...notation,
    optional: true,
    example: '5D',
  })
  damage?: string;

  @Text('The resistance dice, or a number for flat armor. Nothing resists by default.', {
    ...notation,
    optional: true,
    example: '3D',
  })
  resistance?: string;

  @Int('Damage that is already known, in place of `damage`.', { min: 0, optional: true })
  damageTotal?: number;
  @Int('A resistance that is already known, in place of `resistance`.', { min: 0, optional: true })
  resistanceTotal?: number;

  @Options('the damage') damageOptions?: RollOptionsInput;
  @Options('the resistance') resistanceOptions?: RollOptionsInput;
  @Name('The target’s level before the blow.', optional) wound?: string;
  @Flag('Whether it is a stun weapon.', optional) stun?: boolean;
  @Int('The target’s hit points or Body Points before the blow.', { min: 0, optional: true })
  hitPoints?: number;
  @Int('Their maximum. By default `hitPoints`.', { min: 1, optional: true }) maxHitPoints?: number;
}
