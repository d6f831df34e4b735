import { ObjectType } from '@nestjs/graphql';
import { type Metadata, MetadataField } from '../../platform/metadata/metadata.field';
import { listOf } from '../../platform/http/pagination';
import { Decimal, Flag, Int, Json, NameOrNumber, Nested, Text, View } from '../../platform/shapes';
import { EXTERNAL_ID } from '../campaigns/campaign.dto';
import { ConditionView } from '../characters/character.view';
import { EffectView } from '../characters/effect.dto';
import { GearBonus } from '../characters/gear.dto';
import { MountedWeaponFields, VehicleParts } from './vehicle.input';

const nullable = { nullable: true };
const list = { list: true };

@View('MountedWeapon')
export class MountedWeaponView extends MountedWeaponFields {
  @Text('Tells apart two weapons of one name on this vehicle.') id!: string;
}

@View('VehicleHealth')
export class VehicleHealthView {
  @Text('The level of damage: `healthy`, `very-light`, `light`, `heavy`, `severe` or `destroyed`.')
  wound!: string;
  @Nested(() => ConditionView, 'Such as `held` or `shields-down`.', list)
  conditions!: readonly ConditionView[];
  @Nested(() => VehicleParts, 'What needs a repair.') damaged!: VehicleParts;
}

@View('VehicleDerived', 'Its numbers as its damage and its effects leave them.')
export class VehicleDerivedView {
  @Text('What it adds to its pilot’s rolls.') maneuverability!: string;
  @NameOrNumber('Its Move.') move!: number | string;
  @Decimal('A spacecraft’s Move in an atmosphere, in the game’s own unit.', nullable) atmosphereMove!:
    number | null;
  @Text('The id of the highest speed that it can reach.') topSpeed!: string;
  @Text('The shields that there are to split.') shields!: string;
}

/** What a vehicle and a template have in common. */
@ObjectType({ isAbstract: true })
class VehicleStatsView {
  @Text('Its id.') id!: string;
  @Text('Its name.') name!: string;
  @Text('The id of its class of craft.') class!: string;
  @Text('The skill that pilots it, if not that of its class.', nullable) skill!: string | null;
  @Int('Its size, where a human is 0.') scale!: number;
  @NameOrNumber('The ground that it covers in a round at cruising speed, or dice where Move is in dice.')
  move!: number | string;
  @Text('What its Move and its ranges are measured in.') unit!: string;
  @Decimal('Its share of the Move of a team that draws it.', nullable) drawn!: number | null;
  @Text('What it resists damage with.') toughness!: string;
  @Text('What is added to its Toughness against damage.') armor!: string;
  @Text('What it adds to its pilot’s rolls when it is whole.') maneuverability!: string;
  @Text('The dice to split among its quarters.') shields!: string;
  @Int('How many it carries, crew included; null for any number.', nullable) seats!: number | null;
  @Int('How many it takes to run.', nullable) crew!: number | null;
  @Flag('Whether those aboard are in full cover.') enclosed!: boolean;
  @Decimal('The rating of its interstellar drive.', nullable) drive!: number | null;
  @Nested(() => GearBonus, 'What it adds to the rolls of its crew.', list) bonuses!: GearBonus[];
  @Nested(() => MountedWeaponView, 'What is mounted on it.', list) weapons!: MountedWeaponView[];
  @Int('The difficulty of the Funds roll that buys it.', nullable) price!: number | null;
  @Int('Its price in cash, in the game’s smallest coin.', nullable) cost!: number | null;
}

@View('VehicleTemplate')
export class VehicleTemplateView extends VehicleStatsView {
  @Text('What it is, in a line.', nullable) description!: string | null;
}

@View('Vehicle')
export class VehicleView extends VehicleStatsView {
  @Text('One line for a chat window: how the vehicle is, or in the answer to a change, what was done.')
  text!: string;
  @Text('A line that is safe to show to the whole table.') publicText!: string;
  @Text('The id of the member who owns it.', nullable) owner!: string | null;
  @Text(EXTERNAL_ID, nullable) externalId!: string | null;
  @Flag('Whether every member may read the sheet.') open!: boolean;
  @Flag('Whether it is the hovering version.') hover!: boolean;
  @Json('How its shields are split, by quarter.') arcs!: object;
  @Nested(() => VehicleHealthView, 'The damage that it has.') health!: VehicleHealthView;
  @Nested(() => VehicleDerivedView, 'What follows from the rest.') derived!: VehicleDerivedView;
  @Nested(() => EffectView, 'The effects that it bears, oldest first.', list) effects!: EffectView[];
  @Text('Anything else.') notes!: string;
  @Int('Goes up with each change. `If-Match` takes it.') version!: number;
  @Int('The log entry that last changed it.') logIndex!: number;
  @MetadataField() metadata?: Metadata;
}

export const Vehicles = listOf('Vehicle', VehicleView);
export const VehicleTemplates = listOf('VehicleTemplate', VehicleTemplateView);
