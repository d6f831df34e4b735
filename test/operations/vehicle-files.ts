import type { Samples } from './sample';

const text = 'Milk Float: Scale 5, Move 14, Toughness 3D, Maneuverability -1D, Crew 1, Passengers 1.';

export const samples: Samples = {
  importVehicles: () => ({ body: { text } }),
  exportVehicle: async ({ gm }) => {
    const { vehicles } = await gm.post('/v1/vehicles/import', { text, open: true });
    return { params: { id: vehicles[0].id } };
  },
};
