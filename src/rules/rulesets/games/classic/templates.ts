import type { Template } from '../../schema/characters';

// Whole dice only, so that the variants without pips can use these too.
const ratings = (ids: string) => (dice: readonly number[]) =>
  Object.fromEntries(ids.split(' ').map((id, at) => [id, `${dice[at] ?? 0}D`]));

export const adventureDice = ratings('reflexes coordination physique knowledge perception presence');
export const fantasyDice = ratings('agility coordination physique intellect acumen charisma');
export const spaceDice = ratings('agility strength mechanical knowledge perception technical');

export const ADVENTURE_TEMPLATES: Record<string, Template> = {
  explorer: {
    name: 'Explorer',
    description: 'Goes in first and usually comes out again.',
    kind: 'pc',
    attributes: adventureDice([3, 3, 3, 3, 4, 2]),
    skills: { dodge: '5D', climbing: '4D', marksmanship: '5D', search: '5D', survival: '5D' },
    gear: ['pistol', 'dagger'],
  },
  medic: {
    name: 'Medic',
    description: 'Mends what the others get into.',
    kind: 'pc',
    attributes: adventureDice([3, 2, 3, 4, 3, 3]),
    skills: { dodge: '4D', marksmanship: '3D', medicine: '7D', stamina: '4D', willpower: '4D' },
    gear: ['pistol', 'bulletproof vest'],
  },
  thug: {
    name: 'Thug',
    description: 'Paid by the hour, and not enough to stay when it hurts.',
    kind: 'npc',
    attributes: adventureDice([2, 2, 3, 1, 2, 2]),
    skills: { brawling: '3D', 'melee-combat': '3D', intimidation: '3D' },
    gear: ['club'],
    woundLevels: 2,
  },
  soldier: {
    name: 'Soldier',
    description: 'Trained, armored and seldom alone.',
    kind: 'npc',
    attributes: adventureDice([3, 3, 3, 2, 2, 2]),
    skills: { dodge: '4D', brawling: '4D', marksmanship: '4D', search: '3D' },
    gear: ['assault rifle', 'dagger', 'bulletproof vest'],
  },
};

export const FANTASY_TEMPLATES: Record<string, Template> = {
  knight: {
    name: 'Knight',
    description: 'Has a sword, an oath and no land.',
    kind: 'pc',
    attributes: fantasyDice([4, 2, 4, 2, 3, 3]),
    skills: { 'melee-combat': '6D', dodge: '5D', riding: '5D', lifting: '5D', command: '4D', mettle: '4D' },
    gear: ['long sword', 'dagger', 'chain mail'],
  },
  'hedge-mage': {
    name: 'Hedge Mage',
    description: 'Knows three spells and a great many herbs.',
    kind: 'pc',
    attributes: { ...fantasyDice([2, 2, 2, 4, 3, 2]), magic: '3D' },
    skills: { dodge: '3D', healing: '6D', alteration: '5D', conjuration: '5D' },
    gear: ['dagger', 'soft leather'],
  },
  bandit: {
    name: 'Bandit',
    description: 'Collects a toll on a road that has none.',
    kind: 'npc',
    attributes: fantasyDice([3, 2, 2, 1, 2, 2]),
    skills: { 'melee-combat': '4D', marksmanship: '3D', stealth: '4D' },
    gear: ['short sword', 'light crossbow', 'soft leather'],
    woundLevels: 2,
  },
  ogre: {
    name: 'Ogre',
    description: 'Slow to think and hard to stop.',
    kind: 'npc',
    attributes: fantasyDice([2, 1, 5, 1, 2, 1]),
    skills: { 'melee-combat': '4D', fighting: '4D', lifting: '7D', intimidation: '2D' },
    gear: ['club', 'hard leather'],
  },
};

export const SPACE_TEMPLATES: Record<string, Template> = {
  pilot: {
    name: 'Pilot',
    description: 'Owes more on the ship than it is worth.',
    kind: 'pc',
    attributes: spaceDice([3, 2, 4, 3, 3, 3]),
    skills: { firearms: '5D', dodge: '4D', piloting: '6D', gunnery: '5D', bargain: '4D' },
    gear: ['blaster pistol'],
  },
  engineer: {
    name: 'Engineer',
    description: 'Keeps the ship and its crew running.',
    kind: 'pc',
    attributes: spaceDice([3, 3, 3, 3, 2, 4]),
    skills: { firearms: '4D', dodge: '4D', 'flight-systems-repair': '6D', medicine: '6D', security: '5D' },
    gear: ['laser pistol', 'hard leather'],
  },
  pirate: {
    name: 'Pirate',
    description: 'Boards first and reads the manifest later.',
    kind: 'npc',
    attributes: spaceDice([3, 2, 2, 1, 2, 2]),
    skills: { firearms: '4D', 'melee-combat': '4D', intimidation: '3D' },
    gear: ['laser pistol', 'short sword'],
    woundLevels: 2,
  },
  trooper: {
    name: 'Trooper',
    description: 'Follows orders in a sealed helmet.',
    kind: 'npc',
    attributes: spaceDice([3, 3, 2, 2, 2, 2]),
    skills: { firearms: '4D', dodge: '4D', brawling: '4D', search: '3D' },
    gear: ['blaster rifle', 'bulletproof vest'],
  },
};
