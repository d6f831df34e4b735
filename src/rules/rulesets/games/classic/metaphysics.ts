import { LIMITS } from '../../../kernel/limits';
import { DAY } from '../../../kernel/time';
import type { DesignRules, PowerRule, Tradition } from '../../schema/powers';
import { borrowedSkill, keyedByName } from '../lists';
import { BETTER_ATTRIBUTE, forRounds, powersOfSkill } from './power-parts';

const design: DesignRules = {
  perDie: {
    damage: 2,
    protection: 2,
    'borrowed-skill': 2,
    'skill-bonus': 5,
    'attribute-bonus': 6,
    'borrowed-extranormal-skill': 6,
    'extranormal-skill-bonus': 7,
    'extranormal-attribute-bonus': 9,
  },
  ability: 2,
  imperceptible: { price: 4, step: 5 },
  sizes: keyedByName([
    { name: 'small item', price: 1, targets: 1 },
    { name: 'person', price: 2, targets: 1 },
    { name: 'a few', aliases: ['few', 'few people'], price: 3, targets: 4 },
    { name: 'room', aliases: ['group'], price: 5, targets: 12 },
    { name: 'crowd', price: 10, targets: 40 },
    { name: 'horde', price: 15, targets: LIMITS.combatants },
  ]),
  size: 'person',
  ranges: keyedByName<DesignRules['ranges'][string]>([
    { name: 'touch', price: -2, reach: 'touch' },
    { name: 'self', price: 0, reach: 'self' },
    { name: 'point blank', aliases: ['3 m'], price: 0, reach: 3 },
    { name: 'close', aliases: ['100 m'], price: 5, reach: 100 },
    { name: 'long', aliases: ['10 km'], price: 7, reach: 1e4 },
    { name: 'extreme', aliases: ['1,000 km', '1000 km'], price: 10, reach: 1e6 },
    { name: 'planet', aliases: ['atmosphere'], price: 15, reach: 4e7 },
    { name: 'system', price: 20, reach: 1e13 },
    { name: 'sector', price: 30, reach: 1e18 },
    { name: 'galaxy', aliases: ['galactic'], price: 60, reach: 1e21 },
  ]),
  range: 'point-blank',
  durations: [
    { fromSeconds: 10, everySeconds: 5 },
    { fromSeconds: 60, everySeconds: 300 },
    { fromSeconds: 3600, everySeconds: 3600 },
  ],
  skills: { damage: 'channel', borrowing: 'sense', changing: 'transform' },
  aim: 'firearms',
  concentration: { skill: 'willpower', difficulty: 6 },
  feedback: { resistance: 2, minutes: DAY },
};

export const METAPHYSICS_TRADITION: Tradition = {
  name: 'Metaphysics',
  attribute: 'metaphysics',
  untrained: 5,
  unschooled: 10,
  bonus: 0.5,
  design,
};

const channel = powersOfSkill('metaphysics', 'channel');
const sense = powersOfSkill('metaphysics', 'sense');
const transform = powersOfSkill('metaphysics', 'transform');

/** The caster borrows a skill for a use that the game master judges. */
const sensing = (rounds: number, skill: string, dice: string) =>
  ({ range: 'self', ...forRounds(rounds, borrowedSkill(skill, dice)), judged: true }) as const;

export const SAMPLE_METAPHYSICS: readonly PowerRule[] = [
  channel('Blast', 15, 'A burst of force, which may be aimed once in each of two rounds.', {
    range: 100,
    aim: 'firearms',
    damage: { dice: '4D' },
    repeatsFor: 2,
  }),
  channel('Mental Shield', 13, 'Guards against powers for five rounds, and may stand in for willpower.', {
    range: 'self',
    ...forRounds(5, { on: 'armor', against: 'extranormal', add: '+4D' }),
    judged: true,
  }),
  channel('Physical Shield', 13, 'An aura soaks up damage for five rounds.', {
    aliases: ['Personal Physical Shield'],
    range: 'self',
    ...forRounds(5, { on: 'armor', add: '+4D' }),
  }),

  sense('Clairvoyance', 44, 'Searches a room up to 10 km away, unnoticed.', sensing(10, 'search', '4D')),
  sense('Detect Life', 21, 'Searches for living things within 100 m.', sensing(5, 'search', '5D')),
  sense('Influence', 15, 'The caster is a practiced persuader for five rounds.', {
    range: 'self',
    ...forRounds(5, borrowedSkill('persuasion', '5D')),
  }),
  sense(
    'Receive Thoughts',
    23,
    'Coaxes the thoughts out of a mind within 3 m.',
    sensing(5, 'persuasion', '3D'),
  ),
  sense('Send Thoughts', 28, 'Slips thoughts into a mind within 100 m.', sensing(5, 'persuasion', '3D')),

  transform('Heal', 10, 'A touch treats a wound, once in each of two rounds.', {
    range: 'touch',
    heals: { dice: '5D' },
    repeatsFor: 2,
  }),
  transform('Ignore Pain', 22, 'The target has great stamina for five rounds.', {
    range: 100,
    ...forRounds(5, borrowedSkill('stamina', '6D')),
  }),
  transform('Physical Enhancement', 16, 'One attribute is better for five rounds.', {
    range: 100,
    ...BETTER_ATTRIBUTE,
  }),
  transform('Telekinesis', 20, 'Moves up to 1 kg for ten rounds.', { range: 100, effect: { rounds: 10 } }),
  transform('Translocation', 31, 'The caster vanishes, and appears within 100 m a round later.', {
    range: 'self',
  }),
];
