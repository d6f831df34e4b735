import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { nameKey } from '../../rules/kernel/names';
import { invalidFields } from '../../rules/kernel/refusal';
import { Problem } from '../problems/problem';
import { isEmptyBody } from '../shapes/empty-body';
import { MAX_REQUEST_FAULTS, pointerTo, RequestFaults } from '../shapes/faults';
import { postOf } from './graphql-post';
import { OperationCatalog, type RouteInput } from './operation-catalog';

/**
 * Refuses what a POST, a PATCH, a DELETE or a mutation would otherwise ignore: a query parameter that its handler does
 * not read, and a body where it reads none. The pipe sees only the parameters that a handler has.
 */
@Injectable()
export class UnreadInputGuard implements CanActivate {
  constructor(private readonly operations: OperationCatalog) {}

  canActivate(context: ExecutionContext): boolean {
    const operation = this.operations.of(context);
    if (!operation || operation.route.startsWith('GET ')) return true;

    const faults = new RequestFaults();
    if (context.getType() === 'http') {
      const { query, body } = context.switchToHttp().getRequest<{ query: object; body: unknown }>();
      const input = this.operations.inputOf(operation);
      const unread = Object.keys(query).filter((name) => !input?.query?.includes(name));
      addParameters(unread, (name) => hintFor(name, input), faults);
      if (!input?.body) addBody(body, faults);
    } else if (operation.writes) {
      const request = postOf(context);
      const query = new URLSearchParams(/\?(.*)/.exec(request?.url ?? '')?.[1]);
      addParameters([...query.keys()], () => 'A mutation takes only arguments', faults);
    }
    if (faults.list.length > 0) throw Problem.from(invalidFields('invalid-request', faults.list));
    return true;
  }
}

function addParameters(names: string[], hint: (name: string) => string, faults: RequestFaults): void {
  for (const name of names.slice(0, MAX_REQUEST_FAULTS))
    faults.addSentence(pointerTo('', name || '='), `is not a query parameter here. ${hint(name)}`);
}

function hintFor(name: string, { query, body }: Partial<RouteInput> = {}): string {
  const field = body?.find((candidate) => nameKey(candidate) === nameKey(name));
  if (field) return `Send "${field}" in the JSON body`;
  return query ? `The parameters are: ${query.join(', ')}` : 'This operation takes none';
}

function addBody(body: unknown, faults: RequestFaults): void {
  if (Buffer.isBuffer(body) ? isEmptyBody(body) : (body ?? '') === '') return;
  if (typeof body !== 'object' || body === null || Buffer.isBuffer(body) || Array.isArray(body))
    faults.addSentence('', 'must be left out, because this operation takes none');
  else {
    for (const name of Object.keys(body).slice(0, MAX_REQUEST_FAULTS))
      faults.addSentence(pointerTo('', name), 'is not a field here. This operation takes no body');
  }
}
