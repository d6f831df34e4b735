import type { Settings } from '../platform/config/settings';
import { startTuned } from '../platform/runtime/tune-node';
import type { Server } from '../server';

/** Starts the service in a process that is tuned for it. Its code is loaded only then, so that the tuning covers it. */
export const startService = (settings?: Settings): Promise<Server> =>
  startTuned(async () => (await import('./serve.js')).serve(settings));
