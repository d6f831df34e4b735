import { ANA, BEN, carrying, given } from './testing/arena';
import { classic, quick, totalling } from './testing/fighters';

const { hero, thug } = classic;
const SURE = [5, 5, 5];
const asked = { prompts: 'ask' } as const;
const shot = () => given('classic', [thug(), hero(asked)]).when('attack', { target: 'Hero' });

it('asks for a defense before any die is thrown, and holds everything else', () => {
  const fight = shot();
  expect(fight.purposes).toEqual([]);
  expect(fight.prompt).toMatchObject({
    kind: 'defense',
    combatant: 'hero',
    options: ['dodge', 'full-dodge', 'none'],
  });
  expect(fight.refusal('end-turn')).toBe('decision-pending');
  expect(fight.available(ANA).map(({ command }) => command)).toEqual(['respond', 'respond', 'respond']);
  expect(fight.available(BEN)).toEqual([]);
});

it('takes the answer only from the combatant’s player or the game master', () => {
  const fight = shot();
  expect([BEN, ANA, undefined].map((actor) => fight.refusal('respond', { choice: 'Dodge' }, actor))).toEqual([
    'not-your-choice',
    undefined,
    undefined,
  ]);
  expect(fight.refusal('respond', { choice: 'parry' })).toBe('unknown-choice');
  expect(fight.refusal('respond', { choice: 'none', pending: '0' })).toBe('stale-pending');
  expect(fight.when('respond', { choice: 'none' }).refusal('respond', { choice: 'none' })).toBe(
    'nothing-pending',
  );
});

it('lets no player pick another’s defense, or act for them', () => {
  const fight = given('classic', [hero(), thug()]);
  expect(fight.refusal('attack', { target: 'Thug', defense: 'none' }, ANA)).toBe('not-your-character');
  expect(fight.refusal('attack', { attacker: 'Hero', target: 'Thug' }, BEN)).toBe('not-your-character');
  expect(fight.endTurns(1).why('attack', { target: 'Thug' }, ANA)).toMatchObject({
    kind: 'conflict',
    detail: expect.stringContaining("Thug's turn"),
  });
});

it('lets only the game master change what healing takes', () => {
  const fight = given('classic', [hero({ health: { wound: 'wounded' } })]);
  const asks = [{}, { difficulty: 1 }, { trait: 'dodge' }].map((body) => ({ action: 'heal', ...body }));
  expect(asks.map((body) => fight.refusal('act', body, ANA))).toEqual([undefined, 'gm-only', 'gm-only']);
  expect(asks.map((body) => fight.refusal('act', body))).toEqual([undefined, undefined, undefined]);
});

it('spends points staked beforehand at once', () => {
  const fight = given('classic', [hero(), thug()]).when('attack', { target: 'Thug', fatePoint: true });
  expect([fight.roll('attack').code, fight.sheet('Hero').points.fate]).toEqual(['6D', 0]);
  expect(fight.endTurns(2).refusal('attack', { target: 'Thug', fatePoint: true })).toBe('not-enough-points');
});

it('offers a point on a miss, up to the limit, as an amendment that carries the old dice', () => {
  const fight = given('classic', [hero(asked), thug()]).when('attack', { target: 'Thug', range: 'long' });
  const { index } = fight.last;
  expect(fight.prompt).toMatchObject({
    kind: 'boost',
    purpose: 'attack',
    total: 6,
    options: ['character-point', 'none'],
  });
  fight.when('respond', { choice: 'character-point' }, { attack: [4] });
  expect(fight.roll('attack')).toMatchObject({ total: 10, amends: { index, roll: 0 } });
  expect(fight.roll('attack').dice.map(({ carried }) => carried)).toEqual([true, true, true, undefined]);
  fight.when('respond', { choice: 'character-point' });
  expect([fight.prompt, fight.lastAttack?.hit, fight.sheet('Hero').points.character]).toEqual([
    undefined,
    false,
    3,
  ]);
});

it('throws no damage until the attack has been settled', () => {
  const fight = shot().when('respond', { choice: 'dodge' }, { attack: [3, 3, 3] });
  expect([fight.purposes, fight.prompt?.purpose]).toEqual([['defense', 'attack'], 'defense']);
  fight.when('respond', { choice: 'character-point' }, { defense: [4] });
  expect(fight.lastAttack).toMatchObject({ hit: false, targetNumber: 10 });
  expect(fight.encounter.combatants[1]?.guard?.total).toBe(10);
});

it('offers a point on damage, on resistance and on staying conscious', () => {
  const fight = given('classic', [thug({ ...asked, gear: carrying('shotgun') }), hero(asked)]);
  fight.when('attack', { target: 'Hero', defense: 'none' }, { attack: SURE, damage: totalling(19, 6) });
  expect(fight.prompt).toMatchObject({ combatant: 'thug', purpose: 'damage' });
  expect(fight.when('respond', { choice: 'none' }).prompt).toMatchObject({
    combatant: 'hero',
    purpose: 'resistance',
  });
  fight
    .when('respond', { choice: 'character-point' })
    .when('respond', { choice: 'none' }, { consciousness: [5, 5, 4] });
  expect([fight.wound('Hero'), fight.prompt?.purpose]).toEqual(['incapacitated', 'consciousness']);
  expect(fight.when('respond', { choice: 'character-point' }).conditions('Hero')).toEqual([]);
});

it('offers a point on a dodge taken on one’s own turn', () => {
  const fight = given('classic', [hero(asked), thug()]).when('defend', { defense: 'dodge' });
  fight.when('respond', { choice: 'character-point' }).when('respond', { choice: 'none' }).endTurns(1);
  expect(fight.when('attack', { target: 'Hero' }).lastAttack).toMatchObject({ targetNumber: 8 });
});

describe('asks nothing', () => {
  it('of someone with no points, or after a fate point', () => {
    const miss = { target: 'Thug', range: 'long' };
    expect(
      given('classic', [hero({ ...asked, points: { character: 0 } }), thug()]).when('attack', miss).prompt,
    ).toBeUndefined();
    expect(
      given('classic', [hero(asked), thug()]).when('attack', { ...miss, fatePoint: true }).prompt,
    ).toBeUndefined();
  });

  it('where one plain die cannot close the gap', () => {
    const miss = (attack: number[]) =>
      given('quick', [quick.hero(asked), quick.thug()]).when(
        'attack',
        { target: 'Thug', range: 'medium' },
        { attack },
      );
    expect([miss([3, 3, 3]).prompt?.kind, miss([3, 3, 4]).prompt?.kind]).toEqual([undefined, 'boost']);
  });

  it('about a blow that does no harm', () => {
    expect(
      shot().when('respond', { choice: 'none' }, { attack: SURE, resistance: SURE }).prompt,
    ).toBeUndefined();
  });

  it('of someone who is unconscious', () => {
    const fight = given('classic', [thug(), hero(asked)]).set('Hero', {
      conditions: [{ name: 'unconscious' }],
    });
    expect(fight.when('attack', { target: 'Hero' }).prompt).toBeUndefined();
  });
});

it('refuses a point that has been taken away since the question was put', () => {
  const fight = given('classic', [hero(asked), thug()])
    .when('attack', { target: 'Thug' })
    .set('Hero', { points: { character: 0 } });
  expect(fight.refusal('respond', { choice: 'character-point' })).toBe('stale-pending');
  expect(fight.available(ANA).map(({ body }) => body)).toMatchObject([{ choice: 'none' }]);
});

it('tells an attack in one line, with its working', () => {
  const fight = given('classic', [hero({ name: '@Hero*' }), thug()]).when(
    'attack',
    { target: 'Thug' },
    { attack: SURE, damage: [4, 4, 2] },
  );
  expect(fight.text).toMatch(
    /^@\u2060Hero\\\* attacks Thug with pistol at short range\. .*= 15.*A hit \(15 against 10\)\..*Thug is wounded \(12 against 6\)\.$/,
  );
});
