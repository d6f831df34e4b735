import { flatIn, printParts } from '../../dice/adjustments';
import { hasWildOne } from '../../dice/amend';
import { succeeds } from '../../dice/outcome';
import { defined } from '../../kernel/objects';
import type { PowerRule } from '../../rulesets/schema/powers';
import { newEffect } from '../../sheets/active-effects';
import { type Cast, isJudged, powerKey, powerOf, traditionOf } from '../../sheets/powers/power';
import { type ForcedRoll, forcedTraitRoll } from '../../sheets/rolls';
import { traitById } from '../../sheets/traits';
import { payForAttempt } from '../action-rolls';
import { lockoutOf } from '../casting/plan-rolls';
import { powerAttack } from '../casting/power-attack';
import { giveEffect, giveListedEffect } from '../effects';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import type { Casting } from '../state/casting';
import { NONE } from '../state/prompt';
import type { Step } from '../state/step';
import { boost, offerRescue } from './boost';
import type { StepHandler } from './handler';
import { affect } from './power-outcomes';
import { strike } from './strike';

/** Makes a casting's next roll, or lets the power take effect once none is left. */
export function continueCasting(fight: Fight, casting: Casting): Step[] {
  const [roll, ...rolls] = casting.rolls;
  if (!roll) return succeed(fight, casting);
  const { by } = casting.cast;
  payForAttempt(fight, by, roll.attempt);
  const result = roll.attempt && fight.roll(by, roll.attempt);
  const flat = casting.margin === null && result ? struggleAgainst(fight, casting) : 0;
  const parts = flat > 0 ? [...roll.difficulty, { flat, reason: 'resistance' }] : roll.difficulty;
  const reasons = parts.length > 1 && { reasons: printParts(fight.ruleset, parts) };
  return [{ do: 'cast', casting: { ...casting, rolls }, result, difficulty: flatIn(parts), ...reasons }];
}

/** What the target's own roll adds to the difficulty. */
function struggleAgainst(fight: Fight, { cast, targets: [against] }: Casting): number {
  return against ? fight.rollForced(against.target, struggleOf(fight, cast, against.target)).total : 0;
}

export function struggleOf(fight: ReadonlyFight, cast: Cast, target: string): ForcedRoll {
  const { ruleset } = fight;
  const { resistedBy } = powerOf(ruleset, cast.power);
  const trait = resistedBy === undefined ? undefined : traitById(ruleset, fight.sheet(target), resistedBy);
  return trait
    ? forcedTraitRoll(ruleset, fight.sheet(target), trait, { purpose: 'struggle', encounter: fight.id })
    : 0;
}

/** One roll of a casting, which points can still rescue. */
export const castStep: StepHandler<'cast'> = {
  ask: (fight, { casting, result, difficulty }) => offerRescue(fight, casting.cast.by, result, difficulty),

  take(fight, step, choice) {
    const { casting, result, difficulty } = step;
    const { cast, targets } = casting;
    if (choice !== NONE && result) return [{ ...step, result: boost(fight, cast.by, result, choice) }];
    const power = powerOf(fight.ruleset, cast.power);
    const total = result?.total ?? difficulty;
    const success = !result || succeeds(fight.ruleset, total, difficulty);
    const isFirst = casting.margin === null;
    const opponent = isFirst && power.resistedBy !== undefined ? targets[0]?.target : undefined;
    fight.recordBy(cast.by, {
      type: 'check-made',
      purpose: 'spell',
      total: result && total,
      difficulty,
      success,
      ...defined({ opponent, difficultyReasons: step.reasons }),
    });
    if (!success) return fail(fight, step, power);
    if (!isFirst) return continueCasting(fight, casting);
    const margin = total - difficulty;
    const bonus = Math.ceil(margin * (traditionOf(fight.ruleset, power).bonus ?? 0));
    return continueCasting(fight, { ...casting, margin, cast: { ...cast, total, bonus } });
  },
};

function fail(
  fight: Fight,
  { casting: { cast }, result, difficulty }: Step<'cast'>,
  power: PowerRule,
): Step[] {
  const { after = {}, lockout } = traditionOf(fight.ruleset, power);
  fight.recordBy(cast.by, { type: 'power-resolved', power: power.name, outcome: 'failed' });
  giveListedEffect(fight, cast, after.cast);
  giveListedEffect(fight, cast, after.failure);
  if (after.fumble !== undefined && result && hasWildOne(fight.rollAt(result.at)))
    giveListedEffect(fight, cast, after.fumble);
  if (lockout) {
    const minutes = Math.max(1, difficulty - (result?.total ?? 0));
    const origin = { name: `the lockout of ${power.name}`, source: lockoutOf(power), keeper: cast.by };
    // Its length would give a secret margin away.
    const announced = cast.announced && !fight.secrets;
    giveEffect(fight, cast.by, newEffect(fight.ruleset, { minutes }, { ...origin, announced }));
  }
  return [];
}

function succeed(fight: Fight, { cast, repeated, margin, toReach, aim, targets }: Casting): Step[] {
  const power = powerOf(fight.ruleset, cast.power);
  const { degrees = [], after } = traditionOf(fight.ruleset, power);
  const reaches = cast.bonus >= toReach;
  fight.recordBy(cast.by, {
    type: 'power-resolved',
    power: power.name,
    outcome: !reaches ? 'fell-short' : isJudged(power) ? 'judged' : 'worked',
    ...defined({
      bonus: cast.bonus > 0 ? cast.bonus : undefined,
      degree: margin === null ? undefined : degrees.findLast(({ from }) => margin >= from)?.name,
    }),
  });
  if (!repeated) giveListedEffect(fight, cast, after?.cast);
  if (!reaches) return [];
  if (power.repeatsFor !== undefined && !repeated && fight.state.status === 'running')
    keepReady(fight, cast, power.repeatsFor * fight.combat.roundSeconds);

  const attack = powerAttack(fight.ruleset, cast, aim);
  if (power.aim === undefined) return strike(fight, attack, targets);
  payForAttempt(fight, cast.by, aim);
  return [{ do: 'defend', attack, waiting: targets, done: [] }];
}

/** Lets the caster use the power again in each later round of this time. */
export function keepReady(fight: Fight, cast: Cast, seconds: number): void {
  const { name, resistedBy } = powerOf(fight.ruleset, cast.power);
  const hasSecretMargin = fight.secrets !== null && (fight.secrets.has(cast.by) || resistedBy !== undefined);
  const origin = { name, source: `repeat:${powerKey(cast)}`, keeper: cast.by, announced: !hasSecretMargin };
  giveEffect(fight, cast.by, { ...newEffect(fight.ruleset, { rounds: 1 }, origin), seconds, repeats: cast });
}

export const affectStep: StepHandler<'affect'> = {
  take: (fight, { cast, target }) => affect(fight, cast, target),
};
