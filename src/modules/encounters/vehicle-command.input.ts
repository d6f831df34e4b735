import { InputType } from '@nestjs/graphql';
import { Decimal, DifficultyField, Flag, Input, Name, OneOf } from '../../platform/shapes';
import { type CrewStation, STATIONS } from '../../rules/combat/state/seat';
import { LIMITS } from '../../rules/kernel/limits';
import { ArcsField } from '../characters/trait-fields';
import { StakesInput } from './command.input';

const optional = { optional: true };

const Situations = (example: string): PropertyDecorator =>
  Name(`Circumstances from the game’s \`vehicles\`, such as ${example}.`, {
    list: LIMITS.situations,
    optional: true,
  });

@InputType({ isAbstract: true })
class CrewCommandInput extends StakesInput {
  @Name(
    'An id or a name. By default, the active combatant. A vehicle stands for whoever aboard it is active.',
    optional,
  )
  combatant?: string;
}

@InputType({ isAbstract: true })
class StuntInput extends CrewCommandInput {
  @Name(
    '`stopped`, `cautious`, `cruising`, `high` or `all-out`. By default, the speed that it has.',
    optional,
  )
  speed?: string;
  @Name('From the game’s `vehicles.stunts`, such as `fast-90` or `regain-control`.', optional) stunt?: string;
  @DifficultyField('What the ground adds to the difficulty: a number, or a name such as `rough`.', optional)
  terrain?: number | string;
  @Situations('`off-road`, or `friendly` for a mount') situations?: string[];
}

@Input('DriveInput')
export class DriveInput extends StuntInput {
  @Decimal('From half of the speed’s distance to all of it, which is the default.', {
    min: 0,
    optional: true,
  })
  distance?: number;
}

@Input('RamInput')
export class RamInput extends StuntInput {
  @Name('A vehicle, or someone on foot.', { example: 'Bandit' }) target!: string;
  @Name('How the two meet: `head-on`, `side`, `rear`, `sideswipe` or `yielding`.', optional) angle?: string;
}

@Input('ShieldsInput')
export class ShieldsInput extends CrewCommandInput {
  @ArcsField('The new split. Leave it out only to restart shields that have dropped.') arcs?: Record<
    string,
    unknown
  >;
}

@Input(
  'BoardInput',
  'With only a `station`, it is a change of station. A vehicle as the `combatant` is flown aboard another.',
)
export class BoardInput extends CrewCommandInput {
  @Name('What to get into.', optional) vehicle?: string;
  @OneOf(STATIONS, 'By default `passenger`.', optional) station?: CrewStation;
  @Name('In place of a vehicle: the animal to ride.', optional) mount?: string;
  @Situations('`friendly` for a mount') situations?: string[];
}

@Input('DisembarkInput', 'Points go on the roll of a jump. A carried vehicle as the `combatant` is launched.')
export class DisembarkInput extends CrewCommandInput {}

@Input('ChaseInput')
export class ChaseInput extends CrewCommandInput {
  @Name('The other side. It may be left out while the combatant is in one chase.', {
    example: 'Bandit',
    optional: true,
  })
  target?: string;
  @OneOf(['short', 'medium', 'long'], 'Where a new chase starts; `medium` by default.', optional) range?:
    'short' | 'medium' | 'long';
  @Flag(
    'Whether the combatant is the quarry. By default it pursues in a new chase, and keeps its part in an old one.',
    optional,
  )
  flee?: boolean;
}
