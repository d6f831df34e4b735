import type { CharactersPart } from '../../schema/characters';
import { roll, traits } from '../traits';
import { DND6_TEMPLATES } from './templates';

const ALLOWANCE = { attributes: { base: '12D' }, skills: { base: '6D' }, points: {} };

const ranged = (short: number, medium: number, long: number) => ({
  attribute: 'finesse',
  range: { short, medium, long },
});

export const DND6_CHARACTERS: CharactersPart = {
  ...traits({ Brain: {}, Brawn: {}, Finesse: {}, Heart: {}, Will: {} }),
  species: {},
  stats: { move: 10 },
  // Skills are free-form here, so these are the names that a player is likely to give them.
  purposes: {
    strength: roll('brawn'),
    damage: roll('brawn'),
    resistance: roll('brawn'),
    initiative: roll('finesse'),
    agility: roll('finesse'),
    unarmed: roll('brawn', 'brawling'),
    melee: roll('brawn', 'melee'),
    ranged: roll('finesse', 'archery'),
    throwing: roll('finesse', 'throw', 'throwing'),
    dodge: roll('finesse', 'dodge'),
    parry: roll('brawn'),
    movement: roll('finesse'),
    consciousness: roll('will'),
    survival: roll('will'),
    medicine: roll('brain', 'medicine', 'healing'),
    spell: roll('will', 'magic', 'spellcasting'),
  },
  gear: {
    dagger: { name: 'dagger', damage: '+1D', attribute: 'finesse' },
    sword: { name: 'sword', damage: '+2D', attribute: 'brawn' },
    greataxe: { name: 'greataxe', damage: '+3D', attribute: 'brawn' },
    javelin: { name: 'javelin', damage: '+1D', melee: true, thrown: true, ...ranged(5, 15, 30) },
    bow: { name: 'bow', damage: '+2D', loading: 1, ...ranged(10, 30, 90) },
    crossbow: { name: 'crossbow', damage: '4D', loading: 2, loaded: true, ...ranged(15, 45, 120) },
    'light-armor': { name: 'light armor', aliases: ['light'], armor: '3' },
    'medium-armor': { name: 'medium armor', aliases: ['medium'], armor: '6' },
    'heavy-armor': { name: 'heavy armor', aliases: ['heavy'], armor: '9' },
  },
  equipment: {
    strengthDamage: 'whole',
    unarmedDamage: '+0D',
    armor: 'flat',
    armorSlows: false,
    weaponLimit: false,
  },
  creation: {
    pc: ALLOWANCE,
    npc: ALLOWANCE,
    attributeMin: '1D',
    attributeMax: '4D',
    skillMax: '2D',
    statShift: 0,
  },
  advancement: {
    step: 'die',
    milestones: false,
    paidIn: 'character',
    skillCost: 3,
    attributeCost: 10,
    specializationFactor: 1,
    extranormalFactor: 1,
    priceFactor: 1,
  },
  healing: {
    treatment: {
      stunned: 10,
      wounded: 15,
      'severely-wounded': 15,
      incapacitated: 20,
      'mortally-wounded': 25,
    },
    rest: {},
    deathRollMinutes: 60,
  },
  templates: DND6_TEMPLATES,
};
