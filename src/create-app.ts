import type { DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { declareMinimal } from './modules/minimal/declare-minimal';
import type { Settings } from './platform/config/settings';
import { createAdapter } from './platform/http/adapter';
import { openApiDocument } from './platform/http/openapi';
import { serveSwaggerUi } from './platform/http/swagger-ui';
import { nestLogger } from './platform/runtime/log';

/** Builds the Nest application around a root module, ready to listen. */
export async function createApp(root: DynamicModule, settings: Settings): Promise<NestFastifyApplication> {
  const app = await NestFactory.create<NestFastifyApplication>(root, await createAdapter(settings), {
    logger: nestLogger,
    bodyParser: false,
    abortOnError: false,
  });
  serveSwaggerUi(app, settings, () => declareMinimal(openApiDocument(app), app));
  return app.init();
}
