import type { Actor } from '../kernel/campaign';
import { counted, inChat } from '../kernel/chat';
import { isRefusal } from '../kernel/refusal';
import { pointWith } from '../rulesets/points';
import { isDead } from '../sheets/health';
import { mayCommand } from '../sheets/ownership';
import { bareHands, isWeapon, weaponsOf } from '../sheets/weapons';
import { actCommand } from './commands/act';
import { attackCommand } from './commands/attack';
import { checkCombatCommand, type CombatCommand } from './commands/command';
import { defendCommand } from './commands/defend';
import { delayCommand, triggerCommand } from './commands/delay';
import { moveCommand, pacesOf } from './commands/move';
import type { ActBody } from './commands/planned-action';
import { reloadCommand } from './commands/reload';
import { respondCommand } from './commands/respond';
import { endCommand, startCommand } from './commands/start-end';
import { declareCommand, endTurnCommand } from './commands/turn';
import { undoCommand } from './commands/undo';
import { defensesOf, isCaster } from './defenses';
import { optionText } from './prompt-text';
import type { ReadonlyFight } from './readonly-fight';
import type { Combatant } from './state/encounter';

/** A command that can be sent as it is. */
export interface Available {
  readonly command: string;
  readonly body: object;
  /** The actions that it takes. */
  readonly actions: number;
  readonly text: string;
}

/** More may be declared, but a list has to stop somewhere. */
const MAX_DECLARED = 4;
const MAX_WEAPONS = 8;

/** Lists a command if it passes its check. */
type Offer = <Body, Plan>(
  order: CombatCommand<Body, Plan>,
  body: Body & object,
  actions: number,
  text: string,
) => void;

/** What this member may do now. `undoCommand` is listed only if the setting holds the entries that it needs. */
export function available(fight: ReadonlyFight, actor: Actor): Available[] {
  const found: Available[] = [];
  if (fight.state.status === 'ended' || actor.role === 'spectator') return found;
  const offer: Offer = (order, body, actions, text) => {
    if (!isRefusal(checkCombatCommand(fight, order, actor, body)))
      found.push({ command: order.command, body, actions, text });
  };

  const { pause, active } = fight.state;
  offer(startCommand, {}, 0, 'Start the fight');
  if (pause) {
    for (const choice of pause.prompt.options)
      offer(respondCommand, { pending: pause.id, choice }, 0, optionText(fight, pause.prompt, choice));
  } else if (active !== null && mayCommand(actor, fight.sheet(active))) {
    const who = fight.combatant(active);
    offerAttacks(fight, who, offer);
    offerTurn(fight, who, offer);
    offerDeeds(fight, who, offer);
  }
  for (const { id, delayed } of fight.combatants) {
    if (delayed !== null)
      offer(triggerCommand, { combatant: id }, 0, `${inChat(fight.name(id))} takes the held action`);
  }
  offer(endTurnCommand, {}, 0, active === null ? 'Let a round go by' : 'End the turn');
  offer(undoCommand, {}, 0, 'Take back the last command');
  offer(endCommand, {}, 0, 'End the encounter');
  return found;
}

/** Those still standing come first, for an app that takes the first attack listed. */
const foesOf = (fight: ReadonlyFight, { side }: Combatant): Combatant[] =>
  fight.combatants
    .filter((other) => other.side !== side && !isDead(fight.ruleset, fight.sheet(other.id)))
    .sort((a, b) => Number(fight.isAble(b.id)) - Number(fight.isAble(a.id)));

function offerAttacks(fight: ReadonlyFight, who: Combatant, offer: Offer): void {
  const sheet = fight.sheet(who.id);
  const inHandFirst = weaponsOf(sheet).sort(
    (a, b) => Number(b.id === sheet.inHand) - Number(a.id === sheet.inHand),
  );
  const weapons = inHandFirst.slice(0, MAX_WEAPONS);
  const fists = bareHands(fight.ruleset);
  for (const item of [...weapons, fists]) {
    const how = item === fists ? 'unarmed' : `with ${inChat(item.name)}`;
    for (const { id: target } of foesOf(fight, who)) {
      const body = { attacker: who.id, target, weapon: item.id };
      const name = inChat(fight.name(target));
      offer(attackCommand, body, 1, `Attack ${name} ${how}`);
      if (item.weapon.melee && item.weapon.thrown)
        offer(attackCommand, { ...body, range: 'short' }, 1, `Throw ${inChat(item.name)} at ${name}`);
    }
  }
  for (const { id, name } of weapons)
    offer(reloadCommand, { combatant: who.id, weapon: id }, 1, `Load ${inChat(name)}`);
}

function offerTurn(fight: ReadonlyFight, who: Combatant, offer: Offer): void {
  const combatant = who.id;
  for (let actions = who.declared + 1; actions <= MAX_DECLARED; actions++)
    offer(declareCommand, { combatant, actions }, 0, `Declare ${counted(actions, 'action')}`);
  for (const { id, name, kind } of defensesOf(fight)) {
    if (kind !== 'spell' || isCaster(fight, combatant))
      offer(defendCommand, { combatant, defense: id }, 1, inChat(name));
  }
  for (const { id, name, actions } of pacesOf(fight))
    offer(moveCommand, { combatant, pace: id }, actions, inChat(name));
  offer(delayCommand, { combatant, trigger: 'the right moment' }, 1, 'Hold an action');
}

function offerDeeds(fight: ReadonlyFight, who: Combatant, offer: Offer): void {
  const { aim, wrestling, drawing } = fight.rules.options;
  const deed = (body: ActBody, text: string): void =>
    offer(actCommand, { combatant: who.id, ...body }, 1, text);
  for (const { id: target } of foesOf(fight, who)) {
    const name = inChat(fight.name(target));
    if (aim) deed({ action: 'aim', target }, `Aim at ${name}`);
    if (wrestling === undefined) continue;
    deed({ action: 'shove', target }, `Shove ${name}`);
    deed({ action: 'grapple', target }, `Grapple ${name}`);
  }
  for (const { id: target, side } of fight.combatants) {
    if (side === who.side) deed({ action: 'heal', target }, `Heal ${inChat(fight.name(target))}`);
  }
  for (const { id: weapon, name, place } of fight.sheet(who.id).gear.filter(isWeapon)) {
    if (drawing || place === 'stowed') deed({ action: 'switch', weapon }, `Switch to ${inChat(name)}`);
    deed({ action: 'pick-up', weapon }, `Pick up ${inChat(name)}`);
  }
  if (pointWith(fight.ruleset, 'spell') ?? isCaster(fight, who.id)) deed({ action: 'spell' }, 'Cast a spell');
  deed({ action: 'stand' }, 'Stand up');
  deed({ action: 'escape' }, 'Break free');
}
