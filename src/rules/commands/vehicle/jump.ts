import { summedDice } from '../../dice/describe';
import { cutShort, inChat, listed } from '../../kernel/chat';
import { SHEETS } from '../../kernel/log';
import { findListed } from '../../kernel/names';
import { conflict, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { HOUR } from '../../kernel/time';
import type { JumpOutcome } from '../../rulesets/schema/vehicle-damage';
import type { VehicleRules } from '../../rulesets/schema/vehicles';
import { about } from '../../sheets/events';
import { isDead, levelOf } from '../../sheets/health';
import { levelRuleOf, stationEffects } from '../../sheets/vehicles/handling';
import { damageSystem } from '../../sheets/vehicles/take-hit';
import { vehicleRules, type VehicleSheet } from '../../sheets/vehicles/vehicle';
import { partDamaged, sentences, tellPartLost } from '../character/tell';
import { summarizeTime, tellTimePassed } from '../downtime/tell-time';
import { passingTime } from '../downtime/time';
import { eventOf } from '../events';
import type { Rule } from '../rule';
import { asVehicleEvent, type JumpMade } from '../vehicle-events';
import { attendsToVehicle } from './adapter';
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

export interface JumpCommand extends CrewTaskCommand {
  readonly character: string;
  /** How far it goes, by the game's list. */
  readonly distance: string;
  readonly busyRoute?: boolean;
  /** The hours to cut from the trip, each of which makes it 1 harder. A negative number adds hours, and makes it easier. */
  readonly hoursSaved?: number;
}

type JumpRules = NonNullable<VehicleRules['jumps']>;

interface Plan {
  readonly sheet: VehicleSheet;
  readonly rules: JumpRules;
  readonly distance: JumpRules['distances'][string];
  /** The hours of the trip for each point of the distance's dice. */
  readonly pace: number;
  readonly hoursSaved: number;
  readonly roll: CrewRoll;
}

/** The clock is a count of seconds, which one jump must not take far. */
const MAX_HOURS = 5 * 365 * 24;

const OUTCOMES: Record<JumpOutcome, string> = {
  arrives: 'arrives',
  damaged: 'arrives late, and the worse for it',
  'wrong-place': 'comes out in the wrong place',
  'cuts-out': 'drops out on the way, as its drive cuts out',
  'plot-again': 'stays where it is, and the course must be plotted again',
};

function unknownDistance({ distances }: JumpRules): Refusal {
  const nearestFirst = Object.entries(distances)
    .sort(([, a], [, b]) => a.dice * a.hours - b.dice * b.hours)
    .map(([id]) => id);
  return invalid('unknown-distance', '/distance', `Choose ${listed(cutShort(nearestFirst, 20), 'or')}.`);
}

/** A trip between stars. It takes an hour at the least, and that time passes for the whole campaign. */
export const jumpVehicle: Rule<JumpCommand, Plan> = {
  kind: 'vehicle-jump',
  needs: () => [SHEETS],

  check(scene, command) {
    const { ruleset } = scene;
    const sheet = vehicleAtHand(scene, command, 'make a jump');
    if (isRefusal(sheet)) return sheet;
    const rules = vehicleRules(ruleset).jumps;
    if (!rules) return invalid('not-in-this-game', '', `${ruleset.name} has no jumps between stars.`);
    const { drive } = sheet.vehicle;
    if (drive === undefined) return conflict('no-jump-drive', `${sheet.name} has no interstellar "drive".`);
    if (isDead(ruleset, sheet) || levelRuleOf(ruleset, sheet)?.slows)
      return conflict('no-jump-drive', `${sheet.name} is ${levelOf(ruleset, sheet).name}, and cannot jump.`);
    const distance = findListed(rules.distances, command.distance);
    if (!distance) return unknownDistance(rules);

    const { hoursSaved = 0, busyRoute } = command;
    const roll = planCrewRoll(scene, command.character, command, {
      purpose: 'navigation',
      trait: rules.trait,
      difficulty: rules.difficulty,
      harder:
        hoursSaved === 0
          ? []
          : [{ flat: hoursSaved, reason: hoursSaved > 0 ? 'hours saved' : 'hours added' }],
      situations: rules.situations,
      effects: stationEffects(sheet),
    });
    const pace = (distance.hours * (busyRoute ? rules.busyRoute : 1)) / drive;
    return isRefusal(roll) ? roll : { sheet, rules, distance, pace, hoursSaved, roll };
  },

  play(scene, { sheet, rules, distance, pace, hoursSaved, roll }, dice) {
    const { ruleset } = scene;
    const throwTime = (count: number, purpose: string): number =>
      dice.roll(summedDice(ruleset, count, { purpose }, {})).total;
    const { total, success, margin, events } = rollForCrew(ruleset, roll, dice);
    const mishap = success
      ? undefined
      : rules.mishaps.filter(({ from }) => from <= Math.max(1, -margin)).sort((a, b) => b.from - a.from)[0];
    const { outcome = 'arrives', share = 1, delayDice } = mishap ?? {};

    const saved = hoursSaved + (success ? Math.floor(margin / rules.hourSavedEvery) : 0);
    const hours = share === 0 ? 0 : share * Math.max(1, throwTime(distance.dice, 'travel') * pace - saved);
    const minutes = Math.round(
      HOUR * Math.min(MAX_HOURS, hours + (delayDice ? throwTime(delayDice, 'delay') : 0)),
    );
    const damage =
      outcome === 'damaged' ? damageSystem(ruleset, sheet, { dice, index: scene.index }) : undefined;
    const navigator = about(roll.sheet).subject;
    return [
      {
        type: 'jump-made',
        vehicle: sheet.id,
        subject: about(sheet).subject,
        navigator,
        outcome,
        total,
        difficulty: roll.goal.difficulty,
        minutes,
      },
      ...events,
      ...(damage ? [partDamaged(sheet, damage.loss), ...damage.changes.map(asVehicleEvent)] : []),
      ...(minutes > 0 ? passingTime(scene, { minutes }, dice) : []),
    ];
  },

  visibility: (scene, { roll }, events) => visibilityOfTask(scene, events, rollersOf(roll)),

  tell(logged) {
    const jump = eventOf(logged.events, 'jump-made');
    const told = tellCrewRolls(logged) + sentences(jump && tellJump(jump), tellPartLost(logged));
    return jump?.minutes ? `${told} ${tellTimePassed(logged, '')}` : told;
  },

  summarize(logged) {
    const jump = eventOf(logged.events, 'jump-made');
    const time = jump?.minutes ? summarizeTime(logged) : undefined;
    if (jump?.navigator.kind !== 'pc') return time ?? attendsToVehicle(logged);
    const { type, vehicle, outcome, minutes } = jump;
    const told = { type, vehicle, outcome, minutes };
    return {
      text: [`${tellJump(jump)}.`, time?.text].filter(Boolean).join(' '),
      events: [told, ...(time?.events ?? [])],
    };
  },
};

const tellJump = ({ subject, outcome }: JumpMade): string => `${inChat(subject.name)} ${OUTCOMES[outcome]}`;
