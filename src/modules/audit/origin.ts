import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { GraphQLContext } from '../../platform/graphql/context';

/**
 * The address that the caller reached the service at, for links; empty over a socket.
 * A false header spoils only the sender's own answer, so proxies need not be trusted for this.
 */
export const Origin = createParamDecorator((_data: unknown, context: ExecutionContext): string => {
  const request =
    context.getType() === 'http'
      ? context.getArgByIndex<FastifyRequest>(0)
      : context.getArgByIndex<GraphQLContext>(2).request;
  const header = (name: string): string | undefined =>
    request?.headers[name]?.toString().split(',')[0]?.trim();
  const scheme = header('x-forwarded-proto') === 'https' ? 'https' : 'http';
  const url = `${scheme}://${header('x-forwarded-host') ?? header('host') ?? ''}`;
  return URL.canParse(url) ? new URL(url).origin : '';
});
