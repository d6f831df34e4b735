import { setImmediate } from 'node:timers/promises';
import { playRange } from '../../rules/simulation/batch';
import { duel, SEED, setupOf } from '../../rules/simulation/testing/simulate';
import { SimulationPool } from './simulation-pool';
import type { BatchResult, FightBatch } from './simulation.worker';

const mockBatches: { batch: FightBatch; answer: (played: BatchResult | null) => void }[] = [];

jest.mock('node:os', () => ({ ...jest.requireActual<object>('node:os'), availableParallelism: () => 8 }));
jest.mock('piscina', () => ({
  Piscina: class {
    run = (batch: FightBatch) => new Promise((answer) => mockBatches.push({ batch, answer }));
  },
}));

it('refuses a fight that is too long only once its other batches are back, and queues no more', async () => {
  const setup = setupOf(duel('classic'));
  const finish = async ({ batch, answer }: (typeof mockBatches)[number]) => {
    answer({ tally: playRange(setup, batch), milliseconds: 100 });
    await setImmediate();
  };
  let outcome: unknown;
  new SimulationPool()
    .run({ setup, seed: SEED, fights: 1000, seconds: 600, isAbandoned: () => false })
    .catch((error: unknown) => (outcome = error));
  await finish(mockBatches.shift()!);

  mockBatches.shift()!.answer(null);
  await setImmediate();
  expect([outcome, mockBatches.length]).toEqual([undefined, 3]);

  for (const other of mockBatches.splice(0)) await finish(other);
  expect(outcome).toMatchObject({ code: 'fight-too-long' });
  expect(mockBatches).toEqual([]);
});
