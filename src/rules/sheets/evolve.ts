import { withChanges } from '../kernel/objects';
import type { VehiclePart } from '../rulesets/schema/vehicle-damage';
import type { CharacterEvent } from './events';
import { withFewer, withItem, withoutItems } from './evolve-gear';
import { lowered, raised } from './evolve-traits';
import type { ActiveEffect, Condition, Health, Sheet } from './sheet';

/** Gives back the same object for an event that does not change it. */
export function evolveSheet(sheet: Sheet | undefined, event: CharacterEvent): Sheet | undefined {
  if (event.type === 'character-created') return { ...event.sheet, version: 0, logIndex: 0 };
  return sheet && event.type !== 'character-deleted' ? changed(sheet, event) : undefined;
}

/** The sheet as some of a command's own events leave it. They must all be about this sheet. */
export function after(sheet: Sheet, events: readonly CharacterEvent[]): Sheet {
  return events.reduce(changed, sheet);
}

function changed(sheet: Sheet, event: CharacterEvent): Sheet {
  switch (event.type) {
    case 'points-changed':
      return {
        ...sheet,
        points: { ...sheet.points, [event.kind]: (sheet.points[event.kind] ?? 0) + event.by },
      };
    case 'wound-changed':
      return withHealth(sheet, { wound: event.to });
    case 'hit-points-changed':
      return withHealth(sheet, { hitPointsLost: sheet.health.hitPointsLost - event.by });
    case 'condition-changed':
      return withHealth(sheet, { conditions: replaced(sheet.health.conditions, event.name, event.to) });
    case 'death-rolls-changed':
      return withHealth(sheet, { deathRolls: event.to });
    case 'rested-changed':
      return withRested(sheet, event.to);
    case 'cooldown-changed':
      return withCooldown(sheet, event.name, event.to);
    case 'gear-gained':
      return { ...sheet, gear: withItem(sheet.gear, event.item) };
    case 'gear-lost':
      return withoutItems(sheet, event.gear, event.quantity);
    case 'cash-changed':
      return { ...sheet, cash: (sheet.cash ?? 0) + event.by };
    case 'skills-lowered':
      return lowered(sheet, event.by);
    case 'body-grew':
      return {
        ...sheet,
        stats: { ...sheet.stats, hitPoints: (sheet.stats.hitPoints ?? 0) + event.hitPoints },
      };
    case 'raise-counted': {
      const earlier = sheet.raised?.after === event.after ? sheet.raised.traits : [];
      return { ...sheet, raised: { after: event.after, traits: [...earlier, event.trait] } };
    }
    case 'hand-changed':
      return { ...sheet, inHand: event.to };
    case 'gear-moved':
      return {
        ...sheet,
        gear: sheet.gear.map((item) => (item.id === event.gear ? { ...item, place: event.to } : item)),
      };
    case 'gear-used':
      return {
        ...sheet,
        gear: sheet.gear.map((item) => (item.id === event.gear ? withFewer(item, event.by) : item)),
      };
    case 'part-changed':
      return withDamage(sheet, event.part, event.by);
    case 'shields-changed':
      return sheet.vehicle ? { ...sheet, vehicle: { ...sheet.vehicle, arcs: event.to } } : sheet;
    case 'effect-added':
      return withChanges(sheet, { effects: [...sheet.effects, event.effect] });
    case 'effect-changed':
      return withEffects(sheet, (effect) =>
        effect.id === event.effect ? { ...effect, state: event.to } : effect,
      );
    case 'effect-removed':
      return withChanges(sheet, { effects: sheet.effects.filter(({ id }) => id !== event.effect) });
    case 'time-passed':
      return withEffects(sheet, (effect) =>
        effect.secondsLeft === null
          ? effect
          : withChanges(effect, { secondsLeft: effect.secondsLeft - event.seconds }),
      );
    case 'option-used':
      return withChanges(sheet, {
        options: sheet.options.map((one, at) =>
          at === event.option ? { ...one, used: one.used + event.by } : one,
        ),
      });
    case 'option-bought':
      return { ...sheet, options: event.options };
    case 'power-learned':
      return { ...sheet, powers: [...sheet.powers, event.power] };
    case 'character-edited':
      return { ...sheet, ...event.changes };
    case 'character-fell':
      return { ...sheet, kind: 'npc', owner: null, fallen: true };
    case 'skill-learned':
      return { ...sheet, skills: [...sheet.skills, event.skill] };
    case 'specialization-learned':
      return { ...sheet, specializations: [...sheet.specializations, event.specialization] };
    case 'trait-raised':
      return raised(sheet, event);
    case 'attribute-capped':
      return { ...sheet, capped: [...sheet.capped, event.trait] };
    // These events say what happened, and others beside them change the sheet.
    case 'character-created':
    case 'character-deleted':
    case 'blow-taken':
    case 'damage-suffered':
    case 'success-bought':
    case 'treatment-given':
    case 'rest-taken':
    case 'time-felt':
    case 'purchase-tried':
    case 'gift-given':
    case 'roll-skipped':
    case 'points-spent':
    case 'points-awarded':
    case 'gear-handled':
    case 'effect-given':
    case 'effect-lifted':
    case 'option-switched':
    case 'power-used':
      return sheet;
    default:
      return unchanged(sheet, event);
  }
}

const withHealth = (sheet: Sheet, changes: Partial<Health>): Sheet =>
  withChanges(sheet, { health: withChanges(sheet.health, changes) });

/** The field is left out at 0, so that an undo gives back exactly the earlier health. */
function withRested(sheet: Sheet, minutes: number): Sheet {
  const { rested, ...health } = sheet.health;
  return minutes > 0 ? withHealth(sheet, { rested: minutes }) : withChanges(sheet, { health });
}

/** A part that is whole is left out, and so is an empty list, for the same reason. */
function withDamage(sheet: Sheet, part: VehiclePart, by: number): Sheet {
  const { damaged = {}, ...health } = sheet.health;
  const parts = Object.entries({ ...damaged, [part]: (damaged[part] ?? 0) + by }).filter(
    ([, lost]) => lost > 0,
  );
  return withChanges(sheet, {
    health: parts.length > 0 ? { ...health, damaged: Object.fromEntries(parts) } : health,
  });
}

/** An empty list is left out, so that an undo gives back exactly the earlier sheet. */
function withCooldown({ cooldowns, ...sheet }: Sheet, name: string, until: number | null): Sheet {
  const others = Object.entries(cooldowns ?? {}).filter(([other]) => other !== name);
  const all = until === null ? others : [...others, [name, until] as const];
  return all.length === 0 ? sheet : { ...sheet, cooldowns: Object.fromEntries(all) };
}

const withEffects = (sheet: Sheet, change: (effect: ActiveEffect) => ActiveEffect): Sheet =>
  withChanges(sheet, { effects: sheet.effects.map(change) });

/** Kept in order of name, so that undoing a change gives back exactly the earlier list. */
function replaced(
  conditions: readonly Condition[],
  name: string,
  to: Omit<Condition, 'name'> | null,
): Condition[] {
  const others = conditions.filter((condition) => condition.name !== name);
  return to ? [...others, { name, roundsLeft: to.roundsLeft }].sort(byName) : others;
}

export const byName = (a: Condition, b: Condition): number => (a.name < b.name ? -1 : 1);

/** The type checker demands a case for every event. A log from a later release may still hold one that has none. */
const unchanged = (sheet: Sheet, _event: never): Sheet => sheet;
