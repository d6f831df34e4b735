import { amendRoll, diceLeftToBuy, hasWildOne, mayReroll, type RollChange } from '../../dice/amend';
import { succeeds } from '../../dice/outcome';
import { score } from '../../dice/pool';
import type { Roll } from '../../dice/roll';
import { rollId } from '../../dice/roll-id';
import { isRefusal } from '../../kernel/refusal';
import { isCorrected } from '../../kernel/revisions';
import { pointWith } from '../../rulesets/points';
import { pointsOf } from '../../sheets/points';
import { pay } from '../action-rolls';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import { NONE, type Prompt } from '../state/prompt';
import { isSameRoll, type RolledTotal, type Total } from '../state/totals';

export const BUY_DIE = 'character-point';
const REROLL = 'reroll';

/** Stands for a die that explodes, which can reach any total. */
export const ANY_TOTAL = 1_000_000;

/**
 * Offers the points that could still change what a roll comes to.
 * @param helps whether a higher total would make a difference
 * @param opposing the number that the roll is up against
 */
export function offerBoost(
  fight: ReadonlyFight,
  who: string,
  result: Total | null,
  helps: (total: number) => boolean,
  opposing?: number,
): Prompt | undefined {
  if (!result?.at || !fight.hasSay(who)) return undefined;
  const roll = fight.rollAt(result.at);
  const matters = (best: number): boolean => best > roll.total && helps(best);
  const options: string[] = [];
  if (matters(bestByBuying(fight, who, roll))) options.push(BUY_DIE);
  if (matters(bestByRerolling(fight, who, roll))) options.push(REROLL);
  if (options.length === 0) return undefined;
  return {
    kind: 'boost',
    combatant: who,
    options: [...options, NONE],
    purpose: roll.purpose,
    total: roll.total,
    ...(opposing !== undefined && isCorrected(fight.ruleset, 'boosts-name-their-numbers') && { opposing }),
  };
}

/** Offers the points that could still turn a failed check into a success. */
export function offerRescue(
  fight: ReadonlyFight,
  who: string,
  result: Total | null,
  difficulty: number,
): Prompt | undefined {
  if (!result || succeeds(fight.ruleset, result.total, difficulty)) return undefined;
  return offerBoost(fight, who, result, (best) => succeeds(fight.ruleset, best, difficulty), difficulty);
}

function held(fight: ReadonlyFight, who: string, effect: 'extra-die' | 'luck'): number {
  const kind = pointWith(fight.ruleset, effect);
  return kind ? pointsOf(fight.sheet(who), kind.id) : 0;
}

function bestByBuying(fight: ReadonlyFight, who: string, roll: Roll): number {
  const { pool } = roll;
  const points = held(fight, who, 'extra-die');
  const dice = points > 0 ? Math.min(points, diceLeftToBuy(fight.ruleset, roll)) : 0;
  if (dice === 0 || (pool.wildDie === 'zero' && hasWildOne(roll))) return 0;
  return pool.boughtExplode ? ANY_TOTAL : roll.total + dice * score(pool, pool.sides);
}

function bestByRerolling(fight: ReadonlyFight, who: string, roll: Roll): number {
  const { pool } = roll;
  if (held(fight, who, 'luck') === 0 || !mayReroll(fight.ruleset, roll)) return 0;
  return pool.wildDie === 'none'
    ? (pool.dice + pool.bought) * score(pool, pool.sides) + roll.bonus
    : ANY_TOTAL;
}

/** Spends the point that was offered, and throws the roll that amends the old one. */
export const boost = (fight: Fight, who: string, total: Total, choice: string): RolledTotal =>
  amend(fight, who, total, choice === REROLL ? { reroll: true } : { characterPoints: 1 });

/** Throws the roll that takes the place of an earlier one. A defense that stood on the old roll stands on the new. */
export function amend(fight: Fight, who: string, { at }: Total, change: RollChange): RolledTotal {
  const amendment = at && amendRoll(fight.ruleset, fight.rollAt(at), change, at);
  if (!at || !amendment || isRefusal(amendment))
    throw new RangeError('That change to the roll was not on offer.');
  pay(fight, who, amendment.cost);
  const earlier = fight.scene.entries.get(at.index);
  if (earlier) {
    const replaces = rollId({ ...at, tag: earlier.tag });
    fight.emit({ type: 'roll-amended', amends: at, replaces, roller: earlier.actor });
  }
  const amended = fight.roll(who, amendment.spec, amendment.preset);
  const { guard } = fight.combatant(who);
  if (guard && isSameRoll(guard.at, at))
    fight.update(who, { guard: { ...guard, ...fight.storedTotal(who, amended) } });
  return amended;
}
