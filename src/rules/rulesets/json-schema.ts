import { z } from 'zod';
import { rulesetSchema } from './ruleset';

/** The schema of a ruleset as it may be written, so a field with a default is optional. */
export const rulesetJsonSchema = (): Record<string, unknown> =>
  z.toJSONSchema(rulesetSchema, { io: 'input' });
