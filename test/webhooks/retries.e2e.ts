import 'reflect-metadata';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AppModule } from '../../src/app.module';
import { createApp } from '../../src/create-app';
import { Outbox } from '../../src/modules/webhooks/outbox';
import { readSettings } from '../../src/platform/config/settings';
import { Platform } from '../../src/platform/platform';
import { log } from '../../src/platform/runtime/log';
import { Api, newTable } from '../support/api';
import { newStorage, type Storage } from '../support/storage';
import { hook, Receiver, roll } from './receiver';

// The service runs in this process, so that a test can bring the time of the next attempt forward.

let storage: Storage;
let platform: Platform;
let app: NestFastifyApplication;
let founder: Api;

beforeAll(async () => {
  log.level = 'error';
  storage = await newStorage();
  const settings = readSettings({ ...storage.env, RATE_LIMIT: '0', WEBHOOK_PRIVATE_HOSTS: '127.0.0.1' });
  platform = await Platform.open(settings);
  app = await createApp(await AppModule.register(platform), settings);
  await app.listen(0, '127.0.0.1');
  founder = new Api(undefined, await app.getUrl());
});
afterAll(async () => {
  Receiver.closeAll();
  await app.close();
  await platform.close();
  await storage.remove();
});

const makeDue = (campaignId: string) =>
  platform.database.query('UPDATE webhooks SET due_at = now() WHERE campaign_id = $1', [campaignId]);

async function skipWait(campaignId: string) {
  await makeDue(campaignId);
  platform.feed.announce(campaignId);
}

const waitOf = ({ nextAttemptAt, lastErrorAt }: Record<string, string>) =>
  (Date.parse(nextAttemptAt!) - Date.parse(lastErrorAt!)) / 1000;

it('retries one message on the standard’s schedule, is disabled, and loses nothing when it is resumed', async () => {
  const { id, gm } = await newTable({}, founder);
  const { receiver, path, when, caughtUp } = await hook(gm, {}, () => 500);
  const [first, second] = [await roll(gm), await roll(gm)];

  const hours = [2, 5, 10, 14, 20, 24].map((count) => count * 3600);
  for (const [at, seconds] of [5, 300, 1800, ...hours].entries()) {
    const status = await when(({ failures }) => failures === at + 1);
    expect(status).toMatchObject({ status: 'retrying', lastError: 'The receiver answered 500.', backlog: 2 });
    expect(waitOf(status)).toBeGreaterThanOrEqual(seconds);
    expect(waitOf(status)).toBeLessThanOrEqual(seconds * 1.11);
    await skipWait(id);
  }
  expect(await when(({ status }) => status === 'disabled')).toMatchObject({
    disabledReason: 'failing',
    failures: 10,
    nextAttemptAt: null,
  });
  expect(new Set(receiver.messages.map(({ headers }) => headers['webhook-id'])).size).toBe(1);

  receiver.answer = () => 204;
  await gm.post(`${path}/resume`);
  expect(await caughtUp()).toMatchObject({ status: 'active', failures: 0, disabledReason: null });
  expect(receiver.indexes).toEqual([...Array(11).fill(first), second]);
});

it('waits as long as the receiver asks, whatever is played meanwhile, and forgets failures at a success', async () => {
  const { id, gm } = await newTable({}, founder);
  const busy = await hook(gm, {}, ({ response }) => (response.setHeader('retry-after', '120'), 429));
  const other = await hook(gm);
  await roll(gm);
  expect(waitOf(await busy.when(({ failures }) => failures === 1))).toBeGreaterThanOrEqual(120);
  await roll(gm);
  await other.caughtUp();
  expect(busy.receiver.indexes).toEqual([4]);

  busy.receiver.answer = ({ body }) => (body.data.index === 4 ? 204 : 503);
  await skipWait(id);
  expect(await busy.when(({ after }) => after === 4)).toMatchObject({
    failures: 1,
    lastError: 'The receiver answered 503.',
  });
});

it('takes over a lease that has run out, and ignores what its first holder then reports', async () => {
  const { id, gm } = await newTable({}, founder);
  const { receiver, path, caughtUp } = await hook(gm);
  const outbox = new Outbox(platform.database);
  const [claim] = await platform.database.transaction(async (sql) => {
    await sql.query('UPDATE webhooks SET cursor = 1 WHERE campaign_id = $1', [id]);
    return new Outbox(sql).claim([id], 10);
  });
  expect(await outbox.claim([id], 10)).toEqual([]);

  await skipWait(id);
  await caughtUp();
  await outbox.settle([{ claim: claim!, cursor: 1, failures: 1, delivered: false, error: 'Too late.' }]);

  expect(receiver.indexes).toEqual([2, 3]);
  expect(await gm.get(path)).toMatchObject({ status: 'active', after: 3, lastError: null });
});

it('goes with its campaign, even in the middle of a message', async () => {
  const { id, gm } = await newTable({}, founder);
  const { receiver } = await hook(gm, { after: 2 }, () => undefined);
  const { response } = await receiver.nth(1);
  await gm.delete('/v1/campaign');
  response.end();

  expect(await platform.database.query('SELECT FROM webhooks WHERE campaign_id = $1', [id])).toEqual([]);
  await (await hook((await newTable({}, founder)).gm, { after: 2 })).caughtUp();
});
