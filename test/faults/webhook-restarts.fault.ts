import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Webhook } from 'standardwebhooks';
import { Api, newTable } from '../support/api';
import { type Service, startService, wildDie } from '../support/service';
import { embeddedStorage, type Storage, temporaryFolder } from '../support/storage';
import { hook, NO_ANSWER, Receiver, roll } from '../webhooks/receiver';

// These are on the embedded database, where a start ends the leases. webhooks.fault.ts has the same on Postgres.

let storage: Storage;
let service: Service;

beforeAll(async () => {
  storage = await embeddedStorage();
  service = await startService({}, storage);
});
afterAll(async () => {
  Receiver.closeAll();
  await service.stop();
  await storage.remove();
});

const newGm = async () => (await newTable({}, new Api(undefined, service.url))).gm;

it.each(['SIGTERM', 'SIGKILL'] as const)('sends a message again if %s cut it off', async (signal) => {
  const gm = await newGm();
  const { receiver, caughtUp } = await hook(gm, {}, NO_ANSWER);
  const [first, second] = [await roll(gm), await roll(gm)];
  const { headers } = await receiver.nth(1);
  expect(await service.stop(signal)).toBe(signal === 'SIGTERM' ? 0 : null);
  receiver.answer = () => 204;
  service = await startService({}, storage);

  expect(await caughtUp(gm.at(service.url))).toMatchObject({ status: 'active', lastError: null });
  expect(receiver.indexes).toEqual([first, first, second]);
  expect(receiver.messages[1]!.headers['webhook-id']).toBe(headers['webhook-id']);
});

it('sends nothing from a restored backup until the operator resumes it', async () => {
  const gm = await newGm();
  const [live, gone] = [await hook(gm), await hook(gm, {}, () => 410)];
  await roll(gm);
  await Promise.all([live.caughtUp(), gone.when(({ status }) => status === 'disabled')]);
  await service.stop();
  const folder = await temporaryFolder();
  const [file, source] = [join(folder, 'backup.gz'), storage];
  storage = await embeddedStorage();
  await wildDie(['backup', file], source.env);
  expect((await wildDie(['restore', file], storage.env)).stdout).toContain('"wild-die resume-webhooks"');
  await Promise.all([source.remove(), rm(folder, { recursive: true })]);

  service = await startService({}, storage);
  await (await hook(gm.at(service.url), { after: 3 })).caughtUp();
  expect(await gm.at(service.url).get(live.path)).toMatchObject({ disabledReason: 'restored', after: 4 });
  expect(live.receiver.indexes).toEqual([4]);

  await service.stop();
  expect((await wildDie(['resume-webhooks'], storage.env)).stdout).toMatch(/^Resumed \d+ webhook/);
  service = await startService({}, storage);
  const { text, headers } = await live.receiver.nth(2);
  expect(new Webhook(live.secret).verify(text, headers as never)).toMatchObject({ type: 'retire' });
  expect((await gm.at(service.url).get(gone.path)).disabledReason).toBe('gone');
});

it('refuses loopback unless it is listed, both for a new webhook and for one that was allowed', async () => {
  const before = await newGm();
  const { receiver, when } = await hook(before);
  await service.stop();
  service = await startService({ WEBHOOK_PRIVATE_HOSTS: '' }, storage);
  const gm = before.at(service.url);

  for (const host of ['127.0.0.1', 'localhost', '0x7f.1', '2130706433']) {
    const url = `http://${host}:${receiver.port}/`;
    expect((await gm.refused('post', '/v1/webhooks', { url })).code).toBe('private-address');
  }
  await roll(gm);
  expect((await when(({ failures }) => failures > 0, gm)).lastError).toContain('WEBHOOK_PRIVATE_HOSTS');
  expect(receiver.connections).toBe(0);
});
