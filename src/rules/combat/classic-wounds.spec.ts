import { carrying, given, rated } from './testing/arena';
import { classic, totalling } from './testing/fighters';

const { hero, thug } = classic;
const target = 'Thug';
const SURE = [5, 5, 5];
const duel = () => given('classic', [hero(), thug()]);

/** The hero's 6D shotgun against a target that resists with 3D and rolls 14. */
const shotgun = (more = {}, options = {}) =>
  given('classic', [hero({ gear: carrying('shotgun') }), thug(more)], options);
const margin = (by: number) => ({
  attack: SURE,
  damage: totalling(14 + by, 6),
  resistance: totalling(14, 3),
});

describe('wounds', () => {
  it('adds a hand weapon to Strength Damage, and armor to Physique', () => {
    const fight = given('classic', [hero(), thug({ gear: carrying('hard leather') })]).when('attack', {
      target,
      weapon: 'dagger',
    });
    expect([fight.roll('damage').code, fight.roll('resistance').code]).toEqual(['3D', '4D+1']);
  });

  it.each([
    [0, 'healthy'],
    [1, 'stunned'],
    [3, 'stunned'],
    [4, 'wounded'],
    [8, 'wounded'],
    [9, 'incapacitated'],
    [12, 'incapacitated'],
    [13, 'mortally-wounded'],
    [15, 'mortally-wounded'],
    [16, 'dead'],
  ])('leaves someone hit by a margin of %d %s', (by, wound) => {
    expect(shotgun().when('attack', { target }, margin(by)).wound(target)).toBe(wound);
  });

  it.each([
    ['stunned', 'wounded'],
    ['wounded', 'severely-wounded'],
    ['severely-wounded', 'incapacitated'],
  ])('makes someone %s who is stunned again %s', (wound, worse) => {
    expect(shotgun({ health: { wound } }).when('attack', { target }, margin(1)).wound(target)).toBe(worse);
  });

  it.each([
    ['wounded', '2D'],
    ['severely-wounded', '1D'],
  ])('leaves the %s %s of a 3D skill', (wound, code) => {
    expect(duel().set('Hero', { wound }).when('attack', { target }).roll('attack').code).toBe(code);
  });

  it('takes 1D off the stunned for this round and the next', () => {
    const fight = shotgun().when('attack', { target }, margin(1)).endTurns(1);
    const codes = [1, 2, 3].map(() => {
      const { code } = fight.when('attack', { target: 'Hero' }).roll('attack');
      fight.endTurns(2);
      return code;
    });
    expect(codes).toEqual(['2D', '2D', '3D']);
  });

  it('lets the incapacitated act at -3D on a stamina roll of 15', () => {
    const skills = rated({ marksmanship: '5D', stamina: '4D' });
    const fight = shotgun({ skills }).when(
      'attack',
      { target },
      { ...margin(9), consciousness: totalling(15, 4) },
    );
    expect(fight.roll('consciousness').trait).toBe('stamina');
    expect(fight.endTurns(1).when('attack', { target: 'Hero' }).roll('attack').code).toBe('2D');
  });

  it('knocks them out on less, and passes over their turn', () => {
    const fight = shotgun().when('attack', { target }, { ...margin(9), consciousness: totalling(14, 3) });
    expect(fight.conditions(target)).toEqual(['unconscious']);
    expect(fight.endTurns(1).encounter).toMatchObject({ active: 'hero', round: 2 });
  });

  it('has the mortally wounded roll Physique each round against the whole minutes gone by', () => {
    const fight = shotgun().when('attack', { target }, margin(13));
    const nothing = { survival: [1, 2, 2, 2] };
    fight.endTurns(35).when('end-turn', {}, nothing);
    expect(fight.event('check-made')).toMatchObject({ total: 2, difficulty: 2, success: true });
    expect(fight.when('end-turn', {}, nothing).wound(target)).toBe('dead');
  });

  it.each([
    [9, 'wounded'],
    [1, 'stunned'],
  ])('makes a stun weapon’s margin of %d %s', (by, wound) => {
    const fight = given('classic', [hero({ gear: [{ name: 'shotgun', stun: true }] }), thug()]);
    expect(fight.when('attack', { target }, margin(by)).wound(target)).toBe(wound);
  });

  it('puts a minor character out past its last level', () => {
    const fight = shotgun({ woundLevels: 1 }).when('attack', { target }, margin(4));
    expect(fight.event('combatant-out')).toMatchObject({ combatant: 'thug' });
  });

  it('takes all that gets past armor off Body Points', () => {
    const houseRules = { injury: { kind: 'body-points' } };
    const fight = shotgun({ stats: { hitPoints: 30 }, gear: carrying('chain mail') }, { houseRules });
    fight.when('attack', { target }, { attack: SURE, damage: totalling(20, 6), resistance: [3, 2] });
    expect(fight.event('damage-taken')).toMatchObject({ hitPointsLost: 15, wound: 'wounded' });
  });

  it('lifts one level with medicine', () => {
    const treat = (medicine: number[]) =>
      duel().set(target, { wound: 'severely-wounded' }).when('act', { action: 'heal', target }, { medicine });
    expect([treat(SURE).wound(target), treat([5, 5, 4]).wound(target)]).toEqual([
      'wounded',
      'severely-wounded',
    ]);
  });
});
