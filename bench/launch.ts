import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../test/support/postgres';
import { MAIN } from '../test/support/service';

export interface Running {
  readonly url: string;
  readonly startMs: number;
  /** The most resident memory that it has had, in MB. */
  peakMb(): number;
  /** The processor time that all its threads have had. */
  processorMs(): number;
  stop(): Promise<void>;
}

const running = new Set<() => Promise<void>>();

export const stopAll = (): Promise<unknown> => Promise.all([...running].map((stop) => stop()));

/** Starts a server as its own process, with its request log on and written to nowhere. */
export async function launch(args: string[], env: Record<string, string>): Promise<Running> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const started = performance.now();
  const child = spawn(process.execPath, args, {
    env: { ...env, PORT: String(port) },
    stdio: ['ignore', openSync(devNull, 'w'), 'inherit'],
  });
  const exited = once(child, 'exit');
  const stop = async (): Promise<void> => {
    running.delete(stop);
    child.kill();
    await exited;
  };
  running.add(stop);
  while (
    !(await fetch(`${url}/health/ready`).then(
      ({ ok }) => ok,
      () => false,
    ))
  ) {
    if (child.exitCode !== null || performance.now() - started > 120_000)
      throw new Error(`${args.join(' ')} did not start.`);
    await sleep(20);
  }
  return {
    url,
    startMs: performance.now() - started,
    peakMb: () => peakMb(child.pid),
    processorMs: () => processorMs(child.pid),
    stop,
  };
}

/** The rate limit stays on, so that its cost is counted, but out of reach. */
export const launchService = (env: Record<string, string>): Promise<Running> =>
  launch([MAIN, 'serve'], { RATE_LIMIT: '1000000000', ...env });

/** Linux counts in hundredths of a second, so only a sum of many differences is precise. */
const MS_PER_TICK = 10;

/** Linux only. */
function processorMs(pid: number | undefined): number {
  const stat = readFileSync(`/proc/${String(pid)}/stat`, 'utf8');
  // The process's name may hold spaces. The user and the system time are the 12th and 13th fields after it.
  const [user, system] = stat
    .slice(stat.lastIndexOf(')') + 2)
    .split(' ')
    .slice(11, 13);
  return (Number(user) + Number(system)) * MS_PER_TICK;
}

/** Linux only; NaN elsewhere, or once the process has ended. */
export function peakMb(pid: number | undefined): number {
  try {
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${String(pid)}/status`, 'utf8'))?.[1]) / 1024;
  } catch {
    return NaN;
  }
}
