import type { IncomingMessage } from 'node:http';
import cors from '@fastify/cors';
import type { FastifyInstance } from 'fastify';
import type { Settings } from '../config/settings';
import { Problem } from '../problems/problem';
import { sendProblem } from '../problems/problem.filter';
import { isForeign } from './origins';
import { isWebSocket } from './upgrades';

/** Lets pages on `CORS_ORIGINS` call the API, and refuses what a browser would send for any other page without asking. */
export async function addCors(fastify: FastifyInstance, settings: Settings): Promise<void> {
  fastify.addHook('onRequest', ({ raw }, reply, done) => {
    if (writesWithoutPreflight(raw) && isForeign(raw, settings)) {
      const detail = `Pages on ${raw.headers.origin} may not call this service. Its operator can add that origin to CORS_ORIGINS, or set PUBLIC_URL if it is the service’s own.`;
      sendProblem(reply, new Problem(403, 'foreign-origin', detail));
    } else done();
  });
  if (settings.corsOrigins.length === 0) return;
  await fastify.register(cors, {
    origin: settings.corsOrigins.includes('*') ? '*' : settings.corsOrigins,
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: [
      'etag',
      'preference-applied',
      'ratelimit-limit',
      'ratelimit-remaining',
      'ratelimit-reset',
      'retry-after',
      'x-request-id',
    ],
    maxAge: 7200,
  });
}

/** A browser asks first before it sends a key, JSON, a PATCH or a DELETE, but not before a socket or a form's POST. */
function writesWithoutPreflight(request: IncomingMessage): boolean {
  const { authorization, 'content-type': type = '' } = request.headers;
  const wasAsked = authorization !== undefined || /^application\/json\s*(;|$)/i.test(type);
  return isWebSocket(request) || (request.method === 'POST' && !wasAsked);
}
