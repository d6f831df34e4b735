import { hitPoints } from '../../sheets/derived';
import { woundPenalty } from '../../sheets/effects';
import { after } from '../../sheets/evolve';
import { canAct, conditionsOf, passRounds } from '../../sheets/health';
import { rollAgainstDeath } from '../../sheets/injury';
import { ANA, gameOf, rated, scripted, sheetOf, Table } from '../../sheets/testing/table';
import { damageCharacter } from './damage';

const victim = (game, rest = {}) =>
  new Table(typeof game === 'string' ? gameOf(game) : game, { name: 'Mara', owner: 'ana', ...rest });
const by = (margin, rest = {}) => ({
  character: 'Mara',
  damage: { total: 10 + margin },
  resistance: { total: 10 },
  ...rest,
});
const stateOf = (game, sheet) => ({
  wound: sheet.health.wound,
  penalty: woundPenalty(game, sheet) / 3,
  conditions: conditionsOf(game, sheet).map(({ name }) => name),
  canAct: canAct(game, sheet),
});
const state = (table) => stateOf(table.game, table.sheet('Mara'));
const hit = (table, margin, faces = [], rest = {}) => {
  table.play(damageCharacter, by(margin, rest), faces);
  return state(table);
};
const roundsLater = (table, rounds) =>
  stateOf(table.game, after(table.sheet('Mara'), passRounds(table.game, table.sheet('Mara'), rounds)));

describe('classic', () => {
  it.each([
    [0, [], 'healthy', 0, true],
    [3, [], 'stunned', 1, true],
    [4, [], 'wounded', 1, true],
    [9, [6, 6, 3], 'incapacitated', 3, true],
    [12, [6, 6, 2, ...Array(10).fill(3)], 'incapacitated', 3, false],
    [13, [], 'mortally-wounded', 0, false],
    [16, [], 'dead', 0, false],
  ])(
    'a margin of %i, with %j to stay conscious, leaves a character %s at -%iD',
    (margin, faces, wound, penalty, acts) => {
      expect(hit(victim('classic'), margin, faces)).toMatchObject({ wound, penalty, canAct: acts });
    },
  );

  it('resists with Physique plus armor, unreduced by wounds', () => {
    const table = victim('classic', {
      attributes: rated({ Physique: '2D' }),
      gear: [{ name: 'hard leather' }],
      health: { wound: 'wounded' },
    });
    const { rolls, text } = table.play(
      damageCharacter,
      { character: 'Mara', damage: { dice: '2D' } },
      [5, 6, 2, 2, 2],
      ANA,
    );
    expect(rolls[1]).toMatchObject({
      purpose: 'resistance',
      code: '3D+1',
      modifiers: [{ value: '+1D+1', reason: 'armor' }],
    });
    expect(text).toContain('Damage 11 against resistance 7. Mara is severely wounded.');
    expect(state(table).penalty).toBe(2);
  });

  it('stays conscious with the better of stamina and willpower', () => {
    const { rolls } = victim('classic', { skills: rated({ stamina: '2D', willpower: '3D' }) }).play(
      damageCharacter,
      by(9),
      [5, 5, 5],
    );
    expect(rolls).toMatchObject([{ trait: 'willpower', purpose: 'consciousness' }]);
  });

  it('keeps a stun’s penalty for this round and the next, and its level until rest', () => {
    const table = victim('classic');
    hit(table, 1);
    expect([roundsLater(table, 1), roundsLater(table, 2)]).toMatchObject([
      { penalty: 1 },
      { wound: 'stunned', penalty: 0 },
    ]);
  });

  it('makes a wound of two stuns', () => {
    const table = victim('classic');
    hit(table, 1);
    expect(hit(table, 1)).toEqual({ wound: 'wounded', penalty: 1, conditions: [], canAct: true });
  });

  it('makes a stun weapon’s hit two levels lighter, and at least a stun', () => {
    expect([9, 4].map((margin) => hit(victim('classic'), margin, [], { stun: true }).wound)).toEqual([
      'wounded',
      'stunned',
    ]);
  });

  it('puts a minor character out of the fight past its last level', () => {
    const table = victim('classic', { woundLevels: 2 });
    expect([hit(table, 4), hit(table, 1)]).toMatchObject([
      { canAct: true },
      { canAct: false, conditions: ['out'] },
    ]);
  });

  it('kills the mortally wounded when Physique rolls below the whole minutes', () => {
    const game = gameOf('classic');
    const survives = (deathRolls) => {
      const sheet = sheetOf(game, { name: 'A', health: { wound: 'mortally-wounded', deathRolls } });
      return after(sheet, rollAgainstDeath(game, sheet, scripted(2))).health.wound !== 'dead';
    };
    expect([survives(35), survives(36)]).toEqual([true, false]);
  });

  it('lets character points buy dice for the resistance', () => {
    const table = victim('classic');
    table.play(damageCharacter, { character: 'Mara', damage: { total: 5 }, characterPoints: 1 }, [2, 3], ANA);
    expect(table.sheet('Mara')).toMatchObject({ points: { character: 4 }, health: { wound: 'healthy' } });
  });

  it('leaves the resistance to the sheet, unless the game master says otherwise', () => {
    expect(victim('classic').refusal(damageCharacter, by(1), ANA)?.code).toBe('gm-only');
  });
});

describe('Body Points', () => {
  const game = gameOf('classic', { injury: { kind: 'body-points' } });

  it.each([
    [81, 'healthy'],
    [80, 'stunned'],
    [60, 'stunned'],
    [40, 'wounded'],
    [20, 'severely-wounded'],
    [10, 'incapacitated'],
    [1, 'mortally-wounded'],
    [0, 'dead'],
  ])('%i of 100 left is %s', (left, wound) => {
    const table = victim(game, { stats: { hitPoints: 100 } });
    const fainting = [2, ...Array(10).fill(1)];
    expect(hit(table, 100 - left, wound === 'incapacitated' ? fainting : []).wound).toBe(wound);
    expect(hitPoints(game, table.sheet('Mara'))).toBe(left);
  });

  it.each([
    ['chain mail', [2, 3], 29],
    ['soft leather', [], 26],
    ['rope', [], 24],
  ])('are protected only by armor, such as %s', (name, faces, left) => {
    const table = victim(game, { stats: { hitPoints: 30 }, gear: [{ name }] });
    table.play(damageCharacter, { character: 'Mara', damage: { total: 6 } }, faces);
    expect(hitPoints(game, table.sheet('Mara'))).toBe(left);
  });
});

describe('quick', () => {
  it.each([
    [0, 'wounded', 1, []],
    [6, 'heavily-wounded', 2, ['prone']],
    [11, 'mortally-wounded', 4, ['unconscious']],
    [16, 'dead', 0, []],
  ])('a margin of %i leaves a character %s at -%iD', (margin, wound, penalty, conditions) => {
    expect(hit(victim('quick'), margin)).toMatchObject({ wound, penalty, conditions });
  });

  it('stuns for a plain die of rounds, and a second stun keeps the longer time', () => {
    const table = victim('quick');
    hit(table, -1, [4]);
    hit(table, -1, [2]);
    expect([roundsLater(table, 3), roundsLater(table, 4)]).toMatchObject([
      { wound: 'stunned', penalty: 1 },
      { wound: 'healthy', penalty: 0 },
    ]);
  });

  it('adds a stun’s penalty to a wound’s, which keeps its level', () => {
    const table = victim('quick');
    hit(table, 0);
    expect(hit(table, -3, [1])).toMatchObject({ wound: 'wounded', penalty: 2 });
    expect(roundsLater(table, 1)).toMatchObject({ wound: 'wounded', penalty: 1 });
  });

  it('tells the wound and what comes with it', () => {
    expect(victim('quick').play(damageCharacter, by(6)).text).toBe(
      'Damage 16 against resistance 10. Mara is heavily wounded and prone.',
    );
  });

  it('adds up the steps', () => {
    const table = victim('quick');
    expect([0, 6, 0].map((margin) => hit(table, margin).wound)).toEqual([
      'wounded',
      'mortally-wounded',
      'dead',
    ]);
  });

  it('resists with Stamina where the campaign has that ability', () => {
    const resisted = (game) =>
      victim(game).play(damageCharacter, { character: 'Mara', damage: { total: 4 } }, [2, 2]).rolls[0].trait;
    expect([
      resisted('quick'),
      resisted(gameOf('quick', { attributes: { stamina: { name: 'Stamina' } } })),
    ]).toEqual(['Strength', 'Stamina']);
  });
});

describe('dnd6', () => {
  it('endures with a Brawn roll plus flat armor', () => {
    const table = victim('dnd6', { gear: [{ name: 'medium armor' }] });
    expect(table.play(damageCharacter, { character: 'Mara', damage: { total: 12 } }, [2]).text).toContain(
      'against resistance 8. Mara is wounded.',
    );
  });

  it('ends a stun with the next round, and does not add stuns up', () => {
    const table = victim('dnd6');
    hit(table, 1);
    expect([hit(table, 3), roundsLater(table, 2)]).toMatchObject([
      { wound: 'stunned', penalty: 1 },
      { wound: 'healthy' },
    ]);
  });

  it('keeps the incapacitated conscious only on a Will check of 15', () => {
    const strong = () => victim('dnd6', { attributes: rated({ Will: '3D' }) });
    expect([hit(strong(), 9, [5, 5, 5]).canAct, hit(strong(), 9, [5, 5, 4]).canAct]).toEqual([true, false]);
  });

  it('lets a strong enemy have wider thresholds', () => {
    const woundThresholds = { wounded: 8, incapacitated: 16, 'Mortally Wounded': 24, dead: 30 };
    expect([7, 15].map((margin) => hit(victim('dnd6', { woundThresholds }), margin).wound)).toEqual([
      'stunned',
      'wounded',
    ]);
  });
});

describe('d4', () => {
  const warrior = () =>
    victim('d4', { attributes: rated({ Strength: 'd8' }), gear: [{ name: 'medium armor' }] });
  const strike = (table, total, rest = {}) => {
    table.play(damageCharacter, { character: 'Mara', damage: { total }, ...rest });
    return [hitPoints(table.game, table.sheet('Mara')), table.sheet('Mara').points.luck];
  };

  it('takes armor off the damage, never below 0', () => {
    expect([strike(warrior(), 5)[0], strike(warrior(), 1)[0]]).toEqual([3, 6]);
  });

  it('takes only 1 from a hit for one luck, which is kept if the hit was no worse', () => {
    expect([strike(warrior(), 9, { luck: true }), strike(warrior(), 3, { luck: true })]).toEqual([
      [5, 2],
      [5, 3],
    ]);
  });

  it('stops hit points at 0, which outside an encounter is dead', () => {
    const table = warrior();
    expect([strike(table, 20)[0], state(table).wound]).toEqual([0, 'dead']);
    expect(table.refusal(damageCharacter, by(1))?.code).toBe('character-dead');
  });
});
