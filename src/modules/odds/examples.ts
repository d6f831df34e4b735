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
