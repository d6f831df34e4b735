import type { PGlite } from '@electric-sql/pglite' with { 'resolution-mode': 'import' };

/** PGlite's file system throws errors that have only a number, which is this one on a full disk. */
const NO_SPACE = 51;

/** Opens the database in a folder, and creates it if the folder is empty. */
export async function startPglite(folder: string): Promise<PGlite> {
  const { PGlite } = await import('@electric-sql/pglite');
  // PGlite's own error does not say why a start failed. Postgres's log does.
  let reason: string | undefined;
  const onStderr = (line: string): boolean => {
    reason ??= /\] (?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
    return false;
  };
  // The default of 128 MB would be a quarter of the service's memory, and the system caches the files anyway.
  const startParams = [...PGlite.defaultStartParams, '-c', 'shared_buffers=16MB'];
  return PGlite.create(folder, { onStderr, startParams }).catch((cause: unknown) => {
    if ((cause as { errno?: number }).errno === NO_SPACE) reason ??= 'No space left on device';
    throw reason ? new Error(reason, { cause }) : cause;
  });
}
