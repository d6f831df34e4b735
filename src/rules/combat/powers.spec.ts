import { endEffect } from '../commands/character/effects';
import { LIMITS } from '../kernel/limits';
import { grimoire, houseGame, knowing } from '../sheets/testing/grimoire';
import { ANA, BEN, carrying, rated } from './testing/arena';
import { d4, dnd6, totalling } from './testing/fighters';
import { hero, mage, spellbound, thug } from './testing/spellbound';

const BOLT = { power: 'Bolt', target: 'Thug' };
const duel = (caster = {}, foe = {}) => spellbound([mage(caster), thug(foe)]);
const trio = (ally = {}) => spellbound([mage(), thug(), hero(ally)]);
const casting = (total) => ({ spell: totalling(total, 5) });
const ruled = (houseRules, caster = {}) => spellbound([mage(caster), thug()], grimoire(houseRules));
const difficultyIn = (fight) => fight.event('check-made').difficulty;

describe('an aimed spell', () => {
  it('is cast and aimed as one action, and ordinary armor resists it', () => {
    const fight = duel({}, { gear: carrying('soft leather') }).when('cast', BOLT, casting(13), BEN);

    expect(fight.last.rolls.map(({ purpose, code }) => `${purpose} ${code}`)).toEqual([
      'spell 5D',
      'attack 5D',
      'damage 4D+2',
      'resistance 3D+2',
    ]);
    expect(fight.text).toMatch(
      /^Mage casts Bolt on Thug\. .* \(13 against 10\)\. Bolt works \(a bonus of 2\)\. .* Thug is stunned/,
    );
    expect(fight.refusal('cast', BOLT)).toBe('no-actions-left');
  });

  it('loses a die from all three rolls beside a second action', () => {
    const fight = duel()
      .when('declare', { actions: 2 })
      .when('cast', BOLT, { spell: totalling(10, 4) });
    const codes = ['spell', 'attack'].map((purpose) => fight.roll(purpose).code);

    fight.when('attack', { target: 'Thug', weapon: 'dagger' });

    expect([...codes, fight.roll('attack').code]).toEqual(['4D', '4D', '2D']);
  });

  it('is not aimed once it has failed, and does nothing if it misses', () => {
    expect(duel().when('cast', { ...BOLT, difficulty: 11 }).purposes).toEqual(['spell']);
    expect(duel().when('cast', { ...BOLT, cover: 50 }).purposes).toEqual(['spell', 'attack']);
  });

  it('takes two actions where the tradition says so', () => {
    const fight = ruled({ traditions: { magic: { aimIsAction: true } } });

    expect(fight.when('cast', BOLT, { spell: totalling(10, 4) }).roll('attack').code).toBe('4D');
    expect(fight.encounter.combatants[0]).toMatchObject({ declared: 2, used: 2 });
  });

  it('is rolled once against several targets, and may pass through armor', () => {
    const fight = spellbound([mage(), thug({ gear: carrying('hard leather') }), thug({ name: 'Brute' })]);

    fight.when('cast', { power: 'Storm', targets: ['Thug', 'Brute'] });

    expect(fight.purposes).toEqual(['spell', 'attack', 'damage', 'resistance', 'resistance']);
    expect(fight.text).toContain('A hit on Thug (10 against 10). A hit on Brute (10 against 10).');
    expect([fight.wound('Thug'), fight.wound('Brute')]).toEqual(['stunned', 'stunned']);
  });
});

describe('pauses', () => {
  const rescuable = (power, ...others) =>
    spellbound([
      mage({ prompts: 'ask' }),
      thug({ prompts: 'ask', points: { character: 0 } }),
      ...others,
    ]).when('cast', {
      difficulty: 12,
      ...power,
    });
  const rescue = (fight) => fight.when('respond', { choice: fight.prompt.options[0] }, {}, BEN);

  it('a point may rescue the casting, the target may then dodge, and one undo takes it all back', () => {
    const fight = rescuable(BOLT);
    expect(fight.prompt).toMatchObject({ kind: 'boost', purpose: 'spell', total: 10 });

    expect(rescue(fight).prompt).toMatchObject({ kind: 'defense', combatant: 'thug' });
    fight.when('respond', { choice: 'dodge' });
    expect(fight.lastAttack).toMatchObject({ hit: true, total: 10, targetNumber: 6 });

    fight.when('undo');
    expect([fight.prompt, fight.sheet('Mage').points.character]).toEqual([undefined, 5]);
  });

  it.each(['Mage', 'Thug'])('the casting is dropped if %s leaves', (combatant) => {
    const fight = rescuable(BOLT).when('leave', { combatant });

    expect([fight.prompt, fight.purposes]).toEqual([undefined, []]);
  });

  it('it goes on against the targets that stay', () => {
    const fight = rescuable({ power: 'Storm', targets: ['Thug', 'Brute'] }, thug({ name: 'Brute' }));

    expect(rescue(fight.when('leave', { combatant: 'Thug' })).lastAttack).toMatchObject({ target: 'brute' });
  });

  it('an effect given meanwhile counts', () => {
    const fight = rescue(rescuable(BOLT)).give('Thug', { name: 'Shield' });

    expect(fight.when('respond', { choice: 'none' }).reasons('resistance')).toEqual(['+2D hidden effect 4']);
  });

  it('a patient who has died meanwhile is not healed', () => {
    const fight = rescuable({ power: 'Aid', target: 'Hero' }, hero({ health: { wound: 'wounded' } }));

    expect(rescue(fight.set('Hero', { wound: 'dead' })).wound('Hero')).toBe('dead');
  });
});

describe('what a power does', () => {
  it('stuns in place of wounding', () => {
    const fight = duel().when('cast', { power: 'Daze', target: 'Thug' });

    expect(fight.event('damage-taken')).toMatchObject({ damage: 14, resistance: 6, wound: 'stunned' });
  });

  it('armors its caster, for its rounds', () => {
    const fight = duel().when('cast', { power: 'Shield' });
    expect(fight.text).toContain('Mage gains the effect “Shield” for 2 rounds.');

    fight.endTurns(1).when('attack', { target: 'Mage', range: 'point-blank' });
    expect(fight.reasons('resistance')).toEqual(['+2D Shield']);
    expect(fight.endTurns(3).text).toContain('“Shield” on Mage ends');
  });

  it('raises the attribute that is named', () => {
    const fight = trio().when('cast', { power: 'Heighten', target: 'Hero', trait: 'Coordination' });

    expect(fight.endTurns(2).when('attack', { target: 'Thug' }).reasons('attack')).toEqual(['+1D Heighten']);
  });

  it('lends a skill at a fixed rating', () => {
    const fight = duel().when('cast', { power: 'Influence' }).endTurns(2);

    expect(
      fight.when('act', { action: 'skill', trait: 'persuasion', difficulty: 10 }).roll('check').code,
    ).toBe('5D');
  });

  it('may bind its own caster', () => {
    const fight = duel().when('cast', { power: 'Statue' });

    expect(fight.refusal('move', { pace: 'walk' })).toBe('cannot-move');
    expect(fight.does(endEffect, { character: 'Mage', effect: 'Statue' }, BEN).effects('Mage')).toEqual([]);
  });

  it('heals a wound as medicine does, with the bonus', () => {
    const aid = (total) =>
      trio({ health: { wound: 'wounded' } }).when('cast', { power: 'Aid', target: 'Hero' }, casting(total));

    expect(aid(10).wound('Hero')).toBe('wounded');
    expect(aid(15).roll('medicine').code).toBe('5D+5');
    expect(aid(15).wound('Hero')).not.toBe('wounded');
  });

  it('heals Body Points by the total of its dice', () => {
    const fight = ruled(
      { injury: { kind: 'body-points' } },
      { stats: { hitPoints: 30 }, health: { hitPoints: 22 } },
    );

    expect(fight.when('cast', { power: 'Aid', difficulty: 8 }).event('combatant-healed')).toMatchObject({
      hitPointsGained: 4,
    });
  });

  it.each([
    [12, 10, []],
    [13, 10, ['Shield']],
    [13, 11, []],
  ])('a casting of %d, countered with %d, leaves %j', (first, second, left) => {
    const fight = spellbound([mage({ name: 'Witch', kind: 'npc' }), mage()]);
    fight.when('cast', { power: 'Shield' }, casting(first)).endTurns(1);

    fight.when('cast', { power: 'Counter', target: 'Witch', effect: 'shield' }, casting(second));

    expect(fight.effects('Witch')).toEqual(left);
  });

  it('is resisted by the target’s roll', () => {
    const crush = (total) =>
      duel().when('cast', { power: 'Crush', target: 'Thug' }, { struggle: totalling(total, 3) });

    expect(crush(11).text).toContain('Mage fails (10 against 11: 0 base, +11 resistance)');
    expect(crush(10).purposes).toEqual(['spell', 'struggle', 'damage', 'resistance']);
  });

  it('is otherwise left to the game master', () => {
    expect(duel().when('cast', { power: 'Omen' }, { spell: totalling(10, 4) }).text).toContain(
      'Omen works, and the game master says what comes of it.',
    );
  });
});

describe('the bonus', () => {
  it('is half the margin, rounded up, or all of it, and makes a curse worse', () => {
    const fight = duel().when('cast', { power: 'Doom', target: 'Thug' }, casting(13));
    expect(fight.text).toContain('Doom works (good, a bonus of 3)');

    expect(fight.endTurns(1).when('attack', { target: 'Mage' }).reasons('attack')).toEqual([
      '-1D Doom',
      '-3 Doom',
    ]);
  });

  it('may go to the duration, where five points make it tenfold', () => {
    const fight = duel().when('cast', { power: 'Shield', bonusTo: 'duration' }, casting(20));

    expect(fight.text).toContain('for 20 rounds');
    expect(fight.sheet('Mage').effects[0].modifiers).toHaveLength(1);
  });

  it('may go to the range, which it may fail to stretch far enough', () => {
    const far = (total) => duel().when('cast', { ...BOLT, distance: 25, bonusTo: 'range' }, casting(total));

    expect(far(12).text).toContain('Bolt falls short of its target');
    expect(far(13).roll('damage').code).toBe('4D');
  });
});

describe('the difficulty', () => {
  it.each([
    [{ conjuration: '4D' }, 10],
    [{ divination: '4D' }, 15],
    [{}, 20],
  ])('of conjuring with the skills %j is %d', (skills, difficulty) => {
    expect(difficultyIn(duel({ skills: rated(skills) }).when('cast', BOLT))).toBe(difficulty);
  });

  it.each([
    [['impious'], undefined, 25],
    [['urgent', 'Urgent'], undefined, 5],
    [['urgent'], 7, 5],
  ])('with %j and the game master’s %s is %d', (circumstances, difficulty, expected) => {
    expect(difficultyIn(duel().when('cast', { power: 'Grace', circumstances, difficulty }))).toBe(expected);
  });

  it('is rolled against even if a request makes it 0', () => {
    expect(duel().when('cast', { power: 'Probe', difficulty: 0 }, {}, BEN).purposes).toEqual(['spell']);
  });

  it('is met with a specialization in the listed power, but not in a design of its name', () => {
    const specializations = [{ skill: 'conjuration', name: 'Bolt', rating: '7D' }];
    const codeOf = (power) =>
      duel({ specializations }).when('cast', { power, target: 'Thug' }).roll('spell').code;

    expect([codeOf('Bolt'), codeOf({ name: 'Bolt', damage: '9D' })]).toEqual(['7D', '5D']);
  });
});

describe('what a tradition adds', () => {
  it('a failure locks the skill for a minute a point', () => {
    const fight = duel().when('cast', { power: 'Probe', difficulty: 10 });

    expect(fight.text).toContain('for 6 minutes');
    expect(fight.endTurns(2).refusal('cast', { power: 'Probe', difficulty: 5 })).toBe('cannot-cast');
    expect(fight.run(endEffect, { character: 'Mage', effect: 'the lockout of Probe' }, {}, BEN)?.code).toBe(
      'gm-only',
    );
  });

  it('a failure with a wild 1 bars the caster', () => {
    const fight = duel().when('cast', { power: 'Grace' }, { spell: [1, 5, 2, 2, 2, 2] });
    expect(fight.text).toContain('Mage gains the effect “Barred” for 1 day.');

    fight.endTurns(2);

    expect([fight.refusal('cast', BOLT), fight.refusal('act', { action: 'spell', difficulty: 5 })]).toEqual([
      'cannot-cast',
      'cannot-cast',
    ]);
  });

  it.each([0, 5, 30])('strain builds up with each casting of difficulty %d', (difficulty) => {
    const fight = ruled({
      traditions: { magic: { after: { cast: 'drained' } } },
      powers: { omen: { difficulty } },
    });

    fight.when('cast', { power: 'Omen' }).endTurns(2).when('cast', { power: 'Omen' }).endTurns(2);

    expect(fight.when('cast', BOLT).reasons('spell')).toEqual(['-2 Drained']);
  });

  it('a target bears one blessing at a time, which lifts no curse', () => {
    const fight = trio();

    for (const power of ['Grace', 'Doom', 'Valor']) fight.when('cast', { power, target: 'Hero' }).endTurns(3);

    expect(fight.effects('Hero')).toEqual(['Doom', 'Valor']);
  });

  it('a turn may have room for only one power', () => {
    const fight = ruled({ traditions: { magic: { oncePerTurn: true } } }).when('declare', { actions: 2 });

    expect(fight.when('cast', BOLT).refusal('cast', BOLT)).toBe('already-cast');
  });
});

describe('powers that take or last a while', () => {
  const RITUAL = { power: 'Ritual' };

  it('a long casting is rolled in its last round', () => {
    const fight = duel().when('cast', RITUAL);

    expect(fight.text).toBe('Mage is casting Ritual (1 round to go).');
    expect(fight.endTurns(2).when('cast', RITUAL).purposes).toEqual(['spell']);
    expect(fight.effects('Mage')).toEqual([]);
  });

  it('it starts again after a hurt or an idle round, and cannot be hurried', () => {
    const begun = () => duel().when('declare', { actions: 2 }).when('cast', RITUAL);

    expect(begun().refusal('cast', RITUAL)).toBe('already-cast');
    expect(begun().endTurns(4).when('cast', RITUAL).purposes).toEqual([]);
    expect(begun().set('Mage', { wound: 'wounded' }).endTurns(2).when('cast', RITUAL).purposes).toEqual([]);
  });

  it('a blast is repeated once a round with its first bonus, and then must be cast afresh', () => {
    const BLAST = { power: 'Blast', target: 'Thug' };
    const fight = duel({}, { options: [{ name: 'Hardiness', rank: 20 }] }).when('cast', BLAST, casting(14));

    expect(fight.endTurns(2).why('cast', { ...BLAST, bonusTo: 'range' })?.faults).toMatchObject([
      { pointer: '/bonusTo' },
    ]);
    expect(fight.available(BEN).map(({ text }) => text)).toContain('Repeat Blast on Thug');
    expect(fight.when('cast', BLAST).purposes).toEqual(['attack', 'damage', 'resistance']);
    expect(fight.reasons('damage')).toEqual(['+2 bonus']);
    expect(fight.endTurns(2).when('cast', BLAST).purposes[0]).toBe('spell');
  });

  it('an upkeep lasts as long as any target has the power, and takes it with it', () => {
    const hasted = () => trio().when('cast', { power: 'Haste', targets: ['Hero', 'Thug'] });
    const drop = (fight, character, effect = 'Haste') => fight.does(endEffect, { character, effect }, BEN);

    expect(drop(hasted(), 'Hero').effects('Mage')).toEqual(['keeping up Haste']);
    expect(drop(drop(hasted(), 'Hero'), 'Thug').effects('Mage')).toEqual([]);
    expect(drop(hasted(), 'Mage', 'keeping up Haste').effects('Hero')).toEqual([]);
    expect(hasted().run(endEffect, { character: 'Hero', effect: 'Haste' }, {}, ANA)?.code).toBe('gm-only');
  });

  it('a trance rolls two skills, adds their dice to attacks and damage, and stays up until a hurt', () => {
    const fight = duel().when('cast', { power: 'Trance' });
    expect(fight.last.rolls.map(({ trait }) => trait)).toEqual(['conjuration', 'divination']);

    fight.endTurns(40).when('attack', { target: 'Thug' }, { resistance: [6, 6, 5, 5, 5] });
    expect([fight.reasons('attack'), fight.reasons('damage')]).toEqual([['+4D Trance'], ['+5D Trance']]);

    fight.endTurns(1).when('attack', { target: 'Mage', range: 'point-blank' });
    expect(fight.text).toContain('“Trance” on Mage ends');
  });

  it('it fails with either roll', () => {
    const fight = duel({ skills: rated({ conjuration: '5D', divination: '3D+1' }) }).when('cast', {
      power: 'Trance',
    });

    expect([fight.purposes, fight.effects('Mage')]).toEqual([['spell', 'spell'], []]);
  });
});

describe('a power designed on the spot', () => {
  it('is called after what it does, and repeated by that name', () => {
    const fight = duel().when('cast', { power: { damage: '4D' }, target: 'Thug' });

    expect(fight.text).toContain('Mage casts Magic (damage) on Thug');
    expect(fight.endTurns(2).when('cast', { power: 'Magic (damage)', target: 'Thug' }).purposes[0]).toBe(
      'attack',
    );
  });

  it('takes no other power’s place, whatever it is called', () => {
    const fight = duel().when('declare', { actions: 3 });
    const cast = (power) => fight.when('cast', { power, difficulty: 1 });

    cast('Shield');
    cast({ name: 'Shield', protection: '1D' });
    cast({ protection: '1D' });

    expect(fight.effects('Mage')).toEqual(['Shield', 'Shield', 'Magic (protection)']);
  });

  it('leaves its feedback on the caster, and a lighter one does not lift it', () => {
    const fight = duel();
    for (const feedback of [5, 1]) fight.when('cast', { power: { other: 5, feedback } }).endTurns(2);

    fight.endTurns(1).when('attack', { target: 'Mage', range: 'point-blank' });

    expect(fight.roll('resistance').code).toBe('3D-12');
  });
});

it.each([
  [{ power: 'Fireball' }, 'unknown-power', '/power'],
  [{ power: 7 }, 'invalid-power', '/power'],
  [{ power: 'Bolt' }, 'missing-target', '/target'],
  [{ power: 'Bolt', target: 'Mage' }, 'attacks-itself', '/target'],
  [{ ...BOLT, targets: ['Hero'] }, 'invalid-power', '/targets'],
  [{ power: 'Storm', targets: ['Thug', 'thug'] }, 'named-twice', '/targets/1'],
  [{ ...BOLT, distance: 11 }, 'out-of-range', '/distance'],
  [{ ...BOLT, bonusTo: 'duration' }, 'invalid-power', '/bonusTo'],
  [{ ...BOLT, circumstances: ['urgent'] }, 'invalid-power', '/circumstances/0'],
  [{ power: 'Aid', target: 'Hero', distance: 5 }, 'out-of-range', '/distance'],
  [{ power: 'Trance', target: 'Hero' }, 'out-of-range', '/target'],
  [{ power: 'Shield', defense: 'dodge' }, 'invalid-power', '/defense'],
  [{ power: 'Heighten' }, 'invalid-power', '/traits'],
  [{ power: 'Probe' }, 'invalid-power', '/difficulty'],
  [{ power: 'Ritual', characterPoints: 1 }, 'invalid-power', '/characterPoints'],
  [{ power: { damage: 'lots' }, target: 'Thug' }, 'invalid-power', '/power/damage'],
])('refuses %j', (body, code, pointer) => {
  expect(trio({ health: { wound: 'wounded' } }).why('cast', body)).toMatchObject({
    code,
    faults: [{ pointer }],
  });
});

it('lets a player neither cast what she does not know, nor set a difficulty or another’s defense', () => {
  expect(duel({ powers: [] }).refusal('cast', BOLT, BEN)).toBe('unknown-power');
  expect(duel().refusal('cast', { ...BOLT, difficulty: 1 }, BEN)).toBe('gm-only');
  expect(duel().refusal('cast', { ...BOLT, defense: 'none' }, BEN)).toBe('not-your-character');
});

it('refuses a casting that could put its caster over the limit of effects', () => {
  const effects = Array(LIMITS.effectsPerCharacter).fill({ name: 'Note', modifiers: [] });
  const fight = duel({ effects });

  expect(fight.refusal('cast', { power: { other: 1, feedback: 1 } })).toBe('too-many-effects');
  expect(fight.refusal('cast', BOLT)).toBeUndefined();
});

it('lists what can be cast, and on whom', () => {
  const powers = knowing('Bolt', 'Shield', 'Aid', 'Statue', 'Counter', 'Probe');
  const fight = spellbound([mage({ powers }), thug(), hero({ health: { wound: 'wounded' } })]);

  expect(fight.available(BEN).flatMap(({ command, text }) => (command === 'cast' ? text : []))).toEqual([
    'Cast Bolt on Thug',
    'Cast Shield',
    'Cast Shield on Hero',
    'Cast Aid on Hero',
    'Cast Statue',
    'Cast Probe (15)',
  ]);
});

describe('spells in other games', () => {
  const spells = (dice) => ({
    fire: { name: 'Fire', difficulty: 0, cost: 2, damage: { dice } },
    mend: { name: 'Mend', difficulty: 2, heals: { dice } },
    bark: { name: 'Bark', difficulty: 0, effect: { modifiers: [{ on: 'armor', add: '+1' }], rounds: 3 } },
  });
  const powers = knowing('Fire', 'Mend', 'Bark');
  const inD4 = (more = {}) =>
    spellbound([d4.hero({ powers, ...more }), d4.thug()], houseGame('d4', { powers: spells('d6') }));

  it('in d4 a spell costs magic, and may need no roll', () => {
    const fight = inD4().when('cast', { power: 'Fire', target: 'Thug' }, { damage: [5] });

    expect([fight.sheet('Hero').points.magic, fight.sheet('Thug').health.hitPointsLost]).toEqual([1, 5]);
    expect(fight.endTurns(2).refusal('cast', { power: 'Fire', target: 'Thug' })).toBe('not-enough-points');
  });

  it('in d4 it gives back a roll of hit points, and luck may buy its success', () => {
    const fight = inD4({ health: { hitPoints: 1 } }).when(
      'cast',
      { power: 'Mend', luck: true },
      { healing: [4] },
    );

    expect(fight.event('combatant-healed')).toMatchObject({ hitPointsGained: 4 });
    expect(fight.sheet('Hero').points).toMatchObject({ luck: 2, magic: 2 });
  });

  it('in d4 its armor comes off the damage, and says so', () => {
    const fight = inD4().when('cast', { power: 'Bark' }).endTurns(1);

    expect(fight.when('attack', { target: 'Hero' }, { attack: [8], damage: [4] }).text).toContain(
      'loses 3 hit points (4 against 1: 0 armor, +1 Bark)',
    );
  });

  it('in d4 someone who is barred from casting cannot heal by magic either', () => {
    const fight = inD4({ health: { hitPoints: 1 } }).give('Hero', { name: 'Hush', forbids: ['cast'] });

    expect(fight.refusal('act', { action: 'heal' })).toBe('cannot-cast');
  });

  it('in dnd6 it is cast with Will', () => {
    const game = houseGame('dnd6', {
      powers: { ...spells('5D'), fire: { name: 'Fire', difficulty: 5, damage: { dice: '5D' } } },
    });
    const fight = spellbound([dnd6.hero({ powers }), dnd6.thug()], game).when('cast', {
      power: 'Fire',
      target: 'Thug',
    });

    expect([fight.roll('spell').trait, fight.wound('Thug')]).toEqual(['Will', 'wounded']);
  });
});
