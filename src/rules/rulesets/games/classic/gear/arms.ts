import type { ListedGear } from '../../../schema/characters';
import { withRange } from '../../lists';
import type { BookTraits } from '../book-traits';

/** What an item is, apart from its name and what a book asks for it. */
export type Numbers = Omit<ListedGear, 'name' | 'price' | 'cost' | 'foreign'>;

const lobbed = (short: number, medium: number, long: number) => ({
  thrown: true,
  strengthRange: { short, medium, long },
});

const HAND_WEAPONS = {
  'small knife': { damage: '+2' },
  knife: { damage: '+1D' },
  blackjack: { damage: '+2' },
  sap: { damage: '+1D' },
  bullwhip: { damage: '+1D' },
  baton: { damage: '+1D+1' },
  'brass knuckles': { damage: '+1D+1' },
  hatchet: { damage: '+1D+1' },
  mace: { damage: '+1D+1' },
  machete: { damage: '+1D+2' },
  nunchaku: { damage: '+1D+2' },
  quarterstaff: { damage: '+1D+2' },
  'spiked club': { damage: '+1D+2' },
  'ball and chain': { damage: '+2D' },
  rapier: { damage: '+2D' },
  trident: { damage: '+2D+2' },
  halberd: { damage: '+3D' },
  katana: { damage: '+3D' },
  'morning star': { damage: '+3D' },
  'war hammer': { damage: '+3D' },
  'two-handed sword': { damage: '+3D+1' },
  'energized sword': { damage: '+4D', energy: true },
} satisfies Record<string, Numbers>;

const THROWN_WEAPONS = {
  dart: { damage: '+1', ...lobbed(0, 1, 2) },
  'throwing dagger': { damage: '+1D', thrown: true, melee: true, ...withRange(5, 10, 15) },
  'throwing star': { damage: '+1D', thrown: true, ...withRange(5, 10, 15) },
  boomerang: { damage: '+1D+1', thrown: true, ...withRange(5, 40, 100) },
  javelin: { damage: '+2D', thrown: true, melee: true, ...withRange(5, 25, 40) },
} satisfies Record<string, Numbers>;

const loadedIn = (actions: number) => ({ loading: actions, loaded: true });

function missileWeaponsOf({ missiles }: BookTraits) {
  const missile = { skill: missiles, ...loadedIn(1) };
  return {
    blowgun: { ...missile, damage: '1D', ...withRange(10, 40, 100) },
    sling: { ...missile, damage: '+1D', ...withRange(5, 10, 15) },
    'short bow': { ...missile, damage: '+1D+2', ...withRange(10, 100, 250) },
    'composite bow': { ...missile, damage: '+3D+1', ...withRange(10, 60, 250) },
    'hand crossbow': { ...missile, damage: '4D', ...withRange(10, 25, 50) },
    // The books ask for a whole round to load it, which is two actions here.
    'heavy crossbow': { ...missile, damage: '4D+1', ...withRange(10, 100, 300), ...loadedIn(2) },
  } satisfies Record<string, Numbers>;
}

// A wheellock takes twelve rounds in the book, but `loading` stops at ten actions.
const MUZZLE_LOADERS = {
  arquebus: { damage: '3D+2', ammo: 1, ...withRange(10, 20, 40), ...loadedIn(10) },
  'wheellock pistol': { damage: '3D+1', ammo: 1, ...withRange(5, 10, 25), ...loadedIn(10) },
  'wheellock musket': { damage: '4D', ammo: 1, ...withRange(10, 25, 60), ...loadedIn(10) },
  'flintlock musket': { damage: '3D+2', ammo: 1, ...withRange(25, 40, 100), ...loadedIn(8) },
  blunderbuss: { damage: '4D', ammo: 1, ...withRange(12, 20, 30), ...loadedIn(8) },
} satisfies Record<string, Numbers>;

/** A burst takes a fifth of the magazine. */
const automatic = (ammo: number) => ({ ammo, burst: Math.round(ammo / 5) });

// The books give a machine gun no burst.
const mounted = (ammo: number) => ({ ammo, burst: 10, options: ['machine-gun'] });

const FIREARMS = {
  'pocket pistol': { damage: '3D', ammo: 7, ...withRange(7, 14, 21) },
  'light pistol': { damage: '3D+2', ammo: 6, ...withRange(10, 25, 50) },
  'medium pistol': { damage: '4D', ammo: 17, ...withRange(8, 13, 35) },
  derringer: { damage: '4D', ammo: 2, ...withRange(10, 20, 30) },
  'snub revolver': { damage: '4D', ammo: 6, ...withRange(5, 10, 15) },
  revolver: { damage: '4D', ammo: 6, ...withRange(15, 30, 45) },
  'heavy revolver': { damage: '5D', ammo: 6, ...withRange(20, 35, 50) },
  carbine: { damage: '5D+1', ammo: 8, ...withRange(45, 450, 600) },
  rifle: { damage: '5D+1', ammo: 6, ...withRange(20, 75, 200) },
  'hunting rifle': { damage: '5D+2', ammo: 6, ...withRange(30, 60, 120) },
  'lever-action rifle': { damage: '6D+1', ammo: 6, ...withRange(30, 60, 120) },
  'bolt-action rifle': { damage: '7D', ammo: 5, ...withRange(40, 80, 160) },
  'double-barreled shotgun': { damage: '6D', ammo: 2, ...withRange(20, 40, 60) },
  'sawed-off shotgun': { damage: '6D', ammo: 2, ...withRange(15, 20, 30) },
  'machine pistol': { damage: '4D+1', ...automatic(32), ...withRange(15, 25, 50) },
  'light submachine gun': { damage: '4D+2', ...automatic(20), ...withRange(10, 25, 80) },
  'submachine gun': { aliases: ['SMG'], damage: '5D', ...automatic(30), ...withRange(15, 40, 100) },
  'heavy submachine gun': { damage: '5D+2', ...automatic(50), ...withRange(15, 25, 60) },
  'light machine gun': { damage: '6D+2', ...mounted(20), ...withRange(100, 500, 1000) },
  'machine gun': { damage: '7D+1', ...mounted(250), ...withRange(150, 300, 900) },
  'heavy machine gun': { damage: '8D+2', ...mounted(500), ...withRange(300, 600, 1200) },
  'gyrojet pistol': { damage: '5D', ammo: 8, ...withRange(20, 50, 150) },
  'gyrojet rifle': { damage: '7D', ammo: 20, ...withRange(25, 150, 300) },
  'needler pistol': { damage: '3D', ammo: 50, ...withRange(25, 75, 150) },
  'needler rifle': { damage: '4D', ammo: 200, ...withRange(25, 150, 300) },
} satisfies Record<string, Numbers>;

const ENERGY_WEAPONS = {
  'personal blaster': { damage: '3D', energy: true, stunSetting: true, ammo: 6, ...withRange(4, 8, 12) },
  'stun pistol': { damage: '4D', energy: true, stun: true, ammo: 20, ...withRange(15, 30, 45) },
  'laser rifle': { damage: '4D+2', energy: true, ammo: 20, ...withRange(30, 250, 1000) },
  'plasma pistol': { damage: '5D', energy: true, ammo: 20, ...withRange(10, 25, 40) },
  'plasma rifle': { damage: '5D', energy: true, ammo: 50, ...withRange(25, 150, 300) },
} satisfies Record<string, Numbers>;

const GRENADE = { ...lobbed(-4, -3, 3), blast: [3, 8, 16] };
// A cloud of 9.5 square metres reaches this far from its centre.
const CLOUD = { ...GRENADE, damage: '0D', blast: [1.75], options: ['gas'] };
const DYNAMITE = { damage: '5D', ...lobbed(-3, -2, 1), blast: [2, 5, 10] };

const EXPLOSIVES = {
  'fragmentation grenade': { aliases: ['frag grenade', 'grenade'], damage: '6D', ...GRENADE },
  'concussion grenade': { damage: '6D', stun: true, ...GRENADE },
  'white phosphorus grenade': {
    aliases: ['white phosphorus'],
    damage: '6D+2',
    ...GRENADE,
    options: ['phosphorus'],
  },
  'smoke grenade': CLOUD,
  'tear gas grenade': { aliases: ['tear gas'], ...CLOUD },
  dynamite: DYNAMITE,
  // The book gives it no zones.
  'black powder bomb': { damage: '6D', ...lobbed(-2, -1, 0), blast: DYNAMITE.blast },
  'plastic explosive': { damage: '5D', thrown: true, ...withRange(1, 1, 1), blast: [3] },
  mortar: {
    aliases: ['81 mm mortar'],
    damage: '5D',
    thrown: false,
    ...withRange(400, 750, 1000),
    blast: [3, 8, 16],
  },
} satisfies Record<string, Numbers>;

const ARMOR = {
  'hides and fur': { armor: '+2' },
  'quilted silk': { armor: '+2' },
  'bone and hide': { armor: '+1D' },
  'padded leather': { armor: '+1D' },
  'flying jacket': { armor: '+1D' },
  'ring mail': { armor: '+1D+2' },
  'bronze armor': { armor: '+2D' },
  'light woven metal': { armor: '+1' },
  'heavy woven metal': { armor: '+1D' },
  'light ballistic armor': { armor: '+2D+1' },
  'heavy ballistic armor': { armor: '+3D' },
  'flak jacket': { armor: '+3D+1' },
  'ceramic armor': { armor: '+3D+1' },
  'environment suit': { aliases: ['enviro-suit'], armor: '+1' },
  'synthetic leather': { armor: '+2' },
  'synthetic mesh': { armor: '+1D' },
  'polymer armor': { armor: '+1D+1' },
  'composite armor': { armor: '+1D+2' },
  'reflective armor': { armor: '+0D', energyArmor: '+3D' },
} satisfies Record<string, Numbers>;

const SHIELDS = {
  buckler: { armor: '+2' },
  'small shield': { armor: '+2D' },
  'medium shield': { armor: '+2D+1' },
  'large shield': { armor: '+2D+2' },
} satisfies Record<string, Numbers>;

// Only the fantasy book has shields, so these take its numbers.
const MODERN_SHIELDS = {
  'forearm shield': SHIELDS.buckler,
  'riot shield': SHIELDS['small shield'],
  'boarding shield': SHIELDS['large shield'],
};

/** The first edition has the numbers of these, so here is only what they gain. */
const FIRST_EDITION = {
  dagger: {},
  club: {},
  'short sword': {},
  spear: {},
  'long sword': {},
  'battle axe': {},
  'long bow': {},
  'light crossbow': {},
  pistol: { ammo: 16 },
  shotgun: { ammo: 5 },
  'assault rifle': { ammo: 30, burst: 4 },
  'laser pistol': { ammo: 15 },
  'blaster pistol': { ammo: 12, stunSetting: true },
  'blaster rifle': { ammo: 30, stunSetting: true },
  'soft leather': {},
  'hard leather': {},
  'chain mail': {},
  plate: {},
  'bulletproof vest': {},
} satisfies Record<string, Numbers>;

/** The weapons, armor and shields of all three books, by name. */
export const armsOf = (book: BookTraits) => ({
  ...FIRST_EDITION,
  ...HAND_WEAPONS,
  ...THROWN_WEAPONS,
  ...missileWeaponsOf(book),
  ...MUZZLE_LOADERS,
  ...FIREARMS,
  ...ENERGY_WEAPONS,
  ...EXPLOSIVES,
  ...ARMOR,
  ...SHIELDS,
  ...MODERN_SHIELDS,
});

export type ArmName = keyof ReturnType<typeof armsOf>;
