import type { NamedSituation } from '../../schema/situations';
import { keyedByName } from '../lists';
import type { BookTraits } from './book-traits';

type Row = [name: string, description: string, numbers: Partial<NamedSituation>];

const rows = (shared: Partial<NamedSituation>, all: readonly Row[]): NamedSituation[] =>
  all.map(([name, description, numbers]) => ({ name, description, ...shared, ...numbers }));

const TIME = rows({ group: 'time' }, [
  ['preparing', 'Takes twice as long.', { aliases: ['preparing double'], dice: 1 }],
  ['preparing longer', 'Takes four times as long.', { dice: 2 }],
  ['preparing longest', 'Takes eight times as long.', { dice: 3 }],
  ['rushing quarter', 'Saves a quarter of the time.', { difficulty: 5 }],
  ['rushing half', 'Saves half the time.', { difficulty: 10 }],
  ['rushing three quarters', 'Saves three quarters of the time.', { difficulty: 20 }],
]);

const INTERACTION = rows({ interaction: 10 }, [
  ['interaction', 'Sways someone who feels nothing either way.', {}],
  ['friendly', 'The other likes or trusts the character.', { group: 'attitude', difficulty: -5 }],
  ['hostile', 'The other dislikes the character.', { group: 'attitude', difficulty: 5 }],
  ['enemy', 'The other is an enemy.', { group: 'attitude', difficulty: 10 }],
  ['weakened', 'The other is in no state to resist.', { difficulty: -10 }],
  ['dangerous request', 'What is asked would put the other at risk.', { difficulty: 10 }],
  ['on guard', 'The other expects to be worked on.', { difficulty: 10 }],
  ['full resistance', 'The other gives the whole round to resisting.', { difficulty: 10 }],
]);

const MARKET = rows({}, [
  ['glut', 'Every shop has it.', { group: 'supply', difficulty: -5 }],
  ['scarce', 'Few shops have it.', { group: 'supply', difficulty: 5 }],
  ['poor quality', 'It is shoddy or damaged.', { group: 'quality', difficulty: -5 }],
  ['fine quality', 'It is unusually well made.', { group: 'quality', difficulty: 5 }],
  ['restricted', 'It is not sold to the public.', { difficulty: 15 }],
  ['from afar', 'It is out of season, or comes a long way.', { difficulty: 15 }],
]);

export function situationsOf(book: BookTraits): Record<string, NamedSituation> {
  const untrained = rows({}, [
    [
      'untrained',
      'The skill has no dice of its own.',
      { aliases: ['unskilled'], difficulty: 5, untrainedBut: ['dodge', book.brawling, 'search', book.will] },
    ],
  ]);
  return keyedByName([...TIME, ...untrained, ...INTERACTION, ...MARKET]);
}

/** The books give a margin of 16 to both of the last two, and here it is the higher. */
export const DEGREES = keyedByName([
  { name: 'minimal', from: 0 },
  { name: 'solid', from: 1 },
  { name: 'good', from: 5 },
  { name: 'superior', from: 9 },
  { name: 'spectacular', from: 13 },
  { name: 'incredible', from: 16 },
]);
