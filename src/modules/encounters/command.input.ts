import type { Type } from '@nestjs/common';
import { ArgsType, InputType } from '@nestjs/graphql';
import { EnteringInput } from '../../platform/rolling.input';
import { Decimal, DifficultyField, Flag, Input, Int, Name, Nested, OneOf, Text } from '../../platform/shapes';
import { type Action, ACTIONS, POINT_USES, type PointUse } from '../../rules/combat/state/events';
import { PointsInput } from '../characters/character.input';
import { HeroPoints, ModifierInput, UsingField } from '../dice/roll.input';

const optional = { optional: true };
export const MAX_ACTIONS = 20;
export const MAX_MODIFIERS = 20;

export const WHO = 'An id or a name. By default, the active combatant.';
export const LUCK = 'Spends luck to succeed without rolling.';
export const SPELL = 'Of a spell defense: what the caster must roll, and what comes off the damage.';

@Input('CombatantInput')
export class CombatantInput extends EnteringInput {
  @Name(WHO, optional) combatant?: string;
}

export function withStakes<Base extends Type<object>>(base: Base) {
  @InputType({ isAbstract: true })
  @ArgsType()
  class Stakes extends base {
    @Int('Points spent beforehand, on one more die each.', { min: 0, max: 100, optional: true })
    characterPoints?: number;

    @Flag('Spends the point that doubles the rating.', optional) fatePoint?: boolean;
    @HeroPoints() heroPoints?: number;
    @UsingField() using?: string[];

    @Nested(() => ModifierInput, 'Bonuses and penalties beyond those of the rules.', {
      list: MAX_MODIFIERS,
      optional: true,
    })
    modifiers?: ModifierInput[];
  }
  return Stakes;
}

@Input('StakesInput')
export class StakesInput extends withStakes(EnteringInput) {}

@Input('DeclareInput')
export class DeclareInput extends CombatantInput {
  @Int('All the actions of this turn. Each after the first takes a die off every one.', {
    min: 1,
    max: MAX_ACTIONS,
  })
  actions!: number;
}

@Input('DefendInput')
export class DefendInput extends StakesInput {
  @Name(WHO, optional) combatant?: string;
  @Name('`dodge`, `parry`, `block`, `full-dodge`, `full-block` or `spell`, as the game has them.')
  defense!: string;
  @Name('Whom a spell protects. By default, its caster.', optional) target?: string;
  @DifficultyField(SPELL, optional) difficulty?: number | string;
  @Name('What a spell is cast with, in place of the usual skill.', optional) trait?: string;
}

@Input('MoveInput')
export class MoveInput extends StakesInput {
  @Name(WHO, optional) combatant?: string;
  @Name(
    '`walk`, `hustle`, `run` or `sprint`, as the game has them. By default, the slowest that will do.',
    optional,
  )
  pace?: string;

  @Decimal('How far. By default, as far as the pace goes.', { min: 0, optional: true }) distance?: number;
  @DifficultyField('The difficulty of the ground.', optional) terrain?: number | string;
  @Flag(LUCK, optional) luck?: boolean;
}

@Input('ReloadInput')
export class ReloadInput extends CombatantInput {
  @Name('By default, the one in hand.', optional) weapon?: string;
}

@Input('ActInput')
export class ActInput extends StakesInput {
  @Name(WHO, optional) combatant?: string;
  @OneOf([...ACTIONS, 'healing'], 'By default `skill`. `healing` is the same as `heal`.', optional)
  action?: Action | 'healing';

  @Name('What to roll. A spell and healing have a usual one.', optional) trait?: string;
  @Name('What the trait rests on, if neither the sheet nor the game lists it.', optional) attribute?: string;
  @DifficultyField('The number to reach. Without one, a skill or spell is just rolled.', optional)
  difficulty?: number | string;
  @Name('Whom it is done to.', optional) target?: string;
  @Name('What to switch to, pick up, set or strike with.', optional) weapon?: string;
  @Name('What to `break`: one of the game’s `objects`, such as `steel door`, or a Toughness.', optional)
  object?: string;
  @Flag(LUCK, optional) luck?: boolean;
}

@Input('DelayInput')
export class DelayInput extends CombatantInput {
  @Text('What the action waits for, in your own words.') trigger!: string;
}

@Input('TriggerInput')
export class TriggerInput extends EnteringInput {
  @Name('An id or a name. By default, the only one of yours that holds an action.', optional)
  combatant?: string;
}

@Input(
  'RespondInput',
  'Points and modifiers here go on the defense that is chosen. With `none`, `fatePoint` goes on the resistance.',
)
export class RespondInput extends StakesInput {
  @Text('The `id` of the decision. With it, a late answer cannot land on the next question.', {
    optional: true,
    orNumber: true,
  })
  pending?: string;

  @Name('One of its `options`. Who goes next may also be given by name.') choice!: string;
  @DifficultyField(SPELL, optional) difficulty?: number | string;
}

@Input('EndTurnInput')
export class EndTurnInput extends CombatantInput {
  @Name('Who goes next, where your side may choose.', optional) next?: string;
}

@Input('FightSpendInput')
export class FightSpendInput extends EnteringInput {
  @Name('An id or a name. By default your only combatant, or else the active one.', optional)
  combatant?: string;
  @Nested(() => PointsInput, 'What is spent, by kind.') points!: PointsInput;
  @OneOf(
    POINT_USES,
    '`story` by default. `initiative` puts them on its next such roll, and `round` doubles every roll of this round.',
    optional,
  )
  on?: PointUse;
  @Text('What they buy.', optional) reason?: string;
}

@Input('DoInput')
export class DoInput extends EnteringInput {
  @Text('The `id` of an item of `available`.', { example: '3-5be01c9a47d2f8' }) move!: string;
}
