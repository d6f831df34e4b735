import { describeGear } from '../../creation/describe';
import { gameOf } from '../../testing/table';
import { actor, item } from '../testing/actors';
import { imported } from '../testing/importing';

const range = { short: '10', medium: '30', long: '90' };
const zones = (...rows: [number, number][]) =>
  Object.fromEntries(rows.map(([range, damage], at) => [at + 1, { range, damage }]));

function read(...items: object[]) {
  const { sheet, warnings } = imported('space', actor({}, items));
  const gear = sheet.gear.map((one) => describeGear(gameOf('space'), sheet, one));
  return { gear, first: gear[0], warnings: warnings.map(({ detail }) => detail) };
}
const weapon = (system: object, name = 'Tool') => item('weapon', name, { damage: { score: 12 }, ...system });

it.each([
  ['Ranged', { str: true }, '4D'],
  ['Missile', { str: true }, '4D'],
  ['Explosive', { str: true }, '4D'],
  ['Thrown', { str: true }, '4D'],
  ['Thrown', { muscle: true }, '+4D'],
  ['Missile', { muscle: true, str: false }, '+4D'],
  ['Melee', {}, '+4D'],
  ['Melee', { str: true }, '+4D'],
  ['Melee', { str: false }, '4D'],
  ['Melee', { str: false, muscle: true }, '+4D'],
])('gives a %s weapon with %j the damage %s', (subtype, flags, damage) => {
  expect(read(weapon({ subtype, damage: { score: 12, ...flags } }))).toMatchObject({
    first: { damage },
    warnings: [],
  });
});

it.each([
  ['Melee', ['Cuerpo a cuerpo', 'Mêlée', 'Ближний', 'OD6S.MELEE', 'NONEX_IST_OD6S.MELEE', 'MELEE']],
  ['Ranged', ['Distancia', 'Arme à distance', 'Дальний', 'Misil', 'Снаряд', 'OD6S.RANGED']],
  ['Thrown', ['lanzar', 'Arme de Jet', 'Метание']],
  ['Explosive', ['Explosivo', 'Взрывной']],
])('reads the subtype %s in other languages', (english, others) => {
  const as = (subtype: string) => read(weapon({ subtype, range, blast_radius: zones([2, 0]) }));
  for (const other of others) expect(as(other)).toEqual(as(english));
});

it('judges an unknown subtype by the weapon’s numbers, and says so', () => {
  expect(read(weapon({ subtype: 'Nahkampf' }), weapon({ subtype: 'Fernkampf', range }))).toMatchObject({
    gear: [
      { melee: true, damage: '+4D' },
      { melee: false, damage: '4D' },
    ],
    warnings: [expect.stringContaining('Nahkampf'), expect.stringContaining('Fernkampf')],
  });
});

describe('an explosive', () => {
  const explosive = (system: object) => read(weapon({ subtype: 'Explosive', ...system }));

  it('has the dice of its first zone, and a warning for those of the others', () => {
    expect(
      explosive({ damage: { score: 0 }, blast_radius: zones([2, 5], [5, 3], [9, 1], [0, 0]) }),
    ).toMatchObject({
      first: { damage: '5D', blast: [2, 5, 9], thrown: true, notes: 'damage by zone 5D/3D/1D' },
      warnings: [expect.stringContaining('5D/3D/1D')],
    });
  });

  it('has its score where the zones have no dice, and may be thrown as far as strength allows', () => {
    const thrown = { short: 'STR-4', medium: 'str', long: 'STR + 3' };
    expect(explosive({ range: thrown, blast_radius: zones([3, 0], [8, 0]) })).toMatchObject({
      first: { damage: '4D', blast: [3, 8], strengthRange: { short: -4, medium: 0, long: 3 } },
      warnings: [],
    });
  });

  it('stuns within its stun zones', () => {
    const blast_radius = { 1: { stun_range: 4, stun_damage: 6 } };
    expect(explosive({ damage: {}, stun: { stun_only: true }, blast_radius })).toMatchObject({
      first: { damage: '6D', stun: true, blast: [4] },
      warnings: [],
    });
  });

  it('is not thrown if a gun’s skill fires it', () => {
    const { first } = explosive({ stats: { skill: 'Firearms' }, blast_radius: zones([3, 0]) });
    expect(first).toMatchObject({ thrown: false });
  });
});

describe('a weapon’s modifiers', () => {
  const mods = { damage: 2, attack: 4, difficulty: 5 };
  const gun = (name: string, more = {}) =>
    weapon({ subtype: 'Ranged', range, stats: { skill: 'Firearms' }, ...more }, name);

  it('change its damage and its attacks', () => {
    expect(read(gun('Rifle', { mods }), weapon({ subtype: 'Melee' }))).toMatchObject({
      first: {
        damage: '4D+2',
        modifiers: [
          { on: 'attack', trait: 'firearms', add: '+1D+1' },
          { on: 'attack', trait: 'firearms', add: '-5' },
        ],
      },
      warnings: [],
    });
  });

  it('stay notes where they would also help another weapon', () => {
    const { first, warnings } = read(gun('Rifle', { mods }), gun('Pistol'));
    expect(first).toMatchObject({ damage: '4D+2', notes: 'attack modifier +1D+1; difficulty modifier 5' });
    expect([first?.modifiers, warnings.length]).toEqual([undefined, 2]);
  });
});

it.each([
  [{ stun: { score: 12 } }, { damage: '4D', stunSetting: true }, 0],
  [{ stun: { score: 9 } }, { stunSetting: true, notes: 'stun damage 3D' }, 1],
  [{ stun: { score: 9, stun_only: true }, damage: {} }, { damage: '3D', stun: true }, 0],
  [{ scale: { score: 6 }, ammo: 8, rof: 3 }, { scale: 6, ammo: 8, notes: 'rate of fire 3' }, 0],
  [{ price: 'M', cost: 300 }, { price: 15, cost: 300 }, 0],
  [{ cost: 'E(VE)' }, { notes: 'cost E(VE)' }, 0],
  [{ damaged: 1 }, { damage: '3D', notes: 'damaged' }, 1],
  [{ damaged: 4 }, { equipped: false }, 1],
  [{ damage: { score: 0 } }, { damage: '0D' }, 1],
  [{ range: { short: 'AGI', medium: 'AGI+1', long: 'AGI+2' } }, { notes: 'range AGI/AGI+1/AGI+2' }, 1],
  [{ mods: { damage: '1D' }, ammo: 'belt' }, { damage: '4D', notes: 'damage modifier 1D; ammo belt' }, 2],
])('reads a gun with %j', (system, first, warned) => {
  const gun = read(weapon({ subtype: 'Ranged', range, ...system }));
  expect(gun.first).toMatchObject(first);
  expect(gun.warnings).toHaveLength(warned);
});

it('takes its damage off armor', () => {
  expect(read(item('armor', 'Vest', { pr: 7, er: 2, damaged: 2 }))).toMatchObject({
    first: { armor: '+1D+1', energyArmor: '+0' },
    warnings: [expect.stringContaining('+2D+1 physical')],
  });
});
