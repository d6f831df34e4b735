import { ProblemError, UnreachableError } from './errors';

export interface TransportOptions {
  /** Where the service is, with any path prefix, such as `https://table.example/dice`. */
  readonly url: string;
  /** A member's key or an app's. Without one, rolls go to the public log. */
  readonly key?: string;
  /**
   * How often a request is sent again after a network error, a 429, a 502, a 503 or a 504. 4 by default. Every write has
   * an idempotency key, so a retry never rolls twice.
   */
  readonly retries?: number;
  /** The first wait before a retry, which then doubles. 250 by default; `Retry-After` wins. */
  readonly retryDelayMs?: number;
  /** How long one attempt may wait for an answer to begin. 30,000 by default. */
  readonly timeoutMs?: number;
  /** Replaces the global `fetch`. */
  readonly fetch?: (request: Request) => Promise<Response>;
}

export const IDEMPOTENCY_KEY = 'Idempotency-Key';
const RETRIED_STATUSES = [429, 502, 503, 504];
const LONGEST_WAIT_MS = 60_000;

export interface Delivery {
  readonly response: Response;
  /** Whether an earlier attempt may have been carried out. */
  readonly repeated: boolean;
}

/** The campaign and the member that a key's requests are for, where the key alone does not say. */
export interface Scope {
  readonly campaign?: string;
  readonly actAs?: string;
}

/** Sends requests as one member, and retries them after a temporary failure. */
export class Transport {
  readonly url: string;

  constructor(
    readonly options: TransportOptions,
    readonly scope: Scope = {},
  ) {
    this.url = options.url.replace(/\/+$/, '');
  }

  request(path: string, init?: RequestInit): Request {
    return new Request(this.url + path, init);
  }

  async read<Answer>(path: string, signal?: AbortSignal): Promise<Answer> {
    const { response } = await this.send(this.request(path, { signal }));
    return (await (await throwUnlessOk(response)).json()) as Answer;
  }

  /**
   * Sends a request, with retries. Every attempt has the same bytes, so a write must already have its idempotency
   * key.
   */
  async send(request: Request, { streams = false } = {}): Promise<Delivery> {
    const { retries = 4 } = this.options;
    let repeated = false;
    for (let attempt = 0; ; attempt++) {
      let retryAfter = 0;
      try {
        const response = await this.attempt(request, streams);
        if (attempt >= retries || !RETRIED_STATUSES.includes(response.status)) return { response, repeated };
        repeated ||= response.status !== 429;
        retryAfter = Number(response.headers.get('retry-after'));
        await response.body?.cancel();
      } catch (error) {
        request.signal.throwIfAborted();
        repeated = true;
        if (attempt >= retries) throw new UnreachableError(request.headers.get(IDEMPOTENCY_KEY), error);
      }
      await this.pause(attempt, request.signal, retryAfter);
    }
  }

  /**
   * Waits before a retry. Each wait is longer than the last, and a little random, so that clients do not return at
   * once.
   */
  pause(attempt: number, signal: AbortSignal | undefined, seconds = 0): Promise<void> {
    const { retryDelayMs = 250 } = this.options;
    const wait = seconds > 0 ? seconds * 1000 : retryDelayMs * 2 ** attempt * (0.5 + Math.random() / 2);
    signal?.throwIfAborted();
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', wake);
        resolve();
      };
      const timer = setTimeout(wake, Math.min(wait, LONGEST_WAIT_MS));
      signal?.addEventListener('abort', wake);
    });
  }

  private async attempt(original: Request, streams: boolean): Promise<Response> {
    const { key, timeoutMs = 30_000, fetch: send = (request: Request) => fetch(request) } = this.options;
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(new Error(`No answer came in ${timeoutMs} ms.`)), timeoutMs);
    const request = new Request(original.clone(), {
      signal: AbortSignal.any([original.signal, late.signal]),
    });
    if (key !== undefined) request.headers.set('Authorization', `Bearer ${key}`);
    const { campaign, actAs } = this.scope;
    if (campaign !== undefined) request.headers.set('Campaign', asBytes(campaign));
    if (actAs !== undefined) request.headers.set('Act-As', asBytes(actAs));
    try {
      const response = await send(request);
      const isJson = response.headers.get('content-type')?.split(';')[0]?.endsWith('/json');
      // A connection that breaks in the middle of an answer is retried like one that breaks before it.
      return streams || !isJson ? response : new Response(await response.arrayBuffer(), response);
    } finally {
      clearTimeout(timer);
    }
  }
}

/** A header holds bytes, and the service reads them as UTF-8. */
const asBytes = (text: string): string => String.fromCharCode(...new TextEncoder().encode(text));

export async function throwUnlessOk(response: Response): Promise<Response> {
  if (!response.ok) throw await ProblemError.from(response);
  return response;
}
