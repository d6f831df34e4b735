import type { Settings } from '../../platform/config/settings';
import { Problem } from '../../platform/problems/problem';

/**
 * Refuses a page whose origin the operator has not named. Unlike the API, it does not compare the origin with `Host`,
 * which a page matches after DNS rebinding.
 */
export function checkOrigin(origin: string | undefined, { corsOrigins, publicUrl }: Settings): void {
  if (origin === undefined || corsOrigins.includes('*') || corsOrigins.includes(origin)) return;
  if (publicUrl !== undefined && origin === new URL(publicUrl).origin) return;
  throw new Problem(
    403,
    'foreign-origin',
    `Pages on ${origin} may not call /mcp. The operator can add that origin to CORS_ORIGINS.`,
  );
}
