import { UNPROTECTED } from '../combat/state/attack';
import { type Combatant, type Encounter, type FightProgress, newCombatant } from '../combat/state/encounter';
import type { Patch } from '../combat/state/events';
import { aimOf, holdBy } from '../combat/state/lasting';
import { NONE } from '../combat/state/prompt';
import type { Step } from '../combat/state/step';
import { isObject } from '../kernel/objects';
import { ENGINE } from '../kernel/revisions';
import { untilTurnOf } from '../sheets/expiry';
import type { NewSheet } from '../sheets/sheet';
import type { Event } from './events';

// Whatever an earlier release stored passes through here on reading, so that the rules see only today's shapes.
// Rows do not say which release wrote them, so each function also lets today's shape through unchanged.
// Rulesets need nothing: every field added since the first release is optional.

type Stored = Readonly<Record<string, unknown>>;

/** Revision 1 did not record who chose a name, and had no options, powers or effects. */
export function upcastSheet<Held extends NewSheet>(sheet: Held): Held {
  if ('effects' in (sheet as object)) return sheet;
  const { chosenByPlayer = [] } = sheet as Partial<NewSheet>;
  return { ...sheet, chosenByPlayer, options: [], powers: [], effects: [] };
}

export function upcastEncounter(encounter: Encounter): Encounter {
  const { draft = false, askWildOnes = false, suspended = null } = encounter as Partial<Encounter>;
  return {
    ...upcastProgress(encounter),
    draft,
    askWildOnes,
    suspended,
    combatants: encounter.combatants.map(upcastWholeCombatant),
  };
}

/** @param revision the one that their entry was written under */
export function upcastEvents(events: readonly Event[], revision: number): readonly Event[] {
  return revision === ENGINE ? events : events.map(upcastEvent);
}

function upcastEvent(event: Event): Event {
  switch (event.type) {
    case 'character-created':
      return { ...event, sheet: upcastSheet(event.sheet) };
    case 'encounter-changed':
      return upcastPatch(event, upcastProgress);
    case 'combatant-changed':
      return upcastPatch(event, (changes) => upcastCombatant(event.combatant, changes));
    case 'combatant-added':
    case 'combatant-removed':
      return { ...event, state: upcastWholeCombatant(event.state) };
    default:
      return event;
  }
}

function upcastPatch<Held extends Patch<object>>(
  patch: Held,
  upcast: (changes: Held['changes']) => Held['changes'],
): Held {
  const { changes, before } = patch;
  return { ...patch, changes: upcast(changes), ...(before && { before: upcast(before) }) };
}

/** What a combatant of revision 1 lacks stands as it does for a newcomer. */
function upcastWholeCombatant(stored: Combatant): Combatant {
  const upcast = upcastCombatant(stored.id, stored);
  return 'motion' in (upcast as object) ? upcast : { ...newCombatant(upcast), ...upcast };
}

/** In revision 1 nothing that lasts said when it ends, and a block, a held action and a grapple were bare strings. */
function upcastCombatant<Held extends Partial<Combatant>>(id: string, stored: Held): Held {
  const { heldBy, ...rest } = stored as Held & { readonly heldBy?: string | null };
  const { guard, ward, aim } = stored;
  const { blocking, delayed } = stored as Stored;
  const until = untilTurnOf(id);
  return {
    ...(rest as Held),
    ...(guard && { guard: { ...guard, until } }),
    ...(ward && { ward: { ...ward, until: untilTurnOf(ward.by) } }),
    ...(aim && { aim: aimOf(id, aim) }),
    ...(typeof blocking === 'string' && { blocking: { defense: blocking, until } }),
    ...(typeof delayed === 'string' && { delayed: { trigger: delayed, until } }),
    ...(heldBy !== undefined && { hold: heldBy === null ? null : holdBy(heldBy) }),
  };
}

function upcastProgress<Held extends Partial<FightProgress>>(progress: Held): Held {
  const { pause } = progress;
  if (!pause) return progress;
  const steps = (withReferences(pause.steps) as Stored[]).map(upcastStep) as Step[];
  return { ...progress, pause: { ...pause, steps } };
}

/** In revision 1 a pause held copies of its weapon, of its healer's trait and of its rolls. */
function withReferences(stored: unknown): unknown {
  if (Array.isArray(stored)) return stored.map(withReferences);
  if (!isObject(stored)) return stored;
  const { weapon, treatment, made, total } = stored;
  if (isObject(weapon)) return { ...stored, weapon: weapon.id };
  if (isObject(treatment)) return { ...stored, treatment: { ...treatment, trait: undefined } };
  if (isObject(made)) return { total, at: made.at };
  return Object.fromEntries(Object.entries(stored).map(([field, value]) => [field, withReferences(value)]));
}

/** In revision 1 an attack and its one target were a single `strike`, and a check's fields had other names. */
function upcastStep(step: Stored): unknown {
  const { strike, stake, thrown, ...rest } = step;
  if (stake) return { ...rest, result: thrown, consequence: stake };
  if (!isObject(strike)) return step;

  const { target, range, cover, ...attack } = strike;
  const { given = NONE, casters = [], protection = UNPROTECTED, damage, stopped, resistance } = step;
  const queue = { attack, waiting: [{ target, range, cover, given, casters, protection }], done: [] };
  const victim = { target, range, cover, stopped, resistance };
  switch (step.do) {
    case 'defend':
    case 'ward':
      return { do: step.do, ...queue };
    case 'land':
      return { do: step.do, ...queue, toHit: step.attack };
    case 'press':
      return { do: step.do, attack, damage, victims: [victim] };
    default:
      return { do: step.do, attack, damage, victim };
  }
}
