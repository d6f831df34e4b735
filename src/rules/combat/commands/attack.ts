import { isRefusal } from '../../kernel/refusal';
import { payForAttempt, readyToAct, spendActions } from '../actions';
import type { Step } from '../state/step';
import { foreseeSecrets } from '../steps/round';
import { weaponOf } from '../strike';
import { inParty } from '../turn-order';
import { drawWeapon, setWeaponState, throwWeapon } from '../weapons';
import { type CombatCommand, guardEntries } from './command';
import { type AttackBody, planStrike } from './plan-attack';
import { planDefending } from './plan-defending';

export const attackCommand: CombatCommand<AttackBody, Step<'defend'>> = {
  command: 'attack',
  needs: guardEntries,

  check(fight, actor, body) {
    const who = readyToAct(fight, actor, body.attacker, 1, '/attacker');
    const strike = isRefusal(who) ? who : planStrike(fight, actor, who, body);
    if (isRefusal(strike)) return strike;
    return planDefending(fight, actor, strike, body);
  },

  play(fight, step) {
    const { attacker, target, use, range, attempt } = step.strike;
    const item = weaponOf(fight, step.strike);
    const { provoked, interrupted } = fight.state;
    fight.involve(attacker);
    fight.involve(target);
    // A dodge that was rolled in secret stays so, even once its roller has stepped into the open.
    if (fight.combatant(target).guard?.total === null) fight.hide(target);
    for (const { who } of step.casters) fight.involve(who);
    if (interrupted !== null) foreseeSecrets(fight);
    spendActions(fight, attacker);
    if (fight.combatant(attacker).aim) fight.update(attacker, { aim: null });

    const { natural, loading } = item.weapon;
    if (!natural) drawWeapon(fight, attacker, item);
    if (use === 'thrown') throwWeapon(fight, attacker, item);
    if (use === 'ranged' && loading) setWeaponState(fight, attacker, item, { toLoad: loading });
    const provokes = use === 'melee' && fight.rules.turnOrder.kind === 'free' && inParty(fight, attacker);
    if (provokes && !inParty(fight, target) && !provoked.includes(target))
      fight.set({ provoked: [...provoked, target] });

    const weapon = fight.sheet(attacker).gear.some(({ id }) => id === item.id) ? item.name : null;
    fight.record?.({
      type: 'attack-made',
      ...fight.by(attacker),
      ...fight.at(target),
      weapon,
      range,
      thrown: use === 'thrown',
    });
    payForAttempt(fight, attacker, attempt);
    return [step];
  },
};
