import { z } from 'zod';
import { count, id, rating } from './characters-parts';

const difficulty = count(1000);
const minutes = count(10_000_000);

export const healing = z.strictObject({
  treatment: z
    .record(id, difficulty)
    .describe('The difficulty of lifting a wound by one level with medicine, by wound level.'),
  rest: z
    .record(
      id,
      z.strictObject({
        minutes: minutes.describe('How long it takes.'),
        difficulty: difficulty.optional().describe('Of the recovery roll, where there is one.'),
        outright: z.boolean().optional().describe('Whether it heals the wound whole, not just by one level.'),
      }),
    )
    .describe('How rest lifts a wound, by wound level.'),
  deathRoll: z
    .strictObject({
      start: difficulty.describe('The difficulty of the first roll.'),
      step: difficulty.describe('What the difficulty rises by.'),
      every: z.int().min(1).max(1000).describe('The rolls between rises, such as the rounds in a minute.'),
      minutes: z.int().min(1).max(10_000).optional().describe('The time between rolls outside a fight.'),
    })
    .optional()
    .describe('The roll that the mortally wounded make to stay alive.'),
  bodyPoints: z
    .strictObject({
      base: count(1000).describe('Added to a strength roll to give a new character’s Body Points.'),
      minutes: minutes.describe('The rest that earns one recovery roll.'),
      recovery: z
        .array(
          z.strictObject({
            from: difficulty.describe('The least total.'),
            points: count(1000).optional().describe('A fixed number of points.'),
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
  spellCost: count(1000).optional().describe('The magic that a spell costs, whether or not it works.'),
});
