import { succeeds, totalNeeded } from '../../dice/outcome';
import { weaponOf } from '../attack';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import type { Attack, Defender, DefensePlan } from '../state/attack';
import { NONE } from '../state/prompt';
import { standingEvasion, targetNumberOf, targetReasons } from '../target-number';
import { defenderOf } from '../vehicles/seats';
import { boost, offerBoost } from './boost';
import { offerReactions, reactionChosen } from './defend';
import { react } from './guard';
import type { StepHandler } from './handler';
import { strike } from './strike';

/** The roll to land an explosive, which points can still rescue. A miss harms nobody until the game master says whom. */
export const blastStep: StepHandler<'blast'> = {
  ask(fight, { attack, toHit, waiting: [first] }) {
    if (!toHit || !first) return undefined;
    const { value } = targetNumberOf(fight, attack, first);
    const lands = (total: number): boolean => succeeds(fight.ruleset, total, value, 'attack');
    return lands(toHit.total) ? undefined : offerBoost(fight, attack.attacker, toHit, lands, value);
  },

  take(fight, step, choice) {
    const { attack, toHit, waiting } = step;
    const [first] = waiting;
    if (!first) return [];
    if (choice !== NONE && toHit) return [{ ...step, toHit: boost(fight, attack.attacker, toHit, choice) }];
    const number = targetNumberOf(fight, attack, first);
    const success = !toHit || succeeds(fight.ruleset, toHit.total, number.value, 'attack');
    fight.recordBy(attack.attacker, {
      type: 'blast-placed',
      success,
      total: toHit && toHit.total,
      difficulty: number.value,
      difficultyReasons: targetReasons(fight.ruleset, number),
    });
    if (!success) return [];

    const caught = waiting.filter((defender) => {
      const isBeyond = (defender.zone ?? 0) > zonesOf(fight, attack);
      const isSafe = isBeyond || (toHit !== null && isOutOfTheWay(fight, attack, defender, toHit.total));
      if (isSafe)
        fight.recordBy(defender.target, { type: 'blast-evaded', dived: false, moved: !isBeyond, zone: null });
      return !isSafe;
    });
    return [{ do: 'clear', attack, waiting: caught, done: [] }];
  },
};

const zonesOf = (fight: ReadonlyFight, attack: Attack): number =>
  weaponOf(fight, attack).weapon.blast?.length ?? 0;

/** Whether a target away from the centre has a defense total that is higher than the throw. */
function isOutOfTheWay(
  fight: ReadonlyFight,
  attack: Attack,
  { target, zone, cover }: Defender,
  total: number,
): boolean {
  if (zone === 0 || !fight.isAble(target)) return false;
  const [plain, against] = [{ ...attack, options: undefined }, { target, range: 'short', cover } as const];
  return targetNumberOf(fight, plain, against, standingEvasion(fight, plain, against)).value > total;
}

/** Each target's chance to get further out. Then the damage is rolled, once for all who are left in it. */
export const clearStep: StepHandler<'clear'> = {
  ask(fight, { attack, waiting: [defender] }) {
    const prompt =
      defender?.given === null
        ? offerReactions(fight, attack, defender, defenderOf(fight, defender.target))
        : undefined;
    return prompt && { ...prompt, zone: Math.max(1, defender?.zone ?? 1) };
  },

  take(fight, { attack, waiting, done }, choice) {
    const [defender, ...others] = waiting;
    if (!defender) return strike(fight, attack, done);
    const plan =
      defender.given ?? reactionChosen(fight, attack, defender, defenderOf(fight, defender.target), choice);
    const caught =
      plan === NONE || !fight.isAble(defender.target) ? defender : dive(fight, attack, defender, plan);
    return [{ do: 'clear', attack, waiting: others, done: caught ? [...done, caught] : done }];
  },
};

/** Gives the target as its dodge leaves it, or undefined once it is out of the blast. */
function dive(fight: Fight, attack: Attack, defender: Defender, plan: DefensePlan): Defender | undefined {
  const { target } = defender;
  const { difficulty = Infinity, step = 1 } = fight.combat.options.blast?.clear ?? {};
  const over =
    (react(fight, defenderOf(fight, target), target, plan).evasion?.total ?? 0) -
    totalNeeded(fight.ruleset, difficulty);
  const zone = Math.max(1, defender.zone ?? 1) + (over < 0 ? 0 : 1 + Math.floor(over / step));
  const isClear = zone > zonesOf(fight, attack);
  fight.recordBy(target, {
    type: 'blast-evaded',
    dived: true,
    moved: over >= 0,
    zone: isClear ? null : zone,
  });
  return isClear ? undefined : { ...defender, zone };
}
