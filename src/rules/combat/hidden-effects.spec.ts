import { endEffect, useOption } from '../commands/character/effects';
import { knowing } from '../sheets/testing/grimoire';
import { BEN, lineUp } from './testing/arena';
import { craft, LASER, pirate, spacer } from './testing/craft';
import { hero, mage, spellbound, thug } from './testing/spellbound';

const CURSE = { name: 'Wolf blood', modifiers: [{ on: 'move', add: '+77' }], rounds: 1 };
const GIVEAWAY = /Wolf blood|77|modifiers/;
const witch = (more = {}) => mage({ name: 'Witch', kind: 'npc', owner: undefined, secret: true, ...more });
const since = (fight, index) =>
  JSON.stringify(
    fight.log
      .slice(index)
      .filter(({ visibility }) => visibility === 'public')
      .map(({ events }) => events),
  );

describe.each([false, true])('an effect on a closed sheet, where secret is %s', (secret) => {
  const cursed = () =>
    spellbound([hero(), thug({ secret })])
      .endTurns(1)
      .give('Thug', CURSE);

  it.each([
    ['given', (fight) => fight],
    ['ended', (fight) => fight.does(endEffect, { character: 'Thug', effect: 'Wolf blood' })],
    ['worn off', (fight) => fight.when('end-turn')],
    ['ended with the fight', (fight) => fight.when('end')],
    ['taken out of the fight', (fight) => fight.when('leave', { combatant: 'Thug' })],
    ['taken back', (fight) => fight.when('undo')],
    ['brought back', (fight) => fight.when('end-turn').when('undo')],
  ])('is not shown when it is %s', (_how, happen) => {
    expect(happen(cursed()).shown).not.toMatch(GIVEAWAY);
  });

  it('is spoken of only if its bearer is not secret', () => {
    const fight = cursed();

    expect(fight.summary).toBe(secret ? 'The fight goes on.' : 'Thug gains an effect.');
    expect(/“hidden effect \d+” on Thug ends/.test(fight.when('end-turn').text)).toBe(!secret);
  });

  it('nor is an option that is switched on', () => {
    const fight = spellbound([hero(), thug({ secret, options: knowing('Lucky') })]);

    expect(fight.does(useOption, { character: 'Thug', option: 'Lucky' }).shown).not.toMatch(
      /Lucky|modifiers/,
    );
    expect(fight.summary).toBe(secret ? 'The fight goes on.' : 'Thug uses an ability.');
  });
});

it('shows a closed sheet’s lasting option only as the reason on its roll', () => {
  const fight = spellbound([thug({ options: knowing('Lucky') }), hero()]);

  fight.when('attack', { target: 'Hero', using: ['Lucky'] });

  expect(fight.shown).not.toContain('effect-added');
  expect(fight.summary).toContain('+2 Lucky');
});

describe('a closed sheet’s lasting option, on a roll that waits behind a pause,', () => {
  const switched = { when: 'At will.', modifiers: [{ on: 'attack', add: '+2' }], rounds: 1 };
  const houseRules = { options: { steady: { name: 'Steady', kind: 'advantage', price: 1, switched } } };
  const boost = { choice: 'character-point' };
  /** A pilot who fires on the move first rolls to keep control, and may boost that. */
  const attacked = (open: boolean) =>
    lineUp(
      'space',
      [craft('Ship', { Pirate: 'pilot' }, { weapons: [LASER], speed: 'cruising' }), spacer('Ace')],
      {
        houseRules,
        bystanders: [pirate('Pirate', { options: knowing('Steady'), open })],
      },
    )
      .when('start', { order: ['Pirate', 'Ace'] })
      .set('Pirate', { prompts: 'ask' })
      .when('attack', { target: 'Ace', weapon: 'laser', using: ['Steady'] });

  it('hides the rolls before it, so that they can be amended', () => {
    const fight = attacked(false);
    const { index, visibility } = fight.last;

    fight.when('respond', boost);

    expect(fight.last.rolls[0]).toMatchObject({ purpose: 'piloting', amends: { index } });
    expect([visibility, fight.last.visibility]).toEqual(['blind', 'blind']);
  });

  it('leaves a public roll as it is, if the sheet was closed during the pause', () => {
    const fight = attacked(true);
    expect([fight.last.visibility, fight.refusal('respond', boost)]).toEqual(['public', undefined]);

    fight.characters.set('pirate', { ...fight.sheet('Pirate'), open: false });

    expect(fight.refusal('respond', boost)).toBe('stale-pending');
  });
});

it('does not name the effect that stands in the way', () => {
  const fight = spellbound([thug(), hero()]).give('Thug', { name: 'Frozen' });

  expect(fight.why('attack', { target: 'Hero' })?.detail).toContain(
    'Thug is under an effect, and cannot act.',
  );
});

it('hides a secret target’s effects from the number to hit it', () => {
  const fight = spellbound([hero(), thug({ secret: true })]);
  fight.give('Thug', { name: 'Wolf blood', modifiers: [{ on: 'defense', add: '+77' }] });

  expect(fight.when('attack', { target: 'Thug' }).shown).not.toMatch(GIVEAWAY);
});

it('tells of a secret caster’s power, and of none of its numbers', () => {
  const fight = spellbound([witch(), hero()]);

  fight.when('cast', { power: 'Shield', bonusTo: 'duration' }, { spell: [5, 5, 5, 4, 4] });

  expect(fight.summary).toBe(
    'Witch casts Shield. Witch rolls to cast in secret. Witch succeeds. Witch gains the effect “Shield”.',
  );
  expect(fight.shown).not.toMatch(/23|"(bonus|rounds|modifiers)"/);
});

it('hides how badly a secret caster failed', () => {
  const fight = spellbound([witch(), hero()]).when('cast', { power: 'Probe', difficulty: 81 });

  expect(fight.text).toContain('1 hour and 17 minutes');
  expect(fight.shown).not.toMatch(/77|81|minutes/);
});

it('hides a secret target’s roll to resist, and the bonus that follows from it', () => {
  const fight = spellbound([mage(), thug({ secret: true })]);

  fight.when('cast', { power: 'Crush', target: 'Thug' }, {}, BEN);

  expect(fight.reasons('damage')).toEqual(['+2 bonus']);
  expect(fight.shown).not.toMatch(/bonus|"difficulty":\d/);
});

it('keeps a secret casting’s total out of a later repeat, even once its caster is in the open', () => {
  const fight = spellbound([witch(), hero({ prompts: 'ask', points: { character: 0 } })]);
  const blast = (faces) => fight.when('cast', { power: 'Blast', target: 'Hero', range: 'long' }, faces);
  blast({ spell: [5, 5, 5, 4, 4] }).when('respond', { choice: 'none' });
  const { index } = fight.set('Witch', { secret: false }).endTurns(2).last;

  blast({}).when('respond', { choice: 'none' }).when('undo');

  expect(since(fight, index)).not.toMatch(/"total":23|"bonus":7/);
});

it('leaves a player’s repeat in the open, though her first target was secret', () => {
  const fight = spellbound([mage(), thug({ secret: true }), thug({ name: 'Brute' })]);
  fight.when('cast', { power: 'Blast', target: 'Thug' }).endTurns(3);

  expect(fight.when('cast', { power: 'Blast', target: 'Brute' }).last.visibility).toBe('public');
});

it('offers to dispel only what the table has heard of', () => {
  const fight = spellbound([mage(), thug()]).give('Thug', { name: 'Shield' });

  expect(fight.available(BEN).filter(({ text }) => text.includes('Counter'))).toEqual([]);
});
