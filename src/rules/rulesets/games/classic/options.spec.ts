import { actionsLeft } from '../../../combat/actions';
import { ReadonlyFight } from '../../../combat/readonly-fight';
import { given, lineUp } from '../../../combat/testing/arena';
import { classic } from '../../../combat/testing/fighters';
import { checkCharacter } from '../../../commands/character/check';
import { addEffect, useOption } from '../../../commands/character/effects';
import { restCharacter } from '../../../commands/character/rest';
import { DiceRoller } from '../../../dice/dice-roller';
import { checkRaise, raiseOf } from '../../../sheets/advancement';
import { moveOf, scaleOf } from '../../../sheets/derived';
import { findTrait } from '../../../sheets/find-trait';
import { optionsOf } from '../../../sheets/options/held';
import { kindOf, laterPrice, priceOf } from '../../../sheets/options/prices';
import { findOption } from '../../../sheets/options/read';
import { SIX } from '../../../sheets/testing/creation';
import { accepted, gameOf, rated, sheetOf, Table } from '../../../sheets/testing/table';

const BOOKS = ['classic', 'adventure', 'fantasy', 'space'];

/** `Authority 1-3, Size 1-` as names, each with its numbers. */
const entries = (text) =>
  text.split(/,\s+/).map((entry) => {
    const [, name, low, dash, high] = /^(.+) (\d+)(-?)(\d*)$/.exec(entry);
    return { name, low: Number(low), high: dash ? Number(high) || undefined : Number(low) };
  });

const RANKS = {
  advantage: `Authority 1-3, Contacts 1-4, Equipment 1-4, Patron 1-3, Size 1-, Trademark Specialization 1, Wealth 1-,
    Cultures 1-4, Fame 1-3`,
  disadvantage: `Advantage Flaw 1-3, Burn-out 1-, Debt 1-3, Devotion 1-3, Employed 1-3, Enemy 1-3, Price 1-2,
    Hindrance 1-, Reduced Attribute 2-, Age 1-2, Bad Luck 2-4, Infamy 1-3, Prejudice 1-2, Illiterate 1,
    Language Problems 2, Cultural Unfamiliarity 1-3, Learning Problems 1-, Poverty 1, Achilles' Heel 3-4, Quirk 1-3`,
};

const PRICES = `Hardiness 1, Natural Armor 3, Attack Resistance 2, Intangibility 5, Increased Attribute 2, Skill Bonus 1,
  Iron Will 2, Sense of Direction 2, Silence 3, Elasticity 1, Water Breathing 2, Youthful Appearance 1, Skill Minimum 4,
  Enhanced Sense 3, Infravision 1, Ultravision 1, Extra Sense 1, Endurance 1, Environmental Resistance 1, Immunity 1,
  Ambidextrous 2, Animal Control 3, Master of Disguise 3, Ventriloquism 3, Uncanny Aptitude 3, Multiple Abilities 1,
  Blur 3, Invisibility 3, Fear 2, Darkness 3, Natural Hand-to-Hand Weapon 2, Natural Ranged Weapon 3,
  Armor-Defeating Attack 2, Paralyzing Touch 4, Confusion 4, Life Drain 5, Attribute Scramble 4, Fast Reactions 3,
  Combat Sense 3, Hypermovement 1, Flight 6, Teleportation 3, Glider Wings 3, Accelerated Healing 3, Immortality 7,
  Good Luck 2, Great Luck 3, Quick Study 3, Atmospheric Tolerance 2, Extra Body Part 0, Longevity 3, Omnivorous 2,
  Possession: Limited 8, Possession: Full 10, Shapeshifting 3, Transmutation 5`;

describe.each(BOOKS)('the lists of %s', (id) => {
  const game = gameOf(id);
  const listed = (name) => findOption(game, { name })?.rule;

  it.each(Object.entries(RANKS))('has each %s at its ranks, for a point a rank', (kind, ranks) => {
    for (const { name, low, high } of entries(ranks)) {
      const { minRank = 1, maxRank, ...rule } = listed(name);
      expect([name, rule.kind, rule.price, minRank, maxRank]).toEqual([name, kind, 1, low, high]);
    }
  });

  it('has each special ability at its price', () => {
    for (const { name, low } of entries(PRICES))
      expect([name, listed(name).kind, listed(name).price]).toEqual([name, 'special-ability', low]);
  });

  it('describes each option, and either applies it or says that it is judged', () => {
    const idle = Object.values(game.options).filter(
      (one) => !one.description || !(one.modifiers ?? one.switched ?? one.weapon ?? one.grants ?? one.judged),
    );
    expect(idle).toEqual([]);
  });

  it('prices options at creation and afterwards', () => {
    expect(priceOf(game, listed('Iron Will'), 2)).toBe(4);
    expect(laterPrice(game, listed('Contacts'), 0, 2)).toBe(10);
    expect(laterPrice(game, listed('Enemy'), 0, 2)).toBe(-6);
    expect(laterPrice(game, listed('Enemy'), 2, 0)).toBe(20);
    expect(laterPrice(game, listed('Natural Armor'), 1, 2)).toBe(20);
  });
});

const game = gameOf('classic');
const twos = () => new DiceRoller(() => 2, 'seed');
const mara = (option, more = {}) =>
  new Table(game, { name: 'Mara', attributes: rated(SIX), options: [option], ...more });
const check = (table, trait, more = {}) =>
  accepted(table.attempt(checkCharacter, { character: 'Mara', trait, ...more }, twos())).rolls[0];

/** Its dice and what is added to them. Everyone here has 3D in every attribute. */
const codeOf = ({ pool, bonus }) => [pool.dice, bonus];
const THREE = ['climbing', 'jumping', 'running'];

describe('an option that always applies', () => {
  it.each([
    ['Increased Attribute', 2, ['Physique'], 'lifting', 3, 2],
    ['Skill Bonus', 2, THREE, 'jumping', 3, 2],
    ['Skill Bonus', 2, THREE, 'dodge', 3, 0],
    ['Iron Will', 2, [], 'willpower', 5, 0],
    ['Sense of Direction', 1, [], 'navigation', 4, 0],
    ['Sense of Direction', 1, [], 'search', 4, 0],
    ['Silence', 1, [], 'sneak', 5, 0],
    ['Elasticity', 2, [], 'sleight of hand', 3, 2],
    ['Water Breathing', 1, [], 'swimming', 4, 0],
    ['Youthful Appearance', 1, [], 'con', 4, 0],
    ['Blur', 2, [], 'dodge', 3, 2],
    ['Invisibility', 3, [], 'hide', 3, 3],
    ['Fear', 2, [], 'intimidation', 3, 2],
    ['Trademark Specialization', 1, ['piloting: biplanes'], 'piloting: biplanes', 5, 0],
    ['Trademark Specialization', 1, ['piloting: biplanes'], 'piloting', 3, 0],
    ['Hindrance', 2, THREE, 'running', 3, -2],
    ['Hindrance: One Skill', 1, ['swimming'], 'swimming', 3, -3],
    ['Reduced Attribute', 2, ['Presence'], 'charm', 3, -1],
    ['Reduced Attribute', 3, ['Presence'], 'Presence', 3, -2],
  ])('%s R%i %j makes %s %iD and %i', (name, rank, traits, trait, ...code) => {
    expect(codeOf(check(mara({ name, rank, traits }), trait))).toEqual(code);
  });

  it('Skill Minimum turns three 2s into 9', () => {
    expect(check(mara({ name: 'Skill Minimum', traits: THREE }), 'running').total).toBe(9);
  });

  it.each([
    ['Size', 4, 12],
    ['Size: Large', 2, 6],
    ['Size: Small', 1, -3],
  ])('%s R%i is scale %i', (name, rank, scale) => {
    expect(scaleOf(game, mara({ name, rank }).sheet('Mara'))).toBe(scale);
  });

  it.each([
    ['Hypermovement', 14],
    ['Hindrance: Move', 6],
  ])('%s R2 makes a Move of %i', (name, move) => {
    expect(moveOf(game, mara({ name, rank: 2 }).sheet('Mara'))).toBe(move);
  });

  it.each([
    [{ name: 'Quick Study', traits: ['Reflexes'] }, 2, 3],
    [{ name: 'Learning Problems', rank: 2 }, 7, 7],
    [{ name: 'Learning Problems: One Attribute', traits: ['Reflexes'] }, 5, 3],
  ])('%j prices dodge at %i and search at %i', (option, ...prices) => {
    const sheet = mara(option).sheet('Mara');
    const costOf = (skill) => raiseOf(game, sheet, findTrait(game, sheet, skill)).cost;
    expect(['dodge', 'search'].map(costOf)).toEqual(prices);
  });

  it('Reduced Attribute keeps its attribute from rising', () => {
    const sheet = mara({ name: 'Reduced Attribute', traits: ['Presence'] }).sheet('Mara');
    const raise = raiseOf(game, sheet, findTrait(game, sheet, 'Presence'));
    expect(checkRaise(game, sheet, raise)?.code).toBe('attribute-capped');
  });

  it('Accelerated Healing adds a die to recovery, in which a wild 1 just counts', () => {
    const table = mara({ name: 'Accelerated Healing' }, { health: { wound: 'wounded' } });
    const { rolls } = table.play(restCharacter, { character: 'Mara', days: 3 }, [1, 1, 2, 2]);
    expect([rolls[0].total, table.sheet('Mara').health.wound]).toEqual([6, 'healthy']);
  });
});

describe('an option that is switched on', () => {
  it.each([
    ['Enhanced Sense', 2, 'search', 3, 2],
    ['Enhanced Sense: Hearing', 2, 'search', 3, 4],
    ['Enhanced Sense: Smell', 1, 'tracking', 3, 3],
    ['Infravision', 1, 'search', 3, 2],
    ['Ultravision', 2, 'search', 3, 4],
    ['Extra Sense', 1, 'investigation', 4, 0],
    ['Endurance', 1, 'stamina', 6, 0],
    ['Environmental Resistance', 1, 'Physique', 6, 0],
    ['Immunity', 2, 'stamina', 5, 0],
    ['Ambidextrous', 1, 'throwing', 3, 1],
    ['Animal Control', 2, 'animal handling', 3, 10],
    ['Master of Disguise', 1, 'disguise', 3, 5],
    ['Master of Disguise', 1, 'con', 4, 0],
    ['Ventriloquism', 1, 'con', 5, 0],
    ['Uncanny Aptitude', 1, 'climbing', 3, 1],
    ['Multiple Abilities', 1, 'lockpicking', 3, 1],
    ['Good Luck', 2, 'gambling', 3, 2],
    ['Great Luck', 1, 'gambling', 3, 2],
    ['Cultures', 3, 'charm', 3, 1],
    ['Age: Old', 2, 'running', 3, -1],
    ['Age: Young', 2, 'scholar', 3, -1],
    ['Infamy', 3, 'charm', 3, -9],
    ['Prejudice', 2, 'charm', 3, -4],
    ['Illiterate', 1, 'scholar', 3, -6],
    ['Language Problems', 2, 'persuasion', 3, -6],
    ['Cultural Unfamiliarity', 2, 'streetwise', 3, -6],
    ['Quirk', 2, 'swimming', 3, -3],
  ])('%s R%i makes %s %iD and %i, but only when it is named', (name, rank, trait, ...code) => {
    const table = mara({ name, rank });
    expect(codeOf(check(table, trait))).toEqual([3, 0]);
    expect(codeOf(check(table, trait, { using: [name] }))).toEqual(code);
  });

  it('Good Luck lasts for one roll outside a fight, however it is switched on', () => {
    const table = mara({ name: 'Good Luck', rank: 2 });
    const bonuses = [check(table, 'gambling', { using: ['Good Luck'] }), check(table, 'gambling')];
    table.play(useOption, { character: 'Mara', option: 'Good Luck' });
    bonuses.push(check(table, 'gambling'), check(table, 'gambling'));
    expect(bonuses.map(({ bonus }) => bonus)).toEqual([2, 0, 2, 0]);
  });

  it('switches on a variant by the name before its colon', () => {
    const table = mara({ name: 'Enhanced Sense: Hearing' });
    expect(codeOf(check(table, 'search', { using: ['enhanced sense'] }))).toEqual([3, 2]);
  });

  it('Fast Reactions frees an action, and counts the use', () => {
    const table = mara({ name: 'Fast Reactions' });
    expect(codeOf(check(table, 'dodge', { actions: 2, using: ['Fast Reactions'] }))).toEqual([3, 0]);
    expect(optionsOf(game, table.sheet('Mara'))).toMatchObject([
      { used: 1, rule: { switched: { uses: 3 } } },
    ]);
  });

  it.each([
    ['Flight', 1, 20],
    ['Flight', 3, 60],
    ['Teleportation', 3, 30],
    ['Intangibility', 2, 5],
  ])('%s R%i makes a Move of %i', (name, rank, move) => {
    const table = mara({ name, rank });
    table.play(useOption, { character: 'Mara', option: name });
    expect(moveOf(game, table.sheet('Mara'))).toBe(move);
  });
});

describe('in a fight', () => {
  const armed = (...options) => ({ options, gear: [] });
  const fight = (hero, thug = {}) => {
    const arena = given('classic', [classic.hero(hero), classic.thug(thug)]);
    arena.draw = () => 4;
    return arena;
  };
  const PISTOL = { gear: [{ name: 'pistol' }] };
  const LASER = { gear: [{ name: 'laser pistol' }] };

  it.each([
    ['Hardiness', PISTOL, 3, 2],
    ['Hindrance: Resistance', PISTOL, 3, -2],
    ['Natural Armor', PISTOL, 5, 0],
    ['Natural Armor', LASER, 3, 0],
    ['Attack Resistance: Energy', LASER, 5, 0],
    ['Attack Resistance: Energy', PISTOL, 3, 0],
    ['Attack Resistance: Physical', PISTOL, 5, 0],
    ['Attack Resistance: Extranormal', PISTOL, 3, 0],
  ])('%s R2 resists %j with %iD and %i', (name, weapon, ...code) => {
    const arena = fight(weapon, armed({ name, rank: 2 })).when('attack', { target: 'Thug' });
    expect(codeOf(arena.roll('resistance'))).toEqual(code);
  });

  it('Increased Attribute: Physique adds to Strength Damage and to resistance', () => {
    const strong = armed({ name: 'Increased Attribute', rank: 2, traits: ['Physique'] });
    const arena = fight(strong, strong).when('attack', { target: 'Thug' });
    expect([arena.roll('damage').bonus, arena.roll('resistance').bonus]).toEqual([2, 2]);
  });

  it('Intangibility resists with three more dice', () => {
    const arena = fight(PISTOL, armed({ name: 'Intangibility' }));
    accepted(arena.run(useOption, { character: 'Thug', option: 'Intangibility' }));
    expect(codeOf(arena.when('attack', { target: 'Thug' }).roll('resistance'))).toEqual([6, 0]);
  });

  it.each([
    ['Natural Hand-to-Hand Weapon', 4, 'brawling'],
    ['Natural Ranged Weapon', 6, 'marksmanship'],
    ['Natural Ranged Weapon: Missile', 4, 'missile weapons'],
  ])('%s R2 does %iD, with %s', (name, dice, trait) => {
    const arena = fight(armed({ name, rank: 2 })).when('attack', { target: 'Thug' });
    expect([arena.roll('attack').trait, arena.roll('damage').pool.dice]).toEqual([trait, dice]);
  });

  it('Armor-Defeating Attack cancels a die of chain mail', () => {
    const arena = fight(armed({ name: 'Armor-Defeating Attack' }), { gear: [{ name: 'chain mail' }] });
    expect(codeOf(arena.when('attack', { target: 'Thug' }).roll('resistance'))).toEqual([4, 0]);
  });

  it('Silence adds a die to an attack from behind', () => {
    const arena = fight(armed({ name: 'Silence' })).when('attack', { target: 'Thug', using: ['Silence'] });
    expect(codeOf(arena.roll('attack'))).toEqual([4, 0]);
  });

  it.each(['Blur', 'Invisibility', 'Fear'])('%s R2 adds 2 to the number to hit, dodging or not', (name) => {
    const shotAt = (more) =>
      fight(PISTOL, armed({ name, rank: 2 })).when('attack', { target: 'Thug', ...more }).lastAttack;
    expect([shotAt({}).targetNumber, shotAt({ defense: 'dodge' }).targetNumber]).toEqual([12, 14]);
  });

  it('Blur is one reason on a dodge, and none on the number that the dodge sets', () => {
    const arena = fight(PISTOL, armed({ name: 'Blur' })).when('attack', { target: 'Thug', defense: 'dodge' });
    expect(arena.text.match(/(\(incl\. )?\S+ Blur/g)).toEqual(['(incl. +1 Blur']);
  });

  it('a dodge that is kept up stops working under an effect that forbids defending', () => {
    const arena = fight(PISTOL, armed({ name: 'Hardiness' }))
      .endTurns(1)
      .when('defend', { defense: 'full-dodge' });
    accepted(arena.run(addEffect, { character: 'Thug', name: 'paralyzed' }));
    expect(arena.endTurns(1).when('attack', { target: 'Thug' }).lastAttack.targetNumber).toBe(10);
  });

  it('Darkness adds 5 to the number to hit', () => {
    const arena = fight(PISTOL, armed({ name: 'Darkness' }));
    accepted(arena.run(useOption, { character: 'Thug', option: 'Darkness' }));
    expect(arena.when('attack', { target: 'Thug' }).lastAttack.targetNumber).toBe(15);
  });

  it('Fast Reactions adds a die to initiative', () => {
    const quickest = classic.hero(armed({ name: 'Fast Reactions' }));
    const { rolls } = lineUp('classic', [quickest, classic.thug()]).when('start').last;
    expect(rolls.map(codeOf)).toEqual([
      [4, 0],
      [3, 0],
    ]);
  });

  describe('the action that Fast Reactions frees', () => {
    const duel = () => fight(armed({ name: 'Fast Reactions' }));
    const use = (arena) => accepted(arena.run(useOption, { character: 'Hero', option: 'Fast Reactions' }));
    const left = (arena) =>
      actionsLeft(new ReadonlyFight(arena.scene(), arena.encounter), arena.encounter.combatants[0]);
    const SEARCH = { trait: 'search' };

    it('need not be declared, and costs no dice', () => {
      const arena = duel().when('act', { ...SEARCH, using: ['Fast Reactions'] });
      expect(left(arena)).toBe(1);
      expect(codeOf(arena.when('act', SEARCH).roll('check'))).toEqual([3, 0]);
      expect(left(arena)).toBe(0);
    });

    it('can be gained after all the declared ones are spent', () => {
      const arena = duel().when('declare', { actions: 2 }).when('act', SEARCH).when('act', SEARCH);
      use(arena);
      expect(codeOf(arena.when('act', SEARCH).roll('check'))).toEqual([2, 0]);
      expect(left(arena)).toBe(0);
    });

    it.each([
      ['defend', { defense: 'full-dodge' }],
      ['attack', { target: 'Thug', allOut: true }],
      ['adjust', { combatant: 'Hero', actionsLeft: 0, reason: 'Dazed' }],
    ])('is lost to %s with %j', (command, body) => {
      const arena = duel();
      use(arena);
      expect(left(arena)).toBe(2);
      expect(left(arena.when(command, body))).toBe(0);
    });
  });

  it('Combat Sense is not surprised', () => {
    const wary = classic.hero(armed({ name: 'Combat Sense' }));
    const arena = lineUp('classic', [wary, classic.thug()]).when('start', { surprised: ['Hero', 'Thug'] });
    expect(arena.encounter.combatants.filter((one) => one.surprised).map(({ id }) => id)).toEqual(['thug']);
  });
});

describe('a sample species', () => {
  it.each([
    ['fantasy', 'Dwarf', 4, 8],
    ['fantasy', 'Elf', 1, 10],
    ['fantasy', 'Gnome', 1, 8],
    ['fantasy', 'Reptile Folk', 0, 10],
    ['space', 'Caninoid', 5, 10],
    ['space', 'Felinoid', 3, 10],
    ['space', 'Floran', 1, 10],
    ['space', 'Heavy Worlder', 1, 10],
    ['space', 'Insectoid', 0, 10],
    ['space', 'Reptiloid', 0, 10],
  ])('in %s, %s comes to %i points with a Move of %i', (id, species, points, move) => {
    const book = gameOf(id);
    const sheet = sheetOf(book, { name: 'Mara', species });
    const prices = optionsOf(book, sheet).map(
      ({ rule, rank }) => priceOf(book, rule, rank) * (kindOf(book, rule).gives ? -1 : 1),
    );
    expect([prices.reduce((sum, price) => sum + price), moveOf(book, sheet)]).toEqual([points, move]);
    expect(Object.keys(book.species[sheet.species]).sort()).toEqual(['name', 'options', 'sample']);
  });

  it('makes a dwarf small and gruff', () => {
    const table = new Table(gameOf('fantasy'), { name: 'Mara', species: 'dwarf' });
    expect([scaleOf(table.game, table.sheet('Mara')), check(table, 'charm').bonus]).toEqual([-3, -2]);
  });
});
