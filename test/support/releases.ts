import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readSettings } from '../../src/platform/config/settings';
import { Database } from '../../src/platform/database/database';
import type { Storage } from './storage';

const FOLDER = join('test', 'fixtures', 'releases');

export const RELEASES = readdirSync(FOLDER);

export const fixturePath = (release: string, file: string) => join(FOLDER, release, `${file}.gz`);

export const readFixture = (release: string, file: string) =>
  gunzipSync(readFileSync(fixturePath(release, file))).toString();

/** Leaves the storage as the release left its database, with none of the later migrations. */
export async function loadDump({ env }: Storage, dump: string): Promise<void> {
  const database = await Database.open(readSettings(env), []);
  await database.orm.query(`DROP TABLE migrations; ${dump}`).finally(() => database.close());
}
