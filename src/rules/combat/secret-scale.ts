import { codeOf } from '../dice/describe';
import { drawFrom } from '../dice/faces';
import { throwAgain } from '../dice/pool';
import type { PrintedModifier, Roll } from '../dice/roll';
import type { Ruleset } from '../rulesets/ruleset';

/** The reason of the modifier that a difference in size gives. */
export const SCALE = 'scale';

const isScale = ({ reason, value }: PrintedModifier): boolean =>
  reason === SCALE && Number.isInteger(Number(value));

/**
 * A roll against a secret combatant, as the table is shown it. The difference in size would give that combatant's
 * scale away, so it counts with the secret number that the roll is up against. Where the difference is
 * among the dice, the roll is not shown at all.
 */
export function withoutScale(ruleset: Ruleset, roll: Roll): Roll | undefined {
  const { pool, dice, modifiers = [] } = roll;
  if (ruleset.combat.options.scaleInDice && modifiers.some(({ reason }) => reason === SCALE))
    return undefined;
  if (!modifiers.some(isScale)) return roll;
  const bonus = modifiers.filter(isScale).reduce((left, { value }) => left - Number(value), roll.bonus);
  return {
    ...roll,
    code: codeOf(ruleset, pool, bonus),
    bonus,
    modifiers: modifiers.filter((modifier) => !isScale(modifier)),
    total: throwAgain(pool, bonus, dice, drawFrom([])).total,
  };
}
