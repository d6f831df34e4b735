import { Flag, Input, Int, Json, OneOf, View } from '../../platform/shapes';
import type { HappeningOf } from '../../rules/combat/state/events';
import { VISIBILITIES, type Visibility } from '../../rules/kernel/log';
import { CharacterCommandView } from '../characters/character-command.dto';
import { CastFields } from '../encounters/cast.input';
import { MAX_ACTIONS } from '../encounters/command.input';

const optional = { optional: true };
const nullable = { nullable: true };

const OUTCOMES = ['worked', 'judged', 'fell-short', 'failed'] as const;

@Input(
  'CharacterCastInput',
  'Points, options and modifiers go on the first roll. Five points of bonus make a duration or a range ten times as long.',
)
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
