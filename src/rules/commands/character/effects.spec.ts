import { grimoire } from '../../sheets/testing/grimoire';
import { ANA, BEN, rated, Table } from '../../sheets/testing/table';
import { checkCharacter } from './check';
import { damageCharacter } from './damage';
import { addEffect, endEffect } from './effects';
import { restCharacter } from './rest';

const game = grimoire();
const MARA = { character: 'Mara' };

function under(effect, more = {}) {
  const attributes = rated({ Physique: '3D', Perception: '3D' });
  const table = new Table(game, { name: 'Mara', kind: 'pc', owner: 'ana', attributes, ...more });
  if (effect) table.play(addEffect, { ...MARA, ...effect });
  return table;
}

const codeOf = (table, trait, more = {}) =>
  table.playWith(2, checkCharacter, { ...MARA, trait, ...more }).rolls[0].code;

it('gives and ends an effect outside a fight, as openly as the sheet is kept', () => {
  const table = under(null);

  expect(table.play(addEffect, { ...MARA, name: 'Poisoned' })).toMatchObject({
    text: 'Mara gains the effect “Poisoned” for 30 minutes.',
    visibility: 'private',
    summary: 'Mara gains an effect.',
  });
  expect(codeOf(table, 'search')).toBe('3D-1');
  expect(table.play(endEffect, { ...MARA, effect: table.sheet('Mara').effects[0].id })).toMatchObject({
    text: '“Poisoned” on Mara ends.',
    visibility: 'private',
  });
  expect(table.sheet('Mara').effects).toEqual([]);
  expect(under(null, { open: true }).play(addEffect, { ...MARA, name: 'Poisoned' }).visibility).toBe(
    'public',
  );
});

it('lets the game master give by name what an option or a power would', () => {
  expect(codeOf(under({ name: 'Iron Will', rank: 2 }), 'willpower')).toBe('3D');
  expect(codeOf(under({ name: 'Heighten', trait: 'Perception' }), 'search')).toBe('4D');
});

it('runs minutes down in a rest', () => {
  const table = under({ name: 'Poisoned' });

  table.play(restCharacter, { ...MARA, minutes: 29 });
  expect(table.effects('Mara')).toEqual(['Poisoned']);
  expect(table.play(restCharacter, { ...MARA, minutes: 1 }).text).toBe(
    'Mara rests for 1 minute. An effect on Mara ends.',
  );
  expect(table.sheet('Mara').effects).toEqual([]);
});

it.each([{ rounds: 5 }, { untilTurnOf: 'Mara' }])('lets no effect of %j outlast a rest', (time) => {
  const table = under({ name: 'Poisoned', ...time });
  table.play(restCharacter, { ...MARA, minutes: 1 });

  expect(table.effects('Mara')).toEqual([]);
});

it('uses an effect up in the first check that it changes', () => {
  const table = under({
    name: 'Hint',
    modifiers: [{ on: 'roll', trait: 'search', add: '+1D' }],
    untilUsed: true,
  });

  expect(['lifting', 'search', 'search'].map((trait) => codeOf(table, trait))).toEqual(['3D', '4D', '3D']);
});

it('uses a salve up in the recovery that it helps', () => {
  const salve = { name: 'Salve', modifiers: [{ on: 'recovery', add: '+1D' }], untilUsed: true };
  const table = under(salve, { health: { wound: 'wounded' } });

  expect(table.playWith(2, restCharacter, { ...MARA, days: 3 }).rolls[0].code).toBe('4D');
  expect(table.effects('Mara')).toEqual([]);
});

it('uses a ward up on a blow, and ends what lasts until a hurt', () => {
  const table = under({ name: 'Ward', modifiers: [{ on: 'armor', add: '+2D' }], untilUsed: true });
  table.play(addEffect, { ...MARA, name: 'Focus', modifiers: [], untilHurt: true });

  table.playWith(2, damageCharacter, { ...MARA, damage: { total: 8 } });
  expect(table.effects('Mara')).toEqual(['Focus']);
  table.playWith(2, damageCharacter, { ...MARA, damage: { total: 8 } });
  expect(table.effects('Mara')).toEqual([]);
});

it('stops a check by someone who cannot act, who still resists', () => {
  const table = under({ name: 'Frozen' });

  expect(table.refusal(checkCharacter, { ...MARA, trait: 'search' })?.code).toBe('cannot-act');
  expect(codeOf(table, 'Physique', { purpose: 'resistance' })).toBe('3D');
});

it('leaves effects to the game master, and tells a stranger nothing of which there are', () => {
  const table = under({ name: 'Poisoned' });

  expect(table.refusal(addEffect, { ...MARA, name: 'Blessed' }, ANA)?.code).toBe('gm-only');
  expect(table.refusal(endEffect, { ...MARA, effect: 'Poisoned' }, ANA)?.code).toBe('gm-only');
  expect(table.refusal(endEffect, { ...MARA, effect: 'Blessed' }, ANA)?.code).toBe('no-such-effect');
  expect(table.refusal(endEffect, { ...MARA, effect: 'Poisoned' }, BEN)).toEqual(
    table.refusal(endEffect, { ...MARA, effect: 'Blessed' }, BEN),
  );
});

const oneOf = (modifier) => ({ modifiers: [{ on: 'roll', add: '+1', ...modifier }] });

it.each([
  [{}, '/name'],
  [oneOf({ trait: 'basket weaving' }), '/modifiers/0/trait'],
  [oneOf({ traits: ['search', 'Hex'] }), '/modifiers/0/traits/1'],
  [oneOf({ add: 'lots' }), '/modifiers/0/add'],
  [oneOf({ add: undefined }), '/modifiers/0/add'],
  [oneOf({ add: undefined, diceOf: 'Hex' }), '/modifiers/0/diceOf'],
  [oneOf({ on: 'move', trait: 'search' }), '/modifiers/0/trait'],
  [oneOf({ against: 'energy' }), '/modifiers/0/against'],
  [{ modifiers: Array(10_000).fill({ on: 'roll', add: '+1' }) }, '/modifiers'],
  [{ name: 'Blessed', rounds: 1, minutes: 1 }, '/minutes'],
  [{ name: 'Blessed', rounds: 1, untilTurnOf: 'Mara' }, '/untilTurnOf'],
  [{ name: 'Blessed', untilTurnOf: 'Nobody' }, '/untilTurnOf'],
  [{ name: 'Blessed', trait: 'search' }, '/trait'],
  [{ name: 'Heighten' }, '/traits'],
])('refuses faulty effect %#', (effect, pointer) => {
  expect(under(null).refusal(addEffect, { ...MARA, name: 'Hex', ...effect })?.faults).toMatchObject([
    { pointer },
  ]);
});
