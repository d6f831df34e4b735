import { nameKey } from '../kernel/names';
import { conflict, invalid, isRefusal, type Refusal } from '../kernel/refusal';
import { checkMagicToEquip, moveGear, takeInHand } from '../sheets/gear';
import { naturalWeapons } from '../sheets/options/held';
import {
  bareHands,
  findGear,
  isWeapon,
  tooLarge,
  weaponInHand,
  type WeaponItem,
  weaponsOf,
} from '../sheets/weapons';
import type { Fight } from './fight';
import type { ReadonlyFight } from './readonly-fight';
import type { Combatant, WeaponState } from './state/encounter';

export const UNARMED = 'unarmed';
const BARE_HANDS = [UNARMED, 'none', 'fist', 'fists', 'barehands'];

export function weaponNamed(fight: ReadonlyFight, id: string, typed: string): WeaponItem | Refusal {
  const item = findGear(fight.ruleset, fight.sheet(id), typed, '/weapon');
  if (isRefusal(item)) {
    const key = nameKey(typed);
    const natural = naturalWeapons(fight.ruleset, fight.sheet(id)).find(
      (one) => one.id === typed || nameKey(one.name) === key,
    );
    return natural ?? (BARE_HANDS.includes(key) ? bareHands(fight.ruleset) : item);
  }
  return isWeapon(item) ? item : invalid('not-a-weapon', '/weapon', `"${item.name}" is not a weapon.`);
}

/** The weapon that someone names, or else the one in hand, if it can be used without another action first. */
export function weaponAtHand(
  fight: ReadonlyFight,
  id: string,
  typed: string | undefined,
): WeaponItem | Refusal {
  const sheet = fight.sheet(id);
  const item =
    typed === undefined
      ? (weaponInHand(sheet) ??
        weaponsOf(sheet).find(({ weapon }) => weapon.natural) ??
        naturalWeapons(fight.ruleset, sheet)[0] ??
        bareHands(fight.ruleset))
      : weaponNamed(fight, id, typed);
  if (isRefusal(item) || item.weapon.natural) return item;
  const refusal = checkWieldable(fight, id, item);
  if (refusal) return refusal;
  if (item.id === sheet.inHand || (item.place === 'equipped' && !fight.combat.options.drawing)) return item;
  return conflict('weapon-not-in-hand', `${sheet.name} must switch to the ${item.name} first.`);
}

export function checkWieldable(fight: ReadonlyFight, id: string, item: WeaponItem): Refusal | undefined {
  if (item.place === 'dropped')
    return conflict('weapon-not-in-hand', `${fight.name(id)} must pick up the ${item.name} first.`);
  if (item.weapon.blast && item.quantity === 0)
    return conflict('used-up', `${fight.name(id)} has no ${item.name} left.`);
  const reason = tooLarge(fight.ruleset, fight.sheet(id), item);
  return reason === undefined
    ? checkMagicToEquip(fight.ruleset, fight.sheet(id), item)
    : invalid('weapon-too-large', '/weapon', reason);
}

export function weaponState({ weapons }: Combatant, { id, weapon }: WeaponItem): WeaponState {
  const known = weapons.find(({ gear }) => gear === id);
  return known ?? { gear: id, toLoad: weapon.loaded ? 0 : (weapon.loading ?? 0), thrown: 0 };
}

export function setWeaponState(
  fight: Fight,
  id: string,
  item: WeaponItem,
  changes: Partial<WeaponState>,
): void {
  const who = fight.combatant(id);
  const others = who.weapons.filter(({ gear }) => gear !== item.id);
  fight.update(id, { weapons: [...others, { ...weaponState(who, item), ...changes }] });
}

export function drawWeapon(fight: Fight, id: string, item: WeaponItem): void {
  fight.apply(moveGear(fight.ruleset, fight.sheet(id), item, 'equipped'));
  fight.apply(takeInHand(fight.sheet(id), item.id));
}

/** The hand is empty once the last of a bundle has flown. An explosive is gone for good. */
export function throwWeapon(fight: Fight, id: string, item: WeaponItem): void {
  if (item.weapon.blast) {
    fight.apply([{ type: 'gear-used', character: id, gear: item.id, by: 1 }]);
    if ((item.quantity ?? 1) === 1) fight.apply(takeInHand(fight.sheet(id), null));
    return;
  }
  const thrown = weaponState(fight.combatant(id), item).thrown + 1;
  setWeaponState(fight, id, item, { thrown });
  if (thrown >= (item.quantity ?? 1)) fight.apply(moveGear(fight.ruleset, fight.sheet(id), item, 'dropped'));
}
