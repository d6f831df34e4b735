import type { ListedGear } from '../../schema/characters';

const thrown = (short: number, medium: number, long: number) => ({
  thrown: true,
  strengthRange: { short, medium, long },
});

const GRENADE = { ...thrown(-4, -3, 3), blast: [3, 8, 16] };
// A cloud of 9.5 square metres reaches this far from its centre.
const CLOUD = { ...GRENADE, damage: '0D', blast: [1.75], options: ['gas'] };

export const SHIELDS: readonly ListedGear[] = [
  { name: 'buckler', armor: '+2' },
  { name: 'small shield', armor: '+2D' },
  { name: 'medium shield', armor: '+2D+1' },
  { name: 'large shield', armor: '+2D+2' },
];

export const MODERN_WEAPONS: readonly ListedGear[] = [
  {
    name: 'stun pistol',
    damage: '4D',
    stun: true,
    energy: true,
    ammo: 20,
    range: { short: 15, medium: 30, long: 45 },
  },
  {
    name: 'submachine gun',
    aliases: ['SMG'],
    damage: '4D',
    ammo: 30,
    burst: 6,
    range: { short: 15, medium: 30, long: 60 },
  },
  { name: 'fragmentation grenade', aliases: ['frag grenade'], damage: '6D', ...GRENADE },
  { name: 'concussion grenade', damage: '6D', stun: true, ...GRENADE },
  {
    name: 'white phosphorus grenade',
    aliases: ['white phosphorus'],
    damage: '6D+2',
    ...GRENADE,
    options: ['phosphorus'],
  },
  { name: 'smoke grenade', ...CLOUD },
  { name: 'tear gas grenade', aliases: ['tear gas'], ...CLOUD },
  { name: 'dynamite', damage: '5D', ...thrown(-3, -2, 1), blast: [2, 5, 10] },
  {
    name: 'plastic explosive',
    damage: '5D',
    thrown: true,
    range: { short: 1, medium: 1, long: 1 },
    blast: [3],
  },
  {
    name: 'mortar',
    aliases: ['81 mm mortar'],
    damage: '5D',
    thrown: false,
    range: { short: 400, medium: 750, long: 1000 },
    blast: [3, 8, 16],
  },
];
