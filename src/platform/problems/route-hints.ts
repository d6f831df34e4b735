import type { RefusalCode } from '../../rules/kernel/error-codes';
import { Refusal } from '../../rules/kernel/refusal';

/** The rules know no routes, so the service adds where a caller can look up what they got wrong. */
const ROUTE_HINTS: Partial<Record<RefusalCode, string>> = {
  'no-such-character': 'GET /v1/characters lists them.',
  'no-such-member': 'GET /v1/members lists them.',
  'unknown-owner': 'GET /v1/members lists the members.',
  'invalid-house-rules': 'GET /v1/rulesets/schema describes every field.',
};

export function withRouteHint(refusal: Refusal): Refusal {
  const hint = ROUTE_HINTS[refusal.code];
  if (hint === undefined) return refusal;
  const hinted = (detail: string): string => (detail === refusal.detail ? `${detail} ${hint}` : detail);
  const faults = refusal.faults.map(({ pointer, detail }) => ({ pointer, detail: hinted(detail) }));
  return new Refusal(refusal.kind, refusal.code, hinted(refusal.detail), faults);
}
