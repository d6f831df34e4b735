import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Json } from '../contract/requests';
import type { Api } from '../support/api';
import { until } from '../support/wait';

export interface Message {
  readonly headers: IncomingHttpHeaders;
  readonly text: string;
  readonly body: Json;
  readonly response: ServerResponse;
}

const servers: Server[] = [];

/** A webhook's receiver on loopback. */
export class Receiver {
  readonly messages: Message[] = [];
  /** The most messages that have awaited their answers at once. */
  mostAtOnce = 0;
  connections = 0;
  port = 0;
  private open = 0;

  /** @param answer gives the status, or nothing to leave the message unanswered */
  private constructor(public answer: (message: Message) => number | undefined) {}

  static async start(answer: Receiver['answer'] = () => 204, server: Server = createServer()) {
    const receiver = new Receiver(answer);
    server.on('connection', () => receiver.connections++);
    server.on('request', (request, response) => {
      const pieces: Buffer[] = [];
      request.on('data', (piece) => pieces.push(piece));
      request.on('end', () => receiver.take(request.headers, Buffer.concat(pieces).toString(), response));
    });
    servers.push(server);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    receiver.port = (server.address() as AddressInfo).port;
    return receiver;
  }

  static closeAll() {
    for (const server of servers.splice(0)) server.close().closeAllConnections();
  }

  get url() {
    return `http://127.0.0.1:${this.port}/hook`;
  }

  get bodies() {
    return this.messages.map(({ body }) => body);
  }

  get indexes(): number[] {
    return this.bodies.map(({ data }) => data.index);
  }

  /** Waits for the message with this number, from 1. */
  nth(count: number) {
    return until(() => this.messages[count - 1]);
  }

  private take(headers: IncomingHttpHeaders, text: string, response: ServerResponse) {
    const message = { headers, text, body: JSON.parse(text), response };
    this.messages.push(message);
    this.mostAtOnce = Math.max(this.mostAtOnce, ++this.open);
    response.on('close', () => this.open--);
    const status = this.answer(message);
    if (status !== undefined) response.writeHead(status).end();
  }
}

export const NO_ANSWER = () => undefined;

/** Gives a campaign a webhook with a new receiver. */
export async function hook(gm: Api, fields: object = {}, answer?: Receiver['answer']) {
  const receiver = await Receiver.start(answer);
  const { id, secret } = await gm.post('/v1/webhooks', { url: receiver.url, ...fields });
  const path = `/v1/webhooks/${id}`;
  /** Waits until its status is as wanted, and gives it. */
  const when = (wanted: (status: Json) => boolean, reader = gm): Promise<Json> =>
    until(() => reader.get(path).then((status) => wanted(status) && status));
  const caughtUp = (reader = gm) => when(({ backlog }) => backlog === 0, reader);
  return { id: id as string, secret: secret as string, path, receiver, when, caughtUp };
}

/** Rolls, and gives the index of the entry. */
export const roll = async (member: Api, fields: object = {}): Promise<number> =>
  (await member.post('/v1/rolls', { dice: '3D', ...fields })).proof.index;

export const indexesFrom = (first: number, count: number) =>
  Array.from({ length: count }, (_, at) => first + at);
