import { EVENT_NAMES, EVENT_PARTS_WITH_IDS } from './schema';

const events = [...EVENT_NAMES, 'UnknownEvent'];

/** What Apollo Client's cache must know of `typedEvents`. */
export const eventCachePolicies = {
  // An event holds a thing as it was then, which must not merge with another of the same `id`.
  typePolicies: Object.fromEntries(EVENT_PARTS_WITH_IDS.map((name) => [name, { keyFields: false as const }])),
  possibleTypes: { AnyEvent: events, TypedEvent: events },
};
