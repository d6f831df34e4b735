import { missing, type Problem } from '../../platform/problems/problem';

export const noSuchCampaign = (): Problem =>
  missing('no-such-campaign', 'There is no campaign with that id. GET /v1/campaigns lists them.');
