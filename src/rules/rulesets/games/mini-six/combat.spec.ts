import { ANA, carrying, given, lineUp, rated } from '../../../combat/testing/arena';
import { useOption } from '../../../commands/character/effects';
import { miniFoe as foe, miniHero as hero } from './testing/fighters';

const duel = (ours = {}, theirs = {}) => given('mini-six', [hero(ours), foe(theirs)]);
const ambush = (ours = {}, theirs = {}) => given('mini-six', [foe(theirs), hero(ours)]);
const numberOf = (fight, body = {}) =>
  fight.when('attack', { target: fight.active === 'hero' ? 'Foe' : 'Hero', ...body }).lastAttack.targetNumber;

const HIT = { attack: [5, 5, 5] };

it('rolls Agility for the order of each round', () => {
  const fight = lineUp('mini-six', [hero(), foe()]).when('start', {}, { 'initiative Hero': [5, 5, 5] });
  expect([fight.active, fight.roll('initiative').trait]).toEqual(['hero', 'Agility']);

  fight.when('end-turn').when('end-turn', {}, { 'initiative Foe': [5, 5, 5] });
  expect(fight.active).toBe('foe');
});

describe('the number to hit', () => {
  const nimble = { skills: rated({ dodge: '5D+1' }) };

  it.each([
    [{ distance: 5 }, 11],
    [{ distance: 30 }, 16],
    [{ distance: 100 }, 21],
    [{ distance: 350 }, 26],
    [{ cover: 25 }, 16],
    [{ cover: 50 }, 21],
    [{ cover: 75, range: 'long' }, 36],
    [{ weapon: 'sword' }, 11],
  ])('a Dodge of 16 with %j is %d', (body, number) => {
    expect(numberOf(duel({}, nimble), body)).toBe(number);
  });

  it('is the best score that applies', () => {
    const skills = rated({ brawling: '4D', sword: '5D+1' });
    const against = (gear: string, weapon: string) =>
      numberOf(duel({}, { skills, gear: carrying(gear) }), { weapon });

    expect(against('sword', 'sword')).toBe(16);
    expect(against('rifle', 'sword')).toBe(12);
    expect(against('sword', 'heavy pistol')).toBe(9);
  });

  it('asks the defender nothing, and rolls only the attack and the damage', () => {
    const fight = duel({}, { prompts: 'ask', gear: carrying('leather') });

    fight.when('attack', { target: 'Foe', weapon: 'sword' }, { ...HIT, damage: [3, 3, 3, 2, 2] });

    expect([fight.prompt, fight.purposes]).toEqual([undefined, ['attack', 'damage']]);
    expect(fight.roll('damage').code).toBe('5D+2');
    expect(fight.text).toContain('Foe is wounded (15 against 11: 9 Might, +2 armor)');
  });

  it('has no defense in it for someone who is out', () => {
    const fight = duel({}, nimble).set('Foe', { wound: 'mortally-wounded' });

    expect(numberOf(fight, { range: 'medium' })).toBe(5);
  });
});

describe('a full dodge', () => {
  const DODGE = { defense: 'full-dodge' };

  it('adds 10 to Dodge until the next turn', () => {
    const fight = duel().when('defend', DODGE).when('end-turn');

    expect(numberOf(fight)).toBe(19);
    expect(fight.text).toContain('9 Dodge, +10 full dodge');
    expect(numberOf(fight.endTurns(2))).toBe(9);
  });

  it('adds nothing to Block', () => {
    const fight = duel({ skills: rated({ brawling: '5D' }) })
      .when('defend', DODGE)
      .when('end-turn');

    expect(numberOf(fight, { weapon: 'unarmed' })).toBe(15);
  });

  it('takes one’s own whole turn, and no points', () => {
    expect(duel().when('declare', { actions: 2 }).refusal('defend', DODGE)).toBe('not-the-only-action');
    expect(duel().refusal('attack', { target: 'Foe', ...DODGE })).toBe('cannot-defend');
    expect(duel().why('defend', { ...DODGE, heroPoints: 1 })?.faults).toMatchObject([
      { pointer: '/heroPoints' },
    ]);
  });

  it('is taken back by undo', () => {
    const fight = duel().when('defend', DODGE).when('undo');

    expect(fight.refusal('attack', { target: 'Foe' })).toBeUndefined();
    expect(numberOf(fight.when('end-turn'))).toBe(9);
  });
});

describe('a hero point', () => {
  const shot = (fight, damage = [4, 4, 3, 3]) => fight.when('attack', { target: 'Hero' }, { ...HIT, damage });
  const asked = (points = 1) => ambush({ prompts: 'ask', points: { other: { hero: points } } });
  const SPEND = { choice: 'hero-point' };

  it('adds 6 to an attack', () => {
    const fight = duel().when('attack', { target: 'Foe', heroPoints: 1 }, { attack: [2, 2, 2] }, ANA);

    expect([fight.lastAttack, fight.sheet('Hero').points.hero]).toMatchObject([{ total: 12, hit: true }, 0]);
  });

  it.each([
    [[3, 3, 2, 2], 'healthy'],
    [[4, 4, 3, 3], 'stunned'],
    [[5, 5, 5, 5], 'severely-wounded'],
  ])('leaves damage of %j a level lighter, at %s', (damage, wound) => {
    const fight = shot(asked(), damage);
    expect(fight.prompt).toMatchObject({ kind: 'soak', options: ['hero-point', 'none'] });

    fight.when('respond', SPEND, {}, ANA);

    expect([fight.wound('Hero'), fight.sheet('Hero').points.hero]).toEqual([wound, 0]);
    expect(fight.text).toContain('Hero spends a hero point to make the wound lighter');
  });

  it('does so once a fight, and is not offered against a harmless hit', () => {
    const fight = shot(asked(2), [2, 2, 2, 2]);
    expect(fight.prompt).toBeUndefined();

    shot(fight.endTurns(2)).when('respond', SPEND);
    shot(fight.endTurns(2));

    expect([fight.prompt, fight.wound('Hero')]).toEqual([undefined, 'wounded']);
  });

  it('comes back with undo, and so does the chance to spend it', () => {
    const fight = shot(asked()).when('respond', SPEND).when('undo');

    expect(fight.sheet('Hero')).toMatchObject({
      points: { hero: 1 },
      health: { wound: 'healthy', conditions: [] },
    });
    expect(shot(fight).prompt?.options).toContain('hero-point');
  });
});

describe('scale', () => {
  const dragon = {
    scale: 4,
    gear: [
      { name: 'bite', damage: '4D', natural: true },
      { name: 'careful bite', damage: '8D', natural: true, scale: 0 },
    ],
  };

  it('gives the smaller dice to hit, and the larger 3 a die of Soak', () => {
    const fight = duel({}, dragon).when('attack', { target: 'Foe' });

    expect(fight.roll('attack').code).toBe('7D');
    expect(fight.event('damage-taken')).toMatchObject({ resistance: 21 });
  });

  it.each([
    ['bite', 9 - 5 + 12],
    ['careful bite', 9],
  ])('lets a dragon’s %s do 8D, against %d', (weapon, targetNumber) => {
    const fight = ambush({}, { ...dragon, skills: rated({ brawling: '9D' }) });

    fight.when('attack', { target: 'Hero', weapon });

    expect([fight.lastAttack, fight.roll('damage')]).toMatchObject([{ targetNumber }, { code: '8D' }]);
  });

  it('counts only the gap', () => {
    expect(duel({ scale: 2 }, { scale: 6 }).when('attack', { target: 'Foe' }).roll('attack').code).toBe('7D');
  });

  it('comes with a template', () => {
    const fight = given('mini-six', [{ name: 'Dragon', template: 'ash-dragon' }, hero()]);

    expect(numberOf(fight, { weapon: 'fiery breath' })).toBe(21);
    expect(numberOf(fight.when('undo'))).toBe(9);
  });
});

describe('movement', () => {
  const moved = (fight) => fight.event('combatant-moved').distance;

  it('is free for 15 ft, and an action for 30', () => {
    const attackAfter = (distance: number) =>
      duel().when('move', { distance }).refusal('attack', { target: 'Foe' });

    expect([attackAfter(15), attackAfter(30)]).toEqual([undefined, 'no-actions-left']);
  });

  it('adds an athletics roll to a run, and doubles a run that is the only action', () => {
    const alone = duel().when('move', { pace: 'run' }, { movement: [3, 4, 5] });
    const busy = duel()
      .when('declare', { actions: 2 })
      .when('move', { pace: 'run' }, { movement: [3, 4] });

    expect([moved(alone), alone.roll('movement').trait, moved(busy)]).toEqual([84, 'athletics', 37]);
  });

  it('counts earlier steps as part of a run, and stops at the distance asked for', () => {
    const stepped = duel()
      .when('move', { distance: 10 })
      .when('move', { pace: 'run' }, { movement: [3, 4, 5] });

    expect([moved(stepped), moved(duel().when('move', { distance: 50 }))]).toEqual([74, 50]);
  });

  it('is doubled by Flying', () => {
    const fight = duel({ options: carrying('Flying') }).when('move', { pace: 'hustle', using: ['Flying'] });

    expect(moved(fight)).toBe(60);
  });
});

describe('perks', () => {
  const attackWith = (ours, weapon: string) => duel(ours).when('attack', { target: 'Foe', weapon }, HIT);

  it('give an elf +1 to a shot, and nothing to a blow', () => {
    const code = (weapon: string) => attackWith({ species: 'Elf' }, weapon).roll('attack').code;

    expect([code('heavy pistol'), code('sword')]).toEqual(['3D+1', '3D']);
  });

  it('give a reptoid +1 to unarmed damage and to Soak', () => {
    const code = (weapon: string) => attackWith({ species: 'Reptoid' }, weapon).roll('damage').code;
    const shot = ambush({ species: 'Reptoid' }).when('attack', { target: 'Hero' }, HIT);

    expect([code('unarmed'), code('sword')]).toEqual(['3D+1', '5D+2']);
    expect(shot.event('damage-taken')).toMatchObject({ resistance: 10 });
  });

  it('throw an Energy Blast for 4D', () => {
    const { rolls } = attackWith({ options: carrying('Energy Blast') }, 'Energy Blast').last;

    expect(rolls).toMatchObject([{ trait: 'throwing' }, { code: '4D' }]);
  });

  it('halve a Daredevil’s defenses and double its Might, for a round', () => {
    const fight = ambush({
      options: carrying('Daredevil'),
      skills: rated({ dodge: '4D' }),
      gear: carrying('leather'),
    });
    const shot = () => {
      fight.when('attack', { target: 'Hero' }, HIT);
      return [fight.lastAttack, fight.event('damage-taken')];
    };

    expect(fight.run(useOption, { character: 'Hero', option: 'Daredevil' }, {}, ANA)).toBeUndefined();
    expect(shot()).toMatchObject([{ targetNumber: 6 }, { resistance: 20 }]);
    fight.endTurns(2);
    expect(shot()).toMatchObject([{ targetNumber: 12 }, { resistance: 11 }]);
  });
});
