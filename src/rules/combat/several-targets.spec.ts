import { ruleOf } from '../commands/encounter/rules';
import { accepted } from '../sheets/testing/table';
import { attackCommand } from './commands/attack';
import { type Faces, given } from './testing/arena';
import { classic, totalling } from './testing/fighters';

/** No command names several targets, so this one puts those of several plain attacks into one. */
const spray = ruleOf('attack', {
  ...attackCommand,
  check(fight, actor, { at }) {
    const steps = at.map((body) => accepted(attackCommand.check(fight, actor, body)));
    return { ...steps[0], waiting: steps.flatMap(({ waiting }) => waiting) };
  },
});

function sprayed(faces: Faces, more = {}, houseRules = {}) {
  const foes = ['Near', 'Far', 'Tough'].map((name) => classic.thug({ name, ...more }));
  const fight = given('classic', [classic.hero(), ...foes], { houseRules });
  const at = [{ target: 'Near' }, { target: 'Far', range: 'long' }, { target: 'Tough' }];
  accepted(fight.run(spray, { encounter: 'fight', at }, faces));
  return fight;
}

const verdicts = (fight) =>
  fight.last.events.flatMap(({ type, target }) =>
    /^attack-(hit|missed)$/.test(type) ? `${type} ${target}` : [],
  );

it('rolls to hit once and damage once, and each target meets them with its own numbers', () => {
  const fight = sprayed({
    attack: totalling(12, 3),
    damage: totalling(10, 3),
    'resistance near': totalling(6, 3),
    'resistance tough': totalling(15, 3),
  });

  expect(fight.purposes).toEqual(['attack', 'damage', 'resistance', 'resistance']);
  expect(verdicts(fight)).toEqual(['attack-hit near', 'attack-missed far', 'attack-hit tough']);
  expect(['Near', 'Far', 'Tough'].map((name) => fight.wound(name))).toEqual([
    'wounded',
    'healthy',
    'healthy',
  ]);
});

it('asks each target for its defense before the roll, and goes on without one who has left', () => {
  const fight = sprayed({}, { prompts: 'ask' });
  expect(fight.prompt).toMatchObject({ kind: 'defense', combatant: 'near' });

  fight.when('respond', { choice: 'dodge' }, { defense: totalling(15, 3) });
  expect(fight.prompt).toMatchObject({ kind: 'defense', combatant: 'far' });

  fight.when('leave', { combatant: 'Far' });
  expect(fight.prompt).toMatchObject({ kind: 'defense', combatant: 'tough' });

  fight.when('respond', { choice: 'none' }, { attack: totalling(12, 3) });
  expect(verdicts(fight)).toEqual(['attack-missed near', 'attack-hit tough']);
});

it('lets nobody boost a public dodge once a later target has dodged in secret', () => {
  const switched = { when: 'At will.', modifiers: [{ on: 'roll', add: '+2' }], rounds: 1 };
  const houseRules = { options: { nimble: { name: 'Nimble', kind: 'advantage', price: 1, switched } } };
  const fight = sprayed({}, { prompts: 'ask', options: [{ name: 'Nimble' }] }, houseRules);

  fight.when('respond', { choice: 'dodge' }, { defense: totalling(10, 3) });
  expect(fight.last.visibility).toBe('public');
  fight.when('respond', { choice: 'dodge', using: ['Nimble'] });
  fight.when('respond', { choice: 'none' }, { attack: totalling(12, 3) });

  expect(fight.prompt).toMatchObject({ kind: 'boost', combatant: 'near' });
  expect(fight.refusal('respond', { choice: 'character-point' })).toBe('stale-pending');
});
