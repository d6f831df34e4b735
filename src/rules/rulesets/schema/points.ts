import { z } from 'zod';
import { collectionOf, idText, namedShape, nameText, whole } from './common';

const kind = <Effect extends string, Shape extends z.ZodRawShape>(
  effect: Effect,
  meaning: string,
  shape: Shape,
) =>
  z.strictObject({
    ...namedShape,
    name: nameText.describe('What one is called, such as "fate point".'),
    plural: nameText.optional().describe('What several are called, if not the name with an "s".'),
    effect: z.literal(effect).describe(meaning),
    ...shape,
  });

export const pointKind = z.discriminatedUnion('effect', [
  kind('extra-die', 'Buys one more die, before or after the roll. Requests call it `characterPoints`.', {
    limit: whole(0, 100).default(2).describe('The most that one roll may take, over all its amendments.'),
    limitFor: collectionOf(whole(0, 100))
      .optional()
      .describe('Other limits by purpose, such as {"defense": 5}.'),
    explodes: z.boolean().default(true).describe('Whether a bought die is thrown again on its top face.'),
  }),
  kind('double', 'Doubles the rating, before the roll. Requests call it `fatePoint`.', {
    doubles: z
      .enum(['dice', 'dice-and-pips'])
      .default('dice-and-pips')
      .describe('Whether 4D+2 becomes 8D+2 or 8D+4.'),
    withExtraDice: z.boolean().default(false).describe('Whether the same roll may also buy dice.'),
    notFor: z.array(idText).max(20).default(['initiative']).describe('Purposes it cannot be spent on.'),
  }),
  kind('bonus', 'Adds a number to a total, before the roll. Requests call it `heroPoints`.', {
    add: whole(0, 1000).describe('What each one adds.'),
    limit: whole(0, 100).describe('The most that one roll may take.'),
    lightens: whole(0, 100).optional().describe('How often in a fight one may make a wound a level lighter.'),
  }),
  kind('corruption', 'Adds dice to skill rolls while held. Gaining one risks a fall.', {
    bonusDice: whole(0, 10).default(1).describe('The dice that each one adds.'),
    fallBonus: whole(-100, 100)
      .default(1)
      .describe(
        'Added to a plain die on gaining one. A total below the points held is a fall, and the character passes to the game master.',
      ),
  }),
  kind(
    'luck',
    'Buys a success, a reroll, a softened hit or a change to the story. The stat `luck` caps it.',
    {
      rerolls: whole(0, 10).default(1).describe('How often one roll may be thrown again.'),
      softensTo: whole(0, 1000).default(1).describe('The hit points that a softened hit takes.'),
    },
  ),
  kind('spell', 'Pays for a spell, whether it works or not. The stat `magic` caps it.', {
    cost: whole(0, 100).default(1).describe('The price of one casting.'),
  }),
  kind('none', 'Only counted: awarded by the game master, and spent as the table likes.', {}),
]);

export type PointKind = z.output<typeof pointKind>;
