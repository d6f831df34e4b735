import type { Samples } from './sample';

export const samples: Samples = {
  backUpCampaign: () => ({}),
  deleteCampaignById: ({ id }) => ({ params: { id } }),
};
