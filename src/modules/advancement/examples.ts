export const AWARDS = {
  'After an adventure': { points: { character: 8, fate: 1 }, reason: 'saved the village' },
  'quick: an evil point': { points: { evil: 1 }, reason: 'left the prisoners to drown' },
  'd4: luck': { points: { luck: 1 }, reason: 'ingenuity' },
};

export const ADVANCES = {
  'Raise a skill': { trait: 'medicine' },
  'Learn a specialization': { trait: 'medicine: first aid' },
  'd4: a milestone': { trait: 'Wits' },
};

export const NEW_OPTIONS = {
  'classic: a special ability': { name: 'Hardiness' },
  'classic: two ranks at once': { name: 'Hardiness', rank: 2 },
};

export const NEW_POWERS = { 'classic: a spell, for someone with dice in Magic': { name: 'Aid' } };
