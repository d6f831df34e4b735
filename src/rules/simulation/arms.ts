import { madeForThrowing, placeAttack, withReach } from '../combat/range';
import { weaponAtHand, weaponState } from '../combat/weapons';
import { isRefusal } from '../kernel/refusal';
import type { Range } from '../rulesets/range';
import { naturalWeapons } from '../sheets/options/held';
import { bareHands, weaponInHand, type WeaponItem } from '../sheets/weapons';
import { act, type Errand, NO_ERRANDS } from './errands';
import { FORESIGHT, PLACES, weaponOrFists } from './kit';
import type { SimulatedFight } from './simulated-fight';
import type { Standing } from './sparring';

/** A hand-to-hand fighter stays back to shoot only if a shot is worth this much of a blow. */
const SHOT_FOR_A_BLOW = 0.5;

export const HAND_TO_HAND: Standing = { range: 'melee', cover: 0 };

/** The weapons that someone can wield and get hold of, the handiest first. */
function weaponsAround(fight: SimulatedFight, id: string): WeaponItem[] {
  const { gear } = fight.sheet(id);
  const isNear = (item: WeaponItem): boolean =>
    item.place !== 'dropped' || (fight.ground?.gapToWeapon(id, item.id) ?? 0) <= fight.combat.attack.reach;
  const weapons = fight.kitOf(id).weapons.flatMap((item) => {
    const { place, quantity } = gear.find((one) => one.id === item.id) ?? item;
    const now = withReach(fight.ruleset, fight.sheet(id), { ...item, place });
    return isNear(now) && !(item.weapon.blast && quantity === 0) ? now : [];
  });
  return PLACES.flatMap((place) => weapons.filter((item) => item.place === place));
}

/** The weapon that someone fights with: the one that they began with, or else the handiest. */
export function mainWeapon(fight: SimulatedFight, id: string): WeaponItem {
  const { favorite, weapons } = fight.kitOf(id);
  if (favorite.weapon.natural) return favorite;
  const held = weaponInHand(fight.sheet(id));
  if (held?.id === favorite.id) return withReach(fight.ruleset, fight.sheet(id), held);
  const around = weapons.length > 0 ? weaponsAround(fight, id).filter(({ weapon }) => !weapon.natural) : [];
  return (
    around.find((item) => item.id === favorite.id && item.place !== 'dropped') ??
    around.find((item) => item.id === held?.id) ??
    around[0] ??
    weaponOrFists(fight, id)
  );
}

/** What it takes to get a weapon in hand. Where the game has no action for drawing one, the attack does that. */
export function getInHand(fight: SimulatedFight, id: string, item: WeaponItem): readonly Errand[] {
  if (item.weapon.natural || item.id === fight.sheet(id).inHand) return NO_ERRANDS;
  if (item.place === 'dropped') return [act(fight, 'pick-up', item.id)];
  return isRefusal(weaponAtHand(fight, id, item.id)) ? [act(fight, 'switch', item.id)] : NO_ERRANDS;
}

/** The range and cover of a target that is this far away, if the weapon gets there. */
export function standingOf(
  fight: SimulatedFight,
  id: string,
  target: string,
  item: WeaponItem,
  gap: number,
): Standing | undefined {
  const { melee } = item.weapon;
  if (gap === Infinity) return undefined;
  if (melee && gap <= fight.combat.attack.reach) return HAND_TO_HAND;
  let range: Range = fight.conductOf(id).range;
  if (fight.ground) {
    const placed = placeAttack(fight.combat, item, { distance: gap });
    if (isRefusal(placed) || (melee && !madeForThrowing(item.weapon))) return undefined;
    // A range that the request named holds for a shooter until someone moves.
    if (melee || gap !== fight.ground.layout.namedGap) range = placed.range;
  }
  return { range, cover: fight.conductOf(target).cover };
}

/** The worth of an attack on a target that is this far away. */
export function worthOfWeapon(
  fight: SimulatedFight,
  id: string,
  target: string,
  item: WeaponItem,
  gap: number,
): number {
  const standing = standingOf(fight, id, target, item, gap);
  return standing ? fight.appraiser.blow(fight.pairing(id, target), item, standing) : 0;
}

/**
 * The best thing to throw or shoot at a target that the main weapon does not reach, if any is worth the turn.
 * @param isStuck whether there is no getting closer
 */
export function missileFor(
  fight: SimulatedFight,
  id: string,
  target: string,
  main: WeaponItem,
  { gap, isStuck }: { readonly gap: number; readonly isStuck: boolean },
): WeaponItem | undefined {
  let [best, bestWorth]: [WeaponItem | undefined, number] = [undefined, 0];
  const weapons = [...weaponsAround(fight, id), ...naturalWeapons(fight.ruleset, fight.sheet(id))];
  const blowWith = (item: WeaponItem): number => worthOfWeapon(fight, id, target, item, 0);
  // A shot delays the charge, and a throw of the last of the main weapon leaves only a spare to fight with.
  const priceOf = (item: WeaponItem): number => {
    if (!madeForThrowing(item.weapon)) return SHOT_FOR_A_BLOW * blowWith(main);
    if (item.id !== main.id || weaponState(fight.combatant(id), item).thrown + 1 < (item.quantity ?? 1))
      return 0;
    const spare = weapons.find((other) => other.id !== main.id) ?? bareHands(fight.ruleset);
    return FORESIGHT * (blowWith(main) - blowWith(spare));
  };
  for (const item of weapons) {
    const worth = worthOfWeapon(fight, id, target, item, gap);
    if (worth > bestWorth && (isStuck || worth > priceOf(item))) [best, bestWorth] = [item, worth];
  }
  return best;
}

/** An explosive that is worth more than the main weapon against a target beyond its first zone, if there is one. */
export function explosiveFor(
  fight: SimulatedFight,
  id: string,
  target: string,
  main: WeaponItem,
  gap: number,
): WeaponItem | undefined {
  if (!fight.kitOf(id).weapons.some(({ weapon }) => weapon.blast)) return undefined;
  const worthOf = (item: WeaponItem): number => worthOfWeapon(fight, id, target, item, gap);
  return weaponsAround(fight, id).find(
    (item) => gap > (item.weapon.blast?.[0] ?? Infinity) && worthOf(item) > worthOf(main),
  );
}
