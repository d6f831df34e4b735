import type { PowerRule, Tradition } from '../../schema/powers';
import { borrowedSkill, keyedByName } from '../lists';
import { BETTER_ATTRIBUTE, forRounds, powersOfSkill, ROUNDS_A_MINUTE as MINUTE } from './power-parts';

export const MIRACLES_TRADITION: Tradition = {
  name: 'Miracles',
  attribute: 'miracles',
  untrained: 5,
  unschooled: 10,
  least: 5,
  bonus: 1,
  degrees: [
    { name: 'minimal', from: 0 },
    { name: 'good', from: 3 },
    { name: 'superior', from: 7 },
    { name: 'spectacular', from: 13 },
  ],
  circumstances: keyedByName([
    { name: 'against the faith', difficulty: 15 },
    { name: 'not needed now', difficulty: 5 },
    { name: 'urgent', difficulty: -5 },
  ]),
  requires: ['devotion', 'employed'],
  onePerTarget: true,
};

const favor = powersOfSkill('miracles', 'favor');
const divination = powersOfSkill('miracles', 'miracles-divination');
const strife = powersOfSkill('miracles', 'strife');

export const SAMPLE_MIRACLES: readonly PowerRule[] = [
  favor('Bless Armor', 13, 'Whatever the target wears turns blows for eight rounds.', {
    range: 10,
    ...forRounds(8, { on: 'armor', add: '+2D' }),
  }),
  favor('Bless Person', 11, 'One attribute is better for five rounds.', { range: 10, ...BETTER_ATTRIBUTE }),
  favor('Enhance Food', 8, 'Makes a meal fresh, then pure, then splendid, by the degree of success.', {
    range: 1,
  }),
  favor('Healing', 7, 'A touch treats a wound as a skilled healer would.', {
    range: 'touch',
    heals: { dice: '5D+2' },
  }),
  favor('Multiply Food', 8, 'Doubles a meal for each degree of success.', { range: 1 }),
  favor('Ritual of Purification', 12, 'Lifts a curse, or the bar on a miracle, of difficulty 20 or less.', {
    range: 2.5,
    castingRounds: 30 * MINUTE,
  }),
  favor('Spiritual Shield', 13, 'A disc of light stops blows for five rounds.', {
    range: 1.5,
    ...forRounds(5, { on: 'armor', add: '+5D+1' }),
  }),

  // The plain name is that of the spell.
  divination('Detect the Living (miracle)', 20, 'For two rounds, reveals one kind of creature within 10 m.', {
    range: 'self',
    castingRounds: MINUTE,
    ...forRounds(2, borrowedSkill('search', '8D')),
    judged: true,
  }),
  divination('Foresight', 19, 'Shows a minute of the next ten weeks.', { range: 'self', castingRounds: 2 }),

  strife(
    'Banish',
    15,
    'A foe of another faith flees, if twice its dice of mettle are below 12 plus the bonus.',
    {
      range: 20,
      hostile: true,
    },
  ),
  strife('Bless Weapon', 13, 'The target’s blows do more damage for eight rounds.', {
    range: 10,
    ...forRounds(8, { on: 'damage', add: '+2D' }),
  }),
  strife('Curse', 14, 'The target has Bad Luck at rank 2 for ten minutes.', { range: 10, hostile: true }),
  strife('Disrupt Spell', 25, 'Ends one spell, unless it was cast very well.', {
    range: 60,
    dispels: { upTo: 29 },
  }),
  strife('Fighting Tree', 23, 'For an hour a tree fights at 4D, for 4D of damage.', { range: 5 }),
  strife('Spiritual Bolt', 12, 'A dart of holy force, which must be aimed.', {
    range: 10,
    aim: 'marksmanship',
    damage: { dice: '4D' },
  }),
  strife('Undead Warrior', 27, 'A corpse fights for the cleric at 4D for an hour and a half.', { range: 25 }),
];
