import { readSettings, type Settings } from '../platform/config/settings';
import { log } from '../platform/runtime/log';
import { type Server, startServer } from '../server';

/** Starts the service, which then runs until a signal asks it to stop. */
export async function serve(settings: Settings = readSettings(process.env)): Promise<Server> {
  log.level = settings.logLevel;
  const server = await startServer(settings);
  if (!settings.databaseUrl) {
    log.warn(
      `Using the embedded database in ${settings.dataDir}. It survives a crash but not a power cut; set DATABASE_URL for that.`,
    );
  }

  let exitCode = 0;
  const fail = (reason: string): void => {
    exitCode = 1;
    log.fatal(reason);
    // The reason is shown whatever LOG_LEVEL says, as that of a failed start is.
    console.error(reason);
  };
  let stopping = false;
  const stop = (): void => {
    // npm passes on the Ctrl-C that the terminal has already sent, so a second signal does not mean impatience.
    if (stopping) return;
    stopping = true;
    log.info('Finishing the commits in flight');
    void server
      .stop()
      .catch((error: unknown) => fail(error instanceof Error ? error.message : String(error)))
      .finally(() => process.exit(exitCode));
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  server.onFailure((reason) => {
    fail(reason);
    stop();
  });
  log.info(
    { url: server.url },
    `Wild Die is ready. Swagger UI is at ${settings.publicUrl ?? server.url}/docs`,
  );
  return server;
}
