import type { IncomingMessage } from 'node:http';
import type { Presented } from '../auth/authenticator';
import type { Caller } from '../auth/caller';

/** What the resolvers of one GraphQL request share. */
export class GraphQLContext {
  /** Set by the first root field. Nested fields get it through `@Who()`. */
  caller?: Caller;
  private loaders?: Map<unknown, unknown>;

  constructor(
    readonly presented: Presented,
    readonly requestId: string,
    /** Whether the caller has stopped waiting for the answer. */
    readonly isAbandoned: () => boolean,
    /** Absent on a socket. */
    readonly request?: IncomingMessage,
  ) {}

  /** One DataLoader per request for each `key`, made when it is first asked for. */
  loader<Loader>(key: unknown, make: () => Loader): Loader {
    this.loaders ??= new Map();
    if (!this.loaders.has(key)) this.loaders.set(key, make());
    return this.loaders.get(key) as Loader;
  }
}
