import type { CharactersPart } from '../../schema/characters';
import { traits } from '../traits';
import { D4_TEMPLATES } from './templates';

const ALLOWANCE = { skills: {}, points: {} };
const strength = { attributes: ['strength'] };
const dexterity = { attributes: ['dexterity'] };
const wits = { attributes: ['wits'] };

const melee = (name: string, damage: string) => ({ name, damage, attribute: 'strength' });
const ranged = (name: string, damage: string) => ({ name, damage, attribute: 'dexterity', melee: false });

export const D4_CHARACTERS: CharactersPart = {
  ...traits({ Strength: { aliases: ['STR'] }, Dexterity: { aliases: ['DEX'] }, Wits: {} }),
  species: {},
  stats: { hitPoints: 6, luck: 3, magic: 3, move: 5, defense: 3 },
  purposes: {
    strength,
    damage: strength,
    resistance: strength,
    initiative: dexterity,
    agility: dexterity,
    unarmed: strength,
    melee: strength,
    ranged: dexterity,
    throwing: dexterity,
    dodge: dexterity,
    parry: strength,
    movement: dexterity,
    consciousness: strength,
    survival: strength,
    medicine: wits,
    spell: wits,
  },
  gear: {
    dagger: melee('dagger', 'd4'),
    sling: ranged('sling', 'd4'),
    sword: melee('sword', 'd6'),
    bow: ranged('bow', 'd6'),
    greataxe: melee('greataxe', 'd8'),
    longbow: ranged('longbow', 'd8'),
    maul: melee('maul', 'd10'),
    arbalest: ranged('arbalest', 'd10'),
    'light-armor': { name: 'light armor', aliases: ['light'], armor: '1' },
    'medium-armor': { name: 'medium armor', aliases: ['medium'], armor: '2' },
    'heavy-armor': { name: 'heavy armor', aliases: ['heavy'], armor: '3' },
    shield: { name: 'shield', armor: '1' },
  },
  equipment: {
    strengthDamage: 'whole',
    unarmedDamage: 'd4',
    armor: 'flat',
    armorLimits: { d4: 0, d6: 1, d8: 2, d10: 3, d12: 4 },
    armorSlows: true,
    weaponLimit: true,
  },
  creation: {
    pc: ALLOWANCE,
    npc: ALLOWANCE,
    attributeMin: 'd4',
    attributeMax: 'd8',
    attributeArray: ['d4', 'd6', 'd8'],
    statShift: 2,
  },
  advancement: {
    step: 'die-size',
    milestones: true,
    paidIn: 'character',
    skillCost: 0,
    attributeCost: 0,
    specializationFactor: 1,
    extranormalFactor: 1,
    priceFactor: 1,
    attributeMax: 'd12',
  },
  healing: { treatment: {}, rest: {}, breaks: { short: 60, long: 420 } },
  templates: D4_TEMPLATES,
};
