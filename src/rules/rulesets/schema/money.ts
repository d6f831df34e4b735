import { z } from 'zod';
import { LIMITS } from '../../kernel/limits';
import { collectionOf, idText, nameText, whole } from './common';

/** The id that modifiers name the Funds roll by. */
export const FUNDS = 'funds';

const dice = (meaning: string) => whole(0, 100).describe(meaning);
const cash = whole(0, LIMITS.cash);

const funds = z.strictObject({
  base: dice('The dice that everyone starts from.'),
  least: dice('The fewest dice that it comes to.'),
  attributes: z.array(idText).max(10).describe('Each of these may take a die off, or add one.'),
  lowAt: dice('The dice of an attribute that take one off.'),
  highFrom: dice('The dice of an attribute that add one.'),
  skill: idText.describe('The skill that may add a die, with its best specialization.'),
  skillFrom: dice('The dice that it must reach.'),
  dailyUpTo: whole(1, 100).describe(
    'A price of up to this many times the dice is bought once a day, and a higher one once a week.',
  ),
  perDoubling: whole(0, 100).describe('What each doubling of the quantity adds to the price.'),
  income: cash.describe('The cash that each die brings in a week, where cash is counted.'),
});

const coin = z.strictObject({
  name: nameText.describe('What one is called.'),
  plural: nameText.optional().describe('What several are called, if not that with an "s".'),
  worth: whole(1, LIMITS.cash).describe('Its worth in the smallest coin.'),
});

export const moneyShape = {
  money: z
    .strictObject({
      counted: z
        .boolean()
        .optional()
        .describe('Whether purchases are paid in cash, and Funds is not rolled.'),
      funds: funds.optional().describe('How Funds is worked out, and what it buys.').meta({ title: 'Funds' }),
      coins: collectionOf(coin)
        .optional()
        .describe('The coins, by id. Cash is a number of the smallest.')
        .meta({ title: 'coins' }),
      cashPrices: z
        .strictObject({
          dice: whole(1, 100).describe('The dice that are rolled.'),
          levels: z
            .array(
              z.strictObject({
                from: whole(0, 1000).describe('The least price.'),
                times: cash.describe('What multiplies the roll.').meta({ title: 'multiplier' }),
              }),
            )
            .max(20)
            .describe('The multiplier for each level of `price`, from the lowest up.'),
        })
        .optional()
        .describe('The cash price of gear that has a `price` and no `cost`.')
        .meta({ title: 'cash prices' }),
    })
    .optional()
    .describe('Funds and cash.'),
};

export type Money = NonNullable<z.infer<z.ZodObject<typeof moneyShape>>['money']>;
