import type { Dice } from '../../dice/roll';
import type { Ruleset } from '../../rulesets/ruleset';
import type { SheetChange } from '../events';
import { after } from '../evolve';
import { isDead, passRounds } from '../health';
import type { Sheet } from '../sheet';
import { type CycleOf, dying, getUp, mending, regainingBodyPoints, takeBreak } from './recovery';

/** A rest before the correction `rest-adds-up`: it stands alone, and lifts one wound level at most. */
export function restAlone(ruleset: Ruleset, sheet: Sheet, minutes: number, dice: Dice): SheetChange[] {
  const events: SheetChange[] = [];
  let now = sheet;
  const take = (step: () => SheetChange[]): void => {
    const changes = isDead(ruleset, now) ? [] : step();
    events.push(...changes);
    now = after(now, changes);
  };
  const repeat = (cycleOf: CycleOf, most = Infinity): void => {
    for (let done = 1; done <= most && !isDead(ruleset, now); done++) {
      const cycle = cycleOf(ruleset, now);
      if (!cycle || done * cycle.minutes > minutes) return;
      take(() => cycle.play(dice));
    }
  };

  repeat(dying);
  take(() => passRounds(ruleset, now, Math.floor((minutes * 60) / ruleset.combat.roundSeconds)));
  take(() => getUp(ruleset, now));
  repeat(mending, 1);
  repeat(regainingBodyPoints);
  take(() => takeBreak(ruleset, now, minutes, dice));
  return events;
}
