import { describeSheet } from '../../creation/describe';
import { gameOf } from '../../testing/table';
import { actor, attributes, item } from '../testing/actors';
import { imported } from '../testing/importing';

const adding = (key: string, value: string | number = '3') => ({ key, value, mode: 2 });
const effect = (changes: object[], more = {}) => ({ name: 'Stim', changes, ...more });
const SKILLS = [
  item('skill', 'Beekeeping', { attribute: 'kno', base: 3 }),
  item('specialization', 'Rivet Guns', { attribute: 'agi', skill: 'Firearms', base: 3 }),
];

function read(effects: object[], items: object[] = [], system = {}) {
  const { sheet, warnings, ratings } = imported('space', actor(system, [...SKILLS, ...items], { effects }));
  return { effects: [], ...describeSheet(gameOf('space'), sheet), warnings, ratings };
}

it.each([
  ['system.attributes.per.mod', '3', { on: 'roll', trait: 'Perception', add: '+1D' }],
  ['data.attributes.agi.mod', -4, { on: 'roll', trait: 'Agility', add: '-1D-1' }],
  ['system.customeffects.skills.Lift', '+2', { on: 'roll', trait: 'lift', add: '+2' }],
  ['system.items.skills.Beekeeping.system.mod', '3', { on: 'roll', trait: 'Beekeeping' }],
  ['system.customeffects.specializations.Rivet Guns', '3', { trait: 'firearms: Rivet Guns' }],
  ['system.ranged.mod', '3', { on: 'attack', range: ['point-blank', 'short', 'medium', 'long'] }],
  ['system.melee.mod', '3', { on: 'attack', trait: 'melee combat' }],
  ['system.brawl.mod', '3', { on: 'attack', trait: 'brawling' }],
  ['system.dodge.mod', '3', { on: 'evasion', trait: 'dodge' }],
  ['system.parry.mod', '3', { on: 'evasion', trait: 'melee combat' }],
  ['system.block.mod', '3', { on: 'evasion', trait: 'brawling' }],
  ['system.initiative.mod', '3', { on: 'initiative', add: '+1D' }],
  ['system.strengthdamage.mod', '3', { on: 'damage', range: ['melee'] }],
  ['system.er.mod', '6', { on: 'resistance', against: 'energy', add: '+2D' }],
  ['system.move.mod', '-4', { on: 'move', add: '-4' }],
  ['system.roll_mod', '-3', { on: 'roll', add: '-1D' }],
])('reads a change to %s by %j as a modifier', (key, value, modifier) => {
  expect(read([effect([adding(key, value)])])).toMatchObject({
    effects: [{ name: 'Stim', modifiers: [modifier] }],
    warnings: [],
  });
});

it('reads the oldest and the newest form alike', () => {
  const older = { label: 'Stim', changes: [adding('data.dodge.mod')], duration: { seconds: 600 } };
  const changes = [{ key: 'system.dodge.mod', value: 3, type: 'add' }];
  const newer = { name: 'Stim', system: { changes }, duration: { value: 10, units: 'minutes' } };
  expect(read([older]).effects).toMatchObject([{ name: 'Stim', minutes: 10 }]);
  expect(read([newer])).toEqual(read([older]));
});

it.each([
  [effect([adding('system.dodge.mod')], { disabled: true }), 'Stim: dodge.mod 3'],
  [effect([adding('system.dodge.mod', '@system.attributes.agi.score@')]), '@system.attributes.agi.score@'],
  [effect([{ key: 'system.move.value', value: '0', mode: 5 }]), 'Stim: move.value 0 (mode 5)'],
  [effect([adding('system.customeffects.skills.Juggling')]), 'Juggling 3'],
  [effect([], { name: 'Prone' }), 'Effect: Prone'],
])('keeps %j in the notes, with a warning', (one, words) => {
  expect(read([one])).toMatchObject({
    effects: [],
    notes: expect.stringContaining(words),
    warnings: [{ code: 'unread-text' }],
  });
});

describe('an item’s effect', () => {
  const quick = effect([adding('system.initiative.mod')]);
  const holding = (type: string, system = {}, effects = [quick]) => ({
    ...item(type, 'Wires', system),
    _id: 'w1',
    effects,
  });
  const modifiers = [{ on: 'initiative', add: '+1D' }];

  it.each([
    ['is only on the item', []],
    ['has a copy on the actor', [{ ...quick, transfer: false, origin: 'Actor.a1.Item.w1' }]],
  ])('goes with the item, once, if it %s', (_, copies) => {
    const { gear, effects } = read(copies, [holding('cybernetic', { equipped: { value: false } })]);
    expect({ gear, effects }).toMatchObject({ gear: [{ equipped: true, modifiers }], effects: [] });
  });

  it('waits with an item that is put away', () => {
    const stowed = holding('gear', { equipped: { value: false } }, [{ ...quick, disabled: true } as never]);
    expect(read([], [stowed]).gear).toMatchObject([{ equipped: false, modifiers }]);
  });

  it('is a note on something that is used up', () => {
    const { gear = [], warnings } = read([], [holding('gear', { consumable: true })]);
    expect([gear[0]?.modifiers, gear[0]?.notes, warnings.length]).toEqual([
      undefined,
      'Stim: initiative.mod 3',
      1,
    ]);
  });

  it('is the character’s own if the item is an advantage', () => {
    expect(read([], [holding('advantage')])).toMatchObject({
      advantages: ['Wires'],
      effects: [{ modifiers }],
    });
  });
});

it('counts once a bonus that is both stored and given by an effect', () => {
  const raised = { attributes: { ...attributes, per: { base: 6, mod: 3 } } };
  expect(read([], [], raised).ratings.Perception).toBe('3D');
  expect(read([effect([adding('system.attributes.per.mod')])], [], raised).ratings.Perception).toBe('2D');
});

it('makes one effect of the modifiers that were typed on the sheet', () => {
  expect(read([], [], { roll_mod: -3, customeffects: { skills: { Dodge: 2 } } }).effects).toMatchObject([
    { name: 'Sheet modifiers', modifiers: [{ add: '-1D' }, { trait: 'dodge', add: '+2' }] },
  ]);
});

it('keeps in the notes what a sheet has no room for', () => {
  const many = Array.from({ length: 31 }, (_, at) =>
    effect([adding('system.dodge.mod')], { name: `Charm ${at}` }),
  );
  const { effects, notes } = read(many);
  expect([effects.length, notes]).toEqual([30, 'Charm 30: dodge.mod 3']);
});
