import { grimoire, houseGame } from '../testing/grimoire';
import { accepted, sheetOf } from '../testing/table';
import { designPower } from './design';

const game = grimoire();
const sheet = sheetOf(game, { name: 'Mara' });
const designed = (description, targets?) => accepted(designPower(game, sheet, description, targets));
const bonusTo = (trait) => ({ bonus: { trait, dice: '1D' } });

it.each([
  ['Blast', { damage: '4D', range: 100 }, ['8', '+2', '+5'], 15],
  ['Shield', { protection: '4D', rounds: 5 }, ['8', '+2', '+3'], 13],
  ['Heal', { heals: '5D', range: 'touch' }, ['10', '+2', '-2'], 10],
])('prices %s as the book does', (_name, description, values, difficulty) => {
  const { parts, power } = designed(description);

  expect([parts.map(({ value }) => value), power.difficulty]).toEqual([values, difficulty]);
});

it.each([
  [{ borrow: { trait: 'persuasion', dice: '5D' } }, 10],
  [{ borrow: { trait: 'telepathy', dice: '2D' } }, 12],
  [bonusTo('dodge'), 5],
  [bonusTo('Reflexes'), 6],
  [bonusTo('telepathy'), 7],
  [bonusTo('Psionics'), 9],
  [{ ability: { name: 'Scales', rank: 2 } }, 12],
  [{ damage: '2D', imperceptible: true }, 12],
  [{ other: 6, imperceptible: true }, 14],
  [{ other: 1, minutes: 1 }, 11],
  [{ other: 1, minutes: 6 }, 12],
  [{ other: 1, minutes: 120 }, 24],
  [{ other: 9, concentration: 4 }, 5],
  [{ other: 9, feedback: 3 }, 6],
])('%j costs %d, and 2 for a person', (description, price) => {
  expect(designed(description).power.difficulty).toBe(price + 2);
});

it('takes the cheapest size that holds its targets', () => {
  expect(designed({ other: 5 }, 3).power).toMatchObject({ difficulty: 8, targets: 4 });
  expect(designPower(game, sheet, { other: 5 }, 5)).toMatchObject({ faults: [{ pointer: '/size' }] });
});

it('makes four rounds of concentration call for willpower against 10', () => {
  expect(designed({ other: 9, concentration: 4 }).power).toMatchObject({
    castingRounds: 4,
    also: [{ skill: 'willpower', difficulty: 10 }],
  });
});

it.each([
  [{}, ''],
  [{ damage: '0D' }, '/damage'],
  [{ heals: '1D', stun: true }, '/stun'],
  [{ other: 1, range: 101 }, '/range'],
  [{ other: 1, rounds: 1, minutes: 1 }, '/minutes'],
  [{ other: 1, skill: 'dodge' }, '/skill'],
  [{ other: 1, power: { other: 1 } }, '/power'],
  [{ borrow: { trait: 'Reflexes', dice: '5D' } }, '/borrow/trait'],
  [{ ability: { name: 'Flight' } }, '/ability/name'],
  [{ ability: { name: 'Patron', rank: 4 } }, '/ability/rank'],
])('refuses %j at "%s"', (description, pointer) => {
  expect(designPower(game, sheet, description)).toMatchObject({ faults: [{ pointer }] });
});

it('is refused in a game that prices nothing', () => {
  expect(designPower(houseGame('classic', {}), sheet, { other: 1 })).toMatchObject({
    code: 'not-in-this-game',
  });
});
