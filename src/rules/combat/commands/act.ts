import { inChat } from '../../kernel/chat';
import { isRefusal } from '../../kernel/refusal';
import { pointWith } from '../../rulesets/points';
import { isWeapon } from '../../sheets/weapons';
import { checkAble, checkActions, spendActions, whoseTurn } from '../actions';
import { isCaster } from '../defenses';
import type { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';
import type { Action } from '../state/events';
import type { CombatCommand } from './command';
import { aim, lieDown, pickUp, stand, switchWeapon } from './handling';
import { foesOf, type Offer, onOwnTurn } from './offers';
import type { ActBody, ActionCheck, PlannedAction } from './planned-action';
import { castSpell, giveTreatment, useSkill } from './rolled-actions';
import { escape, grapple, shove } from './wrestling';

const ACTION_CHECKS: Readonly<Record<Action, ActionCheck>> = {
  skill: useSkill,
  spell: castSpell,
  heal: giveTreatment,
  shove,
  grapple,
  escape,
  aim,
  switch: switchWeapon,
  'pick-up': pickUp,
  stand,
  'lie-down': lieDown,
  other: () => ({ play: () => [] }),
};

/** An action that handles a weapon has no other target, so `target` may name the weapon. */
function weaponAsTarget({ target, ...body }: ActBody): ActBody {
  const handles = body.action === 'switch' || body.action === 'pick-up';
  return handles ? { ...body, weapon: body.weapon ?? target } : { ...body, target };
}

export const actCommand: CombatCommand<
  ActBody,
  { who: string; action: Action; target?: string; planned: PlannedAction }
> = {
  offers: onOwnTurn(actionsOf),

  check(fight, actor, sent) {
    const body = weaponAsTarget(sent);
    const who = whoseTurn(fight, actor, body.combatant);
    if (isRefusal(who)) return who;
    const target = body.target === undefined ? undefined : fight.find(body.target, '/target');
    if (isRefusal(target)) return target;
    const { action = 'skill' } = body;
    const planned = checkAble(fight, who.id) ?? ACTION_CHECKS[action](fight, who, body, target, actor);
    if (isRefusal(planned)) return planned;
    return (
      checkActions(fight, who, planned.free ? 0 : 1) ?? { who: who.id, action, target: target?.id, planned }
    );
  },

  play(fight, { who, action, target, planned }) {
    const { free, weapon } = planned;
    if (!free) spendActions(fight, who);
    if (target !== undefined) fight.involve(target);
    const aimed = target !== undefined && fight.at(target);
    fight.recordBy(who, {
      type: 'action-taken',
      ...aimed,
      action,
      ...(weapon !== undefined && { weapon }),
    });
    return planned.play(fight);
  },
};

function actionsOf(fight: ReadonlyFight, who: Combatant): Offer<ActBody>[] {
  const { aim, wrestling, drawing } = fight.combat.options;
  const offers: Offer<ActBody>[] = [];
  const offer = (body: ActBody, text: string): void => {
    offers.push({ body: { combatant: who.id, ...body }, actions: 1, text });
  };

  for (const { id: target } of foesOf(fight, who)) {
    const name = inChat(fight.name(target));
    if (aim) offer({ action: 'aim', target }, `Aim at ${name}`);
    if (wrestling === undefined) continue;
    offer({ action: 'shove', target }, `Shove ${name}`);
    offer({ action: 'grapple', target }, `Grapple ${name}`);
  }
  for (const { id: target, side } of fight.combatants) {
    if (side === who.side) offer({ action: 'heal', target }, `Heal ${inChat(fight.name(target))}`);
  }
  for (const { id: weapon, name, place } of fight.sheet(who.id).gear.filter(isWeapon)) {
    if (drawing || place === 'stowed') offer({ action: 'switch', weapon }, `Switch to ${inChat(name)}`);
    offer({ action: 'pick-up', weapon }, `Pick up ${inChat(name)}`);
  }
  if (pointWith(fight.ruleset, 'spell') ?? isCaster(fight, who.id))
    offer({ action: 'spell' }, 'Cast a spell');
  offer({ action: 'stand' }, 'Stand up');
  offer({ action: 'escape' }, 'Break free');
  return offers;
}
