import { attackOdds } from '../odds/attack';
import { carrying, fighter, given, GM } from './testing/arena';
import { classic, totalling } from './testing/fighters';

const { hero, thug } = classic;
const target = 'Thug';
const SURE = { attack: [5, 5, 5] };
const duel = (gear = ['dagger'], foe = {}, options = {}) =>
  given('classic', [hero({ gear: carrying(...gear) }), thug(foe), thug({ name: 'Wolf' })], {
    houseRules: { combat: { options } },
  });
const having = (option, fight = duel(), faces = {}) =>
  fight.when('attack', { target, options: [option].flat() }, { ...SURE, ...faces });
const added = (fight) =>
  fight.lastAttack.targetReasons
    .filter(({ reason }) => !/^base$|range$|minimum$/.test(reason))
    .reduce((sum, { value }) => sum + Number(value), 0);

describe('attack options', () => {
  it.each([
    ['single shot', 'assault rifle', 0, '4D'],
    ['Full Auto', 'assault rifle', -6, '8D'],
    [['extra-shot', 'extra-shot'], 'shotgun', -6, '8D'],
    ['sweep', 'shotgun', -6, '3D'],
    ['lunge', 'dagger', 3, '2D'],
    ['all-out', 'dagger', -6, '4D'],
    ['small target', 'shotgun', 3, '7D'],
    ['tiny target', 'shotgun', 12, '7D'],
    ['minute target', 'shotgun', 24, '7D'],
    ['attacker blind', 'shotgun', 12, '6D'],
    ['target blind', 'shotgun', -12, '6D'],
    ['target crouching', 'shotgun', 3, '6D'],
    ['target crouching and moving', 'shotgun', 6, '6D'],
    ['unwieldy', 'dagger', 5, '3D'],
    ['low gravity', 'shotgun', -3, '6D'],
    ['zero gravity', 'shotgun', -6, '6D'],
    [['heavy gravity', 'sweep'], 'shotgun', 4, '3D'],
    ['machine gun', 'shotgun', 5, '6D'],
  ])('%j with a %s add %d to the difficulty, and do %s', (option, weapon, difficulty, damage) => {
    const fight = having(option, duel([weapon]), { attack: [6, 6, 6, 6, 6, 5, 5, 5] });
    expect([added(fight), fight.roll('damage').code]).toEqual([difficulty, damage]);
  });

  it('never take the difficulty below 3', () => {
    expect(having(['sweep', 'target blind']).lastAttack.targetNumber).toBe(3);
  });

  it('give surprise a die, and a lunge half a metre', () => {
    expect(
      duel()
        .when('attack', { target, options: ['surprise'] })
        .roll('attack').code,
    ).toBe('4D');
    expect(
      [[], ['lunge']].map((options) => duel().refusal('attack', { target, distance: 3.5, options })),
    ).toEqual(['out-of-range', undefined]);
  });

  it('spray three targets with one roll', () => {
    const targets = [{ combatant: target }, { combatant: 'Wolf', cover: 75 }];
    const fight = duel(['assault rifle']).when('attack', { targets, options: ['spray'] }, SURE);
    expect(fight.text).toMatch(/A hit on Thug.*A miss on Wolf/);
    expect(duel(['assault rifle']).refusal('attack', { targets })).toBe('invalid-targets');
  });

  it('take modifiers to the damage', () => {
    const fight = duel().when(
      'attack',
      { target, damageModifiers: [{ value: '+2D', reason: 'charge' }] },
      SURE,
    );
    expect([fight.roll('attack').code, fight.reasons('damage')]).toEqual([
      '3D',
      ['+1D dagger', '+2D charge'],
    ]);
  });

  it.each([
    [{ options: ['flourish'] }, 'unknown-attack-option'],
    [{ options: ['full-auto'] }, 'attack-option-does-not-apply'],
    [{ options: ['push', 'trip'] }, 'attack-option-does-not-apply'],
    [{ options: ['lunge', 'lunge'] }, 'attack-option-does-not-apply'],
    [{ options: ['knockout'], calledShot: 'leg' }, 'attack-option-does-not-apply'],
    [{ weapon: 'pistol', allOut: true }, 'attack-option-does-not-apply'],
    [{ options: ['choke'] }, 'not-holding'],
    [{ damageModifiers: [{ value: 'lots' }] }, 'invalid-modifier'],
  ])('refuse %j', (body, code) => {
    expect(duel(['dagger', 'pistol']).refusal('attack', { target, ...body })).toBe(code);
  });

  it('leave no defense in the round of an all-out attack', () => {
    const fight = duel()
      .when('attack', { target, allOut: true }, { resistance: [5, 5, 5] })
      .endTurns(1);
    const answer = () => fight.refusal('attack', { target: 'Hero', defense: 'dodge' });
    expect([answer(), fight.endTurns(3) && answer()]).toEqual(['cannot-defend', undefined]);
  });

  it('are each book’s own', () => {
    const knights = ['Ash', 'Bo'].map((name) => fighter(name, { Agility: '3D' }));
    const fantasy = () => given('fantasy', knights);
    expect(
      ['head', 'hand'].map((calledShot) => added(fantasy().when('attack', { target: 'Bo', calledShot }))),
    ).toEqual([5, 15]);
    expect(fantasy().refusal('attack', { target: 'Bo', options: ['low gravity'] })).toBe(
      'unknown-attack-option',
    );
    expect(added(fantasy().when('attack', { target: 'Bo', options: ['from behind'] }))).toBe(-12);
  });

  it('can be a house rule', () => {
    const houseRules = {
      combat: { attackOptions: { charge: { name: 'Charge', damageDice: 2, outcome: 'prone' } } },
    };
    const fight = having('charge', given('classic', [hero(), thug()], { houseRules }), {
      resistance: [5, 5, 5],
    });
    expect([fight.roll('damage').code, fight.conditions(target)]).toEqual(['5D+2', ['prone']]);
  });
});

describe('maneuvers', () => {
  it('push for no damage, and take 2D off the target’s next roll of agility', () => {
    const fight = having('push');
    expect([added(fight), fight.purposes]).toEqual([3, ['attack']]);
    fight.endTurns(1).when('attack', { target: 'Hero', weapon: 'dagger' });
    expect([fight.reasons('attack'), fight.effects(target)]).toEqual([['-2D off balance'], []]);
  });

  it('trip, so that standing takes an action', () => {
    const fight = having('trip');
    expect([added(fight), fight.conditions(target), fight.text]).toEqual([
      6,
      ['prone'],
      expect.stringContaining('Thug is knocked prone.'),
    ]);
    expect(fight.endTurns(1).when('act', { action: 'stand' }).refusal('attack', { target: 'Hero' })).toBe(
      'no-actions-left',
    );
  });

  it('grab with bare hands, and hold until the target wins a contest of lifting', () => {
    const fight = having('grab');
    expect([added(fight), fight.roll('attack').trait, fight.conditions(target)]).toEqual([
      6,
      'brawling',
      ['held'],
    ]);
    expect(fight.endTurns(1).refusal('move')).toBe('cannot-move');
    expect(fight.when('act', { action: 'escape' }).text).toMatch(/with lifting.*Thug is still held by Hero/);
    expect(
      fight
        .endTurns(3)
        .when('act', { action: 'escape' }, { escape: [3, 2, 2] })
        .conditions(target),
    ).toEqual([]);
  });

  it('tackle, after which the target may only try to escape', () => {
    const fight = having('tackle');
    expect([added(fight), fight.purposes]).toEqual([3, ['attack']]);
    const offered = fight
      .endTurns(1)
      .available()
      .filter(({ actions }) => actions > 0);
    expect(offered.map(({ text }) => text)).toEqual(['Break free']);
    expect(having('hard tackle').purposes).toContain('damage');
  });

  it.each([
    ['choke', '2D', ['held']],
    ['flip', '3D', ['prone']],
    ['slam', '4D', []],
  ])('%s someone who is held for %s, with no roll to hit', (option, damage, conditions) => {
    const fight = having('grab')
      .endTurns(3)
      .when('attack', { target, options: [option] }, { resistance: [5, 5, 5] });
    expect([fight.purposes, fight.roll('damage').code, fight.conditions(target)]).toEqual([
      ['damage', 'resistance'],
      damage,
      conditions,
    ]);
    expect(fight.encounter.combatants[0].used).toBe(option === 'slam' ? 2 : 1);
  });

  it('let go for nothing, or when the holder is out', () => {
    expect(having('grab').when('act', { action: 'release' }).conditions(target)).toEqual([]);
    expect(having('grab').set('Hero', { wound: 'dead' }).conditions(target)).toEqual([]);
  });

  it.each([
    [9, null],
    [10, 'pistol'],
  ])('disarm with a damage of 9 someone whose grip is %d', (grip, inHand) => {
    const fight = having('disarm', duel(), { damage: [3, 3, 3], grip: totalling(grip, 3) });
    expect([fight.sheet(target).inHand, fight.wound(target)]).toEqual([inHand, 'healthy']);
  });

  it('disarm someone who has acted without a roll to hold on, and nobody who is unarmed', () => {
    const fight = having('disarm', duel().set(target, { active: true }).set('Hero', { active: true }));
    expect([fight.purposes, fight.text]).toEqual([
      ['attack', 'damage'],
      expect.stringContaining('Thug drops the pistol.'),
    ]);
    expect(duel(['dagger'], { gear: [] }).refusal('attack', { target, options: ['disarm'] })).toBe(
      'nothing-to-disarm',
    );
  });

  it('entangle until a roll meets the weapon’s damage, whatever becomes of the attacker', () => {
    const net = { name: 'net', damage: '3D', thrown: true, melee: false, options: ['entangle'] };
    const fight = given('classic', [hero({ gear: [net] }), thug()]).when(
      'attack',
      { target },
      { ...SURE, damage: [4, 4, 4] },
    );
    fight.when('leave', { combatant: 'Hero' });
    const struggle = (total) =>
      fight.when('act', { action: 'escape' }, { escape: totalling(total, 3) }).conditions(target);
    expect([struggle(11), fight.endTurns(1) && struggle(12)]).toEqual([['held'], []]);
  });

  it('are what the advice for a grapple names', () => {
    expect(duel().why('act', { action: 'grapple', target }).detail).toContain(
      'Send "attack" with the option "grab".',
    );
  });
});

describe('a parry', () => {
  const HIGH = { defense: [5, 5, 5] };

  it('with a blade deals its own damage to an unarmed attacker', () => {
    const fight = duel([], { gear: carrying('long sword') }).when(
      'attack',
      { target, defense: 'parry' },
      { ...HIGH, damage: [5, 5] },
    );
    expect([fight.roll('damage').code, fight.wound('Hero')]).toEqual(['2D+2', 'wounded']);
  });

  it('with a blade is hidden from its first roll, if its cut could hand the turn to someone unseen', () => {
    const fencer = thug({ gear: carrying('long sword'), prompts: 'ask' });
    const fight = given('classic', [hero({ gear: [] }), thug({ name: 'Lurker', unseen: true }), fencer]);
    fight.when('attack', { target, defense: 'parry' }, { attack: [3, 3, 2], defense: [4, 4, 3] });
    const { index, visibility } = fight.last;
    fight.draw = () => 5;

    fight.when('respond', { choice: 'character-point' }, { damage: [6, 6, 5, 5], resistance: [2, 2, 2] });

    expect([fight.last.rolls[0]?.amends?.index, fight.active]).toEqual([index, 'lurker']);
    expect([visibility, fight.last.visibility]).toEqual(['blind', 'blind']);
  });

  it('of a blade with a bare hand takes its damage without strength, and the odds know it', () => {
    const fight = duel(['battle axe'], { gear: [] });
    const odds = attackOdds(GM, fight.scene(), fight.encounter, {
      target,
      defense: 'parry',
      options: ['attacker blind', 'heavy gravity'],
    });
    expect(1 - odds.harm.outcomes[0].probability).toBeGreaterThan(0.4);
    expect(odds.hit).toBeLessThan(0.05);
    expect(fight.when('attack', { target, defense: 'parry' }, HIGH).roll('damage').code).toBe('3D');
  });

  it('with a club, or a dodge, hurts nobody', () => {
    expect(
      duel([], { gear: carrying('club') }).when('attack', { target, defense: 'parry' }, HIGH).purposes,
    ).toEqual(['defense', 'attack']);
    expect(
      duel(['dagger'], { gear: [] }).when('attack', { target, defense: 'dodge' }, HIGH).purposes,
    ).toEqual(['defense', 'attack']);
  });
});

describe('house rules', () => {
  const TOUGH = { attributes: [{ name: 'Physique', rating: '30D' }] };

  it('count ammunition: a burst, an extra shot, and all that is left', () => {
    const fight = duel(['SMG'], TOUGH, { countAmmo: true });
    const fire = (...options) =>
      fight.when('attack', { target, options }).endTurns(3).encounter.combatants[0].weapons[0].fired;
    expect([fire(), fire('single shot'), fire('extra shot'), fire('full auto')]).toEqual([6, 7, 14, 30]);
    expect(fight.why('attack', { target }).detail).toContain(
      'That takes 6 shots, and the submachine gun has 0. Send "reload".',
    );
    expect(fight.when('reload').endTurns(3).refusal('attack', { target })).toBeUndefined();
  });

  it('count none by default', () => {
    expect(
      having('full auto', duel(['SMG'], TOUGH))
        .endTurns(3)
        .refusal('attack', { target }),
    ).toBeUndefined();
  });

  it.each([
    ['up', undefined, ['+3 good hit']],
    ['down', undefined, ['+2 good hit']],
    ['up', 'arm', ['-2 Arm']],
  ])('add a fifth of the margin to the damage, rounded %s, at %s', (round, calledShot, reasons) => {
    const fight = duel(['shotgun'], TOUGH, { damageBonus: { per: 5, round } });
    expect(
      fight.when('attack', { target, calledShot }, { attack: [6, 6, 4, 3, 3] }).reasons('damage'),
    ).toEqual(reasons);
  });

  it('count that bonus in the odds', () => {
    const houseRules = {
      dice: { wildDie: 'none' },
      injury: { kind: 'body-points' },
      combat: { options: { damageBonus: { per: 5, round: 'up' } } },
    };
    const fight = given('classic', [hero({}, { Coordination: '2D' }), thug({ stats: { hitPoints: 99 } })], {
      houseRules,
    });
    const { harm } = attackOdds(GM, fight.scene(), fight.encounter, { target, range: 'point-blank' });
    // Of 36 throws against 5, four hit exactly, 23 by 1 to 5, and three by more.
    expect(harm.meanHitPointsLost).toBeCloseTo((30 * 12.5 + 23 + 3 * 2) / 36, 9);
  });

  it('leave a lasting injury where a called shot hurts', () => {
    const shot = (options) =>
      duel(['shotgun'], {}, options).when('attack', { target, calledShot: 'leg' }, SURE).effects(target);
    expect([shot({ lastingInjuries: true }), shot({})]).toEqual([['hurt leg'], []]);
  });

  it('keep defenses to one’s own turn', () => {
    const fight = given('classic', [hero(), thug({ prompts: 'ask' })], {
      houseRules: { combat: { reactions: { allowed: false } } },
    });
    expect(fight.refusal('attack', { target, defense: 'dodge' })).toBe('cannot-defend');
    expect(fight.when('attack', { target }).prompt).toBeUndefined();
  });
});

describe('scale', () => {
  it('may be named by a size', () => {
    expect(['Horse', 'rat'].map((size) => given('classic', [hero({ size })]).sheet('Hero').scale)).toEqual([
      3, -9,
    ]);
    expect(() => given('classic', [hero({ size: 'teapot' })])).toThrow('lists no size "teapot"');
  });

  it('is the weapon’s own for its attack, and a flimsy target resists without it', () => {
    const cannon = [{ name: 'cannon', damage: '4D', melee: false, scale: 6 }];
    const shot = (gear, options) =>
      given('classic', [hero({ gear }), thug({ scale: 6 })]).when('attack', { target, options }, SURE);
    expect(
      [shot(cannon), shot(carrying('pistol')), shot(carrying('pistol'), ['flimsy target'])].map((fight) =>
        fight.reasons('resistance'),
      ),
    ).toEqual([[], ['+6 scale'], []]);
  });
});

describe('armor', () => {
  const resisted = (gear, options = [], equipment = {}) =>
    given('classic', [hero(), thug({ gear: carrying(...gear) })], { houseRules: { equipment } }).when(
      'attack',
      { target, options, defense: 'dodge' },
      { attack: [6, 5, 5, 5] },
    );

  it.each([
    [['buckler'], '3D+2'],
    [['small shield'], '5D'],
    [['medium shield'], '5D+1'],
    [['large shield', 'chain mail'], '7D+2'],
    [['large shield', 'small shield'], '5D+2'],
    [['chain mail', 'chain mail'], '5D'],
    [['soft leather', 'chain mail'], '5D+1'],
    [['plate', 'chain mail'], '8D'],
  ])('of %j resists with %s', (gear, code) => {
    expect(resisted(gear).roll('resistance').code).toBe(code);
  });

  it('has no help from a shield that faces another way', () => {
    expect(resisted(['large shield'], ['flank']).roll('resistance').code).toBe('3D');
  });

  it('takes 4 off agility for each further layer, of which a shield is none', () => {
    expect(resisted(['plate', 'chain mail', 'soft leather', 'buckler']).reasons('defense')).toEqual([
      '-8 layers of armor',
    ]);
  });

  it('may be capped, and may weigh, by house rule', () => {
    const fight = resisted(['plate', 'large shield'], [], { mostResistance: '6D', encumbrance: 1 });
    expect([fight.roll('resistance').code, fight.reasons('defense')]).toEqual(['6D', ['-3 weight of armor']]);
  });
});
