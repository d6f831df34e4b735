import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chmod, rm, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { temporaryFolder } from './storage';
import { until } from './wait';

const executable = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'nginx'))
  .find((path) => existsSync(path));

/** Whether the tests of the proxy run. CI may not skip them. */
export const hasNginx = executable !== undefined || Boolean(process.env.CI);
if (!hasNginx) process.stderr.write('Skipping the tests behind a proxy: put nginx on PATH.\n');

const CERTIFICATE =
  'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem';

/**
 * Runs nginx with this in its `http` block, and gives the function that stops it. It finds a self-signed certificate in
 * `fullchain.pem` and `privkey.pem`.
 */
export async function startNginx(http: string): Promise<() => Promise<void>> {
  if (!executable) throw new Error('CI needs nginx on PATH or in /usr/sbin.');
  const folder = await temporaryFolder();
  // Started as root, nginx runs its workers as another user, who writes large bodies here.
  await chmod(folder, 0o755);
  await promisify(execFile)('openssl', CERTIFICATE.split(' '), { cwd: folder });
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  await writeFile(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; error_log stderr; events {} http { access_log off; ${paths.join(' ')}\n${http}}`,
  );

  const child = spawn(executable, ['-p', folder, '-c', 'nginx.conf']);
  const exited = once(child, 'close');
  let complaints = '';
  child.stderr.on('data', (chunk) => (complaints += chunk));
  const stop = async () => {
    child.kill();
    await exited;
    await rm(folder, { recursive: true });
  };
  // nginx writes this file once it listens.
  await until(() => existsSync(join(folder, 'nginx.pid')) || child.exitCode !== null);
  if (child.exitCode === null) return stop;
  await stop();
  throw new Error(`nginx did not start: ${complaints}`);
}
