import { accepted, game, refused, rolled } from '../commands/roll/testing/table';
import { DIE } from '../rulesets/rating';
import { describeRoll } from './describe';
import { describeRequest, type RollFields } from './request';
import { otherReading } from './tell';

const attempt = (name: string, dice: string, fields: Partial<RollFields> = {}, houseRules = {}) =>
  describeRequest(game(name, houseRules), { dice, ...fields });
const spec = (...request: Parameters<typeof attempt>) => accepted(attempt(...request));
const values = (roll: ReturnType<typeof rolled>) => roll.dice.map(({ value }) => value);
const modifiers = (...amounts: string[]) => ({
  modifiers: amounts.map((value) => ({ value, reason: 'fog' })),
});

describe('die codes', () => {
  it('rolls 4D+2 as a wild die, three plain dice and two pips', () => {
    const roll = rolled('classic', '4D+2', [2, 3, 4, 5]);

    expect(roll.dice.map(({ role }) => role)).toEqual(['wild', 'plain', 'plain', 'plain']);
    expect(roll.total).toBe(16);
  });

  it('rolls 1D as the wild die alone', () => {
    expect(rolled('classic', '1D', [4]).dice).toEqual([{ sides: 6, face: 4, role: 'wild', value: 4 }]);
  });

  it('carries pips in quick, and elsewhere rolls what was written, with a note', () => {
    expect(spec('quick', '2D+3')).toMatchObject({ code: '3D', pool: { dice: 3 }, bonus: 0 });
    expect(spec('classic', '2D+3')).toMatchObject({
      code: '2D+3',
      pool: { dice: 2 },
      bonus: 3,
      notes: ['2D+3 is rolled as written. On a sheet it would be 3D.'],
    });
  });

  it('never carries a flat modifier, nor a bonus written with sides', () => {
    expect(spec('quick', '2D+2', modifiers('+4'))).toMatchObject({ pool: { dice: 2 }, bonus: 6 });
    expect(spec('quick', '3d6+5')).toMatchObject({ code: '3d6+5', pool: { dice: 3 }, bonus: 5 });
    expect(spec('quick', '2D+2', modifiers('+1D+1')).code).toBe('4D');
  });

  it('lists each modifier with its reason', () => {
    expect(spec('classic', '4D+2', { ...modifiers('+1D', '−2', '1d+1'), actions: 2 })).toMatchObject({
      code: '5D+1',
      modifiers: [
        { value: '+1D', reason: 'fog' },
        { value: '-2', reason: 'fog' },
        { value: '+1D+1', reason: 'fog' },
        { value: '-1D', reason: 'extra action' },
      ],
    });
  });

  it('points at every modifier that it cannot read', () => {
    expect(refused(attempt('classic', '4D2', modifiers('lots', '+1', '+1d8'))).pointers).toEqual([
      '/dice',
      '/modifiers/0/value',
      '/modifiers/2/value',
    ]);
  });

  it.each(['classic', 'quick', 'legend', 'dnd6'])(
    'cannot roll a pool that penalties empty, in %s',
    (name) => {
      expect(refused(attempt(name, '2D', modifiers('-2D'))).code).toBe('no-dice');
      expect(refused(attempt(name, '2D', { actions: 4 })).detail).toContain('-3D for extra actions');
      expect(spec(name, '2D', { actions: 2 }).code).toBe('1D');
    },
  );

  it('cannot roll pips alone', () => {
    expect(refused(attempt('classic', '1D+2', modifiers('-1D'))).code).toBe('no-dice');
  });

  it('gives no total below 0', () => {
    expect(rolled('classic', '1D-5', [2]).total).toBe(0);
  });

  it('counts doubled and bought dice against the limit of 500', () => {
    expect(spec('classic', '500D').pool.dice).toBe(500);
    expect(refused(attempt('classic', '251D', { fatePoint: true })).code).toBe('too-many-dice');
    expect(refused(attempt('classic', '500D', { characterPoints: 1 })).code).toBe('too-many-dice');
  });
});

describe('the wild die', () => {
  it.each([
    ['confirm', ['classic']],
    ['cancel', ['adventure', 'fantasy', 'space']],
    ['complicate', ['quick']],
    ['lose-success', ['legend']],
    ['zero', ['miniatures']],
    ['none', ['single-die', 'dnd6', 'd4']],
  ])('is %s in %j', (mode, names) => {
    for (const name of names)
      expect(describeRoll(game(name), 2 * DIE)).toMatchObject({ pool: { wildDie: mode } });
  });

  it('is thrown again for as long as sixes come', () => {
    expect(rolled('classic', '3D+1', [6, 6, 4, 2, 4]).total).toBe(23);
  });

  it('counts a 1 that follows a 6', () => {
    expect(rolled('classic', '2D', [6, 1, 5])).toMatchObject({ total: 12, complication: false });
  });

  it('under confirm removes the 1 and the highest die, and complicates only on a second 1', () => {
    expect(rolled('classic', '4D', [1, 3, 5, 4, 6])).toMatchObject({ total: 9, complication: false });
    expect(rolled('classic', '4D', [1, 1, 5, 4, 6])).toMatchObject({ total: 9, complication: true });
  });

  it('never scores or explodes a confirmation die', () => {
    expect(values(rolled('classic', '3D', [1, 6, 2, 3]))).toEqual([0, 0, 2, 0]);
  });

  it('under cancel removes the 1 and the highest die, and keeps the pips', () => {
    expect(rolled('space', '4D+2', [1, 3, 1, 1])).toMatchObject({ total: 4, complication: false });
    expect(rolled('space', '1D+1', [1]).total).toBe(1);
  });

  it('removes the first of equal highest dice, and never a bought one', () => {
    expect(values(rolled('space', '4D', [1, 4, 2, 4, 5], { characterPoints: 1 }))).toEqual([0, 0, 2, 4, 5]);
  });

  it('under complicate counts the 1 and flags it', () => {
    expect(rolled('quick', '2D', [1, 5])).toMatchObject({ total: 6, complication: true });
  });

  it('under ignore just counts the 1', () => {
    expect(rolled('classic', '2D', [1, 5], { wildDie: 'ignore' })).toMatchObject({
      total: 6,
      complication: false,
    });
  });

  it('under lose-success takes a success away', () => {
    expect(rolled('legend', '3D', [1, 3, 5]).total).toBe(1);
    expect(rolled('legend', '2D', [1, 2]).total).toBe(0);
  });

  it('under zero scores nothing, rating included', () => {
    expect(rolled('miniatures', '4', [1]).total).toBe(0);
    expect(rolled('miniatures', '4', [6, 1]).total).toBe(11);
  });

  it('under none neither explodes nor cancels, while bought dice still explode', () => {
    expect(rolled('dnd6', '3D', [1, 6, 6]).total).toBe(13);
    expect(rolled('classic', '1D', [6, 6, 2], { wildDie: 'none', characterPoints: 1 }).total).toBe(14);
  });

  it('gives the total under the other reading of a 1', () => {
    expect(otherReading(rolled('classic', '4D', [1, 3, 5, 4, 6]))).toEqual({
      wildDie: 'complicate',
      total: 16,
    });
    expect(otherReading(rolled('quick', '3D', [1, 4, 6]))).toEqual({ wildDie: 'cancel', total: 4 });
    expect(otherReading(rolled('quick', '2D', [2, 1]))).toBeUndefined();
  });
});

describe('other ways to score', () => {
  it('in legend counts each 3 to 6, and throws a wild 6 again', () => {
    expect(values(rolled('legend', '6D', [6, 3, 1, 2, 3, 4, 6]))).toEqual([1, 1, 0, 0, 1, 1, 1]);
  });

  it('records a success threshold that house rules have moved', () => {
    expect(spec('legend', '2D', {}, { dice: { successFrom: 5 } }).pool.successFrom).toBe(5);
    expect(spec('legend', '2D').pool).not.toHaveProperty('successFrom');
  });

  it.each(['3', '3D', '1d6+3'])('in single-die adds %s to one die', (dice) => {
    expect(rolled('single-die', dice, [6])).toMatchObject({ code: '3', total: 9 });
  });

  it.each(['single-die', 'miniatures'])('in %s takes a die for 1, and doubles the rating', (name) => {
    expect(spec(name, '3', modifiers('+2D'))).toMatchObject({ pool: { dice: 1 }, bonus: 5 });
    expect(spec(name, '3', { fatePoint: true, actions: 2 })).toMatchObject({ pool: { dice: 1 }, bonus: 5 });
  });

  it.each([4, 6, 8, 10, 12])('in d4 rolls one d%i, which does not explode', (sides) => {
    expect(rolled('d4', `d${sides}`, [sides])).toMatchObject({ code: `d${sides}`, total: sides });
  });

  it('in d4 takes a die of bonus for a size, up to d12', () => {
    expect(['+1D', '+5D', '-2D'].map((by) => spec('d4', 'd8', modifiers(by)).code)).toEqual([
      'd10',
      'd12',
      'd4',
    ]);
    expect(refused(attempt('d4', 'd4', modifiers('-1D'))).code).toBe('no-dice');
  });
});

describe('points', () => {
  it('buys a die that explodes and whose 1 is harmless', () => {
    expect(rolled('classic', '2D', [2, 3, 6, 6, 2, 1], { characterPoints: 2 })).toMatchObject({
      total: 20,
      complication: false,
      points: { character: 2 },
    });
  });

  it('in quick buys one plain die', () => {
    expect(rolled('quick', '1D', [2, 6], { characterPoints: 1 }).total).toBe(8);
    expect(refused(attempt('quick', '1D', { characterPoints: 2 })).code).toBe('point-limit');
  });

  it('buys two dice a roll, unless house rules say otherwise for its purpose', () => {
    const house = { points: { character: { limitFor: { defense: 5 } } } };

    expect(refused(attempt('classic', '2D', { characterPoints: 3 }, house)).pointers).toEqual([
      '/characterPoints',
    ]);
    expect(spec('classic', '2D', { characterPoints: 5, purpose: 'Defense' }, house).pool.bought).toBe(5);
    expect(
      refused(attempt('classic', '2D', { characterPoints: 3, purpose: 'constructor' }, house)).code,
    ).toBe('point-limit');
  });

  it.each([
    ['classic', '8D+2'],
    ['adventure', '8D+4'],
    ['fantasy', '8D+4'],
    ['space', '8D+4'],
    ['quick', '9D+1'],
  ])('in %s doubles 4D+2 to %s', (name, code) => {
    expect(spec(name, '4D+2', { fatePoint: true })).toMatchObject({ code, points: { fate: 1 } });
  });

  it('keeps one wild die in a doubled roll', () => {
    const { dice } = rolled('classic', '2D', [2, 1, 6, 3], { fatePoint: true });

    expect(dice.map(({ role }) => role)).toEqual(['wild', 'plain', 'plain', 'plain']);
  });

  it('applies penalties and gear after the doubling', () => {
    expect(spec('space', '3D', { fatePoint: true, actions: 3, ...modifiers('+1D+1') }).code).toBe('5D+1');
  });

  it('keeps a fate point from character points and from initiative', () => {
    expect(refused(attempt('classic', '3D', { fatePoint: true, characterPoints: 1 })).code).toBe(
      'points-do-not-mix',
    );
    expect(refused(attempt('classic', '3D', { fatePoint: true, purpose: 'initiative' })).code).toBe(
      'point-not-allowed',
    );
  });

  it.each([
    ['dnd6', '3D'],
    ['d4', 'd8'],
  ])('has neither kind in %s', (name, dice) => {
    expect(refused(attempt(name, dice, { fatePoint: true })).code).toBe('unknown-point');
    expect(refused(attempt(name, dice, { characterPoints: 1 })).code).toBe('unknown-point');
  });
});

describe('extra actions', () => {
  it.each(['classic', 'quick', 'dnd6'])('in %s cost 1D each after the first', (name) => {
    expect([1, 2, 3].map((actions) => spec(name, '5D', { actions }).code)).toEqual(['5D', '4D', '3D']);
  });

  it('can be set to count every action when there are several', () => {
    const house = { extraActions: { count: 'all-when-several' } };

    expect([1, 2, 3].map((actions) => spec('quick', '5D', { actions }, house).code)).toEqual([
      '5D',
      '3D',
      '2D',
    ]);
  });

  it.each(['damage', 'resistance', 'initiative', 'consciousness', 'survival'])(
    'do not reduce %s',
    (purpose) => {
      expect(spec('classic', '5D', { actions: 3, purpose }).code).toBe('5D');
    },
  );
});
