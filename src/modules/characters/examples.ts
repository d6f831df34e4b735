const rated = (ratings: Record<string, string>) =>
  Object.entries(ratings).map(([name, rating]) => ({ name, rating }));
const gear = (...names: string[]) => names.map((name) => ({ name }));
const bandit = (template: string) => ({ name: 'Bandit', template });

const KESTREL = {
  name: 'Kestrel',
  kind: 'pc',
  attributes: rated({
    Reflexes: '3D+1',
    Coordination: '3D+2',
    Physique: '3D',
    Knowledge: '2D+1',
    Perception: '3D',
    Presence: '2D+2',
  }),
  skills: rated({
    dodge: '5D+1',
    'melee combat': '4D+1',
    marksmanship: '5D+2',
    medicine: '3D+1',
    'marksmanship: pistol': '6D+2',
  }),
  gear: gear('pistol', 'dagger', 'hard leather'),
};

export const NEW_CHARACTERS = {
  'A player character': KESTREL,
  'A foe from a template': bandit('thug'),
  'A monster, held to no limits': {
    name: 'Cave bear',
    kind: 'npc',
    freeform: true,
    attributes: rated({
      Reflexes: '3D',
      Coordination: '1D',
      Physique: '6D',
      Knowledge: '0D',
      Perception: '2D',
      Presence: '3D',
    }),
    gear: [
      { name: 'claws', damage: '+1D+2', natural: true },
      { name: 'thick fur', armor: '+2' },
    ],
    stats: { move: 20 },
    scale: 3,
  },
  'fantasy: a knight': { name: 'Kestrel', template: 'knight' },
  'fantasy: a foe': bandit('bandit'),
  'space: a pilot': { name: 'Kestrel', template: 'pilot' },
  'space: a foe': bandit('pirate'),
  'legend: an explorer': { name: 'Kestrel', template: 'explorer' },
  'legend: a foe': bandit('thug'),
  'single-die: an explorer': { name: 'Kestrel', template: 'explorer' },
  'single-die: a foe': bandit('thug'),
  'quick: a player character': {
    name: 'Kestrel',
    attributes: rated({ Dexterity: '3D+2', Strength: '3D', Perception: '2D+2', Knowledge: '2D+2' }),
    skills: rated({ firearms: '5D+2', dodge: '4D+2', sneak: '4D+2' }),
    gear: gear('handgun', 'knife'),
  },
  'quick: a foe': bandit('thug'),
  'dnd6: a player character': {
    name: 'Kestrel',
    attributes: rated({ Brain: '2D', Brawn: '3D', Finesse: '3D', Heart: '2D', Will: '2D' }),
    skills: [
      { name: 'sword', attribute: 'Brawn', rating: '5D' },
      { name: 'bow', attribute: 'Finesse', rating: '5D' },
      { name: 'dodge', attribute: 'Finesse', rating: '5D' },
    ],
    gear: gear('sword', 'bow', 'dagger', 'light armor'),
  },
  'dnd6: a foe': bandit('bandit'),
  'd4: a player character': {
    name: 'Kestrel',
    attributes: rated({ Strength: 'd6', Dexterity: 'd4', Wits: 'd8' }),
    stats: { hitPoints: 8, move: 3 },
    gear: gear('sword', 'dagger', 'shield'),
    personality: ['never leaves a friend behind'],
  },
  'd4: a foe': bandit('goblin'),
};

export const DRAFTS = {
  'A legal character': KESTREL,
  'From the pool of points': { ...KESTREL, creation: 'points', options: [{ name: 'Hardiness' }] },
  'One that breaks several limits': { ...KESTREL, skills: rated({ dodge: '8D', marksmanship: '7D' }) },
};

export const CHARACTER_EDITS = {
  'Show the sheet to everyone': { open: true, notes: 'Owes the ferryman a favor.' },
  'Hand it to a player': { owner: 'Player one' },
  'Give it a find': { addGear: [{ name: 'lucky boots', bonuses: [{ trait: 'dodge', bonus: '+1' }] }] },
  'Give it a charm': { addGear: [{ name: 'amulet', modifiers: [{ on: 'resistance', add: '+1D' }] }] },
  'Teach it magic, and give it luck': {
    attributes: rated({ Magic: '4D' }),
    powers: [{ name: 'Mystic Bolt' }, { name: 'Heighten Attribute' }],
    options: [{ name: 'Good Luck' }, { name: 'Infravision' }],
  },
  'Begin a new adventure': { renew: true },
};

export const CHARACTER_CHECKS = {
  'A skill check': { trait: 'dodge', difficulty: 'Moderate' },
  'With a character point, in bad light': {
    trait: 'marksmanship: pistol',
    difficulty: 20,
    characterPoints: 1,
    modifiers: [{ value: '-1D', reason: 'bad light' }],
  },
  'In a hurry, after a careful look': {
    trait: 'lockpicking',
    difficulty: 'Easy',
    situations: ['rushing-half'],
    helpers: [{ trait: 'search', difficulty: 'Easy' }],
  },
  'Talking a foe down': { trait: 'persuasion', against: { character: 'Bandit' }, situations: ['hostile'] },
  'quick: with an epic point': { trait: 'sneak', difficulty: 'Difficult', fatePoint: true },
  'd4: a spell': { trait: 'Wits', difficulty: 4, spell: true },
  'd4: success bought with luck': { trait: 'Dexterity', difficulty: 6, luck: true },
};

export const CHARACTER_BLOWS = {
  'A fall, resisted from the sheet': { damage: { dice: '3D' } },
  'A wound by the game master’s word': { damage: { total: 5 }, resistance: { total: 0 } },
  'd4: softened with luck': { damage: { dice: 'd8' }, luck: true },
};

export const TREATMENTS = {
  'First aid': { healer: 'Kestrel' },
  'By the game master’s word': { wound: 'healthy' },
  'd4: a healing spell': { healer: 'Kestrel', difficulty: 3 },
};

export const RESTS = { 'Three days': { days: 3 }, 'd4: a short rest': { length: 'short' } };

export const SPENDINGS = {
  'A fate point': { points: { fate: 1 }, reason: 'a heroic last stand' },
  'd4: a change to the story': { points: { luck: 1 }, reason: 'the cellar door was never locked' },
};
