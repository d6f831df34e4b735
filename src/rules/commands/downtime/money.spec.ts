import { LIMITS } from '../../kernel/limits';
import { printRating } from '../../rulesets/rating';
import { tellCash } from '../../sheets/money/cash';
import { fundsOf } from '../../sheets/money/funds';
import { ANA, gameOf, rated, sheetOf, Table } from '../../sheets/testing/table';
import { advanceTrait } from '../character/advance';
import { awardPoints } from '../character/award';
import { checkCharacter } from '../character/check';
import { createCharacter } from '../character/create';
import { restCharacter } from '../character/rest';
import { giveGift } from './gift';
import { buyGear } from './purchase';
import { passCampaignTime } from './time';

const COUNTED = { money: { counted: true } };

const SHOP = {
  gear: {
    pin: { name: 'pin', price: 3 },
    lute: { name: 'lute', price: 9 },
    harp: { name: 'harp', price: 'easy' },
    drum: { name: 'drum', price: 9, cost: 100 },
  },
};
const MARA = { name: 'Mara', owner: 'ana', attributes: rated({ Presence: '2D', Knowledge: '2D' }) };
const shopping = (mara = {}, rules = {}) =>
  new Table(
    gameOf('adventure', { ...SHOP, ...rules }),
    { ...MARA, ...mara },
    { name: 'Tom', owner: 'ben' },
    { name: 'Guard', kind: 'npc' },
  );
const buy = (gear, more = {}) => ({ character: 'Mara', gear, ...more });
const packOf = (table, name = 'Mara') =>
  table.sheet(name).gear.map(({ name, quantity = 1 }) => `${quantity} ${name}`);
const fundsIn = (game, sheet) => printRating(game, fundsOf(game, sheet)!.rating);

describe('Funds', () => {
  it.each([
    ['adventure', { Presence: '2D', Knowledge: '3D+2' }, {}, '3D'],
    ['adventure', { Presence: '2D', Knowledge: '4D' }, { business: '6D', 'business: banks': '8D' }, '5D'],
    ['adventure', { Presence: '1D+2', Knowledge: '1D' }, {}, '1D'],
    ['fantasy', { Charisma: '4D', Intellect: '4D' }, { trading: '8D' }, '6D'],
    ['space', { Perception: '4D', Knowledge: '2D' }, {}, '4D'],
  ])('in %s follow from %j and %j: %s', (name, attributes, skills, funds) => {
    const game = gameOf(name);
    expect(
      fundsIn(game, sheetOf(game, { name: 'Mara', attributes: rated(attributes), skills: rated(skills) })),
    ).toBe(funds);
  });

  it('are what the game master writes, and not what a player does', () => {
    const table = shopping();
    table.play(createCharacter, { id: 'rich', name: 'Rich', template: 'explorer', funds: '9D' });
    table.play(createCharacter, { id: 'liar', name: 'Liar', template: 'explorer', funds: '9D' }, [], ANA);
    expect(
      ['Rich', 'Liar'].map((name) => [table.sheet(name).funds, fundsIn(table.game, table.sheet(name))]),
    ).toEqual([
      ['9D', '9D'],
      ['9D', '3D'],
    ]);
  });

  it('are raised as an attribute is, with no limit roll', () => {
    const table = shopping({ points: { character: 30 } });
    expect(table.play(advanceTrait, { character: 'Mara', trait: 'Funds' }).text).toBe(
      'Mara raises Funds from 3D to 3D+1 for 30 character points.',
    );
    expect([table.sheet('Mara').funds, fundsIn(table.game, table.sheet('Mara'))]).toEqual(['3D+1', '3D+1']);
  });

  it('feel Wealth and Poverty, but no wound and no point', () => {
    const rolled = (mara) =>
      shopping(mara).playWith(3, checkCharacter, { character: 'Mara', trait: 'funds' }).rolls[0].total;
    expect(rolled({ options: [{ name: 'Wealth', rank: 2 }], health: { wound: 'wounded' } })).toBe(13);
    expect(rolled({ funds: '4D', options: [{ name: 'Poverty' }] })).toBe(2);
    expect(
      shopping().refusal(checkCharacter, { character: 'Mara', trait: 'funds', fatePoint: true })?.code,
    ).toBe('point-not-allowed');
  });
});

describe('a purchase with 3D+2 of Funds', () => {
  const shop = (more = {}) => shopping({ funds: '3D+2', ...more });

  it('is automatic up to 3, as often as one likes', () => {
    const table = shop();
    table.play(buyGear, buy('pin'), [], ANA);
    expect(table.play(buyGear, buy('pin', { quantity: 5 }), [], ANA).text).toBe('Mara buys 5 × pin.');
    expect(packOf(table)).toEqual(['6 pin']);
  });

  it.each([
    ['lute', { hours: 23 }, { hours: 1 }],
    ['harp', { days: 6 }, { days: 1 }],
  ])('of a %s is rolled, and not made again for %j and %j', (gear, most, rest) => {
    const table = shop();
    table.play(buyGear, buy(gear), [3, 3, 3], ANA);
    table.play(passCampaignTime, most);
    expect(table.refusal(buyGear, buy(gear), ANA)?.code).toBe('purchase-limit');
    table.play(restCharacter, { character: 'Mara', ...rest });
    table.play(buyGear, buy(gear), [3, 3, 3], ANA);
    expect(packOf(table)).toEqual([`2 ${gear}`]);
  });

  it('may be tried again after a failure, but in a strict campaign only the next day', () => {
    const [lax, strict] = [shop(), shop().strict()];
    expect(lax.play(buyGear, buy('lute'), [2, 2, 2], ANA).text).toMatch(
      /= 8, against 9: failure by 1\. Mara cannot afford the lute\.$/,
    );
    strict.play(buyGear, buy('lute'), [2, 2, 2], ANA);
    expect([lax, strict].map((table) => table.refusal(buyGear, buy('lute'), ANA)?.code)).toEqual([
      undefined,
      'purchase-limit',
    ]);
    expect(packOf(lax)).toEqual([]);
  });

  it.each([
    [{ situations: ['glut'] }, 4],
    [{ situations: ['poor quality', 'scarce'] }, 9],
    [{ situations: ['fine quality'] }, 14],
    [{ situations: ['restricted', 'from afar'] }, 39],
    [{ quantity: 3 }, 13],
  ])('with %j has the price %i', (fields, price) => {
    expect(shop().playWith(3, buyGear, buy('lute', fields)).events[0]).toMatchObject({ price });
  });

  it('is helped by haggling, and is automatic for the wealthy', () => {
    const helpers = [{ trait: 'persuasion', difficulty: 5 }];
    expect(shop().play(buyGear, buy('lute', { helpers }), [4, 4, 2, 2, 2]).events[0]).toMatchObject({
      success: true,
    });
    expect(shop({ options: [{ name: 'Wealth', rank: 3 }] }).play(buyGear, buy('lute')).rolls).toEqual([]);
  });

  it.each([
    ['moon', ANA, 'not-for-sale'],
    ['blaster rifle', ANA, 'not-for-sale'],
    [{ name: 'harp', price: 0 }, ANA, 'gm-only'],
    [{ name: 'moon', price: 'Legendary' }, undefined, undefined],
  ])('of %j by %j is refused with %s', (gear, actor, code) => {
    expect(shop().refusal(buyGear, buy(gear), actor)?.code).toBe(code);
  });
});

describe('where coins are counted', () => {
  it.each([
    ['adventure', '750 dollars'],
    ['space', '750 credits'],
    ['fantasy', '37 gold and 4 silver'],
  ])('5D of Funds in %s start with %s, and earn as much each week', (name, cash) => {
    const table = new Table(gameOf(name, COUNTED));
    table.play(createCharacter, { id: 'mara', name: 'Mara', freeform: true, funds: '5D' });
    expect(tellCash(table.game, table.sheet('Mara').cash!)).toBe(cash);
    table.play(passCampaignTime, { days: 6 });
    expect(table.play(passCampaignTime, { days: 1 }).text).toBe(`1 day passes. Mara earns ${cash}.`);
  });

  it('a listed cost is paid, or refused', () => {
    const table = shopping({ cash: 250 }, COUNTED);
    expect(table.play(buyGear, buy('drum', { quantity: 2 }), [], ANA).text).toBe(
      'Mara buys 2 × drum for 200 dollars.',
    );
    expect(table.refusal(buyGear, buy('drum'), ANA)?.detail).toBe(
      'That takes 100 dollars, and Mara has 50 dollars.',
    );
  });

  it.each([
    [5, 1],
    [6, 10],
    [15, 100],
    [20, 500],
    [25, 1000],
    [30, 10_000],
    [31, 100_000],
  ])('a price of %i costs 3D times %i', (price, times) => {
    const table = shopping({ cash: 1_000_000 }, COUNTED);
    table.play(buyGear, buy({ name: 'thing', price }), [1, 2, 3]);
    expect(table.sheet('Mara').cash).toBe(1_000_000 - 6 * times);
  });

  it('a rolled price that is too high buys nothing', () => {
    const table = shopping({ cash: 50 }, COUNTED);
    expect(table.play(buyGear, buy('lute'), [2, 2, 2]).text).toContain(
      'Mara cannot afford the lute at 60 dollars.',
    );
    expect([table.sheet('Mara').cash, packOf(table)]).toEqual([50, []]);
  });

  it('a game without Funds can sell too', () => {
    const mara = { name: 'Mara', cash: 7 };
    const rope = buy({ name: 'rope', cost: 2 });
    expect(new Table(gameOf('d4'), mara).refusal(buyGear, rope)?.code).toBe('not-in-this-game');
    expect(new Table(gameOf('d4', COUNTED), mara).play(buyGear, rope).text).toBe(
      'Mara buys the rope for 2 coins.',
    );
  });
});

describe('a gift', () => {
  const giver = () =>
    shopping({
      cash: 9,
      gear: [
        { name: 'dagger' },
        { name: 'pin', quantity: 3 },
        { name: 'claws', damage: '+1D', natural: true },
      ],
    });
  const gift = (fields) => ({ character: 'Mara', to: 'Tom', ...fields });

  it('leaves the hand, and arrives stowed', () => {
    const table = giver();
    expect(table.play(giveGift, gift({ gear: 'dagger', cash: 4 }), [], ANA)).toMatchObject({
      text: 'Mara gives the dagger and 4 dollars to Tom.',
      summary: 'Mara gives something away.',
      visibility: 'private',
    });
    expect(table.sheet('Mara')).toMatchObject({ inHand: null, cash: 5 });
    expect(table.sheet('Tom')).toMatchObject({ cash: 4, gear: [{ id: 'dagger', place: 'stowed' }] });
  });

  it('may be part of a pile, joins its like, or goes to nobody', () => {
    const table = giver();
    for (const to of ['Tom', 'Tom', undefined]) table.play(giveGift, gift({ to, gear: 'pin', quantity: 1 }));
    expect([packOf(table), packOf(table, 'Tom')]).toEqual([['1 dagger', '1 claws'], ['2 pin']]);
  });

  it.each([
    [{}, 'invalid-gift'],
    [{ gear: 'claws' }, 'invalid-gift'],
    [{ gear: 'pin', quantity: 4 }, 'invalid-gift'],
    [{ gear: 'pin', to: 'Mara' }, 'invalid-gift'],
    [{ gear: 'pin', to: 'Guard' }, 'gm-only'],
    [{ cash: 10 }, 'not-enough-cash'],
    [{ character: 'Tom', to: 'Mara', cash: 1 }, 'not-your-character'],
  ])('of %j is refused', (fields, code) => {
    expect(giver().refusal(giveGift, gift(fields), ANA)?.code).toBe(code);
  });
});

describe('cash near the most that a sheet holds', () => {
  const rich = () =>
    new Table(gameOf('adventure', COUNTED), { ...MARA, cash: LIMITS.cash - 3 }, { name: 'Tom', cash: 10 });

  it('is awarded as far as it fits, and the line says how far', () => {
    const table = rich();
    const award = () => table.play(awardPoints, { character: 'Mara', cash: 5 }).text;
    expect([award(), award()]).toEqual(['Mara gains 3 dollars.', 'Mara can hold no more cash.']);
    expect(table.sheet('Mara').cash).toBe(LIMITS.cash);
  });

  it('is earned as far as it fits', () => {
    const table = rich();
    expect(table.play(passCampaignTime, { weeks: 1 }).text).toContain('Mara earns 3 dollars.');
    expect(table.sheet('Mara').cash).toBe(LIMITS.cash);
  });

  it('is refused as a gift, so that the giver loses none', () => {
    const gift = (cash) => rich().refusal(giveGift, { character: 'Tom', to: 'Mara', cash })?.code;
    expect([gift(3), gift(4)]).toEqual([undefined, 'too-much-cash']);
  });
});
