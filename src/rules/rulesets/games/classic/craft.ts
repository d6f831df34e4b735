import type { ListedMountedWeapon, VehicleTemplate } from '../../schema/vehicle-stats';
import { rangeOf } from '../lists';

export const GUNS: ListedMountedWeapon[] = [
  { name: 'blaster cannon', damage: '3D', range: rangeOf(200, 500, 1500), energy: true },
  { name: 'laser cannon', aliases: ['laser'], damage: '5D', range: rangeOf(250, 750, 1750), energy: true },
  { name: 'rockets', aliases: ['rocket launcher'], damage: '6D+2', range: rangeOf(400, 1500, 3000) },
];

export const SIEGE_WEAPONS: ListedMountedWeapon[] = [
  { name: 'small cannon', damage: '4D', range: rangeOf(50, 200, 800), every: 2 },
  { name: 'large cannon', damage: '5D', range: rangeOf(50, 150, 500), every: 2 },
  { name: 'catapult', damage: '3D+2', range: rangeOf(45, 90, 180), difficulty: 5 },
];

const SMALL_BLASTER = {
  name: 'small blaster cannon',
  damage: '3D+2',
  range: rangeOf(8, 25, 40),
  energy: true,
};

export const SHIP_WEAPONS: ListedMountedWeapon[] = [
  SMALL_BLASTER,
  { name: 'medium laser', damage: '7D', range: rangeOf(3, 12, 25), energy: true },
  { name: 'torpedo', damage: '9D', range: rangeOf(1, 3, 7), ammo: 1 },
  { name: 'tractor beam', aliases: ['tractor'], damage: '2D', range: rangeOf(5, 15, 30), tractor: true },
];

export const MODERN_CRAFT: VehicleTemplate[] = [
  {
    name: 'small motorcycle',
    aliases: ['motorcycle'],
    scale: 3,
    move: 84,
    seats: 2,
    crew: 1,
    toughness: '3D+2',
    maneuverability: '+3D',
  },
  {
    name: 'mid-size car',
    aliases: ['car'],
    scale: 6,
    move: 70,
    seats: 6,
    crew: 1,
    toughness: '4D+2',
    maneuverability: '+1D+1',
  },
  { name: 'sports car', scale: 6, move: 107, seats: 4, crew: 1, toughness: '4D+1', maneuverability: '+3D' },
  {
    name: 'city bus',
    aliases: ['bus'],
    scale: 10,
    move: 49,
    seats: 81,
    crew: 1,
    toughness: '5D+2',
    maneuverability: '-4D',
  },
  // The book gives it no scale, so it has that of a bus.
  {
    name: 'helicopter',
    class: 'aircraft',
    scale: 10,
    move: 126,
    seats: 5,
    crew: 1,
    toughness: '6D+1',
    maneuverability: '+3D',
  },
];

/** A drawn vehicle's own Move is that behind horses, for a fight that leaves its animals out. */
export const OLD_CRAFT: VehicleTemplate[] = [
  {
    name: 'chariot',
    scale: 3,
    move: 18,
    drawn: 0.75,
    seats: 2,
    crew: 1,
    toughness: '4D',
    maneuverability: '-2',
  },
  { name: 'wagon', scale: 5, move: 12, drawn: 0.5, seats: 8, crew: 1, toughness: '4D+1' },
  { name: 'longship', scale: 12, move: 4, seats: 120, crew: 30, toughness: '6D+2' },
  {
    name: 'war galley',
    scale: 21,
    move: 12,
    seats: 540,
    crew: 420,
    toughness: '7D+1',
    maneuverability: '-2D',
  },
].map((craft) => ({ ...craft, class: 'muscle' }));

/** The sample ships mount a weaker cannon than the table lists. */
const cannon = (more: Partial<ListedMountedWeapon>): ListedMountedWeapon[] => [
  { ...SMALL_BLASTER, damage: '3D', ...more },
];

// The book gives its sample ships no scale. They share one, so that their own numbers decide a fight between them.
export const STARSHIPS: VehicleTemplate[] = [
  {
    name: 'in-system defender',
    move: 8,
    maneuverability: '+2D',
    toughness: '1D',
    shields: '2D',
    seats: 1,
    crew: 1,
    bonuses: { gunnery: '+1D', sensors: '+1D', comm: '+1D' },
    weapons: cannon({ quantity: 2, arcs: ['fore'] }),
    price: 27,
    cost: 61_500,
  },
  {
    name: 'light freighter',
    move: 7,
    toughness: '2D',
    shields: '1D',
    seats: 5,
    crew: 3,
    drive: 0.5,
    bonuses: { gunnery: '+1', sensors: '+1D+1', comm: '+2' },
    weapons: cannon({}),
    price: 41,
    cost: 209_875,
  },
  {
    name: 'shuttle',
    aliases: ['shuttlecraft'],
    move: 7,
    toughness: '1D+2',
    shields: '+2',
    seats: 10,
    crew: 2,
    bonuses: { gunnery: '+1', sensors: '+2', comm: '+2' },
    weapons: cannon({ arcs: ['fore'] }),
    price: 26,
    cost: 53_850,
  },
].map((ship) => ({ ...ship, class: 'spacecraft', scale: 18, enclosed: true }));
