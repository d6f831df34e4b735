export const NEW_CAMPAIGNS = {
  'A campaign for the tour': { name: 'The Sunken Road', ruleset: 'classic' },
  'With house rules': {
    name: 'Hard to Kill',
    ruleset: 'classic',
    houseRules: { injury: { kind: 'body-points' } },
    allowRealDice: true,
  },
  'fantasy: swords and miracles': { name: 'The Ninth Beacon', ruleset: 'fantasy' },
  'space: blasters and starships': { name: 'Far Haul', ruleset: 'space' },
  'quick: short and lethal': { name: 'One Bad Night', ruleset: 'quick' },
  'dnd6: a free turn order': { name: 'Under the Barrow', ruleset: 'dnd6' },
  'd4: step dice and tokens': { name: 'Goblin Market', ruleset: 'd4' },
};
