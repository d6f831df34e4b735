import { own } from '../kernel/objects';
import { type Amount, type Effect, type Modifier, modifying } from '../rulesets/effect';
import { DIE, inDice } from '../rulesets/rating';
import type { CombatRules, DefenseRule } from '../rulesets/schema/combat';
import { scaleOf } from '../sheets/derived';
import { effectBonus, powerOf } from '../sheets/powers/power';
import { optionEffect, optionsTaken } from './attack-options';
import { stillLasting } from './expire';
import type { ReadonlyFight } from './readonly-fight';
import { SCALE } from './secret-scale';
import type { Against, Attack } from './state/attack';
import { gunneryEffects } from './vehicles/gunnery';

/** Each of these counts once for every step of difference in size. */
const scaleModifiers = (isLarger: boolean, add: Amount): Modifier[] =>
  (isLarger ? (['defense', 'damage'] as const) : (['attack', 'resistance'] as const)).map((on) => ({
    on,
    add,
  }));

/** What a difference in size does. @param gap how much larger the attacker is */
export function scaleEffect({ options }: CombatRules, gap: number): Effect {
  return {
    name: SCALE,
    rank: Math.abs(gap),
    modifiers: scaleModifiers(gap > 0, options.scaleInDice ? { rating: DIE } : { flat: 1 }),
  };
}

/** What the way of an attack does to its roll, its target number, its damage and the target's resistance. */
export function attackEffects(
  fight: ReadonlyFight,
  attack: Omit<Attack, 'use' | 'attempt'>,
  { target, zone, margin }: Against,
): Effect[] {
  const { ruleset } = fight;
  const { attacker, from, weapon, allOut, calledShot, cast } = attack;
  const { options } = fight.combat;
  const taken = optionsTaken(fight.combat, attack);
  const effects = gunneryEffects(fight, attack);

  const aim = stillLasting(fight, fight.combatant(attacker).aim);
  if (aim && (aim.target ?? target) === target)
    effects.push(modifying('aim', 'attack', { rating: inDice(aim.rounds) }));

  if (allOut && options.allOut)
    effects.push({
      name: 'all-out attack',
      modifiers: [
        { on: 'defense', add: { flat: options.allOut.difficulty } },
        { on: 'damage', add: { rating: inDice(options.allOut.damageDice) } },
      ],
    });

  const shot = calledShot === null ? undefined : own(options.calledShots ?? {}, calledShot);
  if (shot)
    effects.push({
      name: shot.name,
      modifiers: [
        { on: 'defense', add: { flat: shot.difficulty } },
        { on: 'damage', add: { flat: shot.damage } },
      ],
    });

  for (const option of taken) effects.push(optionEffect(ruleset, option));
  if (
    options.damageBonus &&
    margin &&
    (shot?.damage ?? 0) >= 0 &&
    !taken.some(({ targets = 1 }) => targets > 1)
  ) {
    const { per, round } = options.damageBonus;
    effects.push(
      modifying('good hit', 'damage', { flat: (round === 'up' ? Math.ceil : Math.floor)(margin / per) }),
    );
  }

  const gap = options.scale
    ? attackScale(fight, from ?? attacker, weapon) - scaleOf(ruleset, fight.sheet(target))
    : 0;
  if (gap !== 0) {
    // A blast is thrown at a place, and rolled once for targets of every size.
    const counts = ({ on }: Modifier): boolean =>
      on === 'resistance' ? !taken.some(({ flimsy }) => flimsy) : zone === undefined;
    const { name, rank, modifiers } = scaleEffect(fight.combat, gap);
    effects.push({ name, rank, modifiers: modifiers.filter(counts) });
  }
  if (cast)
    effects.push(modifying('bonus', 'damage', { flat: effectBonus(powerOf(ruleset, cast.power), cast) }));
  return effects;
}

/** A weapon may have a scale of its own. */
function attackScale(fight: ReadonlyFight, attacker: string, weapon: Attack['weapon']): number {
  const sheet = fight.sheet(attacker);
  return sheet.gear.find(({ id }) => id === weapon)?.weapon?.scale ?? scaleOf(fight.ruleset, sheet);
}

export const rangeEffect = ({ ranges }: CombatRules, { range }: Against): Effect =>
  modifying(`${range} range`, 'defense', { flat: ranges[range] });

export function coverEffect({ cover }: CombatRules, against: Against): Effect[] {
  if (against.cover === 0) return [];
  const reached = Object.values(cover).filter(({ percent }) => against.cover >= percent);
  const [best] = reached.sort((a, b) => b.percent - a.percent);
  return [modifying('cover', 'defense', { flat: best?.modifier })];
}

/** A defense's bonus. A block is a damage roll, since it is the defender's weapon damage that comes off the blow. */
export const defenseEffect = ({ name, kind, bonus }: DefenseRule): Effect =>
  modifying(name.toLowerCase(), kind === 'block' ? 'damage' : 'evasion', { flat: bonus });
