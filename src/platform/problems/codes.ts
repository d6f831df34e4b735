import type { CodeRegistry, CodesFor, RefusalCode, RefusalKind } from '../../rules/kernel/error-codes';

export const STATUS_OF_KIND = {
  invalid: 422,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  stale: 412,
} as const satisfies Record<RefusalKind, number>;

export type ProblemStatus = 400 | 401 | 403 | 404 | 409 | 412 | 413 | 415 | 422 | 429 | 500 | 503;

/** The codes that only the service gives; the rules have their own. After a change, run `npm run reference`. */
export const SERVICE_CODES = {
  request: {
    'answer-not-kept': [
      409,
      'The request with this idempotency key has been carried out, but its answer was dropped to save space',
    ],
    'answer-too-large': [
      400,
      'The GraphQL answer grew too large. The mutations that had begun have been carried out',
    ],
    'bad-cursor': [422, 'The cursor is not one that this list gave'],
    'bad-idempotency-key': [
      422,
      'The key is not 1 to 255 characters, or is not a UUID where there is no member’s key',
    ],
    'body-too-large': [413, 'The body is over 1 MiB'],
    'foreign-origin': [
      403,
      'A page on an origin that is not in `CORS_ORIGINS` opened a socket or posted a form',
    ],
    'entry-too-large': [422, 'The command would write too large an entry to the log. Do it in smaller steps'],
    'idempotency-key-reused': [422, 'The key came with a different request in the last 24 hours'],
    'needs-socket': [400, 'A GraphQL subscription was sent over plain HTTP'],
    'no-such-route': [404, 'No route has that method and path'],
    'query-too-complex': [400, 'The GraphQL query is too deep, wide or costly'],
    'too-deep': [422, 'The JSON is nested too deeply'],
    'unreadable-json': [400, 'The body is not valid JSON'],
    'unreadable-request': [400, 'The HTTP or GraphQL request is malformed'],
    'unsupported-media-type': [415, 'The body is not sent as `application/json`'],
  },
  load: {
    'campaign-busy': [
      429,
      'The campaign, or an address without a key, has 512 commands or 1,024 other requests waiting, or one has waited 30 seconds',
    ],
    'database-unavailable': [
      503,
      'The database cannot be reached, is read-only or is full. A write may have happened, so repeat it with its idempotency key',
    ],
    'internal-error': [500, 'A bug. The service’s log has the cause under the request id in `detail`'],
    'log-is-ahead': [
      503,
      'A later release has written to the campaign’s log, so this instance may only read it. Send the request to an upgraded one',
    ],
    overloaded: [
      503,
      'The instance has too many streams or exports open, or 4,096 commands waiting. A campaign with none waiting still gets in, up to twice that',
    ],
    'rate-limited': [429, 'The key or address is past the requests that it may send in a minute'],
    'shutting-down': [503, 'The instance is stopping'],
  },
  campaigns: {
    'admin-key-required': [401, 'The operation needs the admin key'],
    'admin-only': [403, 'Another key was sent where the admin key is needed'],
    'campaign-required': [401, 'An app’s key was sent without a `Campaign` header'],
    'no-such-app': [404, 'No app has that id, or it is another app than the one that asks'],
    'no-such-invitation': [
      404,
      'The invitation is mistyped, expired or withdrawn, or its sender is no game master now',
    ],
    'too-many-invitations': [409, 'The campaign has as many open invitations as it may'],
    'key-required': [401, 'The operation needs a member’s key'],
    'no-such-campaign': [
      404,
      'No campaign has that id, or the `Campaign` header names none that the key is for',
    ],
    'wrong-key': [401, 'The key is mistyped or replaced, or its member or campaign is gone'],
  },
  rulesets: {
    'no-such-ruleset': [404, 'The path names no built-in game'],
  },
  dice: {
    'commitment-needs-key': [422, '`commitment` was sent without a member’s key'],
    'commitment-with-seed': [422, '`commitment` was sent with `seed`, which leaves the waiting seed unused'],
    'stale-commitment': [409, '`commitment` is not the one to your waiting seed'],
  },
  characters: {
    'campaign-full': [409, 'The campaign’s sheets and unfinished encounters take as many bytes as they may'],
    'player-share-full': [409, 'The player has as many characters, or bytes of sheets, as one player may'],
  },
  chat: {
    'fight-under-way': [409, 'A line opens a fight while another is unfinished'],
    'no-active-character': [409, 'The line needs a character, and the member has none or has not chosen one'],
    'no-such-macro': [404, 'The member has no macro of that name'],
    'not-your-move': [403, 'The move is on offer, but to another member'],
    'too-many-macros': [409, 'The member has as many macros as one may'],
    'unreadable-line': [422, 'The line has no one meaning. `detail` is help for whoever typed it'],
  },
  import: {
    'not-text': [415, 'The body of an import is a PDF, an archive or a form, or names an unknown charset'],
  },
  odds: {
    'fight-too-long': [
      422,
      'A single simulated fight took too long. Lower `maxRounds`, or use fewer combatants',
    ],
    'simulator-busy': [503, 'The instance has as many simulations running as it may'],
    'too-many-simulations': [429, 'The campaign has as many simulations running as it may'],
  },
  log: {
    'bad-event-id': [422, '`Last-Event-ID` is not an index'],
    'beyond-the-log': [422, 'A size or an index is past the end of the log, or `from` is past `to`'],
    'entry-hidden': [403, 'You cannot share an entry that is hidden from you'],
    'no-such-share': [404, 'The share link is incomplete, or its sharer may no longer see the entry'],
    'no-such-ticket': [404, 'The event ticket is not one that the service gave'],
    'no-such-webhook': [404, 'The campaign has no webhook with that id'],
    'private-address': [422, 'A webhook’s address is not public, and is not in `WEBHOOK_PRIVATE_HOSTS`'],
    'too-many-webhooks': [409, 'The campaign has as many webhooks as it may'],
    'webhook-member-left': [409, 'The webhook cannot be resumed, because its member has left'],
    'ticket-expired': [401, 'The event ticket is more than five minutes old'],
    'too-many-amendments': [409, 'A roll’s chain of amendments is too long for one receipt; use an export'],
    'too-many-streams': [
      429,
      'The key or its campaign has too many event streams or exports open on this instance',
    ],
  },
} as const satisfies CodeRegistry<ProblemStatus>;

type KindOf<Status> = {
  [Kind in RefusalKind]: (typeof STATUS_OF_KIND)[Kind] extends Status ? Kind : never;
}[RefusalKind];

type CodesByStatus = {
  [Status in ProblemStatus]: CodesFor<typeof SERVICE_CODES, Status> | RefusalCode<KindOf<Status>>;
};

/** The codes, the rules' included, that may be sent with a status. */
export type ProblemCode<Status extends ProblemStatus = ProblemStatus> = CodesByStatus[Status];
