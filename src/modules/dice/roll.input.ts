import type { Type } from '@nestjs/common';
import { ArgsType, InputType } from '@nestjs/graphql';
import { PageParams } from '../../platform/http/pagination';
import { RollingInput } from '../../platform/rolling.input';
import { Flag, Input, Instant, Int, Name, Nested, OneOf, Params, Text } from '../../platform/shapes';
import { WILD_ONE_RULINGS, type WildOneRuling } from '../../rules/dice/amend';
import { WILD_DIE_MODES, type WildDieMode } from '../../rules/kernel/dice-modes';
import { LIMITS } from '../../rules/kernel/limits';
import { VISIBILITIES, type Visibility } from '../../rules/kernel/log';
import { MAX_SIDES } from '../../rules/rulesets/schema/core';

const optional = { optional: true };
const MAX_MODIFIERS = 20;

export const DiceField = (options: { optional?: boolean } = {}): PropertyDecorator =>
  Text('Dice as people type them, such as `4D+2`, `4D+2 dodge` or `2d10+3`.', {
    max: LIMITS.notationLength,
    orNumber: true,
    example: '4D+2',
    ...options,
  });

export const FacesField = (): PropertyDecorator =>
  Int(
    'Real dice in draw order: the wild die and its further throws, the plain dice, the bought dice. A wrong count is refused.',
    {
      min: 1,
      max: MAX_SIDES,
      list: LIMITS.dicePerRequest,
      optional: true,
    },
  );

export const RulesetName = (): PropertyDecorator =>
  Name(
    'A built-in game. By default the campaign’s, with its house rules, or `classic` without a key.',
    optional,
  );

export const Audience = (): PropertyDecorator =>
  OneOf(
    VISIBILITIES,
    'Who sees it: every member (the default), you and the game master, or only the game master.',
    optional,
  );

export const WildDieField = (): PropertyDecorator =>
  OneOf(WILD_DIE_MODES, 'What a wild 1 does, in place of the game’s own rule.', optional);

export const HeroPoints = (): PropertyDecorator =>
  Int('Points spent on a flat bonus each, in a game that has them.', { min: 0, max: 100, optional: true });

export const UsingField = (): PropertyDecorator =>
  Text('The character’s options to switch on for this roll, by name, such as `Infravision`.', {
    max: LIMITS.fullNameLength,
    list: MAX_MODIFIERS,
    optional: true,
  });

@Input('ModifierInput')
export class ModifierInput {
  @Text('Dice, such as `+1D`, or a flat number, such as `-2`.', { orNumber: true }) value!: string;
  @Text('Why it applies.', { min: 0, max: LIMITS.nameLength, optional: true }) reason?: string;
}

export const RollModifiersField = (): PropertyDecorator =>
  Nested(() => ModifierInput, 'Bonuses and penalties.', { list: MAX_MODIFIERS, optional: true });

/** Adds the options that modify a rating to a body or a query string. */
export function withRollOptions<Base extends Type<object>>(base: Base) {
  @InputType({ isAbstract: true })
  @ArgsType()
  class RollOptions extends base {
    @Name(
      'What the roll is for, where a rule depends on it. Extra actions spare the game’s `penaltyFree` purposes, such as `damage` and `initiative`.',
      optional,
    )
    purpose?: string;

    @WildDieField()
    wildDie?: WildDieMode;

    @RollModifiersField()
    modifiers?: ModifierInput[];

    @Int('All the actions of this round. Each after the first takes a die off.', {
      min: 1,
      max: 100,
      optional: true,
    })
    actions?: number;

    @Int('Points spent on one more die each.', { min: 0, max: 100, optional: true }) characterPoints?: number;
    @Flag(
      'Spends the point that doubles the rating before modifiers. There is still one wild die. Most games refuse it on initiative, or with character points.',
      optional,
    )
    fatePoint?: boolean;
    @HeroPoints() heroPoints?: number;
  }
  return RollOptions;
}

/** The options that a request without a sheet gives once for all its rolls. */
@Input('TableInput')
export class SheetlessInput extends RollingInput {
  @RulesetName() ruleset?: string;
  @Audience() visibility?: Visibility;
}

@Input('RollInput')
export class RollInput extends withRollOptions(SheetlessInput) {
  @DiceField() dice!: string;
  @FacesField() faces?: number[];
}

/** One of the several rolls of a request. */
@Input('PartInput')
export class RollPartInput {
  @FacesField() faces?: number[];
  @Text('What this roll is for, in place of the request’s `label`.', {
    max: LIMITS.labelLength,
    optional: true,
  })
  label?: string;
}

@Input('AmountInput', 'Either `dice` to roll, or a `total` that is already known.')
export class AmountInput extends withRollOptions(RollPartInput) {
  @DiceField(optional) dice?: string;
  @Int('Used as it is.', { min: 0, optional: true }) total?: number;
}

@Input('BatchedRollInput')
export class BatchedRollInput extends withRollOptions(RollPartInput) {
  @DiceField() dice!: string;
  @Name('A built-in game, in place of the batch’s.', optional) ruleset?: string;
}

@Input('RollBatchInput')
export class BatchInput extends SheetlessInput {
  @Nested(() => BatchedRollInput, 'Rolled in this order.', { list: LIMITS.rollsPerBatch })
  rolls!: BatchedRollInput[];
}

@Input('AmendInput', 'Give one of `characterPoints`, `reroll` and `wildOne`.')
export class AmendInput extends RollingInput {
  @Int('How many more dice to buy.', { min: 1, max: 100, optional: true }) characterPoints?: number;
  @Flag('Spends luck to throw everything again.', optional) reroll?: boolean;
  @OneOf(WILD_ONE_RULINGS, 'The game master’s ruling on a wild 1.', optional) wildOne?: WildOneRuling;
  @FacesField() faces?: number[];
}

@Params()
export class ParseParams {
  @DiceField() dice!: string;
  @RulesetName() ruleset?: string;
}

@Params()
export class RollsParams extends PageParams {
  @Text('Only those sent by this member: an id, an external id or a name.', optional) member?: string;
  @Text('Only those from this character’s sheet: an id, a name or an external id.', optional)
  character?: string;
  @Text('Only those of this encounter: an id, or `current`.', optional) encounter?: string;
  @Text('Only those with this label, in any letter case and spacing.', optional) label?: string;
  @Instant('Only those made at or after this time.', optional) from?: string;
  @Instant('Only those made at or before this time.', optional) to?: string;
}
