import { InputType, ObjectType } from '@nestjs/graphql';
import { type Metadata, MetadataInput } from '../../platform/metadata/metadata.field';
import { PageParams } from '../../platform/http/pagination';
import {
  Decimal,
  Flag,
  Input,
  Int,
  Name,
  NamedNested,
  NameOrNumber,
  Nested,
  Params,
  Text,
  View,
} from '../../platform/shapes';
import { LIMITS } from '../../rules/kernel/limits';
import { MAX_COST, MAX_PRICE } from '../../rules/rulesets/schema/characters-gear';
import {
  ARCS,
  MAX_DRIVE,
  MAX_GUNS,
  MAX_MOUNTED_WEAPONS,
  MAX_SCALE,
  MAX_SEATS,
} from '../../rules/rulesets/schema/vehicle-stats';
import { MAX_CONDITIONS } from '../../rules/sheets/creation/revise-health';
import type { MountedWeaponDescription } from '../../rules/sheets/vehicles/description';
import { MAX_PART_LOSS } from '../../rules/sheets/vehicles/take-hit';
import { EXTERNAL_ID } from '../campaigns/campaign.dto';
import { ConditionInput } from '../characters/character.input';
import { GearBonus, WeaponRanges } from '../characters/gear.dto';
import { ArcsField, RatingField, TraitName } from '../characters/trait-fields';

const optional = { optional: true };
const clearable = { optional: true, nullable: true };
const count = (min: number, max: number) => ({ min, max, optional: true });

/** The same fields go in and come out, so that a list of weapons can be read, changed and sent back. */
@ObjectType({ isAbstract: true })
@InputType({ isAbstract: true })
export class MountedWeaponFields implements MountedWeaponDescription {
  @Name('A name on the game’s list brings its numbers, and any field given here replaces the list’s.')
  name!: string;
  @RatingField('Its damage, or the strength of a tractor beam.', optional) damage?: string;
  @Int('How many of them there are; 1 by default.', count(1, MAX_GUNS))
  quantity?: number;
  @Nested(
    () => WeaponRanges,
    'How far it reaches, in the vehicle’s `unit`. A listed ground gun therefore needs its own `range` on a spacecraft.',
    optional,
  )
  range?: WeaponRanges;
  @Name(
    'Where it can fire: any of `fore`, `aft`, `port` and `starboard`. By default, all round. An attack’s `bearing` must be one of them.',
    {
      list: ARCS.length,
      optional: true,
    },
  )
  arcs?: readonly string[];
  @RatingField('What it adds to the roll to hit.', optional) fireControl?: string;
  @TraitName('The skill that fires it, if not the game’s usual one.', optional) skill?: string;
  @Int('What it adds to the target number.', count(0, 1000)) difficulty?: number;
  @Int('The rounds from one shot of a gun to its next; 1 by default.', count(1, 100)) every?: number;
  @Int('The shots that each has in one fight.', count(0, 1_000_000)) ammo?: number;
  @Flag(
    'Makes it a tractor beam. A hit rolls its `damage` against the hull, and an equal or higher total stops the ship and holds it. The held pilot may `drive` once a round to roll the two again: a higher hull roll gets free, and a bad loss costs top speed. Whoever may fire the beam lets go with the action `release`.',
    optional,
  )
  tractor?: boolean;
  @Flag('Whether it strikes hand to hand, as a mecha’s fist does.', optional) melee?: boolean;
  @Flag('Whether armor resists it with its energy value.', optional) energy?: boolean;
  @Int('The scale that it attacks at, if not the vehicle’s.', count(-MAX_SCALE, MAX_SCALE)) scale?: number;
  @Decimal('Makes it an explosive: where each zone ends.', {
    ...count(0, 1_000_000),
    list: LIMITS.blastZones,
  })
  blast?: readonly number[];
  @Text('Anything else about it.', { min: 0, max: 2000, optional: true }) notes?: string;
}

@Input('MountedWeaponInput')
export class MountedWeaponInput extends MountedWeaponFields {
  @Text('Ignored: a weapon’s id follows from its name.', optional) id?: string;
  @Flag('Takes nothing from the game’s lists, even if the name is on one.', optional) custom?: boolean;
}

const lost = count(0, MAX_PART_LOSS);

@View('VehicleParts', 'What each part has lost until it is repaired. A part that is whole is left out.')
@InputType('VehiclePartsInput')
export class VehicleParts {
  @Int('Dice of Maneuverability.', lost) maneuverability?: number;
  @Int('Levels of top speed, or dice of Move where that is in dice.', lost) engine?: number;
  @Int('Dice of damage, off every weapon.', lost) weapons?: number;
  @Int('Dice of shields.', lost) shields?: number;
  @Int('Dice of armor.', lost) armor?: number;
}

@Input('VehicleHealthInput')
export class VehicleHealthInput {
  @Name('The level of damage. `healthy` mends every part too, here and in an encounter’s `adjust`.', optional)
  wound?: string;
  @Nested(() => ConditionInput, 'Replaces all its conditions.', { list: MAX_CONDITIONS, optional: true })
  conditions?: ConditionInput[];
  @Nested(() => VehicleParts, 'Replaces what these parts have lost.', optional) damaged?: VehicleParts;
}

@InputType({ isAbstract: true })
class VehicleFields {
  @Text('The member who owns it: an id, a name or an external id.', clearable) owner?: string | null;
  @Text(EXTERNAL_ID, { ...clearable, orNumber: true }) externalId?: string | null;
  @Flag('Shows the sheet to every member.', optional) open?: boolean;
  @Name(
    'One of the game’s classes of craft, such as `aircraft`, which picks the skills that pilot and repair it. With shields or a drive it is a `spacecraft` by default.',
    optional,
  )
  class?: string;
  @Name('The skill that pilots it, if not that of its class.', clearable) skill?: string | null;
  @Int('Its size, where a human is 0.', count(-MAX_SCALE, MAX_SCALE)) scale?: number;
  @NameOrNumber(
    'The ground that it covers in a round at cruising speed. In Mini Six it is dice, such as `2D+1`.',
    optional,
  )
  move?: number | string;
  @Decimal('Its share of the Move of the slowest animal in the `team` that draws it, such as `0.5`.', {
    min: 0.01,
    max: 1,
    ...clearable,
  })
  drawn?: number | null;
  @RatingField('What it resists damage with. It is needed without a `template`.', optional)
  toughness?: string;
  @RatingField('What is added to its Toughness against damage.', optional) armor?: string;
  @RatingField('What it adds to its pilot’s rolls, such as `+1D` or `-2`.', optional)
  maneuverability?: string;
  @RatingField(
    'The dice to split among its quarters. A quarter’s dice are rolled against each hit there, and come off the damage. If too much gets through, the shields drop. A smaller attacker must pass that limit by the gap in scale.',
    optional,
  )
  shields?: string;
  @ArcsField('How its shields are split now.') arcs?: Record<string, unknown>;
  @Int('How many it carries, crew included. Without it there is no limit.', {
    min: 1,
    max: MAX_SEATS,
    ...clearable,
  })
  seats?: number | null;
  @Int('How many it takes to run. No rule checks it.', { min: 0, max: MAX_SEATS, ...clearable }) crew?:
    number | null;
  @Flag(
    'Whether those aboard have full cover from outside, unless an attack gives the `cover` that is left.',
    optional,
  )
  enclosed?: boolean;
  @Flag('Makes it the hovering version, which handles better, costs more and is harder to repair.', optional)
  hover?: boolean;
  @Decimal('The rating of its interstellar drive. The time of a jump is divided by it.', {
    min: 0.01,
    max: MAX_DRIVE,
    ...clearable,
  })
  drive?: number | null;
  @Nested(() => GearBonus, 'What it adds to the rolls of its crew, such as gunnery.', {
    list: 20,
    optional: true,
  })
  bonuses?: GearBonus[];
  @NamedNested(MountedWeaponInput, 'All that is mounted on it.', {
    list: MAX_MOUNTED_WEAPONS,
    optional: true,
  })
  weapons?: MountedWeaponInput[];
  @Int('The difficulty of the Funds roll that buys it.', { min: 0, max: MAX_PRICE, ...clearable }) price?:
    number | null;
  @Int('Its price in cash, in the game’s smallest coin.', { min: 0, max: MAX_COST, ...clearable }) cost?:
    number | null;
  @Nested(() => VehicleHealthInput, 'The damage that it has.', optional) health?: VehicleHealthInput;
  @Text('Anything else.', { min: 0, max: LIMITS.noteLength, optional: true }) notes?: string;
}

@Input('VehicleDescriptionInput')
export class VehicleDescriptionInput extends VehicleFields {
  @Name('What it is called.') name!: string;
  @Name('A ready-made vehicle of the game, which the other fields then revise.', optional) template?: string;
}

@Input('VehicleInput')
export class VehicleInput extends VehicleDescriptionInput {
  @MetadataInput() metadata?: Metadata | null;
}

@Input('VehicleChangesInput', 'What to change. A list replaces the old list.')
export class VehicleChangesInput extends VehicleFields {
  @Name('What it is called.', optional) name?: string;
  @MetadataInput() metadata?: Metadata | null;
}

@Params()
export class VehiclesParams extends PageParams {
  @Text('Only those of this member: an id, a name or an external id.', optional) owner?: string;
  @Name('Only those with this name, in any letter case and spacing.', optional) name?: string;
  @Text('Only the one with this external id.', optional) externalId?: string;
}
