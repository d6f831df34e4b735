import { randomUUID } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';

/** Somewhere for a service to keep its data, as the settings that point there. */
export interface Storage {
  readonly env: { DATA_DIR: string; DATABASE_URL: string };
  remove(): Promise<void>;
}

export const temporaryFolder = () => mkdtemp(join(tmpdir(), 'wild-die-'));

/** A new database on the server at TEST_DATABASE_URL, or an embedded one without it. */
export function newStorage(): Promise<Storage> {
  const server = process.env.TEST_DATABASE_URL;
  return server ? postgresStorage(server) : embeddedStorage();
}

export async function embeddedStorage(): Promise<Storage> {
  const folder = await temporaryFolder();
  // Copying an empty database takes a fraction of the time of creating one.
  const template = process.env.TEST_TEMPLATE_DIR;
  if (template) await cp(template, join(folder, 'pglite'), { recursive: true });
  return {
    env: { DATA_DIR: folder, DATABASE_URL: '' },
    remove: () => rm(folder, { recursive: true, force: true }),
  };
}

export async function postgresStorage(server: string, options = ''): Promise<Storage> {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(server, `CREATE DATABASE ${name} ${options}`);
  const url = new URL(server);
  url.pathname = name;
  return {
    env: { DATA_DIR: '', DATABASE_URL: url.href },
    remove: async () => {
      await administer(server, `DROP DATABASE ${name} WITH (FORCE)`);
    },
  };
}

/** Runs SQL on a connection of its own, and gives the rows of a single statement. */
export async function administer(connectionString: string, statement: string) {
  const client = new Client({ connectionString });
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}
