export const SIMULATIONS = {
  'One against three': {
    combatants: [{ character: 'Kestrel' }, { character: 'Bandit', count: 3 }],
    fights: 1000,
  },
  'An ambush, with points spent, repeatably': {
    combatants: [{ character: 'Kestrel' }, { character: 'Bandit', count: 3 }],
    surprised: 'party',
    plans: [
      { for: 'party', tactics: 'heroic', targets: 'weakest' },
      { for: 'enemies', tactics: 'aggressive', cover: 50 },
    ],
    seed: 'ambush at the ford',
  },
  'The current encounter, from where it stands': { encounter: 'current' },
};

const modifiers = [{ value: '-1D', reason: 'darkness' }];

export const QUESTIONS = {
  check: { 'In the dark': { dice: '4D+2', difficulty: 15, modifiers } },
  contest: { 'One side in the dark': { first: '4D+2', second: '3D+1', firstOptions: { modifiers } } },
  damage: {
    'A weakened blow': { damage: '5D', resistance: '3D', damageOptions: { modifiers: [{ value: '-2' }] } },
  },
  chart: { 'Three pools in the dark': { dice: ['3D', '4D+2', '6D'], difficulty: 15, modifiers } },
  attack: { 'In the dark': { target: 'Bandit', modifiers } },
};
