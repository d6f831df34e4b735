import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';

/** The directives of a Content Security Policy, each with its one source or its list of them. */
export type Directives = Readonly<Record<string, string | readonly string[]>>;

interface Policy {
  readonly contentSecurityPolicy: { readonly useDefaults: false; readonly directives: Directives };
}

/** Makes Helmet's options for a policy. Its defaults are left out, because they break a service on plain HTTP. */
export const policy = (directives: Directives): Policy => ({
  contentSecurityPolicy: { useDefaults: false, directives },
});

export const unframedPolicy = (directives: Directives): Policy =>
  policy({ ...directives, 'frame-ancestors': "'none'" });

/** Pages may use what this service serves, and nothing from another host. */
export const PAGE_POLICY = unframedPolicy({
  'default-src': "'self'",
  'style-src': ["'self'", "'unsafe-inline'"],
  'img-src': ["'self'", 'data:', 'blob:'],
  'font-src': ["'self'", 'data:'],
  'base-uri': "'none'",
});

/** Gives every answer Helmet's headers. A route may replace the policy with its `helmet` option or `reply.helmet`. */
export async function addSecurityHeaders(fastify: FastifyInstance): Promise<void> {
  // Swagger UI adds its own routes. This hook must come before the one in which Helmet reads their options.
  fastify.addHook('onRoute', (route) => {
    if (route.url.startsWith('/docs')) route.helmet ??= PAGE_POLICY;
  });
  await fastify.register(helmet, {
    ...unframedPolicy({ 'default-src': "'none'" }),
    // Other sites embed the charts as images or frames. Elsewhere `frame-ancestors` forbids framing.
    crossOriginResourcePolicy: { policy: 'cross-origin' },
    xFrameOptions: false,
    // HSTS binds the operator's whole host name, so it is left to the proxy that holds the certificate.
    strictTransportSecurity: false,
  });
}
