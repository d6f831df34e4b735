import { rollId } from '../../dice/roll-id';
import { atLeast } from '../../odds/distribution';
import { totalsOf } from '../../odds/totals';
import { resolveRuleset } from '../../rulesets';
import { describeSheet } from '../../sheets/creation/describe';
import { broken, reviewed, SIX } from '../../sheets/testing/creation';
import { grimoire, knowing } from '../../sheets/testing/grimoire';
import { ANA, GM, rated, sheetOf, Table } from '../../sheets/testing/table';
import { amendRule } from '../roll/amend';
import { advanceTrait } from './advance';
import { checkCharacter } from './check';
import { createCharacter } from './create';
import { editCharacter } from './edit';
import { buyOption, learnPower } from './learn';
import { restCharacter } from './rest';

const game = grimoire();
const MARA = { character: 'Mara' };
const CASTER = { ...SIX, Presence: '2D', Magic: '1D' };
const enemies = (...ranks) => ranks.map((rank, at) => ({ name: 'Enemy', rank, detail: `Baron ${at}` }));

const mara = (more = {}, rules = game) =>
  new Table(rules, {
    name: 'Mara',
    kind: 'pc',
    owner: 'ana',
    attributes: rated(SIX),
    points: { character: 50 },
    ...more,
  });

function paid(table, rule, command, actor = ANA) {
  const before = table.sheet('Mara').points.character;
  table.playWith(2, rule, { ...MARA, ...command }, actor);
  return before - table.sheet('Mara').points.character;
}

describe('at creation', () => {
  const willOf = (rank) => [{ name: 'Iron Will', rank }];

  it('options take skill dice, and disadvantages give them', () => {
    expect(broken(game, SIX, { options: willOf(4) })).toEqual([
      'The skills and options take 8D, which is 1D over the budget of 7D.',
    ]);
    expect(broken(game, SIX, { options: [...willOf(4), ...enemies(1)] })).toEqual([]);
  });

  it('two ranks of Iron Will cost 4, or 3 where abilities are common', () => {
    const common = grimoire({ optionKinds: { ability: { furtherRanks: 1 } } });

    expect(
      [game, common].map((rules) => reviewed(rules, SIX, { options: willOf(2) }).skills.spent / 3),
    ).toEqual([4, 3]);
  });

  it('four dice from disadvantages buy an attribute die, and are then spent', () => {
    const strong = { ...SIX, Physique: '4D' };

    expect(reviewed(game, strong, { options: enemies(3, 1) })).toMatchObject({
      faults: [],
      skills: { budget: 21 },
    });
    expect(broken(game, strong, { options: enemies(3) })).toEqual([
      expect.stringContaining('attributes take 19D'),
    ]);
  });

  it('disadvantages stop at 10 points', () => {
    expect(broken(game, SIX, { options: enemies(3, 3, 3, 2) })).toEqual([
      'The disadvantages come to 11 points. The most is 10.',
    ]);
  });

  it('a cleric needs a Devotion, and only that one stands outside the cap', () => {
    const cleric = (...options) => broken(game, CASTER, { powers: knowing('Grace'), options });
    const devotion = (detail) => ({ name: 'Devotion', rank: 3, detail });

    expect(cleric()).toEqual(['Grace needs Devotion among the options.']);
    expect(cleric(devotion('Sun'), ...enemies(3, 3, 3, 1))).toEqual([]);
    expect(cleric(devotion('Sun'), devotion('Moon'), ...enemies(3, 3, 3, 1))).toHaveLength(1);
  });

  it('the pool of 79 pays for attributes, skills and options alike', () => {
    const pooled = (attributes, more) => reviewed(game, attributes, { creation: 'points', ...more });
    const skills = rated({ dodge: '5D', search: '3D+1' });

    expect(pooled(SIX, { skills, options: willOf(2) })).toMatchObject({
      faults: [],
      points: { budget: 79, spent: 79 },
    });
    expect(pooled({ ...SIX, Physique: '5D' }, { options: enemies(1) }).faults).toEqual([]);
    expect(pooled({ ...SIX, Physique: '5D' }, {}).faults).toMatchObject([{ pointer: '/creation' }]);
  });

  it('a species brings its options at their prices, and a higher rank stands in for its own', () => {
    const { sheet, skills } = reviewed(game, SIX, {
      species: 'troll',
      options: [{ name: 'Hardiness', rank: 3 }],
    });

    expect(sheet.options.map(({ id, rank }) => `${id} ${rank}`)).toEqual(['scales 1', 'hardiness 3']);
    expect(skills.spent / 3).toBe(6);
  });

  it('a request that knows nothing of options keeps its species as a mere name', () => {
    const troll = { species: 'Troll', skills: rated({ dodge: '6D', search: '6D' }) };

    expect(reviewed(game, SIX, troll)).toMatchObject({
      faults: [],
      sheet: { species: 'troll', options: [] },
    });
    expect(reviewed(game, SIX, troll).notes[0]).toContain('only a name');
    expect(broken(game, SIX, { ...troll, options: [] })).toHaveLength(1);
  });

  it('a caster starts with three powers for each die of the skill, and nobody else with any', () => {
    const powers = knowing('Bolt', 'Daze', 'Omen', 'Shield', 'Aid');

    expect(reviewed(game, CASTER, { powers }).faults).toMatchObject([{ pointer: '/powers/4' }]);
    expect(broken(game, SIX, { powers: knowing('Bolt') })).toEqual([
      'Bolt needs at least a die in conjuration.',
    ]);
  });

  it.each([
    [[{ name: 'Flight' }], '/options/0/name'],
    [[{ name: 'Patron', rank: 4 }], '/options/0/rank'],
    [[{ name: 'Mighty' }], '/options/0/traits'],
    [[{ name: 'Mighty', trait: 'dodge' }], '/options/0/trait'],
    [knowing('Patron', 'patron'), '/options/1/name'],
  ])('refuses %j at %s', (options, pointer) => {
    expect(reviewed(game, SIX, { options }).faults).toMatchObject([{ pointer }]);
  });

  describe('a player', () => {
    const plate = { name: 'plate', armor: '+1D', modifiers: [{ on: 'move', add: '-2' }] };
    const table = new Table(grimoire({ gear: { plate } }));
    const refused = (more) =>
      table.refusal(createCharacter, { id: 'm', name: 'M', attributes: rated(SIX), ...more }, ANA);

    it('may have listed gear with its modifiers', () => {
      expect(refused({ gear: knowing('plate') })).toBeUndefined();
    });

    it('may have the die of bonus on initiative that any trait may have', () => {
      expect(
        refused({ gear: [{ name: 'ring', bonuses: [{ trait: 'initiative', bonus: '+1D' }] }] }),
      ).toBeUndefined();
    });

    it.each([
      [{ effects: knowing('Blessed') }, 'gm-only'],
      [{ gear: [{ name: 'ring', modifiers: [{ on: 'attack', add: '+1' }] }] }, 'invalid-character'],
      [{ gear: [{ name: 'ring', bonuses: [{ trait: 'damage', bonus: '+1' }] }] }, 'invalid-character'],
      [
        {
          gear: [
            { name: 'ring', bonuses: ['Physique', 'resistance'].map((trait) => ({ trait, bonus: '+1D' })) },
          ],
        },
        'invalid-character',
      ],
      [{ gear: [{ name: 'pistol', scale: 20 }] }, 'invalid-character'],
      [{ gear: [{ name: 'plate', modifiers: [] }] }, 'invalid-character'],
    ])('may not have %j', (more, code) => {
      expect(refused(more)?.code).toBe(code);
    });
  });
});

describe('after creation', () => {
  it('an advantage costs 5 a rank, and an ability 5 times its price and the ranks held', () => {
    const table = mara();

    expect(table.play(buyOption, { ...MARA, name: 'Patron', rank: 2 }, [], ANA).text).toBe(
      'Mara takes Patron at rank 2 for 10 character points.',
    );
    expect([1, 2].map(() => paid(table, buyOption, { name: 'Iron Will' }))).toEqual([10, 15]);
    expect(table.refusal(buyOption, { ...MARA, name: 'Iron Will' }, ANA)?.code).toBe('not-enough-points');
  });

  it('a disadvantage is the game master’s to give, for 3 a rank, and is bought off for 10', () => {
    const table = mara();
    const enemy = { name: 'Enemy: the Baron', rank: 2 };

    expect(table.refusal(buyOption, { ...MARA, ...enemy }, ANA)?.code).toBe('gm-only');
    expect(paid(table, buyOption, enemy, GM)).toBe(-6);
    expect(paid(table, buyOption, { name: 'Enemy', rank: 0 })).toBe(20);
    expect(table.sheet('Mara').options).toEqual([]);
  });

  it.each([
    [buyOption, { name: 'Patron', rank: 0 }, 'gm-only'],
    [buyOption, { name: 'Patron', rank: 1 }, 'already-known'],
    [buyOption, { name: 'Patron', rank: 4 }, 'invalid-option'],
    [buyOption, { name: 'Enemy', rank: 0 }, 'unknown-option'],
    [learnPower, { name: 'Bolt' }, 'cannot-cast'],
    [editCharacter, { changes: { options: knowing('Scales') } }, 'gm-only'],
    [editCharacter, { changes: { powers: knowing('Bolt') } }, 'gm-only'],
    [editCharacter, { changes: { species: 'Troll' } }, 'gm-only'],
    [editCharacter, { changes: { renew: true } }, 'gm-only'],
  ])('a player gets nothing for nothing (%#)', (rule, command, code) => {
    expect(mara({ options: knowing('Patron') }).refusal(rule, { ...MARA, ...command }, ANA)?.code).toBe(code);
  });

  it('the first die of Magic costs 20 whole, a pip then 10, and a spell its tradition’s price', () => {
    const table = mara();

    expect(paid(table, advanceTrait, { trait: 'Magic' })).toBe(20);
    expect(table.sheet('Mara').attributes.magic).toBe(3);
    expect(paid(table, advanceTrait, { trait: 'Magic' })).toBe(10);
    expect(paid(table, learnPower, { name: 'bolt' })).toBe(5);
    expect(table.refusal(learnPower, { ...MARA, name: 'Bolt' }, ANA)?.code).toBe('already-known');
  });

  it('options change the prices of skills, and may keep a trait from rising', () => {
    const table = mara({
      options: [
        { name: 'Slow Learner' },
        { name: 'Quick Study', trait: 'Knowledge' },
        { name: 'Feeble', trait: 'Physique' },
      ],
    });

    expect(['dodge', 'scholar'].map((trait) => paid(table, advanceTrait, { trait }))).toEqual([5, 4]);
    expect(table.refusal(advanceTrait, { ...MARA, trait: 'Physique' })?.code).toBe('attribute-capped');
  });

  it('a change of species takes the old one’s options away', () => {
    const table = mara({ species: 'Troll', options: knowing('Patron') });

    table.play(editCharacter, { ...MARA, changes: { species: 'Human' } });

    expect(table.sheet('Mara').options).toMatchObject([{ id: 'patron' }]);
  });
});

describe('in a check', () => {
  const check = (trait, ...using) => ({ ...MARA, trait, using });

  it('an option that depends on the situation counts only when it is named', () => {
    const table = mara({ options: knowing('Night Eyes') });
    const codes = [check('search', 'night eyes'), check('search')].map(
      (command) => table.playWith(2, checkCharacter, command, ANA).rolls[0].code,
    );

    expect(codes).toEqual(['3D+2', '3D']);
  });

  it.each([
    ['Night Eyes', 'option-does-not-apply'],
    ['Ambusher', 'option-does-not-apply'],
    ['Hardiness', 'option-does-not-apply'],
    ['Lucky', 'unknown-option'],
  ])('%s is refused on a dodge', (name, code) => {
    const table = mara({ options: knowing('Night Eyes', 'Ambusher', 'Hardiness') });

    expect(table.refusal(checkCharacter, check('dodge', name))?.code).toBe(code);
  });

  it('uses are counted until the game master renews them, whatever else is edited', () => {
    const table = mara({ options: knowing('Lucky') });
    table.playWith(2, checkCharacter, check('dodge', 'Lucky'), ANA);
    table.play(restCharacter, { ...MARA, hours: 8 });
    table.play(editCharacter, { ...MARA, changes: { options: knowing('Patron', 'Lucky') } });

    expect(table.refusal(checkCharacter, check('dodge', 'Lucky'))?.code).toBe('no-uses-left');
    table.play(editCharacter, { ...MARA, changes: { renew: true } });
    expect(table.refusal(checkCharacter, check('dodge', 'Lucky'))).toBeUndefined();
  });

  describe('a least total of 3 for each die', () => {
    const steady = () =>
      mara({ skills: rated({ search: '4D' }), options: [{ name: 'Steady', trait: 'search' }] });

    it('makes 4D at least 12, and says why', () => {
      const totals = [2, 4].map((face) => steady().playWith(face, checkCharacter, check('search')));

      expect(totals.map(({ rolls }) => rolls[0].total)).toEqual([12, 16]);
      expect(totals[0].text).toContain('+4 Steady');
    });

    it.each([
      [2, 12],
      [5, 13],
    ])('is no bonus to a die bought afterwards: 8 and a %d make %d', (face, total) => {
      const table = steady();
      table.playWith(2, checkCharacter, check('search'));
      const amendment = { roll: rollId({ index: 1, roll: 0, tag: 'abcdefabcdef' }), characterPoints: 1 };

      expect(table.playWith(face, amendRule, amendment).rolls[0].total).toBe(total);
    });

    it('reaches the odds', () => {
      const [roll] = steady().playWith(4, checkCharacter, check('search')).rolls;
      const [floored, plain] = [totalsOf(roll), totalsOf({ ...roll, least: undefined })];

      expect(atLeast(floored, 12)).toBeCloseTo(1, 9);
      expect(atLeast(floored, 13)).toBeCloseTo(atLeast(plain, 13), 9);
    });
  });
});

it('quick healing adds a die to recovery, on which a wild 1 just counts', () => {
  const table = mara({ options: knowing('Mending'), health: { wound: 'wounded' } });

  expect(table.play(restCharacter, { ...MARA, days: 3 }, [1, 2, 2, 2]).rolls).toMatchObject([
    { code: '4D', total: 7 },
  ]);
  expect(table.sheet('Mara').health.wound).toBe('healthy');
});

it('a sheet’s description builds the same sheet again', () => {
  const sheet = sheetOf(game, {
    name: 'Mara',
    attributes: rated(CASTER),
    species: 'Troll',
    options: [...enemies(1, 2), { name: 'Mighty', trait: 'Reflexes' }, { name: 'Lucky', used: 1 }],
    powers: knowing('Bolt'),
    gear: [{ name: 'wings', modifiers: [{ on: 'move', times: 2 }] }],
    effects: [
      { name: 'Hex', rank: 2, modifiers: [{ on: 'armor', add: '-1D', against: 'energy' }], minutes: 1.5 },
      { name: 'Focus', modifiers: [{ on: 'attack', diceOf: 'Magic' }], forbids: ['hurry'], untilHurt: true },
      { name: 'Mighty', trait: 'Reflexes', rounds: 3 },
    ],
  });
  const { version, logIndex, ...made } = sheet;
  const effects = sheet.effects.map(({ source, ...effect }) => effect);

  expect(sheetOf(game, describeSheet(game, made))).toEqual({ ...sheet, effects });
});

it.each([
  [
    { effects: { hex: { name: 'Hex', modifiers: [{ on: 'roll', trait: 'hex', add: '+1' }] } } },
    '/effects/hex/modifiers/0/trait',
  ],
  [{ options: { hex: { name: 'Hex', kind: 'hex', price: 1 } } }, '/options/hex/kind'],
  [{ powers: { hex: { name: 'Hex', effect: { option: 'hex' } } } }, '/powers/hex/effect/option'],
  [{ templates: { explorer: { powers: ['hex'] } } }, '/templates/explorer/powers/0'],
  [{ templates: { explorer: { options: [{ option: 'hex' }] } } }, '/templates/explorer/options/0/option'],
])('house rules that name nothing are refused (%#)', (houseRules, pointer) => {
  expect(resolveRuleset('classic', houseRules, 1)).toMatchObject({
    faults: [{ pointer: `/houseRules${pointer}` }],
  });
});
