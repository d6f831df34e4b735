import type { EntrantBody } from '../../combat/commands/entrant-body';
import type { CrewStation } from '../../combat/state/seat';
import type { Description } from '../../sheets/creation/description';
import { gameOf, Table, vehicleSheetOf } from '../../sheets/testing/table';
import type { VehicleDescription } from '../../sheets/vehicles/description';

/** People with 5D in everything, of whom only Ada and Ben are player characters, and vehicles. */
export function garage(
  id: string,
  people: Record<string, Partial<Description>>,
  vehicles: Record<string, Partial<VehicleDescription>> = {},
): Table {
  const game = gameOf(id);
  const attributes = Object.values(game.attributes).map(({ name }) => ({ name, rating: '5D' }));
  const table = new Table(
    game,
    ...Object.entries(people).map(([name, more]) => ({
      name,
      kind: ['Ada', 'Ben'].includes(name) ? ('pc' as const) : ('npc' as const),
      attributes,
      ...more,
    })),
  );
  for (const [name, more] of Object.entries(vehicles)) {
    const sheet = vehicleSheetOf(game, { name, ...more });
    table.characters.set(sheet.id, sheet);
  }
  return table;
}

export const crewed = (
  vehicle: string,
  crew: Record<string, CrewStation>,
  more: EntrantBody = {},
): EntrantBody => ({
  vehicle,
  crew: Object.entries(crew).map(([character, station]) => ({ character, station })),
  ...more,
});
