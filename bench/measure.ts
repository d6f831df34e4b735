import type { Figure } from './figure';

export const CONNECTIONS = 64;
export const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? NaN;

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const whole = (value: number): string => Math.round(value).toLocaleString('en');

/** Gives the median of some figures, and their range. */
export function ranged(values: readonly number[], unit: string, decimals = 0): string {
  const shown = (value: number): string => (decimals > 0 ? value.toFixed(decimals) : whole(value));
  return `${shown(median(values))} ${unit} (${shown(Math.min(...values))} to ${shown(Math.max(...values))})`;
}

export const note = (work: string, measured: string): Figure => ({
  work,
  measured,
  target: '',
  reached: true,
});

export function atLeast(work: string, ours: number, baseline: number, target: number, unit: string): Figure {
  const ratio = ours / baseline;
  const measured = `${ratio.toFixed(2)} × (${whole(ours)} against ${whole(baseline)} ${unit})`;
  return { work, measured, target: `${target} ×`, reached: ratio >= target };
}

export function within(work: string, ms: number, baselineMs: number, target: number): Figure {
  const ratio = ms / baselineMs;
  const shown = (time: number): string => (time < 10 ? time.toFixed(2) : whole(time));
  return {
    work,
    measured: `${ratio.toFixed(2)} × (${shown(ms)} against ${shown(baselineMs)} ms)`,
    target: `under ${target} ×`,
    reached: ratio < target,
  };
}

export function under(work: string, megabytes: number, target: number): Figure {
  return {
    work,
    measured: `${whole(megabytes)} MB`,
    target: `under ${target} MB`,
    reached: megabytes < target,
  };
}

export interface Call {
  readonly method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  readonly path: string;
  readonly headers: Record<string, string>;
  readonly body?: string;
}

export function post(path: string, key: string | undefined, body: object = {}): Call {
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
  return { method: 'POST', path, headers, body: JSON.stringify(body) };
}

export const get = (path: string, key: string): Call => ({
  method: 'GET',
  path,
  headers: { authorization: `Bearer ${key}` },
});

export async function send<Answer>(url: string, { path, ...init }: Call): Promise<Answer> {
  const response = await fetch(url + path, init);
  if (!response.ok) throw new Error(`${path} answered ${await response.text()}`);
  return (await response.json()) as Answer;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Runs `count` jobs, as many at a time as there are connections. */
export async function inParallel<Result>(
  count: number,
  job: (n: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  let next = 0;
  const worker = async (): Promise<void> => {
    for (let n = next++; n < count; n = next++) results[n] = await job(n);
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, worker));
  return results;
}

export async function newCampaign(url: string, fields: object = {}): Promise<string> {
  return (await send<{ gmKey: string }>(url, post('/v1/campaigns', undefined, { name: 'Bench', ...fields })))
    .gmKey;
}

export const rollCall = (key: string): Call => post('/v1/rolls', key, { dice: '4D+2' });
