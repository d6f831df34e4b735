// Reads the JSON Schema of a ruleset, for the pages that take their labels from it.
import { built } from './markdown.mjs';

export const RULESET_SCHEMA = built('rules/rulesets/json-schema').rulesetJsonSchema();

/** The schema of each item of a list or a map. Anything else has none. */
export const itemOf = (schema) => schema.items ?? (schema.additionalProperties || undefined);

/** The shapes that an object may have: usually one, but each kind of point has its own. */
export const shapesOf = (schema = {}) =>
  (schema.oneOf ?? [schema]).flatMap(({ properties }) => properties ?? []);

export const isId = ({ pattern }) => pattern === RULESET_SCHEMA.properties.id.pattern;
