import { inChat } from '../../kernel/chat';
import { isRefusal } from '../../kernel/refusal';
import { bareHands } from '../../sheets/weapons';
import { payForAttempt } from '../action-rolls';
import { readyToAct, spendAction } from '../actions';
import { weaponOf } from '../attack';
import { expire } from '../expire';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';
import type { AttackQueue, Step } from '../state/step';
import { foreseeSecrets } from '../steps/round';
import { inParty } from '../turn-order';
import { drawWeapon, setWeaponState, throwWeapon, UNARMED } from '../weapons';
import { type CombatCommand, guardEntries } from './command';
import { foesOf, type Offer, onOwnTurn, weaponsToOffer } from './offers';
import { type AttackBody, planAttack } from './plan-attack';
import { planDefender, withProtectors } from './plan-defender';

export const attackCommand: CombatCommand<AttackBody, Step<'defend'>> = {
  offers: onOwnTurn(attacksOf),
  needs: guardEntries,

  check(fight, actor, body) {
    const who = readyToAct(fight, actor, body.attacker, 1, '/attacker');
    const planned = isRefusal(who) ? who : planAttack(fight, actor, who, body);
    if (isRefusal(planned)) return planned;
    const defender = planDefender(fight, actor, planned, body);
    return isRefusal(defender)
      ? defender
      : { do: 'defend', attack: planned.attack, waiting: [defender], done: [] };
  },

  play(fight, plan) {
    const step = { ...plan, waiting: plan.waiting.map((one) => withProtectors(fight, plan.attack, one)) };
    const { attacker, use, attempt } = step.attack;
    const item = weaponOf(fight, step.attack);
    involveAll(fight, step);
    spendAction(fight, attacker, step.attack.allOut);
    expire(fight, { attackBy: attacker });

    const { natural, loading } = item.weapon;
    if (!natural) drawWeapon(fight, attacker, item);
    if (use === 'thrown') throwWeapon(fight, attacker, item);
    if (use === 'ranged' && loading) setWeaponState(fight, attacker, item, { toLoad: loading });

    const isBare = item.id === UNARMED && !fight.sheet(attacker).gear.some(({ id }) => id === item.id);
    const weapon = isBare ? null : item.name;
    for (const { target, range } of step.waiting) {
      if (use === 'melee') provoke(fight, attacker, target);
      fight.recordBy(attacker, {
        type: 'attack-made',
        ...fight.at(target),
        weapon,
        range,
        thrown: use === 'thrown',
      });
    }
    payForAttempt(fight, attacker, attempt);
    return [step];
  },
};

/** Makes the entry blind from its start, if anyone secret has a part in the attack. */
export function involveAll(fight: Fight, { attack, waiting }: AttackQueue): void {
  fight.involve(attack.attacker);
  for (const { target, casters } of waiting) {
    fight.involve(target);
    // A dodge that was rolled in secret stays so, even once its roller has stepped into the open.
    if (fight.combatant(target).guard?.total === null) fight.hide(target);
    for (const { who } of casters) fight.involve(who);
  }
  if (fight.state.interrupted !== null) foreseeSecrets(fight);
}

/** In a free turn order, an enemy whom the party attacks hand to hand goes next. */
function provoke(fight: Fight, attacker: string, target: string): void {
  const { provoked } = fight.state;
  const provokes =
    fight.combat.turnOrder.kind === 'free' && inParty(fight, attacker) && !inParty(fight, target);
  if (provokes && !provoked.includes(target)) fight.set({ provoked: [...provoked, target] });
}

function attacksOf(fight: ReadonlyFight, who: Combatant): Offer<AttackBody>[] {
  const fists = bareHands(fight.ruleset);
  const foes = foesOf(fight, who);
  return [...weaponsToOffer(fight, who), fists].flatMap((item) =>
    foes.flatMap(({ id: target }) => {
      const body = { attacker: who.id, target, weapon: item.id };
      const [name, weapon] = [inChat(fight.name(target)), inChat(item.name)];
      const strike = {
        body,
        actions: 1,
        text: `Attack ${name} ${item === fists ? 'unarmed' : `with ${weapon}`}`,
      };
      if (!item.weapon.melee || !item.weapon.thrown) return [strike];
      return [
        strike,
        { body: { ...body, range: 'short' as const }, actions: 1, text: `Throw ${weapon} at ${name}` },
      ];
    }),
  );
}
