import { serialize } from 'node:v8';
import { unplayed } from '../../rules/simulation/batch';
import { DICE, duel, setupOf } from '../../rules/simulation/testing/simulate';
import { playBatch } from './simulation.worker';

it('finishes the fight that is under way when a batch’s time is up, unless the overtime is up too', () => {
  const setup = setupOf(duel('classic'));
  const batch = () => ({
    setup: serialize(setup),
    standing: unplayed(setup, DICE),
    fights: 10,
    milliseconds: -1,
  });

  expect(playBatch({ ...batch(), overtime: Infinity })?.tally.fights).toBe(1);
  expect(playBatch({ ...batch(), overtime: 0 })).toBeNull();
});
