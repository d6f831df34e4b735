import 'reflect-metadata';
import type { AddressInfo } from 'node:net';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AppModule } from './app.module';
import { OperatorError } from './platform/config/operator-error';
import { checkExposure, type Settings } from './platform/config/settings';
import { createAdapter } from './platform/http/adapter';
import { serveSwaggerUi } from './platform/http/swagger-ui';
import { areSeedsExposed, retireSeeds } from './platform/operations/retire-seeds';
import { Platform } from './platform/platform';
import { ProblemFilter } from './platform/problems/problem.filter';
import { nestLogger } from './platform/runtime/log';
import { ShapePipe } from './platform/shapes/shape.pipe';

/** How long answers that are on their way get before their connections are cut. */
const GRACE_MS = 3000;

export interface Server {
  readonly url: string;
  stop(): Promise<void>;
}

export async function startServer(settings: Settings): Promise<Server> {
  checkExposure(settings);
  const platform = await Platform.open(settings);
  try {
    // A restore that was interrupted before its last step.
    if (await areSeedsExposed(platform.database)) await retireSeeds(platform);
    const app = await createApp(platform);
    await listen(app, settings);
    return { url: urlOf(app.getHttpServer().address() as AddressInfo), stop: () => stop(app, platform) };
  } catch (error) {
    await platform.close();
    throw error;
  }
}

async function createApp(platform: Platform): Promise<NestFastifyApplication> {
  const app = await NestFactory.create<NestFastifyApplication>(
    await AppModule.on(platform),
    createAdapter(platform.settings),
    {
      logger: nestLogger,
      bodyParser: false,
      abortOnError: false,
    },
  );
  app.useGlobalPipes(new ShapePipe()).useGlobalFilters(new ProblemFilter());
  serveSwaggerUi(app);
  return app.init();
}

async function listen(app: NestFastifyApplication, { host, port }: Settings): Promise<void> {
  await app.listen(port, host).catch(async (cause: unknown) => {
    await app.close();
    if (!(cause instanceof Error && 'syscall' in cause)) throw cause;
    throw new OperatorError(`Cannot listen on HOST ${host} and PORT ${port}: ${cause.message}`, { cause });
  });
}

async function stop(app: NestFastifyApplication, platform: Platform): Promise<void> {
  await platform.drain();
  const http = app.getHttpServer();
  const started = Date.now();
  // A kept-alive connection would hold the server open after its last answer.
  const cutter = setInterval(
    () => (Date.now() - started < GRACE_MS ? http.closeIdleConnections() : http.closeAllConnections()),
    50,
  );
  await app.close();
  clearInterval(cutter);
  await platform.close();
}

function urlOf({ address, port }: AddressInfo): string {
  if (['0.0.0.0', '::'].includes(address)) return `http://127.0.0.1:${port}`;
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}`;
}
