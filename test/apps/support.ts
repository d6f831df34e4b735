import { Api } from '../support/api';

export async function newApp(founder = new Api()) {
  const { id, key } = await founder.post('/v1/apps', { name: 'Dice bot' });
  return Object.assign(new Api(key, founder.url), { id: id as string });
}

/** Makes a campaign with an app's key, and gives the app as its game master. */
export async function channelOf(app: Api, externalId = 'channel:1', campaign: object = {}) {
  await app.post('/v1/campaigns', { name: 'Fridays', externalId, ...campaign });
  return app.with({ campaign: externalId });
}
