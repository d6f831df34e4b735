import { AsyncResource } from 'node:async_hooks';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { config } from 'zod';

/** Only thousands of open streams, or very large requests, make the heap larger than this. */
const LARGE_HEAP_BYTES = 170 * 1024 * 1024;
const HEAP_CHECK_MS = 5000;

/** Suits the whole process to serving, and starts the service. `start` should also load its code. */
export async function startTuned<Started>(start: () => Promise<Started>): Promise<Started> {
  limitGarbage();
  setInterval(limitGarbage, HEAP_CHECK_MS).unref();
  // Streams outlive other requests. V8 would learn from them to put every request's objects in the old generation.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Zod would compile a function for each object of a ruleset, and keep them all.
  config({ jitless: true });
  // Each thread that optimizes the embedded database's WebAssembly keeps the memory that it needed for that.
  setFlagsFromString('--wasm-num-compilation-tasks=1');
  AsyncResource.prototype.bind = bindWithoutAccessor as AsyncResource['bind'];

  // What a start makes stays for good, so it is packed tightly. Later, that mode would mean long pauses.
  setFlagsFromString('--optimize-for-size');
  const started = await start();
  // The mode has also set a tiny young generation, which worker threads would get.
  setFlagsFromString('--no-optimize-for-size --max-semi-space-size=0');
  return started;
}

/**
 * Sets how much garbage may gather. On a machine with memory to spare, V8 allows three times the live heap. Collecting a
 * large heap slows requests noticeably, so that is done less often.
 */
function limitGarbage(): void {
  const isLarge = getHeapStatistics().used_heap_size > LARGE_HEAP_BYTES;
  setFlagsFromString(`--heap-growing-percent=${isLarge ? 50 : 15}`);
  // The young generation is collected when it is this full, in percent. The rest of it then takes no memory.
  setFlagsFromString(`--minor-gc-task-trigger=${isLarge ? 80 : 45}`);
}

/**
 * Does what Node's own `bind` does, less the deprecated `asyncResource` accessor (DEP0172). Fastify binds a function for
 * each body, and that accessor keeps its whole request alive until the next full collection.
 */
export function bindWithoutAccessor(
  this: AsyncResource,
  work: (...args: unknown[]) => unknown,
  thisArg?: unknown,
): typeof work {
  const run = this.runInAsyncScope.bind(this);
  return function (this: unknown, ...args) {
    return run(work, thisArg ?? this, ...args);
  };
}
