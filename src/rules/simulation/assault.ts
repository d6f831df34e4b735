import { attackCommand } from '../combat/commands/attack';
import { checkCombatCommand, perform } from '../combat/commands/command';
import { reloadCommand } from '../combat/commands/reload';
import { runAgenda } from '../combat/steps/agenda';
import { isRefusal } from '../kernel/refusal';
import { pointWith } from '../rulesets/points';
import { effectFrom } from '../sheets/active-effects';
import { sourceOf, usesLeft } from '../sheets/options/using';
import { pointsOf } from '../sheets/points';
import type { WeaponItem } from '../sheets/weapons';
import { explosiveFor, getInHand, missileFor, standingOf } from './arms';
import { standOff } from './casting';
import { HABITS } from './conduct';
import { withDefenses } from './defense';
import { DIRECTOR } from './director';
import type { Errand } from './errands';
import { closingDistanceOf, reachOf, weaponOrFists } from './kit';
import { approach, bestWay, walkUp } from './movement';
import type { SimulatedFight } from './simulated-fight';

/** How a turn would go with weapons. */
export interface Assault {
  readonly item: WeaponItem;
  readonly errands: readonly Errand[];
  /** How far away the target is expected to be once the errands are run, or infinity if the turn goes on running. */
  readonly gap: number;
  /** Whether the weapon was chosen to be thrown or shot. A hand weapon otherwise stays in the hand. */
  readonly isMissile?: boolean;
}

/**
 * In order of preference: attack after a walk at most, throw or shoot something else while walking in, or run.
 * @param walk the ground that costs no action
 */
export function planAssault(
  fight: SimulatedFight,
  id: string,
  target: string,
  main: WeaponItem,
  walk: number,
): Assault {
  const [gap, reach] = [fight.gap(id, target), reachOf(fight.combat, main)];
  if (gap <= reach) {
    const item = explosiveFor(fight, id, target, main, gap) ?? main;
    return { item, errands: getInHand(fight, id, item), gap };
  }

  const goal = closingDistanceOf(fight.combat, main);
  const walked = Math.max(goal, gap - walk);
  const item =
    walked <= reach ? main : missileFor(fight, id, target, main, { gap: walked, isStuck: walk === 0 });
  if (item)
    return {
      item,
      errands: [...walkUp(fight, id, target, goal), ...getInHand(fight, id, item)],
      gap: walked,
      isMissile: walked > reach,
    };

  const stop = standOff(fight, id, target, main) ?? goal;
  const way = bestWay(fight, id, gap - stop);
  const errands = [...approach(fight, id, target, way), ...getInHand(fight, id, main)];
  return { item: main, errands, gap: way?.arrives ? stop : Infinity };
}

/** Attacks, or loads a weapon that needs it. False if the rules refuse both, as when wounds have left no die to roll. */
export function attackOrLoad(
  fight: SimulatedFight,
  id: string,
  target: string,
  { item, isMissile }: Pick<Assault, 'item' | 'isMissile'>,
): boolean {
  const standing = standingOf(fight, id, target, item, fight.gap(id, target));
  if (!standing) return false;
  const thrown = item.weapon.melee && standing.range !== 'melee';
  if (thrown && !isMissile) return false;
  // Looking a weapon up by its name is slow, so the usual one goes unnamed. At a vehicle's guns it is another.
  const isUsual =
    !fight.combatant(id).aboard && item.id === (fight.sheet(id).inHand ?? weaponOrFists(fight, id).id);
  const body = {
    target,
    weapon: isUsual ? undefined : item.id,
    range: standing.range,
    cover: standing.cover,
    thrown,
    fatePoint: spendsFate(fight, id),
  };
  const using = optionFor(fight, id, target);
  let step = using && checkCombatCommand(fight, attackCommand, DIRECTOR, { ...body, using });
  if (!step || isRefusal(step)) step = checkCombatCommand(fight, attackCommand, DIRECTOR, body);
  if (isRefusal(step))
    return (
      step.code === 'weapon-not-loaded' && !perform(fight, reloadCommand, DIRECTOR, { weapon: body.weapon })
    );

  if (step.attack.use === 'thrown') fight.ground?.land(id, item.id, target);
  runAgenda(fight, attackCommand.play(fight, withDefenses(fight, step)));
  return true;
}

export function spendsFate(fight: SimulatedFight, id: string): boolean | undefined {
  const fate = HABITS[fight.conductOf(id).tactics].spends ? pointWith(fight.ruleset, 'double') : undefined;
  return fate && !fate.notFor.includes('attack') && pointsOf(fight.sheet(id), fate.id) > 0;
}

/** Names an option that has a use left and tilts the exchange with this foe, if there is one. */
function optionFor(fight: SimulatedFight, id: string, target: string): string[] | undefined {
  const kit = fight.kitOf(id);
  if (kit.options.length === 0) return undefined;
  const sheet = fight.sheet(id);
  const helpful = kit.options.find((option) => {
    const now = { ...option, used: sheet.options[option.position]?.used ?? 0 };
    if (usesLeft(now) === 0 || effectFrom(sheet, sourceOf(option))) return false;
    const { dealt, taken } = fight.appraiser.option(kit, option, fight.kitOf(target));
    return dealt > taken;
  });
  return helpful && [helpful.id];
}
