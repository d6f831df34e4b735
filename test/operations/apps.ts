import type { Table } from '../support/api';
import type { Samples } from './sample';

const anApp = async ({ founder }: Table) => ({
  params: { id: (await founder.post('/v1/apps', { name: 'Dice bot' })).id },
});

export const samples: Samples = {
  createApp: () => ({ body: { name: 'Dice bot' } }),
  apps: () => ({ query: { limit: 1 } }),
  replaceAppKey: anApp,
  deleteApp: anApp,
  findOrAddMember: () => ({ params: { externalId: 'chat:7' }, body: { name: 'Cedar' } }),
  invite: () => ({ body: { role: 'spectator' } }),
  invitations: () => ({}),
  withdrawInvitation: async ({ gm }) => ({ params: { id: (await gm.post('/v1/invitations')).id } }),
  acceptInvitation: async ({ gm }) => ({
    params: { token: (await gm.post('/v1/invitations')).token },
    body: { name: 'Cedar' },
  }),
};
