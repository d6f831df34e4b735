import { z } from 'zod';
import { collectionOf, rating, whole } from './common';

const difficulty = whole(0, 1000);
const minutes = whole(0, 10_000_000);

export const healing = z.strictObject({
  treatment: collectionOf(difficulty).describe(
    'The difficulty of lifting a wound by one level with medicine, by wound level.',
  ),
  rest: collectionOf(
    z.strictObject({
      minutes: minutes.describe('How long it takes.'),
      difficulty: difficulty.optional().describe('Of the recovery roll, where there is one.'),
      outright: z.boolean().optional().describe('Whether it heals the wound whole, not just by one level.'),
    }),
  ).describe('How rest lifts a wound, by wound level.'),
  deathRollMinutes: whole(1, 10_000)
    .optional()
    .describe('The time between death rolls outside a fight. Without it there are none.'),
  bodyPoints: z
    .strictObject({
      base: whole(0, 1000).describe('Added to a strength roll to give a new character’s Body Points.'),
      minutes: minutes.describe('The rest that earns one recovery roll.'),
      recovery: z
        .array(
          z.strictObject({
            from: difficulty.describe('The least total.'),
            points: whole(0, 1000).optional().describe('A fixed number of points.'),
            dice: rating.optional().describe('Dice of points.'),
          }),
        )
        .max(50)
        .describe('What a recovery or medicine total gives back, from the lowest total up.'),
    })
    .optional()
    .describe('Used when injuries come off Body Points.'),
  breaks: z
    .strictObject({
      short: minutes.describe('The minutes that give back a roll of hit points and a roll of magic.'),
      long: minutes.describe('The minutes that give back all of both.'),
    })
    .optional()
    .describe('Short and long rests.'),
});
