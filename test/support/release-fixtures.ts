// `npm run release-fixtures` records what this version stores and promises, for every later one to be tested against.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { VERSION } from '../../src/platform/version';
import { Api, newTable } from './api';
import { Postgres, program } from './postgres';
import { startService, wildDie } from './service';
import { postgresStorage } from './storage';

const folder = join('test', 'fixtures', 'releases', VERSION);
const save = (name: string, content: string | Buffer) =>
  writeFileSync(join(folder, `${name}.gz`), gzipSync(content));

/** Leaves a row in every table, and a fight that waits for a player's decision. */
async function play(url: string) {
  const { gm, player, verifierKey } = await newTable(
    { houseRules: { name: 'Our rules' }, externalId: 'table-1' },
    new Api(undefined, url),
  );
  await gm.post('/v1/characters', { name: 'Kestrel', template: 'explorer', owner: player.id });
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
      '/v1/rolls',
      '/v1/encounters/current',
      '/v1/characters/Kestrel/advancements',
    ]) {
      answers.push({ key: member.key, path, answer: await member.get(path) });
    }
  }
  const { checkpoint } = await gm.get('/v1/log/checkpoint');
  return { gmKey: gm.key, playerKey: player.key, verifierKey, checkpoint, answers };
}

async function record(): Promise<void> {
  mkdirSync(join(folder, '..'), { recursive: true });
  // Fails if this version has been recorded: a release's fixtures never change.
  mkdirSync(folder);
  for (const name of ['openapi.json', 'schema.graphql']) save(name, readFileSync(join('openapi', name)));

  const postgres = await Postgres.create();
  try {
    const storage = await postgresStorage(postgres.url);
    const service = await startService({}, storage);
    process.env.TEST_SERVICE_URL = service.url;
    save('expected.json', JSON.stringify(await play(service.url).finally(() => service.stop())));

    const dump = execFileSync(
      program('pg_dump'),
      ['--inserts', '--no-owner', '--no-privileges', storage.env.DATABASE_URL],
      { encoding: 'utf8' },
    );
    // Lines for psql alone.
    save('dump.sql', dump.replace(/^\\(un)?restrict .*$/gm, ''));
    const { code, stderr } = await wildDie(['backup', join(folder, 'backup.gz')], storage.env);
    if (code !== 0) throw new Error(stderr);
  } finally {
    await postgres.remove();
  }
}

void record();
