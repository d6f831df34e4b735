import { z } from 'zod';
import { collectionOf, idText, namedShape, rating, whole } from './common';

const difficulty = whole(0, 1000);
const minutes = whole(0, 10_000_000);

const diceAdded = (roll: string) => whole(-20, 20).optional().describe(`The dice added to ${roll}.`);

const activity = z.strictObject({
  ...namedShape,
  dice: diceAdded('the roll that lifts a wound level'),
  bodyPointDice: diceAdded('the roll that gives back Body Points'),
  slower: whole(1, 100)
    .optional()
    .describe('How many times as long each wound level takes.')
    .meta({ title: 'times as long' }),
  restores: z.boolean().optional().describe('False where time passes, and nobody recovers.'),
});

export type RestActivity = z.infer<typeof activity>;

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
  ).describe('How rest and a roll of strength lift a wound by one level, by wound level.'),
  deathRollMinutes: whole(1, 10_000)
    .optional()
    .describe('The time between death rolls outside a fight. Without it there are none.'),
  deathRollsCountTime: z
    .boolean()
    .optional()
    .describe(
      'Whether that time makes the roll harder as its rounds would in a fight. If not, each roll counts as one round.',
    ),
  wildOneWorsens: z
    .boolean()
    .optional()
    .describe('Whether a wild 1 on a recovery roll makes the wound a level worse.'),
  activities: collectionOf(activity).optional().describe('The ways to spend time, by id.'),
  lateHelp: z
    .strictObject({
      trait: idText.describe('What the patient rolls against the minutes gone by. A failure is death.'),
      losses: z
        .array(
          z.strictObject({
            after: whole(0, 10_000)
              .describe('It applies once more minutes than this have gone by.')
              .meta({ title: 'after minutes' }),
            dice: whole(0, 20).describe('What every skill loses, down to its attribute.'),
          }),
        )
        .max(10)
        .describe('What a patient who survives loses, from the shortest wait up.'),
    })
    .optional()
    .describe('The price of a mortal wound that is treated late.')
    .meta({ title: 'late help' }),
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
    .describe('Body Points, for a game whose `injury.kind` is `body-points`.')
    .meta({ title: 'Body Points' }),
  breaks: z
    .strictObject({
      short: minutes.describe('The minutes that give back a roll of hit points and a roll of magic.'),
      long: minutes.describe('The minutes that give back all of both.'),
    })
    .optional()
    .describe('Short and long rests.'),
});
