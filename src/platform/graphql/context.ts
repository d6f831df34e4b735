import type { IncomingMessage } from 'node:http';
import type { AuthContext } from '../auth/auth.guard';
import type { PresentedCredentials } from '../auth/authenticator';
import type { Caller } from '../auth/caller';

/** Holds what the resolvers of one GraphQL request share. */
export class GraphQLContext implements AuthContext {
  /** The guard sets the caller at each root field. Nested fields read it through `@Who()`. */
  caller?: Caller;
  private loaders?: Map<unknown, unknown>;

  constructor(
    readonly presented: PresentedCredentials,
    readonly requestId: string,
    /** Tells whether the caller has stopped waiting for the answer. */
    readonly isAbandoned: () => boolean,
    /** An operation on a socket has no request. */
    readonly request?: IncomingMessage,
  ) {}

  /** Gives this request's DataLoader for `key`, and makes it on first use. */
  loader<Loader>(key: unknown, make: () => Loader): Loader {
    this.loaders ??= new Map();
    if (!this.loaders.has(key)) this.loaders.set(key, make());
    return this.loaders.get(key) as Loader;
  }
}
