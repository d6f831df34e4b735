import Ajv from 'ajv/dist/2020';
import { isObject } from '../kernel/objects';
import { rulesetJsonSchema } from './json-schema';
import { BUILT_IN_RULESETS } from '.';

const schema = rulesetJsonSchema();

it('fits every built-in game, by another validator', () => {
  const validate = new Ajv().compile(schema);

  for (const ruleset of BUILT_IN_RULESETS) expect([validate(ruleset), validate.errors]).toEqual([true, null]);
  expect(validate({ ...BUILT_IN_RULESETS[0], ties: { check: 'maybe' } })).toBe(false);
});

it('describes every field', () => {
  const undescribed = (node: unknown, path: string): string[] => {
    if (typeof node !== 'object' || node === null) return [];
    const fields = 'properties' in node && isObject(node.properties) ? Object.entries(node.properties) : [];
    return [
      ...fields
        .filter(([, field]) => isObject(field) && !field.description)
        .map(([name]) => `${path}/${name}`),
      ...Object.entries(node).flatMap(([key, inner]) => undescribed(inner, `${path}/${key}`)),
    ];
  };

  expect(undescribed(schema, '')).toEqual([]);
});
