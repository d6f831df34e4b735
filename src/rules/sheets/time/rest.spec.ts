import { damageCharacter } from '../../commands/character/damage';
import { restCharacter } from '../../commands/character/rest';
import { hitPoints } from '../derived';
import { unhurt } from '../health';
import { gameOf, rated, Table } from '../testing/table';

const resting = (game, rest) =>
  new Table(typeof game === 'string' ? gameOf(game) : game, { name: 'Mara', ...rest });
function rested(table, time, faces = []) {
  table.play(restCharacter, { character: 'Mara', ...time }, faces);
  return table.sheet('Mara');
}

describe('classic', () => {
  const hurt = (wound) =>
    resting('classic', {
      attributes: rated({ Physique: '2D' }),
      health: { wound, conditions: wound === 'mortally-wounded' ? [{ name: 'stable' }] : undefined },
    });

  it('ends a stun in a minute, without a roll', () => {
    expect(rested(hurt('stunned'), { minutes: 1 }).health).toMatchObject({
      wound: 'healthy',
      conditions: [],
    });
  });

  it.each([
    ['wounded', 3, 6, 'healthy'],
    ['severely-wounded', 3, 6, 'wounded'],
    ['incapacitated', 14, 8, 'severely-wounded'],
    ['mortally-wounded', 35, 8, 'incapacitated'],
  ])('lifts %s after %i days and a Physique roll of %i to %s', (wound, days, total, lighter) => {
    const outcomes = [
      rested(hurt(wound), { days }, [3, total - 3]),
      rested(hurt(wound), { days }, [3, total - 4]),
      rested(hurt(wound), { days: days - 1, hours: 23 }),
    ];
    expect(outcomes.map(({ health }) => health.wound)).toEqual([lighter, wound, wound]);
  });

  it('adds single days up', () => {
    const table = hurt('wounded');
    const wounds = [[], [], [3, 3], []].map((faces) => rested(table, { days: 1 }, faces).health.wound);
    expect(wounds).toEqual(['wounded', 'wounded', 'healthy', 'healthy']);
  });

  it('allows every roll that fits in a week, and keeps the odd day', () => {
    expect(rested(hurt('severely-wounded'), { weeks: 1 }, [3, 3, 3, 3]).health.wound).toBe('healthy');
    const table = hurt('wounded');
    rested(table, { weeks: 1 }, [2, 2, 2, 2]);
    expect(rested(table, { days: 2 }, [3, 3]).health).toStrictEqual(unhurt(table.game, { species: null }));
  });

  it('starts the count afresh after a new wound', () => {
    const table = hurt('wounded');
    rested(table, { days: 2 });
    table.play(damageCharacter, { character: 'Mara', damage: { total: 5 }, resistance: { total: 0 } });
    expect(rested(table, { days: 2 }).health.wound).toBe('severely-wounded');
  });

  it.each([
    ['wounded', 3, 'severely-wounded'],
    ['severely-wounded', 3, 'incapacitated'],
    ['incapacitated', 14, 'mortally-wounded'],
    ['mortally-wounded', 35, 'dead'],
  ])('makes %s worse after %i days on a wild 1: %s', (wound, days, worse) => {
    expect(rested(hurt(wound), { days }, [1, 6, 4]).health.wound).toBe(worse);
  });

  it('gives someone who sinks to a mortal wound in bed its five weeks', () => {
    expect(rested(hurt('incapacitated'), { weeks: 7 }, [1, 6, 4, 4, 4]).health).toMatchObject({
      wound: 'incapacitated',
      conditions: [],
    });
  });

  it.each([
    ['active', 3, '1D'],
    ['light', 3, '2D'],
    ['rest', 3, '2D'],
    ['bed rest', 6, '3D'],
  ])('rolls once for being %s for %i days, with %s', (activity, days, code) => {
    const { rolls } = hurt('wounded').playWith(2, restCharacter, { character: 'Mara', days, activity });
    expect(rolls.map((roll) => roll.code)).toEqual([code]);
  });

  it.each([
    ['rest', '3D'],
    ['light', '2D'],
    ['fighting', '1D'],
  ])('rolls for Body Points after a day of %s with %s', (activity, code) => {
    const table = resting(gameOf('classic', { injury: { kind: 'body-points' } }), {
      attributes: rated({ Physique: '2D' }),
      stats: { hitPoints: 30 },
      health: { hitPoints: 20 },
    });
    expect(table.playWith(2, restCharacter, { character: 'Mara', days: 1, activity }).rolls[0].code).toBe(
      code,
    );
  });

  it('refuses an activity that the game does not list', () => {
    const refusal = hurt('wounded').refusal(restCharacter, {
      character: 'Mara',
      days: 1,
      activity: 'sulking',
    });
    expect(refusal).toMatchObject({ code: 'unknown-activity', detail: expect.stringContaining('bed-rest') });
  });

  it('stood alone in the first release, and lifted one level at most', () => {
    const table = resting(
      { ...gameOf('classic'), revision: 1 },
      { attributes: rated({ Physique: '2D' }), health: { wound: 'severely-wounded' } },
    );
    for (let day = 0; day < 4; day++) rested(table, { days: 1 });
    expect(rested(table, { weeks: 1 }, [3, 3]).health.wound).toBe('wounded');
  });

  it('gives back Body Points by each day’s Physique roll, until they are all back', () => {
    const game = gameOf('classic', { injury: { kind: 'body-points' } });
    const table = resting(game, {
      attributes: rated({ Physique: '2D' }),
      stats: { hitPoints: 30 },
      health: { hitPoints: 24 },
    });
    const sheet = rested(table, { days: 9 }, [2, 2, 4, 4, 5]);
    expect([hitPoints(game, sheet), sheet.health.wound]).toEqual([30, 'healthy']);
  });

  it('has no short and long rests, and wants a length of time', () => {
    expect(hurt('wounded').refusal(restCharacter, { character: 'Mara', length: 'long' })?.code).toBe(
      'invalid-rest',
    );
    expect(hurt('wounded').refusal(restCharacter, { character: 'Mara' })?.code).toBe('invalid-rest');
  });
});

it.each(['quick', 'dnd6'])('in %s a stun wears off, and a wound lasts until it is healed', (game) => {
  const outcomes = ['stunned', 'wounded'].map(
    (wound) => rested(resting(game, { health: { wound } }), { weeks: 9 }).health.wound,
  );
  expect(outcomes).toEqual(['healthy', 'wounded']);
});

describe('the hourly death roll of dnd6', () => {
  const dying = () => resting('dnd6', { health: { wound: 'mortally-wounded' } });

  it('is a Will check that starts at 3 and rises by 1, from one rest to the next', () => {
    const table = dying();
    expect(rested(table, { hours: 2, minutes: 59 }, [3, 4]).health).toMatchObject({
      wound: 'mortally-wounded',
      deathRolls: 2,
    });
    expect(rested(table, { hours: 1 }, [4]).health.wound).toBe('dead');
  });

  it('stops at the first failure', () => {
    expect(rested(dying(), { days: 1 }, [2]).health.wound).toBe('dead');
  });

  it('counts two half hours as one, and stops rolling in a year once death has come', () => {
    const table = dying();
    rested(table, { minutes: 30 });
    expect(rested(table, { minutes: 30 }, [3]).health.deathRolls).toBe(1);
    expect(rested(table, { weeks: 52 }, [4, 2]).health.wound).toBe('dead');
  });
});

describe('d4', () => {
  const spent = () =>
    resting('d4', {
      attributes: rated({ Strength: 'd8', Wits: 'd6' }),
      health: { hitPoints: 1 },
      points: { luck: 0, magic: 0 },
    });
  const tokens = (sheet) => [hitPoints(gameOf('d4'), sheet), sheet.points.magic, sheet.points.luck];

  it('gives back a Strength die of hit points and a Wits die of magic in a short rest, up to the maximums', () => {
    expect(tokens(rested(spent(), { length: 'short' }, [2, 1]))).toEqual([3, 1, 0]);
    expect(tokens(rested(spent(), { hours: 1 }, [8, 6]))).toEqual([6, 3, 0]);
    expect(tokens(rested(spent(), { minutes: 59 }))).toEqual([1, 0, 0]);
  });

  it.each([{ length: 'long' }, { hours: 7 }])(
    'gives back all of both, and no luck, in a long rest: %j',
    (time) => {
      expect(tokens(rested(spent(), time))).toEqual([6, 3, 0]);
    },
  );
});
