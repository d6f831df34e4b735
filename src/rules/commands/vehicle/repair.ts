import { inChat } from '../../kernel/chat';
import { SHEETS } from '../../kernel/log';
import { defined } from '../../kernel/objects';
import { isGm } from '../../kernel/permission';
import { conflict, invalid, isRefusal, Refusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import type { VehicleRules } from '../../rulesets/schema/vehicles';
import { about } from '../../sheets/events';
import { healthChanges, levelOf, unhurt } from '../../sheets/health';
import { changeCash, checkCash, tellCash } from '../../sheets/money/cash';
import { levelRuleOf } from '../../sheets/vehicles/handling';
import { classOf, vehicleRules, type VehicleSheet } from '../../sheets/vehicles/vehicle';
import { sentences } from '../character/tell';
import { summarizeTime, tellTimePassed } from '../downtime/tell-time';
import { passingTime } from '../downtime/time';
import { eventOf } from '../events';
import type { Rule } from '../rule';
import type { Scene } from '../scene';
import { asVehicleEvent, type RepairTried } from '../vehicle-events';
import {
  type CrewRoll,
  type CrewTaskCommand,
  planCrewRoll,
  rollersOf,
  rollForCrew,
  tellCrewRolls,
  vehicleAtHand,
  visibilityOfTask,
} from './crew-task';

type Grade = VehicleRules['repair']['grades'][number];

interface Plan {
  readonly sheet: VehicleSheet;
  readonly grade: Grade;
  readonly cost: number | null;
  /** Left out where the game master has it done. */
  readonly roll?: CrewRoll;
}

/** Mends all of a vehicle's damage. The time passes whether or not it works, and only a success is paid for. */
export const repairVehicle: Rule<CrewTaskCommand, Plan> = {
  kind: 'vehicle-repair',
  needs: () => [SHEETS],

  check(scene, command) {
    const { ruleset } = scene;
    const sheet = vehicleAtHand(scene, command, 'repair a vehicle');
    if (isRefusal(sheet)) return sheet;
    const grade = gradeOf(ruleset, sheet);
    if (isRefusal(grade)) return grade;
    const { cost: price, hover } = sheet.vehicle;
    const cost = price === undefined ? null : Math.ceil((price * grade.percent) / 100);
    if (command.character === undefined) return checkOutright(scene, command) ?? { sheet, grade, cost };

    const rules = vehicleRules(ruleset);
    const roll = planCrewRoll(scene, command.character, command, {
      purpose: 'repair',
      trait: classOf(ruleset, sheet).repair,
      difficulty: grade.difficulty,
      harder: hover && rules.hover ? [{ flat: rules.hover.repair, reason: 'hover' }] : [],
      situations: rules.repair.situations,
    });
    if (isRefusal(roll)) return roll;
    const unaffordable = ruleset.money?.counted ? checkCash(ruleset, roll.sheet, cost ?? 0) : undefined;
    return unaffordable ?? { sheet, grade, cost, roll };
  },

  play(scene, { sheet, grade: { minutes, percent, ...grade }, cost, roll }, dice) {
    const { ruleset } = scene;
    const { total = null, success = true, events = [] } = roll ? rollForCrew(ruleset, roll, dice) : {};
    const [mechanic, difficulty] = roll
      ? [about(roll.sheet).subject, roll.goal.difficulty]
      : [null, grade.difficulty];
    const mended = healthChanges(sheet, { wound: unhurt(ruleset, sheet).wound, damaged: undefined });
    return [
      {
        type: 'repair-tried',
        vehicle: sheet.id,
        subject: about(sheet).subject,
        mechanic,
        success,
        total,
        difficulty,
        minutes,
        percent,
        cost,
      },
      ...events,
      ...(success ? mended.map(asVehicleEvent) : []),
      ...(success && roll && ruleset.money?.counted ? changeCash(roll.sheet, -(cost ?? 0)) : []),
      ...passingTime(scene, { minutes }, dice),
    ];
  },

  visibility: (scene, { roll }, events) => visibilityOfTask(scene, events, rollersOf(roll)),

  tell(logged) {
    const tried = eventOf(logged.events, 'repair-tried');
    const price = tried?.cost ? tellCash(logged.ruleset, tried.cost) : `${tried?.percent ?? 0}% of its price`;
    return `${tellCrewRolls(logged)}${sentences(tried && tellRepair(tried), tried?.success && `The parts cost ${inChat(price)}`)} ${tellTimePassed(logged, '')}`;
  },

  summarize(logged) {
    const tried = eventOf(logged.events, 'repair-tried');
    const time = summarizeTime(logged);
    if (tried?.mechanic?.kind !== 'pc') return time;
    const { type, vehicle, success, minutes, percent } = tried;
    const told = { type, vehicle, success, minutes, percent };
    return { text: `${tellRepair(tried)}. ${time.text}`, events: [told, ...time.events] };
  },
};

function tellRepair({ mechanic, subject, success }: RepairTried): string {
  const name = inChat(subject.name);
  return mechanic
    ? `${inChat(mechanic.name)} ${success ? 'repairs' : 'fails to repair'} ${name}`
    : `${name} is repaired`;
}

/** How big the job is: by the level of damage, or by the dice that are lost where there is no such level. */
function gradeOf(ruleset: Ruleset, sheet: VehicleSheet): Grade | Refusal {
  const { repair, damage } = vehicleRules(ruleset);
  const level = levelOf(ruleset, sheet);
  if (level.state === 'dead')
    return conflict('beyond-repair', `${sheet.name} is ${level.name}, and beyond repair.`);
  const lost = Object.values(sheet.health.damaged ?? {}).reduce((sum, count) => sum + count, 0);
  const size = damage.parts ? lost + level.rank : (levelRuleOf(ruleset, sheet)?.repair ?? lost + level.rank);
  return (
    repair.grades[Math.min(size, repair.grades.length) - 1] ??
    conflict('not-hurt', `${sheet.name} needs no repair.`)
  );
}

function checkOutright(
  scene: Scene,
  { vehicle, ifVersion, ...fields }: CrewTaskCommand,
): Refusal | undefined {
  const [stray] = Object.keys(defined(fields));
  if (stray === undefined && isGm(scene.actor)) return undefined;
  return invalid(
    'invalid-request',
    '/character',
    `Name the "character" who makes the repair${stray ? `, since "${stray}" goes on a roll` : ''}.`,
  );
}
