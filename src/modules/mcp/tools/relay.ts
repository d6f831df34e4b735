import type { FastifyInstance, FastifyReply } from 'fastify';
import type { RequestGate } from '../../../platform/auth/request-gate';
import type { OperationCatalog } from '../../../platform/http/operation-catalog';
import type { ProblemCode, ProblemStatus } from '../../../platform/problems/codes';
import { badField, Problem, type ProblemDocument } from '../../../platform/problems/problem';
import type { MinimalView } from '../../minimal/minimal.view';

/** These say who is calling, and from where. */
const PASSED_ON = ['authorization', 'act-as', 'campaign', 'x-forwarded-for'];
const PASSED_BACK = /^(x-)?ratelimit|^retry-after$/;

export interface Listing<Item> {
  readonly items: Item[];
  readonly nextCursor: string | null;
}

interface Relayed {
  /** The parameters of the route's path, in order. */
  readonly path?: readonly string[];
  /** The body, or for a GET the query. */
  readonly input?: object;
  /** Whether the minimal answer will not do. */
  readonly full?: boolean;
}

/**
 * Sends a tool's requests through the routes of this process, with its caller's key. So a tool has no rules of its own
 * for access, limits, validation or secrets.
 */
export class Relay {
  wasUsed = false;
  /** A wrong key is a fault of the connection, which the protocol wants as a 401 and not as a tool's error. */
  unauthorized?: Problem;

  constructor(
    private readonly fastify: FastifyInstance,
    readonly operations: OperationCatalog,
    private readonly gate: RequestGate,
    private readonly reply: FastifyReply,
  ) {}

  /** Gives an operation's answer, and throws its problem. */
  async send<Answer = MinimalView>(
    id: string,
    { path = [], input = {}, full }: Relayed = {},
  ): Promise<Answer> {
    const { request } = this.reply;
    const [method, route] = this.operations.named(id).route.split(' ') as ['GET' | 'POST', string];
    const segments = path.map(segmentOf);
    const url = route.replace(/\{\w+\}/g, () => segments.shift() ?? '');
    // The caller's request waits in the queue for all of its parts. If they waited too, it could be in their way.
    if (!this.gate.isCommand(id)) await this.gate.admit(request, this.reply);

    this.wasUsed = true;
    const response = await this.fastify.inject({
      method,
      ...(method === 'GET' ? { url: `${url}?${queryOf(input)}` } : { url, payload: input }),
      remoteAddress: request.socket.remoteAddress,
      headers: {
        ...Object.fromEntries(Object.entries(request.headers).filter(([name]) => PASSED_ON.includes(name))),
        'x-request-id': request.id,
        prefer: full ? 'return=representation' : 'return=minimal',
      },
    });
    for (const [name, value] of Object.entries(response.headers))
      if (PASSED_BACK.test(name)) void this.reply.header(name, value);

    if (response.statusCode >= 400) throw this.problemOf(response.json());
    const isJson = String(response.headers['content-type']).startsWith('application/json');
    return isJson ? response.json() : (response.body as Answer);
  }

  private problemOf({ status, code, detail, errors }: ProblemDocument): Problem {
    const problem = new Problem(status as ProblemStatus, code as ProblemCode, detail, errors);
    if (status === 401) this.unauthorized = problem;
    return problem;
  }
}

/** An empty name, or one of dots alone, would lead to another route. */
function segmentOf(name: string): string {
  if (/^\.{0,2}$/.test(name))
    throw badField('invalid-request', '', `"${name}" names nothing. Give a name or an id.`);
  return encodeURIComponent(name.toWellFormed());
}

function queryOf(input: object): string {
  const pairs = Object.entries(input).flatMap(([name, value]: [string, unknown]) =>
    [value ?? []].flat().map((one) => [name, typeof one === 'string' ? one : JSON.stringify(one)]),
  );
  return new URLSearchParams(pairs).toString();
}
