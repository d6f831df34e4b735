import { applyDecorators } from '@nestjs/common';
import { ApiExtension } from '@nestjs/swagger';
import { Operation, type OperationSpec } from '../../platform/http/operation';

/** A question that is asked by GET with a query string, or by POST with a body. */
export type OddsQuestion = Omit<OperationSpec, 'route' | 'section'> & { readonly path: `/${string}` };

export const AskedInQuery = ({ path, examples, ...question }: OddsQuestion): MethodDecorator =>
  Operation({ ...question, route: `GET ${path}`, section: 'Odds' });

/** `x-same-as` names the GET, whose GraphQL field serves for both. */
export const AskedInBody = ({ path, id, summary, ...question }: OddsQuestion): MethodDecorator =>
  applyDecorators(
    Operation({
      ...question,
      id: `ask${id.replace(/^./, (first) => first.toUpperCase())}`,
      route: `POST ${path}`,
      section: 'Odds',
      summary: `${summary}, with the question as a body`,
      computes: true,
    }),
    ApiExtension('x-same-as', id),
  );
