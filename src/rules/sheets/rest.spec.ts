import { restCharacter } from '../commands/character/rest';
import { hitPoints } from './derived';
import { gameOf, rated, Table } from './testing/table';

const resting = (game, rest) =>
  new Table(typeof game === 'string' ? gameOf(game) : game, { name: 'Mara', ...rest });
function rested(table, time, faces = []) {
  table.play(restCharacter, { character: 'Mara', ...time }, faces);
  return table.sheet('Mara');
}

describe('classic', () => {
  const hurt = (wound) => resting('classic', { attributes: rated({ Physique: '2D' }), health: { wound } });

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

  it('refuses a rest that could take too many dice', () => {
    expect(dying().refusal(restCharacter, { character: 'Mara', weeks: 52 })?.code).toBe('too-many-dice');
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
