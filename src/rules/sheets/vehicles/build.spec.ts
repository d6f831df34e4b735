import { Refusal } from '../../kernel/refusal';
import { BUILT_IN_RULESETS, resolveRuleset } from '../../rulesets';
import { accepted, gameOf } from '../testing/table';
import { buildVehicle } from './build';
import { describeVehicle } from './describe';
import type { VehicleDescription } from './description';

const make = (game: string, description: Omit<VehicleDescription, 'name'>, houseRules = {}) =>
  buildVehicle(gameOf(game, houseRules), { name: 'It', ...description }, { id: 'it', owner: null });

const read = (game: string, description: Omit<VehicleDescription, 'name'>, houseRules = {}) =>
  describeVehicle(gameOf(game, houseRules), accepted(make(game, description, houseRules)));

it.each([
  ['small motorcycle', 3, 84, 2, '3D+2', '+3D'],
  ['mid-size car', 6, 70, 6, '4D+2', '+1D+1'],
  ['sports car', 6, 107, 4, '4D+1', '+3D'],
  ['city bus', 10, 49, 81, '5D+2', '-4D'],
  ['helicopter', 10, 126, 5, '6D+1', '+3D'],
  ['chariot', 3, 18, 2, '4D', '-2'],
  ['wagon', 5, 12, 8, '4D+1', '0'],
  ['longship', 12, 4, 120, '6D+2', '0'],
  ['war galley', 21, 12, 540, '7D+1', '-2D'],
])('has the %s of the books', (template, scale, move, seats, toughness, maneuverability) => {
  expect(read('adventure', { template })).toMatchObject({ scale, move, seats, toughness, maneuverability });
});

it.each([
  ['in-system defender', 8, '+2D', '1D', '2D', 1, 27, { quantity: 2, arcs: ['fore'] }],
  ['light freighter', 7, '0', '2D', '1D', 3, 41, {}],
  ['shuttle', 7, '0', '1D+2', '0D+2', 2, 26, { arcs: ['fore'] }],
])('has the %s of D6 Space', (template, move, maneuverability, toughness, shields, crew, price, gun) => {
  const weapons = [{ damage: '3D', range: { short: 8, medium: 25, long: 40 }, ...gun }];
  expect(read('space', { template })).toMatchObject({
    class: 'spacecraft',
    move,
    maneuverability,
    toughness,
    shields,
    crew,
    price,
    weapons,
  });
});

it('has the star fighter of Mini Six, whose Move is dice', () => {
  expect(read('mini-six', { template: 'Star Fighter' })).toMatchObject({
    ...{ scale: 6, toughness: '2D+1', maneuverability: '+3D+2', move: '4D' },
    weapons: [{ damage: '4D' }],
  });
});

it.each(BUILT_IN_RULESETS.filter(({ vehicles }) => vehicles))(
  'builds every template of $id, and builds it again from its description',
  (game) => {
    for (const template of Object.keys(game.vehicles!.templates)) {
      const sheet = accepted(make(game.id, { template }));
      expect(make(game.id, describeVehicle(game, sheet))).toEqual(sheet);
    }
  },
);

it('gives vehicles to the three books, to classic and to Mini Six', () => {
  expect(BUILT_IN_RULESETS.filter(({ vehicles }) => vehicles).map(({ id }) => id)).toEqual([
    'classic',
    'adventure',
    'fantasy',
    'space',
    'mini-six',
  ]);
  expect(make('quick', { toughness: '3D' })).toMatchObject({ code: 'not-in-this-game' });
});

it.each([
  ['adventure', 'blaster cannon', { damage: '3D', range: { short: 200, medium: 500, long: 1500 } }],
  ['adventure', 'laser', { damage: '5D', range: { short: 250, medium: 750, long: 1750 } }],
  ['adventure', 'rockets', { damage: '6D+2', range: { short: 400, medium: 1500, long: 3000 } }],
  ['fantasy', 'small cannon', { damage: '4D', range: { short: 50, medium: 200, long: 800 }, every: 2 }],
  ['fantasy', 'large cannon', { damage: '5D', range: { short: 50, medium: 150, long: 500 }, every: 2 }],
  ['fantasy', 'catapult', { damage: '3D+2', range: { short: 45, medium: 90, long: 180 }, difficulty: 5 }],
  ['space', 'small blaster cannon', { damage: '3D+2', range: { short: 8, medium: 25, long: 40 } }],
  ['space', 'medium laser', { damage: '7D', range: { short: 3, medium: 12, long: 25 } }],
  ['space', 'torpedo', { damage: '9D', range: { short: 1, medium: 3, long: 7 }, ammo: 1 }],
  ['space', 'tractor beam', { damage: '2D', range: { short: 5, medium: 15, long: 30 }, tractor: true }],
])('mounts %s’s %s by name', (game, name, numbers) => {
  expect(read(game, { toughness: '3D', weapons: [{ name }] }).weapons).toMatchObject([numbers]);
});

it('takes a weapon without a range for a gun, and arcs by other names', () => {
  const weapons = [
    { name: 'gun', damage: '4D', arcs: ['Rear', 'front'] },
    { name: 'dome', damage: '4D', arcs: ['turret'] },
  ];
  expect(read('space', { toughness: '3D', weapons }).weapons).toEqual([
    { name: 'gun', damage: '4D', arcs: ['fore', 'aft'], custom: true },
    { name: 'dome', damage: '4D', custom: true },
  ]);
});

it.each([
  ['-4D', '-4D'],
  ['−2', '-2'],
  ['-1D-1', '-1D-1'],
  ['1d+1', '+1D+1'],
  ['2', '+2'],
  ['0', '0'],
])('reads a Maneuverability of %s as %s', (typed, maneuverability) => {
  expect(read('space', { toughness: '3D', maneuverability: typed })).toMatchObject({ maneuverability });
});

it('gives a hovering version 1D more Maneuverability, at one price level more', () => {
  expect(read('space', { template: 'shuttle', hover: true })).toMatchObject({
    maneuverability: '+1D',
    price: 31,
  });
});

it('takes a vehicle with shields or a drive for a starship', () => {
  const classOfOne = (more: object) => read('space', { toughness: '3D', ...more }).class;
  expect([{}, { shields: '0' }, { shields: '1D' }, { drive: 1 }].map(classOfOne)).toEqual([
    'motor',
    'motor',
    'spacecraft',
    'spacecraft',
  ]);
});

it('lists every field that it cannot read', () => {
  const refusal = make('space', {
    toughness: 'lots',
    move: '4D',
    seats: 2,
    crew: 3,
    class: 'submarine',
    arcs: { fore: '1D' },
    weapons: [{ name: 'pea shooter' }],
  });
  expect(refusal).toMatchObject({ code: 'invalid-vehicle' });
  expect((refusal as Refusal).faults.map(({ pointer }) => pointer).sort()).toEqual([
    '/arcs',
    '/class',
    '/crew',
    '/move',
    '/toughness',
    '/weapons/0/damage',
  ]);
  expect(make('space', {})).toMatchObject({ faults: [{ pointer: '/toughness' }] });
});

it('takes templates and weapons from house rules, and refuses those that lead nowhere', () => {
  const vehicles = { templates: { sled: { name: 'sled', toughness: '2D', move: 20 }, shuttle: null } };
  expect(read('space', { template: 'sled' }, { vehicles })).toMatchObject({ toughness: '2D', move: 20 });
  expect(make('space', { template: 'shuttle' }, { vehicles })).toMatchObject({ code: 'unknown-template' });
  expect(
    resolveRuleset('space', { vehicles: { usualClass: 'raft', speeds: { stopped: null } } }),
  ).toMatchObject({
    faults: [{ pointer: '/houseRules/vehicles/usualClass' }, { pointer: '/houseRules/vehicles/speeds' }],
  });
});
