import type { Actor } from '../campaigns/campaign';
import { isDead } from '../characters/health';
import { mayCommand } from '../characters/ownership';
import { bareHands, isWeapon, weaponsOf } from '../characters/weapons';
import { counted, inChat } from '../chat';
import { pointWith } from '../dice/points';
import { isRefusal } from '../refusal';
import { defensesOf, isCaster } from './defenses';
import type { Combatant } from './encounter';
import type { Field } from './field';
import { act } from './orders/act';
import { attack } from './orders/attack';
import type { ActBody } from './orders/doing';
import { defend } from './orders/defend';
import { delay, trigger } from './orders/delay';
import { move, pacesOf } from './orders/move';
import { checkOrder, type Order } from './orders/order';
import { reload } from './orders/reload';
import { respond } from './orders/respond';
import { end, start } from './orders/start-end';
import { declare, endTurnOrder } from './orders/turn';
import { undo } from './orders/undo';
import { optionText } from './prompt-text';

/** A command that can be sent as it is. */
export interface Available {
  readonly command: string;
  readonly body: object;
  /** The actions that it takes. */
  readonly actions: number;
  readonly text: string;
}

/** More may be declared, but a list has to stop somewhere. */
const MOST_DECLARED = 4;
const MOST_WEAPONS = 8;

/** Lists a command if it passes its check. */
type Offer = <Body, Plan>(
  order: Order<Body, Plan>,
  body: Body & object,
  actions: number,
  text: string,
) => void;

/** What this member may do now. `undo` is listed only if the setting holds the entries that it needs. */
export function available(field: Field, actor: Actor): Available[] {
  const found: Available[] = [];
  if (field.state.status === 'ended' || actor.role === 'spectator') return found;
  const offer: Offer = (order, body, actions, text) => {
    if (!isRefusal(checkOrder(field, order, actor, body)))
      found.push({ command: order.command, body, actions, text });
  };

  const { pause, active } = field.state;
  offer(start, {}, 0, 'Start the fight');
  if (pause) {
    for (const choice of pause.prompt.options)
      offer(respond, { pending: pause.id, choice }, 0, optionText(field, pause.prompt, choice));
  } else if (active !== null && mayCommand(actor, field.sheet(active))) {
    const who = field.combatant(active);
    offerAttacks(field, who, offer);
    offerTurn(field, who, offer);
    offerDeeds(field, who, offer);
  }
  for (const { id, delayed } of field.combatants) {
    if (delayed !== null)
      offer(trigger, { combatant: id }, 0, `${inChat(field.name(id))} takes the held action`);
  }
  offer(endTurnOrder, {}, 0, active === null ? 'Let a round go by' : 'End the turn');
  offer(undo, {}, 0, 'Take back the last command');
  offer(end, {}, 0, 'End the encounter');
  return found;
}

/** Those still standing come first, for an app that takes the first attack listed. */
const foesOf = (field: Field, { side }: Combatant): Combatant[] =>
  field.combatants
    .filter((other) => other.side !== side && !isDead(field.game, field.sheet(other.id)))
    .sort((a, b) => Number(field.isAble(b.id)) - Number(field.isAble(a.id)));

function offerAttacks(field: Field, who: Combatant, offer: Offer): void {
  const sheet = field.sheet(who.id);
  const inHandFirst = weaponsOf(sheet).sort(
    (a, b) => Number(b.id === sheet.inHand) - Number(a.id === sheet.inHand),
  );
  const weapons = inHandFirst.slice(0, MOST_WEAPONS);
  const fists = bareHands(field.game);
  for (const item of [...weapons, fists]) {
    const how = item === fists ? 'unarmed' : `with ${inChat(item.name)}`;
    for (const { id: target } of foesOf(field, who)) {
      const body = { attacker: who.id, target, weapon: item.id };
      const name = inChat(field.name(target));
      offer(attack, body, 1, `Attack ${name} ${how}`);
      if (item.weapon.melee && item.weapon.thrown)
        offer(attack, { ...body, range: 'short' }, 1, `Throw ${inChat(item.name)} at ${name}`);
    }
  }
  for (const { id, name } of weapons)
    offer(reload, { combatant: who.id, weapon: id }, 1, `Load ${inChat(name)}`);
}

function offerTurn(field: Field, who: Combatant, offer: Offer): void {
  const combatant = who.id;
  for (let actions = who.declared + 1; actions <= MOST_DECLARED; actions++)
    offer(declare, { combatant, actions }, 0, `Declare ${counted(actions, 'action')}`);
  for (const { id, name, kind } of defensesOf(field)) {
    if (kind !== 'spell' || isCaster(field, combatant))
      offer(defend, { combatant, defense: id }, 1, inChat(name));
  }
  for (const { id, name, actions } of pacesOf(field))
    offer(move, { combatant, pace: id }, actions, inChat(name));
  offer(delay, { combatant, trigger: 'the right moment' }, 1, 'Hold an action');
}

function offerDeeds(field: Field, who: Combatant, offer: Offer): void {
  const { aim, wrestling, drawing } = field.rules.options;
  const deed = (body: ActBody, text: string): void => offer(act, { combatant: who.id, ...body }, 1, text);
  for (const { id: target } of foesOf(field, who)) {
    const name = inChat(field.name(target));
    if (aim) deed({ action: 'aim', target }, `Aim at ${name}`);
    if (wrestling === undefined) continue;
    deed({ action: 'shove', target }, `Shove ${name}`);
    deed({ action: 'grapple', target }, `Grapple ${name}`);
  }
  for (const { id: target, side } of field.combatants) {
    if (side === who.side) deed({ action: 'heal', target }, `Heal ${inChat(field.name(target))}`);
  }
  for (const { id: weapon, name, place } of field.sheet(who.id).gear.filter(isWeapon)) {
    if (drawing || place === 'stowed') deed({ action: 'switch', weapon }, `Switch to ${inChat(name)}`);
    deed({ action: 'pick-up', weapon }, `Pick up ${inChat(name)}`);
  }
  if (pointWith(field.game, 'spell') ?? isCaster(field, who.id)) deed({ action: 'spell' }, 'Cast a spell');
  deed({ action: 'stand' }, 'Stand up');
  deed({ action: 'escape' }, 'Break free');
}
