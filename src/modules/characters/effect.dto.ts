import { InputType } from '@nestjs/graphql';
import { Decimal, Flag, Input, Int, Name, Nested, OneOf, Text, View } from '../../platform/shapes';
import { LIMITS } from '../../rules/kernel/limits';
import {
  ACTIVITIES,
  type Activity,
  DAMAGE_TYPES,
  type DamageType,
  MODIFIABLE,
} from '../../rules/rulesets/effect';
import { RANGES } from '../../rules/rulesets/range';
import { modifierRule } from '../../rules/rulesets/schema/effects';
import type { ModifierDescription } from '../../rules/sheets/modifiers';
import type { EffectDescription } from '../../rules/sheets/read-effect';
import { ChosenTrait, ChosenTraits, RankField, RatingField, TraitName } from './trait-fields';

const optional = { optional: true };
const nullable = { nullable: true };
const MAX_TRAITS = 20;

@View('EffectModifier', 'A change to one number. It has one of `add`, `times`, `atLeast` and `diceOf`.')
@InputType('EffectModifierInput')
export class EffectModifier implements ModifierDescription {
  @OneOf(MODIFIABLE, modifierRule.shape.on.description ?? '') on!: ModifierDescription['on'];
  @TraitName(
    'Limits it to this trait, and to all that rests on it. Without one, `roll` means every roll that a wound would lower.',
    optional,
  )
  trait?: string;
  @TraitName('The same, for several.', { list: MAX_TRAITS, optional: true }) traits?: readonly string[];
  @RatingField(
    'What it adds for each rank, such as `+1D` or `-2`. On `actions`, a number below 0 takes some up.',
    optional,
  )
  add?: string;
  @Decimal('Multiplies the unmodified number.', { min: 0, max: 10, optional: true }) times?: number;
  @RatingField('Raises a lower rating to this one.', optional) atLeast?: string;
  @TraitName('Adds the character’s rating in this trait.', optional) diceOf?: string;
  @OneOf(RANGES, 'Limits it to these ranges.', { list: RANGES.length, optional: true })
  range?: ModifierDescription['range'];
  @OneOf(DAMAGE_TYPES, 'Limits armor or resistance to one type of damage.', optional) against?: DamageType;
  @Flag('Limits defense to a target that does not dodge or parry.', optional) passive?: boolean;
  @RankField('The first rank that counts; 1 by default.') fromRank?: number;
  @Flag('Whether it counts once, whatever the rank.', optional) once?: boolean;
}

export const ModifiersField = (description: string): PropertyDecorator =>
  Nested(() => EffectModifier, description, { list: LIMITS.modifiersPerEffect, optional: true });

export const RoundsField = (description: string): PropertyDecorator =>
  Int(description, { min: 1, max: LIMITS.effectRounds, optional: true });

export const MinutesField = (): PropertyDecorator =>
  Decimal('In place of `rounds`: how long it lasts. Both rounds and rests count.', {
    min: 0.01,
    max: LIMITS.effectMinutes,
    optional: true,
  });

@Input('EffectInput')
export class EffectInput implements EffectDescription {
  @Name('The reason that rolls give. Without `modifiers`, the name of a listed effect, power or option.')
  name!: string;
  @RankField('How many times each modifier counts; 1 by default.') rank?: number;
  @ModifiersField('The numbers that it changes. An empty list makes a mere reminder.')
  modifiers?: EffectModifier[];
  @OneOf(ACTIVITIES, 'What it rules out. To `hurry` is to move at a pace that takes an action.', {
    list: ACTIVITIES.length,
    optional: true,
  })
  forbids?: Activity[];
  @ChosenTrait() trait?: string;
  @ChosenTraits() traits?: string[];
  @RoundsField(
    'The rounds that must end for it to wear off. At the latest, it ends when its bearer’s fight does, or when its bearer leaves.',
  )
  rounds?: number;
  @MinutesField() minutes?: number;
  @Flag('Whether it ends with the first action that it changes.', optional) untilUsed?: boolean;
  @Flag('Whether it ends when its bearer is stunned or wounded.', optional) untilHurt?: boolean;
}

@View('BriefEffect', 'An effect without its modifiers, which are on the sheet.')
export class BriefEffectView {
  @Text('Tells it from the others on this sheet. It starts with the index of the log entry that gave it.')
  id!: string;
  @Text('The reason that rolls give.') name!: string;
  @Int('How many times each modifier counts.') rank!: number;
  @OneOf(ACTIVITIES, 'What it rules out.', { list: true }) forbids!: readonly Activity[];
  @Int('The rounds that must end for it to wear off.', nullable) roundsLeft!: number | null;
  @Decimal('The time that it has left, if that is not counted in rounds.', nullable) minutesLeft!:
    number | null;
  @Text('The id of the character at the start of whose next turn it ends.', nullable) untilTurnOf!:
    string | null;
  @Flag('Whether it ends with the first action that it changes.') untilUsed!: boolean;
  @Flag('Whether it ends when its caster, or else its bearer, is stunned or wounded.') untilHurt!: boolean;
  @Text('The id of the character who cast it.', nullable) by!: string | null;
}

@View('Effect', 'An effect that a character bears. One with no end of its own lasts until it is ended.')
export class EffectView extends BriefEffectView {
  @Nested(() => EffectModifier, 'The numbers that it changes.', { list: true })
  modifiers!: readonly EffectModifier[];
}
