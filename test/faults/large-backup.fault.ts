import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Client } from 'pg';
import { Api, newTable } from '../support/api';
import { startService, wildDie } from '../support/service';
import { newStorage, temporaryFolder } from '../support/storage';

it('backs up and restores entries as large as 1.0.0 stored, without the rows of a deleted campaign', async () => {
  const [folder, storage] = await Promise.all([temporaryFolder(), newStorage()]);
  const client = new Client({ connectionString: storage.env.DATABASE_URL });
  const run = (command: string, file: string, env = {}) =>
    wildDie([command, join(folder, file)], { ...storage.env, ...env });
  const entries = async (id: string) =>
    (
      await client.query(
        `SELECT index, at, nodes, committed_in, md5(body) FROM entries WHERE campaign_id = $1 AND kind <> 'retire' ORDER BY 1`,
        [id],
      )
    ).rows;
  // No request can make these any more.
  const store = (id: string, count: number, megabytes: number) =>
    client.query(
      `INSERT INTO entries SELECT $1, 1000 + n, now(), null, 0, 'old', 'gm', 'public', 'ab', '{}',
         repeat('"' || repeat('x', 999), 1000 * $3) || '漢'
       FROM generate_series(1, $2) n`,
      [id, count, megabytes],
    );
  const remove = (id: string) => client.query('DELETE FROM campaigns WHERE id = $1', [id]);
  try {
    await client.connect();
    const service = await startService({}, storage);
    const founder = new Api(undefined, service.url);
    const [kept, deleted] = [await newTable({}, founder), await newTable({}, founder)];
    await service.stop();

    await store(deleted.id, 40, 1);
    expect(await run('backup', 'many.gz', { NODE_OPTIONS: '--max-old-space-size=128' })).toMatchObject({
      code: 0,
    });

    await store(kept.id, 1, 34);
    await remove(deleted.id);
    expect(await entries(deleted.id)).toHaveLength(44);
    const saved = await entries(kept.id);
    expect(await run('backup', 'one.gz')).toMatchObject({ code: 0 });

    // With its last campaign deleted the database is as good as new, though the rows have yet to be erased.
    await remove(kept.id);
    expect(await run('restore', 'one.gz')).toMatchObject({ code: 0 });
    expect([await entries(kept.id), await entries(deleted.id)]).toEqual([saved, []]);
  } finally {
    await client.end();
    await Promise.all([storage.remove(), rm(folder, { recursive: true })]);
  }
});
