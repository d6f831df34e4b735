import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { Module, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { Settings } from '../../platform/config/settings';
import { type Directives, PAGE_POLICY, pagePolicy } from '../../platform/http/security-headers';
import { builtPath } from '../../platform/runtime/package';

const ROOT = builtPath('web');

/** Each URL is listed because a wildcard route would search the disk for every unknown path of the API. */
const FILES = {
  '/docs-tour.js': 'home/tour.js',
  // Swagger UI is at both /docs and /docs/, and names its script relative to either.
  '/docs/docs-tour.js': 'home/tour.js',
  '/graphiql': 'graphiql/index.html',
  '/graphiql/app.js': 'graphiql/app.js',
  '/graphiql/app.css': 'graphiql/app.css',
  '/table': 'table/index.html',
  '/table/app.js': 'table/app.js',
  '/table/app.css': 'table/app.css',
  '/verify': 'verify/index.html',
};

/** Serves what the build makes of `src/web`. Pages take no key, and count against no rate limit. */
@Module({})
export class PagesModule implements OnModuleInit {
  constructor(
    private readonly host: HttpAdapterHost,
    private readonly settings: Settings,
  ) {}

  onModuleInit(): void {
    const fastify = this.host.httpAdapter.getInstance<FastifyInstance>();
    // Every answer is `no-store`, so that an upgrade never leaves a browser with an old verifier.
    const uncached = { cacheControl: false, etag: false, lastModified: false, acceptRanges: false };
    // Awaiting the plugin would finish every route before Nest has set its error handler.
    void fastify.register(fastifyStatic, { root: ROOT, serve: false, ...uncached });

    // The verifier page carries this policy itself, but only a header can forbid framing.
    const verifierPolicy = pagePolicy(
      JSON.parse(readFileSync(join(ROOT, 'verify', 'policy.json'), 'utf8')) as Directives,
    );
    for (const [url, file] of Object.entries(FILES)) {
      const onRequest = url === '/verify' ? verifierPolicy : PAGE_POLICY;
      fastify.get(url, { onRequest }, (_request, reply) => reply.sendFile(file));
    }

    // These pages find the service relative to their own address, which must not end in a slash.
    for (const page of ['table', 'verify'])
      fastify.get(`/${page}/`, (_request, reply) => reply.redirect(`../${page}`, 308));

    // Relative links would lose a path prefix that is typed without its last slash.
    const root = this.settings.publicUrl?.replaceAll('&', '&amp;') ?? '';
    const home = readFileSync(join(ROOT, 'home', 'index.html'), 'utf8').replaceAll('{{root}}', () => root);
    fastify.get('/', { onRequest: PAGE_POLICY }, (_request, reply) =>
      reply.type('text/html; charset=utf-8').send(home),
    );
  }
}
