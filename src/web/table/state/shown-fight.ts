import type { Schemas, WildDie } from '../../../client';

const MAX_CANDIDATES = 10;

/**
 * Picks the fight that a member's page shows: a running one before a line-up, their own before another's, and a draft
 * last. Among equals it takes the newest. Asking for `current` would fail with no fight, and with several.
 */
export async function readShownFight(
  client: WildDie,
  memberId: string,
): Promise<Schemas['Encounter'] | undefined> {
  for (const status of ['running', 'preparing'] as const) {
    const { items } = await client.get('/v1/encounters', {
      params: { query: { status, limit: MAX_CANDIDATES } },
    });
    const open = items.filter(({ draft }) => !draft);
    const own = open.find(({ combatants }) => combatants.some(({ member }) => member === memberId));
    if (items.length > 0) return own ?? open[0] ?? items[0];
  }
  return undefined;
}
