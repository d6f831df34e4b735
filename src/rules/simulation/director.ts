import type { Actor } from '../kernel/campaign';

/** Sends every command of a simulated fight. */
export const DIRECTOR: Actor = { id: 'simulation', name: null, role: 'gm' };
