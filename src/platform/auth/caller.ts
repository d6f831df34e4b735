import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { Actor } from '../../rules/kernel/campaign';

export interface Credentials {
  readonly keyHash: string;
  /** The member that a game master's key acts as, as the request named them. */
  readonly actAs: string | undefined;
  /** With an app's key, which has just been checked: the game master that the app is in this campaign. */
  readonly appMember?: string;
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
  /** The app whose key was sent for no campaign. Within a campaign, an app is a member like any other. */
  readonly app?: { readonly id: string; readonly keyHash: string };
  readonly idempotency?: Idempotency;
  /** The version that `If-Match` or GraphQL's `ifVersion` asks for. */
  readonly ifVersion?: number;
  /** The fingerprint of the character or encounter, where the tag in `If-Match` has one. */
  readonly ifFingerprint?: string;
}

// A property costs the garbage collector far less than an entry of a WeakMap.
const CALLER = Symbol('caller');

/** One GraphQL request may hold several mutations, each with a caller of its own, so they are kept on the arguments. */
const scopeOf = (context: ExecutionContext): { [CALLER]?: Caller } =>
  context.getArgByIndex(context.getType() === 'http' ? 0 : 1);

export function setCaller(context: ExecutionContext, caller: Caller): void {
  // It is not enumerable, so that a copy of the arguments does not take it into a command.
  Object.defineProperty(scopeOf(context), CALLER, { value: caller, writable: true });
}

export const callerOf = (context: ExecutionContext): Caller | undefined => scopeOf(context)[CALLER];

/** The `Caller` of a route or of a GraphQL field. */
export const Who = createParamDecorator(
  (_data: unknown, context: ExecutionContext): Caller | undefined =>
    callerOf(context) ?? context.getArgByIndex<{ caller?: Caller }>(2).caller,
);
