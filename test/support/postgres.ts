import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { temporaryFolder } from './storage';

const exec = promisify(execFile);
const DEBIAN = '/usr/lib/postgresql';

/** From PG_BIN, Debian's folder, or the PATH. */
export function program(name: string): string {
  const [newest] = existsSync(DEBIAN)
    ? readdirSync(DEBIAN)
        .filter((version) => existsSync(join(DEBIAN, version, 'bin', 'initdb')))
        .sort((a, b) => Number(b) - Number(a))
    : [];
  return join(process.env.PG_BIN ?? (newest ? join(DEBIAN, newest, 'bin') : ''), name);
}

const isRoot = process.getuid?.() === 0;

/** Postgres refuses to run as root. */
async function run(name: string, ...args: string[]): Promise<void> {
  const options = { cwd: tmpdir() };
  await (isRoot
    ? exec('runuser', ['-u', 'postgres', '--', program(name), ...args], options)
    : exec(program(name), args, options));
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A throwaway Postgres server on loopback, with the default durability. */
export class Postgres {
  private constructor(
    private readonly folder: string,
    readonly port: number,
  ) {}

  /** @param files go into its folder, where `postgresql.auto.conf` and `pg_hba.conf` set it up */
  static async create(files: Record<string, string> = {}): Promise<Postgres> {
    const postgres = new Postgres(await temporaryFolder(), await freePort());
    if (isRoot) await exec('chown', ['postgres', postgres.folder]);
    await run(
      'initdb',
      '--auth=trust',
      '--username=postgres',
      '--encoding=UTF8',
      '--no-locale',
      '--no-sync',
      '-D',
      postgres.folder,
    );
    for (const [name, text] of Object.entries(files))
      await writeFile(join(postgres.folder, name), text, { mode: 0o600 });
    if (isRoot) await exec('chown', ['-R', 'postgres', postgres.folder]);
    await postgres.start();
    return postgres;
  }

  get url(): string {
    return `postgres://postgres@127.0.0.1:${this.port}/postgres`;
  }

  start(): Promise<void> {
    const options = `-p ${this.port} -h 127.0.0.1 -k ${this.folder}`;
    return run('pg_ctl', 'start', '--wait', '-D', this.folder, '-l', join(this.folder, 'log'), '-o', options);
  }

  /** Stops it as a crash would: no checkpoint, and recovery at the next start. */
  crash(): Promise<void> {
    return run('pg_ctl', 'stop', '--wait', '--mode=immediate', '-D', this.folder);
  }

  async remove(): Promise<void> {
    if (existsSync(join(this.folder, 'postmaster.pid'))) await this.crash();
    await rm(this.folder, { recursive: true, force: true });
  }
}
