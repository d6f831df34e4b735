import { EVENT_NAMES, EVENT_PARTS_WITH_IDS } from './schema';

/** The part of Apollo Client's `TypePolicy` that is used here. */
interface CachePolicy {
  keyFields?: false;
  merge?: boolean;
  fields?: Record<string, { merge: boolean }>;
}

/** An `id` of one of these means something only inside its parent or its ruleset, so each is kept inside its parent. */
const PARTS = [
  ...['Available', 'ChatMove', 'Combatant', 'Pending', 'SimulatedCombatant'],
  ...['BriefEffect', 'Effect', 'Gear', 'MountedWeapon', 'StaticDefense'],
  ...[
    'ListedEffect',
    'ListedOption',
    'ListedPower',
    'Ruleset',
    'RulesetSummary',
    'Template',
    'VehicleTemplate',
  ],
  // An event holds a thing as it was then, which must not merge with another of the same `id`.
  ...EVENT_PARTS_WITH_IDS,
];

/** These are settings, which no subscription follows and `node` does not find. */
const SETTINGS = ['App', 'AppWithKey', 'Invitation', 'Webhook', 'WebhookWithSecret'];

const EVENTS = [...EVENT_NAMES, 'UnknownEvent'];

/** These have the id of a node of another type. Their field `node`, where there is one, updates that in the cache. */
const COPIES = [
  'ChangedCharacter',
  'GmKey',
  'InvitedMember',
  'Me',
  'MemberWithKey',
  'NewCampaign',
  'RemovedNode',
];

/**
 * @param merged the parts of which a node always has the same one, so that two selections from it add up
 * @param replaced the lists, and the parts that may be another each time
 */
const node = (merged: string[], replaced: string[]): CachePolicy => ({
  fields: Object.fromEntries<{ merge: boolean }>([
    ...merged.map((field) => [field, { merge: true }] as const),
    ...replaced.map((field) => [field, { merge: false }] as const),
  ]),
});

const NODES = {
  Campaign: node(['rulesetNode'], []),
  Character: node(
    ['derived', 'health', 'maxPoints', 'points', 'stats'],
    [
      'attributes',
      'effects',
      'gear',
      'inHandNode',
      'options',
      'powers',
      'rolls',
      'skills',
      'specializations',
    ],
  ),
  Encounter: node([], ['activeNode', 'available', 'combatants', 'interruptedNode', 'orderNodes', 'pending']),
  LogEntry: node(
    [],
    ['characters', 'encounters', 'entries', 'members', 'removed', 'rolls', 'typedEvents', 'vehicles'],
  ),
  Member: node([], []),
  Roll: node(['otherReading', 'outcome', 'pool', 'proof', 'rulesetNode'], ['dice', 'modifiers']),
  Vehicle: node(['derived', 'health'], ['bonuses', 'effects', 'weapons']),
};

/**
 * The options for Apollo Client's cache: `new InMemoryCache(cachePolicies)`. They are plain data, so this package does not
 * depend on Apollo. Keep one cache for each member, because each sees something different.
 *
 * A list such as `gear` or `combatants` is replaced whole, so a narrower selection from it makes Apollo ask again.
 * `createCharacter`, `updateCharacter`, `addMember` and `me` answer with types of their own. Select their `node` to update
 * the cache.
 */
export const cachePolicies: {
  readonly typePolicies: Record<string, CachePolicy>;
  readonly possibleTypes: Record<string, string[]>;
} = {
  typePolicies: {
    ...NODES,
    ...Object.fromEntries(
      [...PARTS, ...SETTINGS, ...COPIES].map((type) => [type, { keyFields: false, merge: false }]),
    ),
    Query: { fields: { me: { merge: true } } },
  },
  possibleTypes: { Node: Object.keys(NODES), AnyEvent: EVENTS, TypedEvent: EVENTS },
};
