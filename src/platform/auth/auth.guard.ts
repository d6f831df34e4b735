import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { OperationCatalog } from '../http/operation-catalog';
import { Authenticator, type PresentedCredentials } from './authenticator';
import { type Caller, setCaller } from './caller';

/** The part of a GraphQL request's context that the guard uses. */
export interface AuthContext {
  readonly presented: PresentedCredentials;
  caller?: Caller;
}

/** Finds the caller of every operation. A GraphQL field is open to the same callers as the route of its name. */
@Injectable()
export class AuthGuard implements CanActivate {
  constructor(
    private readonly operations: OperationCatalog,
    private readonly authenticator: Authenticator,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const operation = this.operations.of(context);
    // Only a `@Public()` route has no operation, because the catalog lets no other start without one.
    if (!operation) return true;

    const graphql = context.getType() === 'http' ? undefined : context.getArgByIndex<AuthContext>(2);
    const presented = graphql?.presented ?? presentedBy(context.switchToHttp().getRequest());
    const found = await this.authenticator.authenticate(presented, operation.access, operation.writes);
    const caller = operation.readsPublicLog ? await this.authenticator.followPublicLog(found) : found;
    if (graphql) graphql.caller = caller;
    setCaller(context, caller);
    return true;
  }
}

export function presentedBy({ raw: request }: { readonly raw: IncomingMessage }): PresentedCredentials {
  return {
    authorization: request.headers.authorization,
    actAs: decodeHeader(request.headers['act-as']?.toString()),
    campaign: decodeHeader(request.headers.campaign?.toString()),
    request,
  };
}

/** Node reads a header as Latin-1, which is what a browser sends, but curl sends UTF-8. */
function decodeHeader(value: string | undefined): string | undefined {
  if (value === undefined) return undefined;
  const bytes = Buffer.from(value, 'latin1');
  return isUtf8(bytes) ? bytes.toString() : value;
}
