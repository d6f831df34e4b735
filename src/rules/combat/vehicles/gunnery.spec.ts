import { ANA, BEN } from '../../sheets/testing/table';
import { Arena, carrying, type Craft, fighter, given } from '../testing/arena';
import { craft, LASER, pirate, spacer } from '../testing/craft';
import { totalling } from '../testing/fighters';

const crew = [
  spacer('Gus', { owner: 'ben' }),
  spacer('Ace', { owner: 'ana', points: { character: 3 } }),
  spacer('Sam'),
  spacer('Pat', { gear: carrying('blaster pistol') }),
  pirate(),
];

/** Gus is at the guns, and goes first. */
const battle = (ours: Partial<Craft> = {}, theirs: Partial<Craft> = {}) =>
  given(
    'space',
    [
      craft(
        'Ship',
        { Gus: 'gunner', Ace: 'pilot', Sam: 'shields', Pat: 'passenger' },
        { shields: '2D', weapons: [LASER], ...ours },
      ),
      craft('Raider', { Pirate: 'pilot' }, { weapons: [LASER], ...theirs }),
    ],
    { bystanders: crew },
  );

const turnOf = (fight: Arena, combatant: string) => fight.set(combatant, { active: true });
const HIT = { attack: [5, 5, 5] };

describe('a mounted weapon', () => {
  it('is fired with gunnery, against 10, with the fire control and the vehicle’s bonus', () => {
    const fight = battle({
      weapons: [{ ...LASER, fireControl: '1D' }],
      bonuses: [{ trait: 'gunnery', bonus: '+1' }],
    });
    fight.when('attack', { target: 'Raider' }, { attack: [5, 2, 2, 2] });

    expect(fight.roll('attack')).toMatchObject({ trait: 'gunnery', code: '4D+1' });
    expect(fight.lastAttack).toMatchObject({ targetNumber: 10, hit: true });
    expect(fight.roll('damage')).toMatchObject({ code: '4D', character: { name: 'Gus' } });
    expect(fight.text).toMatch(/^Gus attacks Raider with Ship's laser at short range\./);
  });

  it('is fired with marksmanship outside D6 Space, and a catapult is 5 harder', () => {
    const fight = given(
      'fantasy',
      [
        craft('Galley', { Gus: 'gunner' }, { weapons: [{ name: 'catapult' }] }),
        fighter('Orc', {}, { kind: 'npc' }),
      ],
      { bystanders: [fighter('Gus', {})] },
    );
    fight.when('attack', { target: 'Orc' });
    expect([fight.roll('attack').trait, fight.lastAttack]).toMatchObject([
      'marksmanship',
      { targetNumber: 15 },
    ]);
  });

  it('fires once a round for each gun, every other round if it is slow, and only as often as it has shots', () => {
    const refusalsOf = (weapon: object) => {
      const fight = battle({ weapons: [{ ...LASER, ...weapon }] });
      return [0, 1, 2].flatMap(() => {
        fight.when('declare', { actions: 2 });
        const shots = [0, 1].map(
          () =>
            fight.refusal('attack', { target: 'Raider' }) ??
            (fight.when('attack', { target: 'Raider' }) && 'fires'),
        );
        fight.endTurns(5);
        return shots;
      });
    };
    const waits = 'weapon-not-loaded';
    expect(refusalsOf({})).toEqual(['fires', waits, 'fires', waits, 'fires', waits]);
    expect(refusalsOf({ quantity: 2 })).toEqual(Array(6).fill('fires'));
    expect(refusalsOf({ every: 2 })).toEqual(['fires', waits, waits, waits, 'fires', waits]);
    expect(refusalsOf({ ammo: 1 })).toEqual(['fires', ...Array(5).fill('used-up')]);
  });

  it('attacks at the vehicle’s scale, or at its own', () => {
    const fight = battle({ scale: 6 }).when('attack', { target: 'Pirate', modifiers: [{ value: '+10' }] });
    expect([fight.lastAttack, fight.reasons('damage')]).toMatchObject([{ targetNumber: 16 }, ['+6 scale']]);
    expect(
      battle({ scale: 6, weapons: [{ ...LASER, scale: 0 }] }).when('attack', { target: 'Pirate' }).lastAttack,
    ).toMatchObject({ targetNumber: 10 });
  });

  it('answers to any name that the game’s list has for it', () => {
    const fight = battle({ weapons: [LASER, { name: 'tractor' }] });
    expect(fight.when('attack', { target: 'Raider', weapon: 'Tractor' }).text).toContain(
      "Ship's tractor beam",
    );
  });

  it('fires only into its arcs', () => {
    const fight = battle({ weapons: [{ ...LASER, arcs: ['fore'] }] });
    expect(
      ['fore', 'rear', 'up'].map((bearing) => fight.refusal('attack', { target: 'Raider', bearing })),
    ).toEqual([undefined, 'out-of-arc', 'unknown-arc']);
  });

  it('reaches nothing closer than 1 unit in space, where there is no point blank', () => {
    const fight = battle();
    expect(
      [{ distance: 0.5 }, { range: 'point-blank' }, { distance: 26 }].map((place) =>
        fight.refusal('attack', { target: 'Raider', ...place }),
      ),
    ).toEqual(Array(3).fill('out-of-range'));
    expect(fight.when('attack', { target: 'Raider', distance: 1 }).lastAttack).toMatchObject({
      targetNumber: 10,
    });
  });

  it('is for a gunner or the pilot, and never for their own vehicle', () => {
    const fight = battle();
    expect(['Ship', 'Pat'].map((target) => fight.refusal('attack', { target }))).toEqual([
      'attacks-itself',
      'attacks-itself',
    ]);
    expect(turnOf(fight, 'Pat').refusal('attack', { target: 'Raider', weapon: 'laser' })).toBe(
      'wrong-station',
    );
  });

  it('cannot go into a combined attack twice', () => {
    const attackers = [{ combatant: 'Gus' }, { combatant: 'Sam' }];
    const withGuns = (quantity: number) =>
      battle({ weapons: [{ ...LASER, quantity }] }).set('Sam', { station: 'gunner' });
    expect([1, 2].map((guns) => withGuns(guns).refusal('combine', { target: 'Raider', attackers }))).toEqual([
      'weapon-not-loaded',
      undefined,
    ]);
  });
});

describe('those aboard', () => {
  it('fire normally as passengers, with the difference in scale', () => {
    const fight = turnOf(battle({}, { scale: 6 }), 'Pat').when('attack', { target: 'Raider' });
    expect([fight.roll('attack').code, fight.reasons('resistance')]).toEqual(['3D+6', ['+6 scale']]);
  });

  it('make an Easy piloting roll to fire as the pilot, and both rolls lose a die', () => {
    const fight = turnOf(battle({ maneuverability: '1D' }), 'Ace').when(
      'attack',
      { target: 'Raider' },
      { piloting: [4, 3, 3] },
    );
    expect(fight.last.rolls.map(({ purpose, code }) => `${purpose} ${code}`)).toEqual([
      'piloting 3D',
      'attack 2D',
    ]);
    expect(fight.event('check-made')).toMatchObject({ difficulty: 10, success: true });
    expect(fight.combatant('Ace')).toMatchObject({ declared: 2, used: 2 });
    expect(fight.refusal('drive', { speed: 'cautious' })).toBeUndefined();
  });

  it('lose control if that roll fails, and still fire', () => {
    const fight = turnOf(battle(), 'Ace').when('attack', { target: 'Raider' }, { attack: [5, 5] });
    expect([fight.event('control-lost'), fight.lastAttack]).toMatchObject([{ name: 'Ship' }, { hit: true }]);
  });

  it('are in full cover in an enclosed vehicle, unless the attack says what cover is left', () => {
    const fight = battle({}, { enclosed: true });
    expect(
      [{}, { cover: 50 }].map((cover) => fight.refusal('attack', { target: 'Pirate', ...cover })),
    ).toEqual(['full-cover', undefined]);
    expect(fight.available().filter(({ command }) => command === 'attack')).toMatchObject([
      { text: "Attack Raider with Ship's laser" },
    ]);
  });
});

describe('the pilot’s dodge', () => {
  const underFire = (ours: Partial<Craft> = {}) =>
    turnOf(battle({ maneuverability: '1D', prompts: 'ask', ...ours }), 'Pirate').set('Pirate', {
      station: 'gunner',
    });

  it('is asked of the pilot’s player, and has no parry', () => {
    const fight = underFire().when('attack', { target: 'Ship' });
    expect(fight.prompt).toMatchObject({
      combatant: 'ace',
      protects: 'ship',
      options: ['dodge', 'full-dodge', 'none'],
    });
    expect(fight.refusal('respond', { choice: 'dodge' }, BEN)).toBe('not-your-choice');

    fight.when('respond', { choice: 'dodge' }, { defense: [3, 3, 3, 3] }, ANA);
    expect(fight.roll('defense')).toMatchObject({ trait: 'piloting', code: '4D' });
    expect(fight.lastAttack).toMatchObject({ targetNumber: 12, hit: false });
  });

  it('may be raised with the pilot’s own points', () => {
    const fight = underFire().when('attack', { target: 'Ship', defense: 'dodge' }, { attack: [3, 3, 3] });
    expect(fight.prompt).toMatchObject({ kind: 'boost', combatant: 'ace' });
    expect(fight.when('respond', { choice: 'character-point' }, {}, ANA).sheet('Ace').points.character).toBe(
      2,
    );
  });

  it('adds 10 in full, and lasts until the pilot’s next turn', () => {
    const fight = turnOf(battle(), 'Ace').when('defend', { defense: 'full-dodge' });
    const number = () =>
      turnOf(fight, 'Pirate').when('attack', { target: 'Ship' }, { piloting: [5, 5] }).lastAttack;
    expect(number()).toMatchObject({ targetNumber: 16 });
    fight.endTurns(4);
    expect(number()).toMatchObject({ targetNumber: 10 });
  });

  it('is not to be had without a pilot, or out of control', () => {
    const dodge = (fight: Arena) => fight.refusal('attack', { target: 'Ship', defense: 'dodge' });
    expect(dodge(underFire().set('Ace', { station: 'passenger' }))).toBe('cannot-defend');
    expect(dodge(underFire({ speed: 'cruising' }).set('Ship', { inControl: false }))).toBe('out-of-control');
    expect(turnOf(battle(), 'Ace').refusal('defend', { defense: 'parry' })).toBe('cannot-defend');
  });
});

describe('shields', () => {
  const operator = (ours: Partial<Craft> = {}) => turnOf(battle(ours), 'Sam');

  it.each([
    [{ fore: '2D' }, 10],
    [{ fore: '1D', aft: '1D' }, 15],
    [{ fore: 2, aft: 2, left: 2 }, 20],
    [{ fore: '1D', aft: '+1', port: '+1', starboard: '+1' }, 25],
  ])('are split as %j at difficulty %i', (arcs, difficulty) => {
    const fight = operator().when('shields', { arcs, modifiers: [{ value: '+19' }] });
    expect(fight.event('check-made')).toMatchObject({ difficulty, success: true });
    expect(Object.keys(fight.sheet('Ship').vehicle!.arcs)).toHaveLength(Object.keys(arcs).length);
  });

  it('keep their old setting on a failure, and cannot be split into more than there is', () => {
    const fight = operator({ arcs: { aft: '2D' } });
    expect(fight.refusal('shields', { arcs: { fore: '2D', aft: 1 } })).toBe('too-many-shields');
    expect(fight.when('shields', { arcs: { fore: '2D' } }).sheet('Ship').vehicle!.arcs).toEqual({ aft: 6 });
  });

  it('are the pilot’s to set only while nobody else does', () => {
    const fight = turnOf(battle(), 'Ace');
    expect(fight.refusal('shields', { arcs: { fore: 1 } })).toBe('wrong-station');
    expect(fight.set('Sam', { wound: 'dead' }).refusal('shields', { arcs: { fore: 1 } })).toBeUndefined();
  });

  const shot = (damage: number, arc?: string) =>
    battle({}, { shields: '2D', arcs: { fore: '2D' }, toughness: '6D' }).when(
      'attack',
      { target: 'Raider', arc },
      { ...HIT, damage: totalling(damage, 4) },
    );

  it('act like armor on the quarter that is hit', () => {
    expect(shot(10).event('damage-taken')).toMatchObject({ damage: 6 });
    expect(shot(10, 'aft').event('damage-taken')).toMatchObject({ damage: 10 });
  });

  it('drop when more than 3 for each die gets through, and take a whole turn to restart', () => {
    expect(shot(10).conditions('Raider')).toEqual([]);
    const fight = turnOf(shot(11), 'Pirate');
    expect(fight.conditions('Raider')).toEqual(['shields-down']);
    expect(fight.when('declare', { actions: 2 }).refusal('shields')).toBe('not-the-only-action');
    fight.when('undo').when('shields');
    expect([fight.conditions('Raider'), fight.sheet('Raider').vehicle!.arcs]).toEqual([[], { fore: 6 }]);
  });

  it('are not overloaded by a gun far below their scale', () => {
    const fight = battle({}, { shields: '1D', arcs: { fore: '1D' }, scale: 18 }).when(
      'attack',
      { target: 'Raider' },
      { damage: [5, 5, 5, 5] },
    );
    expect(fight.conditions('Raider')).toEqual([]);
  });
});

describe('a tractor beam', () => {
  const beam = (faces: number[]) =>
    battle(
      { weapons: [{ name: 'tractor beam', damage: '6D' }] },
      { speed: 'cruising', toughness: '6D', armor: '2D' },
    ).when('attack', { target: 'Raider', weapon: 'tractor beam' }, { ...HIT, resistance: faces });
  const held = () => turnOf(beam(totalling(12, 6)), 'Pirate');

  it('catches a ship with a roll that equals the hull’s, and does no damage', () => {
    expect(beam(totalling(13, 6)).event('tractor-met')).toMatchObject({ outcome: 'shrugged' });
    const fight = held();
    expect(fight.combatant('Raider')).toMatchObject({ hold: { by: 'ship' }, motion: { speed: 0 } });
    expect(fight.wound('Raider')).toBe('healthy');
  });

  it.each([
    [3, undefined],
    [4, 1],
    [9, 2],
    [13, 3],
    [16, 4],
  ])('costs a ship that struggles and loses by %i so many levels of top speed: %s', (margin, engine) => {
    const fight = held().when('drive', {}, { damage: totalling(12 + margin, 6) });
    expect(fight.sheet('Raider').health.damaged?.engine).toBe(engine);
  });

  it('lets go of a ship with the higher roll, or when the gunner says so', () => {
    expect(
      held()
        .when('drive', {}, { resistance: totalling(13, 6) })
        .combatant('Raider').hold,
    ).toBeNull();
    expect(beam(totalling(12, 6)).when('act', { action: 'release' }).conditions('Raider')).toEqual([]);
  });
});
