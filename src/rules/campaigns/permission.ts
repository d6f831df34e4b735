import { forbidden, Refusal } from '../refusal';
import type { Visibility } from '../rule';
import type { Scene, Versioned } from '../scene';
import type { Actor } from './campaign';

export const isGm = (actor: Actor): boolean => actor.role === 'gm';

/** @param deed what only the game master may do, such as `award points` */
export function gmOnly(actor: Actor, deed: string): Refusal | undefined {
  return isGm(actor) ? undefined : forbidden('gm-only', `Only the game master may ${deed}.`);
}

export function checkRealDice({ actor, campaign }: Scene): Refusal | undefined {
  if (isGm(actor) || campaign.allowRealDice) return undefined;
  return forbidden(
    'real-dice-not-allowed',
    'Players may not enter real dice in this campaign. The game master can set "allowRealDice".',
  );
}

export function checkSeed({ actor, campaign }: Scene): Refusal | undefined {
  if (isGm(actor) || campaign.allowSeeds) return undefined;
  return forbidden(
    'seed-not-allowed',
    'Players may not choose a "seed" in this campaign. Send a "clientSeed", or ask the game master to set "allowSeeds".',
  );
}

/** Refuses a change that was meant for another version of the thing, as `If-Match` or `ifVersion` named it. */
export function checkVersion(thing: Versioned, expected: number | undefined): Refusal | undefined {
  if (expected === undefined || expected === thing.version) return undefined;
  const detail = `It is at version ${thing.version}, not ${expected}. Read it again, then repeat the change.`;
  return new Refusal('stale', 'stale-version', detail);
}

export function mayRead(
  viewer: Actor,
  entry: { readonly actor: string; readonly visibility: Visibility; readonly revealed: boolean },
): boolean {
  if (entry.visibility === 'public' || entry.revealed || isGm(viewer)) return true;
  return entry.visibility === 'private' && entry.actor === viewer.id;
}
