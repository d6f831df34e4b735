export const ROLLS = {
  'A plain roll': { dice: '4D+2' },
  'With modifiers and a point': {
    dice: '5D+1 dodge',
    actions: 2,
    modifiers: [{ value: '-2', reason: 'ice' }],
    characterPoints: 1,
  },
  'For the game master’s eyes': { dice: '3D', label: 'search for traps', visibility: 'blind' },
  'Real dice': { dice: '3D+1', faces: [6, 6, 4, 2, 4] },
  'legend: counting successes': { dice: '5D', ruleset: 'legend' },
  'single-die: one die plus the rating': { dice: '3', ruleset: 'single-die' },
  'quick: an epic point': { dice: '4D+2', ruleset: 'quick', fatePoint: true },
  'dnd6: whole dice': { dice: '4D', ruleset: 'dnd6' },
  'd4: a step die': { dice: 'd8', ruleset: 'd4' },
};
