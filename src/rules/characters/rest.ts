import { pointWith } from '../dice/points';
import { wholeDice } from '../dice/rating';
import type { Dice } from '../dice/roll';
import { succeeds } from '../resolution/outcome';
import { trackOf } from '../resolution/wound-track';
import type { Ruleset } from '../rulesets/ruleset';
import type { Purpose } from '../rulesets/schema/characters';
import type { SheetChange } from './events';
import { after } from './evolve';
import { lighter, recoverBodyPoints, regainHitPoints, setWound } from './healing';
import { HELD, isDead, levelOf, loseCondition, passRounds, PRONE, UNCONSCIOUS } from './health';
import { rollAgainstDeath } from './injury';
import { gainPoints, pointsOf } from './points';
import { maxPoints } from './derived';
import { forcedRoll, rollerOf, totalOf } from './rolls';
import type { Sheet } from './sheet';
import { own, ruled, traitFor } from './traits';

type Step = (game: Ruleset, sheet: Sheet, minutes: number, dice: Dice) => SheetChange[];

/** What so much time does to a character. */
export const rest: Step = (game, sheet, minutes, dice) => {
  const events: SheetChange[] = [];
  for (const step of [clingToLife, wearOff, getUp, mend, recoverByDays, takeBreak]) {
    const now = after(sheet, events);
    if (!isDead(game, now)) events.push(...step(game, now, minutes, dice));
  }
  return events;
};

/** The most dice that a rest could call for, before explosions. */
export function diceOfRest(game: Ruleset, sheet: Sheet, minutes: number): number {
  const diceOf = (purpose: Purpose): number => Math.max(1, wholeDice(traitFor(game, sheet, purpose).rating));
  const rewards =
    game.healing.bodyPoints?.recovery.map(({ dice = '0' }) => wholeDice(ruled(game, dice))) ?? [];
  return (
    deathRollsIn(game, sheet, minutes) * diceOf('survival') +
    recoveriesIn(game, sheet, minutes) * (diceOf('strength') + Math.max(0, ...rewards))
  );
}

function deathRollsIn(game: Ruleset, sheet: Sheet, minutes: number): number {
  const every = game.healing.deathRollMinutes;
  return every !== undefined && levelOf(game, sheet).deathRoll ? Math.floor(minutes / every) : 0;
}

function recoveriesIn({ injury, healing }: Ruleset, sheet: Sheet, minutes: number): number {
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
function recoveryRoll(game: Ruleset, sheet: Sheet, purpose: Purpose, rolledFor: string, dice: Dice): number {
  const { name, rating } = traitFor(game, sheet, purpose);
  return totalOf(
    dice,
    forcedRoll(game, rating, { purpose: rolledFor, character: rollerOf(sheet), trait: name }),
  );
}

const clingToLife: Step = (game, sheet, minutes, dice) =>
  repeat(sheet, deathRollsIn(game, sheet, minutes), (now) =>
    isDead(game, now) ? undefined : rollAgainstDeath(game, now, dice),
  );

const wearOff: Step = (game, sheet, minutes) =>
  passRounds(game, sheet, Math.floor((minutes * 60) / game.combat.roundSeconds));

const getUp: Step = (game, sheet) =>
  levelOf(game, sheet).state === 'able' ? loseCondition(sheet, PRONE, HELD, UNCONSCIOUS) : [];

const mend: Step = (game, sheet, minutes, dice) => {
  const level = levelOf(game, sheet);
  const needed = game.injury.kind === 'track' ? own(game.healing.rest, level.id) : undefined;
  if (!needed || minutes < needed.minutes) return [];
  const { difficulty, outright } = needed;
  if (
    difficulty !== undefined &&
    !succeeds(game, recoveryRoll(game, sheet, 'strength', 'recovery', dice), difficulty)
  )
    return [];
  return setWound(game, sheet, outright ? trackOf(game).unhurt : lighter(game, level));
};

const recoverByDays: Step = (game, sheet, minutes, dice) =>
  repeat(sheet, recoveriesIn(game, sheet, minutes), (now) =>
    now.health.hitPointsLost === 0
      ? undefined
      : recoverBodyPoints(game, now, recoveryRoll(game, now, 'strength', 'recovery', dice), dice),
  );

/** No die is thrown for what is already full. */
const takeBreak: Step = (game, sheet, minutes, dice) => {
  const { breaks } = game.healing;
  if (!breaks || minutes < breaks.short) return [];
  const regained = (lacking: number, purpose: Purpose, rolledFor: string): number =>
    lacking <= 0 || minutes >= breaks.long ? lacking : recoveryRoll(game, sheet, purpose, rolledFor, dice);

  const events = regainHitPoints(game, sheet, regained(sheet.health.hitPointsLost, 'strength', 'hit-points'));
  const magic = pointWith(game, 'spell')?.id;
  if (magic === undefined) return events;
  const lacking = (maxPoints(game, sheet, magic) ?? 0) - pointsOf(sheet, magic);
  return [...events, ...gainPoints(game, sheet, magic, regained(lacking, 'spell', 'magic'))];
};
