import type { SheetChange } from './events';
import type { Sheet } from './sheet';

/** The change that takes this one back. */
export function invert(event: SheetChange): SheetChange {
  switch (event.type) {
    case 'points-changed':
    case 'hit-points-changed':
      return { ...event, by: -event.by };
    case 'wound-changed':
    case 'condition-changed':
    case 'death-rolls-changed':
    case 'hand-changed':
    case 'gear-moved':
      return swapped(event);
  }
}

function swapped<Change extends { from: unknown; to: unknown }>(event: Change): Change {
  return { ...event, from: event.to, to: event.from };
}

/** Whether the sheet is still as the change expects to find it. */
export function fits(sheet: Sheet, change: SheetChange): boolean {
  const { health } = sheet;
  switch (change.type) {
    case 'points-changed': {
      const total = (sheet.points[change.kind] ?? 0) + change.by;
      const most = change.kind === 'luck' || change.kind === 'magic' ? sheet.stats[change.kind] : undefined;
      return total >= 0 && total <= (most ?? Infinity);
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
  }
}
