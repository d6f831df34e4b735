import fc from 'fast-check';
import { accepted, game, refused } from '../commands/roll/testing/table';
import { isRefusal } from '../kernel/refusal';
import { BUILT_IN_RULESETS } from '../rulesets';
import { describeRequest } from './request';
import { tellMeaning, tellSpec } from './tell';

const classic = game('classic');
const read = (dice: string, rules = classic) => accepted(describeRequest(rules, { dice }));
const refusalOf = (dice: string, rules = classic) => refused(describeRequest(rules, { dice }));

it.each([
  ...['4D+2', '4d+2', '4 D + 2', '4D+ 2', '4d6+2', '4D6+2', '４Ｄ＋２', ' 4D\u00a0+\t2\n', '\ufeff4D+2'],
  ...['4d6w+2', '4w+2', '3d6+1d6!+2', '3d6+1dw+2', 'd6s3+2', '+4D+2', '2+4D'],
  ...['4W6+2', '4W+2', '4д6+2', '4Д+2', '4к6+2', '3W6 + W6 + 2', '4D + +2', '4D--2'],
])('reads %j as four dice, one of them wild, and two pips', (typed) => {
  expect(read(typed)).toEqual(read('4D+2'));
  expect(read(typed)).toMatchObject({
    code: '4D+2',
    bonus: 2,
    pool: { dice: 4, sides: 6, wildDie: 'confirm' },
  });
});

it.each([
  ['4D+0', '4D'],
  ['d6s0', '1D'],
  ['d6', '1D'],
  ['d6!', '1D'],
  ...['-', '–', '—', '−', '‐', '－'].map((dash) => [`4D${dash}1`, '4D-1']),
  ['4D + -1', '4D-1'],
  ['4D+−1', '4D-1'],
  ['5D + - 1D', '4D'],
  ['W20+1', 'd20+1'],
  ['3D+1+1D', '4D+1'],
  ['3 D + 1 + 1 D', '4D+1'],
  ['4 d6', '4D'],
  ['5D+2-1D', '4D+2'],
])('reads %s as %s', (typed, code) => {
  expect(read(typed)).toEqual({ ...read(code), code });
});

it('takes 4D-1 for four dice less one, even where pips carry', () => {
  expect(read('4D-1', game('quick'))).toMatchObject({ pool: { dice: 4 }, bonus: -1 });
});

it.each([
  ['4D+2 dodge', 'dodge'],
  ['4D+2 # dodge the 2nd shot', 'dodge the 2nd shot'],
  ['4D+2#3d6+5', '3d6+5'],
  ['4D+2 2nd shot', '2nd shot'],
  ['4D+2 //slip past', 'slip past'],
  ['4D+2// 3 guards', '3 guards'],
  ['4D+2 DL-44', 'DL-44'],
  ['4D+2 - Dodge', 'Dodge'],
  ['4D+2: Ｄodge', 'Ｄodge'],
  ['4D+2 (🎲 luck)', '(🎲 luck)'],
  ['4D+2 d’Artagnan', 'd’Artagnan'],
  ['4D+2回避', '回避'],
  ['4D+2 #', undefined],
])('reads %j as 4D+2 with the label %j', (typed, label) => {
  expect(read(typed)).toEqual({ ...read('4D+2'), label });
});

describe('a number in the words after the dice', () => {
  it.each([
    ['3D dodge +3', '3D', 'dodge +3', '+3 was'],
    ['3D dodge+3', '3D', 'dodge+3', '+3 was'],
    ['3D, 4D', '3D', '4D', '4D was'],
    ['4D vs 15', '4D', 'vs 15', '15 was'],
    ['4D DC15', '4D', 'DC15', '15 was'],
    ['4D+2 2 shots', '4D+2', '2 shots', '2 was'],
    ['4D+2 Dodge +1D+1 vs. 12', '4D+2', 'Dodge +1D+1 vs. 12', '+1D+1 and 12 were'],
    ['4D W6', '4D', 'W6', 'w6 was'],
    ['4D - 1W6', '4D', '1W6', '1w6 was'],
  ])('of %j is part of the label, with a note', (typed, code, label, numbers) => {
    const { notes, ...spec } = read(typed);
    const said = `${numbers} taken as part of the label`;
    expect(spec).toEqual({ ...read(code), label });
    expect(notes).toEqual([expect.stringContaining(said)]);
    expect(tellSpec(classic, read(typed))).toBe(`${code} “${label}” (${said})`);
    expect(tellMeaning(read(typed))).toContain(said);
  });

  it('has no note in an entry of the first release', () => {
    expect(read('4D vs 15', { ...classic, revision: 1 }).notes).toBeUndefined();
  });
});

it.each([
  ['4D 2', '4D+2'],
  ['4 D   2', '4D+2'],
  ['3D 1 1D', '4D+1'],
  ['4d6 2 dodge', '4D+2'],
  ['4D 2nd shot', '4D'],
])('reads %j in a query string as %s', (dice, code) => {
  expect(describeRequest(classic, { dice }, 'roll', { inQuery: true })).toMatchObject({ code });
});

it.each([
  ['d8', 1, 8, 0],
  ['2d10+3', 2, 10, 3],
  ['1D20+4', 1, 20, 4],
  ['d%', 1, 100, 0],
  ['d2', 1, 2, 0],
])('reads %s as plain dice with no wild die, in every game', (typed, dice, sides, bonus) => {
  for (const rules of BUILT_IN_RULESETS)
    expect(read(typed, rules)).toMatchObject({
      bonus,
      pool: { dice, sides, wildDie: 'none', scoring: 'sum' },
    });
});

it.each([
  ['4D2', 1, '4D+2'],
  ['4D1', 1, '4D+1'],
  ['40', 1, '4D?'],
  ['4', 1, '4D?'],
  ['0D', 1, '1D'],
  ['2D-2D+1', 1, 'no die'],
  ['4D+', 4, 'after the +'],
  ['4D+ dodge', 5, 'after the +'],
  ['2.5D', 2, 'whole numbers'],
  ['4D+2.5', 5, 'whole numbers'],
  ['d1000', 1, 'd100'],
  ['d6!>0', 4, '">0"'],
  ['4d6!', 1, '4D?'],
  ['4D * 2', 4, 'added'],
  ['4D 2', 4, 'Put a +'],
  ['4D+2 d6 damage', 6, 'a # to start a label'],
  ['2d8+1d6', 5, 'one size'],
  ['2w+2w', 4, 'one wild die'],
  ['9999999d999999999', 1, '500 dice'],
  ['300D+300D', 6, '500 dice'],
  ['1D+99999999999999999999', 4, 'at most'],
  ['dodge', 1, 'Start with the dice'],
  ['', 1, 'no dice'],
])('refuses %j at position %i, and suggests %j', (typed, position, advice) => {
  const { code, pointers, detail } = refusalOf(typed);

  expect({ code, pointers }).toEqual({ code: 'invalid-notation', pointers: ['/dice'] });
  expect(detail).toContain(`position ${position}.`);
  expect(detail).toContain(advice);
});

it('reads 200 characters, and no more', () => {
  expect(read(`4D ${'x'.repeat(197)}`).code).toBe('4D');
  expect(refusalOf(`4D ${'x'.repeat(198)}`).detail).toContain('200');
});

it.each(['legend', 'dnd6', 'single-die', 'miniatures'])('refuses pips in %s', (name) => {
  expect(refusalOf('4D+2', game(name)).code).toBe('no-pips');
});

it('asks for a die size in a game of step dice', () => {
  expect(refusalOf('2D', game('d4')).detail).toContain('d4, d6, d8, d10 or d12');
});

describe('whatever is typed', () => {
  const pieces = [...'0123456789dDw!s%+-−# .x', '4D', 'd6', '2d10', 'd6s', '+2', '+1D', ' dodge', '４', '²'];
  const likeDice = fc.array(fc.constantFrom(...pieces), { maxLength: 7 }).map((parts) => parts.join(''));
  const term = fc.tuple(
    fc.constantFrom('+', '-', ' + '),
    fc.nat(9),
    fc.constantFrom('', 'D', 'd6', 'd8', 'w'),
  );
  const sums = fc.array(term, { minLength: 1, maxLength: 4 }).map((terms) => terms.flat().join(''));
  const texts = fc.oneof(likeDice, sums, fc.string({ unit: 'binary', maxLength: 30 }));

  it('gives a pool or a refusal, and a printed pool reads back the same', () => {
    let pools = 0;
    const property = fc.property(
      fc.constantFrom(...BUILT_IN_RULESETS),
      texts,
      fc.boolean(),
      (rules, dice, inQuery) => {
        const spec = describeRequest(rules, { dice }, 'roll', { inQuery });
        if (isRefusal(spec)) {
          expect(refused(spec).pointers).toEqual(['/dice']);
          return;
        }
        pools++;
        expect(spec.pool.dice).toBeGreaterThan(0);
        expect(read(spec.code, rules)).toMatchObject({ code: spec.code, pool: spec.pool, bonus: spec.bonus });
      },
    );

    fc.assert(property, { seed: 6, numRuns: 6000 });

    expect(pools).toBeGreaterThan(500);
  });
});
