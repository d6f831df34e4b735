import { hasWildOne } from '../../dice/amend';
import type { RollOptions } from '../../dice/describe';
import { succeeds } from '../../dice/outcome';
import type { Dice } from '../../dice/roll';
import { own } from '../../kernel/objects';
import { type Effect, modifying } from '../../rulesets/effect';
import { pointWith } from '../../rulesets/points';
import { inDice } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import type { Purpose } from '../../rulesets/schema/characters';
import type { RestActivity } from '../../rulesets/schema/characters-healing';
import { trackOf } from '../../rulesets/wound-track';
import { maxPoints } from '../derived';
import type { SheetChange } from '../events';
import { after } from '../evolve';
import { lighterLevel, recoverBodyPoints, regainHitPoints, setWound } from '../healing';
import {
  deathRollOf,
  gainCondition,
  healthChanges,
  HELD,
  isHurt,
  levelOf,
  loseCondition,
  PRONE,
  STABLE,
  UNCONSCIOUS,
} from '../health';
import { deathCheck, die, rollAgainstDeath } from '../injury';
import { isGranted, optionsOf } from '../options/held';
import { gainPoints, pointsOf } from '../points';
import { type ForcedRoll, forcedTraitRoll, totalOf } from '../rolls';
import type { Sheet } from '../sheet';
import { traitFor } from '../traits';

/** Something that happens to a body each time that so many minutes have gone by. */
export interface Cycle {
  readonly minutes: number;
  readonly play: (dice: Dice) => SheetChange[];
}

/** Gives the cycle that a sheet is in now, if it is in one of this kind. */
export type CycleOf = (ruleset: Ruleset, sheet: Sheet, activity?: RestActivity) => Cycle | undefined;

/** The body heals as well as it ever could: wounds do not reduce these rolls. */
function recoveryRoll(
  ruleset: Ruleset,
  sheet: Sheet,
  purpose: Purpose,
  rolledFor: string,
  effects?: readonly Effect[],
): ForcedRoll {
  const isSteady = ruleset.dice.wildDie !== 'none' && isGranted(ruleset, sheet, 'steady-recovery');
  const options: RollOptions = {
    purpose: rolledFor,
    // Magic comes back by a roll too, and that is no healing.
    on: purpose === 'spell' ? 'spell-recovery' : 'recovery',
    wildDie: isSteady ? 'ignore' : undefined,
    effects,
  };
  return forcedTraitRoll(ruleset, sheet, traitFor(ruleset, sheet, purpose), options);
}

const effectsOf = (activity: RestActivity | undefined, field: 'dice' | 'bodyPointDice'): Effect[] =>
  activity ? [modifying(activity.name, 'recovery', { rating: inDice(activity[field] ?? 0) })] : [];

export const dying: CycleOf = (ruleset, sheet) => {
  const { deathRollMinutes: minutes, deathRollsCountTime } = ruleset.healing;
  if (minutes === undefined || !deathRollOf(ruleset, sheet)) return undefined;
  if (!deathRollsCountTime) return { minutes, play: (dice) => rollAgainstDeath(ruleset, sheet, dice) };
  return {
    minutes,
    play(dice) {
      const rounds = Math.round((minutes * 60) / ruleset.combat.roundSeconds);
      const waited = healthChanges(sheet, { deathRolls: sheet.health.deathRolls + rounds });
      const check = deathCheck(ruleset, after(sheet, waited));
      return !check || succeeds(ruleset, totalOf(dice, check.roll), check.difficulty)
        ? waited
        : die(ruleset, sheet);
    },
  };
};

export const regenerating: CycleOf = (ruleset, sheet) => {
  const minutes = Math.min(...optionsOf(ruleset, sheet).map(({ rule }) => rule.regenerates ?? Infinity));
  if (minutes === Infinity || trackOf(ruleset, sheet).countsPoints || !isHurt(ruleset, sheet))
    return undefined;
  return { minutes, play: () => setWound(ruleset, sheet, lighterLevel(ruleset, sheet)) };
};

export const mending: CycleOf = (ruleset, sheet, activity) => {
  const track = trackOf(ruleset, sheet);
  const row =
    track.injury.kind === 'track' ? own(ruleset.healing.rest, levelOf(ruleset, sheet).id) : undefined;
  if (!row) return undefined;
  const { minutes, difficulty, outright } = row;
  const mended = (): SheetChange[] =>
    setWound(ruleset, sheet, outright ? track.unhurt : lighterLevel(ruleset, sheet));
  if (difficulty === undefined) return { minutes, play: mended };
  return {
    minutes: minutes * (activity?.slower ?? 1),
    play(dice) {
      const spec = recoveryRoll(ruleset, sheet, 'strength', 'recovery', effectsOf(activity, 'dice'));
      if (typeof spec === 'number') return succeeds(ruleset, spec, difficulty) ? mended() : [];
      const roll = dice.roll(spec);
      if (ruleset.healing.wildOneWorsens && hasWildOne(roll) && spec.pool.wildDie !== 'ignore')
        return relapse(ruleset, sheet);
      return succeeds(ruleset, roll.total, difficulty) ? mended() : [];
    },
  };
};

/** Someone who sinks to a mortal wound in bed is not bleeding to death, and has that level's rest ahead. */
function relapse(ruleset: Ruleset, sheet: Sheet): SheetChange[] {
  const worse = trackOf(ruleset, sheet).after(levelOf(ruleset, sheet));
  if (worse.state === 'dead') return die(ruleset, sheet);
  const changes = setWound(ruleset, sheet, worse);
  return worse.deathRoll ? [...changes, ...gainCondition(after(sheet, changes), STABLE)] : changes;
}

export const regainingBodyPoints: CycleOf = (ruleset, sheet, activity) => {
  const { bodyPoints } = ruleset.healing;
  if (
    trackOf(ruleset, sheet).injury.kind !== 'body-points' ||
    !bodyPoints ||
    sheet.health.hitPointsLost === 0
  )
    return undefined;
  return {
    minutes: Math.max(1, bodyPoints.minutes),
    play(dice) {
      const spec = recoveryRoll(ruleset, sheet, 'strength', 'recovery', effectsOf(activity, 'bodyPointDice'));
      return recoverBodyPoints(ruleset, sheet, totalOf(dice, spec), dice);
    },
  };
};

export const getUp = (ruleset: Ruleset, sheet: Sheet): SheetChange[] =>
  levelOf(ruleset, sheet).state === 'able' ? loseCondition(sheet, PRONE, HELD, UNCONSCIOUS) : [];

/** A short or a long rest, in a game that has them. No die is thrown for what is already full. */
export function takeBreak(ruleset: Ruleset, sheet: Sheet, minutes: number, dice: Dice): SheetChange[] {
  const { breaks } = ruleset.healing;
  if (!breaks || minutes < breaks.short) return [];
  const regained = (lacking: number, purpose: Purpose, rolledFor: string): number =>
    lacking <= 0 || minutes >= breaks.long
      ? lacking
      : totalOf(dice, recoveryRoll(ruleset, sheet, purpose, rolledFor));

  const events = regainHitPoints(
    ruleset,
    sheet,
    regained(sheet.health.hitPointsLost, 'strength', 'hit-points'),
  );
  const magic = pointWith(ruleset, 'spell')?.id;
  if (magic === undefined) return events;
  const lacking = (maxPoints(ruleset, sheet, magic) ?? 0) - pointsOf(sheet, magic);
  return [...events, ...gainPoints(ruleset, sheet, magic, regained(lacking, 'spell', 'magic'))];
}
