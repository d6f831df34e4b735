import { ANA, carrying, given, lineUp } from './testing/arena';
import { dnd6, totalling } from './testing/fighters';

const { hero, thug } = dnd6;
const target = 'Thug';
const SURE = [5, 5, 5];
const duel = (heroes = {}, thugs = {}) => given('dnd6', [hero(heroes), thug(thugs)]);
const armed = (...names: string[]) => duel({ gear: carrying(...names) });

/** The hero's sword, 5D, against Brawn 3D that rolls 9. */
const margin = (by: number) => ({ attack: SURE, damage: totalling(9 + by, 5), resistance: [3, 3, 3] });

describe('turn order', () => {
  const band = (prompts: 'ask' | 'never' = 'never') =>
    lineUp('dnd6', [
      hero({ prompts }),
      hero({ name: 'Mage', prompts }),
      thug(),
      thug({ name: 'Orc' }),
      thug({ name: 'Wolf' }),
    ]);
  const turns = (fight: ReturnType<typeof band>, count: number) =>
    Array.from({ length: count }, (_, at) => fight.endTurns(at > 0 ? 1 : 0).active);

  it('alternates, with the party opening each round and the enemies left over closing it', () => {
    expect(turns(band().when('start'), 6)).toEqual(['hero', 'thug', 'mage', 'orc', 'wolf', 'hero']);
  });

  it('lets the enemies open against a surprised party', () => {
    expect(turns(band().when('start', { surprised: ['party'] }), 6)).toEqual([
      'thug',
      'hero',
      'orc',
      'mage',
      'wolf',
      'hero',
    ]);
  });

  it('begins with whoever the order names', () => {
    expect(band().when('start', { order: ['Orc'] }).active).toBe('orc');
  });

  it('lets each side choose who takes its slot, and nobody go twice', () => {
    const fight = band('ask').when('start');
    expect(fight.prompt).toEqual({ kind: 'next', combatant: 'hero', options: ['hero', 'mage'] });
    expect(fight.when('respond', { choice: 'Mage' }, {}, ANA).active).toBe('mage');
    expect(fight.refusal('end-turn', { next: 'Wolf' }, ANA)).toBe('not-your-choice');
    expect(fight.when('end-turn', { next: 'Wolf' }).active).toBe('wolf');
    expect(fight.refusal('end-turn', { next: 'Mage' })).toBe('not-next');
    expect(fight.endTurns(1).encounter).toMatchObject({ active: 'hero', pause: null });
  });

  it('gives the slot to the first enemy just attacked in melee', () => {
    const fight = band()
      .when('start')
      .when('declare', { actions: 2 })
      .when('attack', { target: 'Wolf' })
      .when('attack', { target: 'Orc' });
    expect(fight.refusal('end-turn', { next: 'Orc' })).toBe('not-next');
    expect(fight.endTurns(1).active).toBe('wolf');
  });

  it('does not give it to one attacked from afar, or to one who has had a turn', () => {
    const fight = band().when('start').when('attack', { target: 'Wolf', range: 'long' });
    expect(fight.endTurns(1).active).toBe('thug');
    expect(fight.endTurns(1).when('attack', { target }).endTurns(1).active).toBe('orc');
  });
});

describe('actions', () => {
  it('are each -1D after the first, and must each keep 1D', () => {
    expect(duel().when('declare', { actions: 3 }).when('attack', { target }).roll('attack').code).toBe('1D');
    expect([4, 20].map((actions) => duel().refusal('declare', { actions }))).toEqual(['no-dice', 'no-dice']);
    const wise = given('dnd6', [hero({}, { Brain: '4D' }), thug()]).when('declare', { actions: 4 });
    expect(wise.refusal('attack', { target })).toBe('no-dice');
  });

  it.each([
    ['attack', { target }],
    ['attack', { target, range: 'short' }],
    ['act', { action: 'grapple', target }],
    ['act', { action: 'shove', target }],
    ['defend', { defense: 'deflect' }],
    ['defend', { defense: 'dodge' }],
    ['act', { action: 'switch', weapon: 'bow' }],
    ['move', { pace: 'sprint' }],
    ['act', { trait: 'Heart' }],
    ['act', { action: 'spell', difficulty: 10 }],
    ['act', { action: 'other' }],
  ] as const)('are spent by %s %j', (command, body) => {
    expect(armed('sword', 'bow').when(command, body).refusal('act', { action: 'other' })).toBe(
      'no-actions-left',
    );
  });

  it('doubles the move with a sprint', () => {
    expect(duel().when('move', { pace: 'sprint' }).event('combatant-moved')).toMatchObject({ distance: 20 });
    expect(duel().when('move', { distance: 10 }).refusal('attack', { target })).toBeUndefined();
  });

  it('checks a spell against the difficulty set', () => {
    const fight = duel().when('act', { action: 'spell', difficulty: 'Moderate' }, { spell: SURE });
    expect(fight.event('check-made')).toMatchObject({ difficulty: 15, success: true });
  });

  it('needs a switch before another weapon is used', () => {
    const fight = armed('sword', 'dagger').when('declare', { actions: 2 });
    expect(fight.refusal('attack', { target, weapon: 'dagger' })).toBe('weapon-not-in-hand');
    expect(fight.when('act', { action: 'switch' }).when('attack', { target }).roll('attack').trait).toBe(
      'Finesse',
    );
  });

  it('takes the weapon to switch to as the target of the action', () => {
    const fight = armed('sword', 'dagger', 'greataxe').when('act', { action: 'switch', target: 'Greataxe' });
    expect(fight.sheet('Hero').inHand).toBe('greataxe');
  });

  it('leaves the loser of a shove prone, and nobody after a tie', () => {
    expect(duel().when('act', { action: 'shove', target }, { shove: SURE }).conditions(target)).toEqual([
      'prone',
    ]);
    const tied = duel().when('act', { action: 'shove', target });
    expect([tied.conditions('Hero'), tied.conditions(target)]).toEqual([[], []]);
  });

  it('holds the loser of a grapple until they win a contest', () => {
    const fight = duel()
      .when('act', { action: 'grapple', target }, { grapple: SURE })
      .endTurns(1)
      .when('declare', { actions: 2 });
    expect(fight.refusal('move')).toBe('cannot-move');
    expect(fight.when('act', { action: 'escape' }).conditions(target)).toEqual(['held']);
    expect(fight.when('act', { action: 'escape' }, { escape: [5, 5] }).conditions(target)).toEqual([]);
  });

  it('frees the held when the holder is out', () => {
    expect(
      duel()
        .when('act', { action: 'grapple', target }, { grapple: SURE })
        .set('Hero', { wound: 'dead' })
        .conditions(target),
    ).toEqual([]);
  });
});

describe('a delayed action', () => {
  const waiting = () => duel().when('declare', { actions: 2 }).when('delay', { trigger: 'he moves' });

  it('is one action, taken out of turn at the penalty of its own turn', () => {
    const fight = waiting();
    expect(fight.refusal('delay', { trigger: 'again' })).toBe('already-delayed');
    expect(fight.endTurns(1).when('trigger', {}, {}, ANA).active).toBe('hero');
    expect(fight.refusal('move')).toBe('delayed-action-only');
    expect(fight.when('attack', { target }).roll('attack').code).toBe('2D');
    expect(fight.active).toBe('thug');
    expect(fight.refusal('trigger', { combatant: 'Hero' })).toBe('nothing-delayed');
  });

  it('lapses at the next turn', () => {
    expect(waiting().endTurns(3).refusal('trigger', { combatant: 'Hero' })).toBe('nothing-delayed');
  });

  it('ends the turn of someone whom it kills', () => {
    const fight = waiting()
      .endTurns(1)
      .when('trigger')
      .when('attack', { target }, { ...margin(16), attack: [5, 5] });
    expect(fight.encounter).toMatchObject({ active: 'hero', round: 2, interrupted: null });
  });
});

describe('loading and throwing', () => {
  it('takes one action to nock a bow and one to shoot', () => {
    const fight = armed('bow').when('declare', { actions: 3 });
    expect(fight.refusal('attack', { target })).toBe('weapon-not-loaded');
    expect(fight.when('reload').refusal('reload')).toBe('nothing-to-load');
    expect(fight.when('attack', { target }).refusal('attack', { target })).toBe('weapon-not-loaded');
  });

  it('has a crossbow enter loaded, then take two actions that carry over turns', () => {
    const fight = armed('crossbow').when('attack', { target }, { attack: SURE });
    expect(fight.roll('damage').code).toBe('4D');
    expect(fight.endTurns(2).when('reload').endTurns(2).refusal('attack', { target })).toBe(
      'weapon-not-loaded',
    );
    expect(fight.when('reload').endTurns(2).refusal('attack', { target })).toBeUndefined();
  });

  it('throws with Finesse, Brawn or a throw skill, for Brawn plus the weapon', () => {
    const skills = [{ name: 'throw', attribute: 'Finesse', rating: '4D' }];
    const throwing = (body: object) =>
      duel({ gear: carrying('javelin'), skills }).when('attack', { target, distance: 5, ...body }, {}, ANA);
    expect(
      [{}, { trait: 'Finesse' }, { trait: 'Brawn' }].map((body) => throwing(body).roll('attack').trait),
    ).toEqual(['throw', 'Finesse', 'Brawn']);
    expect(armed('javelin').refusal('attack', { target, distance: 5, trait: 'Heart' }, ANA)).toBe(
      'wrong-trait',
    );
    expect(
      armed('javelin').when('attack', { target, distance: 5 }, { attack: SURE }).roll('damage').code,
    ).toBe('4D');
  });

  it('needs more dice of Brawn than a weapon has that was not made for it', () => {
    expect(armed('sword').refusal('attack', { target, range: 'short' })).toBeUndefined();
    expect(armed('greataxe').refusal('attack', { target, range: 'short' })).toBe('too-heavy-to-throw');
  });

  it.each(['bow', 'crossbow'])('counts a thrown %s as +1D', (weapon) => {
    expect(armed(weapon).when('attack', { target, thrown: true }, { attack: SURE }).roll('damage').code).toBe(
      '4D',
    );
  });

  it('leaves the hand empty, once a bundle is gone, until it is picked up', () => {
    const hurl = { target, weapon: 'javelin', range: 'long' };
    const fight = duel({ gear: [{ name: 'javelin', quantity: 2 }] })
      .when('declare', { actions: 3 })
      .when('attack', hurl)
      .when('attack', hurl);
    expect(fight.refusal('attack', hurl)).toBe('weapon-not-in-hand');
    expect(fight.when('act', { action: 'pick-up' }).sheet('Hero').inHand).toBe('javelin');
  });
});
