import { usualTrack } from '../../rulesets/wound-track';
import { deathRollDifficulty, harmOf, isPastLastLevel } from '../../sheets/harm';
import { type DamageCommand, damageRule } from './damage';
import { game, table } from './testing/table';

const BODY_POINTS = { injury: { kind: 'body-points' } };

function blow(name: string, margin: number, rest: Partial<DamageCommand> = {}) {
  const command = { damage: { total: 20 + margin }, resistance: { total: 20 }, ...rest };
  return table(name).play(damageRule, command).event;
}

describe.each([
  [
    ['classic', 'adventure', 'fantasy', 'space', 'dnd6'],
    {
      healthy: [-20, 0],
      stunned: [1, 3],
      wounded: [4, 8],
      incapacitated: [9, 12],
      'mortally-wounded': [13, 15],
      dead: [16, 99],
    },
  ],
  [
    ['legend'],
    {
      healthy: [-20, 0],
      stunned: [1],
      wounded: [2],
      incapacitated: [3],
      'mortally-wounded': [4],
      dead: [5, 99],
    },
  ],
  [
    ['single-die', 'miniatures'],
    {
      healthy: [-20, 0],
      stunned: [1],
      wounded: [2, 3],
      incapacitated: [4, 5],
      'mortally-wounded': [6],
      dead: [7, 99],
    },
  ],
  [
    ['quick'],
    {
      stunned: [-20, -1],
      wounded: [0, 5],
      'heavily-wounded': [6, 10],
      'mortally-wounded': [11, 15],
      dead: [16, 99],
    },
  ],
])('the wound table of %j', (games, edges) => {
  it.each(Object.entries(edges))('gives %s at margins %j', (level, margins) => {
    for (const name of games)
      for (const margin of margins)
        expect(blow(name, margin)).toMatchObject({ margin, severity: level, wound: level });
  });
});

describe('a new wound on an old one', () => {
  it.each([
    ['stunned', 1, 'wounded'],
    ['wounded', 1, 'severely-wounded'],
    ['wounded', 4, 'severely-wounded'],
    ['severely-wounded', 4, 'incapacitated'],
    ['incapacitated', 1, 'mortally-wounded'],
    ['mortally-wounded', 1, 'dead'],
    ['dead', 1, 'dead'],
    ['stunned', 13, 'mortally-wounded'],
    ['wounded', 0, 'wounded'],
  ])('in classic takes %s, at margin %i, to %s', (wound, margin, after) => {
    expect(blow('classic', margin, { wound })).toMatchObject({ wound: after });
  });

  it.each([
    ['stunned', 1, 'stunned'],
    ['stunned', 4, 'wounded'],
    ['wounded', 1, 'severely-wounded'],
    ['wounded', 4, 'severely-wounded'],
    ['wounded', 9, 'incapacitated'],
    ['severely-wounded', 4, 'incapacitated'],
    ['incapacitated', 9, 'mortally-wounded'],
    ['mortally-wounded', 1, 'dead'],
    ['incapacitated', 0, 'incapacitated'],
  ])('in dnd6 takes %s, at margin %i, to %s', (wound, margin, after) => {
    expect(blow('dnd6', margin, { wound })).toMatchObject({ wound: after });
  });

  it.each([
    ['stunned', -1, 'stunned'],
    ['stunned', 0, 'wounded'],
    ['wounded', -1, 'wounded'],
    ['wounded', 0, 'heavily-wounded'],
    ['wounded', 6, 'mortally-wounded'],
    ['heavily-wounded', 0, 'mortally-wounded'],
    ['heavily-wounded', 6, 'dead'],
    ['mortally-wounded', -1, 'mortally-wounded'],
    ['mortally-wounded', 11, 'dead'],
  ])('in quick takes %s, at margin %i, to %s', (wound, margin, after) => {
    expect(blow('quick', margin, { wound })).toMatchObject({ wound: after });
  });
});

it.each([
  [0, 'healthy'],
  [1, 'stunned'],
  [4, 'stunned'],
  [9, 'wounded'],
  [13, 'severely-wounded'],
  [16, 'incapacitated'],
])('makes a stun weapon two levels lighter, and at least a stun: %i is %s', (margin, severity) => {
  expect(blow('classic', margin, { stun: true })).toMatchObject({ severity });
});

it('lets a sheet have wider thresholds, or fewer levels', () => {
  const dnd6 = game('dnd6');
  const severities = [5, 6].map(
    (margin) =>
      harmOf(
        {
          track: usualTrack(dnd6),
          level: usualTrack(dnd6).unhurt,
          hitPoints: null,
          thresholds: { wounded: 6 },
        },
        { margin },
      ).severity,
  );

  expect(severities.map(({ id }) => id)).toEqual(['stunned', 'wounded']);
  expect(severities.map((level) => isPastLastLevel(level, 1))).toEqual([false, true]);
});

it.each([
  ['classic', [0, 1, 1, 2, 3, 0, 0]],
  ['dnd6', [0, 1, 1, 2, 3, 0, 0]],
  ['quick', [0, 1, 1, 2, 4, 0]],
])('in %s takes %j dice off for each level', (name, penalties) => {
  expect(usualTrack(game(name)).levels.map(({ penalty }) => penalty)).toEqual(penalties);
});

it.each([
  ['classic', [0, 0, 0, 1]],
  ['dnd6', [3, 4, 14, 15]],
])('in %s makes the death roll harder as rounds go by', (name, difficulties) => {
  const { deathRoll } = usualTrack(game(name)).level('mortally-wounded');

  expect([0, 1, 11, 12].map((rounds) => deathRollDifficulty(deathRoll!, rounds))).toEqual(difficulties);
});

describe('Body Points', () => {
  it.each(
    Object.entries({
      healthy: [1000, 801],
      stunned: [800, 600],
      wounded: [599, 400],
      'severely-wounded': [399, 200],
      incapacitated: [199, 100],
      'mortally-wounded': [99, 1],
      dead: [0, -5],
    }),
  )('leave a character %s at %j of 1,000', (level, edges) => {
    for (const left of edges)
      expect(usualTrack(game('classic', BODY_POINTS)).atHitPoints(left, 1000).id).toBe(level);
  });

  it('come off by what the armor lets through', () => {
    const command = { damage: { total: 12 }, resistance: { total: 4 }, hitPoints: 20, maxHitPoints: 30 };

    expect(table('classic', BODY_POINTS).play(damageRule, command)).toMatchObject({
      event: { hitPointsLost: 8, hitPoints: 12, severity: 'stunned', wound: 'wounded' },
      text: 'Damage 12, against resistance 4. 8 Body Points lost, 12 left: wounded.',
    });
  });
});

describe('hit points', () => {
  it.each([
    [5, 3],
    [2, 0],
    [1, 0],
  ])('come off after armor, never below 0: %i against 2 takes %i', (face, hitPointsLost) => {
    const { event } = table('d4').play(damageRule, { damage: { dice: 'd6' }, resistance: { total: 2 } }, [
      face,
    ]);

    expect(event).toMatchObject({ hitPointsLost, wound: null });
  });

  it('stop at 0, where a character is dying', () => {
    expect(blow('d4', 2, { hitPoints: 3 })).toMatchObject({ hitPoints: 1, wound: 'healthy' });
    expect(blow('d4', 9, { hitPoints: 3 })).toMatchObject({ hitPoints: 0, wound: 'dying' });
  });
});

it('rolls damage before resistance, and tells the result in the named game’s words', () => {
  const command = { ruleset: 'Quick', damage: { dice: '2D' }, resistance: { dice: '1D' }, wound: 'Wounded' };

  expect(table('classic').play(damageRule, command, [4, 5, 3]).text).toBe(
    'Damage 2D: wild 4, die 5 = 9, against resistance 1D: wild 3 = 3. Margin 6: on top of the earlier wound, now mortally wounded.',
  );
});

it.each([
  [{ damage: {} }, '/damage'],
  [{ damage: { dice: '2D', total: 4 } }, '/damage'],
  [{ damage: { total: 4, fatePoint: true } }, '/damage/fatePoint'],
  [{ damage: { total: 4 }, resistance: { dice: '2D2' } }, '/resistance/dice'],
  [{ damage: { total: 4 }, wound: 'heavily-wounded' }, '/wound'],
  [{ damage: { total: 4 }, hitPoints: 3 }, '/hitPoints'],
])('refuses %j at %s', (command, pointer) => {
  expect(table('classic').refuses(damageRule, command).pointers).toEqual([pointer]);
});
