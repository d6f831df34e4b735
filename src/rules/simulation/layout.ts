import type { ReadonlyFight } from '../combat/readonly-fight';
import { invalid, type Refusal } from '../kernel/refusal';
import type { Range } from '../rulesets/range';
import { weaponInHand } from '../sheets/weapons';
import type { Conduct } from './conduct';
import type { Layout, Spot } from './ground';

type Placing = Partial<Pick<Conduct, 'range' | 'distance'>>;

/** How many of the game's usual Moves a range stands for, where no weapon in hand has ranges to say. */
const MOVES_AWAY = { short: 1, medium: 2, long: 4 } as const;

export function checkPlacing(request: Placing, plans: readonly Placing[]): Refusal | undefined {
  const all = [request, ...plans];
  const at = all.findIndex(({ distance }) => distance !== undefined);
  if (at < 0 || all.every(({ range }) => range === undefined)) return undefined;
  const pointer = at === 0 ? '/distance' : `/plans/${at - 1}/distance`;
  return invalid('range-and-distance', pointer, 'Give ranges or distances, not both.');
}

/** The farthest distance at which every shooter is within a range. Null for a range that needs no closing. */
export function distanceFor(fight: ReadonlyFight, range: Range | undefined): number | null {
  if (range === undefined || range === 'melee' || range === 'point-blank') return null;
  const edges = fight.combatants.flatMap(({ id }) => {
    const weapon = weaponInHand(fight.sheet(id))?.weapon;
    return weapon?.range && !weapon.melee ? weapon.range[range] : [];
  });
  return edges.length > 0 ? Math.min(...edges) : MOVES_AWAY[range] * (fight.ruleset.stats.move ?? 0);
}

/**
 * Puts each combatant at its own distance from the line of its foes. Null where nobody has a distance.
 * @param apart the distance between the sides' lines
 */
export function layOut(
  { combatants }: ReadonlyFight,
  conducts: readonly Conduct[],
  apart: number,
  namedGap: number | null,
): Layout | null {
  if (conducts.every(({ distance }) => distance === null)) return null;
  const spots = combatants.map(({ id, side }, at): [string, Spot] => {
    const out = (conducts[at]?.distance ?? apart) - apart / 2;
    if (out >= 0) return [id, { road: side, out }];
    return [id, { road: combatants.find((foe) => foe.side !== side)?.side ?? side, out: -out }];
  });
  return { spots, namedGap };
}
