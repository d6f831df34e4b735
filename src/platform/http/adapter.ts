import cors from '@fastify/cors';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../../rules/kernel/limits';
import type { Settings } from '../config/settings';
import { sendProblem } from '../problems/problem.filter';
import { SERVICE_LIMITS } from '../runtime/limits';
import { log } from '../runtime/log';
import { metrics } from '../runtime/metrics';
import { randomHex } from '../runtime/random';
import { readBodies } from './bodies';

/** Pages may use what this service serves, and nothing from another host. A route may set a policy of its own. */
const POLICY = {
  api: "default-src 'none'; frame-ancestors 'none'",
  page: "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; font-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
};
const PAGES = /^\/(docs|graphiql|$|\?)/;
const SAFE_REQUEST_ID = /^[\w.:-]{1,64}$/;

export function createAdapter(settings: Settings): FastifyAdapter {
  const adapter = new FastifyAdapter({
    bodyLimit: SERVICE_LIMITS.bodyBytes,
    requestTimeout: 60_000,
    trustProxy: settings.trustProxy,
    return503OnClosing: false,
    // A name of 100 characters, each percent-encoded as up to twelve.
    routerOptions: { maxParamLength: 12 * LIMITS.nameLength, ignoreTrailingSlash: false },
    requestIdHeader: false,
    genReqId: ({ headers }: { headers: Record<string, unknown> }) => {
      const given = headers['x-request-id'];
      return typeof given === 'string' && SAFE_REQUEST_ID.test(given) ? given : randomHex(8);
    },
    frameworkErrors: (error: Error, _request: FastifyRequest, reply: FastifyReply) =>
      sendProblem(reply, error),
    skipMiddie: true,
  });
  const fastify = adapter.getInstance<FastifyInstance>();
  readBodies(fastify);
  fastify.addHook('onRequest', (request, reply, done) => {
    reply
      .header('x-request-id', request.id)
      .header('x-content-type-options', 'nosniff')
      .header('referrer-policy', 'no-referrer')
      .header('cache-control', 'no-store')
      .header('content-security-policy', PAGES.test(request.url) ? POLICY.page : POLICY.api);
    done();
  });
  fastify.addHook('onResponse', (request, reply, done) => {
    account(request, reply);
    done();
  });
  if (settings.corsOrigins.length > 0) {
    void fastify.register(cors, {
      origin: settings.corsOrigins.includes('*') ? '*' : settings.corsOrigins,
      methods: ['GET', 'POST', 'PATCH', 'DELETE'],
      exposedHeaders: ['etag', 'retry-after', 'x-request-id'],
      maxAge: 7200,
    });
  }
  return adapter;
}

/** Logs the route's pattern and never the URL, which can hold a ticket or a share link. */
function account(request: FastifyRequest, { statusCode: status, elapsedTime }: FastifyReply): void {
  const route = request.routeOptions.url ? `${request.method} ${request.routeOptions.url}` : 'unknown';
  metrics.requests.observe({ route, status }, elapsedTime / 1000);
  log[route.includes(' /health/') ? 'debug' : 'info']({
    requestId: request.id,
    route,
    status,
    ms: Math.round(elapsedTime),
  });
}
