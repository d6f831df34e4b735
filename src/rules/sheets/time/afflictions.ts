import { succeeds } from '../../dice/outcome';
import type { Dice } from '../../dice/roll';
import type { Ruleset } from '../../rulesets/ruleset';
import type { Affliction } from '../../rulesets/schema/effects';
import { trackOf } from '../../rulesets/wound-track';
import { isLive } from '../active-effects';
import { dangerOf } from '../dangers';
import type { CharacterEvent } from '../events';
import { after } from '../evolve';
import { setWound } from '../healing';
import { levelOf } from '../health';
import { die, keepConscious, takeBlow } from '../injury';
import { resistanceTo } from '../resistance';
import { forcedTraitRoll, totalOf } from '../rolls';
import type { ActiveEffect, NewSheet, Sheet } from '../sheet';
import { traitById, traitFor } from '../traits';

export type Afflicting = ActiveEffect & { readonly affliction: Affliction };

export const afflictionsOf = ({ effects }: NewSheet): Afflicting[] =>
  effects.filter((effect): effect is Afflicting => effect.affliction !== undefined && isLive(effect));

/** A roll of the body against a poison or a mortal wound, which no wound reduces. */
export function endures(
  ruleset: Ruleset,
  sheet: NewSheet,
  { trait: id, difficulty }: Pick<Affliction, 'trait' | 'difficulty'>,
  dice: Dice,
): boolean {
  const trait = traitById(ruleset, sheet, id) ?? traitFor(ruleset, sheet, 'survival');
  const roll = forcedTraitRoll(ruleset, sheet, trait, { purpose: 'endurance', penalized: false });
  return succeeds(ruleset, totalOf(dice, roll), difficulty);
}

/** The sheet once an affliction's time has come: rid of it, or hurt and with its next roll ahead. */
export function suffer(ruleset: Ruleset, sheet: Sheet, effect: Afflicting, dice: Dice): Sheet {
  const isShakenOff = endures(ruleset, sheet, effect.affliction, dice);
  const next: ActiveEffect = isShakenOff
    ? { ...effect, state: 'ended' }
    : { ...effect, secondsLeft: (effect.secondsLeft ?? 0) + (effect.seconds ?? 0) };
  const hurt = isShakenOff ? sheet : after(sheet, harm(ruleset, sheet, effect.affliction, dice));
  const now = after(hurt, keepConscious(ruleset, sheet, hurt, dice));
  return { ...now, effects: now.effects.map((one) => (one.id === effect.id ? next : one)) };
}

function harm(
  ruleset: Ruleset,
  sheet: Sheet,
  { damage, points = 1 }: Affliction,
  dice: Dice,
): CharacterEvent[] {
  if (damage !== undefined) {
    const dealt = totalOf(dice, dangerOf(ruleset, { damage }).damage);
    const resisted = totalOf(dice, resistanceTo(ruleset, sheet, { piercing: Infinity }).roll);
    return takeBlow(ruleset, sheet, { margin: dealt - resisted }, dice);
  }
  const track = trackOf(ruleset, sheet);
  if (track.countsPoints) return takeBlow(ruleset, sheet, { margin: points }, dice);
  const worse = track.after(levelOf(ruleset, sheet));
  return worse.state === 'dead' ? die(ruleset, sheet) : setWound(ruleset, sheet, worse);
}
