import { DAY, WEEK } from '../../../kernel/time';
import type { MergePatch } from '../../merge-patch';
import type { CharactersPart } from '../../schema/characters';
import { roll, traits } from '../traits';
import { MINI_SIX_GEAR } from './gear';
import { MINI_SIX_TEMPLATES } from './templates';

const { attributes, skills } = traits({
  Might: { skills: 'axe, brawling, knife, lift, mace, pole arm, smithing, stamina, sword' },
  Agility: {
    skills:
      'athletics, BFG, bow, crossbow, dodge, drive, pickpocket, pilot, pistol, rifle, stealth, throwing',
  },
  Wit: {
    aliases: ['Wits'],
    skills: 'computer, language, magic, medicine, navigation, pick locks, repair, science, search, tracking',
  },
  Charm: { skills: 'command, courage, diplomacy, persuasion, ride, seduce, streetwise' },
});

const HAND_WEAPONS = ['axe', 'knife', 'mace', 'pole-arm', 'sword'];
const MISSILE_WEAPONS = ['bfg', 'bow', 'crossbow', 'pistol', 'rifle'];
const COMBAT_SKILLS = [...HAND_WEAPONS, ...MISSILE_WEAPONS, 'brawling', 'dodge', 'throwing'];

const BUDGETS = { skills: { base: '7D' } };

export const MINI_SIX_CHARACTERS: MergePatch<CharactersPart> = {
  attributes: { prowess: null, ...attributes },
  skills: Object.fromEntries(
    Object.entries(skills).map(([id, skill]) => [
      id,
      COMBAT_SKILLS.includes(id) ? { ...skill, specializes: false } : skill,
    ]),
  ),
  stats: { move: 30 },
  purposes: {
    strength: roll('might'),
    damage: roll('might'),
    resistance: roll('might'),
    initiative: roll('agility'),
    agility: roll('agility'),
    unarmed: roll('might', 'brawling'),
    melee: roll('might', ...HAND_WEAPONS),
    ranged: roll('agility', ...MISSILE_WEAPONS),
    throwing: roll('agility', 'throwing'),
    dodge: roll('agility', 'dodge'),
    parry: roll('might', ...HAND_WEAPONS, 'brawling'),
    movement: roll('agility', 'athletics'),
    consciousness: roll('might', 'stamina'),
    survival: roll('might'),
    medicine: roll('wit', 'medicine'),
    spell: roll('wit', 'magic'),
  },
  gear: MINI_SIX_GEAR,
  equipment: { armor: 'flat', soak: true, playerArmor: 13 },
  creation: {
    pc: { ...BUDGETS, points: { hero: 1 } },
    npc: { ...BUDGETS, points: { hero: 0 } },
    attributeMin: '1D',
    skillMax: '2D',
    specializations: { perSkillDie: 3, max: '3D' },
  },
  healing: {
    treatment: {
      stunned: 10,
      wounded: 15,
      'severely-wounded': 15,
      incapacitated: 20,
      'mortally-wounded': 30,
    },
    rest: {
      stunned: { minutes: 1 },
      wounded: { minutes: 3 * DAY, difficulty: 6 },
      'severely-wounded': { minutes: 3 * DAY, difficulty: 6 },
      incapacitated: { minutes: 2 * WEEK, difficulty: 8 },
      'mortally-wounded': { minutes: 5 * WEEK, difficulty: 9 },
    },
  },
  templates: MINI_SIX_TEMPLATES,
};
