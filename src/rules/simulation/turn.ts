import { actionsLeft } from '../combat/actions';
import { actCommand } from '../combat/commands/act';
import { attackCommand } from '../combat/commands/attack';
import { checkCombatCommand, perform } from '../combat/commands/command';
import { reloadCommand } from '../combat/commands/reload';
import { declareCommand } from '../combat/commands/turn';
import type { Combatant } from '../combat/state/encounter';
import { runAgenda } from '../combat/steps/agenda';
import { UNARMED, weaponAtHand, weaponState } from '../combat/weapons';
import { ratingIn } from '../dice/adjustments';
import { rollAdjustments } from '../dice/describe';
import { isRefusal } from '../kernel/refusal';
import { pointWith } from '../rulesets/points';
import { inPips, wholeDice } from '../rulesets/rating';
import { healthEffects } from '../sheets/effects';
import { levelOf } from '../sheets/health';
import { pointsOf } from '../sheets/points';
import { bareHands, isWeapon, type WeaponItem, weaponTrait } from '../sheets/weapons';
import { HABITS } from './conduct';
import { withDefenses } from './defense';
import { DIRECTOR, type SimulatedFight } from './simulated-fight';

/** The dice that must be left for a second attack to be worth it, and for loading and shooting in one turn. */
const DICE_TO_ATTACK_TWICE = 3;
const DICE_TO_LOAD_AND_SHOOT = 2;

/** Takes the actions of the active combatant, and leaves the turn to be ended. */
export function takeActions(fight: SimulatedFight, id: string): void {
  rearm(fight, id);
  declareActions(fight, id);
  const { round } = fight.state;
  const mayGoOn = (): boolean =>
    fight.state.active === id && fight.state.round === round && actionsLeft(fight, fight.combatant(id)) > 0;
  while (mayGoOn()) if (!loadOrAttack(fight, id)) return;
}

function weaponOf(fight: SimulatedFight, id: string): WeaponItem {
  const item = weaponAtHand(fight, id, undefined);
  return isRefusal(item) ? bareHands(fight.ruleset) : item;
}

/** Someone with empty hands takes out another weapon, or else picks up one that was thrown or dropped. */
function rearm(fight: SimulatedFight, id: string): void {
  const { inHand, gear } = fight.sheet(id);
  if (inHand !== null) return;
  const weapons = gear.filter(isWeapon).filter(({ weapon }) => !weapon.natural);
  const item =
    weapons.find(({ place }) => place === 'equipped') ?? weapons.find(({ place }) => place === 'dropped');
  if (item)
    perform(fight, actCommand, DIRECTOR, {
      action: item.place === 'dropped' ? 'pick-up' : 'switch',
      weapon: item.id,
    });
}

function declareActions(fight: SimulatedFight, id: string): void {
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
  if (actions > 1) perform(fight, declareCommand, DIRECTOR, { actions });
}

function diceLeft(fight: SimulatedFight, who: Combatant, item: WeaponItem, actions: number): number {
  const sheet = fight.sheet(who.id);
  const { rating } = weaponTrait(fight.ruleset, sheet, item, item.weapon.melee ? 'melee' : 'ranged');
  const options = {
    purpose: 'attack',
    effects: healthEffects(fight.ruleset, sheet),
    actions: actions + who.extra,
  };
  return wholeDice(inPips(rating + ratingIn(rollAdjustments(fight.ruleset, options))));
}

/** False if there is nobody to attack, or the rules refuse it, as when wounds have left no die to roll. */
function loadOrAttack(fight: SimulatedFight, id: string): boolean {
  const who = fight.combatant(id);
  const item = weaponOf(fight, id);
  if (!item.weapon.melee && weaponState(who, item).toLoad > 0)
    return !perform(fight, reloadCommand, DIRECTOR, {});
  const target = targetFor(fight, who);
  if (target === undefined) return false;

  const { tactics, range } = fight.conductOf(id);
  const fate = HABITS[tactics].spends ? pointWith(fight.ruleset, 'double') : undefined;
  const body = {
    target,
    weapon: item.id === UNARMED && fight.sheet(id).inHand !== null ? item.id : undefined,
    range: item.weapon.melee ? undefined : range,
    cover: item.weapon.melee ? 0 : fight.conductOf(target).cover,
    fatePoint: fate && !fate.notFor.includes('attack') && pointsOf(fight.sheet(id), fate.id) > 0,
  };
  const step = checkCombatCommand(fight, attackCommand, DIRECTOR, body);
  if (isRefusal(step)) return false;

  runAgenda(fight, attackCommand.play(fight, withDefenses(fight, step)));
  return true;
}

function targetFor(fight: SimulatedFight, { id, side }: Combatant): string | undefined {
  const foes = fight.combatants.filter((other) => other.side !== side && fight.isAble(other.id));
  const { targets } = fight.conductOf(id);
  if (foes.length < 2 || targets === 'first') return foes[0]?.id;
  if (targets === 'random') return foes[fight.draw(foes.length, 'plain') - 1]?.id;

  const worse = (one: Combatant, other: Combatant): number => {
    const [a, b] = [fight.sheet(one.id), fight.sheet(other.id)];
    return (
      levelOf(fight.ruleset, a).rank - levelOf(fight.ruleset, b).rank ||
      a.health.hitPointsLost - b.health.hitPointsLost
    );
  };
  return foes.reduce((weakest, foe) => (worse(foe, weakest) > 0 ? foe : weakest)).id;
}
