import { amendRule } from '../roll/amend';
import { table } from '../roll/testing/table';
import { contestRule } from './contest';

const MARA = { name: 'Mara', dice: 'd4' };
const TROLL = { name: 'Troll', dice: 'd12' };

describe('luck in a contest', () => {
  it.each([
    ['first', { first: { ...MARA, luck: true }, second: TROLL }, [1, 12]],
    ['second', { first: TROLL, second: { ...MARA, luck: true } }, [12, 1]],
  ])('wins for the %s party, whatever the dice show', (winner, command, faces) => {
    expect(table('d4').play(contestRule, command, faces)).toMatchObject({
      event: { winner, margin: 0, byLuck: true },
      text: 'Mara spends luck, and wins the contest against Troll.',
    });
  });

  it('cannot be overturned by a reroll', () => {
    const d4 = table('d4');
    const { id } = d4.play(contestRule, { first: TROLL, second: { ...MARA, luck: true } }, [3, 1]);

    expect(d4.refuses(amendRule, { roll: id, reroll: true }).code).toBe('roll-settled');
  });

  it('leaves it to the dice if both spend it, and those may be rerolled', () => {
    const d4 = table('d4');
    const command = { first: { ...MARA, luck: true }, second: { ...TROLL, luck: true } };

    const { id, event, text } = d4.play(contestRule, command, [1, 3]);

    expect(event).toEqual({ type: 'contest-resolved', winner: 'second', margin: 2 });
    expect(text).toBe(
      'Both spend luck, so the dice decide. Mara rolls d4: die 1 = 1. Troll rolls d12: die 3 = 3. Troll wins by 2.',
    );
    expect(d4.play(amendRule, { roll: id, reroll: true }, [4]).event).toMatchObject({ winner: 'first' });
  });

  it('is refused in a game without luck', () => {
    const command = { first: { dice: '3D', luck: false }, second: { dice: '3D', luck: true } };

    expect(table('classic').refuses(contestRule, command)).toMatchObject({
      code: 'unknown-point',
      pointers: ['/second/luck'],
      detail: expect.stringContaining('has no luck to spend'),
    });
  });
});
