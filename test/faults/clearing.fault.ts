import { randomUUID } from 'node:crypto';
import { Api, newTable } from '../support/api';
import { logSize } from '../support/log';
import { type Service, startService, wildDie } from '../support/service';

let one: Service;
let other: Service;
const env = { ADMIN_KEY: 'admin' };

beforeAll(async () => {
  one = await startService(env);
  other = await startService(env, one.storage);
});
afterAll(async () => {
  await other.stop();
  await one.stop();
});

it('clears the public log under running instances, and rolls no repeated request again', async () => {
  const [here, there] = [new Api(undefined, one.url), new Api(undefined, other.url)];
  const logOf = async (id: string) => JSON.parse((await here.get(`/v1/rolls/${id}/receipt`)).leaf).log;
  const once = here.with({ 'Idempotency-Key': randomUUID() });
  const first = await once.post('/v1/rolls', { dice: '4D', label: ' before ' });
  const oldLog = await logOf(first.id);

  let clearing = true;
  const rolling = (async () => {
    while (clearing) await here.query('mutation { roll(input: {dice: "2D"}) { id } }');
  })();
  const cleared = await wildDie(['clear-public-log'], one.storage.env).finally(() => (clearing = false));
  await rolling;
  expect(cleared).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Deleted \d+ entries/) });

  const next = await here.post('/v1/rolls', { dice: '4D' });
  expect(await there.get(`/v1/rolls/${next.id}`)).toEqual(next);
  expect(await logOf(next.id)).not.toBe(oldLog);
  expect(await there.get(`/v1/rolls/${next.id}/verification`)).toMatchObject({ valid: true });
  expect(await there.refused('get', `/v1/rolls/${first.id}`)).toMatchObject({ status: 404 });

  // This time the repeat is the request that finds the log gone.
  await wildDie(['clear-public-log'], one.storage.env);
  expect(await once.post('/v1/rolls', { dice: '4D', label: ' before ' })).toEqual(first);
  expect((await here.post('/v1/rolls', { dice: '4D' })).proof.index).toBe(1);
});

it('clears the kept answers, and refuses a repeat instead of running it', async () => {
  const { player } = await newTable({}, new Api(env.ADMIN_KEY, one.url));
  const once = player.with({ 'Idempotency-Key': 'k' });
  await once.post('/v1/rolls', { dice: '4D' });

  expect(await wildDie(['clear-answers'], one.storage.env)).toMatchObject({ code: 0 });

  expect(await once.refused('post', '/v1/rolls', { dice: '4D' })).toMatchObject({
    status: 409,
    code: 'answer-not-kept',
    detail: expect.stringContaining('entry 4'),
  });
  expect(await logSize(player)).toBe(5);
});
