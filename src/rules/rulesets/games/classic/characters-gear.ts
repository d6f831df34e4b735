import type { CharactersPart } from '../../schema/characters';
import { withRange } from '../lists';
import { diceOnly } from './whole-dice';

export const GEAR: CharactersPart['gear'] = {
  dagger: { name: 'dagger', damage: '+1D' },
  club: { name: 'club', damage: '+1D+1' },
  'short-sword': { name: 'short sword', damage: '+1D+2' },
  spear: { name: 'spear', damage: '+2D' },
  'long-sword': { name: 'long sword', damage: '+2D+2' },
  'battle-axe': { name: 'battle axe', damage: '+3D' },
  'long-bow': { name: 'long bow', damage: '+2D+2', skill: 'missile-weapons', ...withRange(10, 100, 250) },
  'light-crossbow': {
    name: 'light crossbow',
    damage: '4D',
    skill: 'missile-weapons',
    ...withRange(10, 100, 200),
  },
  pistol: { name: 'pistol', damage: '3D+2', ...withRange(8, 16, 24) },
  shotgun: { name: 'shotgun', damage: '6D', ...withRange(20, 40, 60) },
  'assault-rifle': { name: 'assault rifle', damage: '6D', ...withRange(45, 85, 170) },
  'laser-pistol': { name: 'laser pistol', damage: '4D', energy: true, ...withRange(25, 75, 175) },
  'blaster-pistol': { name: 'blaster pistol', damage: '5D', energy: true, ...withRange(20, 50, 150) },
  'blaster-rifle': { name: 'blaster rifle', damage: '7D', energy: true, ...withRange(25, 150, 300) },
  'soft-leather': { name: 'soft leather', armor: '+2' },
  'hard-leather': { name: 'hard leather', armor: '+1D+1' },
  'chain-mail': { name: 'chain mail', armor: '+2D' },
  plate: { name: 'plate', aliases: ['plate mail', 'plate armor'], armor: '+3D' },
  'bulletproof-vest': { name: 'bulletproof vest', armor: '+3D' },
};

export const GEAR_WITHOUT_PIPS: CharactersPart['gear'] = Object.fromEntries(
  Object.entries(GEAR).map(([id, item]) => [
    id,
    {
      ...item,
      ...(item.damage && { damage: diceOnly(item.damage) }),
      ...(item.armor && { armor: diceOnly(item.armor) }),
    },
  ]),
);
