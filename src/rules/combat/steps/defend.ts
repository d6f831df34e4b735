import { isRefusal } from '../../kernel/refusal';
import { defenseNamed } from '../defenses';
import type { Fight } from '../fight';
import { planReaction, possibleReactions } from '../reactions';
import type { ReadonlyFight } from '../readonly-fight';
import type { Against, Attack, Defender, DefensePlan } from '../state/attack';
import { NONE, type Prompt } from '../state/prompt';
import { type AttackQueue, type Step, withDefender } from '../state/step';
import { defenderOf } from '../vehicles/seats';
import { react } from './guard';
import type { StepHandler } from './handler';
import { chancesToInterrupt } from './wait';

/** A target's chance to react, before the attack is rolled. */
export const defendStep: StepHandler<'defend'> = {
  ask(fight, { attack, waiting: [defender] }) {
    if (defender?.given !== null) return undefined;
    return offerReactions(fight, attack, defender, defenderOf(fight, defender.target));
  },

  take(fight, step, choice) {
    const [defender] = step.waiting;
    if (!defender) return nextDefense(fight, step);
    const { target, given } = defender;
    const by = defenderOf(fight, target);
    const plan = given ?? reactionChosen(fight, step.attack, defender, by, choice);
    const protection = plan === NONE ? defender.protection : react(fight, by, target, plan);
    return nextDefense(fight, withDefender(step, { given: NONE, protection }));
  },
};

/** The chance of a target's allies to protect it with a spell, one after another until a spell holds. */
export const wardStep: StepHandler<'ward'> = {
  ask(fight, { attack, waiting: [defender] }) {
    const caster = defender?.casters[0];
    if (!defender || !caster || caster.given || !fight.has(caster.who)) return undefined;
    return offerReactions(fight, attack, defender, caster.who);
  },

  take(fight, step, choice) {
    const [defender] = step.waiting;
    const [caster, ...casters] = defender?.casters ?? [];
    if (!defender || !caster || !fight.has(caster.who))
      return nextDefense(fight, withDefender(step, { casters }));
    const { who, given } = caster;
    const plan = given ?? reactionChosen(fight, step.attack, defender, who, choice);
    // The game master may have put the caster out while the target was deciding.
    const ward = plan !== NONE && fight.isAble(who) ? react(fight, who, defender.target, plan).ward : 0;
    return nextDefense(fight, withDefender(step, { casters, protection: { ...defender.protection, ward } }));
  },
};

export function offerReactions(
  fight: ReadonlyFight,
  attack: Attack,
  against: Against,
  by: string,
): Prompt | undefined {
  const options = fight.hasSay(by) ? possibleReactions(fight, attack, against, by).map(({ id }) => id) : [];
  if (options.length === 0) return undefined;
  const protects = by !== against.target && { protects: against.target };
  return {
    kind: 'defense',
    combatant: by,
    options: [...options, NONE],
    against: attack.attacker,
    ...protects,
  };
}

/** Goes on to the target's next ally, then to the next target, and rolls the attack once all have had their chance. */
function nextDefense(fight: Fight, { attack, waiting, done }: AttackQueue): Step[] {
  const [defender, ...others] = waiting;
  if (!defender) return rollToHit(fight, attack, done);
  // Spells do not add up, so nobody else is asked once one holds.
  if (defender.casters.length > 0 && defender.protection.ward === 0)
    return [{ do: 'ward', attack, waiting, done }];
  const ready = [...done, { ...defender, casters: [] }];
  return others.length > 0
    ? [{ do: 'defend', attack, waiting: others, done: ready }]
    : rollToHit(fight, attack, ready);
}

function rollToHit(fight: Fight, attack: Attack, defenders: readonly Defender[]): Step[] {
  const toHit = attack.attempt && fight.roll(attack.attacker, attack.attempt);
  return [
    ...chancesToInterrupt(fight, attack.attacker),
    { do: 'land', attack, waiting: defenders, done: [], toHit },
  ];
}

/** Plans a choice that was on offer, and so cannot be refused. */
export function reactionChosen(
  fight: Fight,
  attack: Attack,
  against: Against,
  by: string,
  choice: string,
): DefensePlan | typeof NONE {
  if (choice === NONE) return NONE;
  const defense = defenseNamed(fight, choice);
  const plan = isRefusal(defense) ? defense : planReaction(fight, attack, against, { defense, by });
  if (isRefusal(plan)) throw new RangeError(plan.detail);
  return plan;
}
