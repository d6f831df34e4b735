import type { Money } from '../../schema/money';
import { keyedByName } from '../lists';

const FUNDS_RULES = { base: 3, least: 1, lowAt: 1, highFrom: 4, skillFrom: 8, dailyUpTo: 3, perDoubling: 2 };

/** @param times what multiplies 3D at each level of price, from Very Easy to Legendary */
const cashPrices = (...times: number[]): Money['cashPrices'] => ({
  dice: 3,
  levels: times.map((multiplier, level) => ({ from: level === 0 ? 0 : 5 * level + 1, times: multiplier })),
});

const modernMoney = (coin: string, attributes: string[]): Money => ({
  funds: { ...FUNDS_RULES, attributes, skill: 'business', income: 150 },
  coins: keyedByName([{ name: coin, worth: 1 }]),
  cashPrices: cashPrices(1, 10, 100, 500, 1000, 10_000, 100_000),
});

export const ADVENTURE_MONEY = modernMoney('dollar', ['presence', 'knowledge']);
export const SPACE_MONEY = modernMoney('credit', ['perception', 'knowledge']);

// The fantasy book counts cash in copper.
export const SILVER = 8;
export const GOLD = 8 * SILVER;

export const FANTASY_MONEY: Money = {
  funds: { ...FUNDS_RULES, attributes: ['charisma', 'intellect'], skill: 'trading', income: 60 * SILVER },
  coins: keyedByName(
    Object.entries({ copper: 1, silver: SILVER, gold: GOLD }).map(([name, worth]) => ({
      name,
      plural: name,
      worth,
    })),
  ),
  cashPrices: cashPrices(1, SILVER, GOLD, 10 * GOLD, 100 * GOLD, 1000 * GOLD, 10_000 * GOLD),
};
