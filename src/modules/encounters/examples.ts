const lineUp = [{ character: 'Kestrel' }, { character: 'Bandit' }];

export const CREATE_EXAMPLES = {
  'A game master alone': { name: 'Ambush at the ford', prompts: 'never', combatants: lineUp },
  'Three bandits, whose dice are secret': {
    name: 'Night raid',
    combatants: [{ character: 'Kestrel' }, { character: 'Bandit', count: 3, secret: true }],
  },
};

const target = 'Bandit';

/** Request bodies by command, then by title. */
export const COMMAND_EXAMPLES = {
  start: {
    'Kestrel goes first': { order: ['Kestrel', 'Bandit'] },
    'By the game’s own rule': {},
    'The party is surprised': { surprised: 'party' },
  },
  declare: { 'Two actions': { actions: 2 } },
  attack: {
    'With the weapon in hand': { target },
    'The Bandit strikes back, on its turn': { attacker: target, target: 'Kestrel' },
    'The target dodges': { target, defense: 'dodge' },
    'classic: a called shot with a character point': { target, calledShot: 'arm', characterPoints: 1 },
    'quick: with an epic point': { target, fatePoint: true },
    'dnd6: the target dodges with all it has': { target, defense: 'full-dodge' },
    'd4: luck buys the hit': { target, luck: true },
    'classic: a trip': { target, weapon: 'unarmed', options: ['trip'] },
    'classic: a grenade, once Kestrel has been given one': {
      weapon: 'fragmentation grenade',
      distance: 3,
      targets: [{ combatant: target, zone: 2 }],
    },
  },
  combine: {
    'classic: with the Bandit’s help, once a copy of it has joined': {
      target: 'Bandit 1',
      attackers: [{ combatant: 'Kestrel' }, { combatant: target }],
    },
  },
  spend: {
    'A change to the story': {
      combatant: 'Kestrel',
      points: { character: 1 },
      reason: 'There is a rope within reach',
    },
  },
  harm: {
    'A trap': { targets: [{ combatant: target }], damage: { dice: '4D' }, source: 'a deadfall' },
    'A fall, which armor does not soften': {
      targets: [{ combatant: target }],
      hazard: 'fall',
      distance: 6,
      armor: false,
    },
    'Three rounds in a fire': { targets: [{ combatant: target }], hazard: 'fire', rounds: 3 },
  },
  cast: {
    'classic: a bolt, once Kestrel has been taught magic': { power: 'Mystic Bolt', target },
    'classic: a spell on the caster': { power: 'Heighten Attribute', trait: 'Reflexes' },
  },
  defend: {
    'Dodge until the next turn': { defense: 'dodge' },
    'Do nothing but dodge': { defense: 'full-dodge' },
  },
  move: {
    'A few free steps': { distance: 3 },
    'quick: a run over rough ground': { pace: 'run', terrain: 'Easy' },
    'dnd6: a sprint': { pace: 'sprint' },
  },
  drive: {
    'Pull away, once Kestrel has the controls of the Runabout': { speed: 'cruising' },
    'A sharp turn on rough ground': { speed: 'cautious', stunt: 'fast-90', terrain: 'rough' },
  },
  ram: { 'Run the Bandit down': { target, speed: 'cruising', angle: 'yielding' } },
  shields: { 'space: most of them forward': { arcs: { fore: '+2', aft: '+1' } } },
  chase: {
    'After the Bandit': { target },
    'Run for it, from close by': { target, flee: true, range: 'short' },
  },
  board: { 'Take the wheel, once the Runabout has joined': { vehicle: 'Runabout', station: 'pilot' } },
  disembark: { 'Get out': {} },
  reload: { 'dnd6: the bow, after switching to it': { weapon: 'bow' } },
  act: {
    'A skill': { trait: 'dodge', difficulty: 'Easy' },
    'classic: take aim': { action: 'aim', target },
    'dnd6: a shove': { action: 'shove', target },
    'dnd6: switch to the bow': { action: 'switch', weapon: 'bow' },
    'd4: a spell': { action: 'spell', difficulty: 3 },
  },
  delay: { 'dnd6: wait for the door': { trigger: 'the door opens' } },
  trigger: { 'dnd6: the held action, on someone else’s turn': {} },
  respond: { Decline: { choice: 'none' }, Dodge: { choice: 'dodge' } },
  'end-turn': { 'Pass the turn on': {}, 'dnd6: say who goes next': { next: 'Bandit' } },
  join: {
    'Two more bandits': { character: 'Bandit', count: 2 },
    'One more, in hiding': { character: 'Bandit', copy: true, unseen: true },
  },
  leave: { 'The bandit flees': { combatant: 'Bandit' } },
  adjust: { 'Overrule a wound': { combatant: 'Bandit', wound: 'healthy', reason: 'It was only his hat' } },
  end: { 'The fight is over': {}, 'Tidy the copies away': { removeCopies: true } },
};
