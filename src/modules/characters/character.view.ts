import { type Metadata, MetadataField } from '../../platform/metadata/metadata.field';
import { listOf } from '../../platform/http/pagination';
import { Flag, Int, Json, Nested, OneOf, Text, View } from '../../platform/shapes';
import { CHARACTER_KINDS, type CharacterKind } from '../../rules/rulesets/schema/sheet-fields';
import { EXTERNAL_ID } from '../campaigns/campaign.dto';
import { RollView } from '../dice/roll.view';
import { EffectView } from './effect.dto';
import { GearView } from './gear.dto';
import { KnownPowerView, OptionView } from './option.dto';

const nullable = { nullable: true };
const optional = { optional: true };
const list = { list: true };

@View('Attribute')
export class AttributeView {
  @Text('Its name in the campaign’s rules.') name!: string;
  @Text('Such as `3D+1`.') rating!: string;
}

@View('Skill')
export class SkillView {
  @Text('Its name.') name!: string;
  @Text('The attribute that it rests on.') attribute!: string;
  @Text('The total.') rating!: string;
}

@View('Specialization')
export class SpecializationView extends SkillView {
  @Text('The skill that it narrows.') skill!: string;
}

@View('Stats', 'The plain numbers that the game has, before gear.')
export class StatsView {
  @Int('Hit points or Body Points when unhurt.', optional) hitPoints?: number;
  @Int('The most luck.', optional) luck?: number;
  @Int('The most magic.', optional) magic?: number;
  @Int('Move.', optional) move?: number;
  @Int('The number that an attack must reach.', optional) defense?: number;
}

@View('StaticDefense', 'A number that an attack must reach, which follows the sheet.')
export class StaticDefenseView {
  @Text('Its id in the ruleset.') id!: string;
  @Text('Its name.') name!: string;
  @Int('The number, before range and cover.') value!: number;
}

@View('Derived', 'What the rules work out from the rest of the sheet.')
export class DerivedView {
  @Text('What a weapon written with a leading `+` adds to.') strengthDamage!: string;
  @Text('All the armor that counts.') armor!: string;
  @Int('Move under that armor.') move!: number;
  @Int('Its size, with what options and effects make of it.') scale!: number;
  @Text(
    'The Funds that it rolls, in a game that has them. They follow from the sheet, until the game master writes a rating in `funds` or they are raised as the trait `Funds`.',
    optional,
  )
  funds?: string;
  @Int('Its Dodge, in a game where that is a number.', optional) dodge?: number;
  @Int('Its Block, in a game where that is a number.', optional) block?: number;
  @Int('Its Parry with the weapon in hand, in a game where that is a number.', optional) parry?: number;
  @Int('Its Soak with armor, in a game where resistance is not rolled.', optional) soak?: number;
  @Nested(
    () => StaticDefenseView,
    'Every static defense, in a game that has any, with those of house rules.',
    { list: true, optional: true },
  )
  defenses?: StaticDefenseView[];
}

@View('Points', 'A kind that the game lacks is 0.')
export class PointsView {
  @Int('Character points.') character!: number;
  @Int('Fate points, which some games call epic points.') fate!: number;
  @Int('Evil points.') evil!: number;
  @Int('Luck.') luck!: number;
  @Int('Magic.') magic!: number;
  @Json('The kinds that house rules add, if there are any.', optional) other?: Readonly<
    Record<string, number>
  >;
}

@View('MaxPoints', 'Null where there is no maximum.')
export class MaxPointsView {
  @Int('The most luck.', nullable) luck!: number | null;
  @Int('The most magic, less what equipped magic items take.', nullable) magic!: number | null;
}

@View('Condition')
export class ConditionView {
  @Text('Such as `stunned` or `prone`. `out` marks a minor character past its last wound level.')
  name!: string;
  @Int('The rounds that must end for it to wear off; null if it lasts.', nullable) roundsLeft!: number | null;
}

@View('Health')
export class HealthView {
  @Text('The wound level.') wound!: string;
  @Text('What wounds and stuns take off a roll, such as `2D`.') penalty!: string;
  @Nested(() => ConditionView, 'What else ails it.', list) conditions!: ConditionView[];
  @Flag('False while it is unconscious, dying, dead, out of the fight, or under an effect that forbids it.')
  canAct!: boolean;
  @Int('The hit points or Body Points left; null where wounds are only levels.', nullable) hitPoints!:
    number | null;
  @Int('Those it has when unhurt.', nullable) maxHitPoints!: number | null;
  @Int('The death rolls survived since a mortal wound, or the rounds that it has lasted.')
  deathRolls!: number;
  @Int(
    'The minutes that count toward its next roll to recover or to survive, if any do. A change of wound level starts them afresh.',
    optional,
  )
  rested?: number;
}

@View('Character')
export class CharacterView {
  @Text('One line for a chat window: how the character is, or in the answer to a change, what was done.')
  text!: string;
  @Text(
    'A line that is safe to show to the whole table. It tells how the character is only if the sheet is `open`.',
  )
  publicText!: string;
  @Text('Its id.') id!: string;
  @Text('Its name.') name!: string;
  @OneOf(CHARACTER_KINDS, 'A player character, or any other.') kind!: CharacterKind;
  @Text('The id of the member who plays it.', nullable) owner!: string | null;
  @Text(EXTERNAL_ID, nullable) externalId!: string | null;
  @Flag('Whether every member may read the sheet.') open!: boolean;
  @Flag('Whether the limits of creation were waived.') freeform!: boolean;
  @Flag('Whether it is lost to evil.') fallen!: boolean;
  @Text('Its species.', nullable) species!: string | null;
  @Text('Its vocation.', nullable) vocation!: string | null;
  @Nested(() => AttributeView, 'An extranormal one without dice is left out.', list)
  attributes!: AttributeView[];
  @Text('The attributes that can never be raised again.', list) capped!: readonly string[];
  @Nested(() => SkillView, 'Those with dice of their own.', list) skills!: SkillView[];
  @Nested(() => SpecializationView, 'Its specializations.', list) specializations!: SpecializationView[];
  @Nested(() => StatsView, 'Its plain numbers.') stats!: StatsView;
  @Int('Its size, where a human is 0.') scale!: number;
  @Nested(() => DerivedView, 'What follows from the rest.') derived!: DerivedView;
  @Nested(() => GearView, 'What it carries.', list) gear!: GearView[];
  @Text('The `id` of the weapon in hand.', nullable) inHand!: string | null;
  @Nested(() => OptionView, 'Its advantages, disadvantages, special abilities and perks.', list)
  options!: OptionView[];
  @Nested(() => KnownPowerView, 'The powers that it knows.', list) powers!: KnownPowerView[];
  @Nested(() => EffectView, 'The effects that it bears, oldest first.', list) effects!: EffectView[];
  @Nested(() => PointsView, 'What it has to spend.') points!: PointsView;
  @Nested(() => MaxPointsView, 'The most that it can hold.') maxPoints!: MaxPointsView;
  @Nested(() => HealthView, 'How it is.') health!: HealthView;
  @Json('Its own least margin for each wound level.', nullable) woundThresholds!: Readonly<
    Record<string, number>
  > | null;
  @Int('The wound levels of a minor character.', nullable) woundLevels!: number | null;
  @Text('As written, or else as the rules work it out. `derived.funds` is what is rolled.', nullable) funds!:
    string | null;
  @Int('Its cash, in the game’s smallest coin.') cash!: number;
  @Text('As written.', list) advantages!: readonly string[];
  @Text('As written.', list) disadvantages!: readonly string[];
  @Text('As written.', list) specialAbilities!: readonly string[];
  @Text('As written.', list) personality!: readonly string[];
  @Text('Anything else.') notes!: string;
  @Int('Goes up with each change. `If-Match` takes it.') version!: number;
  @Int('The log entry that last changed it.') logIndex!: number;
  @MetadataField() metadata?: Metadata;
}

export const Characters = listOf('Character', CharacterView);

@View('ChangedCharacter', 'A character as a request left it.')
export class ChangedCharacterView extends CharacterView {
  @Text('Remarks, such as dice left unspent.', list) remarks!: readonly string[];
  @Nested(() => RollView, 'The roll for Body Points, if one was made.', nullable) roll!: RollView | null;
}

@View('BrokenLimit')
export class BrokenLimitView {
  @Text('A JSON pointer to the field.') pointer!: string;
  @Text('What is wrong, with its numbers.') detail!: string;
}

@View(
  'CreationDice',
  'An amount of dice for each budget. Attributes are null where they are handed out, not bought.',
)
export class CreationDiceView {
  @Text('For attributes.', nullable) attributes!: string | null;
  @Text('For skills, specializations included.') skills!: string;
}

@View('CreationPoints', 'The pool of creation points.')
export class CreationPointsView {
  @Int('What there is to spend, with what disadvantages give.') budget!: number;
  @Int('What is spent.') spent!: number;
  @Int('What is left; below 0 when overspent.') remaining!: number;
}

@View('CharacterReview')
export class ReviewView {
  @Flag('Whether it could be created as it is.') valid!: boolean;
  @Nested(() => BrokenLimitView, 'Every broken limit.', list) errors!: readonly BrokenLimitView[];
  @Text('Remarks that do not stand in the way.', list) notes!: readonly string[];
  @Nested(() => CreationDiceView, 'What there is to spend.') budget!: CreationDiceView;
  @Nested(() => CreationDiceView, 'What is spent.') spent!: CreationDiceView;
  @Nested(() => CreationDiceView, 'What is left, with a minus sign when overspent.')
  remaining!: CreationDiceView;
  @Nested(
    () => CreationPointsView,
    'With `creation: "points"`, the pool that counts in place of the dice.',
    nullable,
  )
  points!: CreationPointsView | null;
  @Nested(() => DerivedView, 'What would follow from the sheet.') derived!: DerivedView;
  @Text('The verdict in one line.') text!: string;
  @Text('The verdict without its numbers.') publicText!: string;
}

@View('Template', 'A ready-made character. The ruleset document has its numbers.')
export class TemplateView {
  @Text('Send it as `template`.') id!: string;
  @Text('Its name.') name!: string;
  @Text('Who it is.', nullable) description!: string | null;
  @OneOf(CHARACTER_KINDS, 'Whose budgets it is built to.') kind!: CharacterKind;
}

export const Templates = listOf('Template', TemplateView);
