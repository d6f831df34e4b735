import { IncomingMessage, type OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import type { FastifyInstance, onRequestHookHandler } from 'fastify';
import helmet from 'helmet';

/** The directives of a Content Security Policy, each with its one source or its list of them. */
export type Directives = Readonly<Record<string, string | readonly string[]>>;

/** Gives Helmet's headers for a policy. They are the same for every request, so make them once. */
export function securityHeaders(directives: Directives, { isPage = true } = {}): OutgoingHttpHeaders {
  const response = new ServerResponse(new IncomingMessage(new Socket()));
  helmet({
    // Helmet's default directives break a service on plain HTTP.
    contentSecurityPolicy: { useDefaults: false, directives },
    // Other sites embed the charts as images or frames. Elsewhere `frame-ancestors` forbids framing.
    crossOriginResourcePolicy: { policy: 'cross-origin' },
    xFrameOptions: false,
    // HSTS binds the operator's whole host name, so it is left to the proxy that holds the certificate.
    strictTransportSecurity: false,
    // These mean nothing on JSON.
    originAgentCluster: isPage,
    xDnsPrefetchControl: isPage,
    xDownloadOptions: isPage,
    xPermittedCrossDomainPolicies: isPage,
    xXssProtection: isPage,
  })(response.req, response, () => undefined);
  return { ...response.getHeaders() };
}

const UNFRAMED = { 'frame-ancestors': "'none'" };

/** Makes the `onRequest` hook of a page that has this policy, and that no other page may frame. */
export function pagePolicy(directives: Directives): onRequestHookHandler {
  const headers = securityHeaders({ ...directives, ...UNFRAMED });
  return (_request, reply, done) => {
    void reply.headers(headers);
    done();
  };
}

/** Pages may use what this service serves, and nothing from another host. */
export const PAGE_POLICY = pagePolicy({
  'default-src': "'self'",
  'style-src': ["'self'", "'unsafe-inline'"],
  'img-src': ["'self'", 'data:', 'blob:'],
  'font-src': ["'self'", 'data:'],
  'base-uri': "'none'",
});

/** Gives every answer the strictest policy. A page or a picture sets its own headers over these. */
export function addSecurityHeaders(fastify: FastifyInstance): void {
  const headers = securityHeaders({ 'default-src': "'none'", ...UNFRAMED }, { isPage: false });
  fastify.addHook('onRequest', (_request, reply, done) => {
    void reply.headers(headers);
    done();
  });
  // Swagger UI adds its own routes.
  fastify.addHook('onRoute', (route) => {
    if (route.url.startsWith('/docs')) route.onRequest = [route.onRequest ?? [], PAGE_POLICY].flat();
  });
}
