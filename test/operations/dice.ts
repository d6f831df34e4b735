import type { Samples } from './sample';

const dice = '4D+2';

export const samples: Samples = {
  roll: () => ({ body: { dice } }),
  rollBatch: () => ({ body: { rolls: [{ dice }, { dice: 'd20' }] } }),
  rolls: async ({ player }) => {
    await player.post('/v1/rolls', { dice });
    return {};
  },
  rollById: async ({ player }) => ({ params: { id: (await player.post('/v1/rolls', { dice })).id } }),
  amendRoll: async ({ player }) => ({
    params: { id: (await player.post('/v1/rolls', { dice })).id },
    body: { characterPoints: 1 },
  }),
  parseDice: () => ({ query: { dice } }),
  check: () => ({ body: { dice, difficulty: 'Moderate' } }),
  contest: () => ({ body: { first: { dice }, second: { dice } } }),
  damage: () => ({ body: { damage: { dice }, resistance: { total: 9 } } }),
  rulesets: () => ({}),
  ruleset: () => ({ params: { id: 'quick' } }),
  rulesetSchema: () => ({}),
  campaignRuleset: () => ({}),
  validateHouseRules: () => ({ body: { houseRules: { name: 'Ours' } } }),
};
