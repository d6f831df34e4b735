import type { CrewStation } from '../state/seat';
import { type Craft, type Fighter, fighter } from './arena';

/** A vehicle with its crew, who are given by name and station. */
export const craft = (name: string, crew: Record<string, CrewStation>, more: Partial<Craft> = {}): Craft => ({
  name,
  isVehicle: true,
  ...(more.template === undefined && { toughness: '3D', move: 50 }),
  crew: Object.entries(crew).map(([character, station]) => ({ character, station })),
  ...more,
});

export const LASER = { name: 'laser', damage: '4D', range: { short: 3, medium: 12, long: 25 } };

const SPACER = {
  Agility: '3D',
  Strength: '3D',
  Mechanical: '3D',
  Knowledge: '3D',
  Perception: '3D',
  Technical: '3D',
};

/** Someone of D6 Space with 3D in everything. */
export const spacer = (name: string, more: Partial<Fighter> = {}): Fighter => fighter(name, SPACER, more);

export const pirate = (name = 'Pirate', more: Partial<Fighter> = {}): Fighter =>
  spacer(name, { kind: 'npc', ...more });
