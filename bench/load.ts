import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Running } from './launch';
import { type Call, CONNECTIONS } from './measure';

export interface Rate {
  readonly perSecond: number;
  readonly p99: number;
  /** The processor time of the server's own process for each request, in microseconds. */
  readonly processorUs: number;
}

function requestText(host: string, { method, path, headers, body = '' }: Call): string {
  const all = Object.entries({ host, ...headers, 'content-length': Buffer.byteLength(body) });
  return [`${method} ${path} HTTP/1.1`, ...all.map((header) => header.join(': ')), '', body].join('\r\n');
}

/**
 * Loads a server with wrk, which leaves nearly all of the processor to it. Any answer but a success spoils the run.
 * @param lists are shared out among the connections. Give each connection its own where the order of calls matters.
 */
export async function load(server: Running, seconds: number, lists: readonly Call[][]): Promise<Rate> {
  const folder = await mkdtemp(join(tmpdir(), 'wild-die-load-'));
  const { host } = new URL(server.url);
  try {
    for (const [thread, calls] of lists.entries())
      await writeFile(join(folder, String(thread)), calls.map((call) => requestText(host, call)).join('\f'));
    const before = server.processorMs();
    const { stdout } = await promisify(execFile)('wrk', [
      ...[
        `--threads=${lists.length}`,
        `--connections=${CONNECTIONS}`,
        `--duration=${seconds}`,
        '--timeout=30',
      ],
      ...['--script=bench/load.lua', server.url, '--', folder],
    ]);
    const { answers, microseconds, failures, p99 } = JSON.parse(
      stdout.slice(stdout.lastIndexOf('{')),
    ) as Record<'answers' | 'microseconds' | 'failures' | 'p99', number>;
    if (failures > 0) throw new Error(`${lists[0]?.[0]?.path ?? ''} failed ${failures} times:\n${stdout}`);
    return {
      perSecond: answers / (microseconds / 1e6),
      p99,
      processorUs: (1000 * (server.processorMs() - before)) / answers,
    };
  } finally {
    await rm(folder, { recursive: true });
  }
}
