import { freeId } from '../kernel/names';
import { isSameJson } from '../kernel/objects';
import type { Gear, Sheet } from './sheet';

export const MAX_QUANTITY = 1_000_000;

/** A quantity of 1 is left out, so that an undo gives back exactly the earlier item. */
export function withFewer({ quantity = 1, ...item }: Gear, by: number): Gear {
  return quantity - by === 1 ? item : { ...item, quantity: quantity - by };
}

const natureOf = ({ id, place, quantity, ...nature }: Gear): object => nature;

/** The carried item that some more of the same would join. */
export const pileFor = (gear: readonly Gear[], item: Gear): Gear | undefined =>
  gear.find(
    (one) =>
      one.place !== 'dropped' &&
      (one.quantity ?? 1) + (item.quantity ?? 1) <= MAX_QUANTITY &&
      isSameJson(natureOf(one), natureOf(item)),
  );

export function withItem(gear: readonly Gear[], item: Gear): Gear[] {
  const pile = pileFor(gear, item);
  if (pile) return gear.map((one) => (one === pile ? withFewer(one, -(item.quantity ?? 1)) : one));
  const id = freeId(item.id, (wanted) => gear.some((one) => one.id === wanted));
  return [...gear, { ...item, id }];
}

export function withoutItems(sheet: Sheet, id: string, count: number): Sheet {
  const gear = sheet.gear.flatMap((item) =>
    item.id !== id ? item : (item.quantity ?? 1) > count ? withFewer(item, count) : [],
  );
  return { ...sheet, gear, inHand: gear.some((item) => item.id === sheet.inHand) ? sheet.inHand : null };
}
