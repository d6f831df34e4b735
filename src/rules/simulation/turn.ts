import { actionsLeft } from '../combat/actions';
import type { Combatant } from '../combat/state/encounter';
import { weaponState } from '../combat/weapons';
import { ratingIn } from '../dice/adjustments';
import { rollAdjustments } from '../dice/describe';
import { inPips, type Rating, wholeDice } from '../rulesets/rating';
import { checkNotForbidden } from '../sheets/active-effects';
import { healthEffects } from '../sheets/effects';
import { castingTrait } from '../sheets/powers/known';
import { weaponTrait } from '../sheets/weapons';
import { mainWeapon, standingOf, worthOfWeapon } from './arms';
import { type Assault, attackOrLoad, planAssault } from './assault';
import { bestSpell, cast, type Spell } from './casting';
import { HABITS } from './conduct';
import { actionsIn, declare, type Errand, recoveries } from './errands';
import { reachOf, weaponOrFists } from './kit';
import { flee } from './morale';
import { freeGround } from './movement';
import type { SimulatedFight } from './simulated-fight';
import { targetFor } from './targets';

/** The dice that must be left for a second attack to be worth it, and for attacking in a turn with other actions. */
const DICE_TO_ATTACK_TWICE = 3;
const DICE_TO_DO_BOTH = 2;

/** Takes the actions of the active combatant, and leaves the turn to be ended. */
export function takeActions(fight: SimulatedFight, id: string): void {
  const { round } = fight.state;
  const mayGoOn = (): boolean =>
    fight.state.active === id && fight.state.round === round && hasAction(fight, fight.combatant(id));
  if (!mayGoOn() || checkNotForbidden(fight.sheet(id), 'act') || flee(fight, id)) return;

  const main = mainWeapon(fight, id);
  const walk = fight.ground ? freeGround(fight, id) : 0;
  const target = targetFor(fight, id, reachOf(fight.combat, main) + walk);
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
    const next = targetFor(fight, id, reachOf(fight.combat, item));
    if (next === undefined || !attackOrLoad(fight, id, next, { item })) return;
  }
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
  prepare(fight, id, [...recoveries(fight, id), ...errands], { rating, actions, loading: 0 });
}

function prepareAssault(fight: SimulatedFight, id: string, target: string, assault: Assault): void {
  const { item, gap } = assault;
  const [first, loading] = [recoveries(fight, id), loadingOf(fight, id, assault)];
  const { attacksTwice } = HABITS[fight.conductOf(id).tactics];
  const isBusy = first.length > 0 || assault.errands.length > 0 || loading > 0;
  const standing = standingOf(fight, id, target, item, gap);
  if (!isBusy && !(attacksTwice && standing)) return;

  const errands = [...first, ...assault.errands];
  if (!standing) {
    prepare(fight, id, errands, undefined);
    return;
  }
  const use =
    standing.range === 'melee' && item.weapon.melee ? 'melee' : item.weapon.melee ? 'thrown' : 'ranged';
  const { rating } = weaponTrait(fight.ruleset, fight.sheet(id), item, use);
  const mayRepeat = attacksTwice && actionsIn(errands) === 0 && !item.weapon.loading && use !== 'thrown';
  if (mayRepeat && diceLeft(fight, id, rating, 2) >= DICE_TO_ATTACK_TWICE) declare(fight, id, 2);
  prepare(fight, id, errands, { rating, actions: 1, loading });
}

/** The attack or casting that ends a turn. */
interface Finish {
  readonly rating: Rating;
  readonly actions: number;
  /** The actions of loading that it needs first. */
  readonly loading: number;
}

/** Declares the turn's actions and runs its errands. The finish gets an action only if that leaves it enough dice. */
function prepare(
  fight: SimulatedFight,
  id: string,
  all: readonly Errand[],
  finish: Finish | undefined,
): void {
  const actionsFor = (errands: readonly Errand[]): { actions: number; fits: boolean } => {
    const before = actionsIn(errands) + (finish?.loading ?? 0);
    if (!finish) return { actions: before, fits: true };
    const actions = before + finish.actions;
    const fits =
      actions <= (fight.combat.actionsPerTurn ?? actions) &&
      diceLeft(fight, id, finish.rating, actions) >= DICE_TO_DO_BOTH;
    return { actions: fits ? actions : before, fits };
  };
  const errands = actionsFor(all).fits ? all : all.filter(({ canWait }) => !canWait);
  declare(fight, id, actionsFor(errands).actions);
  for (const errand of errands) errand.run();
}

function diceLeft(fight: SimulatedFight, id: string, rating: Rating, actions: number): number {
  const options = {
    purpose: 'attack',
    effects: healthEffects(fight.ruleset, fight.sheet(id)),
    actions: actions + fight.combatant(id).extra,
  };
  return wholeDice(inPips(rating + ratingIn(rollAdjustments(fight.ruleset, options))));
}
