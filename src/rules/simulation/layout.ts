import type { ReadonlyFight } from '../combat/readonly-fight';
import { conveyanceOf, vehicleIn } from '../combat/vehicles/seats';
import { invalid, type Refusal } from '../kernel/refusal';
import type { Range } from '../rulesets/range';
import { weaponInHand, type WeaponItem } from '../sheets/weapons';
import type { Conduct } from './conduct';
import { isShutIn, usableGuns } from './fighters';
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

/** A vehicle's guns, or what is in the hand of someone who is neither at them nor shut in. */
function weaponsAtWork(fight: ReadonlyFight, id: string): WeaponItem[] {
  const vehicle = vehicleIn(fight, id);
  if (vehicle) return usableGuns(fight, vehicle);
  const held = weaponInHand(fight.sheet(id));
  return held && fight.combatant(id).aboard?.station !== 'gunner' && !isShutIn(fight, id) ? [held] : [];
}

/** The farthest distance at which every shooter is within a range. Null for a range that needs no closing. */
export function distanceFor(fight: ReadonlyFight, range: Range | undefined): number | null {
  if (range === undefined || range === 'melee' || range === 'point-blank') return null;
  const edges = fight.combatants
    .flatMap(({ id }) => weaponsAtWork(fight, id))
    .flatMap(({ weapon }) => (weapon.range && !weapon.melee ? weapon.range[range] : []));
  return edges.length > 0 ? Math.min(...edges) : MOVES_AWAY[range] * (fight.ruleset.stats.move ?? 0);
}

/**
 * Puts each combatant at its own distance from the line of its foes, or where its vehicle or mount is. Null where nobody has a distance.
 * @param apart the distance between the sides' lines
 */
export function layOut(
  fight: ReadonlyFight,
  conducts: readonly Conduct[],
  apart: number,
  namedGap: number | null,
): Layout | null {
  if (conducts.every(({ distance }) => distance === null)) return null;
  const { combatants } = fight;
  const distances = new Map(combatants.map(({ id }, at) => [id, conducts[at]?.distance]));
  const spots = combatants.map(({ id }): [string, Spot] => {
    const { id: conveyance, side } = fight.combatant(conveyanceOf(fight, id));
    const out = (distances.get(conveyance) ?? apart) - apart / 2;
    if (out >= 0) return [id, { road: side, out }];
    return [id, { road: combatants.find((foe) => foe.side !== side)?.side ?? side, out: -out }];
  });
  return { spots, namedGap };
}
