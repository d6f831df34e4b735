import { inChat } from '../../kernel/chat';
import { defined } from '../../kernel/objects';
import { isRefusal } from '../../kernel/refusal';
import { pointWith } from '../../rulesets/points';
import { isWeapon } from '../../sheets/weapons';
import { checkAble, checkActions, checkSteady, checkUnpinned, spendActions, whoseTurn } from '../actions';
import { isCaster, ROLL_FIELDS } from '../defenses';
import type { ReadonlyFight } from '../readonly-fight';
import { meet } from '../secrecy';
import type { Combatant } from '../state/encounter';
import type { Action } from '../state/events';
import { checkNotVehicle } from '../vehicles/seats';
import type { CombatCommand } from './command';
import { aim, changeSetting, lieDown, pickUp, stand, switchWeapon } from './handling';
import { breakObject } from './objects';
import { foesOf, inReach, type Offer, onOwnTurn } from './offers';
import type { ActBody, ActionCheck, PlannedAction } from './planned-action';
import { castSpell, giveTreatment, rally, useSkill } from './rolled-actions';
import { notUsed } from './unused';
import { escape, grapple, isHolder, release, shove } from './wrestling';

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
  release,
  rally,
  setting: changeSetting,
  break: breakObject,
  other: () => ({ play: () => [] }),
};

const ROLLED = [...ROLL_FIELDS, 'luck'] as const;
const OF_A_SKILL = [...ROLLED, 'trait', 'attribute', 'difficulty', 'target'] as const;
const FIELDS = [...OF_A_SKILL, 'weapon', 'object'] as const;

/** The fields that each action reads. */
const USES: Readonly<Record<Action, readonly (keyof ActBody)[]>> = {
  skill: OF_A_SKILL,
  spell: OF_A_SKILL,
  heal: OF_A_SKILL,
  shove: [...ROLLED, 'target'],
  grapple: [...ROLLED, 'target'],
  escape: ROLLED,
  aim: ['target'],
  switch: ['weapon'],
  'pick-up': ['weapon'],
  stand: [],
  'lie-down': [],
  release: ['target'],
  rally: ROLLED,
  setting: ['weapon'],
  break: ['weapon', 'object', 'modifiers'],
  other: ['target'],
};

const ON_A_BODY: readonly Action[] = ['heal', 'shove', 'grapple'];

/** What someone who is reeling may still do. */
const WHILE_REELING: readonly Action[] = ['rally', 'escape', 'release', 'stand', 'lie-down'];

const handlesWeapon = ({ action }: ActBody): boolean => action === 'switch' || action === 'pick-up';

/** An action that handles a weapon has no other target, so `target` may name the weapon. */
function weaponAsTarget({ target, ...body }: ActBody): ActBody {
  return handlesWeapon(body) && body.weapon === undefined ? { ...body, weapon: target } : { ...body, target };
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
    const { action = 'skill' } = body;

    const target =
      body.target === undefined || handlesWeapon(body) ? undefined : fight.find(body.target, '/target');
    if (isRefusal(target)) return target;
    const planned =
      checkAble(fight, who.id) ??
      (target && ON_A_BODY.includes(action)
        ? checkNotVehicle(fight.sheet(target.id), '/target', 'the target of that')
        : undefined) ??
      (action === 'escape' ? undefined : checkUnpinned(fight, who)) ??
      (WHILE_REELING.includes(action) ? undefined : checkSteady(fight, who)) ??
      ACTION_CHECKS[action](fight, who, body, target, actor);
    if (isRefusal(planned)) return planned;
    return (
      checkActions(fight, who, planned.free ? 0 : 1) ?? { who: who.id, action, target: target?.id, planned }
    );
  },

  unused(_fight, sent, { action, planned }) {
    const body = weaponAsTarget(sent);
    const others = FIELDS.filter((field) => !USES[action].includes(field));
    return [
      ...notUsed(body, others, `"${action}" has no use for it`),
      ...(planned.unrolled ? notUsed(body, ROLLED, 'there is nothing to roll') : []),
    ];
  },

  play(fight, { who, action, target, planned }) {
    const { free, weapon, stun, object } = planned;
    if (!free) spendActions(fight, who);
    if (target !== undefined) {
      meet(fight, [who, target]);
      fight.involve(target);
    }
    const aimed = target !== undefined && fight.at(target);
    fight.recordBy(who, {
      type: 'action-taken',
      ...aimed,
      action,
      ...defined({ weapon, stun, object }),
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
  for (const { id: target, side } of inReach(fight, who, fight.combatants)) {
    if (side === who.side) offer({ action: 'heal', target }, `Heal ${inChat(fight.name(target))}`);
  }
  for (const {
    id: weapon,
    name,
    place,
    weapon: { stunSetting },
  } of fight.sheet(who.id).gear.filter(isWeapon)) {
    if (drawing || place === 'stowed') offer({ action: 'switch', weapon }, `Switch to ${inChat(name)}`);
    offer({ action: 'pick-up', weapon }, `Pick up ${inChat(name)}`);
    if (stunSetting) offer({ action: 'setting', weapon }, `Change the setting of ${inChat(name)}`);
  }
  if (pointWith(fight.ruleset, 'spell') ?? isCaster(fight, who.id))
    offer({ action: 'spell' }, 'Cast a spell');
  offer({ action: 'stand' }, 'Stand up');
  offer({ action: 'escape' }, 'Break free');
  offer({ action: 'rally' }, 'Shake off the blow');
  for (const { id: target, hold } of fight.combatants) {
    if (hold && isHolder(fight, who, hold))
      offers.push({
        body: { combatant: who.id, action: 'release', target },
        actions: 0,
        text: `Let go of ${inChat(fight.name(target))}`,
      });
  }
  return offers;
}
