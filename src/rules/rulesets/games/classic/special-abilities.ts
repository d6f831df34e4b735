import type { ModifierRule } from '../../schema/effects';
import type { OptionRule } from '../../schema/options';
import {
  specialAbility as ability,
  atAnyRank,
  type OptionParts,
  switchedWhen,
  toChosen,
  toRolls,
} from '../lists';
import type { BookTraits } from './book-traits';

const ONE_ONLY: OptionParts = { maxRank: 1, most: 1 };
const ONE_JUDGED: OptionParts = { ...ONE_ONLY, judged: true };
const THREE_SKILLS: OptionParts = { choose: { of: 'skill', count: 3 } };

const always = (...modifiers: ModifierRule[]): OptionParts => ({ modifiers });

const resisting = (against: ModifierRule['against']) => always({ on: 'resistance', against, add: '+1D' });

const toughness = ({ strength }: BookTraits): OptionRule[] => [
  ability('Accelerated Healing', 3, 'Mends fast when resting, and a wild 1 just counts.', {
    ...always({ on: 'recovery', add: '+1D' }),
    grants: ['steady-recovery'],
  }),
  ability('Attack Resistance: Energy', 2, 'Shrugs off fire, lightning and rays.', {
    aliases: ['Attack Resistance'],
    ...resisting('energy'),
  }),
  ability('Attack Resistance: Extranormal', 2, 'Shrugs off the damage of powers.', {
    aliases: ['Attack Resistance: Magic'],
    ...resisting('extranormal'),
  }),
  ability(
    'Attack Resistance: Mental',
    2,
    'Shrugs off attacks on the mind.',
    switchedWhen('Against mental damage.', { on: 'resistance', add: '+1D' }),
  ),
  ability('Attack Resistance: Physical', 2, 'Shrugs off blades and bullets.', {
    aliases: ['Attack Resistance: Nonenchanted Weapons'],
    ...resisting('physical'),
  }),
  ability(
    'Endurance',
    1,
    'Keeps going long after others drop.',
    switchedWhen('In a long and taxing effort.', toRolls('+3D', strength)),
  ),
  ability(
    'Environmental Resistance',
    1,
    'Little troubled by a harsh climate.',
    switchedWhen('Against heat, cold or pressure that is no attack.', toRolls('+3D', strength)),
  ),
  ability('Hardiness', 1, 'Takes any damage a little better.', always({ on: 'resistance', add: '+1' })),
  ability('Immortality', 7, 'Can be killed for good in only one way.', ONE_JUDGED),
  ability(
    'Immunity',
    1,
    'Seldom falls ill.',
    switchedWhen('Against poison or disease.', toRolls('+1D', strength)),
  ),
  ability('Intangibility', 5, 'Turns to a wraith that passes through walls, and cannot strike.', {
    switched: {
      when: 'For a minute at a time, and as many in a row as it has ranks.',
      modifiers: [
        { on: 'resistance', add: '+3D' },
        { on: 'move', times: 0.5 },
      ],
      minutes: 1,
    },
    judged: true,
  }),
  ability(
    'Natural Armor',
    3,
    'Hide, scales or plates that stop physical blows.',
    always({ on: 'armor', against: 'physical', add: '+1D' }),
  ),
];

const talents = (book: BookTraits): OptionRule[] => [
  ability(
    'Ambidextrous',
    2,
    'Both hands are the good hand.',
    switchedWhen('When each hand takes an action in the same round.', toRolls('+1')),
  ),
  ability(
    'Animal Control',
    3,
    'Commands one species of animal for each rank.',
    switchedWhen('Handling such an animal.', atAnyRank(toRolls('+10', book.animals))),
  ),
  ability(
    'Elasticity',
    1,
    'Stretches and squeezes like rubber.',
    always(toRolls('+1', 'acrobatics', 'dodge', 'sleight-of-hand')),
  ),
  ability(
    'Increased Attribute',
    2,
    'Adds to every total under one attribute, and to the damage that it deals.',
    {
      choose: { of: 'attribute' },
      ...always(toChosen('+1'), { on: 'damage', chosen: true, add: '+1' }),
    },
  ),
  ability(
    'Iron Will',
    2,
    'Hard to sway. Each rank also adds 2 to the difficulty of influencing them.',
    always(toRolls('+1D', book.will), { on: 'influence', add: '+2' }),
  ),
  ability(
    'Master of Disguise',
    3,
    'Can pass for almost anyone.',
    switchedWhen(
      'Putting on a disguise, or playing the part.',
      toRolls('+5', book.disguise),
      toRolls('+1D', ...[book.con, 'intimidation', 'persuasion'].filter((id) => id !== book.disguise)),
    ),
  ),
  ability('Multiple Abilities', 1, 'Small knacks of narrow use, worth +4 in all for each rank.', {
    ...switchedWhen('When one of the knacks helps.', toRolls('+1')),
    judged: true,
  }),
  ability('Quick Study', 3, 'The skills of one attribute cost less to raise.', {
    maxRank: 1,
    choose: { of: 'attribute' },
    ...always({ on: 'skill-price', chosen: true, add: '-1' }),
  }),
  ability('Silence', 3, 'Moves without a sound.', {
    ...always(toRolls('+2D', book.sneak)),
    ...switchedWhen('Attacking from behind.', { on: 'attack', add: '+1D' }),
  }),
  ability('Skill Bonus', 1, 'A gift for three related skills.', {
    ...THREE_SKILLS,
    ...always(toChosen('+1')),
  }),
  ability('Skill Minimum', 4, 'Three related skills never total less than 3 for each die.', {
    maxRank: 1,
    ...THREE_SKILLS,
    ...always({ on: 'minimum', chosen: true, add: '+3' }),
  }),
  ability(
    'Uncanny Aptitude',
    3,
    'Does oddly well in one situation.',
    switchedWhen('In that situation.', toRolls('+1')),
  ),
  ability(
    'Ventriloquism',
    3,
    'Throws the voice 3 m a rank.',
    switchedWhen('As part of a trick.', toRolls('+2D', book.con, 'persuasion')),
  ),
  ability(
    'Water Breathing',
    2,
    'Cannot drown, and swims the better for it.',
    always(toRolls('+1D', book.swim)),
  ),
  ability(
    'Youthful Appearance',
    1,
    'Looks young, and is trusted for it.',
    always(toRolls('+1D', book.con, 'persuasion')),
  ),
];

const keenSense = (sense: string, add: string, parts?: OptionParts): OptionRule =>
  ability(`Enhanced Sense: ${sense}`, 3, `A keen sense of ${sense.toLowerCase()}.`, {
    ...parts,
    ...switchedWhen(`When the roll relies on ${sense.toLowerCase()}.`, toRolls(add)),
  });

const IN_THE_DARK = switchedWhen('When the roll relies on sight in dim light or darkness.', toRolls('+2'));

const SENSES: readonly OptionRule[] = [
  ability('Combat Sense', 3, 'Is never surprised.', { ...ONE_ONLY, grants: ['no-surprise'] }),
  keenSense('Sight', '+1', { aliases: ['Enhanced Sense'] }),
  keenSense('Hearing', '+2'),
  ...['Smell', 'Taste', 'Touch'].map((sense) => keenSense(sense, '+3')),
  ability(
    'Extra Sense',
    1,
    'Notices something that humans cannot, such as tremors or radiation.',
    switchedWhen('Finding or studying what the sense detects.', toRolls('+1D', 'search', 'investigation')),
  ),
  ability('Infravision', 1, 'Sees heat.', { aliases: ['Infravision/Ultravision'], ...IN_THE_DARK }),
  ability('Sense of Direction', 2, 'Always knows the way.', always(toRolls('+1D', 'navigation', 'search'))),
  ability('Ultravision', 1, 'Sees by the faintest light.', IN_THE_DARK),
];

const hardToSee = ({ sneak }: BookTraits): OptionParts =>
  always(toRolls('+1', 'dodge', sneak, 'hide'), { on: 'defense', add: '+1', passive: true });

const defenses = (book: BookTraits): OptionRule[] => [
  ability('Blur', 3, 'An outline that the eye slides off.', hardToSee(book)),
  ability('Darkness', 3, 'Spreads gloom a metre a rank, in which whatever needs sight is harder.', {
    switched: {
      when: 'For a minute at a time, and as many in a row as it has ranks.',
      modifiers: [{ on: 'defense', add: '+5' }],
      minutes: 1,
    },
    judged: true,
  }),
  ability('Fear', 2, 'Unnerves all who do not pass a Moderate roll of will.', {
    ...always(toRolls('+1', 'intimidation'), { on: 'defense', add: '+1' }),
    judged: true,
  }),
  ability('Invisibility', 3, 'Can be seen through, though carried gear cannot.', hardToSee(book)),
];

/** The long range of one rank at 3D. */
const NATURAL_RANGE = { short: 15, medium: 30, long: 60 };
const REACHES = 'It reaches 20 m for each rank and each die of the trait behind it.';

const attacks = (book: BookTraits): OptionRule[] => [
  ability('Armor-Defeating Attack', 2, 'Its blows get through armor, of all kinds but one.', {
    ...always({ on: 'piercing', add: '+1D' }),
    judged: true,
  }),
  ability('Attribute Scramble', 4, 'A touch shifts pips among the victim’s attributes for a few rounds.'),
  ability(
    'Confusion',
    4,
    'A touch leaves the victim confused, and unable to spend points, for 2 rounds a rank.',
  ),
  ability('Life Drain', 5, 'Feeds on a victim’s attributes or health.'),
  ability('Natural Hand-to-Hand Weapon', 2, 'Claws, teeth or horns, which add to Strength Damage.', {
    aliases: ['Natural Weapon'],
    weapon: { damage: '+1D', perRank: '1D' },
  }),
  ability('Natural Ranged Weapon: Blast', 3, `A breath or a ray. ${REACHES}`, {
    aliases: ['Natural Ranged Weapon'],
    weapon: { damage: '3D', perRank: '3D', skill: book.shooting, range: NATURAL_RANGE, energy: true },
    judged: true,
  }),
  ability('Natural Ranged Weapon: Missile', 3, `Quills or spikes, which add to Strength Damage. ${REACHES}`, {
    weapon: { damage: '+1D', perRank: '1D', skill: book.missiles, range: NATURAL_RANGE },
    judged: true,
  }),
  ability(
    'Paralyzing Touch',
    4,
    'In place of damage, a blow leaves the victim paralyzed until a roll of will beats it.',
    ONE_JUDGED,
  ),
];

const FLIGHT_RANKS = 10;

/** A multiplier counts once, so each further rank has its own, which adds two more Moves. */
const FLYING = Array.from({ length: FLIGHT_RANKS }, (_, at): ModifierRule =>
  at === 0 ? { on: 'move', times: 2 } : { on: 'move', times: 3, fromRank: at + 1 },
);

const MOVEMENT: readonly OptionRule[] = [
  ability('Fast Reactions', 3, 'Acts early, and now and then fits in a free action.', {
    ...always({ on: 'initiative', add: '+1D' }),
    switched: {
      when: 'One more action this round, at no penalty.',
      modifiers: [{ on: 'actions', add: '+1', once: true }],
      uses: 3,
      rounds: 1,
    },
  }),
  ability('Flight', 6, 'Flies at twice its Move for each rank.', {
    maxRank: FLIGHT_RANKS,
    ...switchedWhen('A move through the air.', ...FLYING),
  }),
  ability('Glider Wings', 3, 'Rides the wind, where there is enough of it.', ONE_JUDGED),
  ability('Hypermovement', 1, 'Covers 2 m more a rank with each Move.', always({ on: 'move', add: '+2' })),
  ability('Teleportation', 3, 'Jumps 10 m a rank to a place in sight, which takes the whole round.', {
    ...switchedWhen(
      'A jump, which stands in for one Move.',
      { on: 'move', times: 0 },
      { on: 'move', add: '+10' },
    ),
    judged: true,
  }),
];

const luck = (grade: string, price: number, description: string): OptionRule =>
  ability(`${grade} Luck`, price, description, {
    aliases: [`Luck: ${grade}`, `Luck, ${grade}`],
    maxRank: 2,
    most: 1,
    switched: {
      when: 'A bonus to the round’s totals, or another benefit that the game master applies.',
      modifiers: [atAnyRank(toRolls('+2'))],
      uses: 1,
      rounds: 1,
    },
    judged: true,
  });

const ODDITIES: readonly OptionRule[] = [
  luck('Good', 2, 'Once an adventure: a lucky round, +1D to an untrained skill, an extra action or a retry.'),
  luck('Great', 3, 'As Good Luck, or else a clue, a fate point to spend at once, or a foe’s action undone.'),
  ability('Atmospheric Tolerance', 2, 'Breathes something that would kill others.', {
    maxRank: 1,
    judged: true,
  }),
  ability('Extra Body Part', 0, 'A tail, a limb or an organ, of no use by itself.', {
    maxRank: 1,
    judged: true,
  }),
  ability('Longevity', 3, 'Outlives humans by far.', ONE_JUDGED),
  ability('Omnivorous', 2, 'Can live on anything that once lived.', ONE_JUDGED),
  ability('Possession: Limited', 8, 'Rides in another’s body, but must talk its owner into things.', {
    aliases: ['Possession', 'Possession, Limited', 'Limited Possession'],
    judged: true,
  }),
  ability('Possession: Full', 10, 'Takes over another’s body.', {
    aliases: ['Possession, Full', 'Full Possession'],
    judged: true,
  }),
  ability('Shapeshifting', 3, 'Takes the form of one other creature for each rank.'),
  ability('Transmutation', 5, 'Turns into another substance, with 4 points a rank of abilities to match.'),
];

export const specialAbilitiesOf = (book: BookTraits): OptionRule[] => [
  ...toughness(book),
  ...talents(book),
  ...SENSES,
  ...defenses(book),
  ...attacks(book),
  ...MOVEMENT,
  ...ODDITIES,
];
