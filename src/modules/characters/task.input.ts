import type { Type } from '@nestjs/common';
import { ArgsType, InputType } from '@nestjs/graphql';
import { DifficultyField, Input, Name, Nested, Text } from '../../platform/shapes';
import { LIMITS } from '../../rules/kernel/limits';
import { UsingField } from '../dice/roll.input';
import { TraitName } from './trait-fields';

const optional = { optional: true };

export const AttributeField = (): PropertyDecorator =>
  Name('Places a skill that the game does not list, or tells two of one name apart.', optional);

export const BasedOnField = (): PropertyDecorator =>
  Name('The attribute that the skill’s own dice are added to, in place of its usual one.', optional);

export const SituationsField = (example: string): PropertyDecorator =>
  Name(`Any of the ruleset’s \`situations\`, such as \`${example}\`. Two of one \`group\` do not mix.`, {
    list: LIMITS.situations,
    optional: true,
  });

@Input(
  'HelperInput',
  'A roll that is made first. Half its margin, rounded up and at least 1, is added to the main roll, or taken off on a failure.',
)
export class HelperInput {
  @Text('Who helps. By default the roller, with a related skill, which `actions` then reduces too.', optional)
  character?: string;
  @TraitName('What the helper rolls.') trait!: string;
  @AttributeField() attribute?: string;
  @DifficultyField('That of the main roll by default.', optional) difficulty?: number | string;
}

export const HelpersField = (): PropertyDecorator =>
  Nested(() => HelperInput, 'Helpers and related skills. Their real dice have the purpose `help`.', {
    list: LIMITS.helpers,
    optional: true,
  });

@Input('ResistingInput')
export class ResistingInput {
  @Text('Someone whose sheet the sender may read.') character!: string;
  @TraitName(
    'Gives the difficulty: twice its dice, and its pips. A situation of interaction, such as `hostile`, needs none: it brings a difficulty of its own, usually 10, which options such as Iron Will raise.',
    optional,
  )
  trait?: string;
}

/** Adds the fields with which a sheet stands in for `dice`. */
export function withSheetRoll<Base extends Type<object>>(base: Base) {
  @InputType({ isAbstract: true })
  @ArgsType()
  class SheetRoll extends base {
    @Text('In place of `dice`: the character who rolls, with its wounds, effects and gear.', optional)
    character?: string;
    @TraitName('What that character rolls.', optional) trait?: string;
    @AttributeField() attribute?: string;
    @BasedOnField() basedOn?: string;
    @SituationsField('hostile') situations?: string[];
    @UsingField() using?: string[];
  }
  return SheetRoll;
}
