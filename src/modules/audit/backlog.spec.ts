import { MAX_WAIT_MS } from '../../platform/fairness/fair-queue';
import type { Problem } from '../../platform/problems/problem';
import { SMALL_BATCH_BYTES } from '../../platform/ledger/batch';
import { Backlog, BACKLOG_BYTES } from './backlog';

const HALF = BACKLOG_BYTES / 2;

let backlog: Backlog;
beforeEach(() => {
  jest.useFakeTimers();
  backlog = new Backlog();
});
afterEach(() => jest.useRealTimers());

function ask(bytes: number, campaignId = 'north') {
  const batch = { state: 'waiting', release: (): void => undefined, stream: new AbortController() };
  backlog.enter(campaignId, bytes, batch.stream.signal).then(
    (release) => Object.assign(batch, { state: 'in', release }),
    (error: unknown) => (batch.state = (error as Problem).code),
  );
  return batch;
}

async function statesOf(batches: { state: string }[]) {
  await jest.advanceTimersByTimeAsync(0);
  return batches.map(({ state }) => state);
}

it('lets large batches in as room is made, in order', async () => {
  const batches = [ask(HALF), ask(HALF), ask(HALF), ask(HALF)];
  expect(await statesOf(batches)).toEqual(['in', 'in', 'waiting', 'waiting']);

  batches[0].release();
  batches[0].release();
  expect(await statesOf(batches)).toEqual(['in', 'in', 'in', 'waiting']);
});

it('holds up neither a small batch nor another campaign', async () => {
  ask(BACKLOG_BYTES);

  const batches = [ask(SMALL_BATCH_BYTES + 1), ask(SMALL_BATCH_BYTES), ask(HALF, 'south')];
  expect(await statesOf(batches)).toEqual(['waiting', 'in', 'in']);
});

it('keeps no room for a batch whose stream closed, or that waited too long', async () => {
  const [full, closed, late] = [ask(BACKLOG_BYTES), ask(BACKLOG_BYTES), ask(BACKLOG_BYTES)];

  closed.stream.abort();
  expect(await statesOf([closed, late])).toEqual(['campaign-busy', 'waiting']);
  await jest.advanceTimersByTimeAsync(MAX_WAIT_MS);
  full.release();
  expect(await statesOf([late, ask(HALF)])).toEqual(['campaign-busy', 'in']);
});
