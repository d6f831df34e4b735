import type { Type } from '@nestjs/common';
import { ArgsType, InputType } from '@nestjs/graphql';
import { EnteringInput } from '../../platform/rolling.input';
import { Input } from '../../platform/shapes/classes';
import { Decimal, DifficultyField, Flag, Int, Name, Nested, OneOf } from '../../platform/shapes/fields';
import { LIMITS } from '../../rules/kernel/limits';
import { type Range, RANGES } from '../../rules/rulesets/range';
import { MAX_GUNS } from '../../rules/rulesets/schema/vehicle-stats';
import { ModifierInput } from '../dice/roll.input';
import { LUCK, MAX_MODIFIERS, SPELL, StakesInput, WHO, withStakes } from './command.input';

const optional = { optional: true };

const RANGE = 'By default `melee` for a hand weapon, and otherwise `short`.';
const WEAPON =
  'From the attacker’s gear, or `unarmed`. By default, the one in hand. A gunner or a pilot may name a mounted one, and has the first that is ready by default.';
const STUN = 'Sets a weapon with `stunSetting` to stun. A change of setting takes one more action.';
const CALLED_SHOT = 'Where to hit, such as `head` or `leg`.';

const Distance = (): PropertyDecorator =>
  Decimal('In place of `range`: how far away the target is. Beyond the weapon’s reach it is refused.', {
    min: 0,
    optional: true,
  });
const Cover = (): PropertyDecorator =>
  Decimal(
    'Cover or poor light, as a percentage below 100. It counts as the game’s highest step that it reaches.',
    { min: 0, max: 100, optional: true },
  );
const AttackOptions = (): PropertyDecorator =>
  Name(
    'From the game’s `combat.attackOptions`, such as `trip` or `full-auto`. Two of one `group` do not mix.',
    {
      list: LIMITS.attackOptions,
      optional: true,
    },
  );

/** The fields of an attack, for making it and for asking its odds. */
export function withAttackFields<Base extends Type<object>>(base: Base) {
  @InputType({ isAbstract: true })
  @ArgsType()
  class AttackFields extends withStakes(base) {
    @Name(WHO, optional) attacker?: string;
    @Name(WEAPON, optional) weapon?: string;
    @OneOf(RANGES, RANGE, optional) range?: Range;
    @Distance()
    distance?: number;
    @Cover() cover?: number;
    @Name(
      'The quarter of a ship that is hit: `fore`, `aft`, `port` or `starboard`. By default the fore, or as a chase has it.',
      optional,
    )
    arc?: string;
    @Name(
      'The quarter in which the target lies from a mounted weapon, which must be able to fire there.',
      optional,
    )
    bearing?: string;
    @Int('How many of a mounted weapon’s guns fire as one, in a game that links them.', {
      min: 1,
      max: MAX_GUNS,
      optional: true,
    })
    guns?: number;

    @Name(
      'The target’s defense, from whoever commands it: `dodge`, `parry`, `block`, `full-dodge`, `full-block`, `spell` or `none`. One that already stands is not rolled again.',
      optional,
    )
    defense?: string;

    @DifficultyField(SPELL, optional) difficulty?: number | string;
    @Name(
      'What to roll, in place of the weapon’s usual skill. A player may name only a specialization, or a free-form skill under the same attribute.',
      optional,
    )
    trait?: string;
    @Flag(
      'Throws a weapon that could be shot, or throws one from close by. A hand weapon at range is thrown anyway.',
      optional,
    )
    thrown?: boolean;
    @Flag('Takes the whole turn, for an easier hit and more damage.', optional) allOut?: boolean;
    @Name(CALLED_SHOT, optional) calledShot?: string;
    @AttackOptions() options?: string[];
    @Flag(STUN, optional) stun?: boolean;
    @Nested(() => ModifierInput, 'Bonuses and penalties to the damage.', {
      list: MAX_MODIFIERS,
      optional: true,
    })
    damageModifiers?: ModifierInput[];
    @Flag(
      'From whoever commands the target: spends its fate point on the resistance, if it is hit.',
      optional,
    )
    resistanceFatePoint?: boolean;
    @Flag(LUCK, optional) luck?: boolean;
  }
  return AttackFields;
}

@Input('TargetInput', 'In a blast, one with neither `zone` nor `distance` stands at the centre.')
export class TargetInput {
  @Name('An id or a name.') combatant!: string;
  @Int('The zone of the blast that it stands in.', { min: 1, max: LIMITS.blastZones, optional: true })
  zone?: number;
  @Decimal('In place of `zone`: how far it stands from the blast.', { min: 0, optional: true })
  distance?: number;
  @Cover() cover?: number;
}

@Input('AttackInput')
export class AttackInput extends withAttackFields(EnteringInput) {
  @Name('An id or a name.', { example: 'Bandit', optional: true }) target?: string;
  @Nested(() => TargetInput, 'In place of `target`: those in a blast, or in a spray of fire.', {
    list: LIMITS.combatants,
    optional: true,
  })
  targets?: TargetInput[];
  @Name('Who casts the spell defense, if not the target. From whoever commands the caster.', optional)
  caster?: string;
}

@Input('CombinedAttackInput')
export class CombinedAttackInput {
  @Name('An id or a name.') combatant!: string;
  @Name(WEAPON, optional) weapon?: string;
  @OneOf(RANGES, RANGE, optional) range?: Range;
  @Distance() distance?: number;
  @Cover() cover?: number;
  @Flag(STUN, optional) stun?: boolean;
  @AttackOptions() options?: string[];
}

const MAX_ATTACKERS = 20;

@Input('CombineInput', 'Points and modifiers go on the leader’s roll.')
export class CombineInput extends StakesInput {
  @Name('The leader. By default, the active combatant.', optional) combatant?: string;
  @Name('An id or a name.', { example: 'Bandit' }) target!: string;
  @Nested(() => CombinedAttackInput, 'Two or more who have not yet had their turn. The leader may be one.', {
    list: MAX_ATTACKERS,
  })
  attackers!: CombinedAttackInput[];
  @Name(CALLED_SHOT, optional) calledShot?: string;
  @Name('How exactly they must act, such as `timed`. By default, the easiest.', optional) precision?: string;
  @Name('How well they work together, such as `drilled often` or `never`.', optional) team?: string;
}
