import { equipGear } from '../commands/character/equip';
import { createEncounter } from '../commands/encounter/rules';
import { gameOf } from '../sheets/testing/table';
import { summarizeFight } from './summary';
import { ANA, Arena, given, lineUp } from './testing/arena';
import { classic, d4, dnd6 } from './testing/fighters';

const { hero, thug } = classic;
const target = 'Thug';
const SURE = [5, 5, 5];
const WOUNDING = { attack: SURE, damage: [4, 4, 2] };
const wolf = thug({ name: 'Wolf' });

it.each(['start', 'join', 'leave', 'adjust', 'undo', 'end'] as const)(
  'keeps %s for the game master',
  (command) => {
    expect(given('classic', [hero(), thug()]).refusal(command, { character: 'Thug' }, ANA)).toBe('gm-only');
  },
);

describe('the line-up', () => {
  it('makes numbered copies with health of their own', () => {
    const fight = lineUp('classic', [hero(), thug({ copies: ['a', 'b'] })]).when('start', {
      order: ['Hero'],
    });
    fight
      .when('attack', { target: 'thug 2' }, WOUNDING)
      .when('join', { character: 'Thug', copies: ['c', 'd'] });
    expect(
      [...fight.characters.values()].map(({ name, health }) => `${name} ${health.wound}`).slice(1),
    ).toEqual(['Thug healthy', 'Thug 1 healthy', 'Thug 2 wounded', 'Thug 3 healthy', 'Thug 4 healthy']);
    expect(fight.last.visibility).toBe('blind');
    expect(fight.refusal('join', { character: 'Hero', copies: ['e', 'f'] })).toBe('cannot-copy');
  });

  it('has a character in one running encounter at a time', () => {
    const fight = lineUp('classic', [hero(), thug()]);
    fight.run(createEncounter, { id: 'other', combatants: [{ character: 'Hero' }] });
    fight.encounters.set('other', { ...fight.encounters.get('other')!, status: 'running' });
    expect(fight.refusal('start')).toBe('in-encounter');
    expect(
      fight.when('leave', { combatant: 'Hero' }).when('start').refusal('join', { character: 'Hero' }),
    ).toBe('in-encounter');
  });

  it('seats a newcomer by initiative, with a turn still to come this round', () => {
    const fight = lineUp('classic', [hero(), thug()], { bystanders: [wolf] }).when(
      'start',
      {},
      { 'initiative Hero': SURE },
    );
    fight.when('join', { character: 'Wolf' }, { initiative: [3, 3, 3] });
    expect([fight.encounter.order, fight.active, fight.endTurns(1).active]).toEqual([
      ['hero', 'wolf', 'thug'],
      'hero',
      'wolf',
    ]);
  });

  it('passes the turn on when the active combatant leaves or is out', () => {
    const fight = given('classic', [hero(), thug(), wolf]);
    expect([fight.when('leave').active, fight.set(target, { wound: 'dead' }).active]).toEqual([
      'thug',
      'wolf',
    ]);
  });

  it('lists attacks on the standing before those on the fallen, and none on the dead or on friends', () => {
    const fight = given('classic', [
      hero({ gear: [] }),
      hero({ name: 'Ally' }),
      thug({ name: 'Rat' }),
      thug(),
      wolf,
    ]);
    fight.set('Rat', { wound: 'dead' }).set(target, { wound: 'mortally-wounded' });
    const attacks = fight.available(ANA).filter(({ command }) => command === 'attack');
    const texts = attacks.map(({ text }) => text);
    expect(texts.slice(0, 2)).toEqual(['Attack Wolf unarmed', 'Attack Thug unarmed']);
    expect(texts.slice(2).filter((text) => !/^Attack (Wolf|Thug): /.test(text))).toEqual([]);
  });

  it('waits when nobody can act, and goes on when someone can', () => {
    const fight = given('classic', [hero()], { bystanders: [wolf] }).set('Hero', {
      wound: 'mortally-wounded',
    });
    expect([fight.active, fight.endTurns(1).purposes]).toEqual([null, ['survival']]);
    expect(fight.when('join', { character: 'Wolf' }).active).toBe('wolf');
  });

  it('drops an attack whose target leaves while deciding', () => {
    const fight = given('classic', [thug(), hero({ prompts: 'ask' })]).when('attack', { target: 'Hero' });
    expect(fight.when('leave', { combatant: 'Hero' }).encounter).toMatchObject({
      pause: null,
      active: 'thug',
    });
  });

  it('asks afresh who goes next when a candidate leaves', () => {
    const fight = lineUp('dnd6', [
      dnd6.hero({ prompts: 'ask' }),
      dnd6.hero({ name: 'Mage' }),
      dnd6.thug(),
    ]).when('start');
    expect(fight.when('leave', { combatant: 'Hero' }).encounter).toMatchObject({
      pause: null,
      active: 'mage',
    });
  });
});

describe('adjust', () => {
  it('sets health, points and the turn, with its reason on record', () => {
    const fight = given('classic', [hero(), thug()]);
    fight.when('adjust', {
      combatant: target,
      reason: 'A trap',
      wound: 'Wounded',
      points: { CP: 9 },
      active: true,
      actionsLeft: 2,
    });
    expect([fight.wound(target), fight.sheet(target).points.character, fight.active]).toEqual([
      'wounded',
      9,
      'thug',
    ]);
    expect(fight.encounter.combatants[1]).toMatchObject({ declared: 2, used: 0 });
    expect(fight.text).toContain('A trap');
  });

  it('lists every bad value', () => {
    const refusal = given('classic', [hero()]).why('adjust', {
      reason: 'x',
      wound: 'sad',
      points: { fate: -1, luck: 1 },
    });
    expect(refusal?.faults.map(({ pointer }) => pointer)).toEqual(['/wound', '/points/fate', '/points/luck']);
  });
});

describe('undo', () => {
  it('takes back one command at a time: the turn, then the wound and the points', () => {
    const fight = given('classic', [hero(), thug()])
      .when('attack', { target, characterPoints: 1 }, { ...WOUNDING, attack: [...SURE, 2] })
      .endTurns(1);
    expect([fight.when('undo').active, fight.wound(target)]).toEqual(['hero', 'wounded']);
    expect([fight.when('undo').wound(target), fight.sheet('Hero').points.character]).toEqual(['healthy', 5]);
    expect(fight.refusal('attack', { target })).toBeUndefined();
    expect([fight.when('undo').encounter.status, fight.refusal('undo')]).toEqual([
      'preparing',
      'nothing-to-undo',
    ]);
  });

  it('takes a command back together with its responses, and names them', () => {
    const fight = given('classic', [thug(), hero({ prompts: 'ask' })])
      .when('attack', { target: 'Hero' })
      .when('respond', { choice: 'dodge' });
    expect(fight.when('undo').event('entries-undone')).toMatchObject({ indexes: [2, 3] });
    expect(fight.encounter).toMatchObject({
      pause: null,
      combatants: [{ used: 0 }, { guard: null, reactions: 0 }],
    });
  });

  it('keeps an award made since, and is refused if the inverse no longer fits', () => {
    const award = (fight: ReturnType<typeof given>, points: object) =>
      fight.characters.set('hero', {
        ...fight.sheet('Hero'),
        points: { ...fight.sheet('Hero').points, ...points },
      });
    const fight = given('classic', [hero(), thug()]).when('attack', { target, characterPoints: 1 });
    award(fight, { character: 14 });
    expect(fight.when('undo').sheet('Hero').points.character).toBe(15);

    const lucky = given('d4', [d4.hero(), d4.thug()]).when('attack', { target, luck: true });
    award(lucky, { luck: 3 });
    expect(lucky.refusal('undo')).toBe('cannot-undo');
    expect(lucky.available().map(({ command }) => command)).not.toContain('undo');
  });

  it('deletes the copies that a join made', () => {
    const fight = given('classic', [hero()], { bystanders: [wolf] }).when('join', {
      character: 'Wolf',
      copies: ['a', 'b'],
    });
    expect([...fight.when('undo').characters.keys()]).toEqual(['hero', 'wolf']);
  });

  it('cannot take back the end', () => {
    expect(given('classic', [hero()]).when('end').refusal('undo')).toBe('encounter-ended');
  });
});

it('hides the hit points that setting a closed sheet’s wound gives back', () => {
  const fight = given('d4', [d4.hero(), d4.thug({ stats: { hitPoints: 77 } })]).set('Thug', { hitPoints: 0 });

  expect(fight.set('Thug', { wound: 'healthy' }).event('hit-points-changed')).toMatchObject({ by: 77 });
  expect(fight.shown).not.toContain('77');
});

describe('an undo', () => {
  const rich = { points: { character: 90 } };
  const sturdy = { stats: { hitPoints: 90 } };
  const gear = [{ name: 'key 77', equipped: true }];
  const bodyPoints = { houseRules: { injury: { kind: 'body-points' } } };

  it.each([
    ['points that were set', (fight) => fight.set('Thug', { points: { character: 13 } })],
    ['a player’s points that were set', (fight) => fight.set('Hero', { points: { character: 13 } })],
    ['hit points that were set', (fight) => fight.set('Thug', { hitPoints: 13 })],
    [
      'points that a foe spent',
      (fight) => fight.when('spend', { combatant: 'Thug', points: { character: 77 } }),
    ],
    [
      'gear that was put away',
      (fight) => fight.does(equipGear, { character: 'Thug', gear: 'key 77', equipped: false }),
    ],
  ])('of %s is hidden too', (_what, happen) => {
    const fight = given('classic', [hero(rich), thug({ ...rich, ...sturdy, gear })], bodyPoints);
    const before = fight.snapshot;
    const { index } = happen(fight).last;

    expect(fight.when('undo').shown).not.toContain('77');
    expect(fight.summary).toBe(`The game master takes back the last command (entry ${index}).`);
    expect(fight.snapshot).toEqual(before);
  });

  it('is public where the table knew the amounts: of an open sheet, a blow, and a player’s spending', () => {
    const open = given('classic', [hero(), thug({ open: true })]).set('Thug', { points: { character: 13 } });
    const struck = given('classic', [hero(), thug({ secret: true })], bodyPoints).when(
      'attack',
      { target, characterPoints: 1 },
      { attack: [...SURE, 2], damage: SURE },
    );

    expect(struck.event('hit-points-changed')).toMatchObject({ character: 'thug' });
    expect([open, struck].map((fight) => fight.when('undo').last.visibility)).toEqual(['public', 'public']);
  });

  it('stays public in a log of revision 1', () => {
    const fight = new Arena({ ...gameOf('classic'), revision: 1 }, [hero(), thug()]).when('start');

    expect(fight.set('Thug', { points: { character: 13 } }).when('undo').last.visibility).toBe('public');
  });
});

describe('a secret combatant', () => {
  const secret = thug({ secret: true });
  /** A total that nothing else in these fights comes to. */
  const DODGE_OF_87 = { defense: [...Array<number>(12).fill(6), ...SURE] };

  it('makes the entry blind, and its summary says what happened without its dice', () => {
    const fight = given('classic', [hero(), secret]).when(
      'attack',
      { target },
      { ...WOUNDING, resistance: [3, 2, 2] },
    );
    const { text, events } = summarizeFight(fight.last);
    expect(fight.last.visibility).toBe('blind');
    expect(text).toMatch(/= 15.*A hit\..*Thug rolls resistance in secret\. Thug is wounded\.$/);
    expect(events.at(-1)).toMatchObject({ type: 'damage-taken', wound: 'wounded', resistance: null });
  });

  it('leaves public what it has no part in', () => {
    expect(given('classic', [hero(), wolf, secret]).when('attack', { target: 'Wolf' }).last.visibility).toBe(
      'public',
    );
  });

  it('has its standing dodge applied, but shown by no summary, public entry or undo', () => {
    const fight = given('classic', [secret, hero()])
      .when('defend', { defense: 'dodge' }, DODGE_OF_87)
      .endTurns(1);
    expect(fight.when('attack', { target }).lastAttack).toMatchObject({ targetNumber: 87 });
    fight.endTurns(1).when('undo').when('undo');
    expect(fight.when('attack', { target }).lastAttack).toMatchObject({ targetNumber: 87 });
    const seen = fight.log.map((entry) =>
      entry.visibility === 'public' ? [entry.events, entry.rolls] : summarizeFight(entry),
    );
    expect(JSON.stringify([seen, fight.encounter])).not.toContain('87');
  });

  it('keeps the responses blind too, so that an amendment is as hidden as its roll', () => {
    const fight = given('classic', [hero({ prompts: 'ask' }), secret]).when('attack', { target });
    expect(fight.when('respond', { choice: 'character-point' }).last.visibility).toBe('blind');
    expect(fight.refusal('leave', { combatant: target })).toBe('decision-pending');
    expect(fight.when('undo').last.visibility).toBe('public');
  });
});
