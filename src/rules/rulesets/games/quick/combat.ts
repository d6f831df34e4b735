import type { CombatRules } from '../../schema/combat';

const combat: CombatRules = {
  roundSeconds: 5,
  turnOrder: { kind: 'initiative', everyRound: false, tieBreakers: ['perception', 'dexterity'] },
  attack: { difficulty: 8, floor: 0, defenseReplaces: 'everything', reach: 2, pointBlank: 0 },
  // Easy, Moderate and Difficult, as steps from Easy.
  ranges: { melee: 0, 'point-blank': 0, short: 0, medium: 7, long: 15 },
  cover: {},
  defenses: {
    dodge: { name: 'Dodge', kind: 'dodge', full: false, bonus: 0 },
    parry: { name: 'Parry', aliases: ['Block'], kind: 'parry', full: false, bonus: 0 },
  },
  reactions: { cost: 'round-action', lasts: 'one-attack' },
  movement: {
    unit: 'm',
    paces: {
      walk: { name: 'Walk', multiple: 1, actions: 0 },
      hustle: { name: 'Hustle', multiple: 2, actions: 1 },
      run: { name: 'Run', multiple: 3, actions: 1, terrainSteps: 0 },
      sprint: { name: 'Sprint', multiple: 4, actions: 2, terrainSteps: 1 },
    },
  },
  options: { scale: false, drawing: false, delay: false },
};

export const QUICK_COMBAT = { combat };
