import { maySee } from './ownership';
import type { Actor } from '../kernel/campaign';
import type { SheetChange } from './events';
import type { ActiveEffect, NewSheet } from './sheet';

// A roll may be public while its sheet is closed. Its entry then gives an effect by id, and whoever may read the sheet
// has the name put back in their answer.

export const HIDDEN_EFFECT = /hidden effect \d+(?:-\d+)?/g;

export const hiddenName = ({ id }: ActiveEffect): string => `hidden effect ${id}`;

/** What is on a player character is said aloud at the table as soon as it changes a roll. */
export const isHiddenOn = ({ open, kind }: NewSheet, { announced }: ActiveEffect): boolean =>
  !announced && !open && kind !== 'pc';

/** An effect is added with its name and all its modifiers. */
export const showsHiddenEffect = (sheet: NewSheet, change: SheetChange): boolean =>
  change.type === 'effect-added' && isHiddenOn(sheet, change.effect);

/** What the log calls an effect where it changes a number. */
export const reasonOf = (bearer: NewSheet, effect: ActiveEffect): string =>
  isHiddenOn(bearer, effect) ? hiddenName(effect) : effect.name;

/** The names that a viewer may know, by hidden name. An id that two sheets use for different effects is left out. */
export function namesKnownTo(viewer: Actor, sheets: readonly NewSheet[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const sheet of sheets.filter((one) => !one.open && maySee(viewer, one))) {
    for (const effect of sheet.effects.filter(({ announced }) => !announced)) {
      const hidden = hiddenName(effect);
      names.set(hidden, (names.get(hidden) ?? effect.name) === effect.name ? effect.name : hidden);
    }
  }
  return names;
}
