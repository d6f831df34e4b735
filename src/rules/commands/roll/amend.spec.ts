import { parseRollId, rollId } from '../../dice/roll-id';
import { ANONYMOUS } from '../../kernel/campaign';
import { contestRule } from '../character/contest';
import { amendRule } from './amend';
import { checkRule } from './check';
import { damageRule } from './damage';
import { batchRule, rollRule } from './roll';
import { game, GM, table, TOM } from './testing/table';

it('adds bought dice to those on the table, and gives a check its new outcome', () => {
  const play = table('classic');
  const check = play.play(checkRule, { dice: '2D+1', difficulty: 15 }, [3, 4]);

  const { roll, event, text } = play.play(amendRule, { roll: check.id, characterPoints: 1 }, [6, 2]);

  expect(roll).toMatchObject({ total: 16, amends: { index: 0, roll: 0 }, points: { character: 1 } });
  expect(roll.dice.map(({ carried }) => carried)).toEqual([true, true, undefined, undefined]);
  expect([check.event, event]).toMatchObject([{ success: false }, { success: true, margin: 1 }]);
  expect(text).toBe(
    'Mara buys a die. 2D+1 (1 character point): wild 3, die 4, bought 6→2, +1 = 16, against Moderate (15): success by 1 (solid).',
  );
});

it('counts the limit over the roll and all its amendments', () => {
  const play = table('classic');
  const first = play.play(rollRule, { dice: '1D', characterPoints: 1 }, [3, 4]);
  const second = play.play(amendRule, { roll: first.id, characterPoints: 1 }, [2]);

  expect(second.roll.total).toBe(9);
  expect(play.refuses(amendRule, { roll: second.id, characterPoints: 1 }).code).toBe('point-limit');
});

it('amends only the latest form, but each roll of a batch apart', () => {
  const play = table('classic');
  const { id } = play.play(batchRule, { rolls: [{ dice: '1D' }, { dice: '1D' }] }, [3, 4]);
  play.play(amendRule, { roll: id, characterPoints: 1 }, [2]);

  expect(play.refuses(amendRule, { roll: id, characterPoints: 1 }).code).toBe('already-amended');
  expect(play.play(amendRule, { roll: '0-1-tag', characterPoints: 1 }, [2]).roll.total).toBe(6);
});

it('buys no die for a roll that had a fate point', () => {
  const play = table('classic');
  const { id } = play.play(rollRule, { dice: '1D', fatePoint: true }, [3, 4]);

  expect(play.refuses(amendRule, { roll: id, characterPoints: 1 }).code).toBe('points-do-not-mix');
});

it('is for the sender or the game master, and keeps the visibility', () => {
  const play = table('classic');
  const { id } = play.play(rollRule, { dice: '1D', visibility: 'private' }, [3]);
  const command = { roll: id, characterPoints: 1 };

  expect(play.refuses(amendRule, command, TOM).code).toBe('not-your-roll');
  expect(play.refuses(amendRule, command, ANONYMOUS).code).toBe('key-needed-to-amend');
  expect(play.play(amendRule, command, [2], GM).visibility).toBe('private');
});

it('tells the sender of a blind roll nothing, not even whether it had a wild 1', () => {
  const play = table('classic');
  const { id } = play.play(rollRule, { dice: '1D', visibility: 'blind' }, [3]);

  expect(play.refuses(amendRule, { roll: id, characterPoints: 1 }).code).toBe('gm-only');
  expect(play.refuses(amendRule, { roll: id, wildOne: 'ignore' }).code).toBe('gm-only');
});

it('lets luck reroll once, and the result stands', () => {
  const play = table('d4');
  const first = play.play(checkRule, { dice: 'd8', difficulty: 4 }, [3]);
  const second = play.play(amendRule, { roll: first.id, reroll: true }, [1]);

  expect(second).toMatchObject({ roll: { total: 1, points: { luck: 1 } }, event: { success: false } });
  expect(play.refuses(amendRule, { roll: second.id, reroll: true }).code).toBe('point-limit');
});

it('has no reroll in a game without luck', () => {
  const play = table('classic');
  const { id } = play.play(rollRule, { dice: '1D' }, [3]);

  expect(play.refuses(amendRule, { roll: id, reroll: true }).code).toBe('unknown-point');
});

it.each([
  ['classic', [1, 3, 5, 4], 'complicate', 10, true],
  ['classic', [1, 1, 5, 4], 'ignore', 10, false],
  ['quick', [1, 5, 4], 'cancel', 4, false],
] as const)(
  'in %s lets the game master rule on %j: %s gives %i',
  (name, faces, wildOne, total, complication) => {
    const play = table(name);
    const { id } = play.play(rollRule, { dice: '3D' }, [...faces]);

    expect(play.refuses(amendRule, { roll: id, wildOne }).code).toBe('gm-only');
    expect(play.play(amendRule, { roll: id, wildOne }, [], GM).roll).toMatchObject({ total, complication });
  },
);

it('leaves a roll its sender’s after a ruling', () => {
  const play = table('space');
  const first = play.play(rollRule, { dice: '2D' }, [1, 5]);
  const ruled = play.play(amendRule, { roll: first.id, wildOne: 'ignore' }, [], GM);

  expect(play.play(amendRule, { roll: ruled.id, characterPoints: 1 }, [3]).roll.total).toBe(9);
});

it('has no ruling without a wild 1', () => {
  const play = table('classic');
  const { id } = play.play(rollRule, { dice: '2D' }, [2, 1]);

  expect(play.refuses(amendRule, { roll: id, wildOne: 'cancel' }, GM).code).toBe('no-wild-one');
});

it('judges a roll by the rules it was made under', () => {
  const play = table('classic');
  const { id } = play.play(checkRule, { dice: '1D', difficulty: 5 }, [3]);
  play.ruleset = game('classic', { points: { character: { limit: 0 } }, ties: { check: 'fails' } });

  expect(play.play(amendRule, { roll: id, characterPoints: 1 }, [2]).event).toMatchObject({ success: true });
});

it('takes real dice for the new throws only', () => {
  const play = table('classic');
  const { id } = play.play(rollRule, { dice: '2D' }, [2, 3]);

  expect(play.refuses(amendRule, { roll: id, characterPoints: 1, faces: [2, 3, 4] }, GM).code).toBe(
    'wrong-faces',
  );
  expect(play.play(amendRule, { roll: id, characterPoints: 1, faces: [4] }, [], GM).roll.total).toBe(9);
});

it.each([{}, { characterPoints: 1, reroll: true }, { reroll: false }])(
  'wants one change, not %j',
  (change) => {
    expect(table('classic').refuses(amendRule, { roll: '0-0-tag', ...change }).code).toBe('one-change');
  },
);

it.each(['0-0-guess', '0-1-tag', '7-0-tag', 'nonsense'])('finds no roll %s', (roll) => {
  const play = table('classic');
  play.play(rollRule, { dice: '1D' }, [3]);

  expect(play.refuses(amendRule, { roll, characterPoints: 1 }).code).toBe('no-such-roll');
});

describe('one side of a contest or of a blow', () => {
  const second = (id: string) => rollId({ ...parseRollId(id)!, roll: 1 });
  const buy = (roll: string) => ({ roll, characterPoints: 1 });
  const parties = { first: { dice: '2D' }, second: { dice: '2D' } };

  it('meets the latest form of the other side', () => {
    const play = table('classic');
    const contest = play.play(contestRule, parties, [3, 3, 4, 4]);

    const ahead = play.play(amendRule, buy(contest.id), [5]);
    const level = play.play(amendRule, buy(second(contest.id)), [3]);
    const further = play.play(amendRule, buy(level.id), [4]);
    const behind = play.play(amendRule, buy(ahead.id), [2]);

    expect([ahead, level, further, behind].map(({ event }) => event)).toMatchObject([
      { winner: 'first', margin: 3 },
      { winner: 'second', margin: 0 },
      { winner: 'second', margin: 4 },
      { winner: 'second', margin: 2 },
    ]);
    expect([level.text, behind.text]).toEqual([
      expect.stringMatching(/That wins the contest on a tie.$/),
      expect.stringMatching(/That loses the contest by 2.$/),
    ]);
  });

  it('gives no outcome that would show a roll hidden from the sender', () => {
    const play = table('classic');
    const contest = play.play(contestRule, { ...parties, visibility: 'private' }, [3, 3, 4, 4]);
    play.play(amendRule, buy(second(contest.id)), [3], GM);
    expect(play.play(amendRule, buy(contest.id), [5]).event?.type).toBe('roll-amended');
  });

  it('weighs the blow again, on the same old wound', () => {
    const play = table('classic');
    const blow = play.play(
      damageRule,
      { damage: { total: 16 }, resistance: { dice: '2D' }, wound: 'wounded' },
      [3, 4],
    );
    const { event, text } = play.play(amendRule, buy(blow.id), [5]);
    expect([blow.event, event]).toMatchObject([
      { wound: 'incapacitated' },
      { margin: 4, severity: 'wounded', wound: 'severely-wounded' },
    ]);
    expect(text).toMatch(/Margin 4: on top of the earlier wound, now severely wounded.$/);
  });

  it('takes rerolled damage off the hit points that there were', () => {
    const play = table('d4');
    const blow = play.play(
      damageRule,
      { damage: { dice: 'd8' }, resistance: { total: 2 }, hitPoints: 6 },
      [3],
    );
    expect(play.play(amendRule, { roll: blow.id, reroll: true }, [7]).event).toMatchObject({
      hitPointsLost: 5,
      hitPoints: 1,
    });
  });
});
