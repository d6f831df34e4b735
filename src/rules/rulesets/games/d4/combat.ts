import type { CombatRules } from '../../schema/combat';

const combat: CombatRules = {
  roundSeconds: 6,
  turnOrder: { kind: 'table', everyRound: false, tieBreakers: [] },
  actionsPerTurn: 1,
  attack: { difficulty: 3, floor: 0, defenseReplaces: 'difficulty', reach: 1, pointBlank: 0 },
  ranges: { melee: 0, 'point-blank': 0, short: 0, medium: 0, long: 0 },
  cover: {},
  defenses: {},
  reactions: { cost: 'coming-action', lasts: 'one-attack' },
  movement: { unit: 'squares', paces: { walk: { name: 'Walk', multiple: 1, actions: 0 } } },
  options: { scale: false, drawing: false, delay: false },
};

export const D4_COMBAT = { combat };
