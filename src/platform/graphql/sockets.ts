import type { IncomingMessage, Server } from 'node:http';
import { getOperationAST, GraphQLError, type GraphQLSchema, OperationTypeNode } from 'graphql';
import { useServer } from 'graphql-ws/use/ws';
import { type WebSocket, WebSocketServer } from 'ws';
import { presentedBy } from '../auth/auth.guard';
import type { PresentedCredentials } from '../auth/authenticator';
import { type RequestGate, STALL_MS } from '../auth/request-gate';
import type { Release } from '../fairness/fair-queue';
import { isTooDeep } from '../http/bodies';
import { Problem, tooMany } from '../problems/problem';
import { SERVICE_LIMITS } from '../runtime/limits';
import { randomHex } from '../runtime/random';
import { GraphQLContext } from './context';
import { formatError } from './errors';
import { finishAnswer } from './finish-answer';
import { checkQuery } from './limits';
import { UnsentEvents } from './unsent-events';

const MAX_SOCKETS = 10_000;
const MAX_OPERATIONS_PER_SOCKET = 100;
const MAX_UNSENT_BYTES = 8 * 1024 * 1024;

/** Serves `graphql-ws`, and returns the function that stops it. Nest's own service cannot limit a message's size. */
export function serveSockets(
  server: Server,
  schema: GraphQLSchema,
  path: string,
  gate: RequestGate,
): () => Promise<void> {
  const sockets = new WebSocketServer({ noServer: true, path, maxPayload: SERVICE_LIMITS.bodyBytes });
  server.on('upgrade', (request, socket, head) => {
    if (sockets.clients.size >= MAX_SOCKETS) socket.destroy();
    else
      sockets.handleUpgrade(request, socket, head, (client) => sockets.emit('connection', client, request));
  });

  /** The place of each operation in its campaign's queue, by the payload that started it. */
  const places = new WeakMap<object, Release>();
  const leave = (_socket: unknown, _id: string, payload: object): void => places.get(payload)?.();

  const unsent = new UnsentEvents();
  sockets.on('connection', (socket) => socket.once('close', () => unsent.forget(socket)));

  const served = useServer(
    {
      schema,
      context(socket, id) {
        // Cancelling an operation, or closing the socket, removes the operation from `subscriptions`.
        const isAbandoned = (): boolean => !(id in socket.subscriptions);
        const presented = presentedOn(socket.extra.request, socket.connectionParams);
        return new GraphQLContext(presented, randomHex(8), isAbandoned);
      },
      async onSubscribe({ subscriptions, extra, connectionParams }, id, payload) {
        const { query, variables } = payload;
        try {
          if (Object.keys(subscriptions).length > MAX_OPERATIONS_PER_SOCKET) {
            throw tooMany(
              'too-many-streams',
              `A socket may run ${MAX_OPERATIONS_PER_SOCKET} operations at once.`,
            );
          }
          const json = JSON.stringify(variables ?? {});
          if (isTooDeep(json)) throw new RangeError('Too deep.');
          const presented = presentedOn(extra.request, connectionParams);
          places.set(payload, heldOn(extra.socket, await gate.enter(presented, query.length + json.length)));
          checkQuery(query, variables);
          return undefined;
        } catch (error) {
          leave(extra, id, payload);
          const cause =
            error instanceof RangeError
              ? new Problem(
                  422,
                  'too-deep',
                  `Variables may be nested ${SERVICE_LIMITS.bodyDepth} levels deep at most.`,
                )
              : (error as Error);
          return [
            cause instanceof GraphQLError ? cause : new GraphQLError(cause.message, { originalError: cause }),
          ];
        }
      },
      onOperation(socket, id, payload, _args, result) {
        if (Symbol.asyncIterator in result) leave(socket, id, payload);
      },
      // This comes once the answer has been written to the socket.
      onComplete: leave,
      onError(socket, id, payload, errors) {
        leave(socket, id, payload);
        return errors.map((error) => formatError(error));
      },
      onNext({ extra: { socket } }, _id, _payload, { contextValue, document, operationName }, result) {
        // A reader that has stopped reading is dropped; it can resume from the last index that it saw.
        if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
        const context = contextValue as GraphQLContext;
        const { caller } = context;
        // The result is written once this hook has returned, so it is counted a turn later.
        if (caller && getOperationAST(document, operationName)?.operation === OperationTypeNode.SUBSCRIPTION)
          setImmediate(() => unsent.note(caller.campaignId, socket));
        const { data, errors } = result;
        // `graphql-ws` keeps a subscription's result until the next one, which may be hours away.
        delete result.data;
        context.forgetLoaded();
        return finishAnswer({ data, errors: errors?.map((error) => formatError(error)) }, context);
      },
    },
    sockets,
  );
  return async () => {
    const deadline = setTimeout(() => sockets.clients.forEach((client) => client.terminate()), 1000);
    await served.dispose();
    clearTimeout(deadline);
  };
}

/** `graphql-ws` calls no hook for some ends of an operation, so a place is also given back at a close, or in time. */
function heldOn(socket: WebSocket, release: Release): Release {
  const leave = (): void => {
    clearTimeout(deadline);
    socket.off('close', leave);
    release();
  };
  const deadline = setTimeout(leave, STALL_MS).unref();
  socket.once('close', leave);
  if (socket.readyState === socket.CLOSED) setImmediate(leave);
  return leave;
}

function presentedOn(
  request: IncomingMessage,
  parameters: Readonly<Record<string, unknown>> = {},
): PresentedCredentials {
  const parameter = (name: RegExp): string | undefined => {
    const value = Object.entries(parameters).find(([key]) => name.test(key))?.[1];
    return typeof value === 'string' ? value : undefined;
  };
  const inHeaders = presentedBy({ raw: request });
  return {
    authorization: parameter(/^authorization$/i) ?? inHeaders.authorization,
    actAs: parameter(/^act-?as$/i) ?? inHeaders.actAs,
    campaign: parameter(/^campaign$/i) ?? inHeaders.campaign,
    request,
  };
}
