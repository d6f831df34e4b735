import { skirmish } from '../odds/skirmish';
import type { Samples } from './sample';

export const samples: Samples = {
  odds: () => ({ query: { dice: '4D+2', difficulty: 15, characterPoints: 1 } }),
  contestOdds: () => ({ query: { first: '4D+2', second: '3D' } }),
  damageOdds: () => ({ query: { damage: '5D', resistance: '3D' } }),
  oddsChart: () => ({ query: { dice: '4D+2', difficulty: 'Moderate' } }),
  attackOdds: async (table) => {
    const { encounter } = await skirmish(table, { open: true });
    return { params: { id: encounter.id }, query: { target: 'Brute' } };
  },
  simulate: async (table) => ({ body: { encounter: (await skirmish(table)).encounter.id, fights: 5 } }),
};
