import { z } from 'zod';
import { LIMITS } from '../../kernel/limits';

const MAX_ITEMS = 500;

/** The key of an item in a collection. Sheets and mechanics refer to it, so it survives a renaming. */
export const idText = z
  .string()
  .max(LIMITS.nameLength)
  .regex(/^[\p{Ll}\p{Lo}\p{N}]+(-[\p{Ll}\p{Lo}\p{N}]+)*$/u, 'An id is lower-case words joined by hyphens.')
  .refine((id) => !(id in Object.prototype), 'This word is reserved. Choose another id.');

export const nameText = z.string().trim().min(1).max(LIMITS.nameLength);

export const rating = z.string().min(1).max(20);

/** The fields that `findNamed` looks at. */
export const namedShape = {
  name: nameText.describe('What players see and type.'),
  aliases: z.array(nameText).max(20).optional().describe('Other names that people may type.'),
};

/** A collection keyed by id, so that a merge patch can rename, add or remove one item. */
export const collectionOf = <Item extends z.ZodType>(item: Item) =>
  z
    .record(idText, item)
    .refine((items) => Object.keys(items).length <= MAX_ITEMS, `Keep to ${MAX_ITEMS} items.`);

export const whole = (least: number, most: number) => z.int().min(least).max(most);
