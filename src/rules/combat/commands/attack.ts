import { isObject } from '../../kernel/objects';
import { conflict, isRefusal, type Refusal } from '../../kernel/refusal';
import { allOf } from '../../kernel/results';
import { checkActionCount, checkActions, readyToAct, spendAction, spendActions } from '../actions';
import { weaponOf } from '../attack';
import { cannotMiss, isHarmless, optionsTaken } from '../attack-options';
import { ROLL_FIELDS } from '../defenses';
import type { ReadonlyFight } from '../readonly-fight';
import type { Defender } from '../state/attack';
import type { Combatant } from '../state/encounter';
import { launchAttack } from '../steps/launch';
import type { AttackBody } from './attack-body';
import { attacksOf } from './attack-offers';
import { type CombatCommand, guardEntries } from './command';
import { onOwnTurn } from './offers';
import { type AttackPlan, planAttack } from './plan-attack';
import { planDefender } from './plan-defender';
import { notUsed } from './unused';

export interface CheckedAttack extends Pick<AttackPlan, 'attack' | 'actions' | 'declared'> {
  readonly waiting: readonly Defender[];
}

export const attackCommand: CombatCommand<AttackBody, CheckedAttack> = {
  offers: onOwnTurn(attacksOf),
  needs: guardEntries,

  check(fight, actor, body) {
    const who = readyToAct(fight, actor, body.attacker, 1, '/attacker');
    if (isRefusal(who)) return who;
    const planned = planAttack(fight, actor, who, body);
    if (isRefusal(planned)) return planned;
    const { attack, targets, actions, declared } = planned;
    const waiting =
      (actions > 1 ? checkSeveralActions(fight, who, planned) : undefined) ??
      allOf(targets.map((against) => planDefender(fight, actor, { attack, against }, body)));
    return isRefusal(waiting) ? waiting : { attack, actions, declared, waiting };
  },

  unused(fight, body, { attack, waiting }) {
    const isSpell = waiting.some(
      ({ given, casters }) => casters.length > 0 || (isObject(given) && given.kind === 'spell'),
    );
    const isSure = cannotMiss(optionsTaken(fight.combat, attack));
    return [
      ...(isSpell ? [] : notUsed(body, ['difficulty'], 'it is that of a spell defense')),
      ...(isSure
        ? notUsed(
            body,
            [...ROLL_FIELDS, 'luck', 'trait', 'cover'],
            'there is no roll to hit someone who is held',
          )
        : []),
      ...(Object.keys(fight.combat.cover).length > 0
        ? []
        : notUsed(body, ['cover'], 'this game has no rule for it')),
      ...(isHarmless(optionsTaken(fight.combat, attack), weaponOf(fight, attack))
        ? notUsed(body, ['resistanceFatePoint'], 'this attack does no damage')
        : []),
    ];
  },

  play(fight, { attack, actions, declared, waiting }) {
    if (actions === 1) spendAction(fight, attack.attacker, attack.allOut);
    else {
      fight.update(attack.attacker, { declared });
      spendActions(fight, attack.attacker, actions);
    }
    return launchAttack(fight, attack, waiting);
  },
};

function checkSeveralActions(
  fight: ReadonlyFight,
  who: Combatant,
  { attack, actions, declared }: AttackPlan,
): Refusal | undefined {
  if (attack.allOut)
    return conflict(
      'not-the-only-action',
      'An all-out attack must be the only action, and this one takes more.',
    );
  return checkActionCount(fight, actions) ?? checkActions(fight, { ...who, declared }, actions);
}
