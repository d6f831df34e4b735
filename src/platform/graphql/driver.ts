import { ApolloServer, type ApolloServerPlugin, type GraphQLRequestListener } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import { Injectable, Optional } from '@nestjs/common';
import { AbstractGraphQLDriver, type GqlModuleOptions } from '@nestjs/graphql';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { GraphQLError } from 'graphql';
import { resetCaches } from 'graphql-tag';
import { presentedBy } from '../auth/auth.guard';
import { RequestGate } from '../auth/request-gate';
import { isProblem } from '../problems/problem';
import { unsupportedBody } from '../problems/to-problem';
import { GraphQLContext } from './context';
import { SchemaExtension } from './edit-schema';
import { formatError } from './errors';
import { finishAnswer } from './finish-answer';
import { checkQuery } from './limits';
import { meterSchema } from './meter-schema';
import { serveSockets } from './sockets';

const PATH = '/graphql';

/** Mounts Apollo on Fastify. `@nestjs/apollo` is not used, because it brings a plugin for Apollo 4 that stalls `npm install`. */
@Injectable()
export class ApolloDriver extends AbstractGraphQLDriver {
  private apollo?: ApolloServer<GraphQLContext>;
  private stopSockets?: () => Promise<void>;

  constructor(
    private readonly gate: RequestGate,
    @Optional() private readonly extension?: SchemaExtension,
  ) {
    super();
  }

  async start({ schema: built }: GqlModuleOptions): Promise<void> {
    if (!built) throw new Error('GraphQL has no schema.');
    // Nest has printed and parsed the whole schema, and its parser would keep the 3 MB for good.
    resetCaches();
    const schema = this.extension?.extend(built) ?? built;
    meterSchema(schema);
    this.apollo = new ApolloServer<GraphQLContext>({
      schema,
      introspection: true,
      // Keys travel in a header, never in a cookie, so another site cannot forge a member's request.
      csrfPrevention: false,
      persistedQueries: false,
      stopOnTerminationSignals: false,
      includeStacktraceInErrorResponses: false,
      formatError: (_formatted, error) =>
        formatError(error, error instanceof GraphQLError ? requestIds.get(error) : undefined),
      plugins: [
        requestIdPlugin,
        finishPlugin,
        ApolloServerPluginCacheControlDisabled(),
        ApolloServerPluginInlineTraceDisabled(),
        ApolloServerPluginLandingPageDisabled(),
        ApolloServerPluginSchemaReportingDisabled(),
        ApolloServerPluginUsageReportingDisabled(),
      ],
    });
    await this.apollo.start();

    const fastify = this.httpAdapterHost.httpAdapter.getInstance<FastifyInstance>();
    const handler = fastifyApolloHandler(this.apollo, {
      context: (request, reply) =>
        Promise.resolve(new GraphQLContext(presentedBy(request), request.id, () => reply.raw.destroyed)),
    });
    fastify.route({
      method: ['GET', 'POST'],
      url: PATH,
      preHandler: async (request, reply) => {
        if (!this.gate.isCommand(checkLimits(request) ?? '')) await this.gate.admit(request, reply);
      },
      handler,
      errorHandler: sendError,
    });
    this.stopSockets = serveSockets(fastify.server, schema, PATH, this.gate);
  }

  async stop(): Promise<void> {
    await this.stopSockets?.();
    await this.apollo?.stop();
  }
}

/** Apollo formats an error without its request, so a plugin first records the request's id for each error. */
const requestIds = new WeakMap<object, string>();
const listener = {
  didEncounterErrors({ errors, contextValue }: { errors: readonly object[]; contextValue: GraphQLContext }) {
    for (const error of errors) requestIds.set(error, contextValue.requestId);
    return Promise.resolve();
  },
};
const requestIdPlugin: ApolloServerPlugin<GraphQLContext> = {
  requestDidStart: () => Promise.resolve(listener),
};

const finishListener: GraphQLRequestListener<GraphQLContext> = {
  willSendResponse({ response: { body }, contextValue }) {
    if (body.kind === 'single') body.singleResult = finishAnswer(body.singleResult, contextValue);
    return Promise.resolve();
  },
};
const finishPlugin: ApolloServerPlugin<GraphQLContext> = {
  requestDidStart: () => Promise.resolve(finishListener),
};

function checkLimits(request: FastifyRequest): string | undefined {
  if (Buffer.isBuffer(request.body)) throw unsupportedBody();
  const { query, variables } = ((request.method === 'POST' ? request.body : request.query) ?? {}) as Record<
    string,
    unknown
  >;
  try {
    if (typeof query === 'string')
      return checkQuery(query, typeof variables === 'string' ? JSON.parse(variables) : variables);
  } catch (error) {
    // Apollo explains a query or variables that do not parse.
    if (isProblem(error)) throw error;
  }
  return undefined;
}

function sendError(error: Error, request: FastifyRequest, reply: FastifyReply): void {
  const formatted = formatError(error, request.id);
  void reply.status(Number(formatted.extensions?.status)).send({ errors: [formatted] });
}
