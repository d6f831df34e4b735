import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { newStorage, type Storage } from './storage';

export const MAIN = resolve('dist/src/main.js');
const KEPT_LINES = 5000;
/** Most of these processes end before optimizing the embedded database's WebAssembly would pay off. */
const NODE_ARGS = ['--liftoff-only', MAIN];

const LACKS_SIGNALS = process.platform === 'win32';
const PRELOAD = LACKS_SIGNALS ? ['--require', resolve('test/support/stop-on-message.cjs')] : [];

export interface Service {
  readonly url: string;
  readonly pid: number;
  readonly storage: Storage;
  /** Its latest log lines. */
  readonly lines: string[];
  /** Ends the process and gives its exit code. Storage that was made for it goes too. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Runs the built service on a free port, with no rate limit unless `env` sets one. */
export async function startService(env: Record<string, string> = {}, given?: Storage): Promise<Service> {
  const storage = given ?? (await newStorage());
  const child = spawn(process.execPath, [...PRELOAD, ...NODE_ARGS, 'serve'], {
    env: { PORT: '0', RATE_LIMIT: '0', WEBHOOK_PRIVATE_HOSTS: '127.0.0.1', ...storage.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe', LACKS_SIGNALS ? 'ipc' : 'ignore'],
  });
  const exited = once(child, 'close');
  const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
    if (child.connected && signal !== 'SIGKILL') child.send(signal, () => undefined);
    else child.kill(signal);
    const [code] = await exited;
    if (!given) await storage.remove();
    return code;
  };

  const lines: string[] = [];
  let complaints = '';
  child.stderr!.on('data', (chunk) => (complaints += chunk));
  const url = await new Promise<string | undefined>((resolve) => {
    void exited.then(() => resolve(undefined));
    createInterface(child.stdout!).on('line', (line) => {
      if (lines.push(line) > 2 * KEPT_LINES) lines.splice(0, KEPT_LINES);
      if (line.includes('"level":"error"')) process.stderr.write(`${line.replaceAll('\\n', '\n')}\n`);
      if (line.includes('"url":')) resolve(JSON.parse(line).url);
    });
  });
  if (url) return { url, pid: child.pid!, storage, lines, stop };
  await stop();
  throw new Error(`The service did not start: ${complaints}`);
}

/** Runs a `wild-die` command to its end. */
export function wildDie(args: string[], env: Record<string, string> = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, [...NODE_ARGS, ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    );
  });
}
