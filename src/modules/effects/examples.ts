export const NEW_EFFECTS = {
  'A die on every roll, for five rounds': {
    name: 'Blessing',
    modifiers: [{ on: 'roll', add: '+1D' }],
    rounds: 5,
  },
  'A penalty on one attribute, for an hour': {
    name: 'Sprained ankle',
    modifiers: [
      { on: 'roll', trait: 'Reflexes', add: '-1D' },
      { on: 'move', add: '-4' },
    ],
    minutes: 60,
  },
  'For the next attack only': {
    name: 'An opening',
    modifiers: [{ on: 'attack', add: '+2' }],
    untilUsed: true,
  },
  'What a listed option would give': { name: 'Hardiness', rank: 2, minutes: 10 },
};

export const CASTINGS = {
  'classic: a spell on the caster, once Kestrel has been taught magic': {
    power: 'Heighten Attribute',
    trait: 'Reflexes',
  },
  'classic: a bolt': { power: 'Mystic Bolt', target: 'Bandit' },
  'space: metaphysics, priced on the spot': { power: { name: 'Force Shield', protection: '2D', rounds: 3 } },
};

export const DESIGNS = {
  'A blow from ten meters': { ruleset: 'space', power: { damage: '3D', range: 10 } },
  'A better dodge for two': {
    ruleset: 'space',
    power: { bonus: { trait: 'dodge', dice: '1D' }, minutes: 1 },
    targets: 2,
  },
};
