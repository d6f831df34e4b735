import { isSameJson } from '../kernel/objects';
import type { Ruleset } from '../rulesets/ruleset';
import { cappedPoints } from './derived';
import type { SheetChange } from './events';
import { pointsOf } from './points';
import type { Sheet } from './sheet';

/** The change that takes this one back. */
export function invert(event: SheetChange): SheetChange | undefined {
  switch (event.type) {
    case 'points-changed':
    case 'hit-points-changed':
    case 'gear-used':
    case 'part-changed':
    case 'option-used':
      return { ...event, by: -event.by };
    case 'time-passed':
      return { ...event, seconds: -event.seconds };
    case 'effect-added':
      return { type: 'effect-removed', character: event.character, effect: event.effect.id };
    case 'effect-removed':
      return undefined;
    case 'effect-changed':
    case 'wound-changed':
    case 'condition-changed':
    case 'death-rolls-changed':
    case 'rested-changed':
    case 'cooldown-changed':
    case 'hand-changed':
    case 'shields-changed':
    case 'gear-moved':
      return swapped(event);
  }
}

function swapped<Change extends { from: unknown; to: unknown }>(event: Change): Change {
  return { ...event, from: event.to, to: event.from };
}

/** Whether the sheet is still as the change expects to find it. */
export function fits(ruleset: Ruleset, sheet: Sheet, change: SheetChange): boolean {
  const { health } = sheet;
  switch (change.type) {
    case 'points-changed': {
      const held = pointsOf(sheet, change.kind);
      const stat = cappedPoints(ruleset).find(({ kind }) => kind === change.kind)?.stat;
      const most = (stat && sheet.stats[stat]) ?? Infinity;
      // Release 1.0.0 let a house-ruled kind pass its maximum, and its spending can still be undone.
      const isOver = stat !== change.kind && held > most;
      return held + change.by >= 0 && (held + change.by <= most || isOver);
    }
    case 'hit-points-changed':
      return change.by <= health.hitPointsLost;
    case 'wound-changed':
      return health.wound === change.from;
    case 'condition-changed':
      return (
        health.conditions.find(({ name }) => name === change.name)?.roundsLeft === change.from?.roundsLeft
      );
    case 'death-rolls-changed':
      return health.deathRolls === change.from;
    case 'hand-changed':
      return sheet.inHand === change.from && (!change.to || sheet.gear.some(({ id }) => id === change.to));
    case 'gear-moved':
      return sheet.gear.some(({ id, place }) => id === change.gear && place === change.from);
    case 'gear-used':
      return sheet.gear.some(({ id }) => id === change.gear);
    case 'effect-changed':
      return sheet.effects.some(({ id, state }) => id === change.effect && state === change.from);
    case 'part-changed':
      return (health.damaged?.[change.part] ?? 0) + change.by >= 0;
    case 'shields-changed':
      return isSameJson(sheet.vehicle?.arcs, change.from);
    case 'option-used':
      return (sheet.options[change.option]?.used ?? 0) + change.by >= 0;
    case 'effect-added':
    case 'effect-removed':
    case 'time-passed':
    case 'rested-changed':
    case 'cooldown-changed':
      return true;
  }
}
