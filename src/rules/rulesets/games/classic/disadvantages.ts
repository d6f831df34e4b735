import { FUNDS } from '../../schema/money';
import type { OptionRule } from '../../schema/options';
import { atAnyRank, type OptionParts, switchedWhen, toChosen, toRolls } from '../lists';
import type { BookTraits } from './book-traits';

const disadvantage = (name: string, description: string, parts: OptionParts): OptionRule => ({
  name,
  kind: 'disadvantage',
  description,
  price: 1,
  ...parts,
});

const judgedUpTo = (maxRank: number): OptionParts => ({ maxRank, judged: true });

const age = (when: string, attributes: readonly string[]): OptionParts => ({
  ...judgedUpTo(2),
  most: 1,
  ...switchedWhen(`At rank 2, in ${when}.`, { ...toRolls('-1', ...attributes), fromRank: 2 }),
});

/** Where a book raises a difficulty, the roll is lowered by as much. */
export const disadvantagesOf = (book: BookTraits): OptionRule[] => [
  disadvantage('Achilles’ Heel', 'Something ordinary does grave harm, such as 3D of damage on exposure.', {
    aliases: ['Achilles Heel'],
    minRank: 3,
    ...judgedUpTo(4),
  }),
  disadvantage('Advantage Flaw', 'An advantage or a skill comes with a catch.', judgedUpTo(3)),
  disadvantage('Age: Old', 'Past the prime of life, and treated so.', {
    aliases: ['Age'],
    ...age('hard physical acts', book.physical),
  }),
  disadvantage('Age: Young', 'Not yet grown, and treated so.', age('hard mental acts', book.mental)),
  disadvantage(
    'Bad Luck',
    'A wild 1 brings a setback. So does a total of the dice plus 1 at rank 3, and of up to the dice plus 2 at rank 4, which also costs the round.',
    { minRank: 2, ...judgedUpTo(4) },
  ),
  disadvantage('Burn-out', 'An advantage will be lost for good if a certain thing happens.', {
    judged: true,
  }),
  disadvantage('Cultural Unfamiliarity', 'A stranger to the local ways.', {
    ...judgedUpTo(3),
    ...switchedWhen('From rank 2, where local custom matters.', { ...atAnyRank(toRolls('-6')), fromRank: 2 }),
  }),
  disadvantage('Debt', 'Owes money or service, and is not allowed to forget it.', judgedUpTo(3)),
  disadvantage('Devotion', 'Bound by a faith, a code or a loyalty.', judgedUpTo(3)),
  disadvantage('Employed', 'Answers to a master, a firm or a temple.', judgedUpTo(3)),
  disadvantage('Enemy', 'Someone wishes the character ill, and acts on it.', judgedUpTo(3)),
  disadvantage('Hindrance', 'A handicap that makes three skills harder.', {
    aliases: ['Hindrance: Skills'],
    choose: { of: 'skill', count: 3 },
    modifiers: [toChosen('-1')],
  }),
  disadvantage('Hindrance: One Skill', 'A handicap that falls wholly on one skill.', {
    choose: { of: 'skill' },
    modifiers: [toChosen('-3')],
  }),
  disadvantage('Hindrance: Move', 'Short or lame legs cover less ground.', {
    aliases: ['Hindrance: Shorter Stride'],
    modifiers: [{ on: 'move', add: '-2' }],
  }),
  disadvantage('Hindrance: Resistance', 'A frail body takes damage badly.', {
    aliases: ['Hindrance: Delicate', 'Hindrance: Reduced Hardiness'],
    modifiers: [{ on: 'resistance', add: '-1' }],
  }),
  disadvantage('Illiterate', 'Cannot read or write.', {
    maxRank: 1,
    most: 1,
    ...switchedWhen('Whenever reading or writing would help.', toRolls('-6')),
  }),
  disadvantage('Infamy', 'Known for something shameful.', {
    maxRank: 3,
    ...switchedWhen('Dealing with someone who knows the story.', toRolls('-3')),
  }),
  disadvantage('Language Problems', 'Barely speaks the common tongue.', {
    minRank: 2,
    maxRank: 2,
    most: 1,
    ...switchedWhen('Whenever words must be understood.', atAnyRank(toRolls('-6'))),
  }),
  disadvantage('Learning Problems', 'Every skill costs more to raise.', {
    modifiers: [{ on: 'skill-price', add: '+2' }],
  }),
  disadvantage('Learning Problems: One Attribute', 'The skills of one attribute cost more to raise.', {
    choose: { of: 'attribute' },
    modifiers: [{ on: 'skill-price', chosen: true, add: '+2' }],
  }),
  disadvantage('Poverty', 'Owns next to nothing: -10 to Funds totals.', {
    ...judgedUpTo(1),
    most: 1,
    modifiers: [toRolls('-10', FUNDS)],
  }),
  disadvantage('Prejudice', 'Looked down on by many. The game master may make it worse.', {
    ...judgedUpTo(2),
    ...switchedWhen('Dealing with the prejudiced.', toRolls('-2')),
  }),
  disadvantage('Price', 'An advantage has to be paid for again and again.', judgedUpTo(2)),
  disadvantage('Quirk', 'A habit or a fear that gets in the way.', {
    ...judgedUpTo(3),
    ...switchedWhen('When the quirk takes hold.', atAnyRank(toRolls('-3'))),
  }),
  disadvantage(
    'Reduced Attribute',
    'An attribute is a pip weaker for each rank after the first, and never rises. It may not fall below 1D.',
    {
      minRank: 2,
      choose: { of: 'attribute' },
      modifiers: [{ ...toChosen('-1'), fromRank: 2 }],
      grants: ['fixed-traits'],
      judged: true,
    },
  ),
];
