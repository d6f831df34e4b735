import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { headerOf } from '../http/headers';
import { OperationCatalog } from '../http/operation-catalog';
import { callerOf, setCaller } from './caller';
import { readIdempotency, readIfMatch } from './conditions';

interface Conditions {
  readonly key: string | undefined;
  readonly ifVersion: number | undefined;
  /** A repeat of the key must match these parts. Their hash is stored, so their order must not change. */
  readonly request: readonly unknown[];
}

interface MutationArguments {
  readonly idempotencyKey?: string | null;
  readonly ifVersion?: number | null;
}

/**
 * Adds a write's `Idempotency-Key` and `If-Match`, or their GraphQL arguments, to its caller.
 * The ledger and the rules enforce them, because only they can do so atomically with the write.
 * This is a guard because any interceptor, even an idle one, makes a roll cost a third more on Node 20.
 */
@Injectable()
export class ConditionsGuard implements CanActivate {
  constructor(private readonly operations: OperationCatalog) {}

  canActivate(context: ExecutionContext): boolean {
    const operation = this.operations.of(context);
    const caller = callerOf(context);
    if (!operation?.writes || !caller) return true;

    const { key, ifVersion, request } =
      context.getType() === 'http'
        ? fromHeaders(context.switchToHttp().getRequest())
        : fromArguments(context.getArgByIndex(1));
    if (key === undefined && ifVersion === undefined) return true;
    const idempotency =
      key === undefined ? undefined : readIdempotency(key, !caller.credentials, [operation.id, ...request]);
    setCaller(context, { ...caller, idempotency, ifVersion });
    return true;
  }
}

function fromHeaders(request: FastifyRequest): Conditions {
  const ifMatch = headerOf(request, 'if-match');
  return {
    key: headerOf(request, 'idempotency-key'),
    ifVersion: ifMatch === undefined ? undefined : readIfMatch(ifMatch),
    request: [request.params, request.query, request.body ?? {}],
  };
}

function fromArguments({ idempotencyKey, ifVersion, ...others }: MutationArguments): Conditions {
  return {
    key: idempotencyKey ?? undefined,
    ifVersion: ifVersion ?? undefined,
    request: Object.entries(others).flat(),
  };
}
