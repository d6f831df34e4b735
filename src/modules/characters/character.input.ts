import type { Type } from '@nestjs/common';
import { InputType } from '@nestjs/graphql';
import { isInt, ValidateBy } from 'class-validator';
import { type Metadata, MetadataInput } from '../../platform/metadata/metadata.field';
import { PageParams } from '../../platform/http/pagination';
import { EnteringInput } from '../../platform/rolling.input';
import {
  Flag,
  Input,
  Int,
  Json,
  Name,
  NamedNested,
  Nested,
  OneOf,
  Params,
  Text,
} from '../../platform/shapes';
import { LIMITS } from '../../rules/kernel/limits';
import { CHARACTER_KINDS, type CharacterKind } from '../../rules/rulesets/schema/sheet-fields';
import { CREATION_METHODS, type Description } from '../../rules/sheets/creation/description';
import { MAX_GEAR } from '../../rules/sheets/creation/revise-gear';
import { MAX_CONDITIONS } from '../../rules/sheets/creation/revise-health';
import { MAX_RESTED } from '../../rules/sheets/health';
import { MAX_POINTS } from '../../rules/sheets/points';
import { EXTERNAL_ID } from '../campaigns/campaign.dto';
import { RulesetName } from '../dice/roll.input';
import { EffectInput } from './effect.dto';
import { GearInput } from './gear.dto';
import { KnownPowerInput, OptionInput } from './option.dto';
import { CashField, RatingField, TraitName } from './trait-fields';

const optional = { optional: true };
const clearable = { optional: true, nullable: true };
const count = { min: 0, optional: true };
const traits = { list: LIMITS.traitsPerCharacter, optional: true };
const lines = { list: true, max: 2000, optional: true };
const MAX_KEYS = 100;
const MERE_TEXT = 'As written, with no effect or price. Those that the rules apply go in `options`.';

const Creation = (): PropertyDecorator =>
  OneOf(CREATION_METHODS, 'The budget that it is held to: dice by default, or one pool of points.', optional);

/** Declares an object of whole numbers, whose keys house rules decide. */
const WholeNumbers = (min: number, max: number): PropertyDecorator => {
  const validate = (value: object): boolean =>
    Object.keys(value).length <= MAX_KEYS &&
    Object.entries(value).every(
      ([key, one]: [string, unknown]) =>
        key.length <= LIMITS.nameLength && isInt(one) && Number(one) >= min && Number(one) <= max,
    );
  return ValidateBy(
    { name: 'wholeNumbers', validator: { validate } },
    { message: `must map up to ${MAX_KEYS} names to whole numbers from ${min} to ${max}` },
  );
};

@Input('AttributeInput')
export class AttributeInput {
  @Name('The attribute, in any letter case.') name!: string;
  @RatingField('Such as `3D+1`, `3` or `d8`, as the game writes ratings.') rating!: string;
}

@Input('SkillInput')
export class SkillInput {
  @TraitName(
    'The skill. A name such as `firearms: pistols` makes a specialization, which comes back under `specializations`.',
  )
  name!: string;
  @Name('What it rests on. Needed only for a skill that the game does not list.', optional)
  attribute?: string;
  @RatingField('The total, with the attribute’s dice in it.') rating!: string;
}

@Input('SpecializationInput')
export class SpecializationInput {
  @TraitName('The skill that it narrows. That skill needs no dice of its own.') skill!: string;
  @TraitName('What it narrows the skill to, such as `pistols`.') name!: string;
  @Name('Needed only if neither the game nor the sheet has the skill.', optional) attribute?: string;
  @RatingField('The total.') rating!: string;
}

@Input('StatsInput', 'The plain numbers of a sheet, before gear.')
export class StatsInput {
  @Int(
    'Hit points or Body Points when unhurt. Body Points that are left out are rolled, with the purpose `body-points`.',
    {
      min: 1,
      optional: true,
    },
  )
  hitPoints?: number;
  @Int('The most luck.', count) luck?: number;
  @Int('The most magic.', count) magic?: number;
  @Int('Move.', count) move?: number;
  @Int('The number that an attack must reach, in a game that has one for each character.', count)
  defense?: number;
}

@Input('PointsInput')
export class PointsInput {
  @Int('Character points.', count) character?: number;
  @Int('Fate points, which some games call epic points.', count) fate?: number;
  @Int('Evil points.', count) evil?: number;
  @Int('Luck.', count) luck?: number;
  @Int('Magic.', count) magic?: number;
  @Int('Hero points, which a sheet shows under `other`.', count) hero?: number;
  @WholeNumbers(0, MAX_POINTS)
  @Json('The kinds that house rules add, by name.', optional)
  other?: Record<string, number>;
}

@Input('ConditionInput')
export class ConditionInput {
  @Name('`stunned`, `prone`, `held`, `unconscious` and `stable` have effects. Any other is a reminder.')
  name!: string;
  @Int('Leave it out for one that lasts until it is ended.', { min: 1, ...clearable }) roundsLeft?:
    number | null;
}

@Input('HealthInput')
export class HealthInput {
  @Name('The wound level.', optional) wound?: string;
  @Int('The hit points or Body Points left.', count) hitPoints?: number;
  @Nested(() => ConditionInput, 'Replaces all conditions.', { list: MAX_CONDITIONS, optional: true })
  conditions?: ConditionInput[];
  @Int('The death rolls survived so far.', count) deathRolls?: number;
  @Int('The minutes that count toward its next roll to recover or to survive.', {
    min: 0,
    max: MAX_RESTED,
    optional: true,
  })
  rested?: number;
}

/** Adds everything that can be written on a sheet, except its name. */
function withSheetFields<Base extends Type<object>>(base: Base) {
  @InputType({ isAbstract: true })
  class SheetFields extends base {
    @OneOf(
      CHARACTER_KINDS,
      'A player character by default; without an owner, a template’s own kind.',
      optional,
    )
    kind?: CharacterKind;
    @Text(
      'The member who plays it: an id, a name or an external id. A player’s characters are their own.',
      clearable,
    )
    owner?: string | null;
    @Text(`${EXTERNAL_ID} One that a player chose gives way to a name that the game master gave.`, {
      ...clearable,
      orNumber: true,
    })
    externalId?: string | null;
    @Flag('Shows the sheet to every member.', optional) open?: boolean;
    @Flag(
      'Waives the limits of creation. An attribute that is left out stands at the game’s minimum. For the game master.',
      optional,
    )
    freeform?: boolean;
    @Flag('Lost to evil. For the game master.', optional) fallen?: boolean;
    @Name('Where the game has species, one of them.', clearable) species?: string | null;
    @Name('Such as `magic`.', clearable) vocation?: string | null;
    @Nested(() => AttributeInput, 'Skills rise and fall with an attribute that changes.', traits)
    attributes?: AttributeInput[];
    @Name('The attributes that can never be raised again. For the game master.', traits) capped?: string[];
    @Nested(() => SkillInput, 'All its skills.', traits) skills?: SkillInput[];
    @Nested(() => SpecializationInput, 'All its specializations.', traits)
    specializations?: SpecializationInput[];
    @Nested(() => StatsInput, 'Those that differ from the game’s starting numbers.', optional)
    stats?: StatsInput;
    @Int('Its size, where a human is 0. For the game master.', { min: -1000, max: 1000, optional: true })
    scale?: number;
    @Name('In place of `scale`: one of the game’s `sizes`, such as `horse`. For the game master.', optional)
    size?: string;
    @RatingField('In place of the computed Strength Damage. For the game master.', clearable)
    strengthDamage?: string | null;
    @Nested(() => GearInput, 'All its gear.', { list: MAX_GEAR, optional: true }) gear?: GearInput[];
    @Text('The weapon in hand: by default the first, and null for none.', clearable) inHand?: string | null;
    @NamedNested(
      OptionInput,
      `All its advantages, disadvantages, special abilities and perks, from the game’s list: ${LIMITS.optionsPerCharacter} at most.`,
      { list: LIMITS.optionsPerCharacter, optional: true },
    )
    options?: OptionInput[];
    @Flag(
      'A species brings its own options at their price, unless this is false. If they break the budget, and the request has none of `options`, `powers`, `creation` and this field, the species is kept as a mere name and `remarks` says so.',
      optional,
    )
    speciesOptions?: boolean;
    @NamedNested(
      KnownPowerInput,
      `All the powers that it knows, from the game’s list: ${LIMITS.powersPerCharacter} at most.`,
      {
        list: LIMITS.powersPerCharacter,
        optional: true,
      },
    )
    powers?: KnownPowerInput[];
    @Nested(() => EffectInput, 'All the effects that it bears. For the game master.', {
      list: LIMITS.effectsPerCharacter,
      optional: true,
    })
    effects?: EffectInput[];
    @Nested(() => PointsInput, 'In place of the starting points. For the game master.', optional)
    points?: PointsInput;
    @Nested(() => HealthInput, 'For the game master.', optional) health?: HealthInput;
    @WholeNumbers(-1000, 1000)
    @Json('The least margin of each wound level, such as `{"dead": 24}`. For the game master.', clearable)
    woundThresholds?: Record<string, number> | null;
    @Int('Fewer wound levels, for a minor character that drops out of a fight sooner.', {
      min: 0,
      max: 100,
      ...clearable,
    })
    woundLevels?: number | null;
    @Text(
      'A rating that the game master writes here is the Funds that it rolls. What a player writes is only text.',
      {
        ...clearable,
        orNumber: true,
      },
    )
    funds?: string | null;
    @CashField('Its cash. For the game master.') cash?: number;
    @Text(MERE_TEXT, lines) advantages?: string[];
    @Text(MERE_TEXT, lines) disadvantages?: string[];
    @Text(MERE_TEXT, lines) specialAbilities?: string[];
    @Text('Personality traits, as written.', lines) personality?: string[];
    @Text('Anything else.', { min: 0, max: LIMITS.noteLength, optional: true }) notes?: string;
  }
  return SheetFields;
}

@InputType({ isAbstract: true })
class Described {
  @Name('What it is called.') name!: string;
  @Name('A ready-made character of the game, which the other fields then revise.', optional)
  template?: string;
  @Creation() creation?: Description['creation'];
}

/** A character and nothing else, as an exported file holds one. */
@Input('DescriptionInput')
export class DescriptionInput extends withSheetFields(Described) {}

@Input('CharacterInput')
export class CharacterInput extends withSheetFields(EnteringInput) {
  @Name('What it is called.') name!: string;
  @Name('A ready-made character of the game, which the other fields then revise.', optional)
  template?: string;
  @Creation() creation?: Description['creation'];
  @MetadataInput() metadata?: Metadata | null;
}

@Input('CharacterDraftInput')
export class CharacterDraftInput extends DescriptionInput {
  @RulesetName() ruleset?: string;
}

@InputType({ isAbstract: true })
class Renamed {
  @Name('What it is called.', optional) name?: string;
}

@Input(
  'CharacterChangesInput',
  'Attributes, stats, points and health change one by one. Any other list replaces the old one.',
)
export class CharacterChangesInput extends withSheetFields(Renamed) {
  @Nested(() => GearInput, 'Joins the gear that is there.', { list: MAX_GEAR, optional: true })
  addGear?: GearInput[];
  @Text('Items to take off the sheet.', { list: MAX_GEAR, optional: true }) removeGear?: string[];
  @Flag('Gives its options their uses for a new adventure.', optional) renew?: boolean;
  @MetadataInput() metadata?: Metadata | null;
}

@Params()
export class CharactersParams extends PageParams {
  @OneOf(CHARACTER_KINDS, 'Only those of this kind.', optional) kind?: CharacterKind;
  @Text('Only those of this member: an id, a name or an external id.', optional) owner?: string;
  @Name('Only those with this name, in any letter case and spacing.', optional) name?: string;
  @Text('Only the one with this external id.', optional) externalId?: string;
}

@Params()
export class TemplatesParams extends PageParams {
  @RulesetName() ruleset?: string;
}
