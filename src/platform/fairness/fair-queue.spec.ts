import type { Problem } from '../problems/problem';
import {
  FairQueue,
  MAX_RUNNING,
  MAX_WAIT_MS,
  MAX_WAITING,
  MAX_WAITING_BYTES,
  OVERTAKE_MS,
  OVERTAKE_WHEN_BUSY_MS,
} from './fair-queue';
import * as pacer from './pacer';

jest.mock('./pacer', () => ({ ...jest.requireActual('./pacer'), busyMs: jest.fn() }));

let queue: FairQueue;
let busy: number;

beforeEach(() => {
  jest.useFakeTimers();
  jest.mocked(pacer.busyMs).mockImplementation(() => busy);
  [queue, busy] = [new FairQueue(), 0];
});
afterEach(() => jest.useRealTimers());

const idleFor = (ms: number) => jest.advanceTimersByTimeAsync(ms);

function enter(tenant: string, bytes?: number) {
  const work = { state: 'waiting', finish: () => {} };
  queue.enter(tenant, bytes).then(
    (finish) => Object.assign(work, { state: 'running', finish }),
    (error: unknown) => (work.state = (error as Problem).code),
  );
  return work;
}

const statesOf = (works) => works.map(({ state }) => state);

it('runs a tenant’s work one piece at a time, in order, beside that of others', async () => {
  const works = [enter('north'), enter('north'), enter('north'), enter('south')];
  await idleFor(1);
  expect(statesOf(works)).toEqual(['running', 'waiting', 'waiting', 'running']);

  works[0].finish();
  works[0].finish();
  await idleFor(1);
  expect(statesOf(works)).toEqual(['running', 'running', 'waiting', 'running']);
});

it('rests after long work, even if the next piece comes only then', async () => {
  const long = enter('north');
  await idleFor(1);
  busy += 120;
  long.finish();
  const next = enter('north');

  await idleFor(pacer.restAfter(120) - 1);
  expect(next.state).toBe('waiting');
  await idleFor(2);
  expect(next.state).toBe('running');
});

it('lets a few pieces overtake work that only waits, and refuses the rest in time', async () => {
  const works = Array.from({ length: MAX_RUNNING + 1 }, () => enter('north'));

  await idleFor(OVERTAKE_MS);
  expect(statesOf(works).lastIndexOf('running')).toBe(1);
  await idleFor(MAX_WAIT_MS - OVERTAKE_MS - 1);
  expect(statesOf(works)).toEqual([...Array(MAX_RUNNING).fill('running'), 'waiting']);
  await idleFor(1);
  expect(works.at(-1)?.state).toBe('campaign-busy');
});

it('holds the next piece back for longer while the process is busy', async () => {
  jest.mocked(pacer.busyMs).mockImplementation(() => performance.now());
  const [, next] = [enter('north'), enter('north')];

  await idleFor(OVERTAKE_WHEN_BUSY_MS - 1);
  expect(next.state).toBe('waiting');
  await idleFor(OVERTAKE_MS);
  expect(next.state).toBe('running');
});

it('bounds how much waits, in number and in bytes, for each tenant alone', async () => {
  const many = Array.from({ length: MAX_WAITING + 2 }, () => enter('north'));
  const large = [0, MAX_WAITING_BYTES, 1, 1].map((bytes) => enter('south', bytes));
  await idleFor(1);

  expect(statesOf(many.slice(-2))).toEqual(['waiting', 'campaign-busy']);
  expect(statesOf(large)).toEqual(['running', 'waiting', 'waiting', 'campaign-busy']);
});

it('gives the place back when the work fails', async () => {
  await expect(queue.run('north', () => Promise.reject(new Error('No.')))).rejects.toThrow('No.');
  const next = enter('north');
  await idleFor(1);
  expect(next.state).toBe('running');
});
