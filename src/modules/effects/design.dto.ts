import { Input, Int, Nested, Text, View } from '../../platform/shapes';
import { LIMITS } from '../../rules/kernel/limits';
import { PowerDescriptionInput } from '../characters/power-description.input';
import { RulesetName } from '../dice/roll.input';
import { ChatLinesView, ModifierView } from '../dice/roll.view';

@Input('DesignInput')
export class DesignInput {
  @Nested(() => PowerDescriptionInput, 'The power, as `cast` takes it.') power!: PowerDescriptionInput;
  @Int('How many targets it must cover; 1 by default.', { min: 1, max: LIMITS.combatants, optional: true })
  targets?: number;
  @RulesetName() ruleset?: string;
}

@View('DesignedPower', 'The price of a power.')
export class DesignedPowerView extends ChatLinesView {
  @Int('The number to reach, before the caster’s training and circumstances.') difficulty!: number;
  @Text('The skill that casts it.') skill!: string;
  @Nested(() => ModifierView, 'What the difficulty is made of.', { list: true })
  parts!: readonly ModifierView[];
}
