import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import { sharedUrl } from './contract';

const hasShell =
  process.platform !== 'win32' &&
  (Boolean(process.env.CI) || spawnSync('bash', ['-c', 'curl --version']).status === 0);
if (!hasShell) process.stderr.write('Skipping the manual’s shell examples: they need bash and curl.\n');

/** A test that needs bash and curl. `npm test` passes on a machine with only Node, but CI may not skip it. */
export const inShell = hasShell ? it : it.skip;

/** Runs an example of the manual against the shared service, and gives what it prints. */
export async function runShell(script: string): Promise<string> {
  const aimed = script.replaceAll('localhost:3000', new URL(sharedUrl()).host);
  const env = { PATH: process.env.PATH };
  return (await promisify(execFile)('bash', ['-eo', 'pipefail', '-c', aimed], { env })).stdout;
}
