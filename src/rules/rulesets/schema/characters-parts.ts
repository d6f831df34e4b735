import { z } from 'zod';
import { LIMITS } from '../../limits';

export const id = z
  .string()
  .max(LIMITS.nameLength)
  .regex(/^[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*$/u, 'An id is words joined by hyphens, such as "melee-combat".');

export const name = z.string().trim().min(1).max(LIMITS.nameLength);
export const rating = z.string().min(1).max(20);
export const count = (most: number) => z.int().min(0).max(most);

export const named = {
  name: name.describe('What people call it.'),
  aliases: z.array(name).max(20).optional().describe('Other names that it answers to.'),
};
