import { own } from '../kernel/objects';
import { type Effect, type Modifier, modifying } from '../rulesets/effect';
import { inDice } from '../rulesets/rating';
import type { CombatRules, DefenseRule } from '../rulesets/schema/combat';
import { stillLasting } from './expire';
import type { ReadonlyFight } from './readonly-fight';
import { SCALE } from './secret-scale';
import type { Against, Attack } from './state/attack';

/** Each of these counts once for every point of difference in size. */
const SCALE_MODIFIERS: Record<'larger' | 'smaller', readonly Modifier[]> = {
  larger: [
    { on: 'target-number', add: { flat: 1 } },
    { on: 'damage', add: { flat: 1 } },
  ],
  smaller: [
    { on: 'attack', add: { flat: 1 } },
    { on: 'resistance', add: { flat: 1 } },
  ],
};

/** What the way of an attack does to its roll, its target number, its damage and the target's resistance. */
export function attackEffects(
  fight: ReadonlyFight,
  { attacker, allOut, calledShot }: Pick<Attack, 'attacker' | 'allOut' | 'calledShot'>,
  { target }: Against,
): Effect[] {
  const { options } = fight.combat;
  const effects: Effect[] = [];

  const aim = stillLasting(fight, fight.combatant(attacker).aim);
  if (aim && (aim.target ?? target) === target)
    effects.push(modifying('aim', 'attack', { rating: inDice(aim.rounds) }));

  if (allOut && options.allOut)
    effects.push({
      name: 'all-out attack',
      modifiers: [
        { on: 'target-number', add: { flat: options.allOut.difficulty } },
        { on: 'damage', add: { rating: inDice(options.allOut.damageDice) } },
      ],
    });

  const shot = calledShot === null ? undefined : own(options.calledShots ?? {}, calledShot);
  if (shot)
    effects.push({
      name: shot.name,
      modifiers: [
        { on: 'target-number', add: { flat: shot.difficulty } },
        { on: 'damage', add: { flat: shot.damage } },
      ],
    });

  const gap = options.scale ? fight.sheet(attacker).scale - fight.sheet(target).scale : 0;
  if (gap !== 0)
    effects.push({
      name: SCALE,
      rank: Math.abs(gap),
      modifiers: SCALE_MODIFIERS[gap > 0 ? 'larger' : 'smaller'],
    });
  return effects;
}

/** What the target's range and cover do to the target number. */
export function positionEffects({ ranges, cover }: CombatRules, against: Against): Effect[] {
  const range = modifying(`${against.range} range`, 'target-number', { flat: ranges[against.range] });
  if (against.cover === 0) return [range];
  const reached = Object.values(cover).filter(({ percent }) => against.cover >= percent);
  const [best] = reached.sort((a, b) => b.percent - a.percent);
  return [range, modifying('cover', 'target-number', { flat: best?.modifier })];
}

/** A defense's bonus. A block is a damage roll, since it is the defender's weapon damage that comes off the blow. */
export const defenseEffect = ({ name, kind, bonus }: DefenseRule): Effect =>
  modifying(name.toLowerCase(), kind === 'block' ? 'damage' : 'defense', { flat: bonus });
