import type { OpenAPIObject } from '@nestjs/swagger';
import { describing, type Json } from './requests';

/** Each of these lets in apps' keys as well as all who were let in before. */
const WITH_APPS: Record<string, string> = { signup: 'founder', admin: 'app' };

/** What would stop a program that was written against `before` from working against `after`. */
export function breakingChanges(before: OpenAPIObject, after: OpenAPIObject): string[] {
  const found: string[] = [];
  const compared = new Set<string>();

  function resolve(document: Json, value: Json): Json {
    if (value?.allOf?.length === 1) return { ...resolve(document, value.allOf[0]), nullable: value.nullable };
    if (!value?.$ref) return value;
    return {
      ...value.$ref
        .split('/')
        .slice(1)
        .reduce((part: Json, name: string) => part[name], document),
      id: value.$ref,
    };
  }

  /** A request's schema may only widen, and an answer's only narrow. */
  function compare(where: string, oldSchema: Json, newSchema: Json, isRequest: boolean) {
    const [old, now] = [resolve(before, oldSchema), resolve(after, newSchema)];
    if (!now) return void found.push(`${where} is gone`);
    const [narrow, wide] = isRequest ? [old, now] : [now, old];
    if (narrow.nullable && !wide.nullable) found.push(`${where} changes whether it may be null`);
    const pair = `${old.id} ${now.id} ${isRequest}`;
    if (old.id && compared.has(pair)) return;
    compared.add(pair);

    // An answer may gain types of event. Each that it had is held to what it was.
    for (const [type, $ref] of Object.entries<string>(old.discriminator?.mapping ?? {})) {
      const kept = now.discriminator?.mapping[type];
      compare(`${where}(${type})`, { $ref }, kept && { $ref: kept }, isRequest);
    }

    const types = (schema: Json): string[] =>
      schema.discriminator
        ? ['object']
        : (schema.oneOf ?? schema.anyOf ?? [schema]).map(({ type }: Json) => type);
    if (types(narrow).some((type) => !types(wide).includes(type))) found.push(`${where} changes type`);
    // Answers may gain values, as they may gain fields; none may be taken away.
    if (now.enum && (old.enum ? old.enum.some((value: unknown) => !now.enum.includes(value)) : isRequest))
      found.push(`${where} loses a value`);
    const tighter = (bound: string, sign: number) =>
      sign * (now[bound] ?? sign * Infinity) < sign * (old[bound] ?? sign * Infinity);
    if (
      isRequest &&
      (['maximum', 'maxLength', 'maxItems'].some((bound) => tighter(bound, 1)) || tighter('minimum', -1))
    ) {
      found.push(`${where} has a tighter bound`);
    }
    for (const name of wide.required ?? []) {
      if (!narrow.required?.includes(name))
        found.push(`${where}.${name} ${isRequest ? 'is now required' : 'is no longer always there'}`);
    }
    for (const [name, property] of Object.entries(old.properties ?? {}))
      compare(`${where}.${name}`, property, now.properties?.[name], isRequest);
    if (old.items) compare(`${where}[]`, old.items, now.items, isRequest);
    if (typeof old.additionalProperties === 'object')
      compare(`${where}.*`, old.additionalProperties, now.additionalProperties, isRequest);
  }

  function compareContent(where: string, old: Json, now: Json, isRequest: boolean) {
    for (const [type, { schema }] of Object.entries<Json>(old?.content ?? {})) {
      const kept = now?.content?.[type]?.schema;
      // A file that was declared as mere text is the same bytes once its contents are described.
      if (!kept || schema.type !== 'string') compare(where, schema, kept, isRequest);
    }
  }

  function compareOperation(where: string, old: Json, now: Json) {
    if (!now) return void found.push(`${where} is gone`);
    const callers = [old['x-access'], WITH_APPS[old['x-access']]].filter(Boolean);
    if (old.operationId !== now.operationId || !callers.includes(now['x-access']))
      found.push(`${where} changes its id or its callers`);
    const parameters = (document: Json, operation: Json) =>
      new Map<string, Json>(
        (operation.parameters ?? [])
          .map((one: Json) => resolve(document, one))
          .map((one: Json) => [`${one.in} ${one.name}`, { ...one, schema: describing(one).schema }]),
      );
    const [oldParameters, newParameters] = [parameters(before, old), parameters(after, now)];
    for (const [name, { schema }] of oldParameters)
      compare(`${where} ${name}`, schema, newParameters.get(name)?.schema, true);
    for (const [name, { required }] of newParameters)
      if (required && !oldParameters.get(name)?.required) found.push(`${where} ${name} is now required`);
    if (now.requestBody?.required && !old.requestBody?.required) found.push(`${where} body is now required`);
    compareContent(`${where} body`, old.requestBody, now.requestBody, true);
    for (const [status, response] of Object.entries(old.responses)) {
      if (!now.responses[status]) found.push(`${where} no longer answers ${status}`);
      else
        compareContent(
          `${where} ${status}`,
          resolve(before, response),
          resolve(after, now.responses[status]),
          false,
        );
    }
  }

  for (const [path, methods] of Object.entries<Json>(before.paths)) {
    for (const [method, operation] of Object.entries(methods))
      compareOperation(`${method.toUpperCase()} ${path}`, operation, (after.paths[path] as Json)?.[method]);
  }
  return found;
}
