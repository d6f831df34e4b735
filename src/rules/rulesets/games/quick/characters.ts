import type { CharactersPart } from '../../schema/characters';
import { traits } from '../traits';
import { QUICK_TEMPLATES } from './templates';

const SKILL_DICE = { base: '1D', perAttribute: '1D' };
const strength = { attributes: ['strength'] };
const toughness = { attributes: ['stamina', 'strength'] };
const dexterity = (skill: string) => ({ attributes: ['dexterity'], skills: [skill] });

export const QUICK_CHARACTERS: CharactersPart = {
  ...traits({
    Dexterity: {
      aliases: ['DEX'],
      skills: 'balance, dodge, fencing, firearms, grenade, parry, throwing weapons',
    },
    Strength: { aliases: ['STR'], skills: 'climbing, jumping, lifting, melee, stamina, swimming' },
    Perception: { aliases: ['PER'], skills: 'con, diplomacy, hide, listen, sneak, spot' },
    Knowledge: { aliases: ['KNOW'], skills: 'areas, bargain, first aid, politics, studies, terrain' },
  }),
  species: { human: { name: 'Human', advancesTo: '4D', attributes: { strength: { advancesTo: '5D' } } } },
  stats: { move: 10 },
  purposes: {
    strength,
    damage: strength,
    resistance: toughness,
    initiative: { attributes: ['perception'] },
    agility: { attributes: ['dexterity'] },
    unarmed: { ...strength, skills: ['melee'] },
    melee: { ...strength, skills: ['melee'] },
    ranged: dexterity('firearms'),
    throwing: dexterity('throwing-weapons'),
    dodge: dexterity('dodge'),
    parry: dexterity('parry'),
    movement: dexterity('balance'),
    consciousness: toughness,
    survival: toughness,
    medicine: { attributes: ['knowledge'], skills: ['first-aid'] },
    spell: { attributes: ['spirit', 'knowledge'] },
  },
  gear: {
    knife: {
      name: 'knife',
      damage: '+1D',
      skill: 'melee',
      melee: true,
      thrown: true,
      range: { short: 0, medium: 10, long: 30 },
    },
    longsword: {
      name: 'longsword',
      damage: '+2D',
      skill: 'melee',
      melee: true,
      range: { short: 0, medium: 0, long: 5 },
    },
    handgun: { name: 'handgun', damage: '6D', skill: 'firearms', range: { short: 20, medium: 50, long: 80 } },
    rifle: { name: 'rifle', damage: '8D', skill: 'firearms', range: { short: 25, medium: 50, long: 100 } },
  },
  equipment: {
    strengthDamage: 'whole',
    unarmedDamage: '+0D',
    armor: 'rolled',
    armorSlows: false,
    weaponLimit: false,
  },
  creation: {
    pc: { attributes: { perAttribute: '3D' }, skills: SKILL_DICE, points: { character: 5, fate: 2 } },
    npc: { attributes: { perAttribute: '2D+1' }, skills: SKILL_DICE, points: { character: 5 } },
    attributeMin: '2D',
    attributeMax: '4D',
    statShift: 0,
    species: 'human',
  },
  advancement: {
    step: 'pip',
    milestones: false,
    paidIn: 'character',
    skillCost: 1,
    attributeCost: 3,
    specializationFactor: 1,
    extranormalFactor: 1,
    priceFactor: 1,
  },
  healing: { treatment: { wounded: 8, 'heavily-wounded': 15, 'mortally-wounded': 23 }, rest: {} },
  templates: QUICK_TEMPLATES,
};
