import { serialize } from 'node:v8';
import { duel, SEED, setupOf } from '../../rules/simulation/testing/simulate';
import { playBatch } from './simulation.worker';

it('finishes the fight that is under way when a batch’s time is up, unless the overtime is up too', () => {
  const setup = setupOf(duel('classic'));
  const batch = () => ({
    setup: serialize(setup),
    seed: SEED,
    first: 0,
    fights: 10,
    milliseconds: -1,
  });

  expect(playBatch({ ...batch(), overtime: Infinity })?.tally.fights).toBe(1);
  expect(playBatch({ ...batch(), overtime: 0 })).toBeNull();
});
