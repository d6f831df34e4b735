import type { Combatant } from '../combat/state/encounter';
import { levelOf } from '../sheets/health';
import type { SimulatedFight } from './simulated-fight';

export function ableFoesOf(fight: SimulatedFight, id: string): Combatant[] {
  const { side } = fight.combatant(id);
  return fight.combatants.filter((other) => other.side !== side && fight.isAble(other.id));
}

/** Picks a foe among those within a distance, or else among the nearest. */
export function targetFor(fight: SimulatedFight, id: string, within: number): string | undefined {
  let foes = ableFoesOf(fight, id);
  if (fight.ground) {
    const farthest = Math.max(within, Math.min(...foes.map((foe) => fight.gap(id, foe.id))));
    foes = foes.filter((foe) => fight.gap(id, foe.id) <= farthest);
  }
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
