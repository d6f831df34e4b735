import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { invalidFields } from '../../rules/kernel/refusal';
import { Pacer } from '../fairness/pacer';
import { accepted, Problem } from '../problems/problem';
import { unsupportedBody } from '../problems/to-problem';
import { isArgsType } from './classes';
import { isEmptyBody } from './empty-body';
import { isShape, readRequest } from './reader';
import { unstorable } from './storable';

/** Validates every parameter of every controller and resolver. */
export class ShapePipe implements PipeTransform {
  transform(value: unknown, { type, metatype, data }: ArgumentMetadata): unknown {
    if (type === 'custom') return value;
    if (typeof value === 'string' && (!metatype || !isShape(metatype))) {
      const fault = unstorable(value, `/${data ?? ''}`);
      if (fault) throw Problem.from(invalidFields('invalid-request', [fault]));
    }
    if (!metatype || !isShape(metatype)) return value ?? undefined;
    if (Buffer.isBuffer(value) && !isEmptyBody(value)) throw unsupportedBody();

    // Nest reports GraphQL's arguments as a body.
    const source =
      type === 'query' ? 'query-string' : isArgsType(metatype) && !data ? 'graphql-arguments' : 'json';
    const pacer = new Pacer();
    return readRequest<unknown>(metatype, Buffer.isBuffer(value) ? undefined : value, source).then((read) => {
      const input = accepted(read);
      // Input that took long to validate takes longer to work on, so others are served first.
      return pacer.isDue ? pacer.giveWay().then(() => input) : input;
    });
  }
}
