import createClient, { type Client } from 'openapi-fetch';
import { type EventOptions, followEvents } from './events';
import { queryString } from './query-string';
import { freshUuid } from './random';
import { RollSender, type RollSenderOptions } from './roll-sender';
import { type paths, ROLLING_PATHS } from './schema';
import { IDEMPOTENCY_KEY, throwUnlessOk, Transport, type TransportOptions } from './transport';
import type { Call, LogEntry, Method, Roll, Schemas } from './types';
import { type Trust, Witness, type WitnessOptions } from './witness';

export interface ClientOptions extends TransportOptions, WitnessOptions, RollSenderOptions {}

/** What a client shares with those that `as` makes from it. */
interface SharedState {
  readonly witness: Witness;
  readonly senders: Map<string | undefined, RollSender>;
}

/** This is twice the members that a campaign may have. */
const MAX_SENDERS = 1000;

type Untyped = (method: Method, path: string, init: object) => Promise<{ data?: unknown }>;

/**
 * A typed client of one campaign. Whatever may roll dice is sent with a fresh client seed and the last commitment,
 * and is verified before it is returned. A refusal is thrown as a `ProblemError`.
 */
export class WildDie {
  readonly get = this.call('get');
  readonly post = this.call('post');
  readonly patch = this.call('patch');
  readonly delete = this.call('delete');

  private transport: Transport;
  private shared: SharedState;
  private readonly api: Client<paths>;

  constructor(private readonly options: ClientOptions) {
    this.transport = new Transport(options);
    this.shared = { witness: new Witness(options), senders: new Map() };
    this.api = createClient<paths>({ baseUrl: this.transport.url, querySerializer: queryString });
  }

  /**
   * Returns a client that does and sees exactly what this member could. It needs a game master's key. Always name a
   * member in the same way.
   */
  as(member: string): WildDie {
    const other = new WildDie({ ...this.options, checkpoint: undefined });
    other.transport = new Transport(this.options, member);
    other.shared = this.shared;
    return other;
  }

  roll(request: string | Schemas['RollInput']): Promise<Roll> {
    return this.post('/v1/rolls', { body: typeof request === 'string' ? { dice: request } : request });
  }

  events(options: EventOptions = {}): AsyncGenerator<LogEntry> {
    return followEvents(this.transport, options);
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

  private async send(request: Request, rolls: boolean): Promise<Response> {
    if (request.method !== 'GET' && !request.headers.has(IDEMPOTENCY_KEY))
      request.headers.set(IDEMPOTENCY_KEY, freshUuid());
    const isJson = request.headers.get('Content-Type')?.includes('json') ?? true;
    if (rolls && isJson) return this.sender().send(request);
    return throwUnlessOk((await this.transport.send(request)).response);
  }

  private sender(): RollSender {
    const { senders, witness } = this.shared;
    const { actAs } = this.transport;
    const sender = senders.get(actAs) ?? new RollSender(this.transport, witness, this.options);
    senders.delete(actAs);
    for (const [member, { queue }] of senders) {
      if (senders.size < MAX_SENDERS) break;
      if (queue.idle) senders.delete(member);
    }
    senders.set(actAs, sender);
    return sender;
  }
}
