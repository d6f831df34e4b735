import { lineUp, send, SHEETS } from '../encounters/fight';
import type { Table } from '../support/api';
import type { Sample, Samples } from './sample';

const SHIP = { name: 'Runabout', scale: 6, move: 70, toughness: '4D', shields: '1D', drive: 1, seats: 4 };

/** The table's game has neither shields nor jumps until house rules bring them. */
async function ship({ gm, player }: Table, more: object = {}): Promise<string> {
  const { shields, jumps } = (await gm.get('/v1/rulesets/space')).vehicles;
  const trait = { attributes: ['knowledge'] };
  await gm.patch('/v1/campaign', {
    houseRules: { vehicles: { shields: { ...shields, trait }, jumps: { ...jumps, trait } } },
  });
  return (await gm.post('/v1/vehicles', { ...SHIP, owner: player.id, open: true, ...more })).id;
}

const onShip =
  (body?: object, more?: object): Sample =>
  async (table) => {
    const id = await ship(table, more);
    await table.gm.post('/v1/characters', { ...SHEETS.classic, name: 'Kestrel', owner: table.player.id });
    return { params: { id }, body };
  };

const inFight =
  (body: object, crew = [{ character: 'Kestrel', station: 'pilot' }]): Sample =>
  async (table) => {
    const vehicle = await ship(table);
    const { encounter } = await lineUp(table);
    await send(table.gm, 'join', { vehicle, crew });
    return { params: { id: encounter }, body };
  };

const TUNED = { name: 'Tuned', modifiers: [{ on: 'maneuverability', add: '+1D' }] };

export const samples: Samples = {
  createVehicle: () => ({
    body: { name: 'Runabout', template: 'sports car', weapons: [{ name: 'rockets' }] },
  }),
  vehicleTemplates: () => ({ query: { search: 'car' } }),
  vehicles: async (table) => {
    await ship(table);
    return {};
  },
  vehicle: onShip(),
  updateVehicle: onShip({ notes: 'It pulls to the left.' }),
  deleteVehicle: onShip(),
  damageVehicle: onShip({ damage: { dice: '5D' } }),
  repairVehicle: onShip({ character: 'Kestrel' }, { health: { wound: 'light' } }),
  jumpVehicle: onShip({ character: 'Kestrel', distance: 'same-sector' }),
  addVehicleEffect: onShip(TUNED),
  endVehicleEffect: async (table) => {
    const id = await ship(table);
    await table.gm.post(`/v1/vehicles/${id}/effects`, TUNED);
    return { params: { id, effect: 'Tuned' } };
  },
  drive: inFight({ speed: 'cruising', stunt: 'easy-turn' }),
  ram: inFight({ target: 'Bandit', speed: 'cautious' }),
  setShields: inFight({ arcs: { fore: '1D' } }),
  chase: inFight({ target: 'Bandit', range: 'long' }),
  board: inFight({ vehicle: 'Runabout', station: 'pilot' }, []),
  disembark: inFight({}),
};
