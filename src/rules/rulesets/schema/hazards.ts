import { z } from 'zod';
import { collectionOf, namedShape, rating, whole } from './common';
import { harmRule, oneLine } from './effects';

const hazard = harmRule.extend({
  ...namedShape,
  description: oneLine.optional().describe('What it is, and what the game master has left to judge.'),
  per: z
    .number()
    .positive()
    .max(1000)
    .optional()
    .describe('The distance that deals the damage once.')
    .meta({ title: 'for each' }),
  from: z
    .number()
    .min(0)
    .max(1000)
    .optional()
    .describe('The least distance that does any harm.')
    .meta({ title: 'least distance' }),
});

const objectKind = z.strictObject({
  ...namedShape,
  toughness: rating.describe('What it resists damage with.'),
  electrical: z.boolean().optional().describe('Whether a stun weapon harms it.'),
});

export const hazardsShape = {
  hazards: collectionOf(hazard).optional().describe('Harm that needs no roll to hit, by id.'),
  objects: z
    .strictObject({
      wreckedAt: whole(1, 1000).describe('The damage over resistance that wrecks one.'),
      kinds: collectionOf(objectKind).describe('Things that can be named, by id.'),
    })
    .optional()
    .describe('Breaking things.'),
};

export type Hazard = z.infer<typeof hazard>;
export type HazardsPart = z.infer<z.ZodObject<typeof hazardsShape>>;
