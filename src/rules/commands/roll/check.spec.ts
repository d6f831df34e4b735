import { difficultyOf, rungs, succeeds } from '../../dice/outcome';
import { ANONYMOUS } from '../../kernel/campaign';
import { contestRule } from '../character/contest';
import { checkRule } from './check';
import { batchRule, rollRule } from './roll';
import { game, GM, table } from './testing/table';

describe('ties', () => {
  it.each([
    ['classic', true, true, 'second'],
    ['legend', true, true, 'second'],
    ['single-die', true, true, 'second'],
    ['miniatures', true, true, 'second'],
    ['adventure', true, true, 'first'],
    ['fantasy', true, true, 'first'],
    ['space', true, true, 'first'],
    ['quick', false, false, 'second'],
    ['dnd6', true, false, 'second'],
    ['d4', true, true, 'tie'],
  ])('in %s: a check succeeds %s, an attack hits %s, a contest goes to %s', (name, success, hits, winner) => {
    const check = (face: number) => table(name).play(checkRule, { dice: 'd8', difficulty: 5 }, [face]).event;
    const contest = (...faces: number[]) =>
      table(name).play(contestRule, { first: { dice: 'd8' }, second: { dice: 'd8' } }, faces).event;

    expect([4, 5, 6].map(check)).toMatchObject([
      { success: false, margin: -1 },
      { success, margin: 0 },
      { success: true, margin: 1 },
    ]);
    expect(succeeds(game(name), 5, 5, 'attack')).toBe(hits);
    expect([contest(5, 3), contest(4, 4), contest(2, 5)]).toMatchObject([
      { winner: 'first', margin: 2 },
      { winner, margin: 0 },
      { winner: 'second', margin: 3 },
    ]);
  });
});

describe('ladders', () => {
  const names = ['Very Easy', 'Easy', 'Moderate', 'Difficult', 'Very Difficult', 'Heroic', 'Legendary'];

  it.each([
    [
      ['classic', 'adventure', 'fantasy', 'space', 'dnd6'],
      [5, 10, 15, 20, 25, 30, 31],
    ],
    [['quick'], [5, 8, 15, 23, 28, 30]],
    [['legend'], [1, 2, 3, 4, 5, 7, 9]],
    [
      ['single-die', 'miniatures'],
      [3, 5, 7, 9, 11, 13, 15],
    ],
    [['d4'], [2, 3, 4, 6, 8, 10]],
  ])('of %j climb %j', (games, values) => {
    for (const name of games)
      expect(rungs(game(name))).toMatchObject(values.map((value, at) => ({ name: names[at], value })));
  });

  it.each(['Very Easy', 'very-easy', ' VERY  EASY ', '5', 5])('take %j for 5', (typed) => {
    expect(difficultyOf(game('classic'), typed)).toBe(5);
  });

  it.each(['Legendary', 'constructor', '', -1, 2.5, 1e21])('in quick have no rung %j', (difficulty) => {
    const { pointers, detail } = table('quick').refuses(checkRule, { dice: '3D', difficulty });

    expect(pointers).toEqual(['/difficulty']);
    expect(detail).toContain('Very Difficult or Heroic');
  });
});

it('takes a difficulty in legend for a number of successes', () => {
  expect(table('legend').play(checkRule, { dice: '3D', difficulty: 'Easy' }, [3, 2, 5]).text).toBe(
    'Mara rolls 3D: wild 3, dice 2 5 = 2 successes, against Easy (2): success on a tie.',
  );
});

it('lets a check with a complication succeed', () => {
  const { roll, event } = table('quick').play(checkRule, { dice: '3D', difficulty: 8 }, [1, 5, 5]);

  expect([roll, event]).toMatchObject([{ complication: true }, { success: true, margin: 3 }]);
});

describe('the chat line', () => {
  it('shows the working', () => {
    const command = { dice: '4D+2 dodge', actions: 2, characterPoints: 1, difficulty: 'difficult' };

    expect(table('classic').play(checkRule, command, [6, 3, 2, 4, 5]).text).toBe(
      'Mara rolls 3D+2 “dodge” (1 character point; incl. -1D extra action): wild 6→3, dice 2 4, bought 5, +2 = 22, against Difficult (20): success by 2 (solid).',
    );
  });

  it('shows what a wild 1 did', () => {
    expect(table('classic').play(rollRule, { dice: '4D' }, [1, 1, 5, 4, 6], ANONYMOUS).text).toBe(
      '4D: wild 1 (confirmation 1), dice 5 4 6, less the 1 and the 6 = 9 with a complication.',
    );
  });

  it('calls a point what the game calls it, and owns up to real dice', () => {
    expect(table('quick').play(rollRule, { dice: '1D', fatePoint: true, faces: [2, 3] }, [], GM).text).toBe(
      'Gil rolls 2D (incl. 1 epic point): wild 2, die 3 = 5 (real dice).',
    );
  });

  it('names the parties to a contest', () => {
    const command = { first: { dice: '1D', name: 'Kira' }, second: { dice: '1D' } };

    expect(table('space').play(contestRule, command, [3, 3]).text).toBe(
      'Kira rolls 1D: wild 3 = 3. Second rolls 1D: wild 3 = 3. Kira wins the tie.',
    );
  });

  it('keeps people’s words from pinging, formatting or breaking the line', () => {
    const command = { dice: '1D # @everyone **hi**', modifiers: [{ value: '+1', reason: 'a\n<b>' }] };

    expect(table('classic').play(rollRule, command, [2]).text).not.toMatch(/@everyone|[^\\]\*|\n|</);
  });

  it('stays short for 500 dice', () => {
    const { text } = table('dnd6').play(rollRule, { dice: '500D' }, Array(500).fill(2));

    expect(text).toMatch(/^.{0,100} and 470 more = 1000\.$/);
  });

  it('tells the table only who rolled in secret', () => {
    const { summary, visibility } = table('classic').play(
      rollRule,
      { dice: '1D steal', visibility: 'blind' },
      [2],
    );

    expect([visibility, summary]).toEqual(['blind', { text: 'Mara rolls in secret.', events: [] }]);
  });
});

describe('a batch', () => {
  it('rolls in order, each roll under the game it names', () => {
    const rolls = [{ dice: '2D' }, { dice: '2D', ruleset: 'Legend' }];

    expect(table('classic').play(batchRule, { rolls }, [2, 3, 4, 5]).rolls).toMatchObject([
      { ruleset: 'classic', total: 5 },
      { ruleset: 'legend', total: 2 },
    ]);
  });

  it('points at every bad roll', () => {
    const rolls = [{ dice: '4D2' }, { dice: '2D' }, { dice: '2D', ruleset: 'chess' }];

    expect(table('classic').refuses(batchRule, { rolls }).pointers).toEqual([
      '/rolls/0/dice',
      '/rolls/2/ruleset',
    ]);
  });

  it('has at most 100 rolls and 2,000 dice', () => {
    const batch = (count: number, dice: string) => ({ rolls: Array(count).fill({ dice }) });

    expect(table('dnd6').play(batchRule, batch(100, '20D'), Array(2000).fill(2)).rolls).toHaveLength(100);
    expect(table('dnd6').refuses(batchRule, batch(101, '1D')).code).toBe('batch-size');
    expect(table('dnd6').refuses(batchRule, batch(69, '29D')).code).toBe('too-many-dice');
  });
});

it('takes real dice only from those who may enter them, and only if they fit', () => {
  const command = { first: { dice: '1D' }, second: { dice: '2D', faces: [6, 2] } };

  expect(table('classic').refuses(contestRule, command).code).toBe('real-dice-not-allowed');
  expect(table('classic').refuses(contestRule, command, GM).pointers).toEqual(['/second/faces']);
});

it('hides no roll that was made without a key', () => {
  expect(
    table('classic').refuses(rollRule, { dice: '1D', visibility: 'private' }, ANONYMOUS).pointers,
  ).toEqual(['/visibility']);
});
