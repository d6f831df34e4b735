import { fighter, given } from '../../../combat/testing/arena';
import { totalling } from '../../../combat/testing/fighters';
import { checkCharacter } from '../../../commands/character/check';
import { addEffect } from '../../../commands/character/effects';
import { slug } from '../../../kernel/names';
import { armorOf } from '../../../sheets/derived';
import { timeLeft } from '../../../sheets/read-effect';
import { liveEffects } from '../../../sheets/active-effects';
import { designPower } from '../../../sheets/powers/design';
import { accepted, gameOf, rated, sheetOf } from '../../../sheets/testing/table';

/** A caster with 3D in everything, and 4D in the skills of these powers. */
function caster(id, names, { houseRules = {}, victim = {} } = {}) {
  const game = gameOf(id, houseRules);
  const powers = [names].flat().map((name) => game.powers[slug(name)]);
  const everything = Object.fromEntries(Object.values(game.attributes).map(({ name }) => [name, '3D']));
  const skills = rated(Object.fromEntries(powers.map(({ skill }) => [game.skills[skill].name, '4D'])));
  const fighters = [
    fighter('Mara', everything, { skills, powers: powers.map(({ name }) => ({ name })) }),
    fighter('Vic', everything, { kind: 'npc', ...victim }),
  ];
  return given(id, fighters, { houseRules });
}

/** Casts with four 2s and a modifier that makes exactly this total. */
const cast = (arena, power, total, body = {}, faces = {}) =>
  arena.when('cast', { power, modifiers: [{ value: `${total - 8}`, reason: 'the test' }], ...body }, faces);

const outcome = (arena) => arena.event('power-resolved').outcome;
const effectNames = (arena, name) => liveEffects(arena.sheet(name)).map((effect) => effect.name);
const codeOf = (arena, name, trait) =>
  checkCharacter.check(arena.scene(), { character: name, trait }).roll.spec.code;

const HIT = { attack: totalling(12, 3) };
const WOUNDED = { victim: { health: { wound: 'wounded' } } };

it.each([
  ['adventure', 'Aid', 'conjuration', 5, undefined],
  ['adventure', 'Heighten Attribute', 'alteration', 3, { rounds: 5 }],
  ['adventure', 'Charm', 'alteration', 5, { minutes: 1 }],
  ['adventure', 'Mystic Bolt', 'conjuration', 10, undefined],
  ['adventure', 'Stunned Senseless', 'conjuration', 12, undefined],
  ['fantasy', 'Stunned Senseless', 'conjuration', 11, undefined],
  ['adventure', 'Mystical Shield', 'conjuration', 10, { rounds: 5 }],
  ['adventure', 'Countermagic', 'alteration', 19, undefined],
  ['fantasy', 'Healing', 'favor', 7, undefined],
  ['fantasy', 'Bless Person', 'favor', 11, { rounds: 5 }],
  ['fantasy', 'Bless Armor', 'favor', 13, { rounds: 8 }],
  ['fantasy', 'Bless Weapon', 'strife', 13, { rounds: 8 }],
  ['fantasy', 'Spiritual Shield', 'favor', 13, { rounds: 5 }],
  ['fantasy', 'Spiritual Bolt', 'strife', 12, undefined],
  ['space', 'Blast', 'channel', 15, { rounds: 2 }],
  ['space', 'Physical Shield', 'channel', 13, { rounds: 5 }],
  ['space', 'Mental Shield', 'channel', 13, { rounds: 5 }],
  ['space', 'Influence', 'sense', 15, { rounds: 5 }],
  ['space', 'Heal', 'transform', 10, { rounds: 2 }],
  ['space', 'Physical Enhancement', 'transform', 16, { rounds: 5 }],
  ['space', 'Telekinesis', 'transform', 20, { rounds: 10 }],
])('in %s, %s takes %s of %i, and lasts %j', (id, name, skill, difficulty, lasts) => {
  const { damage, heals, choose } = gameOf(id).powers[slug(name)];
  const body = {
    target: (damage ?? heals) && 'Vic',
    trait: choose && (id === 'space' ? 'Strength' : 'Physique'),
  };

  expect(outcome(cast(caster(id, name, WOUNDED), name, difficulty - 1, body))).toBe('failed');
  const arena = cast(caster(id, name, WOUNDED), name, difficulty, body);
  expect(outcome(arena)).toMatch(/worked|judged/);
  expect(arena.roll('spell').trait).toBe(skill);
  const [effect] = liveEffects(arena.sheet('Mara'));
  expect(effect && timeLeft(arena.ruleset, effect)).toEqual(lasts);
});

it.each([
  ['adventure', 'Mystic Bolt', 10, 'marksmanship', '4D', 10],
  ['adventure', 'Stunned Senseless', 12, 'marksmanship', '6D+2', 10],
  ['fantasy', 'Spiritual Bolt', 12, 'marksmanship', '4D', 10],
  ['space', 'Blast', 15, 'firearms', '4D', 100],
])('in %s, %s at %i is aimed with %s for %s, up to %i m', (id, power, total, aim, damage, distance) => {
  const arena = caster(id, power);
  expect(arena.refusal('cast', { power, target: 'Vic', distance: distance + 1 })).toBe('out-of-range');
  cast(arena, power, total, { target: 'Vic', distance }, HIT);
  expect([arena.roll('attack').trait, arena.roll('damage').code]).toEqual([aim, damage]);
});

it('Stunned Senseless is two levels lighter than a wound would be', () => {
  const faces = { ...HIT, damage: totalling(14, 6) };
  const arena = cast(
    caster('adventure', 'Stunned Senseless'),
    'Stunned Senseless',
    12,
    { target: 'Vic' },
    faces,
  );
  expect(arena.wound('Vic')).toBe('wounded');
});

it('Blast strikes again in the next round, without another casting', () => {
  const arena = cast(caster('space', 'Blast'), 'Blast', 15, { target: 'Vic' }).endTurns(2);
  expect(arena.when('cast', { power: 'Blast', target: 'Vic' }, HIT).purposes).toEqual([
    'attack',
    'damage',
    'resistance',
  ]);
});

it.each([
  ['adventure', 'Aid', 5, '5D+2'],
  ['fantasy', 'Healing', 7, '5D+2'],
  ['fantasy', 'Healing', 10, '5D+5'],
  ['space', 'Heal', 10, '5D'],
])('in %s, %s at %i treats a wound with %s', (id, power, total, code) => {
  const arena = cast(
    caster(id, power, WOUNDED),
    power,
    total,
    { target: 'Vic' },
    { medicine: totalling(15, 5) },
  );
  expect(arena.roll('medicine').code).toBe(code);
  expect(arena.wound('Vic')).not.toBe('wounded');
});

it.each([
  ['adventure', 'Mystical Shield', 10, 18],
  ['fantasy', 'Bless Armor', 13, 6],
  ['fantasy', 'Spiritual Shield', 13, 16],
  ['space', 'Physical Shield', 13, 12],
])('in %s, %s at %i is %i pips of armor', (id, power, total, pips) => {
  const arena = cast(caster(id, power), power, total);
  expect(armorOf(arena.ruleset, arena.sheet('Mara'))).toBe(pips);
});

it('Mental Shield is 4D of armor against a power, and none against a fist', () => {
  const shielded = () => caster('space', 'Blast', { victim: { effects: [{ name: 'Mental Shield' }] } });
  expect(cast(shielded(), 'Blast', 15, { target: 'Vic' }, HIT).roll('resistance').code).toBe('7D');
  expect(shielded().when('attack', { target: 'Vic' }, HIT).roll('resistance').code).toBe('3D');
});

it.each([
  ['adventure', 'Heighten Attribute', 3, 'Reflexes', 'dodge', '4D'],
  ['adventure', 'Charm', 5, undefined, 'charm', '7D'],
  ['adventure', 'Charm', 8, undefined, 'charm', '7D+2'],
  ['fantasy', 'Bless Person', 11, 'Agility', 'dodge', '4D'],
  ['space', 'Physical Enhancement', 16, 'Agility', 'dodge', '4D'],
  ['space', 'Influence', 15, undefined, 'persuasion', '5D'],
])('in %s, %s at %i (%s) makes %s %s', (id, power, total, trait, skill, code) => {
  const arena = cast(caster(id, power), power, total, { trait });
  expect(codeOf(arena, 'Mara', skill)).toBe(code);
});

it('Bless Weapon adds 2D to a blow', () => {
  const arena = cast(caster('fantasy', 'Bless Weapon'), 'Bless Weapon', 13).endTurns(2);
  expect(arena.when('attack', { target: 'Vic' }, HIT).roll('damage').code).toBe('4D');
});

it.each([
  [29, 19, []],
  [30, 19, ['Charm']],
  [30, 20, []],
])('a spell cast at %i meets Countermagic at %i, which leaves %j', (spell, counter, left) => {
  const arena = cast(caster('adventure', ['Charm', 'Countermagic']), 'Charm', spell).endTurns(2);
  expect(effectNames(cast(arena, 'Countermagic', counter), 'Mara')).toEqual(left);
});

it('Countermagic ends a spell that the game master placed', () => {
  const arena = caster('adventure', 'Countermagic');
  accepted(arena.run(addEffect, { character: 'Mara', name: 'Charm' }));
  expect(effectNames(arena, 'Mara')).toEqual(['Charm']);
  expect(effectNames(cast(arena, 'Countermagic', 19), 'Mara')).toEqual([]);
});

describe('a miracle', () => {
  it('says what its difficulty is made of', () => {
    const body = { trait: 'Agility', circumstances: ['against the faith'] };
    expect(cast(caster('fantasy', 'Bless Person'), 'Bless Person', 11, body).text).toMatch(
      /against 26: 11 base, \+15 against the faith/i,
    );
  });

  it.each([
    ['against the faith', 26],
    ['not needed now', 16],
    ['urgent', 6],
  ])('that is %s takes %i in place of 11', (circumstance, difficulty) => {
    const body = { trait: 'Agility', circumstances: [circumstance] };
    const arena = cast(caster('fantasy', 'Bless Person'), 'Bless Person', 11, body);
    expect(arena.event('check-made').difficulty).toBe(difficulty);
  });

  it.each([
    [2, 'minimal'],
    [3, 'good'],
    [7, 'superior'],
    [13, 'spectacular'],
  ])('with a margin of %i is %s', (margin, degree) => {
    const arena = cast(caster('fantasy', 'Multiply Food'), 'Multiply Food', 8 + margin);
    expect(arena.event('power-resolved')).toMatchObject({ outcome: 'judged', degree });
  });

  it('takes the place of an earlier blessing', () => {
    const arena = cast(caster('fantasy', ['Bless Armor', 'Bless Weapon']), 'Bless Armor', 13).endTurns(2);
    expect(effectNames(cast(arena, 'Bless Weapon', 13), 'Mara')).toEqual(['Bless Weapon']);
  });
});

it('a psionic skill is easier by touch, and is barred after a failure', () => {
  const body = { target: 'Vic', difficulty: 15, circumstances: ['touch'] };
  const arena = cast(caster('classic', 'Telepathy'), 'Telepathy', 10, body);
  expect(arena.event('check-made').difficulty).toBe(13);
  expect(timeLeft(arena.ruleset, arena.sheet('Mara').effects[0])).toEqual({ minutes: 3 });
  expect(arena.endTurns(2).refusal('cast', { power: 'Telepathy', ...body })).toBe('cannot-cast');
});

describe('the optional rules', () => {
  const after = (tradition, effects) => ({ houseRules: { traditions: { [tradition]: { after: effects } } } });
  const WILD_ONE = { spell: [1, 2, 2, 2] };

  it('are off until a house rule names them', () => {
    expect(effectNames(cast(caster('fantasy', 'Feast'), 'Feast', 9, {}, WILD_ONE), 'Mara')).toEqual([]);
  });

  it.each([
    ['magic', 'Feast', 'backlash', 'cannot-act'],
    ['miracles', 'Multiply Food', 'out-of-favor', 'cannot-cast'],
  ])('punish a wild 1 in %s', (tradition, power, fumble, refusal) => {
    const arena = cast(caster('fantasy', power, after(tradition, { fumble })), power, 9, {}, WILD_ONE);
    expect(arena.endTurns(2).refusal('cast', { power })).toBe(refusal);
  });

  it('make the sixth casting harder by 1, and each later one by 1 more', () => {
    const arena = caster('fantasy', 'Meal', after('magic', { cast: 'strain' }));
    const totals = Array.from({ length: 8 }, () => {
      const { total } = arena.when('cast', { power: 'Meal' }).roll('spell');
      arena.endTurns(2);
      return total;
    });
    expect(totals).toEqual([8, 8, 8, 8, 8, 7, 6, 5]);
  });
});

describe('metaphysics that is priced on the spot', () => {
  const game = gameOf('space');
  const sheet = sheetOf(game, { name: 'Mara', template: 'adept' });
  const search = { trait: 'search', dice: '4D' };

  it.each([
    ['Blast', { damage: '4D', range: 100 }, 15],
    ['Shield', { protection: '4D', range: 'self', rounds: 5 }, 13],
    ['Heal', { heals: '5D', range: 'touch' }, 10],
    ['Influence', { borrow: { trait: 'persuasion', dice: '5D' }, rounds: 5 }, 15],
    ['Enhancement', { bonus: { trait: 'Agility', dice: '1D' }, range: 'close', rounds: 5 }, 16],
    ['Clairvoyance', { borrow: search, imperceptible: true, size: 'room', range: 'long', rounds: 10 }, 44],
    ['a hide for two hours', { ability: { name: 'Natural Armor', rank: 2 }, minutes: 120 }, 37],
  ])('prices %s', (_, description, difficulty) => {
    expect(accepted(designPower(game, sheet, description)).power.difficulty).toBe(difficulty);
  });
});

it('offers a curse against foes, and not on its caster', () => {
  const offers = caster('fantasy', 'Curse').available();
  expect(offers.flatMap(({ command, text }) => (command === 'cast' ? text : []))).toEqual([
    'Cast Curse on Vic',
  ]);
});

it('counts a casting skill as trained when an option gives a bonus to it', () => {
  const difficultyWith = (options) => {
    const mage = fighter('Mara', { Magic: '3D' }, { powers: [{ name: 'Aid' }], options });
    const arena = given('adventure', [mage, fighter('Vic', {}, { kind: 'npc', ...WOUNDED.victim })]);
    return arena.when('cast', { power: 'Aid', target: 'Vic' }).event('check-made').difficulty;
  };
  const bonus = { name: 'Skill Bonus', traits: ['conjuration', 'scholar', 'search'] };
  expect([difficultyWith([]), difficultyWith([bonus])]).toEqual([10, 5]);
});
