import { isUtf8 } from 'node:buffer';
import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { GraphQLResolveInfo } from 'graphql';
import type { GraphQLContext } from '../graphql/context';
import { operationNamed, operationOf } from '../http/operation';
import { Authenticator, type Presented } from './authenticator';
import { type Caller, setCaller } from './caller';
import { readIdempotency, readIfMatch } from './conditions';

interface WriteArguments {
  readonly idempotencyKey?: string | null;
  readonly ifVersion?: number | null;
}

/** Finds the caller of every operation. A GraphQL field is open to the same callers as the route of its name. */
@Injectable()
export class AuthGuard implements CanActivate {
  constructor(private readonly authenticator: Authenticator) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const caller = await (context.getType() === 'http'
      ? this.routeCaller(context)
      : this.fieldCaller(context));
    if (caller) setCaller(context, caller);
    return true;
  }

  private async routeCaller(context: ExecutionContext): Promise<Caller | undefined> {
    const operation = operationOf(context.getHandler());
    // Pages and health checks are no operations: they take no key, and count against no limit.
    if (!operation) return undefined;
    const request = context.getArgByIndex<FastifyRequest>(0);
    const caller = await this.authenticator.authenticate(
      presentedBy(request),
      operation.access,
      operation.writes,
    );
    if (!operation.writes) return caller;

    const key = header(request, 'idempotency-key');
    const ifMatch = header(request, 'if-match');
    if (key === undefined && ifMatch === undefined) return caller;
    const ifVersion = ifMatch === undefined ? undefined : readIfMatch(ifMatch);
    return conditional(caller, key, ifVersion, [
      operation.id,
      request.params,
      request.query,
      request.body ?? {},
    ]);
  }

  private async fieldCaller(context: ExecutionContext): Promise<Caller> {
    const [, args, shared, info] =
      context.getArgs<[unknown, WriteArguments, GraphQLContext, GraphQLResolveInfo]>();
    const operation = operationNamed(info.fieldName);
    const caller = await this.authenticator.authenticate(
      shared.presented,
      operation.access,
      operation.writes,
    );
    shared.caller = caller;
    const { idempotencyKey, ifVersion, ...request } = args;
    return conditional(caller, idempotencyKey ?? undefined, ifVersion ?? undefined, [
      operation.id,
      ...Object.entries(request).flat(),
    ]);
  }
}

function conditional(
  caller: Caller,
  key: string | undefined,
  ifVersion: number | undefined,
  request: unknown[],
): Caller {
  const idempotency = key === undefined ? undefined : readIdempotency(key, !caller.credentials, request);
  return { ...caller, idempotency, ifVersion };
}

export function presentedBy(request: FastifyRequest): Presented {
  return {
    authorization: request.headers.authorization,
    actAs: asTyped(header(request, 'act-as')),
    get address() {
      return request.ip;
    },
  };
}

function header(request: FastifyRequest, name: string): string | undefined {
  const value = request.headers[name];
  return Array.isArray(value) ? value.join(', ') : value;
}

/** Node reads headers as Latin-1, which is what a browser sends; curl sends UTF-8. */
function asTyped(value: string | undefined): string | undefined {
  if (value === undefined) return undefined;
  const bytes = Buffer.from(value, 'latin1');
  return isUtf8(bytes) ? bytes.toString() : value;
}
