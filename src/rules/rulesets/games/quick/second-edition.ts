import type { PowerRule } from '../../schema/powers';
import { PLAIN_ACTIVITIES } from '../common-activities';
import { commonEffects } from '../common-effects';
import { commonHazards, commonObjects } from '../common-hazards';
import {
  specialAbility as ability,
  bundled,
  type GamePatch,
  keyedByName,
  SPECIAL_ABILITY_KIND,
  switchedWhen,
  toRolls,
} from '../lists';

const spells: PowerRule[] = [
  {
    name: 'Hex Bolt',
    description: 'A spiteful spark, which must be aimed.',
    difficulty: 8,
    range: 20,
    aim: 'throwing-weapons',
    damage: { dice: '4D' },
  },
  {
    name: 'Ward',
    description: 'Chalk and salt turn blows for three rounds.',
    difficulty: 8,
    range: 'touch',
    effect: { modifiers: [{ on: 'armor', add: '+1D' }], rounds: 3 },
  },
  {
    name: 'Stanch',
    description: 'A touch gives first aid as an expert would.',
    difficulty: 8,
    range: 'touch',
    heals: { dice: '5D' },
  },
  {
    name: 'Jinx',
    description: 'The target fumbles everything for three rounds.',
    difficulty: 15,
    range: 20,
    effect: { modifiers: [toRolls('-1D')], rounds: 3 },
  },
  {
    name: 'Unbind',
    description: 'Ends a spell that was cast no better than this one.',
    difficulty: 8,
    range: 20,
    dispels: {},
  },
];

export const QUICK_SECOND_EDITION: GamePatch = {
  healing: { activities: PLAIN_ACTIVITIES },
  effects: commonEffects({ rung: 5 }),
  injury: { stunKnocksOut: true },
  hazards: commonHazards(),
  objects: commonObjects(),
  combat: {
    options: {
      blast: {
        difficulty: { 'point-blank': 0, short: 8, medium: 15, long: 23 },
        clear: { difficulty: 15, step: 4 },
      },
    },
  },
  optionKinds: SPECIAL_ABILITY_KIND,
  options: keyedByName([
    ability('Occult Training', 1, 'Allows spells to be learned.', { maxRank: 1, most: 1 }),
    ability('Natural Armor', 2, 'A thick hide.', { modifiers: [{ on: 'armor', add: '+1D' }] }),
    ability('Natural Weapon', 1, 'Claws or teeth, which add to Strength.', {
      weapon: { damage: '+1D', perRank: '1D' },
    }),
    ability('Fast Reactions', 1, 'Acts early.', { modifiers: [{ on: 'initiative', add: '+1D' }] }),
    ability('Fleet of Foot', 1, 'Covers 2 m more a rank with each Move.', {
      modifiers: [{ on: 'move', add: '+2' }],
    }),
    ability(
      'Night Vision',
      1,
      'Sees by starlight.',
      switchedWhen('Looking in the dark.', toRolls('+1D', 'spot')),
    ),
  ]),
  traditions: { occult: { name: 'Occult', requires: ['occult-training'] } },
  powers: keyedByName(spells.map((spell) => ({ ...spell, tradition: 'occult' }))),
  templates: {
    occultist: {
      name: 'Occultist',
      description: 'Read the book that the others were told to burn.',
      kind: 'pc',
      attributes: { dexterity: '3D', strength: '2D+1', perception: '2D+2', knowledge: '4D' },
      skills: { dodge: '4D', 'throwing-weapons': '5D', studies: '5D' },
      gear: ['knife'],
      options: [bundled('Occult Training')],
      powers: ['hex-bolt', 'ward', 'stanch'],
    },
    ghoul: {
      name: 'Ghoul',
      description: 'Keeps a knife, for carving.',
      kind: 'npc',
      freeform: true,
      attributes: { dexterity: '3D', strength: '3D+1', perception: '3D', knowledge: '2D' },
      skills: { melee: '4D+1', dodge: '4D', sneak: '4D' },
      gear: ['knife'],
      options: [
        bundled('Natural Weapon', 2, { detail: 'teeth' }),
        bundled('Natural Armor'),
        bundled('Night Vision'),
      ],
    },
  },
};
