import type { MergePatch } from '../../merge-patch';
import type { Template } from '../../schema/characters';
import { bundled } from '../lists';
import { adventureDice, fantasyDice, spaceDice } from './templates';

export const natural = (detail: string, rank = 1) => bundled('Natural Hand-to-Hand Weapon', rank, { detail });

/** The variants without pips have these too, so they use only options in whole dice. */
export const ADVENTURE_LATER_TEMPLATES: Record<string, Template> = {
  occultist: {
    name: 'Occultist',
    description: 'Read the book that the others were told to burn.',
    kind: 'pc',
    attributes: { ...adventureDice([2, 3, 2, 3, 2, 3]), magic: '3D' },
    skills: { dodge: '3D', marksmanship: '4D', scholar: '4D', alteration: '5D', conjuration: '5D' },
    gear: ['dagger'],
    powers: ['aid', 'heighten-attribute', 'countermagic', 'mystic-bolt', 'mystical-shield'],
  },
  psychic: {
    name: 'Psychic',
    description: 'Answers the question before it is asked.',
    kind: 'pc',
    attributes: { ...adventureDice([2, 2, 2, 3, 3, 3]), psionics: '3D' },
    skills: { dodge: '3D', empathy: '4D', telekinesis: '4D', telepathy: '5D' },
    gear: ['pistol'],
    options: [bundled('Iron Will')],
    powers: ['empathy', 'telekinesis', 'telepathy'],
  },
  'bog-hulk': {
    name: 'Bog Hulk',
    description: 'Rises from the marsh with half a tree in its fist.',
    kind: 'npc',
    freeform: true,
    attributes: adventureDice([2, 1, 5, 1, 2, 1]),
    skills: { brawling: '4D', 'melee-combat': '4D', intimidation: '4D' },
    gear: ['club'],
    options: [
      bundled('Natural Armor'),
      natural('claws'),
      bundled('Water Breathing'),
      bundled('Hindrance: Move'),
    ],
  },
  'night-stalker': {
    name: 'Night Stalker',
    description: 'Was a person once, and still carries the knife.',
    kind: 'npc',
    freeform: true,
    attributes: adventureDice([4, 2, 3, 2, 3, 2]),
    skills: { brawling: '5D', dodge: '5D', sneak: '5D' },
    gear: ['dagger'],
    options: [natural('fangs', 2), bundled('Fast Reactions'), bundled('Infravision'), bundled('Silence')],
  },
};

export const FANTASY_LATER_TEMPLATES: MergePatch<Record<string, Template>> = {
  'hedge-mage': { powers: ['aid', 'heighten-attribute', 'mystic-bolt'] },
  'battle-mage': {
    name: 'Battle Mage',
    description: 'Learned only the spells that end arguments.',
    kind: 'pc',
    attributes: { ...fantasyDice([2, 3, 2, 3, 2, 2]), magic: '4D' },
    skills: { dodge: '4D', marksmanship: '5D', alteration: '5D', conjuration: '6D' },
    gear: ['dagger', 'soft leather'],
    powers: ['countermagic', 'water-spray', 'mystic-bolt', 'mystical-shield', 'stunned-senseless'],
  },
  'wandering-priest': {
    name: 'Wandering Priest',
    description: 'Goes where the temple sends, and mends what is found there.',
    kind: 'pc',
    attributes: { ...fantasyDice([2, 2, 3, 3, 2, 3]), miracles: '3D' },
    skills: {
      'melee-combat': '4D',
      marksmanship: '4D',
      healing: '4D',
      mettle: '4D',
      favor: '5D',
      strife: '4D',
    },
    gear: ['club', 'hard leather'],
    options: [
      bundled('Devotion', 1, { detail: 'the faith' }),
      bundled('Employed', 1, { detail: 'the temple' }),
    ],
    powers: ['healing', 'bless-person', 'bless-weapon', 'spiritual-bolt', 'spiritual-shield'],
  },
  'bridge-troll': {
    name: 'Bridge Troll',
    description: 'Is whole again by the time you come back for more.',
    kind: 'npc',
    freeform: true,
    attributes: fantasyDice([3, 1, 5, 1, 2, 1]),
    skills: { fighting: '5D', 'melee-combat': '4D', intimidation: '4D' },
    gear: ['club'],
    options: [
      bundled('Size: Large'),
      bundled('Natural Armor'),
      natural('claws'),
      bundled('Accelerated Healing', 2),
      bundled('Achilles’ Heel', 3, { detail: 'fire' }),
    ],
  },
  'cinder-fiend': {
    name: 'Cinder Fiend',
    description: 'Drops out of the smoke, spear first.',
    kind: 'npc',
    freeform: true,
    attributes: fantasyDice([3, 3, 3, 2, 2, 2]),
    skills: { 'melee-combat': '4D', flying: '5D', marksmanship: '4D' },
    gear: ['spear'],
    options: [
      bundled('Natural Ranged Weapon: Blast', 2, { detail: 'fiery breath' }),
      bundled('Attack Resistance: Energy', 2),
      bundled('Flight'),
      bundled('Fear', 2),
    ],
  },
};

export const SPACE_LATER_TEMPLATES: Record<string, Template> = {
  adept: {
    name: 'Adept',
    description: 'Argues with the universe, and sometimes wins.',
    kind: 'pc',
    attributes: { ...spaceDice([3, 2, 2, 3, 3, 2]), metaphysics: '3D' },
    skills: { firearms: '4D', dodge: '4D', channel: '5D', sense: '4D', transform: '5D' },
    gear: ['laser pistol'],
    powers: ['blast', 'physical-shield', 'influence', 'heal', 'physical-enhancement'],
  },
  'war-machine': {
    name: 'War Machine',
    description: 'Was never told that the war ended.',
    kind: 'npc',
    freeform: true,
    attributes: spaceDice([2, 5, 1, 1, 3, 1]),
    skills: { firearms: '5D', brawling: '4D', search: '4D' },
    gear: ['blaster rifle'],
    options: [
      bundled('Size: Large'),
      bundled('Natural Armor', 2),
      bundled('Combat Sense'),
      bundled('Infravision'),
      bundled('Hindrance: Move', 2),
    ],
  },
  'hull-lurker': {
    name: 'Hull Lurker',
    description: 'Lives in the ducts, and collects sharp things.',
    kind: 'npc',
    freeform: true,
    attributes: spaceDice([4, 3, 1, 1, 3, 1]),
    skills: { brawling: '5D', 'melee-combat': '5D', sneak: '5D' },
    gear: ['dagger'],
    options: [
      natural('mandibles', 2),
      bundled('Armor-Defeating Attack'),
      bundled('Blur', 2),
      bundled('Hypermovement', 2),
    ],
  },
};
