import type { TypedEvent } from './types';

/**
 * The events of an answer or a log entry, as a union that `type` narrows. A newer service may send types that
 * are not in it, so pass over those that you do not know.
 */
export const typedEvents = ({ events }: { readonly events: readonly object[] }): readonly TypedEvent[] =>
  events as readonly TypedEvent[];
