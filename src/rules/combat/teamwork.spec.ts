import { ANA, given } from './testing/arena';
import { classic, dnd6 } from './testing/fighters';

const { hero, thug } = classic;
const SURE = [5, 5, 5];
const POOR = { prompts: 'ask', points: { character: 0, fate: 0 } };

describe('waiting', () => {
  const waiting = (actions = 1) =>
    given('classic', [hero(POOR), thug(), hero({ name: 'Ally' })])
      .when('declare', { actions })
      .when('delay', { trigger: 'he draws' })
      .endTurns(1);
  const shotAt = (fight, target) => fight.when('attack', { target, defense: 'none' }, { attack: [4, 4, 4] });

  it('may cut in after another’s roll, and before its result', () => {
    const fight = shotAt(waiting(), 'Ally');
    expect([fight.purposes, fight.prompt]).toEqual([
      ['attack'],
      { kind: 'interrupt', combatant: 'hero', options: ['trigger', 'none'], against: 'thug' },
    ]);
    fight.when('respond', { choice: 'trigger' }, {}, ANA).when('attack', { target: 'Thug' });
    expect(fight.text).toMatch(/Hero attacks Thug.*A miss.*A hit on Ally/);
    expect([fight.active, fight.encounter.suspended]).toEqual(['thug', null]);
  });

  it('foils an attacker whom it puts out, and can all be undone', () => {
    const fight = waiting();
    const before = fight.snapshot;
    shotAt(fight, 'Ally')
      .when('trigger')
      .when('attack', { target: 'Thug' }, { attack: SURE, damage: [6, 6, 5, 5, 5] });
    expect(fight.text).toMatch(/Thug is dead.*Thug's attack comes to nothing\. It is Ally's turn\.$/);
    expect(fight.when('undo').when('undo').when('undo').snapshot).toEqual(before);
  });

  it('and then dodging is at -1D, and the dodge meets the roll that was made', () => {
    const fight = shotAt(waiting(2), 'Hero')
      .when('trigger')
      .when('defend', { defense: 'dodge' }, { defense: [6, 4, 5] });
    expect([fight.roll('defense').code, fight.lastAttack]).toEqual([
      '2D',
      expect.objectContaining({ total: 12, targetNumber: 15, hit: false }),
    ]);
  });

  it('goes on if the chance is declined, or if the held action is given up', () => {
    expect(
      shotAt(waiting(), 'Ally').when('respond', { choice: 'none' }).encounter.combatants[0].delayed,
    ).not.toBeNull();
    expect(shotAt(waiting(), 'Ally').when('trigger').when('end-turn').lastAttack.hit).toBe(true);
  });

  it('in dnd6 answers the attack that it was waiting for', () => {
    const fight = given('dnd6', [dnd6.hero({ prompts: 'ask' }), dnd6.thug()])
      .when('delay', { trigger: 'he swings' })
      .endTurns(1);
    fight.when('attack', { target: 'Hero' });
    expect(fight.available(ANA).map(({ command }) => command)).toContain('trigger');
    fight.when('trigger', {}, {}, ANA).when('attack', { target: 'Thug' }, {}, ANA);
    expect([fight.lastAttack.hit, fight.active, fight.prompt]).toEqual([
      true,
      'thug',
      expect.objectContaining({ kind: 'defense', combatant: 'hero' }),
    ]);
  });

  it.each([
    [
      'the turn of someone unseen',
      () => waiting().set('Thug', { unseen: true }).when('trigger', { combatant: 'Hero' }),
    ],
    [
      'an attack on someone who is now secret',
      () => shotAt(waiting(), 'Ally').when('trigger').set('Ally', { secret: true }),
    ],
  ])(
    'is hidden from its first roll, so that it can be boosted, if it leads back to %s',
    (_what, triggered) => {
      const fight = triggered()
        .set('Hero', { points: { character: 1 } })
        .when('move', { pace: 'run' }, { movement: [2, 1, 1] });
      const { index, visibility } = fight.last;

      fight.when('respond', { choice: 'character-point' });

      expect(fight.last.rolls[0]).toMatchObject({ amends: { index } });
      expect([visibility, fight.last.visibility]).toEqual(['blind', 'blind']);
    },
  );

  it('leaves a public roll of the attack as it is, if its roller is made secret meanwhile', () => {
    const fight = waiting().set('Thug', { prompts: 'ask' });
    fight.when('attack', { target: 'Ally', defense: 'none' }, { attack: [3, 3, 3] });
    fight.when('trigger').set('Thug', { secret: true }).when('end-turn');

    expect(fight.prompt).toMatchObject({ kind: 'boost', combatant: 'thug' });
    expect(fight.refusal('respond', { choice: 'character-point' })).toBe('stale-pending');
  });

  it('cannot cut into a secret combatant’s attack', () => {
    const fight = given('classic', [hero(POOR), thug({ secret: true })])
      .when('delay', { trigger: 'now' })
      .endTurns(1);
    expect(fight.when('attack', { target: 'Hero' }).refusal('trigger')).toBe('decision-pending');
  });
});

describe('a combined attack', () => {
  const squad = () =>
    given('classic', [hero(), hero({ name: 'Ash' }), hero({ name: 'Bo', owner: 'ben' }), thug()]);
  const order = { target: 'Thug', attackers: [{ combatant: 'Ash' }, { combatant: 'Bo' }] };
  const hits = { 'attack Ash': SURE, 'attack Bo': SURE };

  it('has the target resist the sum of the damage once, and takes the attackers’ turns', () => {
    const fight = squad().when('combine', order, hits);
    expect(fight.purposes.slice(0, 6)).toEqual([
      'command',
      'attack',
      'damage',
      'attack',
      'damage',
      'resistance',
    ]);
    expect(fight.event('damage-taken')).toMatchObject({ damage: 16, resistance: 6 });
    expect(fight.when('end-turn').encounter.round).toBe(2);
  });

  it('counts only the hits, each with the called shot', () => {
    const fight = squad().when('combine', { ...order, calledShot: 'leg' }, { 'attack Bo': SURE });
    expect(fight.event('damage-taken')).toMatchObject({ damage: 7 });
  });

  it('leaves each their own turn if the leader fails', () => {
    const fight = squad().when('combine', { ...order, precision: 'timed' });
    expect([fight.purposes, fight.when('end-turn').active]).toEqual([['command'], 'ash']);
  });

  it.each([
    [{}, 3],
    [{ precision: 'flawless', team: 'drilled often' }, 18],
    [{ precision: 'close', team: 'hostile' }, 37],
  ])('with %j is led against %d', (body, difficulty) => {
    expect(
      squad()
        .when('combine', { ...order, ...body })
        .event('check-made'),
    ).toMatchObject({ difficulty });
  });

  it('is a second action for a leader who attacks too', () => {
    const fight = squad().when('combine', {
      target: 'Thug',
      attackers: [{ combatant: 'Hero' }, { combatant: 'Ash' }],
    });
    expect(fight.last.rolls.map(({ code }) => code)).toEqual(['2D', '2D', '3D']);
  });

  it('needs attackers who have a turn left, and whom the sender commands', () => {
    expect(squad().refusal('combine', order, ANA)).toBe('not-your-character');
    expect(squad().endTurns(2).refusal('combine', order)).toBe('cannot-combine');
    expect(squad().refusal('combine', { ...order, team: 'best friends' })).toBe('unknown-attack-option');
  });
});
