import type { ReadonlyFight } from '../combat/readonly-fight';
import type { Casting } from '../combat/state/casting';
import { struggleOf } from '../combat/steps/cast';
import { flatIn } from '../dice/adjustments';
import { totalNeeded } from '../dice/outcome';
import type { RollSpec } from '../dice/roll';
import { isRefusal } from '../kernel/refusal';
import { atLeast, meanOf } from '../odds/distribution';
import { marginsOf } from '../odds/question';
import { totalsOf } from '../odds/totals';
import type { Ruleset } from '../rulesets/ruleset';
import type { Attempt } from '../sheets/attempt';
import type { ForcedRoll } from '../sheets/rolls';

/** What is worked out once for a game. A code names one roll, and there are as many as the sheets can make. */
const figures = new WeakMap<Ruleset, Map<string, number>>();

function remembered(ruleset: Ruleset, key: string, workOut: () => number): number {
  let known = figures.get(ruleset);
  if (!known) figures.set(ruleset, (known = new Map<string, number>()));
  let figure = known.get(key);
  if (figure === undefined) known.set(key, (figure = workOut()));
  return figure;
}

const keyOf = (roll: ForcedRoll): string =>
  typeof roll === 'number' ? `=${roll}` : roll.least ? `${roll.code} ${roll.least.total}` : roll.code;

export const meanRoll = (ruleset: Ruleset, spec: RollSpec): number =>
  remembered(ruleset, keyOf(spec), () => meanOf(totalsOf(spec)));

/** @param struggle a roll whose total adds to the difficulty */
export function chanceOf(
  ruleset: Ruleset,
  attempt: Attempt,
  difficulty: number,
  struggle: ForcedRoll = 0,
): number {
  if (!attempt) return 1;
  return remembered(ruleset, `${keyOf(attempt)}|${difficulty}|${keyOf(struggle)}`, () => {
    const margins = marginsOf(totalsOf(attempt), totalsOf(struggle), '');
    return isRefusal(margins) ? 0 : atLeast(margins, totalNeeded(ruleset, difficulty));
  });
}

/** The chance that all the rolls of a casting succeed. Only the first is resisted. */
export function chanceToCast(fight: ReadonlyFight, { cast, rolls, targets: [first] }: Casting): number {
  const { ruleset } = fight;
  const struggle = first && struggleOf(fight, cast, first.target);
  return rolls.reduce(
    (chance, { attempt, difficulty }, at) =>
      chance * chanceOf(ruleset, attempt, flatIn(difficulty), at === 0 ? struggle : 0),
    1,
  );
}
