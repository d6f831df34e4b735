import { deleteEncounter } from '../commands/encounter';
import { ANA, given, lineUp } from './testing/arena';
import { classic, dnd6 } from './testing/fighters';

const { hero, thug } = classic;
const lurker = (more = {}) => thug({ name: 'Lurker', unseen: true, ...more });
const EVERY_ROUND = { houseRules: { combat: { turnOrder: { everyRound: true } } } };

describe('someone unseen', () => {
  it('is not given away by the game master’s own words in a command', () => {
    const fight = given('classic', [hero(), thug(), lurker()]);
    fight.when('act', { action: 'other', label: 'Lurker' });
    expect(fight.shown).not.toMatch(/lurker/i);
  });

  it('is in nothing that the table is shown, from joining to leaving', () => {
    const fight = lineUp('classic', [hero(), thug(), lurker()], EVERY_ROUND);
    const shown = [fight.shown];
    const steps = [
      () => fight.when('start'),
      () => fight.when('end-turn'),
      () => fight.when('end-turn'),
      () => fight.when('move', { combatant: 'Lurker' }),
      () => fight.when('undo'),
      () => fight.give('Lurker', { name: 'blessed' }),
      () =>
        fight.when('harm', {
          targets: [{ combatant: 'Thug' }, { combatant: 'Lurker' }],
          hazard: 'fire',
          rounds: 2,
        }),
      () => fight.when('end-turn'),
      () => fight.when('leave', { combatant: 'Lurker' }),
      () => fight.when('undo'),
      () => fight.when('end'),
    ];
    for (const step of steps) shown.push(step().shown);
    expect(shown.join()).not.toMatch(/lurker/i);
    expect(shown.join()).toMatch(/The fight begins.*Damage to Thug \(fire\).*Round 2.*The fight is over/);
  });

  it('leaves the others’ own attacks public', () => {
    expect(
      given('classic', [hero(), thug(), lurker()]).when('attack', { target: 'Thug' }).last.visibility,
    ).toBe('public');
  });

  it('cannot be named, offered or waited for by a player', () => {
    const fight = given('classic', [hero(), lurker(), thug()]);
    expect(['Lurker', 'lurker', 'Nobody'].map((target) => fight.refusal('attack', { target }, ANA))).toEqual(
      Array(3).fill('unknown-combatant'),
    );
    const refusals = [
      fight.why('end-turn', { next: 'Thug' }, ANA),
      fight.endTurns(1).why('attack', { target: 'Thug' }, ANA),
      fight.why('move', { combatant: 'Hero' }, ANA),
    ];
    expect(JSON.stringify([refusals, fight.endTurns(2).available(ANA)])).not.toMatch(/lurker/i);
  });

  it('appears by acting on someone who is seen, or on the game master’s word', () => {
    const fight = given('classic', [lurker(), hero()]).when('attack', { target: 'Hero' });
    expect([fight.last.visibility, fight.text]).toEqual([
      'public',
      expect.stringMatching(/^Lurker appears \(enemies\)\. Lurker attacks Hero/),
    ]);
    expect(fight.when('undo').shown).not.toMatch(/lurker/i);
    expect(fight.set('Lurker', { unseen: false }).shown).toContain('Lurker appears');
  });

  it('is not a player’s character', () => {
    expect(given('classic', [hero(), thug()]).refusal('adjust', { unseen: true, reason: 'a ring' })).toBe(
      'cannot-hide',
    );
  });
});

describe('initiative', () => {
  const pack = (more = {}) => thug({ copies: ['a', 'b', 'c'], together: true, ...more });
  const totals = (fight) => fight.encounter.combatants.map(({ initiative }) => initiative?.total);

  it('is rolled once for a group, which a later copy joins', () => {
    const fight = lineUp('classic', [hero(), pack()]).when('start', {}, { 'initiative a': [5, 5, 5] });
    expect([fight.purposes.length, totals(fight)]).toEqual([2, [6, 15, 15, 15]]);
    fight.when('join', { character: 'Thug', copies: ['d'], together: true });
    expect([fight.purposes, fight.encounter.order]).toEqual([[], ['a', 'b', 'c', 'd', 'hero']]);
  });

  it('has a standing bonus in every round', () => {
    const fight = lineUp(
      'classic',
      [thug(), hero({ initiativeModifiers: [{ value: '+1D', reason: 'on watch' }] })],
      EVERY_ROUND,
    ).when('start');
    expect([fight.reasons('initiative'), fight.endTurns(2).reasons('initiative')]).toEqual([
      ['+1D on watch'],
      ['+1D on watch'],
    ]);
    expect(fight.set('Hero', { initiativeModifiers: [] }).endTurns(2).reasons('initiative')).toEqual([]);
  });

  it('is not rolled by the dead', () => {
    const fight = lineUp('classic', [hero(), thug({ health: { wound: 'dead' } })], EVERY_ROUND).when('start');
    expect([totals(fight), fight.endTurns(1).purposes]).toEqual([[6, undefined], ['initiative']]);
  });
});

describe('tidying', () => {
  const brawl = () =>
    given('classic', [hero()], { bystanders: [thug()] }).when('join', {
      character: 'Thug',
      copies: ['a', 'b'],
    });

  it('removes the copies with the end of the fight, or with the encounter', () => {
    expect([...brawl().when('end', { removeCopies: true }).characters.keys()]).toEqual(['hero', 'thug']);
    const fight = brawl().when('end');
    expect(fight.characters.size).toBe(4);
    fight.does(deleteEncounter, { encounter: 'fight', removeCopies: true });
    expect([fight.characters.size, fight.encounters.size]).toEqual([2, 0]);
  });

  it('leaves a running fight alone', () => {
    expect(brawl().run(deleteEncounter, { encounter: 'fight' }).code).toBe('encounter-running');
  });
});

describe('a turn of dnd6', () => {
  const gang = (count) =>
    given('dnd6', [
      dnd6.hero(),
      ...Array.from({ length: count }, (_, at) => dnd6.thug({ name: `Thug ${at}` })),
    ]);
  const blocks = (fight, count) =>
    Array.from(
      { length: count },
      () => fight.when('end-turn').when('attack', { target: 'Hero' }).roll('block')?.code,
    );

  it('takes the dice of its other actions off a block', () => {
    expect(blocks(gang(1).when('declare', { actions: 3 }).when('defend', { defense: 'block' }), 1)).toEqual([
      '3D',
    ]);
  });

  it('keeps a full block up against every blow', () => {
    expect(blocks(gang(3).when('defend', { defense: 'full-block' }), 3)).toEqual(Array(3).fill('5d6+10'));
  });

  it('says when an ordinary block has run out', () => {
    const fight = gang(3).when('defend', { defense: 'block' });
    expect([blocks(fight, 2), fight.text, blocks(fight, 1)]).toEqual([
      ['5D', '5D'],
      expect.stringContaining("That is Hero's last block of this round."),
      [undefined],
    ]);
  });

  it('has no walk left once a full defense has taken it', () => {
    const fight = gang(1).when('attack', { target: 'Thug 0', defense: 'full-dodge' }).endTurns(1);
    expect(fight.refusal('move', { pace: 'walk' })).toBe('cannot-move');
  });

  it('leaves nobody held by a tied grapple', () => {
    const fight = gang(1).when('act', { action: 'grapple', target: 'Thug 0' });
    expect([fight.conditions('Hero'), fight.conditions('Thug 0')]).toEqual([[], []]);
    expect(fight.text).toMatch(/evenly matched, and nothing comes of it\.$/);
  });
});
