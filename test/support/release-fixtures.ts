// `npm run release-fixtures` records what this version stores and promises, for every later one to be tested against.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { VERSION } from '../../src/platform/runtime/package';
import { playLongCampaign } from '../play/long-campaign';
import { playOddCampaign } from '../play/odd-campaign';
import { PLAYABLE } from '../play/random-table';
import { Api, newTable } from './api';
import { Postgres, program } from './postgres';
import { startService, wildDie } from './service';
import { postgresStorage, type Storage } from './storage';

const ODDITIES = 'oddities';
const folder = join('test', 'fixtures', 'releases', VERSION);
const save = (name: string, content: string | Buffer) =>
  writeFileSync(join(folder, `${name}.gz`), gzipSync(content));

/** Leaves a row in every table, and a fight that waits for a player's decision. */
async function playBriefly(url: string) {
  const app = await new Api(undefined, url).post('/v1/apps', { name: 'Dice bot' });
  await new Api(app.key, url).post('/v1/campaigns', { name: 'A channel', externalId: 'table-1' });
  const bot = new Api(app.key, url, { campaign: 'table-1' });
  await bot.post('/v1/members', { name: 'Ash', externalId: 'user-1' });
  await bot.with({ 'act-as': 'external:user-1' }).post('/v1/chat', { line: 'macro lucky = 3D+1' });

  const { gm, player, verifierKey } = await newTable(
    { houseRules: { name: 'Our rules' } },
    new Api(undefined, url),
  );
  await gm.post('/v1/invitations', { role: 'spectator' });
  // No later entry is of this kind, so nothing is ever sent.
  const webhook = await gm.post('/v1/webhooks', { url: `${url}/hook`, types: ['campaign-create'] });
  await player.post('/v1/chat', { line: 'macro lucky = 3D+1' });
  await gm.post('/v1/vehicles', { name: 'Runabout', template: 'car' });
  const metadata = { token: 'kestrel.png' };
  await gm.post('/v1/characters', { name: 'Kestrel', template: 'explorer', owner: player.id, metadata });
  await gm.post('/v1/characters', { name: 'Bandit', template: 'soldier' });
  await gm.post('/v1/characters/Kestrel/awards', {
    points: { character: 20 },
    reason: 'the first adventure',
  });
  await player.post('/v1/characters/Kestrel/advancements', { trait: 'dodge' });
  const check = await player.post('/v1/characters/Kestrel/checks', {
    trait: 'search',
    difficulty: 'Moderate',
    label: 'the crypt',
  });
  await player.post(`/v1/rolls/${check.roll.id}/amend`, { characterPoints: 1 });
  await player.with({ 'Idempotency-Key': 'kept' }).post('/v1/rolls', { dice: 'd8', ruleset: 'd4' });
  await player.post('/v1/rolls', { dice: '3D', visibility: 'blind' });
  await gm.post(`/v1/rolls/${(await gm.post('/v1/rolls', { dice: '2D', visibility: 'private' })).id}/reveal`);
  await gm.post('/v1/encounters', {
    name: 'The ford',
    combatants: [{ character: 'Kestrel' }, { character: 'Bandit', secret: true }],
  });
  await gm.post('/v1/encounters/current/start', { order: ['Bandit', 'Kestrel'] });
  await gm.post('/v1/encounters/current/end-turn');
  await gm.post('/v1/encounters/current/undo');
  await gm.post('/v1/encounters/current/attack', { target: 'Kestrel' });

  const answers = [];
  for (const member of [gm, player]) {
    for (const path of [
      '/v1/me',
      '/v1/members',
      '/v1/characters',
      '/v1/vehicles',
      '/v1/rolls',
      '/v1/encounters/current',
      '/v1/characters/Kestrel/advancements',
    ]) {
      answers.push({ key: member.key, path, answer: await member.get(path) });
    }
  }
  const { id, types } = webhook;
  answers.push({ key: gm.key, path: '/v1/webhooks', answer: { items: [{ id, url: webhook.url, types }] } });

  save('receipt.json', JSON.stringify(await player.get(`/v1/rolls/${check.roll.id}/receipt`)));
  const headers = { authorization: `Bearer ${gm.key}` };
  const backup = await fetch(`${url}/v1/campaign/backup`, { method: 'POST', headers });
  writeFileSync(join(folder, 'campaign-backup.gz'), Buffer.from(await backup.arrayBuffer()));
  const { checkpoint } = await gm.get('/v1/log/checkpoint');
  return { appKey: app.key, gmKey: gm.key, playerKey: player.key, verifierKey, checkpoint, answers };
}

/** A long campaign in every game that has templates, and one of oddities. Each is also saved as its game master's export. */
async function playCampaigns(url: string) {
  const campaigns: Record<string, object> = {};
  for (const [seed, name] of [...PLAYABLE.map(({ id }) => id), ODDITIES].entries()) {
    const ruleset = name === ODDITIES ? 'classic' : name;
    const settings = { name, ruleset, allowSeeds: true, allowRealDice: true };
    const table = await newTable(settings, new Api(undefined, url));
    const paused = await (name === ODDITIES ? playOddCampaign(table) : playLongCampaign(table, seed));
    const headers = { authorization: `Bearer ${table.gm.key}` };
    save(`campaigns/${name}.ndjson`, await (await fetch(`${url}/v1/log/export`, { headers })).text());
    const { size, checkpoint } = await table.gm.get('/v1/log/checkpoint');
    campaigns[name] = { gmKey: table.gm.key, playerKey: table.player.key, size, checkpoint, paused };
  }
  return campaigns;
}

/** Plays on a new database, and saves what the play gives with a dump of that database. */
async function record(
  postgres: Postgres,
  prefix: string,
  play: (url: string) => Promise<object>,
): Promise<Storage> {
  const storage = await postgresStorage(postgres.url);
  const service = await startService({}, storage);
  process.env.TEST_SERVICE_URL = service.url;
  save(`${prefix}expected.json`, JSON.stringify(await play(service.url).finally(() => service.stop())));

  const dump = execFileSync(
    program('pg_dump'),
    ['--rows-per-insert=100', '--no-owner', '--no-privileges', storage.env.DATABASE_URL],
    { encoding: 'utf8', maxBuffer: Infinity },
  );
  // These lines are for psql alone.
  save(`${prefix}dump.sql`, dump.replace(/^\\(un)?restrict .*$/gm, ''));
  return storage;
}

async function recordRelease(): Promise<void> {
  // A release's fixtures never change, so this fails if they have been recorded.
  mkdirSync(folder);
  const postgres = await Postgres.create();
  try {
    for (const name of ['openapi.json', 'schema.graphql']) save(name, readFileSync(join('openapi', name)));
    const { env } = await record(postgres, '', playBriefly);
    const { code, stderr } = await wildDie(['backup', join(folder, 'backup.gz')], env);
    if (code !== 0) throw new Error(stderr);
    mkdirSync(join(folder, 'campaigns'));
    await record(postgres, 'campaigns/', playCampaigns);
  } finally {
    await postgres.remove();
  }
}

void recordRelease();
