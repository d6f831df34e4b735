import { DAY } from '../../../kernel/time';
import type { PowerRule, Tradition } from '../../schema/powers';
import { borrowedSkill, toChosen, toRolls } from '../lists';
import type { BookTraits } from './book-traits';
import {
  BETTER_ATTRIBUTE,
  forMinutes,
  forRounds,
  type PowerParts,
  powersOfSkill,
  ROUNDS_A_MINUTE as MINUTE,
} from './power-parts';

export const MAGIC_TRADITION: Tradition = {
  name: 'Magic',
  attribute: 'magic',
  untrained: 5,
  unschooled: 5,
  least: 10,
  bonus: 0.5,
};

const alteration = powersOfSkill('magic', 'alteration');
const apportation = powersOfSkill('magic', 'apportation');
const conjuration = powersOfSkill('magic', 'conjuration');
const divination = powersOfSkill('magic', 'divination');

const concentration = ({ will }: BookTraits, difficulty: number): PowerParts => ({
  also: [{ skill: will, difficulty }],
});

/** It fades by about 5 a day. */
const feedback = (loss: number): PowerParts => ({
  casterEffect: {
    modifiers: [{ on: 'resistance', add: `-${loss}` }],
    minutes: Math.ceil(loss / 5) * DAY,
  },
});

const CANTRIPS: readonly PowerRule[] = [
  conjuration('Aid', 5, 'A touch treats a wound as a skilled healer would.', {
    range: 'touch',
    heals: { dice: '5D+2' },
  }),
  alteration('Charm', 5, 'A winning smile that lasts a minute.', {
    range: 'self',
    ...forMinutes(1, toRolls('+4D', 'charm')),
  }),
  alteration('Heighten Attribute', 3, 'One attribute is better for five rounds.', {
    range: 1,
    ...BETTER_ATTRIBUTE,
  }),
  conjuration('Meal', 4, 'Bread and water for one.', { range: 'touch' }),
  apportation('Open Lock', 5, 'Opens a mechanical lock that is less than Difficult, but spares no trap.', {
    range: 'touch',
  }),
];

const deadlyMissile = (missile: string, difficulty: number, minutes: number): PowerRule => {
  const range = ['point-blank', 'short', 'medium', 'long'] as const;
  return alteration(
    `Deadly ${missile}`,
    difficulty,
    `The next ${missile.toLowerCase()} flies true within 100 m, and its extra damage recurs for four more rounds.`,
    {
      range: 'self',
      castingRounds: minutes * MINUTE,
      effect: {
        modifiers: [
          { on: 'damage', add: '+4D', range: [...range] },
          { on: 'attack', add: '+2', range: [...range] },
        ],
        rounds: 5,
        untilUsed: true,
      },
      ...feedback(3),
      judged: true,
    },
  );
};

const alterations = (book: BookTraits): PowerRule[] => [
  alteration('Countermagic', 19, 'Ends one spell, unless it was cast very well.', {
    range: 60,
    dispels: { upTo: 29 },
  }),
  alteration('Countermagic Ward', 11, 'Meets each of the next six spells on its bearer with Countermagic.', {
    range: 1,
    castingRounds: 25 * MINUTE,
    ...concentration(book, 10),
  }),
  deadlyMissile('Bullet', 10, 60),
  deadlyMissile('Dart', 11, 40),
  alteration('Drain Toughness', 12, 'For a minute the target resists damage worse, and the caster better.', {
    range: 40,
    castingRounds: 3,
    aim: book.shooting,
  }),
  alteration('Fear', 19, 'The caster is terrifying to one person within 100 m, who may disbelieve it.', {
    range: 'self',
    castingRounds: MINUTE,
    ...forMinutes(2.5, toRolls('+6D+2', 'intimidation')),
    judged: true,
  }),
  alteration('Water Spray', 10, 'A hard jet of water batters one target for three rounds.', {
    range: 15,
    aim: book.shooting,
    damage: { dice: '4D' },
    repeatsFor: 3,
  }),
];

const apportations = (book: BookTraits): PowerRule[] => [
  apportation('Alter Movement', 15, 'Speeds the target up. The game master may let it slow one instead.', {
    range: 25,
    ...forRounds(50, { on: 'move', add: '+1' }),
    judged: true,
  }),
  apportation('Carrying Wind', 13, 'Six times, a wind lifts as 5D would and flies the caster for an hour.', {
    range: 'self',
    castingRounds: 60 * MINUTE,
    ...feedback(8),
  }),
  apportation('Doorway Home', 18, 'Three times, a door lets 150 kg through to a known place.', {
    range: 100_000,
    castingRounds: 165 * MINUTE,
    ...concentration(book, 12),
  }),
  apportation('Relocate Item', 11, 'Three times, sends up to 10 kg somewhere else nearby.', { range: 100 }),
  apportation('Relocate Person', 14, 'Three times, sends up to 150 kg somewhere else nearby.', {
    range: 100,
  }),
  apportation('Retrieve', 12, 'Fetches up to 10 kg that the caster sees through View.', { range: 1000 }),
];

const curses = (book: BookTraits): PowerRule[] => [
  ...['Bad Luck Curse', 'Evil Eye Curse'].map((name) =>
    conjuration(name, 11, 'A human has Bad Luck at rank 2 for ten minutes.', {
      range: 10,
      hostile: true,
      castingRounds: 2,
      ...concentration(book, 8),
      ...feedback(3),
    }),
  ),
  conjuration(
    'Voodoo Curse',
    12,
    'Pins in a doll make three of the target’s skills harder for ten minutes.',
    {
      range: 1000,
      castingRounds: 2,
      ...concentration(book, 8),
      choose: { of: 'skill', count: 3 },
      ...forMinutes(10, toChosen('-2')),
    },
  ),
];

const conjurations = (book: BookTraits): PowerRule[] => [
  conjuration('Cage', 27, 'Bars hold the target for an hour, unless they are broken or disbelieved.', {
    range: 25,
    castingRounds: MINUTE,
    aim: book.shooting,
    effect: { forbids: ['move'], minutes: 60 },
  }),
  conjuration('Communicate with Animals', 10, 'The caster talks with one kind of animal for six minutes.', {
    range: 'self',
    ...forMinutes(6, borrowedSkill(book.languages, '5D')),
    judged: true,
  }),
  conjuration(
    'Displacement',
    12,
    'For 20 rounds the target seems a few steps off, short of a Difficult search.',
    {
      range: 'touch',
    },
  ),
  conjuration('Feast', 10, 'A good dinner for two.', { range: 1 }),
  conjuration('Flight', 16, 'The target flies at twice its Move for ten minutes.', {
    range: 1,
    castingRounds: 3,
    ...concentration(book, 8),
    effect: { modifiers: [toRolls('+1D', 'flying')], option: 'flight', minutes: 10 },
  }),
  ...['Glow Stone', 'Light'].map((name) =>
    conjuration(name, 12, 'A pebble lights a metre around it for ten minutes.', {
      range: 'touch',
      castingRounds: 2,
    }),
  ),
  conjuration('Helping Hand', 18, 'For five rounds the caster moves things as a trained telekinetic would.', {
    range: 'self',
  }),
  conjuration('Mystic Bolt', 10, 'A ball of force, which must be aimed.', {
    range: 10,
    aim: book.shooting,
    damage: { dice: '4D' },
  }),
  conjuration('Mystical Shield', 10, 'A shimmering oval stops physical blows for five rounds.', {
    range: 1.5,
    ...forRounds(5, { on: 'armor', against: 'physical', add: '+6D' }),
  }),
  conjuration('Stunned Senseless', 12, 'A bolt that stuns, and must be aimed.', {
    range: 10,
    aim: book.shooting,
    damage: { dice: '6D+2', stun: true },
  }),
];

const divinations = (book: BookTraits): PowerRule[] => [
  divination('Detect the Living', 14, 'For two rounds the caster senses one kind of creature within 10 m.', {
    range: 'self',
    castingRounds: MINUTE,
    ...concentration(book, 9),
    ...forRounds(2, borrowedSkill('search', '8D')),
    judged: true,
  }),
  divination('Scrying', 11, 'Cards or runes show a minute of someone’s next ten weeks.', {
    castingRounds: 2,
  }),
  divination('Sense Past', 25, 'Shows what happened around an object in the last 66 weeks.', {
    range: 'touch',
    castingRounds: 25 * MINUTE,
    ...concentration(book, 11),
  }),
  divination('View', 19, 'For ten minutes the caster looks at a far place, with a search of 3D.', {
    range: 1000,
    castingRounds: MINUTE,
    ...feedback(3),
  }),
];

export const spellsOf = (book: BookTraits): PowerRule[] => [
  ...CANTRIPS,
  ...alterations(book),
  ...apportations(book),
  ...curses(book),
  ...conjurations(book),
  ...divinations(book),
];
