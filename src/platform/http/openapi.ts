import { STATUS_CODES } from 'node:http';
import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { registeredCodes } from '../problems/errors-page';
import { VERSION } from '../runtime/package';
import { withDerivedSchemas } from './openapi-schemas';
import { type Access, isServiceWide, type OperationInfo, SECTIONS } from './operation';
import { OperationCatalog } from './operation-catalog';
import { ProblemView } from './problem.view';
import { TOUR } from './tour';

type OperationObject = NonNullable<OpenAPIObject['paths'][string]['get']>;
type ParameterObject = Extract<NonNullable<OperationObject['parameters']>[number], { in: unknown }>;
type ResponseObject = Exclude<NonNullable<OperationObject['responses'][string]>, { $ref: string }>;
type SchemaObject = Exclude<NonNullable<ParameterObject['schema']>, { $ref: string }>;

const PROBLEMS = {
  400: ['Unreadable', 'The request cannot be read.'],
  401: ['Unauthorized', 'The key is missing or wrong.'],
  403: ['Forbidden', 'This member may not do that.'],
  404: ['NotFound', 'Something that the request names is not in this campaign.'],
  409: ['Conflict', 'The state of play forbids it.'],
  412: ['Stale', 'It has changed since the version in `If-Match`.'],
  413: ['TooLarge', 'The body is over 1 MiB.'],
  415: ['NotJson', 'The body is not JSON.'],
  422: ['Invalid', 'A field is invalid, unknown or against the rules. `errors` lists each one.'],
  429: ['TooMany', 'Too many requests. Wait for `Retry-After` seconds.'],
  503: ['Unavailable', 'The service is overloaded, or its database is away. Wait for `Retry-After` seconds.'],
} as const;

const ACCESS_NOTES: Record<Access, string> = {
  anyone: 'Anyone may call this.',
  roller: 'For the game master and players, or without a key where public rolls are on.',
  member: 'For any member.',
  player: 'For the game master and players.',
  gm: 'For the game master.',
  signup: 'Needs the admin key if the operator has set one.',
  operator: 'Needs the admin key if the operator has set one.',
  founder: 'Needs an app’s key or the admin key if the operator has set one.',
  app: 'Needs an app’s key, or the admin key.',
  admin: 'Needs the admin key.',
};

const header = (name: string, description: string) => ({
  name,
  in: 'header' as const,
  description,
  schema: { type: 'string' },
});
const HEADERS = {
  ActAs: header(
    'Act-As',
    'With a game master’s key: the id, external id or name of a member to act and see as. `external:<id>` matches only an external id.',
  ),
  Campaign: header('Campaign', 'With an app’s key: the id or external id of one of the app’s campaigns.'),
  IdempotencyKey: header(
    'Idempotency-Key',
    'Makes it safe to send again: for 24 hours the same request gets the first result.',
  ),
  IfMatch: header(
    'If-Match',
    'The `ETag` or `version` last seen. If the thing has changed since, nothing is done.',
  ),
};

/** Swagger UI lists paths as the modules declare them. Each key here is moved after its value, to follow the order of play. */
const FOLLOWS: Readonly<Record<string, string>> = {
  '/v1/characters/import': '/v1/characters/validate',
  '/v1/characters/{id}/advancements/options': '/v1/characters/{id}/awards',
  '/v1/encounters/{id}/respond': '/v1/encounters/{id}/attack',
};

function inOrderOfPlay(paths: OpenAPIObject['paths']): OpenAPIObject['paths'] {
  const declared = Object.keys(paths);
  const place = (path: string): number => declared.indexOf(FOLLOWS[path] ?? path) + (FOLLOWS[path] ? 0.5 : 0);
  return Object.fromEntries(Object.entries(paths).sort(([one], [other]) => place(one) - place(other)));
}

export function openApiDocument(app: INestApplication): OpenAPIObject {
  const base = new DocumentBuilder()
    .setTitle('Wild Die')
    .setVersion(VERSION)
    .setDescription(TOUR)
    .setLicense('MIT', 'https://opensource.org/license/mit')
    .addServer('/')
    .addSecurity('key', {
      type: 'http',
      scheme: 'bearer',
      description: 'A member’s key, such as the `gmKey` of a new campaign.',
    });
  for (const [name, description] of Object.entries(SECTIONS)) base.addTag(name, description);

  const document = SwaggerModule.createDocument(app, base.build(), {
    extraModels: [ProblemView],
    autoTagControllers: false,
  });
  const responses = Object.entries(PROBLEMS).map(
    ([status, [name, description]]) =>
      [name, { description, content: problemContent(Number(status)) }] as const,
  );
  const { Object: _, ...declared } = document.components?.schemas ?? {};
  document.components = {
    ...document.components,
    schemas: withDerivedSchemas(declared),
    parameters: HEADERS,
    responses: Object.fromEntries(responses),
  };

  const operations = app.get(OperationCatalog);
  for (const path of Object.values(document.paths)) {
    for (const operation of [path.get, path.post, path.put, path.patch, path.delete]) {
      if (operation?.operationId) completeOperation(operation, operations.named(operation.operationId));
    }
  }
  return { ...document, paths: inOrderOfPlay(document.paths) };
}

/** Without an example, Swagger UI would show the first of all codes under every status. */
function problemContent(status: number): ResponseObject['content'] {
  const { code, meaning: detail } = registeredCodes().find(({ statuses }) => statuses.includes(status)) ?? {};
  const example = { type: 'about:blank', title: STATUS_CODES[status], status, code, detail, errors: [] };
  return { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' }, example } };
}

/** Adds what follows from an operation's declaration: its key, headers, errors and examples. */
function completeOperation(operation: OperationObject, info: OperationInfo): void {
  const { access, writes, versioned, examples, params = {} } = info;
  const needsKey = ['member', 'player', 'gm', 'app', 'admin'].includes(access);
  const forMembers = !isServiceWide(access);
  Object.assign(operation, { 'x-access': access });
  operation.security = needsKey ? [{ key: [] }] : [{ key: [] }, {}];
  operation.description = [info.description, ACCESS_NOTES[access]].filter(Boolean).join('\n\n');

  const parameters = operation.parameters ?? [];
  for (const parameter of parameters) {
    if (!('in' in parameter)) continue;
    if (parameter.in === 'query') fixQueryParameter(parameter);
    if (parameter.in !== 'path') continue;
    const [description, example] = params[parameter.name] ?? [];
    Object.assign(parameter, { description, example });
  }
  const headers = [
    forMembers && 'ActAs',
    forMembers && 'Campaign',
    writes && 'IdempotencyKey',
    writes && versioned && 'IfMatch',
  ];
  operation.parameters = [
    ...parameters,
    ...headers.flatMap((name) => (name ? [{ $ref: `#/components/parameters/${name}` }] : [])),
  ];

  const body =
    operation.requestBody && 'content' in operation.requestBody ? operation.requestBody : undefined;
  const json = body?.content['application/json'];
  if (json && examples)
    json.examples = Object.fromEntries(Object.entries(examples).map(([title, value]) => [title, { value }]));

  if (body && info.optionalBody) body.required = false;
  if (body && info.plainText)
    body.content['text/plain'] = { schema: { type: 'string' }, example: info.plainText };

  if (info.file) describeFiles(operation);

  const posts = writes || info.computes;
  const statuses = [
    400,
    401,
    403,
    404,
    409,
    writes && versioned && 412,
    posts && 413,
    posts && 415,
    422,
    429,
    503,
  ] as const;
  for (const status of statuses) {
    if (status) operation.responses[status] ??= { $ref: `#/components/responses/${PROBLEMS[status][0]}` };
  }
}

/** Says what a route's file holds in each media type. `@JsonFile` leaves the schema of its JSON in `x-document`. */
function describeFiles(operation: OperationObject & { 'x-document'?: SchemaObject }): void {
  const { content = {} } = (operation.responses[200] ?? operation.responses[201]) as ResponseObject;
  for (const [type, media] of Object.entries(content)) {
    if (/[/+]json$/.test(type))
      media.schema = operation['x-document'] ?? { type: 'object', additionalProperties: true };
    // Generators take a stream's schema to be that of each of its events.
    else if (type === 'text/event-stream') media.schema = { $ref: '#/components/schemas/LogEntry' };
    else if (!type.startsWith('text/')) media.schema = { type: 'string', format: 'binary' };
  }
  delete operation['x-document'];
  Object.assign(operation, { 'x-file': true });
}

/** Documents a nested object as one parameter, which Nest would spread out. Nest also mistakes `oneOf` for an object. */
function fixQueryParameter(parameter: ParameterObject): void {
  const { allOf, ...own } = parameter.schema as SchemaObject;
  if (own.oneOf) parameter.schema = own;
  if (own.oneOf || !(allOf ?? '$ref' in own)) return;
  const isList = own.maxItems !== undefined;
  const schema = isList ? { ...own, type: 'array', items: allOf?.[0] } : parameter.schema;
  // Generators refuse or misread `content: application/json` on a parameter, so to them it is the text that it is sent as.
  const name = (allOf?.[0] ?? own) as { $ref: string };
  const shape = `${isList ? 'a list of ' : ''}\`${name.$ref.split('/').at(-1) ?? ''}\``;
  Object.assign(parameter, {
    description: `${parameter.description ?? ''} The JSON text of ${shape}.`.trim(),
    schema: { type: 'string' },
    'x-json': { schema },
  });
}
