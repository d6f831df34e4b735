import Ajv, { type SchemaValidateFunction } from 'ajv';
import addFormats from 'ajv-formats';
import request, { type Response } from 'supertest';

export const sharedUrl = () => process.env.TEST_SERVICE_URL!;

let loading: ReturnType<typeof load> | undefined;

/** The running service's OpenAPI document, with its operations in a list. */
export const contract = () => (loading ??= load());

async function load() {
  const { body: document } = await request(sharedUrl()).get('/openapi.json').expect(200);
  const operations = Object.entries<object>(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      path,
      method,
      pattern: new RegExp(`^${path.replaceAll('.', '\\.').replace(/\{\w+\}/g, '[^/]+')}$`),
    })),
  );
  const ajv = addFormats(new Ajv({ strict: false, allErrors: true }));
  // Compiling the schemas of all events would slow every test file, so each is compiled when it is first met.
  ajv.addKeyword({ keyword: 'byType', errors: true, validate: validatorByType(ajv) });
  ajv.addSchema({ components: tighten(document.components) }, 'api');
  return { document, operations, ajv };
}

function validatorByType(ajv: Ajv) {
  const validate: SchemaValidateFunction = (mapping, value, _, context) => {
    const { instancePath = '' } = context ?? {};
    const check = Object.hasOwn(mapping, value?.type)
      ? ajv.getSchema(`api${mapping[value.type]}`)
      : undefined;
    if (check?.(value)) return true;
    validate.errors = (
      check?.errors ?? [{ instancePath: '', message: 'has an unknown type', params: {} }]
    ).map((error) => ({ ...error, instancePath: `${instancePath}(${value?.type})${error.instancePath}` }));
    return false;
  };
  return validate;
}

/** Turns OpenAPI 3.0 into JSON Schema, and forbids fields that the document does not have. */
function tighten(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(tighten);
  if (typeof value !== 'object' || value === null) return value;
  if ('discriminator' in value) return { byType: (value.discriminator as { mapping: object }).mapping };
  const { nullable, ...schema } = Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, tighten(item)]),
  );
  if (schema.type === 'object' && schema.properties) schema.additionalProperties ??= false;
  return nullable ? { anyOf: [{ type: 'null' }, schema] } : schema;
}

/** Throws unless the OpenAPI document describes this answer. */
export async function checkAnswer(method: string, url: string, response: Response): Promise<void> {
  const { document, operations, ajv } = await contract();
  const matches = operations.filter(
    (operation) => operation.method === method && operation.pattern.test(url.split('?')[0]!),
  );
  const operation = matches.find(({ path }) => !path.includes('{')) ?? matches[0];
  if (!operation) return;

  const problem = `${method.toUpperCase()} ${url} answered ${response.status}`;
  const fields = Object.keys(response.type === 'application/json' ? response.body : {});
  if (fields.includes('publicText') && fields.slice(0, 2).join() !== 'text,publicText')
    throw new Error(`${problem} without its chat lines first.`);
  const listed = operation.responses[response.status];
  if (!listed) throw new Error(`${problem}, which is not documented: ${response.text}`);
  const { content } = listed.$ref ? document.components.responses[listed.$ref.split('/').at(-1)] : listed;
  if (!content) return;
  const schema = response.get('preference-applied') ? listed['x-minimal'] : content[response.type]?.schema;
  if (!schema) throw new Error(`${problem} as ${response.type}, which is not documented.`);
  // A stream's schema is that of each of its events.
  if (schema.$ref && response.type.endsWith('json') && !ajv.validate(`api${schema.$ref}`, response.body)) {
    const faults = ajv
      .errors!.slice(0, 8)
      .map((error) => `${error.instancePath} ${error.message} ${JSON.stringify(error.params)}`);
    throw new Error(`${problem} with a body that breaks the document:\n${faults.join('\n')}`);
  }
}
