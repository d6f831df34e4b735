import type { RollOptions } from '../dice/describe';
import { succeeds } from '../dice/outcome';
import type { Dice } from '../dice/roll';
import { own } from '../kernel/objects';
import { pointWith } from '../rulesets/points';
import { rulesetRating, wholeDice } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import type { Purpose } from '../rulesets/schema/characters';
import { trackOf } from '../rulesets/wound-track';
import { effectsEnding, forgetEnded, isSpent, passTime, stateChange, useUp } from './active-effects';
import { maxPoints } from './derived';
import type { SheetChange } from './events';
import { after } from './evolve';
import { lighterLevel, recoverBodyPoints, regainHitPoints, setWound } from './healing';
import {
  HELD,
  isDead,
  isHurt,
  lettingSleep,
  levelOf,
  loseCondition,
  passRounds,
  PRONE,
  UNCONSCIOUS,
} from './health';
import { rollAgainstDeath } from './injury';
import { isGranted, optionsOf } from './options/held';
import { gainPoints, pointsOf } from './points';
import { forcedTraitRoll, totalOf } from './rolls';
import type { ActiveEffect, Sheet } from './sheet';
import { traitFor } from './traits';

type Step = (ruleset: Ruleset, sheet: Sheet, minutes: number, dice: Dice) => SheetChange[];

/** What so much time does to a character. */
export const rest: Step = (ruleset, sheet, minutes, dice) => {
  const events: SheetChange[] = [];
  for (const step of [
    clingToLife,
    wearOff,
    effectsWearOff,
    regenerate,
    getUp,
    mend,
    recoverByDays,
    takeBreak,
  ]) {
    const now = after(sheet, events);
    const changes = isDead(ruleset, now) ? [] : step(ruleset, now, minutes, dice);
    events.push(...(step === wearOff ? changes : lettingSleep(ruleset, now, changes)));
  }
  const reasons = dice.rolls.flatMap(({ modifiers = [] }) => modifiers);
  return [...events, ...useUp(after(sheet, events), reasons, 'ended')];
};

/** The most dice that a rest could call for, before explosions. */
export function diceOfRest(ruleset: Ruleset, sheet: Sheet, minutes: number): number {
  const diceOf = (purpose: Purpose): number =>
    Math.max(1, wholeDice(traitFor(ruleset, sheet, purpose).rating));
  const rewards =
    ruleset.healing.bodyPoints?.recovery.map(({ dice = '0' }) => wholeDice(rulesetRating(ruleset, dice))) ??
    [];
  return (
    deathRollsIn(ruleset, sheet, minutes) * diceOf('survival') +
    recoveriesIn(ruleset, sheet, minutes) * (diceOf('strength') + Math.max(0, ...rewards))
  );
}

function deathRollsIn(ruleset: Ruleset, sheet: Sheet, minutes: number): number {
  const every = ruleset.healing.deathRollMinutes;
  return every !== undefined && levelOf(ruleset, sheet).deathRoll ? Math.floor(minutes / every) : 0;
}

function recoveriesIn(ruleset: Ruleset, sheet: Sheet, minutes: number): number {
  const [{ healing }, { injury }] = [ruleset, trackOf(ruleset, sheet)];
  if (injury.kind !== 'body-points' || !healing.bodyPoints || sheet.health.hitPointsLost === 0) return 0;
  return Math.floor(minutes / Math.max(1, healing.bodyPoints.minutes));
}

/** Repeats a step for as long as there is time and it is still needed. */
function repeat(sheet: Sheet, times: number, step: (now: Sheet) => SheetChange[] | undefined): SheetChange[] {
  const events: SheetChange[] = [];
  let now = sheet;
  for (let done = 0; done < times; done++) {
    const changes = step(now);
    if (!changes) break;
    events.push(...changes);
    now = after(now, changes);
  }
  return events;
}

/** The body heals as well as it ever could: wounds do not reduce these rolls. */
function recoveryRoll(
  ruleset: Ruleset,
  sheet: Sheet,
  purpose: Purpose,
  rolledFor: string,
  dice: Dice,
): number {
  const isSteady = ruleset.dice.wildDie !== 'none' && isGranted(ruleset, sheet, 'steady-recovery');
  const options: RollOptions = {
    purpose: rolledFor,
    // Magic comes back by a roll too, and that is no healing.
    on: purpose === 'spell' ? 'spell-recovery' : 'recovery',
    wildDie: isSteady ? 'ignore' : undefined,
  };
  return totalOf(dice, forcedTraitRoll(ruleset, sheet, traitFor(ruleset, sheet, purpose), options));
}

const clingToLife: Step = (ruleset, sheet, minutes, dice) =>
  repeat(sheet, deathRollsIn(ruleset, sheet, minutes), (now) =>
    isDead(ruleset, now) ? undefined : rollAgainstDeath(ruleset, now, dice),
  );

const wearOff: Step = (ruleset, sheet, minutes) =>
  passRounds(ruleset, sheet, Math.floor((minutes * 60) / ruleset.combat.roundSeconds));

/** An effect that waits for someone's turn does not outlast a rest. */
const effectsWearOff: Step = (_ruleset, sheet, minutes) => {
  const passed = passTime(sheet, minutes * 60);
  const isOver = (effect: ActiveEffect): boolean =>
    isSpent(effect) || effect.until.some((moment) => 'turnOf' in moment);
  const changes = [
    ...passed,
    ...effectsEnding([after(sheet, passed)], isOver).map((one) => stateChange(one, 'ended')),
  ];
  return [...changes, ...forgetEnded(after(sheet, changes))];
};

const regenerate: Step = (ruleset, sheet, minutes) => {
  const every = Math.min(...optionsOf(ruleset, sheet).map(({ rule }) => rule.regenerates ?? Infinity));
  if (trackOf(ruleset, sheet).countsPoints) return [];
  return repeat(sheet, Math.floor(minutes / every), (now) =>
    isHurt(ruleset, now) ? setWound(ruleset, now, lighterLevel(ruleset, now)) : undefined,
  );
};

const getUp: Step = (ruleset, sheet) =>
  levelOf(ruleset, sheet).state === 'able' ? loseCondition(sheet, PRONE, HELD, UNCONSCIOUS) : [];

const mend: Step = (ruleset, sheet, minutes, dice) => {
  const level = levelOf(ruleset, sheet);
  const needed =
    trackOf(ruleset, sheet).injury.kind === 'track' ? own(ruleset.healing.rest, level.id) : undefined;
  if (!needed || minutes < needed.minutes) return [];
  const { difficulty, outright } = needed;
  if (
    difficulty !== undefined &&
    !succeeds(ruleset, recoveryRoll(ruleset, sheet, 'strength', 'recovery', dice), difficulty)
  )
    return [];
  return setWound(ruleset, sheet, outright ? trackOf(ruleset, sheet).unhurt : lighterLevel(ruleset, sheet));
};

const recoverByDays: Step = (ruleset, sheet, minutes, dice) =>
  repeat(sheet, recoveriesIn(ruleset, sheet, minutes), (now) =>
    now.health.hitPointsLost === 0
      ? undefined
      : recoverBodyPoints(ruleset, now, recoveryRoll(ruleset, now, 'strength', 'recovery', dice), dice),
  );

/** No die is thrown for what is already full. */
const takeBreak: Step = (ruleset, sheet, minutes, dice) => {
  const { breaks } = ruleset.healing;
  if (!breaks || minutes < breaks.short) return [];
  const regained = (lacking: number, purpose: Purpose, rolledFor: string): number =>
    lacking <= 0 || minutes >= breaks.long ? lacking : recoveryRoll(ruleset, sheet, purpose, rolledFor, dice);

  const events = regainHitPoints(
    ruleset,
    sheet,
    regained(sheet.health.hitPointsLost, 'strength', 'hit-points'),
  );
  const magic = pointWith(ruleset, 'spell')?.id;
  if (magic === undefined) return events;
  const lacking = (maxPoints(ruleset, sheet, magic) ?? 0) - pointsOf(sheet, magic);
  return [...events, ...gainPoints(ruleset, sheet, magic, regained(lacking, 'spell', 'magic'))];
};
