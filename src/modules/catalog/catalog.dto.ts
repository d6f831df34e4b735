import { listOf, PageParams } from '../../platform/http/pagination';
import {
  Decimal,
  Flag,
  Int,
  Json,
  NameOrNumber,
  Nested,
  OneOf,
  Params,
  Text,
  View,
} from '../../platform/shapes';
import { ACTIVITIES, type Activity } from '../../rules/rulesets/effect';
import { choice } from '../../rules/rulesets/schema/effects';
import { GearView } from '../characters/gear.dto';
import { RulesetName } from '../dice/roll.input';

const nullable = { nullable: true };
const list = { list: true };
const AS_WRITTEN = 'as the ruleset document writes them';

@Params()
export class SearchParams extends PageParams {
  @Text('Only those with this in a name, in any letter case and spacing.', { min: 0, optional: true })
  search?: string;
}

@Params()
export class CatalogParams extends SearchParams {
  @RulesetName() ruleset?: string;
}

@View('TraitChoice', 'The traits that a request must name with it, in `trait` or `traits`.')
export class TraitChoiceView {
  @OneOf(choice.shape.of.options, 'What is chosen.') of!: string;
  @Int('How many.') count!: number;
}

@View('Listed')
export class ListedView {
  @Text('Its id in the ruleset.') id!: string;
  @Text('Its name.') name!: string;
  @Text('What it does, in a line.', nullable) description!: string | null;
  @Nested(() => TraitChoiceView, 'What must be chosen with it.', nullable) choose!: TraitChoiceView | null;
}

@View('ListedOption', 'An advantage, a disadvantage, a special ability or a perk.')
export class ListedOptionView extends ListedView {
  @Text('The id of its kind, such as `advantage`.') kind!: string;
  @Int('Of one rank, in creation points or skill dice.') price!: number;
  @Flag('Whether the price is given to the character, as a disadvantage’s is.') gives!: boolean;
  @Int('Its lowest rank.') minRank!: number;
  @Int('Its highest rank, if it has one.', nullable) maxRank!: number | null;
  @Json(`What it always changes: modifiers ${AS_WRITTEN}.`, list) modifiers!: readonly object[];
  @Text('When it applies, if it is switched on by name.', nullable) when!: string | null;
  @Int('How often each rank may be used in an adventure, if that is counted.', nullable) uses!: number | null;
  @Flag('Whether some of it is left to the game master.') judged!: boolean;
}

@View('ListedPower', 'A spell, a miracle or another power. The ruleset document has the rest of its numbers.')
export class ListedPowerView extends ListedView {
  @Text('The id of its tradition.', nullable) tradition!: string | null;
  @Text('The trait that it is cast with.') skill!: string;
  @Int('The number to reach; null where each request gives it.', nullable) difficulty!: number | null;
  @NameOrNumber('A distance, `self` or `touch`. Without one the game master judges.', { optional: true })
  range?: string | number;
  @Int('The most targets.') targets!: number;
  @Int('The rounds in a row that it takes to cast.') castingRounds!: number;
  @Text('Its damage, if it is an attack.', nullable) damage!: string | null;
  @Flag('Whether some of it is left to the game master.') judged!: boolean;
}

@View('ListedEffect', 'An effect that can be given by name.')
export class ListedEffectView extends ListedView {
  @Json(`The numbers that it changes: modifiers ${AS_WRITTEN}.`, list) modifiers!: readonly object[];
  @OneOf(ACTIVITIES, 'What it rules out.', list) forbids!: readonly Activity[];
  @Int('The rounds that it lasts.', nullable) rounds!: number | null;
  @Decimal('The minutes that it lasts.', nullable) minutes!: number | null;
  @Flag('Whether it ends with the first action that it changes.') untilUsed!: boolean;
}

@View('RatedTrait', 'Something that a character can roll.')
export class RatedTraitView {
  @Text('Send it as `trait`.') name!: string;
  @Text('Its rating, before wounds, gear and effects.') rating!: string;
}

export const ListedOptions = listOf('ListedOption', ListedOptionView);
export const ListedPowers = listOf('ListedPower', ListedPowerView);
export const ListedEffects = listOf('ListedEffect', ListedEffectView);
export const GearList = listOf('Gear', GearView);
export const RatedTraits = listOf('RatedTrait', RatedTraitView);
