import type { Samples } from './sample';

export const samples: Samples = {
  createCampaign: () => ({ body: { name: 'Another table' } }),
  me: () => ({}),
  campaign: () => ({}),
  updateCampaign: () => ({ body: { name: 'Renamed' } }),
  // A new campaign has the newest edition. upgrade.e2e.ts has one that does not.
  upgradeCampaign: () => ({ refusedWith: 409 }),
  deleteCampaign: () => ({}),
  campaigns: () => ({ query: { limit: 1 } }),
  replaceGmKey: ({ id }) => ({ params: { id } }),
  addMember: () => ({ body: { name: 'Cedar' } }),
  members: () => ({}),
  member: ({ player }) => ({ params: { id: player.id } }),
  updateMember: ({ player }) => ({ params: { id: player.id }, body: { name: 'Alder' } }),
  removeMember: ({ otherPlayer }) => ({ params: { id: otherPlayer.id } }),
  replaceKey: ({ player }) => ({ params: { id: player.id } }),
  metrics: () => ({}),
};
