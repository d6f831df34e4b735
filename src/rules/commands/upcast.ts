import type { FightProgress, Pause } from '../combat/state/encounter';
import type { Step } from '../combat/state/step';
import { ENGINE } from '../kernel/revisions';
import type { NewSheet } from '../sheets/sheet';
import type { Event } from './events';

// Whatever an earlier release stored passes through here on reading, so that the rules see only today's shapes.
// Rows do not say which release wrote them, so each function also lets today's shape through unchanged.
// Rulesets need nothing: every field added since the first release is optional.

type Stored = Record<string, unknown>;

const isObject = (value: unknown): value is Stored => typeof value === 'object' && value !== null;

/** Revision 1 did not record who chose a name. */
export function upcastSheet<Held extends NewSheet>(sheet: Held): Held {
  return 'chosenByPlayer' in (sheet as object) ? sheet : { ...sheet, chosenByPlayer: [] };
}

/** Takes an encounter, or a change to one. */
export function upcastEncounter<Held extends Partial<FightProgress>>(encounter: Held): Held {
  return encounter.pause ? { ...encounter, pause: upcastPause(encounter.pause) } : encounter;
}

/** @param revision the one that their entry was written under */
export function upcastEvents(events: readonly Event[], revision: number): readonly Event[] {
  return revision === ENGINE ? events : events.map(upcastEvent);
}

function upcastEvent(event: Event): Event {
  switch (event.type) {
    case 'character-created':
      return { ...event, sheet: upcastSheet(event.sheet) };
    case 'encounter-changed': {
      const { changes, before } = event;
      return {
        ...event,
        changes: upcastEncounter(changes),
        ...(before && { before: upcastEncounter(before) }),
      };
    }
    default:
      return event;
  }
}

const upcastPause = (pause: Pause): Pause => ({ ...pause, steps: withReferences(pause.steps) as Step[] });

/** In revision 1 a pause held copies of its weapon, of its healer's trait and of its rolls. */
function withReferences(stored: unknown): unknown {
  if (Array.isArray(stored)) return stored.map(withReferences);
  if (!isObject(stored)) return stored;
  const { weapon, treatment, made, total } = stored;
  if (isObject(weapon)) return { ...stored, weapon: weapon.id };
  if (isObject(treatment)) return { ...stored, treatment: { kind: treatment.kind } };
  if (isObject(made)) return { total, at: made.at };
  return Object.fromEntries(Object.entries(stored).map(([field, value]) => [field, withReferences(value)]));
}
