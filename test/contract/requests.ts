import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { queryString } from '../../src/client/query-string';
import type { SampleRequest, Samples } from '../operations/sample';
import { contract } from '../support/contract';

/** An OpenAPI document is walked as plain JSON. */
export type Json = ReturnType<typeof JSON.parse>;
export type Operation = Json;

const folder = join(__dirname, '..', 'operations');
export const samples: Samples = Object.assign(
  {},
  ...readdirSync(folder).map((file) => jest.requireActual<{ samples?: Samples }>(join(folder, file)).samples),
);

export async function operationNamed(id: string): Promise<Operation> {
  return (await contract()).operations.find(({ operationId }) => operationId === id);
}

/** The shared service has no admin key, so no member of it can call these. */
export const isOperators = (operation: Operation) => ['admin', 'app'].includes(operation['x-access']);

export const isStream = ({ responses }: Operation) => Boolean(responses[200]?.content?.['text/event-stream']);

export const writes = ({ parameters }: Operation): boolean =>
  parameters.some(({ $ref }: Json) => $ref?.endsWith('IdempotencyKey'));

export function urlOf({ path }: Operation, { params = {}, query = {} }: SampleRequest): string {
  // Unlike encodeURIComponent, this does not throw on half an emoji.
  const escaped = (value: unknown) => encodeURIComponent(Buffer.from(String(value)).toString());
  return `${path.replace(/\{(\w+)\}/g, (_: string, name: string) => escaped(params[name]))}?${queryString(query)}`;
}

/** Where a parameter has its schema and example: one that is written as JSON has them in `x-json`, or in release 1.0.0 in `content`. */
export const describing = (parameter: Json): Json =>
  parameter['x-json'] ?? parameter.content?.['application/json'] ?? parameter;
