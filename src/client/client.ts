import createClient, { type Client } from 'openapi-fetch';
import { misreport } from './compare';
import { VerificationError } from './errors';
import { type EventOptions, followEvents } from './events';
import { queryString } from './query-string';
import { freshUuid } from './random';
import { RollSender, type RollSenderOptions } from './roll-sender';
import { type paths, ROLLING_PATHS } from './schema';
import { IDEMPOTENCY_KEY, type Scope, throwUnlessOk, Transport, type TransportOptions } from './transport';
import type { Call, LogEntry, Method, Roll, Schemas } from './types';
import { type Trust, Witness, type WitnessOptions } from './witness';

export interface ClientOptions extends TransportOptions, WitnessOptions, RollSenderOptions {}

/** What the clients of one campaign share. */
interface CampaignState {
  readonly witness: Witness;
  readonly senders: Map<string | undefined, RollSender>;
}

/** This is twice the members that a campaign may have. */
const MAX_SENDERS = 1000;
/** A campaign that has been forgotten starts cold. */
const MAX_CAMPAIGNS = 1000;

type Untyped = (method: Method, path: string, init: object) => Promise<{ data?: unknown }>;

/**
 * A typed client. Whatever may roll dice is sent with a client seed and the last commitment,
 * and is verified before it is returned. A refusal is thrown as a `ProblemError`. It loads as an ES module or as
 * CommonJS. A page on another origin needs the service's `CORS_ORIGINS` setting.
 *
 * It verifies every command of a fight, but no other request that rolled nothing. It does not check `text`, `metadata`,
 * an `owner` given by external id, an import's file and options, or which command a chat line or a move's id became.
 * Of a roll that is hidden from its sender, it can check only the commitment and the place in the log. Do not ask it
 * for `Prefer: return=minimal`, because a short answer has no dice to check.
 *
 * A roll takes two requests: the roll and its receipt. A member's first also fetches the commitment, an
 * `Idempotency-Key` of your own adds a checkpoint, and each attempt that loses a race adds three.
 */
export class WildDie {
  /**
   * Takes a path as the OpenAPI document writes it and `{params: {path, query, header}, body, signal}`, and returns the
   * answer. For a file, add `parseAs: 'text'` or `'blob'`. `post`, `put`, `patch` and `delete` work in the same way.
   */
  readonly get = this.call('get');
  readonly post = this.call('post');
  readonly put = this.call('put');
  readonly patch = this.call('patch');
  readonly delete = this.call('delete');

  private transport: Transport;
  private shared: CampaignState;
  private campaigns = new Map<string, CampaignState>();
  private readonly api: Client<paths>;

  constructor(private options: ClientOptions) {
    this.transport = new Transport(options);
    this.shared = { witness: new Witness(options), senders: new Map() };
    this.api = createClient<paths>({ baseUrl: this.transport.url, querySerializer: queryString });
  }

  /**
   * Returns a client that does and sees exactly what this member could. It needs a game master's key. Always name a
   * member in the same way.
   */
  as(member: string): WildDie {
    return this.narrowed({ actAs: member }, this.shared);
  }

  /**
   * Returns a client of one of an app's campaigns, by its id or `externalId`. It needs the app's key. Always name a
   * campaign in the same way. Each has its own verifier key and checkpoint, and the latest 1,000 are remembered.
   * @param trust the campaign's verifier key, and a checkpoint of its log that was saved earlier
   */
  campaign(campaign: string, trust: Partial<Trust> = {}): WildDie {
    const { campaigns, options } = this;
    if (options.checkpoint !== undefined)
      throw new TypeError('A checkpoint is of one campaign. Give it to "campaign()" and not to the client.');
    const onCheckpoint = (newer: Trust): void => options.onCheckpoint?.(newer, campaign);
    const known = campaigns.get(campaign);
    const state: CampaignState = known?.witness.holds(trust)
      ? known
      : { witness: new Witness({ ...trust, onCheckpoint }, options.verifierKey), senders: new Map() };
    keepRecent(campaigns, campaign, state, MAX_CAMPAIGNS);
    return this.narrowed({ campaign }, state);
  }

  /** Sends `POST /v1/rolls`, with a notation or a whole body. */
  roll(request: string | Schemas['RollInput']): Promise<Roll> {
    return this.post('/v1/rolls', { body: typeof request === 'string' ? { dice: request } : request });
  }

  /** Yields the log's entries for `for await`, each once and in order. It reconnects by itself. */
  events(options: EventOptions = {}): AsyncGenerator<LogEntry> {
    return followEvents(this.transport, options);
  }

  /** Checks that an entry from `events()` or a list is in the signed log, and that its dice follow from their seeds. */
  async verify(entry: LogEntry): Promise<void> {
    const proven = await this.shared.witness.entry(this.transport, `/v1/log/entries/${entry.index}/receipt`);
    const reason = misreport(entry, proven);
    if (reason !== undefined) throw new VerificationError('roll', reason, proven);
  }

  /** The latest checkpoint that was verified, and its key. */
  get trust(): Trust | undefined {
    return this.shared.witness.trust;
  }

  /** Checks that the log has only grown since the latest checkpoint, and keeps the new one. Every roll does so too. */
  checkLog(): Promise<Trust> {
    return this.shared.witness.advance(this.transport);
  }

  private call<Verb extends Method>(method: Verb): Call<Verb> {
    return (async (path: string, init: object = {}) => {
      const rolls = method === 'post' && ROLLING_PATHS.includes(path);
      const fetch = (request: Request): Promise<Response> => this.send(request, rolls);
      return (await (this.api.request as Untyped)(method, path, { ...init, fetch })).data;
    }) as Call<Verb>;
  }

  private narrowed(scope: Scope, shared: CampaignState): WildDie {
    // The checkpoint has been checked once, and the new client's own witness is not used.
    const other = new WildDie({ ...this.options, checkpoint: undefined });
    other.options = this.options;
    other.transport = new Transport(this.options, { ...this.transport.scope, ...scope });
    other.shared = shared;
    other.campaigns = this.campaigns;
    return other;
  }

  private async send(request: Request, rolls: boolean): Promise<Response> {
    const hasOwnKey = request.headers.has(IDEMPOTENCY_KEY);
    if (request.method !== 'GET' && !hasOwnKey) request.headers.set(IDEMPOTENCY_KEY, freshUuid());
    const isJson = request.headers.get('Content-Type')?.includes('json') ?? true;
    if (rolls && isJson) return this.sender().send(request, hasOwnKey);
    return throwUnlessOk((await this.transport.send(request)).response);
  }

  private sender(): RollSender {
    const { senders, witness } = this.shared;
    const { actAs } = this.transport.scope;
    const sender = senders.get(actAs) ?? new RollSender(this.transport, witness, this.options);
    keepRecent(senders, actAs, sender, MAX_SENDERS, ({ queue }) => queue.idle);
    return sender;
  }
}

/** Puts a value last in a map, and drops those that have gone unused for longest to make room. */
function keepRecent<Key, Value>(
  map: Map<Key, Value>,
  key: Key,
  value: Value,
  most: number,
  mayDrop: (value: Value) => boolean = () => true,
): void {
  map.delete(key);
  for (const [oldKey, oldValue] of map) {
    if (map.size < most) break;
    if (mayDrop(oldValue)) map.delete(oldKey);
  }
  map.set(key, value);
}
