import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import { Decimal, Flag, Input, Int, Name, Nested, OneOf, Text, View } from '../../platform/shapes';
import { LIMITS } from '../../rules/kernel/limits';
import { type Range, RANGES } from '../../rules/rulesets/range';
import {
  FLEES,
  type Flees,
  TACTICS,
  type Tactics,
  TARGETS,
  type Targets,
} from '../../rules/simulation/conduct';
import { ChatLinesView } from '../dice/roll.view';
import { EntrantInput, Surprised } from '../encounters/encounter.input';
import { SeatView } from '../encounters/encounter.view';
import { WoundChanceView } from './odds.view';

export const DEFAULT_FIGHTS = 1000;
export const DEFAULT_SECONDS = 20;

/** Beyond it nobody could close within the rounds that a fight may last. */
const MAX_DISTANCE = 100_000;

const optional = { optional: true };
const list = { list: true };
const everyone = { list: LIMITS.combatants, optional: true };

@Input('ConductInput')
class ConductInput {
  @OneOf(
    TACTICS,
    'How to fight. `plain` attacks once a turn. `cautious`, the default, also defends once between turns: with the best dodge or parry whose mean roll helps, or else a block. `aggressive` never defends, and attacks twice if that leaves 3D. `heroic` is `cautious`, but spends a fate point on each attack, and a character point or luck whenever that could change a result.',
    optional,
  )
  tactics?: Tactics;

  @OneOf(
    TARGETS,
    'Whom to attack among the foes within a walk and a weapon’s reach, or else the nearest: `random` (the default), the `weakest` by wound and then by hit points lost, or the `first` to have joined. Where vehicles are among them, a target must be worth half as much as the best.',
    optional,
  )
  targets?: Targets;
  @OneOf(
    RANGES,
    'The range of shots, by default `short`. Outside `plans` it also sets the sides apart: at the far end of that range for the shortest-ranged shooting weapon in hand, or without one by 1, 2 or 4 Moves. In a plan it holds until someone moves.',
    optional,
  )
  range?: Range;
  @Decimal(
    'In place of `range`: how far from the foes to begin, in the game’s unit. Without either, every weapon reaches. A fighter who cannot attack after a walk throws or shoots another weapon if that is worth half a blow, and otherwise runs. An explosive is thrown if it beats the main weapon and the target is beyond its first zone, and it catches only that target.',
    { min: 0, max: MAX_DISTANCE, optional: true },
  )
  distance?: number;
  @Int('The percentage of cover against shots, throws and aimed powers.', { min: 0, max: 99, optional: true })
  cover?: number;

  @OneOf(
    FLEES,
    'When to flee; `never` by default. `hurt` is over half of the way to being out, in hit points or wound levels. `losing` is when the side has lost half its strength by that measure, and more than its foes. The fighter runs for one turn and leaves on the next, unless it cannot move. A pilot counts as hurt as the vehicle, and takes all aboard along.',
    optional,
  )
  flees?: Flees;
  @Flag(
    'Whether to cast, and to switch on options that last for rounds, such as Rage. By default true. A fighter casts the power that on average takes out or heals the most, if that beats its weapon and the sheet can pay. An effect counts for up to three rounds, and nobody gets two helpful or two hostile ones. A power is not used if it takes over three rounds to cast, has no difficulty of its own or changes no number.',
    optional,
  )
  usesPowers?: boolean;
}

@Input(
  'SimulationPlanInput',
  'How a side or a combatant fights, in place of what the request says for everyone.',
)
export class PlanInput extends ConductInput {
  @Name('A side, or a combatant’s id or name. A vehicle’s plan covers its crew.') for!: string;
}

@Input('SimulationInput', 'Give either `encounter` or `combatants`.')
export class SimulationInput extends ConductInput {
  @Text(
    'An unfinished encounter’s id, or `current`. It is played on from where it stands, even in the middle of an attack.',
    optional,
  )
  encounter?: string;
  @Nested(
    () => EntrantInput,
    'A line-up, as for a new encounter. `secret`, `unseen` and `prompts` have no effect. A gunner fires the best ready weapon, and links spare guns. A pilot regains control, drives into range at the fastest speed that takes no roll, fires any spare gun, or else dodges if its tactics defend. Shields go on the fore. Passengers fill empty stations, and everyone fights boarders first. On the ground, a crew leaves a wreck, or an unarmed vehicle that keeps it from fighting. Mounts and teams only carry.',
    everyone,
  )
  combatants?: EntrantInput[];

  @Nested(() => PlanInput, 'A later plan overrides an earlier one.', everyone) plans?: PlanInput[];
  @Name('As for starting an encounter: replaces initiative, or says who begins.', everyone) order?: string[];
  @Surprised() surprised?: boolean | string | string[];

  @Int(`How many to play. By default ${DEFAULT_FIGHTS}.`, {
    min: 1,
    max: SERVICE_LIMITS.simulatedFights,
    optional: true,
  })
  fights?: number;

  @Int(`The rounds after which a fight is left unfinished. By default ${LIMITS.simulatedRounds}.`, {
    min: 1,
    max: LIMITS.simulatedRounds,
    optional: true,
  })
  maxRounds?: number;

  @Text(
    'The same seed, request and sheets give the same answer within one version of the service. By default a new seed, which the answer gives.',
    {
      max: SERVICE_LIMITS.seedLength,
      orNumber: true,
      optional: true,
    },
  )
  seed?: string;

  @Decimal(
    `The seconds after which it answers with the fights played so far, and at least one. By default ${DEFAULT_SECONDS}.`,
    {
      min: 0,
      max: SERVICE_LIMITS.simulationSeconds,
      optional: true,
    },
  )
  timeLimit?: number;
}

@View('Interval', 'Where the true chance lies, with 95% confidence.')
export class IntervalView {
  @Decimal('Its lower end.') low!: number;
  @Decimal('Its upper end.') high!: number;
}

@View('SimulatedSide')
export class SimulatedSideView {
  @Text('Its name.') side!: string;
  @Int('The fights in which it alone was left standing.') wins!: number;
  @Decimal('Their share of the fights played.') probability!: number;
  @Nested(() => IntervalView, 'Wilson’s interval around that share.') interval!: IntervalView;
  @Decimal('The share of the fights in which at least one of its members fled.') fled!: number;
}

@View('RoundsChance')
export class RoundsChanceView {
  @Int('A length of fight.') rounds!: number;
  @Decimal('The share of the fights that had it.') probability!: number;
}

@View(
  'SimulatedRounds',
  'How long the fights took. Those of a running encounter count from its present round.',
)
export class SimulatedRoundsView {
  @Decimal('The mean.') mean!: number;
  @Int('The median.') median!: number;
  @Nested(() => RoundsChanceView, 'From the shortest up.', list) distribution!: readonly RoundsChanceView[];
}

@View('SimulatedCombatant')
export class SimulatedCombatantView {
  @Text('Its character’s or its vehicle’s id, or a made-up one for a numbered copy.') id!: string;
  @Text('Its name.') name!: string;
  @Text('Its side.') side!: string;
  @Flag('Whether it is a vehicle.') isVehicle!: boolean;
  @Nested(() => SeatView, 'Where it began. Null on its own feet.', { nullable: true })
  aboard!: SeatView | null;
  @OneOf(TACTICS, 'How it fought.') tactics!: string;
  @OneOf(TARGETS, 'Whom it attacked.') targets!: string;
  @OneOf(RANGES, 'The range of its shots, where no distance said otherwise.') range!: string;
  @Decimal('How far from its foes it began, if it was given a distance or everyone a range.', {
    nullable: true,
  })
  distance!: number | null;
  @Int('Its cover.') cover!: number;
  @OneOf(FLEES, 'When it would break off.') flees!: string;
  @Flag('Whether it was free to cast, and to switch options on.') usesPowers!: boolean;
  @Nested(() => WoundChanceView, 'The level that it ended at, from the lightest up.', list)
  outcomes!: readonly WoundChanceView[];
  @Decimal(
    'The share of the fights that left it unable to act, or aboard an aircraft or a starship that is destroyed, or is enclosed and has no weapon left. Nobody attacks such a craft.',
  )
  out!: number;
  @Decimal('The share of the fights that it got away from. These do not count as `out`.') fled!: number;
  @Decimal(
    'The share of the fights in which it died, or was destroyed. A finished fight is ended as by `end`, so the dying die.',
  )
  dead!: number;
  @Decimal('Only in a game with hit points or Body Points.', { nullable: true }) meanHitPointsLost!:
    number | null;
}

@View('Simulation', 'What came of many fights. The wins, `draws` and `unfinished` add up to `fights`.')
export class SimulationView extends ChatLinesView {
  @Text('The game that they were played under.') ruleset!: string;
  @Text('Send it again, with the same `fights`, for the same answer.') seed!: string;
  @Int('The fights that were played.') fights!: number;
  @Int('The fights that were asked for.') requested!: number;
  @Flag('Whether the time limit stopped it before they were all played.') timedOut!: boolean;
  @Nested(() => SimulatedSideView, 'In the order of joining.', list) sides!: readonly SimulatedSideView[];
  @Int('The fights that left nobody standing.') draws!: number;
  @Int('The fights that were still going after `maxRounds`.') unfinished!: number;
  @Nested(() => SimulatedRoundsView, 'Their length.') rounds!: SimulatedRoundsView;
  @Nested(() => SimulatedCombatantView, 'In the order of joining.', list)
  combatants!: readonly SimulatedCombatantView[];
}
