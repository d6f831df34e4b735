import { InputType } from '@nestjs/graphql';
import { Flag, Input, Int, Name, Nested, Text, View } from '../../platform/shapes';
import type { OptionDescription } from '../../rules/sheets/options/read';
import { GearInput, GearView } from './gear.dto';
import { ChosenTrait, ChosenTraits, RankField } from './trait-fields';

const optional = { optional: true };
const FOLLOWS = 'Ignored: it follows from the rules, and is taken so that a sheet’s list can be sent back.';
const anyText = { min: 0, max: 2000, optional: true };

/** Names an option, and tells it from others of that name. */
@InputType({ isAbstract: true })
export class OptionChoice {
  @Name('One of the game’s options. It may carry its detail, as in `Enemy: the Baron`.') name!: string;
  @Name('Such as whom or what it is about.', optional) detail?: string;
  @ChosenTrait() trait?: string;
  @ChosenTraits() traits?: readonly string[];
}

@Input('OptionInput')
export class OptionInput extends OptionChoice implements OptionDescription {
  @RankField('By default, its lowest.') rank?: number;
  @Int('Its uses so far in this adventure. By default, those that it already has.', {
    min: 0,
    optional: true,
  })
  used?: number;
  @Text(FOLLOWS, anyText) kind?: string;
  @Int(FOLLOWS, { optional: true, nullable: true }) usesLeft?: number | null;
  @Text(FOLLOWS, anyText) when?: string;
  @Flag(FOLLOWS, optional) judged?: boolean;
  @Nested(() => GearInput, FOLLOWS, optional) weapon?: GearInput;
}

@View('Option', 'An advantage, a disadvantage, a special ability or a perk that a character has.')
export class OptionView {
  @Text('Its name.') name!: string;
  @Text('The id of its kind, such as `advantage`.') kind!: string;
  @Int('Its rank.') rank!: number;
  @Text('Such as whom or what it is about.', optional) detail?: string;
  @Text('The traits that were chosen for it.', { list: true }) traits!: readonly string[];
  @Int('Its uses so far in this adventure, if it has had any.', optional) used?: number;
  @Int('Its uses left in this adventure; null if they are not counted. Each rank brings its own.', {
    nullable: true,
  })
  usesLeft!: number | null;
  @Text('When it applies, if it is switched on by name.', optional) when?: string;
  @Flag('Whether some of it is left to the game master.') judged!: boolean;
  @Nested(() => GearView, 'The natural weapon that it gives. An attack takes its `name`.', optional)
  weapon?: GearView;
}

@Input('KnownPowerInput')
export class KnownPowerInput {
  @Name('One of the game’s powers.') name!: string;
  @Text(FOLLOWS, anyText) skill?: string;
  @Int(FOLLOWS, { optional: true, nullable: true }) difficulty?: number | null;
}

@View('KnownPower', 'A power that a character knows.')
export class KnownPowerView {
  @Text('Send it as `power`.') name!: string;
  @Text('The trait that it is cast with, unless the game lacks that.', optional) skill?: string;
  @Int('The number to reach; null where each request gives it.', { nullable: true }) difficulty!:
    number | null;
}
