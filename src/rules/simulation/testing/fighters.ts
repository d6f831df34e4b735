import type { Description } from '../../sheets/creation/description';
import type { Health } from '../../sheets/sheet';
import type { Table } from '../../sheets/testing/table';

/** Someone whom no blow in `classic` or `dnd6` can hurt, with these weapons, the first in hand. */
export const unbreakable = (...weapons: string[]): Partial<Description> => ({
  gear: [...weapons.map((name) => ({ name })), { name: 'Ward', modifiers: [{ on: 'armor', add: '+99' }] }],
});

/** Someone who stays where they are, and does nothing. */
export const FROZEN: Partial<Description> = { effects: [{ name: 'Frozen', forbids: ['act'] }] };

export function withHealth(table: Table, name: string, health: Partial<Health>): Table {
  const sheet = table.sheet(name);
  table.characters.set(sheet.id, { ...sheet, health: { ...sheet.health, ...health } });
  return table;
}

export const under = (...names: string[]): Partial<Health> => ({
  conditions: names.map((name) => ({ name, roundsLeft: null })),
});
