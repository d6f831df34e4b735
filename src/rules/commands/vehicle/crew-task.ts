import type { Adjustment } from '../../dice/adjustments';
import type { Dice } from '../../dice/roll';
import type { Visibility } from '../../kernel/log';
import { checkVersion, gmOnlyIfStrict, isGm } from '../../kernel/permission';
import { invalid, isRefusal, Refusal } from '../../kernel/refusal';
import { allParts, pointingAt } from '../../kernel/results';
import type { Effect } from '../../rulesets/effect';
import type { Ruleset } from '../../rulesets/ruleset';
import type { TraitChoice } from '../../rulesets/schema/characters';
import { findVehicle } from '../../sheets/find-character';
import { findTrait } from '../../sheets/find-trait';
import { BASE, type Goal, goalFrom } from '../../sheets/goals';
import { checkSees, maySee } from '../../sheets/ownership';
import type { Sheet } from '../../sheets/sheet';
import { diceIn, difficultiesIn, readSituations } from '../../sheets/situations';
import { bestTrait } from '../../sheets/traits';
import type { VehicleSheet } from '../../sheets/vehicles/vehicle';
import { commanded } from '../character/access';
import type { PaidAttempt, SheetRollFields } from '../character/attempt';
import { type Help, type HelperFields, planHelp, rollHelped } from '../character/helpers';
import { RollPlanner } from '../character/rollers';
import type { CommandRecord } from '../command-record';
import { checkNoFight } from '../downtime/party';
import { characterOf, type Event } from '../events';
import { tellRollAt } from '../roll/check';
import { checkResolved } from '../roll/events';
import type { Scene } from '../scene';
import { vehicleOf } from '../vehicle-events';
import type { ForVehicle } from './adapter';

// What a repair and a jump share: one of the crew makes a roll, and then time passes for the whole campaign.

export interface CrewTaskCommand extends ForVehicle, Omit<SheetRollFields, 'purpose' | 'actions'> {
  /** Who makes the roll. */
  readonly character?: string;
  /** The game master may name another than the game's own. */
  readonly trait?: string;
  readonly situations?: readonly string[];
  readonly helpers?: readonly HelperFields[];
}

export interface CrewRoll extends PaidAttempt {
  readonly sheet: Sheet;
  readonly goal: Goal;
  readonly helpers: readonly Help[];
}

/** The vehicle of a task. Anyone who may read its sheet may work on it, unless the campaign is strict. */
export function vehicleAtHand(
  scene: Scene,
  { vehicle, ifVersion }: ForVehicle,
  task: string,
): VehicleSheet | Refusal {
  const sheet = findVehicle(scene, vehicle);
  if (isRefusal(sheet)) return sheet;
  return (
    checkSees(scene.actor, sheet) ??
    gmOnlyIfStrict(scene, `${task}, which takes time`) ??
    checkVersion(sheet, ifVersion) ??
    checkNoFight(scene, task) ??
    sheet
  );
}

interface CrewTask {
  readonly purpose: string;
  readonly trait: TraitChoice;
  readonly difficulty: number;
  readonly harder: readonly Adjustment[];
  readonly situations: Ruleset['situations'];
  readonly effects?: readonly Effect[];
}

export function planCrewRoll(
  scene: Scene,
  character: string,
  command: CrewTaskCommand,
  task: CrewTask,
): CrewRoll | Refusal {
  const { ruleset, actor } = scene;
  const sheet = pointingAt('/character', commanded(scene, { character }));
  if (isRefusal(sheet)) return sheet;
  const usual = bestTrait(ruleset, sheet, task.trait, task.purpose);
  const parts = allParts(
    command.trait === undefined ? usual : findTrait(ruleset, sheet, command.trait),
    readSituations({ name: ruleset.name, situations: task.situations }, command.situations),
  );
  if (isRefusal(parts)) return parts;
  const [trait, situations] = parts;
  if ((trait.skill ?? trait.id) !== usual.id && !isGm(actor))
    return invalid('wrong-trait', '/trait', `This rolls ${usual.name}, unless the game master sends it.`);
  if (command.luck && command.helpers?.length)
    return invalid('points-do-not-mix', '/luck', 'Luck succeeds without a roll, so it takes no helpers.');

  const goal = goalFrom(ruleset, { flat: task.difficulty, reason: BASE }, [
    ...task.harder,
    ...difficultiesIn(situations),
  ]);
  const planner = new RollPlanner(scene);
  const attempt = planner.plan(sheet, trait, { ...command, purpose: task.purpose }, [
    ...(task.effects ?? []),
    ...diceIn(situations),
  ]);
  if (isRefusal(attempt)) return attempt;
  const helpers = planHelp(ruleset, planner, { sheet, difficulty: task.difficulty }, command.helpers);
  return isRefusal(helpers) ? helpers : { ...attempt, sheet, goal, helpers };
}

/** Makes the roll. Its `margin` is 0 for a success that luck bought. */
export function rollForCrew(
  ruleset: Ruleset,
  { roll: planned, payment, goal, helpers }: CrewRoll,
  dice: Dice,
) {
  if (!planned) return { total: null, success: true, margin: 0, events: payment };
  const { roll, position, events } = rollHelped(ruleset, planned, helpers, dice);
  const check = checkResolved(ruleset, roll, position, goal.difficulty, goal.reasons);
  return {
    total: roll.total,
    success: check.success,
    margin: check.margin,
    events: [...payment, ...events, check],
  };
}

/** The time that passes may show sheets that the sender must not read, and the entry is then the game master's alone. */
export function visibilityOfTask(
  { actor, characters }: Scene,
  events: readonly Event[],
  rollers: readonly Sheet[],
): Visibility {
  const touched = events.flatMap(
    (event) => characters.get(characterOf(event) ?? vehicleOf(event) ?? '') ?? [],
  );
  const shown = [...touched, ...rollers];
  if (shown.every(({ open }) => open)) return 'public';
  return shown.every((sheet) => maySee(actor, sheet)) ? 'private' : 'blind';
}

export const rollersOf = (roll: CrewRoll | undefined): Sheet[] =>
  roll ? [roll.sheet, ...roll.helpers.map(({ helper }) => helper)] : [];

/** The rolls that decided a task, as sentences. Those of the passing time are not among them. */
export function tellCrewRolls(logged: CommandRecord): string {
  const checks = logged.events.filter((event) => event.type === 'check-resolved');
  return checks.map(({ roll }) => `${tellRollAt(logged, roll)} `).join('');
}
