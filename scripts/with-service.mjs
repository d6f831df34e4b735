import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addressOf } from './address-of.mjs';

/** Runs the built service on an empty database for as long as `use` needs its address. */
export async function withService(use) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'wild-die-'));
  const service = spawn(process.execPath, ['dist/src/main.js', 'serve'], {
    env: { DATA_DIR, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(service, 'exit');
  try {
    await use(await addressOf(service));
  } finally {
    service.kill();
    await exited;
    rmSync(DATA_DIR, { recursive: true });
  }
}
