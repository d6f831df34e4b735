import type { INestApplication } from '@nestjs/common';
import { generateSchema, getSchemaPath, type OpenAPIObject } from '@nestjs/swagger';
import { OperationCatalog } from '../../platform/http/operation-catalog';
import { MINIMAL_FORMS } from './forms';
import { MinimalView } from './minimal.view';

const PREFER = {
  name: 'Prefer',
  in: 'header',
  description: 'With `return=minimal`, the answer, or each item of a list, is a `MinimalAnswer`.',
  schema: { type: 'string' },
} as const;

const APPLIED = {
  description: '`return=minimal`, if the answer is the minimal one.',
  schema: { type: 'string' },
};

const ANSWER = { $ref: getSchemaPath(MinimalView) };
const PAGE = {
  type: 'object',
  properties: { items: { type: 'array', items: ANSWER }, nextCursor: { type: 'string', nullable: true } },
  required: ['items', 'nextCursor'],
};

/**
 * Declares `Prefer` on the operations that honor it. The minimal schema is named in `x-minimal`, because a union would
 * change the type that generated clients give to the full answer.
 */
export function declareMinimal(document: OpenAPIObject, app: INestApplication): OpenAPIObject {
  const { schemas, parameters, headers } = (document.components ??= {});
  Object.assign(document.components, {
    schemas: { ...generateSchema(MinimalView).schemas, ...schemas },
    parameters: { ...parameters, Prefer: PREFER },
    headers: { ...headers, PreferenceApplied: APPLIED },
  });

  const operations = app.get(OperationCatalog);
  for (const { get, post, put, patch, delete: remove } of Object.values(document.paths)) {
    for (const operation of [get, post, put, patch, remove]) {
      const form =
        operation?.operationId && MINIMAL_FORMS.get(operations.named(operation.operationId).answers);
      if (!form) continue;
      (operation.parameters ??= []).push({ $ref: '#/components/parameters/Prefer' });
      for (const response of [operation.responses[200], operation.responses[201]]) {
        if (!response || '$ref' in response) continue;
        Object.assign(response, {
          headers: {
            ...response.headers,
            'Preference-Applied': { $ref: '#/components/headers/PreferenceApplied' },
          },
          'x-minimal': form.isPage ? PAGE : ANSWER,
        });
      }
    }
  }
  return document;
}
