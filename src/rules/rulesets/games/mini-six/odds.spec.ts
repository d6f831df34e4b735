import { ANA, given } from '../../../combat/testing/arena';
import { attackOdds } from '../../../odds/attack';
import { ask, begun } from '../../../odds/testing/attacks';
import { accepted } from '../../../sheets/testing/table';
import { duel, simulate } from '../../../simulation/testing/simulate';
import { miniFoe, miniHero } from './testing/fighters';

const troll = { template: 'crag-troll' };

it('gives the number to hit, and what a hero point would add', () => {
  const odds = accepted(ask(begun(duel('mini-six', { template: 'courier' })), { range: 'long' }));

  expect(odds).toMatchObject({
    targetNumber: 19,
    alternatives: [{ change: 'hero-point', combatant: 'ada' }],
  });
  expect(odds.alternatives[0]?.hit).toBeGreaterThan(odds.hit! + 0.3);
});

it('gives a player no odds against the static defense of a closed sheet', () => {
  const arena = given('mini-six', [miniHero(), miniFoe()]);

  const odds = accepted(attackOdds(ANA, arena.scene(ANA), arena.encounter, { target: 'Foe' }));

  expect(odds).toMatchObject({ hidden: true, hit: null, targetNumber: null });
});

it('simulates scale: a troll is far worse at its own size than at a man’s', () => {
  const wins = (scale: number) => simulate(duel('mini-six', {}, { ...troll, scale }), 300).sides[0]!.interval;

  expect(wins(0).low).toBeGreaterThan(wins(2).high);
});

it('simulates a hero who spends a point to lighten a wound', () => {
  const unhurt = (tactics: 'cautious' | 'heroic') =>
    simulate(duel('mini-six', { template: 'courier' }), 500, {
      tactics,
      maxRounds: 1,
      order: ['Brute'],
    }).combatants[0]!.outcomes.find(({ wound }) => wound === 'healthy')!.probability;

  expect(unhurt('heroic')).toBeGreaterThan(unhurt('cautious') + 0.1);
});
