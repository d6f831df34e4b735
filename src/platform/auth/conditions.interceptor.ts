import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Observable } from 'rxjs';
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
 */
@Injectable()
export class ConditionsInterceptor implements NestInterceptor {
  constructor(private readonly operations: OperationCatalog) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const operation = this.operations.of(context);
    const caller = callerOf(context);
    if (!operation?.writes || !caller) return next.handle();

    const { key, ifVersion, request } =
      context.getType() === 'http'
        ? fromHeaders(context.switchToHttp().getRequest())
        : fromArguments(context.getArgByIndex(1));
    if (key === undefined && ifVersion === undefined) return next.handle();
    const idempotency =
      key === undefined ? undefined : readIdempotency(key, !caller.credentials, [operation.id, ...request]);
    setCaller(context, { ...caller, idempotency, ifVersion });
    return next.handle();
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
