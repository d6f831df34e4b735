import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { GraphQLResolveInfo } from 'graphql';
import { type Etag, readIfMatch } from '../http/etag';
import { postOf } from '../http/graphql-post';
import { headerOf } from '../http/headers';
import type { OperationInfo } from '../http/operation';
import { OperationCatalog } from '../http/operation-catalog';
import { badField, type Problem } from '../problems/problem';
import { callerOf, type Idempotency, setCaller } from './caller';
import { readIdempotency } from './conditions';

interface Conditions {
  readonly idempotency: Idempotency | undefined;
  readonly ifMatch: Etag | undefined;
}

interface MutationArguments {
  readonly idempotencyKey?: string | null;
  readonly ifVersion?: number | null;
}

/**
 * Adds a write's `Idempotency-Key` and `If-Match`, or their GraphQL arguments, to its caller, and refuses a condition
 * that nothing would check. The ledger and the rules enforce them, because only they can do so atomically with the write.
 */
@Injectable()
export class ConditionsGuard implements CanActivate {
  constructor(private readonly operations: OperationCatalog) {}

  canActivate(context: ExecutionContext): boolean {
    const operation = this.operations.of(context);
    const caller = callerOf(context);
    const overRest = context.getType() === 'http';
    if (!operation || !caller || !(operation.writes || (overRest && operation.computes))) return true;

    const { idempotency, ifMatch } = (overRest ? ofRequest : ofMutation)(
      context,
      operation,
      !caller.credentials,
    );
    if (idempotency ?? ifMatch)
      setCaller(context, {
        ...caller,
        idempotency,
        ifVersion: ifMatch?.version,
        ifFingerprint: ifMatch?.fingerprint,
      });
    return true;
  }
}

// The hash of a request's parts is stored with its key, so neither function may change their order.

function ofRequest(context: ExecutionContext, operation: OperationInfo, anonymous: boolean): Conditions {
  const request = context.switchToHttp().getRequest<FastifyRequest>();
  const ifMatch = headerOf(request, 'if-match') ?? '*';
  if (!operation.versioned && ifMatch.trim() !== '*') throw unversioned('If-Match');
  if (headerOf(request, 'if-none-match') !== undefined && operation.writes) throw ifNoneMatch();

  const key = operation.writes ? headerOf(request, 'idempotency-key') : undefined;
  const parts = [operation.id, request.params, request.query, request.body ?? {}];
  return {
    ifMatch: readIfMatch(ifMatch),
    idempotency: key === undefined ? undefined : readIdempotency(key, anonymous, parts),
  };
}

function ofMutation(context: ExecutionContext, operation: OperationInfo, anonymous: boolean): Conditions {
  const [, { idempotencyKey, ifVersion, ...others }, , { path }] =
    context.getArgs<[unknown, MutationArguments, unknown, GraphQLResolveInfo]>();
  const request = postOf(context);
  const header = (name: string): string | undefined => request && headerOf(request, name);
  if ((header('if-match') ?? '*').trim() !== '*')
    throw refusal('In GraphQL, give the version as the argument "ifVersion", and not in If-Match.');
  if (header('if-none-match') !== undefined) throw ifNoneMatch();
  const ifMatch = typeof ifVersion === 'number' ? { version: ifVersion, fingerprint: undefined } : undefined;
  if (ifMatch && !operation.versioned) throw unversioned('"ifVersion"');

  const given = idempotencyKey ?? header('idempotency-key');
  if (given === undefined) return { ifMatch, idempotency: undefined };
  const idempotency = readIdempotency(given, anonymous, [operation.id, ...Object.entries(others).flat()]);
  if (typeof idempotencyKey === 'string') return { ifMatch, idempotency };
  // The header's key covers every mutation of the request, so each adds the name that it answers under.
  return { ifMatch, idempotency: { ...idempotency, key: `${idempotency.key}\n${path.key}` } };
}

const refusal = (detail: string): Problem => badField('invalid-request', '/ifVersion', detail);

const unversioned = (condition: string): Problem =>
  refusal(
    `This operation checks no version, so leave out ${condition}. Only a command to one character or encounter takes it.`,
  );

const ifNoneMatch = (): Problem =>
  refusal('No write checks If-None-Match. To keep a write from happening twice, send an Idempotency-Key.');
