import { hitPoints } from '../../sheets/derived';
import { after } from '../../sheets/evolve';
import { takeBlow } from '../../sheets/injury';
import { accepted, ANA, BEN, gameOf, rated, scripted, Table } from '../../sheets/testing/table';
import { treat, treatmentFor } from '../../sheets/treatment';
import { healCharacter } from './heal';

const ward = (game, patient, healer = {}) =>
  new Table(
    typeof game === 'string' ? gameOf(game) : game,
    { name: 'Mara', owner: 'ana', ...patient },
    { name: 'Doc', owner: 'ben', ...healer },
  );
const BY_DOC = { character: 'Mara', healer: 'Doc' };

/** Has the healer's roll come to a total, by a flat modifier on dice that all show 3. */
function treatWith(table, total, more = []) {
  const { pool, bonus } = healCharacter.check(table.scene(), BY_DOC).care.roll.spec;
  const gap = total - bonus - pool.dice * (pool.scoring === 'sum' ? 3 : 1);
  const modifiers = gap === 0 ? [] : [{ value: gap < 0 ? `${gap}` : `+${gap}` }];
  table.play(healCharacter, { ...BY_DOC, modifiers }, [...Array(pool.dice).fill(3), ...more]);
  return table.sheet('Mara');
}

it.each([
  ['classic', 'stunned', 10, 'healthy'],
  ['classic', 'wounded', 15, 'stunned'],
  ['classic', 'severely-wounded', 15, 'wounded'],
  ['classic', 'incapacitated', 20, 'severely-wounded'],
  ['classic', 'mortally-wounded', 30, 'incapacitated'],
  ['dnd6', 'stunned', 10, 'healthy'],
  ['dnd6', 'wounded', 15, 'healthy'],
  ['dnd6', 'severely-wounded', 15, 'wounded'],
  ['dnd6', 'incapacitated', 20, 'severely-wounded'],
  ['dnd6', 'mortally-wounded', 25, 'incapacitated'],
  // A check must be higher than Easy, Moderate or Difficult here.
  ['quick', 'wounded', 9, 'healthy'],
  ['quick', 'heavily-wounded', 16, 'wounded'],
  ['quick', 'mortally-wounded', 24, 'heavily-wounded'],
])('in %s, medicine lifts %s on a total of %i to %s, and not on less', (game, wound, total, lighter) => {
  const outcomes = [total, total - 1].map(
    (rolled) => treatWith(ward(game, { health: { wound } }), rolled).health.wound,
  );
  expect(outcomes).toEqual([lighter, wound]);
});

it.each([
  ['classic', 'medicine', 15],
  ['fantasy', 'healing', 15],
  ['space', 'medicine', 15],
  ['quick', 'first aid', 8],
  ['dnd6', 'Brain', 15],
  ['legend', 'medicine', 3],
  ['single-die', 'medicine', 7],
])('in %s a wound is treated with %s against %i', (game, name, difficulty) => {
  const table = ward(game, { health: { wound: 'wounded' } });
  expect(treatmentFor(table.game, table.sheet('Doc'), table.sheet('Mara'))).toMatchObject({
    trait: { name },
    difficulty,
  });
});

it.each([
  [0, 0, 0],
  [1, 0, 2],
  [5, 0, 2],
  [6, 1, 4],
  [10, 1, 4],
  [11, 2, 8],
  [26, 5, 20],
  [31, 6, 24],
  [50, 6, 24],
])('a medicine total of %i gives back %i dice of Body Points', (total, dice, regained) => {
  const game = gameOf('classic', { injury: { kind: 'body-points' } });
  const table = ward(game, { stats: { hitPoints: 60 }, health: { hitPoints: 30 } });
  expect(hitPoints(game, treatWith(table, total, Array(dice).fill(4)))).toBe(30 + regained);
});

describe('a healing spell in d4', () => {
  const hurt = () => ward('d4', { health: { hitPoints: 2 } }, { attributes: rated({ Wits: 'd8' }) });

  it('gives back a Wits die of hit points, up to the maximum, for 1 magic', () => {
    const table = hurt();
    const { rolls } = table.play(healCharacter, BY_DOC, [7], BEN);
    expect([
      rolls[0].code,
      hitPoints(table.game, table.sheet('Mara')),
      table.sheet('Doc').points.magic,
    ]).toEqual(['d8', 6, 2]);
  });

  it('costs its magic when the casting fails', () => {
    const table = hurt();
    table.play(healCharacter, { ...BY_DOC, difficulty: 4 }, [3]);
    expect([hitPoints(table.game, table.sheet('Mara')), table.sheet('Doc').points.magic]).toEqual([2, 2]);
  });

  it('saves the dying', () => {
    const table = hurt();
    const [game, healer] = [table.game, table.sheet('Doc')];
    const patient = after(
      table.sheet('Mara'),
      takeBlow(game, table.sheet('Mara'), { margin: 5 }, scripted(), 'fight'),
    );
    const events = treat(
      game,
      accepted(treatmentFor(game, healer, patient)),
      { healer, patient, total: undefined },
      scripted(1),
    );
    expect([patient, after(patient, events)].map(({ health }) => health.wound)).toEqual(['dying', 'healthy']);
  });
});

describe('who may heal', () => {
  const table = () => ward('classic', { health: { wound: 'incapacitated' } });

  it('lets a player’s medic tend the party, but never with another’s medic', () => {
    expect(table().refusal(healCharacter, BY_DOC, BEN)).toBeUndefined();
    expect(table().refusal(healCharacter, BY_DOC, ANA)?.code).toBe('not-your-character');
    expect(table().refusal(healCharacter, { character: 'Mara' }, BEN)?.code).toBe('not-your-character');
  });

  it('tells a player nothing of a hidden non-player character', () => {
    const refusal = ward('classic', { kind: 'npc', owner: undefined }).refusal(healCharacter, BY_DOC, BEN);
    expect(refusal).toMatchObject({
      code: 'not-your-character',
      detail: expect.not.stringContaining('Mara'),
    });
  });

  it.each([{ wound: 'healthy' }, { difficulty: 1 }, { trait: 'dodge' }])(
    'keeps %j for the game master',
    (fields) => {
      expect(table().refusal(healCharacter, { character: 'Mara', ...fields }, ANA)?.code).toBe('gm-only');
    },
  );

  it('lets the game master heal without a roll, but not worsen', () => {
    expect(table().play(healCharacter, { character: 'Mara', wound: 'Wounded' }).text).toBe(
      'Game master heals Mara. Mara is now wounded.',
    );
    expect(table().refusal(healCharacter, { character: 'Mara', wound: 'dead' })?.code).toBe(
      'invalid-healing',
    );
  });

  it.each([
    ['healthy', 'not-hurt'],
    ['dead', 'character-dead'],
  ])('does nothing for the %s', (wound, code) => {
    expect(ward('classic', { health: { wound } }).refusal(healCharacter, BY_DOC)?.code).toBe(code);
  });
});
