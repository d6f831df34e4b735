import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { Actor } from '../../rules/kernel/campaign';

export interface Credentials {
  readonly keyHash: string;
  /** The member that a game master's key acts as, as the request named them. */
  readonly actAs: string | undefined;
}

export interface Idempotency {
  readonly key: string;
  /** The hash of the request that the key came with. */
  readonly request: string;
  /** The hash with the request's seeds, where it differs. Earlier releases stored that one. */
  readonly requestWithSeeds?: string;
}

/** The sender of a request. Without a key, that is the anonymous actor in the public log. */
export interface Caller {
  readonly campaignId: string;
  /** Under `Act-As`, the member acted as. */
  readonly actor: Actor;
  /** Under `Act-As`, the member whose key it is. */
  readonly via?: string;
  /** Credentials are absent where the service itself vouches for the actor. */
  readonly credentials?: Credentials;
  readonly idempotency?: Idempotency;
  /** The version that `If-Match` or GraphQL's `ifVersion` asks for. */
  readonly ifVersion?: number;
  /** The fingerprint of the character or encounter, where the tag in `If-Match` has one. */
  readonly ifFingerprint?: string;
}

// One GraphQL request may hold several mutations, each with a caller of its own, so they are kept by arguments.
const callers = new WeakMap<object, Caller>();
const scopeOf = (context: ExecutionContext): object =>
  context.getArgByIndex(context.getType() === 'http' ? 0 : 1);

export function setCaller(context: ExecutionContext, caller: Caller): void {
  callers.set(scopeOf(context), caller);
}

export const callerOf = (context: ExecutionContext): Caller | undefined => callers.get(scopeOf(context));

/** The `Caller` of a route or of a GraphQL field. */
export const Who = createParamDecorator(
  (_data: unknown, context: ExecutionContext): Caller | undefined =>
    callerOf(context) ?? context.getArgByIndex<{ caller?: Caller }>(2).caller,
);
