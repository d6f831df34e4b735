import { hasWildOne, WILD_ONE_RULINGS } from '../../dice/amend';
import type { RollRef } from '../../dice/roll';
import { isObject } from '../../kernel/objects';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import { NONE, type Prompt } from '../state/prompt';
import { type Step, totalsIn } from '../state/step';
import type { Total } from '../state/totals';
import { amend } from './boost';

/** The first roll of a step that has a wild 1, and on which the game master has not yet ruled. */
function unruled(fight: ReadonlyFight, step: Step) {
  for (const total of totalsIn(step)) {
    const roll = total?.at && !total.ruled ? fight.rollAt(total.at) : undefined;
    if (total?.at && roll?.character && hasWildOne(roll) && !roll.amends)
      return { total, at: total.at, roll, who: roll.character.id };
  }
  return undefined;
}

export function askRuling(fight: ReadonlyFight, step: Step): Prompt | undefined {
  const found = unruled(fight, step);
  if (!found) return undefined;
  const { purpose, total, pool } = found.roll;
  const options = WILD_ONE_RULINGS.filter((ruling) => ruling !== pool.wildDie);
  return { kind: 'wild-one', combatant: found.who, options: [...options, NONE], purpose, total };
}

/** The steps with that roll as the game master rules it, or as it stands. */
export function takeRuling(fight: Fight, steps: readonly Step[], choice: string): Step[] {
  const found = steps[0] && unruled(fight, steps[0]);
  if (!found) return [...steps];
  const { who, total, at } = found;
  const ruling = WILD_ONE_RULINGS.find((one) => one === choice);
  if (ruling) fight.recordBy(who, { type: 'wild-one-ruled', ruling });
  const ruled = { ...(ruling ? amend(fight, who, total, { wildOne: ruling }) : total), ruled: true };
  return replacing(steps, at, ruled) as Step[];
}

/** Each kind of step keeps its totals in a place of its own, and all of them are plain JSON. */
function replacing(value: unknown, at: RollRef, total: Total): unknown {
  if (Array.isArray(value)) return value.map((item) => replacing(item, at, total));
  if (!isObject(value)) return value;
  if (isObject(value.at) && value.at.index === at.index && value.at.roll === at.roll) return total;
  return Object.fromEntries(
    Object.entries(value).map(([field, item]) => [field, replacing(item, at, total)]),
  );
}
