export const TIMES = {
  'A week of rest': { weeks: 1, activity: 'rest' },
  'Two days on the road': { days: 2, activity: 'active' },
  'd4: a night’s sleep': { hours: 8 },
};

export const GROUP_CHECKS = {
  'Who notices the ambush': { trait: 'search', difficulty: 'Moderate', visibility: 'blind' },
  'Two of them climb': {
    characters: ['Kestrel', 'Bandit'],
    trait: 'climbing',
    difficulty: 'Easy',
    situations: ['untrained'],
  },
  'd4: everyone jumps': { trait: 'Dexterity', difficulty: 4 },
};

export const PURCHASES = {
  'From the list': { gear: 'shotgun' },
  'With some haggling, where it is scarce': {
    gear: 'bulletproof vest',
    situations: ['scarce'],
    helpers: [{ trait: 'persuasion', difficulty: 'Easy' }],
  },
  'At the game master’s price': { gear: { name: 'treasure map', price: 'Easy' } },
};

export const GIFTS = {
  'An item': { to: 'Bandit', gear: 'dagger' },
  'Thrown away': { gear: 'pistol' },
};

export const ADVENTURE_STARTS = { 'By name': { name: 'The Sunken Bell' } };

export const ADVENTURE_ENDS = {
  'With awards': {
    name: 'The Sunken Bell',
    points: { character: 6, fate: 1 },
    awards: [{ character: 'Kestrel', points: { character: 2 } }],
  },
  'd4: only renewing': {},
};
