import type { LookupAddress } from 'node:dns';
import { lookup, Resolver } from 'node:dns/promises';
import { Agent as HttpAgent, type IncomingMessage, request } from 'node:http';
import { Agent as HttpsAgent } from 'node:https';
import type { LookupFunction } from 'node:net';
import { type AddressGuard, notPublic } from './address-guard';

export const ATTEMPT_MS = 15_000;
/** An answer's body is read only so that its connection can be used again. */
const MAX_ANSWER_BYTES = 64 * 1024;
const IDLE_CONNECTION_MS = 4000;

export interface AttemptFailure {
  /** A sentence for the game master. It holds nothing that the receiver wrote. */
  readonly error: string;
  readonly status?: number;
  readonly retryAfterSeconds?: number;
}

/** An error whose message is fit to show as it is. */
class Undeliverable extends Error {}

/** Posts to receivers. It follows no redirect, and opens a connection only to an address that the guard allows. */
export class WebhookSender {
  private readonly http: HttpAgent;
  private readonly https: HttpsAgent;

  constructor(
    private readonly guard: AddressGuard,
    private readonly timeoutMs = ATTEMPT_MS,
    private readonly resolver = new Resolver({ timeout: 2000, tries: 2 }),
  ) {
    // The socket connects to what this gives, so a name cannot change its address after it has been judged.
    const guardedLookup: LookupFunction = (host, { all }, done) => {
      this.addressesOf(host).then(
        (addresses) => (all ? done(null, addresses) : done(null, addresses[0].address, addresses[0].family)),
        (error: unknown) => done(error as Error, []),
      );
    };
    const options = { keepAlive: true, timeout: IDLE_CONNECTION_MS, lookup: guardedLookup };
    this.http = new HttpAgent(options);
    this.https = new HttpsAgent(options);
  }

  /** Makes one attempt. It gives nothing if the receiver answers 2xx, and never rejects. */
  post(
    url: URL,
    headers: Readonly<Record<string, string>>,
    body: Buffer,
  ): Promise<AttemptFailure | undefined> {
    const { protocol, hostname, port, pathname, search } = url;
    // Node dials a literal address without a lookup.
    if (this.guard.refuses(hostname)) return Promise.resolve({ error: notPublic(hostname) });
    const agent = protocol === 'https:' ? this.https : this.http;
    // Given a URL, Node makes options that are slow to copy, and copies them several times.
    const host = hostname.replace(/^\[|\]$/g, '');
    const options = { method: 'POST', protocol, host, port, path: pathname + search, agent, headers };
    return new Promise((resolve) => {
      let answer: IncomingMessage | undefined;
      let fault: NodeJS.ErrnoException | undefined;
      const call = request(options, (response) => {
        answer = response;
        let bytes = 0;
        response.on('data', ({ length }: Buffer) => (bytes += length) > MAX_ANSWER_BYTES && call.destroy());
      });
      const deadline = setTimeout(
        () => call.destroy(new Undeliverable(`No answer came in ${this.timeoutMs / 1000} s.`)),
        this.timeoutMs,
      );
      call.on('error', (error) => (fault = error));
      call.on('close', () => {
        clearTimeout(deadline);
        resolve(answer ? failureOf(answer) : { error: describe(fault) });
      });
      call.end(body);
    });
  }

  /** Ends every connection, and with them the attempts in flight. */
  close(): void {
    this.resolver.cancel();
    this.http.destroy();
    this.https.destroy();
  }

  private async addressesOf(host: string): Promise<[LookupAddress, ...LookupAddress[]]> {
    const found = await (this.guard.isLocalName(host) ? lookup(host, { all: true }) : this.resolve(host));
    const [first, ...others] = found.filter(({ address }) => this.guard.allows(host, address));
    if (first) return [first, ...others];
    throw new Undeliverable(found.length > 0 ? notPublic(host) : `No address was found for ${host}.`);
  }

  /** Asks DNS directly. The system's lookups share two threads, which one receiver's slow name server could hold. */
  private async resolve(host: string): Promise<LookupAddress[]> {
    const answers = await Promise.allSettled([this.resolver.resolve4(host), this.resolver.resolve6(host)]);
    return answers.flatMap((answer, at) =>
      answer.status === 'fulfilled' ? answer.value.map((address) => ({ address, family: at ? 6 : 4 })) : [],
    );
  }
}

function failureOf(answer: IncomingMessage): AttemptFailure | undefined {
  const { statusCode: status = 0 } = answer;
  if (status >= 200 && status < 300) return undefined;
  const redirect = status >= 300 && status < 400 ? ', and redirects are not followed' : '';
  return {
    error: `The receiver answered ${status}${redirect}.`,
    status,
    retryAfterSeconds: secondsOf(answer.headers['retry-after']),
  };
}

/** `Retry-After` is a number of seconds or a date. */
function secondsOf(retryAfter = ''): number | undefined {
  const seconds = /^[\d.]+$/.test(retryAfter)
    ? Number(retryAfter)
    : (Date.parse(retryAfter) - Date.now()) / 1000;
  return seconds > 0 ? seconds : undefined;
}

function describe(fault: NodeJS.ErrnoException | undefined): string {
  if (fault instanceof Undeliverable) return fault.message;
  return `The connection failed${fault?.code ? ` (${fault.code})` : ''}.`;
}
