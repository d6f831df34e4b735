import { DAY, HOUR } from '../../../kernel/time';
import type { EffectRule, EffectsPart } from '../../schema/effects';
import type { PowerRule, PowersPart } from '../../schema/powers';
import { keyedByName } from '../lists';

type Details = Partial<PowerRule>;

const CROWD = 50;

const spell = (name: string, description: string, details: Details): PowerRule => ({
  name,
  description,
  tradition: 'magic',
  skill: 'magic',
  ...details,
});

/** A spell that stays up until it is ended, and is one action of each of its caster's turns. */
const maintained = (effect: EffectRule = {}, onCaster: EffectRule = {}): Details => ({
  effect,
  casterEffect: { modifiers: [{ on: 'actions', add: '-1' }], ...onCaster },
});

const SPELLS = [
  spell('Animal Growth', 'An ordinary animal grows by one scale.', {
    difficulty: 23,
    range: 120,
    effect: { modifiers: [{ on: 'scale', add: '+2D' }], minutes: HOUR },
  }),
  spell('Animate Dead', 'A corpse rises, and obeys a roll of command.', { difficulty: 31, range: 'touch' }),
  spell('Beast Tongue', 'The caster speaks with animals.', {
    difficulty: 19,
    range: 'self',
    ...maintained(),
  }),
  spell('Bless', 'Allies nearby add 2 to their rolls.', {
    difficulty: 19,
    range: 30,
    targets: CROWD,
    effect: { modifiers: [{ on: 'roll', add: '+2' }], minutes: HOUR },
  }),
  spell('Charm', 'The caster adds 4D to Charm and its skills.', {
    difficulty: 15,
    range: 'self',
    ...maintained({ modifiers: [{ on: 'roll', trait: 'charm', add: '+4D' }] }),
  }),
  spell('Clairvoyance', 'The caster watches a distant spot, and can do nothing bodily meanwhile.', {
    difficulty: 23,
    range: 300,
    ...maintained({ untilHurt: true }),
  }),
  spell('Conjure Elemental', 'Once a day, an elemental forms. It obeys only a roll of command.', {
    difficulty: 31,
  }),
  spell('Control Weather', 'The caster chooses the weather for half a mile around.', {
    difficulty: 35,
    range: 2640,
    ...maintained(),
  }),
  spell('Curse', 'An affliction of the caster’s choice lasts until it is dispelled.', {
    difficulty: 15,
    resistedBy: 'charm',
    range: 'touch',
    effect: {},
  }),
  spell('Dark Vision', 'The target sees 60 ft without light.', {
    difficulty: 23,
    range: 'touch',
    effect: { minutes: HOUR },
  }),
  spell('Death Spell', 'Does the caster’s magic less Wit as damage, against Might without armor.', {
    difficulty: 35,
    range: 30,
    hostile: true,
  }),
  spell('Dispel Magic', 'Ends one spell. Give a difficulty 5 above that spell’s own.', {
    range: 30,
    // The difficulty is the whole test, so no casting total is too high.
    dispels: { upTo: 1000 },
  }),
  spell('Divination', 'The caster glimpses the near past or future.', {
    difficulty: 25,
    range: 'self',
    ...maintained(),
  }),
  spell('Earthquake', 'Nobody within 50 ft of a spot can move, attack or cast. A falling building does 6D.', {
    difficulty: 39,
    range: 200,
    targets: CROWD,
    effect: { modifiers: [{ on: 'attack', times: 0 }], forbids: ['move', 'cast'], rounds: 1 },
    judged: true,
  }),
  spell('ESP', 'The caster listens to one person’s thoughts.', {
    difficulty: 15,
    resistedBy: 'charm',
    range: 50,
    ...maintained(),
  }),
  spell('Fly', 'The caster flies 90 ft a round. Only to rise and sink is difficulty 15.', {
    aliases: ['Levitate'],
    difficulty: 23,
    range: 'self',
    ...maintained({ modifiers: [{ on: 'move', times: 3 }] }),
  }),
  spell('Growth', 'The caster grows by one scale. Each further one adds 10 to the difficulty.', {
    difficulty: 33,
    range: 'self',
    effect: { modifiers: [{ on: 'scale', add: '+2D' }], rounds: 10 },
  }),
  spell('Hasten', 'One extra action a turn costs the target no die.', {
    difficulty: 23,
    range: 'touch',
    effect: { modifiers: [{ on: 'actions', add: '+1' }], rounds: 5 },
  }),
  spell('Heal', 'Lifts one wound level. Name the circumstance of a grave wound, or of a second try.', {
    difficulty: 15,
    range: 'touch',
    castingRounds: 6,
    heals: { sure: true },
  }),
  spell('Illusions', 'The target perceives what is not there. Each further one adds 2 to the difficulty.', {
    difficulty: 15,
    resistedBy: 'wit',
    range: 50,
    ...maintained(),
  }),
  spell('Invisibility', 'The target adds 5D to stealth.', {
    difficulty: 27,
    range: 'touch',
    effect: { modifiers: [{ on: 'roll', trait: 'stealth', add: '+5D' }], minutes: HOUR },
  }),
  spell('Light', 'A thing or a spot shines like a torch.', {
    difficulty: 15,
    range: 100,
    effect: { minutes: HOUR },
  }),
  spell('Lightning Bolt', 'A thrown bolt does 5D, and armor is no help.', {
    difficulty: 23,
    range: 150,
    aim: 'throwing',
    damage: { dice: '5D', energy: true, ignoresArmor: true },
  }),
  spell('Paralysis', 'The target cannot stir.', {
    difficulty: 15,
    resistedBy: 'might',
    range: 150,
    effect: { forbids: ['act'], minutes: HOUR },
  }),
  spell('Petrify', 'The target is stone until the spell is dispelled.', {
    difficulty: 25,
    resistedBy: 'might',
    range: 100,
    effect: { forbids: ['act'] },
  }),
  spell('Possession', 'The caster steers the target’s body, which may fight back each round.', {
    difficulty: 25,
    resistedBy: 'charm',
    range: 500,
    ...maintained(),
  }),
  spell('Resist Elements', 'The target adds 1D against the damage of one element.', {
    difficulty: 19,
    range: 30,
    effect: { modifiers: [{ on: 'resistance', against: 'energy', add: '+1D' }], minutes: HOUR },
    judged: true,
  }),
  spell('Resurrection', 'Raises someone less than a month dead. Any try costs 3D of magic for a day.', {
    difficulty: 60,
    range: 'touch',
    casterEffect: { modifiers: [{ on: 'roll', trait: 'magic', add: '-3D' }], minutes: DAY },
  }),
  spell('See Magic Aura', 'The caster can tell what is enchanted.', {
    difficulty: 15,
    range: 30,
    ...maintained(),
  }),
  spell('Shape Change', 'The caster takes a creature’s body. Each scale larger adds 10 to the difficulty.', {
    difficulty: 15,
    range: 'self',
    ...maintained({}, { forbids: ['cast'] }),
  }),
  spell('Slumber', 'The target falls asleep. One casting may try a target for each die of magic.', {
    difficulty: 10,
    resistedBy: 'wit',
    range: 30,
    effect: { forbids: ['act'], minutes: HOUR },
    judged: true,
  }),
  spell('Still Mind', 'No spell can read or sway the caster’s mind.', {
    difficulty: 43,
    range: 'self',
    ...maintained(),
  }),
  spell('Telekinesis', 'Moves 50 lb a die of magic by 30 ft a round. The unwilling add a Might roll.', {
    difficulty: 31,
    range: 150,
    ...maintained(),
  }),
  spell(
    'Teleport',
    'Sends someone willing to a place once seen. Each further one adds 5 to the difficulty.',
    {
      difficulty: 30,
      range: 10,
    },
  ),
];

export const MINI_SIX_MAGIC: EffectsPart & PowersPart = {
  effects: {
    'spell-fatigue': {
      name: 'spell fatigue',
      description: 'Each failed spell takes a die off magic, until an hour has been rested.',
      modifiers: [{ on: 'roll', trait: 'magic', add: '-1D' }],
      minutes: HOUR,
      stacking: 'add',
    },
  },
  traditions: {
    magic: {
      name: 'Magic',
      requires: ['sorcerer'],
      startingPerDie: 2,
      learn: 2,
      oncePerTurn: true,
      aimIsAction: true,
      after: { failure: 'spell-fatigue' },
      circumstances: {
        incapacitated: { name: 'incapacitated', difficulty: 4 },
        'mortally-wounded': { name: 'mortally wounded', difficulty: 8 },
        'healed-today': { name: 'healed today', difficulty: 10 },
        'absent-subject': { name: 'absent subject', difficulty: 10 },
        'a-year-ago': { name: 'a year ago', difficulty: 10 },
        'a-year-ahead': { name: 'a year ahead', difficulty: 20 },
      },
    },
  },
  powers: keyedByName(SPELLS),
};
