import { createHash } from 'node:crypto';
import { realpath, rm } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { OperatorError } from '../config/operator-error';

/** The longest socket path that every Unix takes. */
const SOCKET_PATH_BYTES = 100;

/**
 * Claims a folder by listening on a socket in it. The system closes the socket when its process dies, so the claim
 * ends with a `kill -9`, and never while its holder is only busy or suspended, as a lock that expires would.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const path = socketFor(await realpath(folder));
  // This lock is held only while a dead holder's socket is cleared away, so that two starts cannot both do that.
  const endTurn = await lock(folder, {
    lockfilePath: join(folder, 'starting'),
    retries: { retries: 60, factor: 1, minTimeout: 250 },
  });
  try {
    if (await answers(path)) {
      throw new OperatorError(
        `Another Wild Die process is using ${folder}. Stop it, or set DATA_DIR to another folder. Several instances need DATABASE_URL.`,
      );
    }
    if (process.platform !== 'win32') await rm(path, { force: true });
    const server = await listen(path);
    return () => new Promise((resolve) => server.close(() => resolve()));
  } finally {
    await endTurn();
  }
}

function socketFor(folder: string): string {
  const name = `wild-die-${createHash('sha256').update(folder).digest('hex').slice(0, 24)}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  const inside = join(folder, 'lock');
  return Buffer.byteLength(inside) <= SOCKET_PATH_BYTES ? inside : join(tmpdir(), name);
}

function answers(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = connect(path, () => {
      probe.destroy();
      resolve(true);
    });
    probe.on('error', (error: NodeJS.ErrnoException) =>
      resolve(error.code !== 'ENOENT' && error.code !== 'ECONNREFUSED'),
    );
  });
}

function listen(path: string): Promise<Server> {
  return new Promise((resolve, reject) => {
    const server = createServer((socket) => socket.destroy()).unref();
    server.on('error', reject).listen(path, () => resolve(server));
  });
}
