import type { Template } from '../../schema/characters';

export const D4_TEMPLATES: Record<string, Template> = {
  warrior: {
    name: 'Warrior',
    description: 'Trusts iron over spells.',
    kind: 'pc',
    attributes: { strength: 'd8', dexterity: 'd6', wits: 'd4' },
    stats: { hitPoints: 8, magic: 1 },
    gear: ['greataxe', 'medium armor'],
  },
  scout: {
    name: 'Scout',
    description: 'Sees it coming.',
    kind: 'pc',
    attributes: { strength: 'd6', dexterity: 'd8', wits: 'd4' },
    stats: { defense: 4, magic: 2 },
    gear: ['longbow', 'sword', 'light armor'],
  },
  witch: {
    name: 'Witch',
    description: 'Carries a sling for when the magic runs out.',
    kind: 'pc',
    attributes: { strength: 'd4', dexterity: 'd6', wits: 'd8' },
    stats: { magic: 5, move: 3 },
    gear: ['sling', 'dagger'],
  },
  goblin: {
    name: 'Goblin',
    description: 'Quick, frail and never the only one.',
    kind: 'npc',
    attributes: { strength: 'd4', dexterity: 'd8', wits: 'd6' },
    stats: { hitPoints: 4, move: 7 },
    gear: ['dagger', 'sling'],
  },
  orc: {
    name: 'Orc',
    description: 'Holds the door.',
    kind: 'npc',
    attributes: { strength: 'd8', dexterity: 'd4', wits: 'd6' },
    gear: ['sword', 'shield'],
  },
};
