import { InputType } from '@nestjs/graphql';
import {
  Decimal,
  DifficultyField,
  Flag,
  Input,
  Int,
  Json,
  Name,
  NameOrNested,
  OneOf,
  Text,
  View,
} from '../../platform/shapes';
import type { HappeningOf } from '../../rules/combat/state/events';
import { LIMITS } from '../../rules/kernel/limits';
import { VISIBILITIES, type Visibility } from '../../rules/kernel/log';
import { type Range, RANGES } from '../../rules/rulesets/range';
import { BONUS_USES, type BonusUse } from '../../rules/sheets/powers/power';
import { CharacterCommandView } from '../characters/character-command.dto';
import { ChosenTrait, ChosenTraits } from '../characters/trait-fields';
import { MAX_ACTIONS, StakesInput } from '../encounters/command.input';
import { PowerDescriptionInput } from './design.dto';

const optional = { optional: true };
const nullable = { nullable: true };
const MAX_CIRCUMSTANCES = 20;

const OUTCOMES = ['worked', 'judged', 'fell-short', 'failed'] as const;

@InputType({ isAbstract: true })
class CastFields extends StakesInput {
  @NameOrNested(
    PowerDescriptionInput,
    'The name of a known power, or a description to be priced, as `designPower` takes one.',
  )
  power!: string | PowerDescriptionInput;
  @Text('An id or a name. By default the caster, unless the power is hostile.', optional) target?: string;
  @Text('For a power that takes several.', { list: LIMITS.combatants, optional: true }) targets?: string[];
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
  @Flag('Spends luck to succeed without rolling.', optional) luck?: boolean;
}

@Input('CastInput', 'Points, options and modifiers go on the first roll.')
export class CastInput extends CastFields {
  @Name('An id or a name. By default, the active combatant.', optional) combatant?: string;
}

@Input('CharacterCastInput', 'Points, options and modifiers go on the first roll.')
export class CharacterCastInput extends CastFields {
  @Int('All the actions of this round. Each after the first takes a die off.', {
    min: 1,
    max: MAX_ACTIONS,
    optional: true,
  })
  actions?: number;
  @OneOf(
    VISIBILITIES,
    'Who sees it. By default every member, unless that would show the numbers of a closed sheet.',
    optional,
  )
  visibility?: Visibility;
}

@View('Casting', 'What came of casting a power. The outcome is null while it is hidden.')
export class CastingView extends CharacterCommandView {
  @Flag('Whether the power was cast and reached its target. One that is aimed may still miss.', nullable)
  success!: boolean | null;
  @OneOf(OUTCOMES, 'How the casting ended.', nullable) outcome!:
    HappeningOf<'power-resolved'>['outcome'] | null;
  @Flag('Whether it worked, and the game master is to say what comes of it.', nullable) judged!:
    boolean | null;
  @Json('What happened, in order. Each has a `type`.', { list: true }) events!: readonly object[];
  @Flag('Whether the result is kept from this viewer.') hidden!: boolean;
}
