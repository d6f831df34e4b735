export const NEW_VEHICLES = {
  'From a template': { name: 'Runabout', template: 'sports car', open: true },
  'With its own numbers': {
    name: 'Gun truck',
    scale: 8,
    move: 60,
    toughness: '5D',
    armor: '1D',
    maneuverability: '-1D',
    seats: 4,
    weapons: [{ name: 'machine gun', damage: '6D', range: { short: 50, medium: 200, long: 800 } }],
  },
  'space: a starship': { name: 'Runabout', template: 'light freighter', open: true },
  'fantasy: a chariot': { name: 'Runabout', template: 'chariot', open: true },
};

export const VEHICLE_EDITS = {
  'Bolt on armor': { armor: '1D' },
  'Mount a weapon from the game’s list': { weapons: [{ name: 'rockets', arcs: ['fore'] }] },
};

export const VEHICLE_BLOWS = {
  'A blow': { damage: { dice: '6D' } },
  'A fall': { hazard: 'fall', distance: 9 },
};

export const REPAIRS = {
  'Kestrel tries, short of parts': { character: 'Kestrel', situations: ['some-parts'] },
  'A workshop does it': {},
};

export const TRIPS = {
  'space: to a nearby star': { character: 'Kestrel', distance: 'same-sector', busyRoute: true },
};

export const VEHICLE_EFFECTS = {
  'A tuned engine': { name: 'Tuned', modifiers: [{ on: 'maneuverability', add: '+1D' }], minutes: 60 },
};
