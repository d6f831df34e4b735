import { InputType } from '@nestjs/graphql';
import {
  Decimal,
  DifficultyField,
  Flag,
  Input,
  Name,
  NameOrNested,
  OneOf,
  Text,
} from '../../platform/shapes';
import { LIMITS } from '../../rules/kernel/limits';
import { type Range, RANGES } from '../../rules/rulesets/range';
import { BONUS_USES, type BonusUse } from '../../rules/sheets/powers/power';
import { PowerDescriptionInput } from '../characters/power-description.input';
import { ChosenTrait, ChosenTraits } from '../characters/trait-fields';
import { LUCK, StakesInput, WHO } from './command.input';

const optional = { optional: true };
const MAX_CIRCUMSTANCES = 20;

/** The fields of a casting, in a fight or outside one. */
@InputType({ isAbstract: true })
export class CastFields extends StakesInput {
  @NameOrNested(
    PowerDescriptionInput,
    'The name of a known power, or a description to be priced, as `designPower` takes one.',
  )
  power!: string | PowerDescriptionInput;
  @Text('An id or a name. By default the caster, unless the power is hostile.', optional) target?: string;
  @Text('For a power that takes several.', { list: LIMITS.combatants, optional: true }) targets?: string[];
  @Decimal('For a power with an area: how far each target, in order, stands from its centre.', {
    min: 0,
    list: LIMITS.combatants,
    optional: true,
  })
  offsets?: number[];
  @ChosenTrait() trait?: string;
  @ChosenTraits() traits?: string[];
  @DifficultyField('For a power that has none. Only the game master may replace a power’s own.', optional)
  difficulty?: number | string;
  @Name('Those of its tradition that change the difficulty.', { list: MAX_CIRCUMSTANCES, optional: true })
  circumstances?: string[];
  @OneOf(BONUS_USES, 'What the bonus from a good roll goes to; by default, the effect.', optional)
  bonusTo?: BonusUse;
  @Text('For a power that dispels: the id or the name of the effect to end.', optional) effect?: string;
  @OneOf(RANGES, 'The range of a power that is aimed.', optional) range?: Range;
  @Decimal('In place of `range`: how far away the target is.', { min: 0, optional: true }) distance?: number;
  @Decimal('Cover or poor light against the aim, as a percentage.', { min: 0, max: 100, optional: true })
  cover?: number;
  @Name(
    'The targets’ defense against the aim, from whoever commands them, such as `dodge` or `none`.',
    optional,
  )
  defense?: string;
  @Flag(LUCK, optional) luck?: boolean;
}

@Input('CastInput', 'Points, options and modifiers go on the first roll.')
export class CastInput extends CastFields {
  @Name(WHO, optional) combatant?: string;
}
