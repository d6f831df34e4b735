import { levelOf } from '../characters/health';
import { woundPenalties } from '../characters/modifiers';
import { pointsOf } from '../characters/points';
import { type Armed, bareHands, isWeapon, weaponTrait } from '../characters/weapons';
import { actionsLeft } from '../combat/actions';
import type { Combatant } from '../combat/encounter';
import { act } from '../combat/orders/act';
import { attack } from '../combat/orders/attack';
import { checkOrder, perform } from '../combat/orders/order';
import { reload } from '../combat/orders/reload';
import { declare } from '../combat/orders/turn';
import { drain } from '../combat/steps/agenda';
import { UNARMED, weaponAtHand, weaponState } from '../combat/weapons';
import { actionPenalty } from '../dice/describe';
import { pointWith } from '../dice/points';
import { wholeDice } from '../dice/rating';
import { isRefusal } from '../refusal';
import { HABITS } from './conduct';
import { defenseAgainst } from './defense';
import { DIRECTOR, type Rehearsal } from './rehearsal';

/** The dice that must be left for a second attack to be worth it, and for loading and shooting in one turn. */
const DICE_TO_ATTACK_TWICE = 3;
const DICE_TO_LOAD_AND_SHOOT = 2;

/** Takes the actions of the active combatant, and leaves the turn to be ended. */
export function takeActions(fight: Rehearsal, id: string): void {
  rearm(fight, id);
  declareActions(fight, id);
  const { round } = fight.state;
  const mayGoOn = (): boolean =>
    fight.state.active === id && fight.state.round === round && actionsLeft(fight.combatant(id)) > 0;
  while (mayGoOn()) if (!loadOrAttack(fight, id)) return;
}

function weaponOf(fight: Rehearsal, id: string): Armed {
  const item = weaponAtHand(fight, id, undefined);
  return isRefusal(item) ? bareHands(fight.game) : item;
}

/** Someone with empty hands takes out another weapon, or else picks up one that was thrown or dropped. */
function rearm(fight: Rehearsal, id: string): void {
  const { inHand, gear } = fight.sheet(id);
  if (inHand !== null) return;
  const weapons = gear.filter(isWeapon).filter(({ weapon }) => !weapon.natural);
  const item =
    weapons.find(({ place }) => place === 'equipped') ?? weapons.find(({ place }) => place === 'dropped');
  if (item)
    perform(fight, act, DIRECTOR, {
      action: item.place === 'dropped' ? 'pick-up' : 'switch',
      weapon: item.id,
    });
}

function declareActions(fight: Rehearsal, id: string): void {
  const who = fight.combatant(id);
  if (who.used > 0 || who.declared !== 1) return;
  const item = weaponOf(fight, id);
  const { toLoad } = weaponState(who, item);
  let actions = 1;
  if (toLoad > 0)
    actions = diceLeft(fight, who, item, toLoad + 1) >= DICE_TO_LOAD_AND_SHOOT ? toLoad + 1 : toLoad;
  else if (HABITS[fight.conductOf(id).tactics].attacksTwice && !item.weapon.loading)
    actions = diceLeft(fight, who, item, 2) >= DICE_TO_ATTACK_TWICE ? 2 : 1;
  // Where the game allows fewer actions this is refused, and the one action stands.
  if (actions > 1) perform(fight, declare, DIRECTOR, { actions });
}

function diceLeft(fight: Rehearsal, who: Combatant, item: Armed, actions: number): number {
  const sheet = fight.sheet(who.id);
  const { rating } = weaponTrait(fight.game, sheet, item, item.weapon.melee ? 'melee' : 'ranged');
  const hurt = woundPenalties(fight.game, sheet).reduce((left, penalty) => left + penalty.rating, rating);
  return wholeDice(hurt) - actionPenalty(fight.game, actions + who.extra);
}

/** False if there is nobody to attack, or the rules refuse it, as when wounds have left no die to roll. */
function loadOrAttack(fight: Rehearsal, id: string): boolean {
  const who = fight.combatant(id);
  const item = weaponOf(fight, id);
  if (!item.weapon.melee && weaponState(who, item).toLoad > 0) return !perform(fight, reload, DIRECTOR, {});
  const target = targetFor(fight, who);
  if (target === undefined) return false;

  const { tactics, range } = fight.conductOf(id);
  const fate = HABITS[tactics].spends ? pointWith(fight.game, 'double') : undefined;
  const body = {
    target,
    weapon: item.id === UNARMED && fight.sheet(id).inHand !== null ? item.id : undefined,
    range: item.weapon.melee ? undefined : range,
    cover: item.weapon.melee ? 0 : fight.conductOf(target).cover,
    fatePoint: fate && !fate.notFor.includes('attack') && pointsOf(fight.sheet(id), fate.id) > 0,
  };
  const step = checkOrder(fight, attack, DIRECTOR, body);
  if (isRefusal(step)) return false;
  const { strike, casters } = step;
  drain(fight, attack.play(fight, { do: 'defend', strike, given: defenseAgainst(fight, strike), casters }));
  return true;
}

function targetFor(fight: Rehearsal, { id, side }: Combatant): string | undefined {
  const foes = fight.combatants.filter((other) => other.side !== side && fight.isAble(other.id));
  const { targets } = fight.conductOf(id);
  if (foes.length < 2 || targets === 'first') return foes[0]?.id;
  if (targets === 'random') return foes[fight.draw(foes.length, 'plain') - 1]?.id;

  const worse = (one: Combatant, other: Combatant): number => {
    const [a, b] = [fight.sheet(one.id), fight.sheet(other.id)];
    return (
      levelOf(fight.game, a).rank - levelOf(fight.game, b).rank ||
      a.health.hitPointsLost - b.health.hitPointsLost
    );
  };
  return foes.reduce((weakest, foe) => (worse(foe, weakest) > 0 ? foe : weakest)).id;
}
