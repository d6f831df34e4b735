import { Faults } from '../kernel/faults';
import { showGear } from './creation/describe';
import type { GearDescription } from './creation/description';
import { readGear } from './creation/revise-gear';
import { gameOf, sheetOf } from './testing/table';

const game = gameOf('classic', {
  gear: {
    lute: { name: 'lute', price: 13, cost: 256 },
    relic: { name: 'relic', price: 23, foreign: true },
  },
});
const carrying = (...gear: GearDescription[]) => sheetOf(game, { name: 'Mara', gear });

it.each<[GearDescription, object, object]>([
  [{ name: 'lute' }, {}, { price: 13, cost: 256 }],
  [{ name: 'lute', price: 'difficult' }, { price: 20 }, { price: 20, cost: 256 }],
  [{ name: 'lute', cost: 0 }, { cost: 0 }, { price: 13, cost: 0 }],
  [
    { name: 'spoon', price: 2, cost: 3 },
    { price: 2, cost: 3 },
    { price: 2, cost: 3 },
  ],
  [{ name: 'relic' }, {}, {}],
])('keeps of %j the prices %j, and shows %j', (typed, kept, shown) => {
  const sheet = carrying(typed);
  const [item] = sheet.gear;
  const view = showGear(game, sheet, item);

  expect({ price: item.price, cost: item.cost }).toEqual(kept);
  expect({ price: view.price, cost: view.cost }).toEqual(shown);
  expect(carrying(view).gear).toStrictEqual(sheet.gear);
});

it.each([1001, 'priceless'])('refuses the price %j', (price) => {
  const faults = new Faults();
  readGear(game, carrying(), [{ name: 'lute', price }], faults);

  expect(faults.all).toMatchObject([{ pointer: '/gear/0/price' }]);
});
