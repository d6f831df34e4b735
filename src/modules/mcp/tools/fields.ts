import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { badField } from '../../../platform/problems/problem';
import { CURRENT } from '../../../rules/commands/encounter/rules';

type Body = Record<string, unknown>;

// These give only the types. Ranges and names are left to the routes, whose refusals say what is allowed.

const described = <Schema extends z.ZodType>(schema: Schema, description?: string): z.ZodOptional<Schema> =>
  (description === undefined ? schema : schema.describe(description)).optional();

export const textField = (description?: string) => described(z.string(), description);
export const numberField = (description?: string) => described(z.number(), description);
export const flagField = (description?: string) => described(z.boolean(), description);
export const namesField = (description?: string) => described(z.array(z.string()), description);

/** The rest of a command's body. It is declared, because some assistants send only the fields that a schema lists. */
export const moreFields = (description = 'See look_up fields') => described(z.looseObject({}), description);

/** Puts those beside the others. One that is given twice must agree, since either would otherwise be ignored. */
export function bodyOf({ fields = {}, ...declared }: { fields?: Body } & Body): Body {
  const twice = Object.keys(fields).find(
    (name) => name in declared && !isDeepStrictEqual(fields[name], declared[name]),
  );
  if (twice === undefined) return { ...declared, ...fields };
  throw badField('invalid-request', `/${twice}`, `"${twice}" is given twice. Leave it out of "fields".`);
}

export const difficultyField = z.union([z.number(), z.string()]).optional();
export const modifiersField = described(
  z.array(z.looseObject({ value: z.string(), reason: z.string().optional() })),
  'Such as +1D or -2',
);
export const encounterField = textField('A fight’s id, if several are unfinished');

export const fightPath = (encounter: string | undefined): string[] => [encounter ?? CURRENT];
