import type { ListedGear } from '../../../schema/characters';
import { keyedByName } from '../../lists';
import type { BookTraits } from '../book-traits';
import { GEAR } from '../characters-gear';
import { type ArmName, armsOf, type Numbers } from './arms';

// The books give a price as a level of difficulty, and these are the middle of each level.
export const VERY_EASY = 3;
export const EASY = 8;
export const MODERATE = 13;
export const DIFFICULT = 18;
export const VERY_DIFFICULT = 23;
export const HEROIC = 28;

/** A weapon, armor or a shield by its name, or an item that is the book's own. */
type Ware = ArmName | ListedGear;

export type StockRow = readonly [ware: Ware, price: number, cost?: number];

export const allAt = (price: number, wares: readonly Ware[]): StockRow[] =>
  wares.map((ware) => [ware, price]);

export const sundries = (...names: string[]): ListedGear[] => names.map((name) => ({ name }));

export const tool = (name: string, bonus: string, skill: string, ...aliases: string[]): ListedGear => ({
  name,
  ...(aliases.length > 0 && { aliases }),
  tool: true,
  bonuses: { [skill]: bonus },
});

export const CROWBAR: ListedGear = { name: 'crowbar', damage: '+2' };
export const SHOVEL: ListedGear = { name: 'shovel', damage: '+2' };

/** What a book adds to the first edition's list. Whatever it does not offer of that list becomes foreign. */
export function stock(book: BookTraits, offers: readonly StockRow[]): Record<string, ListedGear> {
  const arms: Partial<Record<string, Numbers>> = armsOf(book);
  const named = (name: string): ListedGear => ({ name, ...arms[name] });
  return keyedByName([
    ...Object.values(GEAR).map(({ name }) => ({ ...named(name), foreign: true })),
    ...offers.map(([ware, price, cost]) => ({
      ...(typeof ware === 'string' ? named(ware) : ware),
      price,
      ...(cost !== undefined && { cost }),
    })),
  ]);
}
