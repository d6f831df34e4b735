import type { Event } from '../events';
import type { Sheet } from './sheet';

/** Gives back the same object for an event that does not change it. */
export function evolveSheet(sheet: Sheet | undefined, _event: Event): Sheet | undefined {
  return sheet;
}
