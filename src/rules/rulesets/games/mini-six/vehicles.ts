import type { ListedMountedWeapon, VehicleTemplate } from '../../schema/vehicle-stats';
import type { VehicleRules } from '../../schema/vehicles';
import { keyedByName, rangeOf } from '../lists';
import { roll } from '../traits';
import { craftClasses, REGAIN_CONTROL, REPAIR_GRADES, vehicleTrack } from '../vehicle-parts';

type Row = [
  name: string,
  scale: number,
  body: string,
  maneuverability: string,
  move: string,
  crew: number,
  passengers: number,
];

const craft = (
  [name, scale, toughness, maneuverability, move, crew, passengers]: Row,
  more: Partial<VehicleTemplate> = {},
): VehicleTemplate => ({
  name,
  scale,
  toughness,
  maneuverability,
  move,
  crew,
  seats: crew + passengers,
  ...more,
});

const cannons = (name: string, damage: string, quantity: number): ListedMountedWeapon => ({
  name,
  damage,
  quantity,
  range: rangeOf(10, 30, 50),
  every: 3,
});

const MILE = 5280;
const SAIL = { class: 'muscle' };
const SHIP = { class: 'spacecraft', enclosed: true };

const TEMPLATES = [
  craft(['air ship', 4, '2D', '0D', '1D', 4, 12], { class: 'aircraft' }),
  craft(['automaton', 2, '5D', '0D', '1D', 1, 0], {
    skill: 'command',
    weapons: [{ name: 'mace', damage: '3D', melee: true }],
  }),
  craft(['galleon', 4, '4D', '0D', '2D', 70, 30], {
    ...SAIL,
    weapons: [cannons('cannon', '4D', 16), cannons('light cannon', '2D+2', 8)],
  }),
  craft(['small ship', 4, '2D+2', '1D', '2D+2', 12, 8], { ...SAIL, weapons: [cannons('cannon', '2D+2', 6)] }),
  craft(['car', 2, '2D', '1D', '2D+1', 1, 4]),
  craft(['fighter jet', 6, '2D', '3D', '3D', 2, 0], {
    class: 'aircraft',
    enclosed: true,
    weapons: [
      { name: 'guns', damage: '2D', range: rangeOf(30, 50, 100) },
      { name: 'missile', damage: '4D', range: rangeOf(MILE / 2, 2 * MILE, 5 * MILE), ammo: 4 },
    ],
  }),
  craft(['motorcycle', 2, '1D+2', '2D', '2D+2', 1, 1]),
  craft(['tank', 4, '6D', '1D', '2D', 3, 1], {
    enclosed: true,
    weapons: [{ name: 'main gun', damage: '6D', range: rangeOf(MILE / 2, MILE, 2 * MILE) }],
  }),
  craft(['air cycle', 2, '1D+2', '2D', '3D', 1, 1], { class: 'aircraft' }),
  craft(['capital ship', 12, '6D', '0D', '1D', 5000, 500], {
    ...SHIP,
    skill: 'command',
    weapons: [
      { name: 'anti-aircraft gun', damage: '3D', quantity: 100, scale: 6, range: rangeOf(1, 3, 5) },
      { name: 'plasma cannon', damage: '4D+1', quantity: 32, range: rangeOf(5, 10, 15) },
      { name: 'warhead', damage: '8D', ammo: 6, range: rangeOf(15, 15, 15) },
    ],
  }),
  craft(['mecha', 4, '5D+1', '1D', '2D', 1, 0], {
    enclosed: true,
    weapons: [
      { name: 'arm gun', damage: '4D', range: rangeOf(1200, MILE / 2, MILE) },
      { name: 'punch', damage: '5D', melee: true },
    ],
  }),
  craft(['star fighter', 6, '2D+1', '3D+2', '4D', 1, 1], {
    ...SHIP,
    weapons: [{ name: 'twin guns', aliases: ['guns'], damage: '4D', range: rangeOf(1, 3, 5) }],
  }),
  craft(['star yacht', 6, '3D+1', '1D', '3D', 2, 8], SHIP),
];

const repair = roll('wit', 'repair');
const classes = craftClasses(
  { pilot: roll('agility', 'drive'), repair },
  { pilot: roll('agility', 'pilot'), repair },
);

export const MINI_SIX_VEHICLES: VehicleRules = {
  classes: {
    ...classes,
    ...(classes.spacecraft && { spacecraft: { ...classes.spacecraft, unit: 'space units', closest: 1 } }),
  },
  usualClass: 'motor',
  moveInDice: true,
  gunnery: roll('agility', 'bfg'),
  speeds: {
    stopped: { name: 'stopped', aliases: ['stop'], multiple: 0, actions: 0, difficulty: 0 },
    cruising: { name: 'cruising', aliases: ['moving'], multiple: 1, actions: 0, difficulty: 0 },
  },
  speedChange: 1,
  busyDifficulty: 0,
  terrains: {},
  stunts: { 'regain-control': REGAIN_CONTROL },
  situations: {},
  ramming: { kind: 'contest', difficulty: 0, angles: {} },
  damage: {
    injury: vehicleTrack({}, { penalty: 1 }, { penalty: 2 }, { penalty: 3 }),
    levels: { severe: { slows: 1 } },
    topSpeed: 'at-zero',
    parts: {
      briefAt: 1,
      lastingAt: 2,
      wreckedAt: 3,
      faces: ['maneuverability', 'system', 'system', 'hull', 'hull', 'hull'],
    },
  },
  repair: { grades: REPAIR_GRADES, situations: {} },
  salvo: { trait: roll('charm', 'command'), difficulty: 5, step: 5 },
  weapons: {},
  templates: keyedByName(TEMPLATES),
};
