import { AsyncResource } from 'node:async_hooks';
import { setFlagsFromString } from 'node:v8';

/** Suits the whole process to serving. Only the `serve` command calls it. */
export function tuneNode(): void {
  // On a machine with memory to spare, V8 lets garbage grow to three times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  // Each thread that optimizes the embedded database's WebAssembly keeps the memory that it needed for that.
  setFlagsFromString('--wasm-num-compilation-tasks=1');
  AsyncResource.prototype.bind = bindWithoutAccessor as AsyncResource['bind'];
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
