import type { z } from 'zod';
import type { rulesetSchema } from '../../ruleset';
import { roll, traits } from '../traits';

export type GameData = z.input<typeof rulesetSchema>;

const prowess = roll('prowess');
const ALLOWANCE = { attributes: { perAttribute: '3D' }, skills: {}, points: {} };

/** Each collection holds as little as it can, since a patch needs a null for every item that it does not want. */
export const BLANK_GAME: GameData = {
  id: 'blank',
  name: 'Blank',
  description:
    'The smallest game that can be played, as a base for house rules: one attribute, and no lists to clear away.',
  dice: { sides: 6, wildDie: 'ignore', scoring: 'sum' },
  ratings: { style: 'dice-and-pips' },
  points: { character: { name: 'character point', aliases: ['CP'], effect: 'none' } },
  extraActions: { penalty: 1, count: 'after-first' },
  penaltyFree: ['damage', 'resistance', 'initiative', 'consciousness', 'survival'],
  ladder: { moderate: { name: 'Moderate', value: 10 } },
  ties: { check: 'succeeds', attack: 'succeeds', contest: 'second' },
  injury: {
    kind: 'track',
    stack: 'worsen',
    // The gaps in the order leave room for more levels.
    levels: {
      healthy: { name: 'healthy', order: 0 },
      wounded: { name: 'wounded', order: 2, margin: 1, penalty: 1 },
      dead: { name: 'dead', order: 6, margin: 16, state: 'dead' },
    },
  },
  ...traits({ Prowess: {} }),
  species: {},
  stats: { move: 10 },
  purposes: {
    strength: prowess,
    damage: prowess,
    resistance: prowess,
    initiative: prowess,
    agility: prowess,
    unarmed: prowess,
    melee: prowess,
    ranged: prowess,
    throwing: prowess,
    dodge: prowess,
    parry: prowess,
    movement: prowess,
    consciousness: prowess,
    survival: prowess,
    medicine: prowess,
    spell: prowess,
  },
  gear: {},
  equipment: {
    strengthDamage: 'whole',
    unarmedDamage: '+0D',
    armor: 'rolled',
    armorSlows: false,
    weaponLimit: false,
  },
  creation: { pc: ALLOWANCE, npc: ALLOWANCE, attributeMin: '2D', attributeMax: '4D', statShift: 0 },
  advancement: {
    step: 'pip',
    milestones: false,
    paidIn: 'character',
    skillCost: 1,
    attributeCost: 10,
    specializationFactor: 0.5,
    extranormalFactor: 1,
    priceFactor: 1,
  },
  healing: { treatment: { wounded: 10 }, rest: { wounded: { minutes: 24 * 60 } } },
  templates: {},
  combat: {
    roundSeconds: 5,
    turnOrder: { kind: 'initiative', everyRound: false, tieBreakers: [] },
    attack: { difficulty: 7, floor: 0, defenseReplaces: 'difficulty', reach: 2, pointBlank: 0 },
    ranges: { melee: 0, 'point-blank': 0, short: 0, medium: 0, long: 0 },
    cover: {},
    defenses: {},
    reactions: { cost: 'coming-action', lasts: 'until-next-turn' },
    movement: { unit: 'm', paces: { walk: { name: 'Walk', multiple: 1, actions: 0 } } },
    options: { scale: false, drawing: false, delay: false },
  },
};
