import { z } from 'zod';
import { collectionOf, idText, namedShape, whole } from './common';
import { oneLine } from './effects';

const situation = z.strictObject({
  ...namedShape,
  description: oneLine.optional().describe('What it is, in a line.'),
  group: idText.optional().describe('A roll takes one situation of a group at most.'),
  difficulty: whole(-1000, 1000)
    .optional()
    .describe('Added to the difficulty. In a contest it comes off the total.'),
  dice: whole(-20, 20).optional().describe('Dice added to the roll.'),
  interaction: whole(0, 1000)
    .optional()
    .describe('Makes it an attempt to sway someone, and is the difficulty where none is given.'),
  untrainedBut: z
    .array(idText)
    .max(50)
    .optional()
    .describe('Limits it to a skill without dice of its own, and spares these skills.')
    .meta({ title: 'only without dice, except for' }),
});

export const namedSituations = collectionOf(situation);

export const situationsShape = {
  situations: namedSituations.optional().describe('Circumstances that a check may name, by id.'),
  degrees: collectionOf(
    z.strictObject({
      ...namedShape,
      from: whole(0, 1000).describe('The least margin.').meta({ title: 'least margin' }),
    }),
  )
    .optional()
    .describe('The names of a success, by its margin.')
    .meta({ title: 'degrees of success' }),
  helpDivisor: whole(1, 100)
    .optional()
    .describe('A helper’s margin is divided by this, and rounded up; 2 by default.'),
};

export type NamedSituation = z.infer<typeof situation>;
export type SituationsPart = z.infer<z.ZodObject<typeof situationsShape>>;
