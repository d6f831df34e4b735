export const CHECKS = {
  'By name': { dice: '4D+2 pick the lock', difficulty: 'Moderate' },
  'By number, with a fate point': { dice: '3D+1', difficulty: 22, fatePoint: true },
  'legend: two successes needed': { dice: '5D', difficulty: 2, ruleset: 'legend' },
  'd4: a step die': { dice: 'd8', difficulty: 'Moderate', ruleset: 'd4' },
};

export const CONTESTS = {
  'Sneaking past': {
    first: { name: 'Kestrel', dice: '4D+1 sneak' },
    second: { name: 'Bandit', dice: '3D search' },
  },
  'From two sheets': {
    first: { character: 'Kestrel', trait: 'con', situations: ['hostile'] },
    second: { character: 'Bandit', trait: 'willpower' },
  },
  'd4: step dice': { first: { dice: 'd8' }, second: { dice: 'd6' }, ruleset: 'd4' },
  'd4: won by luck': { first: { dice: 'd4', luck: true }, second: { dice: 'd8' }, ruleset: 'd4' },
};

export const BLOWS = {
  'Both rolled': { damage: { dice: '5D' }, resistance: { dice: '3D+1' } },
  'On an old wound': { damage: { total: 17 }, resistance: { total: 11 }, wound: 'wounded' },
  'd4: hit points after armor': {
    damage: { dice: 'd8' },
    resistance: { total: 2 },
    hitPoints: 6,
    ruleset: 'd4',
  },
};
