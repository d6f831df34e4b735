import type { PowerRule } from '../../schema/powers';
import { PLAIN_ACTIVITIES } from '../common-activities';
import { commonEffects } from '../common-effects';
import { blastOn, commonHazards, commonObjects } from '../common-hazards';
import {
  specialAbility as ability,
  bundled,
  type GamePatch,
  keyedByName,
  SPECIAL_ABILITY_KIND,
  switchedWhen,
  toRolls,
} from '../lists';

export const DND6_SECOND_EDITION: GamePatch = {
  healing: { activities: PLAIN_ACTIVITIES },
  effects: commonEffects({ rung: 5, armor: '+3' }),
  injury: { stunKnocksOut: true },
  hazards: commonHazards({ poison: 'nightshade', modern: false }),
  objects: commonObjects(),
  combat: {
    keepsADie: true,
    reactions: { fullTakesMove: true },
    options: { blast: blastOn(10, 5, { difficulty: 15, step: 4 }) },
  },
  optionKinds: SPECIAL_ABILITY_KIND,
  options: keyedByName([
    ability('Natural Armor', 2, 'A hide as good as light armor, for each rank.', {
      modifiers: [{ on: 'armor', add: '+3' }],
    }),
    ability('Natural Weapon', 1, 'Claws or teeth, which add to Brawn.', {
      weapon: { damage: '+1D', perRank: '1D', attribute: 'brawn' },
    }),
    ability('Combat Sense', 1, 'Is never surprised.', { maxRank: 1, most: 1, grants: ['no-surprise'] }),
    ability(
      'Night Vision',
      1,
      'Sees by starlight.',
      switchedWhen('Looking in the dark.', toRolls('+1D', 'brain')),
    ),
    ability('Rage', 2, 'Hits harder, and is easier to hit.', {
      maxRank: 1,
      switched: {
        when: 'For three rounds, once an adventure.',
        modifiers: [
          { on: 'damage', add: '+1D' },
          { on: 'defense', add: '-2' },
        ],
        uses: 1,
        rounds: 3,
      },
    }),
  ]),
  powers: keyedByName<PowerRule>([
    {
      name: 'Fire Bolt',
      description: 'A streak of flame, which is aimed with Will.',
      difficulty: 10,
      range: 30,
      aim: 'will',
      damage: { dice: '5D', energy: true },
    },
    {
      name: 'Stone Skin',
      description: 'As good as medium armor, for three rounds.',
      difficulty: 15,
      range: 'touch',
      effect: { modifiers: [{ on: 'armor', add: '+6' }], rounds: 3 },
    },
    {
      name: 'Mend',
      description: 'A touch treats a wound as a skilled healer would.',
      difficulty: 10,
      range: 'touch',
      heals: { dice: '5D' },
    },
    {
      name: 'Grasping Roots',
      description: 'Holds the target in place for two rounds, if its Brawn is not enough.',
      difficulty: 5,
      range: 20,
      resistedBy: 'brawn',
      effect: { forbids: ['move'], rounds: 2 },
    },
    {
      name: 'Dispel',
      description: 'Ends a spell that was cast no better than this one.',
      difficulty: 10,
      range: 30,
      dispels: {},
    },
  ]),
  templates: {
    mage: { powers: ['stone-skin', 'mend', 'fire-bolt'] },
    'bridge-troll': {
      name: 'Bridge Troll',
      description: 'Took the axe in place of a toll.',
      kind: 'npc',
      freeform: true,
      attributes: { brain: '1D', brawn: '5D', finesse: '2D', heart: '1D', will: '3D' },
      gear: ['greataxe'],
      options: [bundled('Natural Armor'), bundled('Natural Weapon', 1, { detail: 'claws' }), bundled('Rage')],
    },
  },
};
