import { DAY, WEEK } from '../../../kernel/time';
import type { CharactersPart } from '../../schema/characters';
import { roll } from '../traits';
import { GEAR, GEAR_WITHOUT_PIPS } from './characters-gear';
import { ADVENTURE_TRAITS, FANTASY_TRAITS, SPACE_TRAITS } from './characters-traits';
import { ADVENTURE_TEMPLATES, FANTASY_TEMPLATES, SPACE_TEMPLATES } from './templates';

type Healing = CharactersPart['healing'];

/** The healing table, on a ladder whose rungs are Easy, Moderate, Difficult and Very Difficult. */
function healing(medicine: readonly [number, number, number, number], light: number, grave: number): Healing {
  const [easy, moderate, difficult, veryDifficult] = medicine;
  return {
    treatment: {
      stunned: easy,
      wounded: moderate,
      'severely-wounded': moderate,
      incapacitated: difficult,
      'mortally-wounded': veryDifficult,
    },
    rest: {
      stunned: { minutes: 1 },
      wounded: { minutes: 3 * DAY, difficulty: light, outright: true },
      'severely-wounded': { minutes: 3 * DAY, difficulty: light },
      incapacitated: { minutes: 2 * WEEK, difficulty: grave },
      'mortally-wounded': { minutes: 5 * WEEK, difficulty: grave },
    },
  };
}

const ALLOWANCE = { attributes: { base: '18D' }, skills: { base: '7D' }, points: { character: 5, fate: 1 } };

export const CLASSIC_CHARACTERS: CharactersPart = {
  ...ADVENTURE_TRAITS,
  species: {},
  stats: { move: 10 },
  purposes: {
    strength: roll('physique'),
    damage: roll('physique', 'lifting'),
    resistance: roll('physique'),
    initiative: roll('perception'),
    agility: roll('reflexes'),
    unarmed: roll('reflexes', 'brawling'),
    melee: roll('reflexes', 'melee-combat'),
    ranged: roll('coordination', 'marksmanship'),
    throwing: roll('coordination', 'throwing'),
    dodge: roll('reflexes', 'dodge'),
    parry: roll('reflexes', 'melee-combat', 'brawling'),
    movement: roll('physique', 'running'),
    consciousness: roll('physique', 'stamina', 'willpower'),
    survival: roll('physique'),
    medicine: roll('knowledge', 'medicine'),
    spell: { attributes: ['magic', 'psionics'] },
  },
  gear: GEAR,
  equipment: {
    strengthDamage: 'half',
    unarmedDamage: '+0D',
    armor: 'rolled',
    armorSlows: false,
    weaponLimit: false,
  },
  creation: {
    pc: ALLOWANCE,
    npc: ALLOWANCE,
    attributeMin: '1D',
    attributeMax: '5D',
    skillMax: '3D',
    specializations: { perSkillDie: 3, max: '3D' },
    statShift: 0,
  },
  advancement: {
    step: 'pip',
    milestones: false,
    paidIn: 'character',
    skillCost: 1,
    attributeCost: 10,
    specializationFactor: 0.5,
    extranormalFactor: 2,
    priceFactor: 1,
    limitRoll: { against: '4D', refund: 0.5 },
  },
  healing: {
    ...healing([10, 15, 20, 25], 6, 8),
    bodyPoints: {
      base: 20,
      minutes: DAY,
      recovery: [
        { from: 1, points: 2 },
        ...[1, 2, 3, 4, 5, 6].map((dice) => ({ from: 5 * dice + 1, dice: `${dice}D` })),
      ],
    },
  },
  templates: ADVENTURE_TEMPLATES,
};

export const FANTASY_CHARACTERS: CharactersPart = {
  ...CLASSIC_CHARACTERS,
  ...FANTASY_TRAITS,
  purposes: {
    ...CLASSIC_CHARACTERS.purposes,
    initiative: roll('acumen'),
    agility: roll('agility'),
    unarmed: roll('agility', 'fighting'),
    melee: roll('agility', 'melee-combat'),
    dodge: roll('agility', 'dodge'),
    parry: roll('agility', 'melee-combat', 'fighting'),
    consciousness: roll('physique', 'stamina', 'mettle'),
    medicine: roll('intellect', 'healing'),
    spell: { attributes: ['magic', 'miracles'] },
  },
  templates: FANTASY_TEMPLATES,
};

export const SPACE_CHARACTERS: CharactersPart = {
  ...CLASSIC_CHARACTERS,
  ...SPACE_TRAITS,
  purposes: {
    strength: roll('strength'),
    damage: roll('strength', 'lift'),
    resistance: roll('strength'),
    initiative: roll('perception'),
    agility: roll('agility'),
    unarmed: roll('agility', 'brawling'),
    melee: roll('agility', 'melee-combat'),
    ranged: roll('agility', 'firearms'),
    throwing: roll('agility', 'throwing'),
    dodge: roll('agility', 'dodge'),
    parry: roll('agility', 'melee-combat', 'brawling'),
    movement: roll('agility', 'running'),
    consciousness: roll('strength', 'stamina', 'willpower'),
    survival: roll('strength'),
    medicine: roll('technical', 'medicine'),
    spell: roll('metaphysics'),
  },
  templates: SPACE_TEMPLATES,
};

export const LEGEND_CHARACTERS: CharactersPart = {
  ...CLASSIC_CHARACTERS,
  gear: GEAR_WITHOUT_PIPS,
  advancement: { ...CLASSIC_CHARACTERS.advancement, step: 'die', priceFactor: 3 },
  healing: healing([2, 3, 4, 5], 1, 2),
};

/** Also serves the game for miniatures. */
export const SINGLE_DIE_CHARACTERS: CharactersPart = {
  ...LEGEND_CHARACTERS,
  healing: healing([5, 7, 9, 11], 3, 5),
};
