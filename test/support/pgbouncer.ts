import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort } from './postgres';
import { administer, temporaryFolder } from './storage';
import { until } from './wait';

/** Puts a transaction pooler before a database, and gives the URL that leads through it. */
export async function startPgbouncer(databaseUrl: string) {
  const folder = await temporaryFolder();
  const url = new URL(databaseUrl);
  const port = await freePort();
  const settings = join(folder, 'pgbouncer.ini');
  await writeFile(
    settings,
    `[databases]
* = host=${url.hostname} port=${url.port || 5432} user=${url.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
`,
  );
  await chmod(folder, 0o755);
  // PgBouncer refuses to run as root, and Debian keeps it off other users' PATH.
  const pgbouncer = spawn(
    'pgbouncer',
    [...(process.getuid?.() === 0 ? ['--user', 'nobody'] : []), settings],
    {
      env: { PATH: `${process.env.PATH}:/usr/sbin` },
      stdio: 'ignore',
    },
  );
  await once(pgbouncer, 'spawn');
  url.host = `127.0.0.1:${port}`;
  await until(() => administer(url.href, 'SELECT').catch(() => undefined));
  const stop = () => {
    pgbouncer.kill();
    return rm(folder, { recursive: true });
  };
  return { url: url.href, stop };
}
