import { Input, Nested, Text, View } from '../../platform/shapes';
import { LIMITS } from '../../rules/kernel/limits';
import { CharacterCommandView } from '../characters/character-command.dto';
import { EffectInput, EffectView } from '../characters/effect.dto';

@Input('AddEffectInput', 'Give at most one of `rounds`, `minutes` and `untilTurnOf`.')
export class AddEffectInput extends EffectInput {
  @Text(
    'The character at the start of whose next turn it ends: an id or a name. It ends with the fight at the latest.',
    { optional: true },
  )
  untilTurnOf?: string;
}

@Input('UseOptionInput')
export class UseOptionInput {
  @Text('One of the character’s options, with or without its detail.', { max: LIMITS.fullNameLength })
  option!: string;
}

@View('EffectGiven')
export class EffectGivenView extends CharacterCommandView {
  @Nested(() => EffectView, 'The new effect.') effect!: EffectView;
}
