import type { CombatRules } from '../../schema/combat';

const combat: CombatRules = {
  roundSeconds: 10,
  turnOrder: { kind: 'free', everyRound: false, tieBreakers: [] },
  attack: { difficulty: 10, floor: 0, defenseReplaces: 'difficulty', reach: 2, pointBlank: 2 },
  ranges: { melee: -5, 'point-blank': -5, short: 0, medium: 5, long: 10 },
  cover: { half: { percent: 50, modifier: 5 }, 'three-quarters': { percent: 75, modifier: 10 } },
  defenses: {
    dodge: { name: 'Dodge', kind: 'dodge', full: false, bonus: 0 },
    block: { name: 'Block', aliases: ['Parry', 'Deflect'], kind: 'block', full: false, bonus: 0 },
    'full-dodge': { name: 'Full dodge', kind: 'dodge', full: true, bonus: 10 },
    'full-block': { name: 'Full block', aliases: ['Full parry'], kind: 'block', full: true, bonus: 10 },
    spell: { name: 'Spell', kind: 'spell', full: false, bonus: 0, difficulty: 10 },
  },
  reactions: { cost: 'coming-penalty', lasts: 'one-attack', limit: 'finesse' },
  movement: {
    unit: 'm',
    paces: {
      walk: { name: 'Walk', multiple: 1, actions: 0 },
      sprint: { name: 'Sprint', multiple: 2, actions: 1 },
    },
  },
  options: {
    scale: false,
    drawing: true,
    delay: true,
    wrestling: 'brawn',
    throwing: { attributes: ['finesse', 'brawn'], range: { short: 5, medium: 10, long: 15 }, missileDice: 1 },
  },
};

export const DND6_COMBAT = { combat };
