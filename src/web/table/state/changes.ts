import type { LogEntry } from '../../../client';

/** The parts of a snapshot that are read separately. `people` is the members, and the viewer's role and campaign. */
export const PARTS = ['people', 'characters', 'fight'] as const;
export type Part = (typeof PARTS)[number];

/** These events only tell how a roll came out. */
const RESULTS: readonly unknown[] = ['check-resolved', 'contest-resolved', 'damage-resolved'];

/** Lists the parts that an entry may have changed. */
export function partsChangedBy({ hidden, events }: LogEntry): readonly Part[] {
  // A hidden entry keeps its events back. Changes to the members and the campaign are never hidden.
  if (hidden) return ['characters', 'fight'];
  // A new role or new rules can change all that the viewer sees.
  if (events.some(({ type }) => type === 'campaign-changed' || String(type).startsWith('member-')))
    return PARTS;
  if (events.some((event) => 'encounter' in event)) return ['characters', 'fight'];
  return events.every(({ type }) => RESULTS.includes(type)) ? [] : ['characters'];
}
