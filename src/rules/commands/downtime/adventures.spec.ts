import { maxHitPoints } from '../../sheets/derived';
import { ANA, gameOf, rated, Table } from '../../sheets/testing/table';
import { advanceTrait } from '../character/advance';
import { buyOption } from '../character/learn';
import { endAdventure, startAdventure } from './adventures';

const MARA = {
  name: 'Mara',
  owner: 'ana',
  attributes: rated({ Reflexes: '2D', Physique: '2D', Magic: '2D' }),
  options: [{ name: 'Good Luck', used: 1 }],
  points: { character: 100, fate: 0 },
};
const party = (rules = {}, foe = {}) =>
  new Table(
    gameOf('adventure', rules),
    { ...MARA, stats: { hitPoints: 30 } },
    { name: 'Tom', points: { character: 0, fate: 0 } },
    { name: 'Ghost', health: { wound: 'dead' } },
    { name: 'Foe', kind: 'npc', ...foe },
  );
const raise = (trait: string, more = {}) => ({ character: 'Mara', trait, ...more });

describe('the end of an adventure', () => {
  it('awards the living party and single characters, and renews their luck', () => {
    const table = party();
    const { text, visibility } = table.play(endAdventure, {
      name: 'The Bell',
      points: { character: 5 },
      awards: [{ character: 'Tom', points: { character: 2, fate: 1 }, cash: 20 }],
    });

    expect(text).toBe(
      'The adventure “The Bell” ends. Mara gains 5 character points. Tom gains 7 character points, 1 fate point and 20 dollars. Whatever is usable once an adventure is renewed.',
    );
    expect(visibility).toBe('public');
    expect(table.sheet('Mara')).toMatchObject({ points: { character: 105 }, options: [{ used: 0 }] });
  });

  it('keeps a closed foe from the table', () => {
    const table = party({}, { options: [{ name: 'Good Luck', used: 1 }] });
    const { summary, visibility } = table.play(endAdventure, {
      awards: [{ character: 'Foe', points: { fate: 1 } }],
    });
    expect([visibility, summary?.includes('Foe'), table.sheet('Foe').options[0].used]).toEqual([
      'private',
      false,
      0,
    ]);
  });

  it.each([
    [{}, ANA, 'gm-only'],
    [{ characters: ['Mara'] }, undefined, 'no-points'],
    [{ awards: [{ character: 'Nobody', cash: 1 }] }, undefined, 'no-such-character'],
    [{ points: { luck: 1 } }, undefined, 'unknown-point'],
  ])('is refused as %j from %j', (command, actor, code) => {
    expect(party().refusal(endAdventure, command, actor)?.code).toBe(code);
  });
});

describe('paced advancement', () => {
  const PACED = { advancement: { paced: true } };
  const between = () => {
    const table = party(PACED);
    table.play(endAdventure, {});
    return table;
  };

  it('is only between adventures', () => {
    const table = party(PACED);
    const refusals = () => [
      table.refusal(advanceTrait, raise('dodge'))?.code,
      table.refusal(buyOption, { character: 'Mara', name: 'Wealth' })?.code,
    ];
    expect(refusals()).toEqual(['not-between-adventures', 'not-between-adventures']);
    table.play(endAdventure, {});
    expect(refusals()).toEqual([undefined, undefined]);
    table.play(startAdventure, {});
    expect(refusals()).toEqual(['not-between-adventures', 'not-between-adventures']);
    expect(table.refusal(startAdventure, {})?.code).toBe('adventure-running');
  });

  it.each([
    ['dodge', 'dodge', 'already-raised'],
    ['dodge', 'dodge: arrows', 'already-raised'],
    ['dodge: arrows', 'dodge', 'already-raised'],
    ['conjuration', 'divination', 'already-raised'],
    ['Magic', 'Magic', 'already-raised'],
    ['dodge: arrows', 'dodge: spears', undefined],
    ['dodge', 'sneak', undefined],
    ['Magic', 'divination', undefined],
  ])('after %s, answers %s with %s until the next adventure has ended', (first, second, code) => {
    const table = between();
    table.play(advanceTrait, raise(first));
    expect(table.refusal(advanceTrait, raise(second))?.code).toBe(code);
    table.play(endAdventure, {});
    expect(table.refusal(advanceTrait, raise(second))).toBeUndefined();
  });

  it('is off without its house rule', () => {
    const table = party();
    table.play(startAdventure, {});
    table.play(advanceTrait, raise('dodge'));
    expect(table.refusal(advanceTrait, raise('dodge'))).toBeUndefined();
  });
});

it.each([
  ['conjuration', true, 4],
  ['conjuration', false, 8],
  ['dodge', false, 2],
])('prices %s, with a teacher %s, at %i', (trait, teacher, cost) => {
  expect(party().play(advanceTrait, raise(trait, { teacher })).events).toContainEqual(
    expect.objectContaining({ cost }),
  );
});

it('adds a Body Point for a pip of Physique', () => {
  const table = party({ injury: { kind: 'body-points' } });
  expect(table.playWith(2, advanceTrait, raise('Physique')).text).toContain('and gains 1 Body Point.');
  expect(maxHitPoints(table.game, table.sheet('Mara'))).toBe(31);
});
