import { InputType, ObjectType } from '@nestjs/graphql';
import { EnteringInput } from '../../platform/rolling.input';
import { Decimal, Flag, Input, Int, Name, Nested, OneOf, Text, View } from '../../platform/shapes';
import { LIMITS } from '../../rules/kernel/limits';
import { VISIBILITIES, type Visibility } from '../../rules/kernel/log';
import { JUMP_OUTCOMES } from '../../rules/rulesets/schema/vehicle-damage';
import { NotesField } from '../characters/character-command.dto';
import { EffectView } from '../characters/effect.dto';
import { ArmorField, HazardField, HeightField } from '../characters/hazard.fields';
import { HelperInput, HelpersField } from '../characters/task.input';
import { TraitName } from '../characters/trait-fields';
import { AmountInput, FacesField } from '../dice/roll.input';
import { ChatLinesView, RollView } from '../dice/roll.view';
import { LUCK, withStakes } from '../encounters/command.input';
import { VehicleView } from './vehicle.view';

const optional = { optional: true };
const nullable = { nullable: true };

@Input('VehicleDamageInput', 'No point can be spent on a vehicle’s resistance.')
export class VehicleDamageInput extends EnteringInput {
  @Nested(() => AmountInput, 'The blow.', optional) damage?: AmountInput;
  @HazardField() hazard?: string;
  @HeightField() distance?: number;
  @ArmorField() armor?: boolean;
  @Nested(() => AmountInput, 'In place of its Toughness and armor. For the game master.', optional)
  resistance?: AmountInput;
  @OneOf(VISIBILITIES, 'Who sees it. By default `private`, unless the sheet is open.', optional)
  visibility?: Visibility;
}

@InputType({ isAbstract: true })
class CrewTaskInput extends withStakes(EnteringInput) {
  @TraitName('In place of the usual skill. A player may name only a specialization of it.', optional)
  trait?: string;
  @HelpersField() helpers?: HelperInput[];
  @Flag(LUCK, optional) luck?: boolean;
  @FacesField() faces?: number[];
}

const situations = { list: LIMITS.situations, optional: true };

@Input('RepairInput')
export class RepairInput extends CrewTaskInput {
  @Text('The mechanic. Without one, the game master has it repaired with no roll.', optional)
  character?: string;
  @Name('Any of the game’s `vehicles.repair.situations`, such as `some-parts`.', situations)
  situations?: string[];
}

@Input('JumpInput')
export class JumpInput extends CrewTaskInput {
  @Text('The navigator.') character!: string;
  @Name('How far it goes: `same-sector`, `same-region`, `next-region` or `far`.') distance!: string;
  @Flag('Halves the time.', optional) busyRoute?: boolean;
  @Int(
    'The hours to cut from the trip, each of which makes it 1 harder. Below 0, they are added and make it easier.',
    { min: -1000, max: 1000, optional: true },
  )
  hoursSaved?: number;
  @Name('Any of the game’s `vehicles.jumps.situations`, such as `no-computer`.', situations)
  situations?: string[];
}

@View('VehicleDeed', 'What a request did to a vehicle.')
export class VehicleCommandView extends ChatLinesView {
  @Nested(() => VehicleView, 'The vehicle afterwards.') vehicle!: VehicleView;
  @Nested(
    () => RollView,
    `What was rolled, in order, up to ${LIMITS.rollsPerBatch} rolls. Empty while it is hidden.`,
    { list: true },
  )
  rolls!: RollView[];
  @NotesField() notes!: readonly string[];
}

@View('VehicleDamage', 'What a blow did to a vehicle. Its numbers are null while it is hidden.')
export class VehicleDamageView extends VehicleCommandView {
  @Int('The damage less the resistance.', nullable) margin!: number | null;
  @Text('The level of this blow alone.', nullable) severity!: string | null;
  @Text('The level of damage afterwards.') wound!: string;
}

@View('VehicleEffectGiven')
export class VehicleEffectGivenView extends VehicleCommandView {
  @Nested(() => EffectView, 'The new effect.') effect!: EffectView;
}

@ObjectType({ isAbstract: true })
class CrewTaskView extends VehicleCommandView {
  @Int('The total of the roll; null where there was none, and while it is hidden.', nullable) total!:
    number | null;
  @Int('The number to reach.') difficulty!: number;
  @Int('How long it took.') minutes!: number;
  @Decimal('The campaign’s clock now, in minutes.') clock!: number;
  @Flag(
    'Whether the time that passed touched a sheet that you may not read, so that you get only the outcome.',
  )
  hidden!: boolean;
}

@View('Repair')
export class RepairView extends CrewTaskView {
  @Flag('Whether all of its damage is mended.') success!: boolean;
  @Int('What such a repair costs of the vehicle’s price, as a percentage.') percent!: number;
  @Int(
    'That in cash, for a vehicle with a `cost`. Where cash is counted, a mechanic who succeeds pays it.',
    nullable,
  )
  cost!: number | null;
}

@View('Jump')
export class JumpView extends CrewTaskView {
  @Flag('Whether the navigator made the roll.') success!: boolean;
  @OneOf(
    JUMP_OUTCOMES,
    'What came of it. `damaged` arrives late, with one system damaged. After `wrong-place` the game master says where it is. `cuts-out` drops out on the way, and `plot-again` stays where it is and takes no time.',
  )
  outcome!: string;
}
