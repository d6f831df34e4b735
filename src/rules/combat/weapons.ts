import { moveGear, takeInHand } from '../characters/gear';
import {
  type Armed,
  bareHands,
  findGear,
  isWeapon,
  tooLarge,
  weaponInHand,
  weaponsOf,
} from '../characters/weapons';
import { nameKey } from '../names';
import { conflict, invalid, isRefusal, type Refusal } from '../refusal';
import type { Combatant, WeaponState } from './encounter';
import type { Field } from './field';
import type { Fight } from './fight';

export const UNARMED = 'unarmed';
const BARE_HANDS = [UNARMED, 'none', 'fist', 'fists', 'barehands'];

export function weaponNamed(field: Field, id: string, typed: string): Armed | Refusal {
  const item = findGear(field.game, field.sheet(id), typed, '/weapon');
  if (isRefusal(item)) return BARE_HANDS.includes(nameKey(typed)) ? bareHands(field.game) : item;
  return isWeapon(item) ? item : invalid('not-a-weapon', '/weapon', `"${item.name}" is not a weapon.`);
}

/** The weapon that someone names, or else the one in hand, if it can be used without another action first. */
export function weaponAtHand(field: Field, id: string, typed: string | undefined): Armed | Refusal {
  const sheet = field.sheet(id);
  const item =
    typed === undefined
      ? (weaponInHand(sheet) ??
        weaponsOf(sheet).find(({ weapon }) => weapon.natural) ??
        bareHands(field.game))
      : weaponNamed(field, id, typed);
  if (isRefusal(item) || item.weapon.natural) return item;
  const refusal = checkWieldable(field, id, item);
  if (refusal) return refusal;
  if (item.id === sheet.inHand || (item.place === 'equipped' && !field.rules.options.drawing)) return item;
  return conflict('weapon-not-in-hand', `${sheet.name} must switch to the ${item.name} first.`);
}

export function checkWieldable(field: Field, id: string, item: Armed): Refusal | undefined {
  if (item.place === 'dropped')
    return conflict('weapon-not-in-hand', `${field.name(id)} must pick up the ${item.name} first.`);
  const reason = tooLarge(field.game, field.sheet(id), item);
  return reason === undefined ? undefined : invalid('weapon-too-large', '/weapon', reason);
}

export function weaponState({ weapons }: Combatant, { id, weapon }: Armed): WeaponState {
  const known = weapons.find(({ gear }) => gear === id);
  return known ?? { gear: id, toLoad: weapon.loaded ? 0 : (weapon.loading ?? 0), thrown: 0 };
}

export function setWeaponState(fight: Fight, id: string, item: Armed, changes: Partial<WeaponState>): void {
  const who = fight.combatant(id);
  const others = who.weapons.filter(({ gear }) => gear !== item.id);
  fight.update(id, { weapons: [...others, { ...weaponState(who, item), ...changes }] });
}

export function draw(fight: Fight, id: string, item: Armed): void {
  fight.apply(moveGear(fight.game, fight.sheet(id), item, 'equipped'));
  fight.apply(takeInHand(fight.sheet(id), item.id));
}

/** The hand is empty once the last of a bundle has flown. */
export function letFly(fight: Fight, id: string, item: Armed): void {
  const thrown = weaponState(fight.combatant(id), item).thrown + 1;
  setWeaponState(fight, id, item, { thrown });
  if (thrown >= (item.quantity ?? 1)) fight.apply(moveGear(fight.game, fight.sheet(id), item, 'dropped'));
}
