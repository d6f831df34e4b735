import type { Template } from '../../schema/characters';

export const QUICK_TEMPLATES: Record<string, Template> = {
  detective: {
    name: 'Detective',
    description: 'Notices things, and is shot at for it.',
    kind: 'pc',
    attributes: { dexterity: '3D', strength: '2D+1', perception: '3D+2', knowledge: '3D' },
    skills: { firearms: '4D', dodge: '4D', spot: '5D+2', 'first-aid': '4D' },
    gear: ['handgun'],
  },
  duelist: {
    name: 'Duelist',
    description: 'Takes offense for a living.',
    kind: 'pc',
    attributes: { dexterity: '3D+2', strength: '3D+2', perception: '2D+2', knowledge: '2D' },
    skills: { melee: '5D+2', parry: '5D+2', dodge: '4D+2' },
    gear: ['longsword', 'knife'],
  },
  thug: {
    name: 'Thug',
    description: 'Waits in the alley.',
    kind: 'npc',
    attributes: { dexterity: '2D+1', strength: '3D', perception: '2D', knowledge: '2D' },
    skills: { melee: '4D', dodge: '3D+1', 'throwing-weapons': '3D+1' },
    gear: ['knife'],
  },
  guard: {
    name: 'Guard',
    description: 'Has a post, a rifle and a long night ahead.',
    kind: 'npc',
    attributes: { dexterity: '2D+2', strength: '2D+1', perception: '2D+1', knowledge: '2D' },
    skills: { firearms: '3D+2', dodge: '3D+2', spot: '3D+1' },
    gear: ['rifle'],
  },
};
