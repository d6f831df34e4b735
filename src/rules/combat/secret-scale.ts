import { codeOf } from '../dice/describe';
import { drawFrom } from '../dice/faces';
import { throwAgain } from '../dice/pool';
import type { PrintedModifier, Roll } from '../dice/roll';
import type { Ruleset } from '../rulesets/ruleset';

/** The reason of the modifier that a difference in size gives. */
export const SCALE = 'scale';

/** The purposes of the rolls that a difference in size can reach. */
const SCALED = ['attack', 'damage', 'resistance'];

/** What a modifier owes to a difference in size, if it is that one. */
function scaleIn({ combat }: Ruleset, { reason, value }: PrintedModifier) {
  if (reason !== SCALE) return undefined;
  if (Number.isInteger(Number(value))) return { dice: 0, flat: Number(value) };
  const dice = combat.options.scaleInDice ? /^\+(\d+)D$/.exec(value)?.[1] : undefined;
  return dice === undefined ? undefined : { dice: Number(dice), flat: 0 };
}

/** A least total or a die size cannot be taken apart, so such a roll is not shown, whatever the difference is. */
const isInseparable = ({ combat, ratings }: Ruleset, { purpose, least }: Roll): boolean =>
  SCALED.includes(purpose) &&
  (least !== undefined || (combat.options.scaleInDice === true && ratings.style === 'die-size'));

/**
 * A roll against a secret combatant, as the table is shown it. The difference in size would give that combatant's
 * scale away, so it counts with the secret number that the roll is up against. Its dice are the last plain ones.
 */
export function withoutScale(ruleset: Ruleset, roll: Roll): Roll | undefined {
  if (isInseparable(ruleset, roll)) return undefined;
  const { modifiers = [] } = roll;
  const parts = modifiers.flatMap((modifier) => scaleIn(ruleset, modifier) ?? []);
  if (parts.length === 0) return roll;

  const extra = parts.reduce((sum, { dice }) => sum + dice, 0);
  const pool = { ...roll.pool, dice: roll.pool.dice - extra };
  if (pool.dice < 1) return undefined;
  const bonus = parts.reduce((left, { flat }) => left - flat, roll.bonus);
  const lastPlain = roll.dice.findLastIndex(({ role }) => role === 'plain');
  const kept = roll.dice.toSpliced(lastPlain + 1 - extra, extra);
  const { dice, total } = throwAgain(pool, bonus, kept, drawFrom([]));
  return {
    ...roll,
    code: codeOf(ruleset, pool, bonus),
    pool,
    bonus,
    modifiers: modifiers.filter((modifier) => !scaleIn(ruleset, modifier)),
    // A wild 1 may now cancel another die.
    dice: kept.map((die, at) => ({ ...die, value: dice[at]?.value ?? die.value })),
    total,
  };
}
