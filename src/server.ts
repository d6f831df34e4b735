import 'reflect-metadata';
import type { AddressInfo } from 'node:net';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AppModule } from './app.module';
import { createApp } from './create-app';
import { OperatorError } from './platform/config/operator-error';
import { checkExposure, type Settings } from './platform/config/settings';
import { areSeedsExposed, retireSeeds } from './platform/operations/retire-seeds';
import { Platform } from './platform/platform';
import { log } from './platform/runtime/log';
import { counted } from './rules/kernel/chat';

/** At shutdown, answers in flight get this long before their connections are cut. */
const GRACE_MS = 3000;
/** The whole shutdown gets the time of one query, the grace, and this much more. */
const CLOSING_MS = 2000;

export interface Server {
  readonly url: string;
  /** Calls back if the service cannot go on. It then answers 503 until it is stopped. */
  onFailure(listener: (reason: string) => void): void;
  /** Fails with the reason if it misses its deadline. Only ending the process then stops what is left. */
  stop(): Promise<void>;
}

export async function startServer(settings: Settings): Promise<Server> {
  checkExposure(settings);
  const platform = await Platform.open(settings);
  try {
    const missingRight = await platform.database.writeCheck.run();
    if (missingRight) throw new OperatorError(missingRight);
    if (platform.database.throughPooler)
      log.info('DATABASE_URL leads to a pooler, so statements are not prepared and event streams poll');
    // Seeds are still exposed if a restore was interrupted before its last step.
    if (await areSeedsExposed(platform.database)) await retireSeeds(platform);
    const app = await createApp(await AppModule.register(platform), settings);
    await listen(app, settings);
    return {
      url: urlOf(app.getHttpServer().address() as AddressInfo),
      onFailure: (listener) => platform.database.onCrash(listener),
      stop: () => stopInTime(app, platform),
    };
  } catch (error) {
    await platform.close();
    throw error;
  }
}

async function listen(app: NestFastifyApplication, { host, port }: Settings): Promise<void> {
  await app.listen(port, host).catch(async (cause: unknown) => {
    await app.close();
    if (!(cause instanceof Error && 'syscall' in cause)) throw cause;
    throw new OperatorError(`Cannot listen on HOST ${host} and PORT ${port}: ${cause.message}`, { cause });
  });
}

function stopInTime(app: NestFastifyApplication, platform: Platform): Promise<void> {
  const deadlineMs = platform.database.deadlineMs + GRACE_MS + CLOSING_MS;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      const { waiting } = platform.ledger;
      const reason =
        waiting > 0
          ? `the database had not committed ${counted(waiting, 'command')}`
          : 'every command was answered, but some connections had not closed';
      reject(new OperatorError(`The shutdown missed its deadline of ${deadlineMs / 1000} s: ${reason}.`));
    }, deadlineMs);
    stop(app, platform)
      .finally(() => clearTimeout(timer))
      .then(resolve, reject);
  });
}

async function stop(app: NestFastifyApplication, platform: Platform): Promise<void> {
  await platform.drain();
  const http = app.getHttpServer();
  const started = Date.now();
  // A kept-alive connection would hold the server open after its last answer.
  const closeConnections = setInterval(
    () => (Date.now() - started < GRACE_MS ? http.closeIdleConnections() : http.closeAllConnections()),
    50,
  );
  await app.close();
  clearInterval(closeConnections);
  await platform.close();
}

function urlOf({ address, port }: AddressInfo): string {
  if (['0.0.0.0', '::'].includes(address)) return `http://127.0.0.1:${port}`;
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}`;
}
