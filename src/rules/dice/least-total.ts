import { signed } from '../rulesets/rating';
import { isVoid } from './pool';
import type { Roll, RollSpec } from './roll';

/** The shortfall joins the bonus, so that a verifier finds the total in the dice as it does for any roll. */
export function toppedUp(roll: Roll): Roll {
  const { least, total, bonus, dice, modifiers = [] } = roll;
  if (!least || total >= least.total || isVoid(roll)) return roll;
  const added = least.total - dice.reduce((sum, { value }) => sum + value, bonus);
  return {
    ...roll,
    total: least.total,
    bonus: bonus + added,
    modifiers: [...modifiers, { value: signed(added), reason: least.reason }],
    least: { ...least, added },
  };
}

/** An amendment starts again from the dice, since what made up for the old ones is no bonus to the new. */
export function withoutTopUp(spec: RollSpec): RollSpec {
  if (spec.least?.added === undefined) return spec;
  const { added, ...least } = spec.least;
  const modifiers = spec.modifiers?.slice(0, -1);
  return { ...spec, least, bonus: spec.bonus - added, modifiers: modifiers?.length ? modifiers : undefined };
}
