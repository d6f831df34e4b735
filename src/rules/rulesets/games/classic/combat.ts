import type { CombatRules } from '../../schema/combat';

const combat: CombatRules = {
  roundSeconds: 5,
  turnOrder: { kind: 'initiative', everyRound: false, tieBreakers: ['perception', 'reflexes'] },
  attack: { difficulty: 10, floor: 3, defenseReplaces: 'difficulty', reach: 3, pointBlank: 3 },
  ranges: { melee: -5, 'point-blank': -5, short: 0, medium: 5, long: 10 },
  cover: {
    quarter: { percent: 25, modifier: 3 },
    half: { percent: 50, modifier: 6 },
    'three-quarters': { percent: 75, modifier: 12 },
  },
  defenses: {
    dodge: { name: 'Dodge', kind: 'dodge', full: false, bonus: 0 },
    parry: { name: 'Parry', aliases: ['Block'], kind: 'parry', full: false, bonus: 0 },
    'full-dodge': { name: 'Full dodge', kind: 'dodge', full: true, bonus: 10 },
    'full-block': { name: 'Full parry', kind: 'parry', full: true, bonus: 10 },
  },
  reactions: { cost: 'coming-action', lasts: 'until-next-turn' },
  movement: {
    unit: 'm',
    paces: {
      walk: { name: 'Walk', multiple: 0.5, actions: 0 },
      hustle: { name: 'Hustle', multiple: 1, actions: 1 },
      run: { name: 'Run', multiple: 2, actions: 1 },
      sprint: { name: 'Sprint', multiple: 4, actions: 1 },
    },
    perMultiple: { first: 5, step: 5 },
  },
  options: {
    aim: { most: 3 },
    allOut: { difficulty: -6, damageDice: 1 },
    prone: { near: -6, far: 6 },
    calledShots: {
      head: { name: 'Head', difficulty: 5, damage: 12 },
      heart: { name: 'Heart', difficulty: 15, damage: 12 },
      arm: { name: 'Arm', difficulty: 5, damage: -2 },
      leg: { name: 'Leg', difficulty: 5, damage: -1 },
      hand: { name: 'Hand', difficulty: 15, damage: -2 },
    },
    scale: true,
    drawing: false,
    delay: false,
  },
};

export const CLASSIC_COMBAT = { combat };

export const FANTASY_COMBAT = { combat: { turnOrder: { tieBreakers: ['acumen', 'agility'] } } };

export const SPACE_COMBAT = { combat: { turnOrder: { tieBreakers: ['perception', 'agility'] } } };

export const LEGEND_COMBAT = {
  combat: {
    attack: { difficulty: 2, floor: 1 },
    ranges: { melee: -1, 'point-blank': -1, medium: 1, long: 2 },
    cover: { quarter: { modifier: 1 }, half: { modifier: 1 }, 'three-quarters': { modifier: 2 } },
    defenses: { 'full-dodge': { bonus: 2 }, 'full-block': { bonus: 2 } },
    movement: { perMultiple: { first: 1, step: 1 } },
    options: { allOut: { difficulty: -1 }, prone: { near: -1, far: 1 }, calledShots: null, scale: false },
  },
};

/** Serves `miniatures` too. */
export const SINGLE_DIE_COMBAT = {
  combat: {
    attack: { difficulty: 5, floor: 2 },
    ranges: { melee: -2, 'point-blank': -2, medium: 2, long: 4 },
    cover: { quarter: { modifier: 1 }, half: { modifier: 2 }, 'three-quarters': { modifier: 4 } },
    defenses: { 'full-dodge': { bonus: 3 }, 'full-block': { bonus: 3 } },
    movement: { perMultiple: { first: 3, step: 2 } },
    options: { allOut: { difficulty: -2 }, prone: { near: -2, far: 2 }, calledShots: null, scale: false },
  },
};
