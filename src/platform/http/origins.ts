import type { IncomingMessage } from 'node:http';
import type { Settings } from '../config/settings';

/**
 * The origin that the caller says it reached the service at, or nothing if it names none. A false header spoils only the
 * sender's own answer, and another site's page cannot set one, so proxies need not be trusted for this.
 */
export function requestedOrigin({ headers }: IncomingMessage): string {
  const first = (name: string): string | undefined => headers[name]?.toString().split(',')[0]?.trim();
  const scheme = /^(https|wss)$/i.test(first('x-forwarded-proto') ?? '') ? 'https' : 'http';
  return URL.parse(`${scheme}://${first('x-forwarded-host') ?? first('host') ?? ''}`)?.origin ?? '';
}

/** Tells whether a request comes from a page that is neither the service's own nor in `CORS_ORIGINS`. */
export function isForeign(request: IncomingMessage, { corsOrigins, publicUrl }: Settings): boolean {
  const { origin, 'sec-fetch-site': site } = request.headers;
  // The browser's own word holds even behind a proxy that passes on no host name.
  if (origin === undefined || site === 'same-origin') return false;
  if (corsOrigins.includes('*') || corsOrigins.includes(origin)) return false;
  const page = URL.parse(origin);
  if (!page) return true;
  if (publicUrl !== undefined && page.origin === new URL(publicUrl).origin) return false;
  // The scheme is not compared, because a proxy that ends TLS may not say so.
  return page.host !== URL.parse(requestedOrigin(request))?.host;
}
