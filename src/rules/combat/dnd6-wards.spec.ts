import { summarizeFight } from './summary';
import { ANA, BEN, type Fighter, given } from './testing/arena';
import { dnd6 } from './testing/fighters';

const { hero, thug } = dnd6;
const mage = (more: Partial<Fighter> = {}) =>
  hero({ name: 'Mage', owner: BEN.id, vocation: 'magic', prompts: 'ask', ...more });

/** Left alone, the thug hits the hero for 10, and a spell's roll is 6. */
const ambush = (...party: Fighter[]) => given('dnd6', [thug(), ...party]);
const attack = { target: 'Hero' };
const spell = { choice: 'spell', difficulty: 6 };

describe('a spell for someone else, out of turn', () => {
  it('is offered after the target has chosen, and before the roll to hit', () => {
    const fight = ambush(hero({ prompts: 'ask' }), mage()).when('attack', attack);
    expect(fight.prompt).toMatchObject({ combatant: 'hero' });

    fight.when('respond', { choice: 'none' }, {}, ANA);
    expect(fight.purposes).toEqual([]);
    expect(fight.prompt).toMatchObject({ combatant: 'mage', protects: 'hero', options: ['spell', 'none'] });
    expect(fight.refusal('respond', spell, ANA)).toBe('not-your-choice');

    expect(fight.when('respond', spell, {}, BEN).event('damage-taken')).toMatchObject({ damage: 4 });
    expect(fight.text).toContain('Mage defends Hero with a spell');
  });

  it('covers one attack, and costs the caster a die on its next turn', () => {
    const fight = ambush(hero(), mage()).when('attack', attack).when('respond', spell);
    expect(fight.encounter.combatants).toMatchObject([{}, { ward: null, reactions: 0 }, { reactions: 1 }]);
    fight.when('end-turn', { next: 'Mage' }).when('act', { trait: 'Brain' });
    expect(fight.roll('check').pool.dice).toBe(2);
  });

  it('passes to the next caster only while no spell holds', () => {
    const attacked = () => ambush(hero(), mage(), mage({ name: 'Witch' })).when('attack', attack);
    expect(attacked().when('respond', { choice: 'none' }).prompt?.combatant).toBe('witch');
    expect(attacked().when('respond', { ...spell, difficulty: 7 }).prompt?.combatant).toBe('witch');
    expect(attacked().when('respond', spell).prompt).toBeUndefined();
  });

  it('is not offered to an enemy, to someone who casts nothing, or to a caster who is out', () => {
    const others = [
      mage({ side: 'enemies' }),
      mage({ name: 'Squire', vocation: null }),
      mage({ name: 'Witch' }),
    ];
    const fight = ambush(hero(), ...others).set('Witch', { wound: 'mortally-wounded' });
    expect(fight.when('attack', attack).prompt).toBeUndefined();
  });

  it('comes with the attack from whoever commands the caster', () => {
    const fight = given('dnd6', [hero(), thug(), thug({ name: 'Shaman' })]);
    const warded = { target: 'Thug', defense: 'spell', caster: 'Shaman', difficulty: 6 };
    expect(fight.refusal('attack', warded, ANA)).toBe('not-your-character');
    expect(fight.refusal('attack', { ...warded, defense: 'dodge' })).toBe('defends-itself-only');
    expect(fight.refusal('attack', { ...warded, caster: 'Hero' })).toBe('attacker-defends');
    expect(fight.when('attack', warded).event('damage-taken')).toMatchObject({ damage: 4 });
  });

  it('lets the attack go on when the caster leaves instead of answering', () => {
    const fight = ambush(hero(), mage()).when('attack', attack).when('leave', { combatant: 'Mage' });
    expect([fight.prompt, fight.event('damage-taken')]).toMatchObject([undefined, { damage: 10 }]);
  });

  it('keeps a secret caster’s roll from the table', () => {
    const fight = ambush(hero(), mage({ secret: true }))
      .when('attack', attack)
      .when('respond', spell);
    expect(fight.last.visibility).toBe('blind');
    expect(summarizeFight(fight.last).text).toContain('Mage rolls defense in secret');
  });
});
