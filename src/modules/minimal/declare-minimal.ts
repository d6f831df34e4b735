import type { INestApplication } from '@nestjs/common';
import { generateSchema, getSchemaPath, type OpenAPIObject } from '@nestjs/swagger';
import { OperationCatalog } from '../../platform/http/operation-catalog';
import { MINIMAL_FORMS } from './forms';
import { MinimalPageView } from './minimal.view';

const PREFER = {
  name: 'Prefer',
  in: 'header',
  description: 'With `return=minimal`, the answer is a `MinimalAnswer`, or for a list a `MinimalPage`.',
  schema: { type: 'string' },
} as const;

const APPLIED = {
  description: '`return=minimal`, if the answer is the minimal one.',
  schema: { type: 'string' },
};

/**
 * Declares `Prefer` on the operations that honor it. The minimal schema is named in `x-minimal`, because a union would
 * change the type that generated clients give to the full answer.
 */
export function declareMinimal(document: OpenAPIObject, app: INestApplication): OpenAPIObject {
  const { schemas, parameters, headers } = (document.components ??= {});
  Object.assign(document.components, {
    schemas: { ...generateSchema(MinimalPageView).schemas, ...schemas },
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
          'x-minimal': { $ref: getSchemaPath(form.view) },
        });
      }
    }
  }
  return document;
}
