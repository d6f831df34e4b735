import type { Actor, Campaign } from './campaign';
import type { Versioned, Visibility } from './log';
import { forbidden, Refusal } from './refusal';

export const isGm = (actor: Actor): boolean => actor.role === 'gm';

/** @param action what only the game master may do, such as `award points` */
export function gmOnly(actor: Actor, action: string): Refusal | undefined {
  return isGm(actor) ? undefined : forbidden('gm-only', `Only the game master may ${action}.`);
}

/** @param action what a player may do only in other campaigns, such as `rest` */
export function gmOnlyIfStrict(
  { actor, campaign }: { readonly actor: Actor; readonly campaign?: Pick<Campaign, 'strict'> },
  action: string,
): Refusal | undefined {
  if (!campaign?.strict || isGm(actor)) return undefined;
  return forbidden('strict-campaign', `This campaign is strict, so only the game master may ${action}.`);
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
