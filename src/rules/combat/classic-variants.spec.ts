import { given } from './testing/arena';
import { classic } from './testing/fighters';

const { hero, thug } = classic;
const target = 'Thug';

describe.each([
  ['legend', { base: 2, floor: 1, full: 2, ranges: [-1, 1, 2], covers: [1, 1, 2] }],
  ['single-die', { base: 5, floor: 2, full: 3, ranges: [-2, 2, 4], covers: [1, 2, 4] }],
  ['miniatures', { base: 5, floor: 2, full: 3, ranges: [-2, 2, 4], covers: [1, 2, 4] }],
])('%s', (game, { base, floor, full, ranges, covers }) => {
  const attack = (body: object) =>
    given(game, [hero({ scale: 6 }), thug()]).when('attack', { target, ...body });
  const above = (body: object) =>
    Number((attack(body).lastAttack as { targetNumber?: number }).targetNumber) - base;

  it('has target numbers of its own, and no scale', () => {
    expect(above({})).toBe(0);
    expect(['point-blank', 'medium', 'long'].map((range) => above({ range }))).toEqual(ranges);
    expect([25, 50, 75].map((cover) => above({ cover }))).toEqual(covers);
    expect(above({ weapon: 'dagger', allOut: true })).toBe(floor - base);
  });

  it('has its own bonus for a full defense', () => {
    const bonus = (defense: string) => attack({ defense }).roll('defense').bonus;
    expect(bonus('full-dodge') - bonus('dodge')).toBe(full);
  });

  it('has no called shots', () => {
    expect(given(game, [hero(), thug()]).refusal('attack', { target, calledShot: 'head' })).toBe(
      'not-in-this-game',
    );
  });
});
