import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { realpath, rm, symlink } from 'node:fs/promises';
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
  const real = await realpath(folder);
  const name = `wild-die-${createHash('sha256').update(real).digest('hex').slice(0, 24)}`;
  const socket = join(real, 'lock');
  const inUse = new OperatorError(
    `Another Wild Die process is using ${folder}. Stop it, or set DATA_DIR to another folder. Several instances need DATABASE_URL.`,
  );
  const claim = async (path: string): Promise<Server> => {
    if (await answers(path)) throw inUse;
    await rm(socket, { force: true });
    return listen(path);
  };
  const claimByPath = async (): Promise<Server> => {
    if (process.platform === 'win32') return claim(`\\\\.\\pipe\\${name}`);
    if (Buffer.byteLength(socket) <= SOCKET_PATH_BYTES) return claim(socket);
    // This is where 1.0.0 listens when the folder's path is long.
    const released = join(tmpdir(), name);
    if (existsSync(released) && (await answers(released))) throw inUse;
    return throughShortLink(real, (link) => claim(join(link, 'lock')));
  };

  // This lock is held only while a dead holder's socket is cleared away, so that two starts cannot both do that.
  const endTurn = await lock(folder, {
    lockfilePath: join(folder, 'starting'),
    retries: { retries: 60, factor: 1, minTimeout: 250 },
  });
  const server = await claimByPath().finally(endTurn);
  return async () => {
    // Closing removes the socket by the path that it was made under, which is gone if that was a link.
    if (server.address() !== socket) await rm(socket, { force: true });
    await once(server.close(), 'close');
  };
}

/** Only the path that names a socket must be short. The link is not in TMPDIR, which may be long itself. */
async function throughShortLink<Result>(
  folder: string,
  use: (link: string) => Promise<Result>,
): Promise<Result> {
  const link = `/tmp/wild-die-${randomUUID()}`;
  await symlink(folder, link);
  return use(link).finally(() => rm(link));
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
