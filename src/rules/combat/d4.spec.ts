import { ANA, carrying, given, lineUp } from './testing/arena';
import { d4 } from './testing/fighters';

const { hero, thug } = d4;
const target = 'Thug';
const duel = (heroes = {}, thugs = {}) => given('d4', [hero(heroes), thug(thugs)]);
const lost = (fight: ReturnType<typeof duel>, name = target) => fight.sheet(name).health.hitPointsLost;

describe('the table', () => {
  const turns = (order: string[]) => {
    const party = ['Ash', 'Birch', 'Cedar'].map((name) => hero({ name }));
    const enemies = ['Rat', 'Bat', 'Cat', 'Gnat'].map((name) => thug({ name }));
    const fight = lineUp('d4', [...enemies, ...party]).when('start', { order });
    return Array.from({ length: 8 }, (_, at) => fight.endTurns(at > 0 ? 1 : 0).active).join(' ');
  };

  it('follows the seating, alternating with the enemies, of whom those left over go last', () => {
    expect(turns(['Birch', 'Ash', 'Cedar'])).toBe('birch rat ash bat cedar cat gnat birch');
  });

  it('goes round from the volunteer', () => {
    expect(turns(['Birch'])).toBe('birch rat cedar bat ash cat gnat birch');
  });

  it('gives a turn one action and a move', () => {
    const fight = duel();
    expect(fight.refusal('declare', { actions: 2 })).toBe('too-many-actions');
    expect(fight.when('attack', { target }).when('move').event('combatant-moved')).toMatchObject({
      distance: 5,
    });
    expect([fight.refusal('attack', { target }), fight.refusal('move')]).toEqual([
      'no-actions-left',
      'cannot-move',
    ]);
  });

  it('takes armor off the move', () => {
    expect(duel({ gear: carrying('medium armor') }).refusal('move', { distance: 4 })).toBe('too-far');
  });
});

describe('an attack', () => {
  it('rolls Strength in melee and Dexterity at range', () => {
    expect(duel().when('attack', { target }).roll('attack')).toMatchObject({ trait: 'Strength', code: 'd8' });
    expect(duel().when('attack', { target, weapon: 'bow', distance: 12 }).roll('attack')).toMatchObject({
      trait: 'Dexterity',
      code: 'd6',
    });
  });

  it('hits on meeting the target’s defense', () => {
    const swing = (face: number) =>
      duel({}, { stats: { defense: 4 } }).when('attack', { target }, { attack: [face] }).lastAttack;
    expect([swing(3), swing(4)]).toMatchObject([{ hit: false }, { hit: true, targetNumber: 4 }]);
  });

  it.each([
    [5, 3],
    [1, 0],
  ])('with a damage die of %d takes %d hit points past 2 armor', (face, hitPoints) => {
    const fight = duel({}, { gear: carrying('medium armor') }).when(
      'attack',
      { target },
      { attack: [3], damage: [face] },
    );
    expect([fight.purposes, lost(fight)]).toEqual([['attack', 'damage'], hitPoints]);
  });

  it('leaves the target dying at 0, unable to act, and dead at the end', () => {
    const fight = duel()
      .set(target, { hitPoints: 2 })
      .when('attack', { target }, { attack: [3], damage: [6] });
    expect([fight.wound(target), lost(fight), fight.endTurns(1).active]).toEqual(['dying', 6, 'hero']);
    expect(fight.when('end').wound(target)).toBe('dead');
  });

  it('kills the dying who leave the fight, too', () => {
    expect(duel().set(target, { hitPoints: 0 }).when('leave', { combatant: target }).wound(target)).toBe(
      'dead',
    );
  });

  it('cannot be dodged', () => {
    expect(duel().refusal('attack', { target, defense: 'dodge' })).toBe('unknown-defense');
  });
});

describe('luck', () => {
  it('buys a hit without a roll, though damage is still rolled', () => {
    const fight = duel().when('attack', { target, luck: true });
    expect([fight.purposes, fight.sheet('Hero').points.luck]).toEqual([['damage'], 2]);
    expect(duel({ points: { luck: 0 } }).refusal('attack', { target, luck: true })).toBe('not-enough-points');
  });

  it('buys one reroll, whose result stands', () => {
    const fight = duel({ prompts: 'ask' }).when('attack', { target });
    expect(fight.prompt).toMatchObject({ kind: 'boost', options: ['reroll', 'none'] });
    fight.when('respond', { choice: 'reroll' }, { attack: [1] }, ANA);
    expect([fight.lastAttack?.hit, fight.prompt, fight.sheet('Hero').points.luck]).toEqual([
      false,
      undefined,
      2,
    ]);
  });

  it('softens a hit to 1', () => {
    const fight = duel({}, { prompts: 'ask' }).when('attack', { target }, { attack: [3], damage: [6] });
    expect([fight.prompt?.kind, lost(fight)]).toEqual(['soak', 0]);
    expect([lost(fight.when('respond', { choice: 'soak' })), fight.sheet(target).points.luck]).toEqual([
      1, 2,
    ]);
  });

  it('is not offered for a hit of 1, or to someone without any', () => {
    expect(
      duel({}, { prompts: 'ask' }).when('attack', { target }, { attack: [3], damage: [1] }).prompt,
    ).toBeUndefined();
    expect(
      duel({}, { prompts: 'ask', points: { luck: 0 } }).when('attack', { target }, { attack: [3] }).prompt,
    ).toBeUndefined();
  });
});

describe('magic', () => {
  it.each([
    [2, true],
    [3, false],
  ])('costs 1 for a spell of Wits against %d', (difficulty, success) => {
    const fight = duel().when('act', { action: 'spell', difficulty });
    expect([fight.roll('spell').trait, fight.sheet('Hero').points.magic]).toEqual(['Wits', 2]);
    expect(fight.event('check-made')).toMatchObject({ success });
  });

  it('is needed to cast', () => {
    expect(duel({ points: { magic: 0 } }).refusal('act', { action: 'spell' })).toBe('not-enough-points');
  });

  it('saves the dying with a Wits die of hit points', () => {
    const fight = duel()
      .set(target, { hitPoints: 0 })
      .when('act', { action: 'heal', target }, { healing: [4] });
    expect([lost(fight), fight.sheet('Hero').points.magic, fight.endTurns(1).active]).toEqual([2, 2, 'thug']);
    expect(fight.when('end').wound(target)).toBe('healthy');
  });
});
