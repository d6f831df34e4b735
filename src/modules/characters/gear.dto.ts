import { InputType, ObjectType } from '@nestjs/graphql';
import { Decimal, DifficultyField, Flag, Input, Int, Name, Nested, Text, View } from '../../platform/shapes';
import { LIMITS } from '../../rules/kernel/limits';
import { MAX_COST, MAX_PRICE } from '../../rules/rulesets/schema/characters-gear';
import type { GearDescription } from '../../rules/sheets/creation/description';
import { MAX_QUANTITY } from '../../rules/sheets/evolve-gear';
import { EffectModifier, ModifiersField } from './effect.dto';
import { RatingField, TraitName } from './trait-fields';

const optional = { optional: true };
const count = (max: number) => ({ min: 0, max, optional: true });

@View('Ranges', 'Where each band ends, in the game’s unit of distance.')
@InputType('RangesInput')
export class WeaponRanges {
  @Decimal('Short range.', { min: 0 }) short!: number;
  @Decimal('Medium range.', { min: 0 }) medium!: number;
  @Decimal('Long range.', { min: 0 }) long!: number;
}

const offset = { min: -100, max: 100 };

@View(
  'StrengthRanges',
  'What is added to the thrower’s strength, at 4 a die and 1 a pip, to give the end of each band.',
)
@InputType('StrengthRangesInput')
export class StrengthRanges {
  @Int('Short range.', offset) short!: number;
  @Int('Medium range.', offset) medium!: number;
  @Int('Long range.', offset) long!: number;
}

@View('GearBonus', 'What a piece of gear adds to the rolls of a trait, and of all that rests on it.')
@InputType('GearBonusInput')
export class GearBonus {
  @TraitName(
    'An attribute, a skill or a specialization. It may also be `initiative`, `attack`, `defense`, `damage`, `resistance`, `armor` or `move`.',
  )
  trait!: string;
  @RatingField('Such as `+1D` or `-1`.') bonus!: string;
}

/** The same fields go in and come out, so that a list of gear can be read, changed and sent back. */
@ObjectType({ isAbstract: true })
@InputType({ isAbstract: true })
class GearFields implements GearDescription {
  @Name('A name on the game’s list brings its numbers, and any field given here replaces the list’s.')
  name!: string;
  @Flag('Only what is equipped protects, helps or can be drawn. True by default.', optional)
  equipped?: boolean;
  @Flag('Thrown or dropped in a fight, and not yet picked up.', optional) dropped?: boolean;
  @Int('How many there are; 1 by default. Throwing an explosive uses one up.', count(MAX_QUANTITY))
  quantity?: number;
  @Text('Anything else about it.', { min: 0, max: 2000, optional: true }) notes?: string;
  @RatingField('Makes it a weapon. With a leading `+`, strength is added.', optional) damage?: string;
  @TraitName(
    'The skill or specialization that wields it. One that is named after the weapon counts too.',
    optional,
  )
  skill?: string;
  @Name('The attribute that wields it, for someone without that skill.', optional) attribute?: string;
  @Nested(() => WeaponRanges, 'How far it reaches.', optional) range?: WeaponRanges;
  @Flag('Whether it strikes hand to hand. By default, if it has no range.', optional) melee?: boolean;
  @Flag('Whether it is made for throwing.', optional) thrown?: boolean;
  @Int('The actions it takes to load before each shot.', count(10)) loading?: number;
  @Flag('Whether it enters a fight loaded.', optional) loaded?: boolean;
  @Int('The shots it holds. They are counted under the house rule `countAmmo`.', count(1_000_000))
  ammo?: number;
  @Int('The shots that one attack takes, for an automatic weapon.', { ...count(1000), min: 1 })
  burst?: number;
  @Flag('Whether an attack may set it to `stun`.', optional) stunSetting?: boolean;
  @Decimal('Makes it an explosive: where each zone ends. It is thrown, unless `thrown` is false.', {
    ...count(1_000_000),
    list: LIMITS.blastZones,
  })
  blast?: readonly number[];
  @Nested(() => StrengthRanges, 'In place of `range`, for something thrown.', optional)
  strengthRange?: StrengthRanges;
  @Name('The attack options that it always brings, such as `entangle`.', {
    list: LIMITS.attackOptions,
    optional: true,
  })
  options?: readonly string[];
  @Flag('Whether it stuns rather than wounds.', optional) stun?: boolean;
  @Flag('Whether armor resists it with its `energyArmor`.', optional) energy?: boolean;
  @Flag('Whether it is part of the body, like teeth or claws.', optional) natural?: boolean;
  @Int('The scale that it attacks at, if not its wielder’s.', { min: -1000, max: 1000, optional: true })
  scale?: number;
  @RatingField(
    'Makes it armor: dice, or a number in a game where armor is flat. Equipped armor adds up, or counts by layers in a game that has them.',
    optional,
  )
  armor?: string;
  @RatingField('Its armor against energy weapons, where that differs.', optional) energyArmor?: string;
  @Int('How far it lowers the magic maximum while equipped.', count(1000)) magic?: number;
  @Nested(() => GearBonus, 'What it adds to rolls while equipped.', { list: 20, optional: true })
  bonuses?: readonly GearBonus[];
  @ModifiersField('What else it changes while equipped.') modifiers?: readonly EffectModifier[];
  @Int('Its price in cash, in the game’s smallest coin.', count(MAX_COST)) cost?: number;
}

const PRICE = 'The difficulty of the Funds roll that buys it';

@Input('GearInput')
export class GearInput extends GearFields {
  @Text('Ignored: an item’s id follows from its name.', optional) id?: string;
  @Flag('Takes nothing from the game’s list, even if the name is on it.', optional) custom?: boolean;
  @DifficultyField(`${PRICE}: a number, or a name on the ladder.`, optional) price?: number | string;
}

@View('Gear')
export class GearView extends GearFields {
  @Text('Tells apart two items of one name on this sheet.') id!: string;
  @Int(`${PRICE}.`, count(MAX_PRICE)) price?: number;
}
