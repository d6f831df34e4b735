import { checkCharacter } from '../../commands/character/check';
import { editCharacter } from '../../commands/character/edit';
import { addEffect } from '../../commands/character/effects';
import { healCharacter } from '../../commands/character/heal';
import { restCharacter } from '../../commands/character/rest';
import { printRating } from '../../rulesets/rating';
import { gameOf, rated, Table } from '../testing/table';

const MARA = {
  name: 'Mara',
  attributes: rated({ Physique: '2D', Reflexes: '3D' }),
  skills: rated({ dodge: '5D+1', sneak: '3D+1', stamina: '4D' }),
};
const DOC = { name: 'Doc', attributes: rated({ Knowledge: '5D' }), skills: rated({ medicine: '6D' }) };
const ward = (health = {}, rules = {}) => new Table(gameOf('adventure', rules), { ...MARA, ...health }, DOC);
const dying = () => ward({ health: { wound: 'mortally-wounded' } });
const wait = (table, time, faces = []) => table.play(restCharacter, { character: 'Mara', ...time }, faces);
const woundOf = (table) => table.sheet('Mara').health.wound;

describe('someone who is mortally wounded outside a fight', () => {
  it('rolls Physique each minute against the minutes gone by', () => {
    const table = dying();
    wait(table, { minutes: 4 }, [2, 2, 2, 2, 2, 2, 2, 2]);
    expect(woundOf(table)).toBe('mortally-wounded');

    expect(wait(table, { weeks: 1 }, [2, 2]).text).toContain('Mara is dead');
  });

  it('goes on from the rounds of a fight', () => {
    const table = ward({ health: { wound: 'mortally-wounded', deathRolls: 48 } });
    wait(table, { minutes: 1 }, [2, 2]);
    expect(woundOf(table)).toBe('dead');
  });

  it('makes no roll while stable, and owes none for that time', () => {
    const table = ward({ health: { wound: 'mortally-wounded', conditions: [{ name: 'stable' }] } });
    expect(wait(table, { weeks: 1 }).rolls).toEqual([]);

    table.play(editCharacter, { character: 'Mara', changes: { health: { conditions: [] } } });
    expect(wait(table, { minutes: 1 }, [2, 2]).rolls).toHaveLength(1);
  });

  const treated = (minutes: number, faces: number[]) => {
    const table = ward({ health: { wound: 'mortally-wounded', deathRolls: 12 * minutes } });
    const { text } = table.play(healCharacter, { character: 'Mara', healer: 'Doc' }, [
      5,
      5,
      5,
      5,
      5,
      5,
      ...faces,
    ]);
    const skills = table.sheet('Mara').skills.map(({ rating }) => printRating(table.game, rating));
    return { wound: woundOf(table), skills, text };
  };

  it.each([
    [4, [], ['5D+1', '3D+1', '4D']],
    [5, [2, 1, 1, 1], ['4D+1', '3D', '3D']],
    [10, [4, 2, 2, 2], ['4D+1', '3D', '3D']],
    [11, [5, 2, 2, 2], ['3D+1', '3D', '2D']],
  ])('is saved after %i minutes by a stamina roll of %j, with the skills %j', (minutes, faces, skills) => {
    expect(treated(minutes, faces)).toMatchObject({ wound: 'incapacitated', skills });
  });

  it('dies of late help if that roll fails', () => {
    expect(treated(11, [4, 2, 2, 2])).toMatchObject({
      wound: 'dead',
      text: expect.stringContaining('Mara is dead'),
    });
  });

  it.each([
    ['adventure', 30],
    ['space', 30],
    ['fantasy', 25],
  ])('takes a healer of %s a total of %i', (game, difficulty) => {
    expect(gameOf(game).healing.treatment['mortally-wounded']).toBe(difficulty);
  });
});

describe('poison and disease', () => {
  const bearing = (name: string, health = {}, rules = {}) => {
    const table = ward(health, rules);
    table.play(addEffect, { character: 'Mara', name });
    return table;
  };
  const FAILS = [2, 2, 2, 2];

  it('is rolled against once a day, and hurts until stamina shakes it off', () => {
    const table = bearing('botulism');
    wait(table, { hours: 23 });
    wait(table, { hours: 2 }, [...FAILS, 2, 2, 2, 2, 2, 2]);
    expect([woundOf(table), table.effects('Mara')]).toEqual(['wounded', ['botulism']]);

    wait(table, { hours: 23 }, [3, 2, 2, 2]);
    expect([woundOf(table), table.effects('Mara')]).toEqual(['wounded', []]);
  });

  it('costs a wound level every ten minutes for a cobra’s bite, until it is treated', () => {
    const table = bearing('cobra venom');
    wait(table, { minutes: 25 }, [...FAILS, ...FAILS]);
    expect(woundOf(table)).toBe('wounded');

    table.playWith(5, healCharacter, { character: 'Mara', healer: 'Doc' });
    expect(table.effects('Mara')).toEqual([]);
  });

  it('costs 5 Body Points in place of a level', () => {
    const table = bearing('cobra venom', { stats: { hitPoints: 40 } }, { injury: { kind: 'body-points' } });
    wait(table, { minutes: 10 }, FAILS);
    expect(table.sheet('Mara').health.hitPointsLost).toBe(5);
  });

  it('takes a die for each rank of fatigue, until a night has passed', () => {
    const table = bearing('fatigued');
    table.play(addEffect, { character: 'Mara', name: 'fatigued' });
    expect(table.playWith(2, checkCharacter, { character: 'Mara', trait: 'dodge' }).rolls[0].code).toBe(
      '3D+1',
    );
    wait(table, { hours: 8 });
    expect(table.effects('Mara')).toEqual([]);
  });
});
