import type { TraitChoice } from '../../schema/characters';
import type { ListedEffect } from '../../schema/effects';
import type { VehicleRules } from '../../schema/vehicles';
import { type GamePatch, keyedByName, layered, namedDifficulties } from '../lists';
import { roll } from '../traits';
import { craftClasses, oneOf, REGAIN_CONTROL, REPAIR_GRADES, vehicleTrack } from '../vehicle-parts';
import { GUNS, MODERN_CRAFT, OLD_CRAFT, SHIP_WEAPONS, SIEGE_WEAPONS, STARSHIPS } from './craft';

const STUNTS = {
  ...namedDifficulties({
    'easy turn': 5,
    'fast 45': 9,
    land: 10,
    sideswipe: 10,
    'rapid change': 10,
    'fast 90': 15,
    'fast 180': 21,
  }),
  park: { name: 'park', aliases: ['dock'], difficulty: 6 },
  'regain-control': REGAIN_CONTROL,
};

const PILOTING_SITUATIONS = {
  ...namedDifficulties({ reverse: 6, debris: 3, 'tight berth': 3, 'off road': 6 }),
  'steep-climb': { name: 'steep climb', aliases: ['steep dive'], difficulty: 6 },
  ...keyedByName([
    ...oneOf('landing', { 'open landing area': -3, 'limited landing area': 3, 'almost no landing area': 6 }),
    ...oneOf('unfamiliar', {
      'unfamiliar simple type': 3,
      'unfamiliar common type': 6,
      'unfamiliar fairly common type': 8,
      'unfamiliar uncommon type': 11,
      'unfamiliar unusual type': 14,
      'unfamiliar rare type': 17,
      'unfamiliar exotic type': 20,
    }),
  ]),
};

const REPAIR_SITUATIONS = keyedByName([
  ...oneOf('knowledge', { 'knows it well': -10, 'has plans': -5, 'never used': 5, 'never seen': 10 }),
  ...oneOf('parts', { 'some parts': 10, 'no parts': 20 }),
  ...oneOf('tools', { 'makeshift tools': 15 }),
]);

const BOOKS = {
  usualClass: 'motor',
  speeds: {
    stopped: { name: 'stopped', aliases: ['stop'], multiple: 0, actions: 0, difficulty: 0, collision: '2D' },
    cautious: { name: 'cautious', multiple: 0.5, actions: 0, difficulty: 0, collision: '4D' },
    cruising: {
      name: 'cruising',
      aliases: ['cruise'],
      multiple: 1,
      actions: 1,
      difficulty: 0,
      collision: '6D',
    },
    high: { name: 'high', multiple: 2, actions: 1, difficulty: 5, collision: '8D' },
    'all-out': { name: 'all-out', multiple: 4, actions: 1, difficulty: 10, collision: '10D' },
  },
  speedChange: 2,
  busyDifficulty: 5,
  firingDifficulty: 10,
  terrains: namedDifficulties({
    easy: 0,
    moderate: 5,
    rough: 10,
    'very rough': 15,
    hazardous: 20,
    'very hazardous': 25,
  }),
  stunts: STUNTS,
  situations: PILOTING_SITUATIONS,
  ramming: {
    kind: 'stunt',
    difficulty: 10,
    angles: keyedByName([
      { name: 'head-on', dice: 3 },
      { name: 'side', aliases: ['nose to side'], dice: 0 },
      { name: 'rear', aliases: ['rear-end'], dice: -3 },
      { name: 'sideswipe', dice: -3 },
      { name: 'yielding', dice: -1 },
    ]),
  },
  damage: {
    injury: vehicleTrack(
      { margin: 1 },
      { margin: 4 },
      { margin: 9, grave: true },
      { margin: 13, grave: true },
      { margin: 16 },
    ),
    levels: {
      'very-light': { loses: 1, rounds: 2, repair: 1 },
      light: { loses: 1, aboard: 0.25, repair: 1 },
      heavy: { loses: 2, aboard: 0.5, repair: 2 },
      severe: { slows: 2, aboard: 0.75, repair: 3 },
      destroyed: { aboard: 1 },
    },
    topSpeed: 'at-zero',
  },
  repair: { grades: REPAIR_GRADES, situations: REPAIR_SITUATIONS },
} satisfies Partial<VehicleRules>;

const HOVER = { maneuverability: '1D', price: 5, repair: 3 };

const bailingOutWith = (trait: TraitChoice) => ({
  trait,
  slow: 5,
  fast: 15,
  harderEvery: 10,
  damageEvery: 15,
});

const ridingWith = (trait: TraitChoice, will: TraitChoice): VehicleRules['riding'] => ({
  trait,
  will,
  wounded: -5,
  situations: keyedByName(oneOf('attitude', { friendly: -5, hostile: 5 })),
  refusals: [
    { from: 1, does: 'balks', rounds: 1 },
    { from: 3, does: 'balks', rounds: 2 },
    { from: 7, does: 'bolts', rounds: 'die' },
    { from: 12, does: 'bucks', keepSeat: 15 },
  ],
});

export const ADVENTURE_VEHICLES: GamePatch = {
  vehicles: {
    ...BOOKS,
    classes: craftClasses({ pilot: roll('coordination', 'piloting'), repair: roll('perception', 'repair') }),
    gunnery: roll('coordination', 'marksmanship'),
    bailingOut: bailingOutWith(roll('reflexes', 'jumping')),
    riding: ridingWith(roll('reflexes', 'riding'), roll('presence', 'willpower')),
    hover: HOVER,
    weapons: keyedByName([...GUNS, ...SIEGE_WEAPONS]),
    templates: keyedByName([...MODERN_CRAFT, ...OLD_CRAFT]),
  },
};

const RUNAWAYS: ListedEffect[] = [
  { name: 'spooked team', description: 'Its animals run wild.', harm: { damage: '5D' } },
  { name: 'spooked team on rough ground', description: 'Its animals run wild.', harm: { damage: '6D' } },
];

const crafting = roll('acumen', 'crafting');

export const FANTASY_VEHICLES: GamePatch = {
  effects: keyedByName(RUNAWAYS),
  vehicles: {
    ...BOOKS,
    classes: craftClasses({ pilot: roll('coordination', 'charioteering', 'pilotry'), repair: crafting }),
    usualClass: 'muscle',
    gunnery: roll('coordination', 'marksmanship'),
    stunts: { ...STUNTS, 'rapid-change': { name: 'rapid change', difficulty: 0, ofBothSpeeds: true } },
    damage: { ...BOOKS.damage, topSpeed: 'either' },
    bailingOut: { ...bailingOutWith(roll('agility', 'jumping')), slowFailure: 6 },
    riding: ridingWith(roll('agility', 'riding'), roll('charisma', 'mettle')),
    teams: { runaways: Object.keys(keyedByName(RUNAWAYS)), stop: 9 },
    weapons: keyedByName(SIEGE_WEAPONS),
    templates: keyedByName(
      OLD_CRAFT.map((craft) => ({ ...craft, skill: craft.drawn ? 'charioteering' : 'pilotry' })),
    ),
  },
};

const SPACE_CLASSES = craftClasses(
  { pilot: roll('mechanical', 'vehicle-operation'), repair: roll('technical', 'vehicle-repair') },
  { pilot: roll('mechanical', 'piloting'), repair: roll('technical', 'flight-systems-repair') },
);

const JUMPS: VehicleRules['jumps'] = {
  trait: roll('mechanical', 'navigation'),
  difficulty: 15,
  distances: keyedByName([
    { name: 'same sector', dice: 1, hours: 24 },
    { name: 'same region', dice: 2, hours: 24 },
    { name: 'next region', dice: 2, hours: 7 * 24 },
    { name: 'far', dice: 2, hours: 30 * 24 },
  ]),
  busyRoute: 0.5,
  hourSavedEvery: 5,
  mishaps: [
    { from: 1, outcome: 'damaged', delayDice: 2 },
    { from: 3, outcome: 'wrong-place' },
    { from: 5, outcome: 'cuts-out', share: 0.5 },
    { from: 7, outcome: 'plot-again', share: 0 },
  ],
  situations: namedDifficulties({ 'no computer': 30 }),
};

export const SPACE_VEHICLES = layered(
  {
    vehicles: {
      ...BOOKS,
      classes: SPACE_CLASSES,
      gunnery: roll('mechanical', 'gunnery'),
      shields: { trait: roll('mechanical', 'shields'), difficulties: [10, 15, 20, 25], overload: 3 },
      tractor: [4, 9, 13, 16],
      jumps: JUMPS,
      bailingOut: bailingOutWith(roll('strength', 'climb-jump')),
      riding: ridingWith(roll('agility', 'riding'), roll('knowledge', 'willpower')),
      hover: HOVER,
      weapons: keyedByName([...GUNS, ...SHIP_WEAPONS]),
      templates: keyedByName([...MODERN_CRAFT, ...STARSHIPS]),
    },
  },
  { vehicles: { classes: { spacecraft: { unit: 'space units', inAtmosphere: 50, closest: 1 } } } },
);
