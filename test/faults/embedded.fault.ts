import { spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, stat, truncate, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { openEmbedded } from '../../src/platform/database/embedded';
import { lockFolder } from '../../src/platform/database/folder-lock';
import { Api, newTable } from '../support/api';
import { verifiedLog } from '../support/log';
import { startService, wildDie } from '../support/service';
import { temporaryFolder } from '../support/storage';
import { until } from '../support/wait';

const IN_USE = 'Another Wild Die process is using';
const MB = 1024 * 1024;

let folder: string;
beforeEach(async () => (folder = await temporaryFolder()));
afterEach(() => rm(folder, { recursive: true }));

describe('the folder lock', () => {
  it('holds on a long path, whatever TMPDIR is', async () => {
    const DATA_DIR = join(folder, 'ä'.repeat(100), 'data');
    await mkdir(DATA_DIR, { recursive: true });
    const unlock = await lockFolder(DATA_DIR);

    for (const TMPDIR of [folder, DATA_DIR, join(folder, 'missing')])
      expect(await wildDie(['migrate'], { DATA_DIR, TMPDIR })).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(IN_USE),
      });

    await unlock();
    expect(await readdir(DATA_DIR)).toEqual([]);
    await lockFolder(DATA_DIR).then((again) => again());
  });

  it('tells apart two long paths that begin alike', async () => {
    const paths = ['one', 'two'].map((name) => join(folder, 'a'.repeat(150), name));
    for (const path of paths) await mkdir(path, { recursive: true });

    for (const unlock of await Promise.all(paths.map(lockFolder))) await unlock();
  });

  it('respects the socket that 1.0.0 listens on', async () => {
    const released = createServer().listen(join(folder, 'lock'));
    await once(released, 'listening');

    await expect(lockFolder(folder).finally(() => released.close())).rejects.toThrow(IN_USE);
  });
});

it.each([
  ['PG_VERSION', /^\S+ was made by Postgres 17 and this Wild Die embeds Postgres \d+, so back it up/],
  ['postgresql.conf', /cannot be opened: .*PG_VERSION/],
])('refuses a folder that has only %s, and leaves it alone', async (file, reason) => {
  await mkdir(join(folder, 'pglite'));
  await writeFile(join(folder, 'pglite', file), '17\n');

  await expect(openEmbedded(folder)).rejects.toThrow(reason);
  expect(await readdir(folder, { recursive: true })).toEqual(['pglite', join('pglite', file)]);
});

// Linux lets any user mount a small disk in a namespace of their own, unless that has been turned off.
const NAMESPACE = ['--user', '--map-root-user', '--mount'];
const canMount = spawnSync('unshare', [...NAMESPACE, 'mount', '-t', 'tmpfs', 'tmpfs', '/tmp']).status === 0;

(canMount ? it : it.skip)(
  'answers 503 on a full disk, then recovers or exits with the reason (skipped without user namespaces)',
  async () => {
    const script = 'mount -t tmpfs -o size=80m tmpfs "$0" && echo mounted && cat';
    const holder = spawn('unshare', [...NAMESPACE, 'sh', '-c', script, folder]);
    await once(holder.stdout, 'data');
    const disk = `/proc/${holder.pid}/root${folder}`;
    const storage = { env: { DATA_DIR: disk, DATABASE_URL: '' }, remove: () => Promise.resolve() };
    const ballast = join(disk, 'ballast');
    const fillDisk = () => expect(writeFile(ballast, Buffer.alloc(80 * MB))).rejects.toThrow('ENOSPC');

    let service = await startService({}, storage);
    try {
      const nobody = new Api(undefined, service.url);
      const { gm } = await newTable({}, nobody);
      let entries = 4;
      const writeUntilRefused = async () => {
        for (; ; entries++) {
          const sheet = {
            name: `Extra ${entries}`,
            freeform: true,
            notes: randomBytes(15_000).toString('base64'),
          };
          const { ok, body } = await gm.send('post', '/v1/characters', sheet);
          if (!ok) return body;
        }
      };
      const full = { status: 503, detail: expect.stringContaining('disk is full') };

      // A table that cannot grow fails only its own statement.
      await fillDisk();
      expect(await writeUntilRefused()).toMatchObject(full);
      expect((await nobody.send('get', '/health/ready')).body).toMatchObject(full);
      expect((await gm.get('/v1/members')).items).toHaveLength(4);
      await rm(ballast);
      await nobody.get('/health/ready');

      // This leaves room for the tables, and none for the next 16 MB of the write-ahead log.
      await fillDisk();
      await truncate(ballast, (await stat(ballast)).size - 15 * MB);
      expect(await writeUntilRefused()).toMatchObject(full);
      await until(() => service.lines.some((line) => /has stopped: .*No space left on device/.test(line)));
      await until(() => !existsSync(`/proc/${service.pid}`));
      expect(await service.stop()).toBe(1);

      await rm(ballast);
      service = await startService({}, storage);
      expect((await verifiedLog(gm.at(service.url))).length).toBeGreaterThanOrEqual(entries);
    } finally {
      await service.stop('SIGKILL');
      holder.stdin.end();
    }
  },
);
