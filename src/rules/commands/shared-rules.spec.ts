import { ANA, type Arena, type Fighter, GM, given, lineUp, rated } from '../combat/testing/arena';
import { classic, d4, totalling } from '../combat/testing/fighters';
import { isRefusal } from '../kernel/refusal';
import { attackOdds } from '../odds/attack';
import { damageOdds } from '../odds/damage';
import { accepted } from '../sheets/testing/table';
import { checkCharacter } from './character/check';
import { damageCharacter } from './character/damage';
import { healCharacter } from './character/heal';
import { restCharacter } from './character/rest';
import { damageRule } from './roll/damage';

/** The same characters twice: in a running fight, and with no fight begun. */
const bothWays = (game: string, fighters: Fighter[], houseRules = {}) => ({
  fight: given(game, fighters, { houseRules }),
  peace: lineUp(game, fighters, { houseRules }),
});

function sent(arena: Arena, rule, command: object, faces = {}): Arena {
  accepted(arena.run(rule, command, faces));
  return arena;
}

const oddsOf = (fight: Arena, question) => attackOdds(GM, fight.scene(), fight.encounter, question);

describe('a blow’s severity', () => {
  const bodyPoints = { injury: { kind: 'body-points' } };
  const pin = { name: 'pin', damage: '1D' };
  const fighters = [
    classic.hero({ gear: [pin] }),
    classic.thug({ stats: { hitPoints: 30 }, health: { hitPoints: 8 } }),
  ];

  it.each([
    [1, 'healthy', 'severely-wounded'],
    [5, 'healthy', 'incapacitated'],
  ])('is that of %i points alone, at 8 of 30 Body Points', (total, severity, wound) => {
    const { fight, peace } = bothWays('classic', fighters, { ...bodyPoints, dice: { wildDie: 'none' } });
    const body = { hitPoints: 8, maxHitPoints: 30 };

    expect([
      sent(peace, damageRule, { damage: { total }, ...body }).event('damage-resolved'),
      sent(peace, damageCharacter, { character: 'Thug', damage: { total } }).event('blow-taken'),
      fight.when('attack', { target: 'Thug' }, { attack: [5, 5, 5], damage: [total] }).event('damage-taken'),
    ]).toMatchObject([{ severity, wound }, { severity }, { severity, wound }]);
    expect(peace.wound('Thug')).toBe(wound);
    expect(accepted(damageOdds(peace.ruleset, { damageTotal: total, ...body }))).toMatchObject({
      severities: [{ wound: severity, probability: 1 }],
      outcomes: [{ wound, probability: 1 }],
    });
  });
});

describe('a wound’s penalty', () => {
  const fighters = [classic.hero({ health: { wound: 'wounded' } }), classic.thug()];
  const reasons = (arena: Arena) => arena.roll('damage').modifiers?.map(({ reason }) => reason) ?? [];

  it.each([
    [{}, []],
    [{ penaltyFree: [] }, ['wounded']],
  ])('reaches damage only if the rules %j do not spare it', (houseRules, expected) => {
    const { fight, peace } = bothWays('classic', fighters, houseRules);

    expect(reasons(fight.when('attack', { target: 'Thug' }, { attack: [5, 5] }))).toEqual(expected);
    expect(
      reasons(sent(peace, checkCharacter, { character: 'Hero', trait: 'Physique', purpose: 'damage' })),
    ).toEqual(expected);
  });

  it('reaches the odds of that damage too', () => {
    const [spared, reduced] = [{}, { penaltyFree: ['resistance'] }].map((houseRules) =>
      accepted(oddsOf(bothWays('classic', fighters, houseRules).fight, { target: 'Thug' })),
    );

    expect(reduced?.hit).toBe(spared?.hit);
    expect(reduced?.harm?.out).toBeLessThan(spared?.harm?.out ?? 0);
  });
});

describe('a defense named while a dodge stands', () => {
  it.each([
    ['dodge', undefined],
    ['none', undefined],
    ['full-dodge', 'cannot-defend'],
    ['duck', 'unknown-defense'],
  ])('meets the same answer from the attack and its odds: %s', (defense, code) => {
    const fight = given('classic', [classic.thug(), classic.hero()])
      .when('defend', { defense: 'dodge' }, { defense: totalling(13, 3) })
      .when('end-turn');
    const body = { target: 'Thug', defense };
    const odds = oddsOf(fight, body);

    expect(fight.refusal('attack', body)).toBe(code);
    expect(odds).toMatchObject(isRefusal(odds) ? { code } : { targetNumber: 13 });
    expect(isRefusal(odds)).toBe(code !== undefined);
  });
});

describe('the trait that heals', () => {
  const medic = classic.hero({
    skills: rated({ scholar: '6D', medicine: '4D' }),
    health: { wound: 'wounded' },
  });

  it.each([
    ['medicine', ANA, undefined],
    ['scholar', ANA, 'gm-only'],
    ['scholar', GM, undefined],
  ])('may be %s for %j, or else is refused with %s', (trait, actor, code) => {
    const { fight, peace } = bothWays('classic', [medic, classic.thug()]);

    expect(fight.refusal('act', { action: 'heal', trait }, actor)).toBe(code);
    expect(peace.run(healCharacter, { character: 'Hero', trait }, {}, actor)?.code).toBe(code);
  });
});

describe('luck in place of a roll', () => {
  it.each([
    [{}, undefined],
    [{ fatePoint: true }, 'points-do-not-mix'],
    [{ characterPoints: 1 }, 'points-do-not-mix'],
    [{ modifiers: [{ value: 'nonsense' }] }, 'invalid-modifier'],
  ])('with %j is refused with %s', (extras, code) => {
    const { fight, peace } = bothWays('d4', [d4.hero(), d4.thug()]);
    const check = { trait: 'Wits', difficulty: 4, luck: true, ...extras };
    const attack = { target: 'Thug', luck: true, ...extras };
    const odds = oddsOf(fight, attack);

    expect([
      peace.run(checkCharacter, { character: 'Hero', ...check })?.code,
      fight.refusal('act', check),
      fight.refusal('attack', attack),
      isRefusal(odds) ? odds.code : undefined,
    ]).toEqual([code, code, code, code]);
  });
});

describe.each(['magic', 'mana', 'luck'])('a spell point whose id is %s', (id) => {
  const points = {
    magic: null,
    ...(id === 'luck' && { luck: null }),
    [id]: { name: 'spark', effect: 'spell' },
  };
  const houseRules = {
    points: id === 'luck' ? { ...points, luck: { ...points.luck, rerolls: null, softensTo: null } } : points,
  };
  const mage = d4.hero({ stats: { magic: 3, luck: 1 } });

  it('starts full, pays for a spell, and comes back with rest', () => {
    const { fight, peace } = bothWays('d4', [mage, d4.thug()], houseRules);
    expect(peace.sheet('Hero').points[id]).toBe(3);

    fight.when('act', { action: 'spell' });
    sent(peace, checkCharacter, { character: 'Hero', trait: 'Wits', spell: true });
    expect([fight, peace].map((arena) => arena.sheet('Hero').points[id])).toEqual([2, 2]);

    expect(sent(peace, restCharacter, { character: 'Hero', length: 'long' }).sheet('Hero').points[id]).toBe(
      3,
    );
  });

  it('is set by adjust in either form, up to its maximum', () => {
    const { fight } = bothWays('d4', [mage, d4.thug()], houseRules);

    expect(fight.set('Hero', { points: { [id]: 1 } }).sheet('Hero').points[id]).toBe(1);
    expect(fight.set('Hero', { points: { other: { [id]: 3 } } }).sheet('Hero').points[id]).toBe(3);
    expect(fight.refusal('adjust', { reason: 'greed', points: { other: { [id]: 4 } } })).toBe(
      'invalid-adjustment',
    );
  });
});

describe('a species with an injury track of its own', () => {
  const levels = {
    sound: { name: 'sound', order: 0 },
    dented: { name: 'dented', order: 1, margin: 1, penalty: 2 },
    wrecked: { name: 'wrecked', order: 2, margin: 20, state: 'dead' },
  };
  const houseRules = {
    species: { robot: { name: 'Robot', injury: { kind: 'track', stack: 'worsen', levels } } },
  };
  const fighters = [classic.hero(), classic.thug({ species: 'robot' })];

  it('takes a blow on that track in a fight, outside one and in the odds', () => {
    const { fight, peace } = bothWays('classic', fighters, houseRules);
    const { harm } = accepted(oddsOf(fight, { target: 'Thug' }));
    const resistance = totalling(6, 3);

    fight.when('attack', { target: 'Thug' }, { attack: [5, 5, 5], damage: totalling(14, 3), resistance });
    sent(peace, damageCharacter, { character: 'Thug', damage: { total: 16 } }, { resistance });

    expect([fight.wound('Thug'), peace.wound('Thug')]).toEqual(['dented', 'dented']);
    expect(fight.text).toContain('Thug is dented');
    expect(harm?.outcomes.map(({ wound }) => wound)).toEqual(['sound', 'dented', 'wrecked']);
    expect(sent(peace, checkCharacter, { character: 'Thug', trait: 'Physique' }).roll('check').code).toBe(
      '1D',
    );
  });

  it('leaves everyone else on the game’s track', () => {
    const { peace } = bothWays('classic', fighters, houseRules);

    sent(
      peace,
      damageCharacter,
      { character: 'Hero', damage: { total: 16 } },
      { resistance: totalling(11, 3) },
    );

    expect(peace.wound('Hero')).toBe('wounded');
  });
});
