import type { Samples } from './sample';

export const samples: Samples = {
  odds: () => ({ query: { dice: '4D+2', difficulty: 15, characterPoints: 1 } }),
  contestOdds: () => ({ query: { first: '4D+2', second: '3D' } }),
  damageOdds: () => ({ query: { damage: '5D', resistance: '3D' } }),
  oddsChart: () => ({ query: { dice: '4D+2', difficulty: 'Moderate' } }),
};
