import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../../rules/kernel/limits';
import type { Settings } from '../config/settings';
import { sendProblem } from '../problems/problem.filter';
import { SERVICE_LIMITS } from '../runtime/limits';
import { log } from '../runtime/log';
import { metrics } from '../runtime/metrics';
import { randomHex } from '../runtime/random';
import { addBodyParsers } from './bodies';
import { addCors } from './cors';
import { LingeringResponse } from './lingering-close';
import { isForeign } from './origins';
import { addSecurityHeaders } from './security-headers';
import { isWebSocket, upgradingOnly } from './upgrades';

const SAFE_REQUEST_ID = /^[\w.:-]{1,64}$/;

export async function createAdapter(settings: Settings): Promise<FastifyAdapter> {
  const adapter = new FastifyAdapter({
    bodyLimit: SERVICE_LIMITS.bodyBytes,
    requestTimeout: 60_000,
    http: {
      // A foreign page's socket stays a plain request, which `addCors` refuses.
      IncomingMessage: upgradingOnly((request) => isWebSocket(request) && !isForeign(request, settings)),
      ServerResponse: LingeringResponse,
    },
    return503OnClosing: false,
    // A path may hold a name, and each of its characters may be percent-encoded as up to twelve.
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
  addBodyParsers(fastify);
  fastify.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id).header('cache-control', 'no-store');
    done();
  });
  fastify.addHook('onResponse', (request, reply, done) => {
    logRequest(request, reply);
    done();
  });
  // The security headers come before CORS, which answers a preflight without running the later hooks.
  addSecurityHeaders(fastify);
  await addCors(fastify, settings);
  return adapter;
}

/** Logs the route's pattern and never the URL, which can hold a ticket or a share link. */
function logRequest(request: FastifyRequest, { statusCode: status, elapsedTime }: FastifyReply): void {
  const { url } = request.routeOptions;
  const route = url ? `${request.method} ${url}` : 'unknown';
  metrics.requests.observe({ route, status }, elapsedTime / 1000);
  log[route.includes(' /health/') ? 'debug' : 'info']({
    requestId: request.id,
    route,
    status,
    ms: Math.round(elapsedTime),
  });
}
