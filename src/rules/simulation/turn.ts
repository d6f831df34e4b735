import { actionsLeft } from '../combat/actions';
import type { Combatant } from '../combat/state/encounter';
import { weaponState } from '../combat/weapons';
import { inPips } from '../rulesets/rating';
import { checkNotForbidden } from '../sheets/active-effects';
import { castingTrait } from '../sheets/powers/known';
import { type WeaponItem, weaponTrait } from '../sheets/weapons';
import { mainWeapon, standingOf, worthOfWeapon } from './arms';
import { type Assault, attackOrLoad, planAssault } from './assault';
import { bestSpell, cast, type Spell } from './casting';
import { HABITS } from './conduct';
import { serveAboard } from './crew';
import { actionsIn, recoveries } from './errands';
import { regaining } from './helm';
import { reachOf, weaponOrFists } from './kit';
import { flee } from './morale';
import { freeGround } from './movement';
import { declareTwo, prepareTurn, steeringOf } from './prepare';
import type { SimulatedFight } from './simulated-fight';
import { targetFor } from './targets';

/** Takes the actions of the active combatant, and leaves the turn to be ended. */
export function takeActions(fight: SimulatedFight, id: string): void {
  const { round } = fight.state;
  const mayGoOn = (): boolean =>
    fight.state.active === id && fight.state.round === round && hasAction(fight, fight.combatant(id));
  if (!mayGoOn() || checkNotForbidden(fight.sheet(id), 'act') || !fight.canFight(id)) return;
  if (flee(fight, id) || (fight.hasCarriers && serveAboard(fight, id, mayGoOn))) return;

  const main = mainWeapon(fight, id);
  const walk = fight.ground ? freeGround(fight, id) : 0;
  const target = targetWith(fight, id, main, walk);
  if (target === undefined) return;
  const assault = planAssault(fight, id, target, main, walk);
  const spell =
    fight.kitOf(id).powers.length > 0 &&
    bestSpell(fight, id, { foe: target, walk, worth: worthOfAssault(fight, id, target, assault) });

  if (spell) {
    prepareSpell(fight, id, spell);
    if (!mayGoOn() || !cast(fight, id, spell)) return;
  } else {
    prepareAssault(fight, id, target, assault);
    if (!mayGoOn() || !attackOrLoad(fight, id, target, assault)) return;
  }
  while (mayGoOn()) {
    const item = assault.item.weapon.natural ? assault.item : weaponOrFists(fight, id);
    const next = targetWith(fight, id, item, 0);
    if (next === undefined || !attackOrLoad(fight, id, next, { item })) return;
  }
}

function targetWith(fight: SimulatedFight, id: string, item: WeaponItem, walk: number): string | undefined {
  const reach = reachOf(fight.combat, item);
  return targetFor(fight, id, reach + walk, (foe) =>
    worthOfWeapon(fight, id, foe, item, Math.min(reach, fight.gap(id, foe))),
  );
}

/** Looking for free actions is slow, so the declared ones are counted first. */
const hasAction = (fight: SimulatedFight, who: Combatant): boolean =>
  who.used < who.declared || actionsLeft(fight, who) > 0;

const loadingOf = (fight: SimulatedFight, id: string, { item }: Assault): number =>
  item.weapon.melee ? 0 : weaponState(fight.combatant(id), item).toLoad;

/** An attack's worth is spread over the actions that lead up to it. */
function worthOfAssault(fight: SimulatedFight, id: string, target: string, assault: Assault): number {
  const actions = actionsIn(assault.errands) + loadingOf(fight, id, assault) + 1;
  return worthOfWeapon(fight, id, target, assault.item, assault.gap) / actions;
}

function prepareSpell(fight: SimulatedFight, id: string, { power, actions, errands }: Spell): void {
  const rating = castingTrait(fight.ruleset, fight.sheet(id), power)?.rating ?? inPips(0);
  prepareTurn(fight, id, [...recoveries(fight, id), ...errands], { rating, actions, loading: 0 });
}

function prepareAssault(fight: SimulatedFight, id: string, target: string, assault: Assault): void {
  const { item, gap } = assault;
  const first = fight.hasCarriers
    ? [...recoveries(fight, id), ...regaining(fight, id)]
    : recoveries(fight, id);
  const loading = loadingOf(fight, id, assault);
  const { attacksTwice } = HABITS[fight.conductOf(id).tactics];
  const isBusy = first.length > 0 || assault.errands.length > 0 || loading > 0;
  const standing = standingOf(fight, id, target, item, gap);
  if (!isBusy && !(attacksTwice && standing)) return;

  const errands = [...first, ...assault.errands];
  if (!standing) {
    prepareTurn(fight, id, errands, undefined);
    return;
  }
  const use =
    standing.range === 'melee' && item.weapon.melee ? 'melee' : item.weapon.melee ? 'thrown' : 'ranged';
  const { rating } = weaponTrait(fight.ruleset, fight.sheet(id), item, use);
  const mayRepeat = attacksTwice && actionsIn(errands) === 0 && !item.weapon.loading && use !== 'thrown';
  if (mayRepeat) declareTwo(fight, id, rating);
  prepareTurn(fight, id, errands, { rating, actions: 1, loading, steering: steeringOf(fight, id) });
}
