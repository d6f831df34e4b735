import { damageRoll } from './damage-rolls';
import { resistanceTo } from './resistance';
import { after } from './evolve';
import { moveGear } from './gear';
import { takeBlow } from './injury';
import { fits, invert } from './invert';
import { changePoints } from './points';
import { gameOf, rated, scripted, sheetOf } from './testing/table';
import { bareHands, weaponInHand, weaponTrait } from './weapons';

const armed = (name, weapon, rest = {}) => {
  const game = gameOf(name);
  const sheet = sheetOf(game, { name: 'A', gear: [{ name: weapon }], ...rest });
  return [game, sheet, weaponInHand(sheet) ?? bareHands(game)];
};

it.each([
  ['classic', 'long sword', 'melee', {}, 'melee combat'],
  ['classic', 'nothing', 'melee', {}, 'brawling'],
  ['classic', 'long bow', 'ranged', {}, 'missile weapons'],
  ['fantasy', 'long bow', 'ranged', {}, 'marksmanship'],
  [
    'space',
    'blaster rifle',
    'ranged',
    { skills: rated({ 'firearms: blaster rifles': '5D' }) },
    'firearms: blaster rifles',
  ],
  ['quick', 'knife', 'melee', {}, 'melee'],
  ['quick', 'knife', 'thrown', {}, 'throwing weapons'],
  ['dnd6', 'dagger', 'melee', {}, 'Finesse'],
  ['dnd6', 'greataxe', 'melee', {}, 'Brawn'],
  ['dnd6', 'sword', 'melee', { skills: [{ name: 'Swords', attribute: 'Brawn', rating: '3D' }] }, 'Swords'],
  ['d4', 'sling', 'ranged', {}, 'Dexterity'],
])('in %s, %s is wielded (%s) by the right trait', (game, weapon, use, rest, trait) => {
  expect(weaponTrait(...armed(game, weapon, rest), use).name).toBe(trait);
});

it.each([
  ['classic', 'long sword', { Physique: '3D+2' }, '4D+2'],
  ['classic', 'pistol', { Physique: '3D+2' }, '3D+2'],
  ['quick', 'knife', { STR: '3D+2' }, '4D+2'],
  ['dnd6', 'bow', { Brawn: '3D' }, '5D'],
  ['dnd6', 'crossbow', { Brawn: '3D' }, '4D'],
  ['d4', 'sword', { STR: 'd8' }, 'd6'],
])('in %s, %s with %j does %s', (game, weapon, attributes, code) => {
  expect(damageRoll(...armed(game, weapon, { attributes: rated(attributes) })).code).toBe(code);
});

it('resists an energy weapon with the armor’s energy value', () => {
  const [game, sheet] = armed('space', '', { gear: [{ name: 'suit', armor: '+2D', energyArmor: '+1D' }] });
  expect([false, true].map((energy) => resistanceTo(game, sheet, { energy }).roll.code)).toEqual([
    '3D',
    '2D',
  ]);
});

it('resists with no roll at all when there is no die to throw', () => {
  const [game, sheet] = armed('classic', 'soft leather', { attributes: rated({ Physique: '0D' }) });
  expect(resistanceTo(game, sheet).roll).toBe(2);
});

describe('undoing', () => {
  const [game, sheet, knife] = armed('quick', 'knife');
  const events = [
    ...takeBlow(game, sheet, { margin: 6 }, scripted()),
    ...moveGear(game, sheet, knife, 'dropped'),
    ...changePoints(sheet, 'fate', -1),
  ];
  const inverses = events.flatMap((event) => invert(event) ?? []).reverse();

  it('gives back exactly the sheet that there was', () => {
    expect(after(sheet, events)).toMatchObject({ inHand: null, health: { wound: 'heavily-wounded' } });
    expect(after(after(sheet, events), inverses)).toEqual(sheet);
  });

  it('no longer fits once the sheet has moved on, though points given since are no obstacle', () => {
    expect(inverses.map((inverse) => fits(game, after(sheet, events), inverse))).not.toContain(false);
    expect(inverses.filter((inverse) => fits(game, sheet, inverse)).map(({ type }) => type)).toEqual([
      'points-changed',
    ]);
  });
});
