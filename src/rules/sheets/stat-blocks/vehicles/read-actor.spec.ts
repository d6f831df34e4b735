import { imported } from '../testing/importing';
import { importedCraft, refusedCraft } from '../testing/vehicles';

const laser = {
  name: 'Twin guns',
  type: 'starship-weapon',
  system: {
    description: '<p>Runs <b>hot</b>.</p>',
    quantity: 2,
    scale: { type: 'Number', score: 0 },
    arc: { value: 'Front, Left' },
    crew: { value: 1 },
    skill: { value: 'Gunnery' },
    fire_control: { score: 6 },
    range: { short: 3, medium: '12', long: 25 },
    damage: { type: 'e', score: 15 },
    linked: { value: 2 },
    mods: { attack: 1, damage: 3, difficulty: 2 },
  },
};

const system = {
  attributes: { mec: { base: 0, mod: 0, min: 3, max: 15 } },
  vehicle_type: { value: 'Courier', label: 'OD6S.VEHICLE_TYPE' },
  damage: { value: 'OD6S.DAMAGE_VERY_LIGHT' },
  scale: { score: 18 },
  maneuverability: { score: -4 },
  toughness: { score: '13' },
  armor: { score: null },
  move: { value: 8 },
  crew: { value: 2 },
  passengers: { value: 4 },
  skill: { value: 'Piloting' },
  shields: { value: 5, allocated: 5, arcs: { front: { value: 3 }, left: { value: 2 }, rear: { value: 0 } } },
  interstellar_drive: { value: 0.5 },
  price: { value: 'VD' },
  cost: { value: 90_000 },
  length: { value: 21.5 },
};
const ship = { name: 'Heron', type: 'starship', system, items: [laser] };
const pilot = { name: 'Ida', type: 'npc', system: { attributes: { agi: { base: 9 } } } };
const read = (actor: unknown, game = 'space') => importedCraft(game, JSON.stringify(actor));

describe('a Foundry vehicle', () => {
  it('has its pips as dice, and its weapons with their modifiers', () => {
    const { vehicle, warnings } = read(ship);
    expect(vehicle).toMatchObject({
      ...{ name: 'Heron', class: 'spacecraft', skill: 'piloting', scale: 18, move: 8, crew: 2, seats: 6 },
      ...{ toughness: '4D+1', maneuverability: '-1D-1', shields: '1D+2', arcs: { fore: '1D', port: '0D+2' } },
      ...{ drive: 0.5, price: 25, cost: 90_000, enclosed: true, health: { wound: 'very-light' } },
      notes: 'Type: Courier\nLength: 21.5',
    });
    expect(vehicle.weapons).toEqual([
      {
        ...{
          name: 'Twin guns',
          custom: true,
          quantity: 2,
          damage: '6D',
          fireControl: '+2D+1',
          difficulty: 2,
        },
        ...{ energy: true, arcs: ['fore', 'port'], range: { short: 3, medium: 12, long: 25 } },
        notes: 'Runs hot.; Linked: 2',
      },
    ]);
    expect(warnings).toEqual([]);
  });

  it('is the same in the older form', () => {
    const older = {
      name: 'Heron',
      type: ' Starship',
      data: system,
      items: [{ ...laser, system: undefined, data: laser.system }],
    };
    expect(read(older).vehicles).toEqual(read(ship).vehicles);
  });

  it('stays on the ground if it is a vehicle, whatever its shields', () => {
    const car = {
      name: 'Limo',
      type: 'vehicle',
      system: { toughness: { score: 12 }, shields: { value: 3 } },
    };
    expect(read(car).vehicle).toMatchObject({ class: 'motor', enclosed: false });
    const sealed = { ...car, system: { ...car.system, cover: { value: 'NONEX_IST_OD6S.COVER_FULL' } } };
    expect(read(sealed).vehicle.enclosed).toBe(true);
  });

  it('notes its sensors, its pilot, its cargo and its effects, and warns of their dice', () => {
    const { vehicle, warnings } = read({
      ...ship,
      system: {
        ...system,
        attributes: { mec: { base: 10 } },
        sensors: { types: { scan: { score: 4, range: 50 } } },
      },
      items: [
        { name: 'Piloting', type: 'skill', system: { base: 3 } },
        { name: 'Rations', type: 'starship-gear', system: { quantity: 12 } },
      ],
      effects: [{ name: 'Tuned', changes: [{ key: 'system.move.value', value: 2 }] }],
    });
    expect(vehicle.notes.split('\n')).toEqual([
      'Type: Courier',
      'Pilot’s Mechanical: 3D+1',
      'Length: 21.5',
      'Sensors scan: 1D+1',
      'Sensors scan range: 50',
      'skill: Piloting (Base: 1D)',
      'starship-gear: Rations (Quantity: 12)',
      'Effect: Tuned (system.move.value 2)',
    ]);
    expect(warnings.map(({ code }) => code)).toEqual(Array(4).fill('unread-text'));
  });

  it('has its scale in dice in Mini Six, where its Move is no rating', () => {
    const { vehicle, warnings } = read(ship, 'mini-six');
    expect(vehicle).toMatchObject({ scale: 6, move: '0D' });
    expect(warnings.map(({ detail }) => detail)).toContainEqual(expect.stringMatching(/"Move: 8".*in dice/));
  });

  it('is read from a compendium, and each import skips what the other takes', () => {
    const pack = [{ ...ship, _id: 'a', name: 'Old' }, pilot, { ...ship, _id: 'a' }]
      .map((one) => JSON.stringify(one))
      .join('\n');
    expect(importedCraft('space', pack)).toMatchObject({
      names: ['Heron'],
      warnings: [{ code: 'skipped', line: 2, detail: expect.stringContaining('/v1/characters/import') }],
    });
    expect(imported('space', pack).warnings).toContainEqual(
      expect.objectContaining({
        code: 'skipped',
        line: 3,
        detail: expect.stringContaining('/v1/vehicles/import'),
      }),
    );
  });

  it.each([
    [pilot, 'no-vehicles', /"Ida" is no vehicle.*\/v1\/characters\/import/],
    [laser, 'no-vehicles', /starship-weapon "Twin guns" is no vehicle/],
    [[], 'no-vehicles', /empty/],
    [{ ...ship, system: { toughness: { score: 'thick' } } }, 'invalid-actor', /"Toughness: thick"/],
    [{ ...ship, system: {} }, 'invalid-actor', /no Toughness/],
    [{ ...ship, _stats: { systemId: 'dnd5e' } }, 'unknown-format', /"dnd5e"/],
    [{ hull: '4D', speed: 8 }, 'unknown-format', /no known format/],
  ])('is refused with the cause: %#', (actor, code, cause) => {
    expect(refusedCraft('space', JSON.stringify(actor))).toMatchObject({
      code,
      detail: expect.stringMatching(cause),
    });
  });
});
