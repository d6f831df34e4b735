import { accepted, gameOf } from '../sheets/testing/table';
import { DiceRoller, type Entered } from './dice-roller';
import { drawFrom } from './faces';
import { describeRequest, type RollFields } from './request';
import { tellMisfits, tellRoll, tellSpec } from './tell';

const specOf = (game: string, fields: RollFields) => accepted(describeRequest(gameOf(game), fields));
const told = (game: string, fields: RollFields) => tellSpec(gameOf(game), specOf(game, fields));

describe('the brackets after a code', () => {
  const sword = { value: '+2D+2', reason: 'long sword' };

  it.each<[string, RollFields, string]>([
    ['classic', { dice: '2D', modifiers: [sword] }, '4D+2 (incl. +2D+2 long sword)'],
    ['classic', { dice: '3D', fatePoint: true, actions: 2 }, '5D (incl. 1 fate point, -1D extra action)'],
    ['mini-six', { dice: '2D', heroPoints: 1 }, '2D+6 (incl. 1 hero point)'],
    ['classic', { dice: '2D', characterPoints: 2 }, '2D (2 character points)'],
    [
      'classic',
      { dice: '3D', characterPoints: 1, actions: 2 },
      '2D (1 character point; incl. -1D extra action)',
    ],
  ])('say what it includes in %s: %j', (game, fields, text) => {
    expect(told(game, fields)).toBe(text);
  });

  it('do not claim that it includes what lifted the roll to its least total', () => {
    const spec = {
      ...specOf('classic', { dice: '3D', actions: 2 }),
      least: { total: 8, reason: 'Skill Minimum' },
    };
    const roll = new DiceRoller(drawFrom([2, 3]), 'committed').roll(spec);

    expect(tellRoll(gameOf('classic'), roll)).toBe(
      '2D (+3 Skill Minimum; incl. -1D extra action): wild 2, die 3, +3 = 8',
    );
  });

  it.each([
    ['2 evil points', '+2D for 2 evil points'],
    ['+1 sword', '+2D for +1 sword'],
    ['d6 of doom', '+2D for d6 of doom'],
    ['the high ground', '+2D for the high ground'],
    ['armor', '+2D armor'],
  ])('keep the reason %j apart from its value', (reason, text) => {
    expect(told('quick', { dice: '1D', modifiers: [{ value: '+2D', reason }] })).toBe(`3D (incl. ${text})`);
  });
});

describe('a code', () => {
  it.each([
    ['quick', '2d6+3', '2d6+3', '2D+3'],
    ['quick', '1d6+4', 'd6+4', '1D+4'],
    ['dnd6', '1d6+6', 'd6+6', '1D+6'],
    ['legend', '4d6-1', '4d6-1', '4D-1'],
    ['single-die', '3', '3', 'd6+3'],
    ['quick', '2d10+3', '2d10+3', '2d10+3'],
    ['d4', 'd6+1', 'd6+1', 'd6+1'],
    ['single-die', '2d6+3', '2d6+3', '2d6+3'],
  ])('in %s, typed as %s, is logged as %s and told as %s', (game, dice, code, text) => {
    expect([specOf(game, { dice }).code, told(game, { dice })]).toEqual([code, text]);
  });

  it('stays a bare number after the name of a trait', () => {
    const spec = { ...specOf('single-die', { dice: '3' }), trait: 'dodge' };

    expect(tellSpec(gameOf('single-die'), spec)).toBe('dodge 3');
  });
});

describe('real dice that were offered', () => {
  function misfitsOf(entered: Entered[], purposes: string[]) {
    const roller = new DiceRoller(() => 3, 'committed', { entered });
    for (const purpose of purposes) roller.roll(specOf('classic', { dice: '2D', purpose }));
    return tellMisfits(roller.notes());
  }

  it('are told once for each purpose that did not fit', () => {
    const purposes = ['attack', 'body-points', 'attack'];
    const entered = purposes.map((purpose) => ({ purpose, faces: [4] }));

    expect(misfitsOf(entered, purposes)).toBe(
      'The attack and body points dice entered do not fit, so the service rolled its own.',
    );
  });

  it.each<[string, Entered]>([
    ['fit', { purpose: 'attack', faces: [4, 4] }],
    ['were not needed', { purpose: 'damage', faces: [4] }],
    [
      'only pretend not to fit',
      { purpose: 'x dice entered do not fit 2D, so the service rolled. The y', faces: [4] },
    ],
  ])('are not told if they %s', (_, offer) => {
    expect(misfitsOf([offer], ['attack'])).toBeUndefined();
  });
});
