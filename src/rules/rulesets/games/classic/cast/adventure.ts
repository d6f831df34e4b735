import type { Template } from '../../../schema/characters';
import { bundled } from '../../lists';
import { natural } from '../second-edition-templates';
import { adventureDice } from '../templates';

const HEROES: Record<string, Template> = {
  veteran: {
    name: 'Veteran',
    description: 'Came home from the war, and never quite unpacked.',
    kind: 'pc',
    attributes: adventureDice([3, 4, 4, 2, 3, 2]),
    skills: { dodge: '5D', marksmanship: '6D', throwing: '5D', brawling: '4D', stamina: '5D' },
    gear: ['rifle', 'knife', 'bulletproof vest', 'first-aid kit'],
  },
  'private-eye': {
    name: 'Private Eye',
    description: 'Finds what the client asked for, and then the rest.',
    kind: 'pc',
    attributes: adventureDice([3, 3, 3, 2, 4, 3]),
    skills: { dodge: '4D', marksmanship: '5D', investigation: '6D', streetwise: '5D', intimidation: '4D' },
    gear: ['heavy revolver', 'flying jacket', 'evidence kit', 'handcuffs'],
  },
  prizefighter: {
    name: 'Prizefighter',
    description: 'Has lost two bouts, and was paid for both.',
    kind: 'pc',
    attributes: adventureDice([4, 2, 5, 2, 2, 3]),
    skills: { brawling: '6D', 'melee-combat': '6D', dodge: '5D', lifting: '6D', intimidation: '4D' },
    gear: ['brass knuckles', 'hard leather'],
  },
  grifter: {
    name: 'Grifter',
    description: 'Has sold the same bridge three times.',
    kind: 'pc',
    attributes: adventureDice([3, 3, 2, 3, 3, 4]),
    skills: { dodge: '4D', marksmanship: '4D', con: '6D', charm: '5D', persuasion: '5D', disguise: '5D' },
    gear: ['derringer', 'disguise kit'],
  },
  'cat-burglar': {
    name: 'Cat Burglar',
    description: 'Regards a front door as a last resort.',
    kind: 'pc',
    attributes: adventureDice([4, 4, 2, 3, 3, 2]),
    skills: { dodge: '5D', sneak: '6D', climbing: '5D', lockpicking: '6D', security: '4D' },
    gear: ['pocket pistol', 'knife', 'lockpicking tools', 'iron spikes', 'rope'],
  },
  'wilderness-guide': {
    name: 'Wilderness Guide',
    description: 'Knows the way, and what lives along it.',
    kind: 'pc',
    attributes: adventureDice([3, 4, 3, 2, 4, 2]),
    skills: { dodge: '4D', marksmanship: '5D', sneak: '4D', survival: '6D', tracking: '6D' },
    gear: ['hunting rifle', 'machete', 'flying jacket', 'binoculars', 'compass'],
  },
  mechanic: {
    name: 'Mechanic',
    description: 'Can start anything, and stop most things with dynamite.',
    kind: 'pc',
    attributes: adventureDice([2, 3, 3, 4, 4, 2]),
    skills: { dodge: '4D', marksmanship: '4D', piloting: '4D', demolitions: '5D', repair: '6D' },
    gear: ['sawed-off shotgun', 'dynamite', 'flying jacket', 'tool kit'],
  },
};

const FOES: Record<string, Template> = {
  cultist: {
    name: 'Cultist',
    description: 'Was promised a good place in the world to come.',
    kind: 'npc',
    attributes: adventureDice([2, 2, 2, 2, 2, 2]),
    skills: { 'melee-combat': '3D', sneak: '3D', willpower: '4D', scholar: '3D' },
    gear: ['dagger'],
    woundLevels: 2,
  },
  gangster: {
    name: 'Gangster',
    description: 'Wears a good suit, cut loose under the arm.',
    kind: 'npc',
    attributes: adventureDice([2, 2, 2, 1, 2, 2]),
    skills: { marksmanship: '3D', brawling: '3D', streetwise: '3D', intimidation: '3D' },
    gear: ['revolver'],
    woundLevels: 2,
  },
  'night-watchman': {
    name: 'Night Watchman',
    description: 'Walks the same round every hour, and hopes for nothing.',
    kind: 'npc',
    attributes: adventureDice([2, 2, 2, 2, 2, 2]),
    skills: { marksmanship: '3D', 'melee-combat': '3D', search: '3D' },
    gear: ['snub revolver', 'baton', 'flashlight'],
    woundLevels: 2,
  },
  'attack-dog': {
    name: 'Attack Dog',
    description: 'Barks only afterwards.',
    kind: 'npc',
    attributes: adventureDice([3, 1, 2, 1, 3, 1]),
    skills: { brawling: '4D', running: '4D', tracking: '5D' },
    options: [natural('teeth')],
    woundLevels: 2,
  },
  crocodile: {
    name: 'Crocodile',
    description: 'Looks like a log until it is too late.',
    kind: 'npc',
    attributes: adventureDice([2, 1, 4, 1, 2, 1]),
    skills: { brawling: '4D', swimming: '6D', sneak: '4D' },
    freeform: true,
    options: [natural('jaws', 2), bundled('Natural Armor'), bundled('Hindrance: Move')],
  },
  enforcer: {
    name: 'Enforcer',
    description: 'Is sent when the thugs have failed.',
    kind: 'npc',
    attributes: adventureDice([3, 3, 4, 2, 2, 3]),
    skills: { marksmanship: '4D', brawling: '5D', dodge: '4D', intimidation: '5D' },
    gear: ['sawed-off shotgun', 'brass knuckles', 'hard leather'],
  },
  assassin: {
    name: 'Assassin',
    description: 'Has been on that roof since Tuesday.',
    kind: 'npc',
    attributes: adventureDice([3, 4, 2, 2, 4, 2]),
    skills: { marksmanship: '6D', dodge: '4D', sneak: '5D', hide: '5D' },
    gear: ['bolt-action rifle', 'knife', 'binoculars'],
  },
  mastermind: {
    name: 'Mastermind',
    description: 'Planned for your arrival, and dressed for it.',
    kind: 'npc',
    attributes: adventureDice([3, 3, 3, 3, 2, 4]),
    skills: { marksmanship: '5D', dodge: '5D', command: '6D', willpower: '5D' },
    gear: ['submachine gun', 'smoke grenade', 'heavy ballistic armor'],
  },
};

/** The variants without pips have these too, so they use only the options and gear that those keep. */
export const ADVENTURE_CAST = { ...HEROES, ...FOES };
