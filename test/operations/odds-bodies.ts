import { samples as inQueries } from './odds';
import type { Sample, Samples } from './sample';

const asBody =
  (id: string): Sample =>
  async (table) => {
    const { params, query } = await inQueries[id]!(table);
    return { params, body: query };
  };

export const samples: Samples = {
  askOdds: asBody('odds'),
  askContestOdds: asBody('contestOdds'),
  askDamageOdds: asBody('damageOdds'),
  askOddsChart: () => ({ body: { dice: ['4D+2'], difficulty: 'Moderate' } }),
  askAttackOdds: asBody('attackOdds'),
};
