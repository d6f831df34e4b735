import { slug } from '../../../kernel/names';
import type { CharactersPart } from '../../schema/characters';
import type { OptionRule, OptionsPart } from '../../schema/options';
import { keyedByName } from '../lists';

type Details = Partial<OptionRule>;

const perk = (name: string, price: number, description: string, details: Details = {}): OptionRule => ({
  name,
  kind: 'perk',
  description,
  price,
  maxRank: 1,
  most: 1,
  ...details,
});

const complication = (name: string, description: string): OptionRule => ({
  name,
  kind: 'complication',
  description,
  price: 0,
  maxRank: 1,
  // Its use is counted, so that the game master can see that it has been paid for.
  switched: { when: 'When it bites, the game master awards 1 character point.', uses: 1 },
});

const onceAnEvening = (when: string, more: Partial<OptionRule['switched']> = {}): Details => ({
  switched: { when, uses: 1, ...more },
});

const DOUBLED = { modifiers: [{ on: 'roll' as const, times: 2 }] };

const SPECIES = [
  perk('Dwarf', 1, 'Long-lived, at home in the dark, and +2 at a craft.', {
    modifiers: [{ on: 'roll', trait: 'smithing', add: '+2' }],
    attributeMax: { might: '5D', agility: '3D' },
    judged: true,
  }),
  perk('Elf', 2, 'Long-lived, at home in the dark, and +1 to hit from afar.', {
    modifiers: [{ on: 'attack', add: '+1', range: ['point-blank', 'short', 'medium', 'long'] }],
    attributeMax: { might: '3D', agility: '5D' },
    judged: true,
  }),
  perk('Reptoid', 2, 'Scales give 1 of armor, and claws +1 to unarmed damage.', {
    modifiers: [
      { on: 'armor', add: '+1' },
      { on: 'damage', trait: 'brawling', add: '+1' },
    ],
  }),
  perk('Robot', 4, 'Needs no food, air or sleep. Rest mends nothing, but repairs do.', {
    modifiers: [{ on: 'recovery', times: 0 }],
    judged: true,
  }),
];

const OTHERS = [
  perk(
    'Attractive',
    1,
    'Good looks double one roll an evening.',
    onceAnEvening('On a roll that looks could sway.', DOUBLED),
  ),
  perk(
    'Daredevil',
    2,
    'Once an evening, a round of half defenses and double Might against damage.',
    onceAnEvening('For a round of recklessness.', {
      modifiers: [
        { on: 'evasion', times: 0.5 },
        { on: 'resistance', times: 2 },
      ],
      rounds: 1,
    }),
  ),
  perk('Destiny', 2, 'One failure an evening is rolled again.', onceAnEvening('To roll a failure again.')),
  perk('Favors', 1, 'Calls in one debt an evening.', onceAnEvening('For news, a loan or a hiding place.')),
  perk('Lucky', 2, 'Doubles one roll an evening.', onceAnEvening('On any roll, before it is made.', DOUBLED)),
  perk(
    'Perceptive',
    2,
    'Notices small clues, and once an evening one that nobody else could.',
    onceAnEvening('To study a thing or a scene.'),
  ),
  perk('Recall', 1, 'Remembers exactly whatever it has lived through.'),
  perk('Sidekick', 3, 'Has a companion with 10D of attributes and 4D of skills.'),
  perk('Energy Blast', 5, 'Throws bolts that do 4D.', {
    weapon: { damage: '4D', skill: 'throwing', energy: true, range: { short: 30, medium: 100, long: 300 } },
  }),
  perk('ESP', 3, 'Reads a mind by winning a contest of Wit against Charm.'),
  perk('Flying', 4, 'Flies at twice its Move.', {
    aliases: ['Fly', 'Flight'],
    switched: { when: 'While in the air.', modifiers: [{ on: 'move', times: 2 }], staysOn: true },
  }),
  perk('Regeneration', 3, 'Heals a wound level each hour.', { regenerates: 60 }),
  perk('Sorcerer', 3, 'Can learn and cast spells.'),
  perk('Telekinesis', 3, 'Lifts things with a Wit roll. The unwilling resist with Might.'),
  perk('X-Ray Vision', 3, 'Sees through a foot of anything.'),
  perk('Familiar', 1, 'For a sorcerer: a small flying helper, with 1D in each attribute and 3D of skills.'),
  perk('Totem Spirit', 1, 'For a sorcerer: an adviser who comes in dreams, and speaks in riddles.'),
];

const COMPLICATIONS = [
  complication('Age', 'Too old or too young to be taken seriously.'),
  complication('Crazy', 'A delusion, a dread or a compulsion gets in the way.'),
  complication('Enemies', 'Someone dangerous bears a grudge.'),
  complication('Gremlins', 'Devices fail in its hands.'),
  complication('Personal Code', 'There is something that it will never do.'),
  complication('Skeletons in the Closet', 'An old misdeed may come to light.'),
  complication('Unlucky in Love', 'Every romance ends badly.'),
  complication('Unlucky in Money', 'Wealth slips through its fingers.'),
  complication('Demonic Pact', 'For a sorcerer: a bargain with something foul.'),
  complication('White Wizard', 'For a sorcerer: its spells may do no harm.'),
];

export const MINI_SIX_PERKS: OptionsPart & Pick<CharactersPart, 'species'> = {
  optionKinds: {
    perk: { name: 'perk', later: 10 },
    complication: { name: 'complication', gives: true, mostCount: 2 },
  },
  options: keyedByName([...SPECIES, ...OTHERS, ...COMPLICATIONS]),
  species: {
    human: { name: 'Human' },
    ...keyedByName(SPECIES.map(({ name }) => ({ name, options: [{ option: slug(name) }] }))),
  },
};
