import { spendActions } from '../actions';
import { undefended } from '../state/attack';
import { renewTurn } from '../turns';
import type { StepHandler } from './handler';
import { launchAttack } from './launch';
import { meetDamage } from './strike';

/** Makes a combined attack's next attack, or lets the target resist the sum once none is left. */
export const combineStep: StepHandler<'combine'> = {
  take(fight, { damage, hit, rest: [next, ...rest] }) {
    if (!next) {
      if (!hit) return [];
      return [
        {
          do: 'resist',
          attack: hit.attack,
          damage: { total: damage },
          victim: meetDamage(fight, hit.attack, undefended(hit.against)),
        },
      ];
    }
    const { attack, against } = next;
    if (!fight.isAble(attack.attacker)) return [{ do: 'combine', damage, hit, rest }];
    if (attack.attacker !== fight.state.active) renewTurn(fight, attack.attacker);
    spendActions(fight, attack.attacker);
    return launchAttack(fight, { ...attack, combined: { damage, hit, rest } }, [undefended(against)]);
  },
};
