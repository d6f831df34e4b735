import type { Combatant } from '../combat/state/encounter';
import { STATIONS } from '../combat/state/seat';
import { shelterOf, vehicleAt } from '../combat/vehicles/seats';
import { levelOf } from '../sheets/health';
import { foesAboard } from './fighters';
import type { SimulatedFight } from './simulated-fight';

/** Where there are vehicles among the foes, a target must be worth this much of the best. */
const SHARE_OF_BEST = 0.5;

/** Whom someone could attack. */
export function ableFoesOf(fight: SimulatedFight, id: string): Combatant[] {
  const { side } = fight.combatant(id);
  const foes = fight.combatants.filter((other) => other.side !== side && fight.canFight(other.id));
  return fight.hasCarriers ? inSight(fight, id, foes) : foes;
}

/** Foes in the same vehicle come before all others. A foe in another brings it as a target, and may be sheltered by it. */
function inSight(fight: SimulatedFight, id: string, foes: readonly Combatant[]): Combatant[] {
  const boarders = foesAboard(fight, id);
  if (boarders.length > 0) return boarders;
  const outermost = (one: string): string => {
    const shelter = shelterOf(fight, one, id);
    return shelter ? outermost(shelter.id) : one;
  };
  const seen = foes.flatMap((foe) => {
    const vehicle = vehicleAt(fight, foe, ...STATIONS);
    return vehicle && fight.isAble(vehicle.id) ? [vehicle.id, foe.id] : foe.id;
  });
  return [...new Set(seen.map(outermost))].map((target) => fight.combatant(target));
}

function worthwhile(foes: readonly Combatant[], worthOf: (foe: string) => number): Combatant[] {
  const worths = foes.map(({ id }) => worthOf(id));
  const least = SHARE_OF_BEST * Math.max(...worths);
  return foes.filter((_, at) => (worths[at] ?? 0) >= least);
}

/**
 * Picks a foe among those within a distance, or else among the nearest.
 * @param worthOf the worth of an attack on one, which keeps a pistol off a tank and a cannon on it
 */
export function targetFor(
  fight: SimulatedFight,
  id: string,
  within: number,
  worthOf: (foe: string) => number,
): string | undefined {
  let foes = ableFoesOf(fight, id);
  if (fight.ground) {
    const farthest = Math.max(within, Math.min(...foes.map((foe) => fight.gap(id, foe.id))));
    foes = foes.filter((foe) => fight.gap(id, foe.id) <= farthest);
  }
  if (fight.hasCarriers && foes.length > 1 && foes.some((foe) => fight.sheet(foe.id).vehicle))
    foes = worthwhile(foes, worthOf);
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
