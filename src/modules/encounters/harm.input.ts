import { EnteringInput } from '../../platform/rolling.input';
import { Input } from '../../platform/shapes/classes';
import { Decimal, Flag, Int, Name, Nested } from '../../platform/shapes/fields';
import { LIMITS } from '../../rules/kernel/limits';
import { ArmorField, HazardField, HeightField } from '../characters/hazard.fields';
import { AmountInput } from '../dice/roll.input';

const optional = { optional: true };

@Input('HarmedInput')
export class HarmedInput {
  @Name('An id or a name.') combatant!: string;
  @Decimal('The part of the damage that reaches it, rounded up. 1 by default.', {
    min: 0,
    max: 1,
    optional: true,
  })
  share?: number;
  @Int('In place of `share`: the zone of a blast. Each takes half as much as the one before.', {
    min: 1,
    max: LIMITS.blastZones,
    optional: true,
  })
  zone?: number;
  @Flag('Spends its fate point on the resistance.', optional) fatePoint?: boolean;
}

@Input('HarmInput', 'Give `damage` or a `hazard`. It is rolled once, and each target resists.')
export class HarmInput extends EnteringInput {
  @Nested(() => HarmedInput, 'Whom it reaches.', { list: LIMITS.combatants, optional: true })
  targets?: HarmedInput[];
  @Name(
    'A thing that it reaches: one of the game’s `objects`, such as `steel door`, or a Toughness.',
    optional,
  )
  object?: string;
  @Nested(() => AmountInput, 'The damage.', optional) damage?: AmountInput;
  @HazardField() hazard?: string;
  @HeightField() distance?: number;
  @ArmorField() armor?: boolean;
  @Flag('Whether armor resists it with its energy value.', optional) energy?: boolean;
  @Flag('Whether it stuns rather than wounds.', optional) stun?: boolean;
  @Name('What the chat line calls it. By default, the hazard’s name.', optional) source?: string;
  @Int('How often it strikes in all: now, and then at the end of each round. Ending its effect stops it.', {
    min: 1,
    max: LIMITS.effectRounds,
    optional: true,
  })
  rounds?: number;
}
