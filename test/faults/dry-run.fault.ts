import { Api, newTable } from '../support/api';
import { startService } from '../support/service';

it('refuses a dry run of an import with a key that another instance has replaced', async () => {
  const one = await startService();
  const two = await startService({}, one.storage);
  try {
    const { gm } = await newTable({}, new Api(undefined, one.url));
    const body = {
      text: 'Wren: Reflexes 3D, Coordination 3D, Physique 3D, Knowledge 3D, Perception 3D, Presence 3D.',
      dryRun: true,
    };
    await gm.post('/v1/characters/import', body);

    await gm.at(two.url).post(`/v1/members/${gm.id}/key`);

    expect(await gm.refused('post', '/v1/characters/import', body)).toMatchObject({ code: 'wrong-key' });
  } finally {
    await two.stop();
    await one.stop();
  }
});
