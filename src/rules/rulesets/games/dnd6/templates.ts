import type { Template } from '../../schema/characters';

export const DND6_TEMPLATES: Record<string, Template> = {
  fighter: {
    name: 'Fighter',
    description: 'Stands where the blows fall.',
    kind: 'pc',
    attributes: { brain: '1D', brawn: '4D', finesse: '3D', heart: '2D', will: '2D' },
    skills: { sword: '6D', dodge: '4D', throw: '4D', athletics: '6D' },
    skillAttributes: { sword: 'brawn', dodge: 'finesse', throw: 'finesse', athletics: 'brawn' },
    gear: ['sword', 'javelin', 'medium armor'],
  },
  archer: {
    name: 'Archer',
    description: 'Prefers the fight to stay over there.',
    kind: 'pc',
    attributes: { brain: '2D', brawn: '2D', finesse: '4D', heart: '2D', will: '2D' },
    skills: { bow: '6D', dodge: '6D', tracking: '4D' },
    skillAttributes: { bow: 'finesse', dodge: 'finesse', tracking: 'brain' },
    gear: ['bow', 'dagger', 'light armor'],
  },
  mage: {
    name: 'Mage',
    description: 'Shields friends and mends them afterwards.',
    kind: 'pc',
    vocation: 'magic',
    attributes: { brain: '3D', brawn: '1D', finesse: '2D', heart: '2D', will: '4D' },
    skills: { magic: '6D', medicine: '5D', dodge: '4D' },
    skillAttributes: { magic: 'will', medicine: 'brain', dodge: 'finesse' },
    gear: ['dagger'],
  },
  bandit: {
    name: 'Bandit',
    description: 'Has one bolt loaded and a sword for afterwards.',
    kind: 'npc',
    attributes: { brain: '1D', brawn: '2D', finesse: '3D', heart: '1D', will: '2D' },
    skills: { sword: '3D' },
    skillAttributes: { sword: 'brawn' },
    gear: ['crossbow', 'sword', 'light armor'],
  },
  brute: {
    name: 'Brute',
    description: 'Swings first.',
    kind: 'npc',
    attributes: { brain: '1D', brawn: '4D', finesse: '2D', heart: '1D', will: '3D' },
    gear: ['greataxe', 'light armor'],
  },
};
