import { editCharacter } from '../commands/character/edit';
import { ANA, type Arena, given } from './testing/arena';
import { classic } from './testing/fighters';

const { hero, thug } = classic;
const asked = { prompts: 'ask' } as const;
const BUY = { choice: 'character-point' };
const pauseOf = ({ encounter }: Arena) => JSON.stringify(encounter.pause);

describe('a pause holds references', () => {
  const maul = { name: 'maul', damage: '+3D', notes: 'Cursed.' };
  const swing = () =>
    given('classic', [thug({ gear: [maul] }), hero(asked)]).when('attack', { target: 'Hero' });

  it('to the weapon and the rolls of an attack', () => {
    const fight = swing().when('respond', { choice: 'none' });

    expect(fight.prompt).toMatchObject({ kind: 'boost', purpose: 'resistance' });
    expect(fight.encounter.pause?.steps[0]).toMatchObject({
      attack: { weapon: 'maul' },
      damage: { at: { roll: 1 } },
    });
    expect(pauseOf(fight)).not.toMatch(/Cursed|addsStrength|"face"/);
  });

  it('to the healer of a wound', () => {
    const fight = given('classic', [hero({ ...asked, health: { wound: 'wounded' } }), thug()]);

    fight.when('act', { action: 'heal' });

    expect(fight.prompt).toMatchObject({ kind: 'boost', purpose: 'medicine' });
    expect(pauseOf(fight)).not.toContain('rating');
  });

  it('so an undo cannot bring back an attack whose weapon is gone', () => {
    const fight = swing().when('leave', { combatant: 'Thug' });
    expect(fight.refusal('undo')).toBeUndefined();

    fight.run(editCharacter, { character: 'Thug', changes: { gear: [{ name: 'dagger' }] } });

    expect(fight.why('undo')).toMatchObject({
      code: 'cannot-undo',
      detail: expect.stringContaining('weapon'),
    });
  });
});

describe('an amendment stays one that the log allows', () => {
  it('when an undo brings back the roll that it amended', () => {
    const fight = given('classic', [hero({ ...asked, points: { character: 1 } }), thug()]);
    fight
      .when('attack', { target: 'Thug' })
      .set('Thug', { side: 'rivals' })
      .when('respond', BUY)
      .when('undo');

    expect(fight.refusal('respond', BUY)).toBe('stale-pending');
    expect(fight.available(ANA).map(({ text }) => text)).toEqual(['Let it stand']);
  });

  /** The hero is about to fail the roll of the mortally wounded, which the end of the thug's turn brings. */
  function dying(ruling: object) {
    const health = { wound: 'mortally-wounded', deathRolls: 900 };
    return given('classic', [thug(), hero({ ...asked, health, points: { character: 1 } })], {
      bystanders: [thug({ name: 'Shade', health })],
    }).set('Thug', { active: false, ...ruling });
  }

  it('when its roll is in an entry that is blind with nobody secret in it', () => {
    const fight = dying({ points: { character: 2 } });
    expect(fight.last.visibility).toBe('blind');

    expect(fight.when('respond', BUY).last.visibility).toBe('blind');
  });

  it('when secret dice have come to follow its public roll', () => {
    const fight = dying({});
    expect(fight.refusal('respond', BUY)).toBeUndefined();

    fight.when('join', { character: 'Shade', secret: true });

    expect(fight.refusal('respond', BUY)).toBe('stale-pending');
  });
});
