import type { Hazard } from '../../schema/hazards';
import type { PowerRule } from '../../schema/powers';
import { PLAIN_ACTIVITIES } from '../common-activities';
import { commonEffects } from '../common-effects';
import { blastOn } from '../common-hazards';
import { specialAbility as ability, bundled, type GamePatch, keyedByName, toRolls } from '../lists';

export const D4_SECOND_EDITION: GamePatch = {
  healing: { activities: PLAIN_ACTIVITIES },
  // A die of penalty would leave a d4 nothing to roll.
  effects: commonEffects({ rung: 1, bonus: '+1', penalty: '-1', armor: '+1' }),
  injury: { stunKnocksOut: true },
  hazards: keyedByName<Hazard>([
    {
      name: 'fall',
      description: 'A d4 for two squares, and a size more for each further two.',
      damage: 'd4',
      per: 2,
      armor: false,
    },
    { name: 'fire', damage: 'd4' },
    { name: 'acid', damage: 'd6' },
    { name: 'poison', damage: 'd6', armor: false },
  ]),
  objects: {
    wreckedAt: 3,
    kinds: keyedByName([
      { name: 'door', toughness: 'd4' },
      { name: 'stone wall', toughness: 'd10' },
    ]),
  },
  combat: { options: { blast: blastOn(3, 0) } },
  // A new character has nothing to pay with, so these are for monsters and for the game master to give.
  optionKinds: { 'special-ability': { name: 'special ability' } },
  options: keyedByName([
    ability('Natural Armor', 1, 'A hide that needs no Strength, and does not slow.', {
      maxRank: 4,
      modifiers: [{ on: 'armor', add: '+1' }],
    }),
    ability('Natural Weapon', 1, 'Claws or teeth of a d6, and a size more for each further rank.', {
      maxRank: 4,
      weapon: { damage: 'd6', perRank: 'd4', attribute: 'strength' },
    }),
    ability('Nimble', 1, 'Harder to hit.', { maxRank: 2, modifiers: [{ on: 'defense', add: '+1' }] }),
    ability('Fleet of Foot', 1, 'Moves a square more for each rank.', {
      modifiers: [{ on: 'move', add: '+1' }],
    }),
  ]),
  powers: keyedByName<PowerRule>([
    {
      name: 'Fire Bolt',
      description: 'A streak of flame.',
      difficulty: 4,
      range: 10,
      damage: { dice: 'd8' },
    },
    { name: 'Heal', description: 'Gives back a Wits die of hit points.', difficulty: 0, heals: {} },
    {
      name: 'Ward',
      description: 'Softens each hit for three rounds.',
      difficulty: 3,
      range: 5,
      effect: { modifiers: [{ on: 'armor', add: '+2' }], rounds: 3 },
    },
    {
      name: 'Bless',
      description: 'Every roll goes better for three rounds.',
      difficulty: 3,
      range: 5,
      effect: { modifiers: [toRolls('+1')], rounds: 3 },
    },
    {
      name: 'Sleep',
      description: 'The target dozes through this round and the next, unless it is hurt or woken.',
      difficulty: 6,
      range: 5,
      effect: { forbids: ['act'], rounds: 2 },
      judged: true,
    },
  ]),
  templates: {
    witch: { powers: ['fire-bolt', 'heal', 'ward'] },
    'bridge-troll': {
      name: 'Bridge Troll',
      description: 'Took the axe in place of a toll.',
      kind: 'npc',
      freeform: true,
      attributes: { strength: 'd10', dexterity: 'd4', wits: 'd4' },
      stats: { hitPoints: 14, luck: 0, magic: 0 },
      gear: ['greataxe'],
      options: [bundled('Natural Armor'), bundled('Natural Weapon', 1, { detail: 'claws' })],
    },
  },
};
