import { type Named, nameKey } from '../../kernel/names';
import { type Fault, pointerStep } from '../../kernel/refusal';
import { usualTrack } from '../wound-track';
import type { CoreRules } from './core';
import type { Injury } from './injury';

/** What the schema cannot see: fields that are each valid, but do not make sense together. */
export function coreFaults(rules: CoreRules): Fault[] {
  return [
    ...diceFaults(rules),
    ...pointFaults(rules),
    ...injuryFaults(rules.injury),
    ...nameClashes('/points', rules.points),
    ...nameClashes('/ladder', rules.ladder),
  ];
}

/** Two items of one collection that answer to the same name. */
export function nameClashes(pointer: string, items: Readonly<Record<string, Named>>): Fault[] {
  return clashes(items, (item) => nameKey(item.name)).map(([id, other]) => ({
    pointer: `${pointer}${pointerStep(id)}/name`,
    detail: `"${id}" and "${other}" have the same name. Rename one of them.`,
  }));
}

/** Each id whose item has the same key as an earlier one, with the id of that one. */
function clashes<Item>(items: Readonly<Record<string, Item>>, keyOf: (item: Item) => unknown) {
  const seen = new Map<unknown, string>();
  return Object.entries(items).flatMap(([id, item]): [string, string][] => {
    const key = keyOf(item);
    const other = seen.get(key);
    if (key !== undefined && other === undefined) seen.set(key, id);
    return other === undefined ? [] : [[id, other]];
  });
}

function diceFaults({ dice, ratings }: CoreRules): Fault[] {
  const faults: Fault[] = [];
  if (dice.scoring === 'successes' && dice.successFrom > dice.sides)
    faults.push({
      pointer: '/dice/successFrom',
      detail: `A d${dice.sides} never shows ${dice.successFrom}. Lower "successFrom".`,
    });
  if (ratings.sizes.some((size, at) => size <= (ratings.sizes[at - 1] ?? 0)))
    faults.push({ pointer: '/ratings/sizes', detail: 'List each die size once, smallest first.' });
  return faults;
}

function pointFaults({ points }: CoreRules): Fault[] {
  return clashes(points, ({ effect }) => (effect === 'none' ? undefined : effect)).map(([id, other]) => ({
    pointer: `/points/${id}/effect`,
    detail: `"${other}" already has this effect. Rename that kind of point, or remove it with null.`,
  }));
}

export function injuryFaults(injury: Injury): Fault[] {
  const { kind, least, levels } = injury;
  if (Object.keys(levels).length < 2)
    return [{ pointer: '/injury/levels', detail: 'Keep at least two levels: the unhurt one and another.' }];

  const faults: Fault[] = clashes(levels, (level) => level.order).map(([id, other]) => ({
    pointer: `/injury/levels/${id}/order`,
    detail: `"${other}" already has this order. A fraction, such as 2.5, fits between two levels.`,
  }));
  const track = usualTrack({ injury });
  if (least !== undefined && !Object.hasOwn(levels, least))
    faults.push({ pointer: '/injury/least', detail: `There is no wound level "${least}".` });
  if (track.unhurt.state !== 'able')
    faults.push({
      pointer: `/injury/levels/${track.unhurt.id}/state`,
      detail: 'The first level is the unhurt one, so its state must be "able".',
    });

  let below = -Infinity;
  let left = Infinity;
  for (const { id, margin, percentOver, percentFrom } of track.levels) {
    if (margin !== undefined && margin <= below)
      faults.push({
        pointer: `/injury/levels/${id}/margin`,
        detail: `The margin of "${id}" must be above ${below}, that of the level before it.`,
      });
    below = margin ?? below;
    const percent = percentOver ?? percentFrom;
    if (percent !== undefined && percent > left)
      faults.push({
        pointer: `/injury/levels/${id}/${percentOver === undefined ? 'percentFrom' : 'percentOver'}`,
        detail: `The percentage of "${id}" must not be above ${left}, that of the level before it.`,
      });
    left = percent ?? left;
  }
  if (kind === 'track' ? below === -Infinity : left === Infinity) {
    const needs = kind === 'track' ? 'a "margin"' : 'a "percentOver" or "percentFrom"';
    faults.push({ pointer: '/injury/kind', detail: `"${kind}" needs wound levels that have ${needs}.` });
  } else if (kind !== 'track' && track.atHitPoints(1, 1).state !== 'able')
    faults.push({
      pointer: `/injury/levels/${track.unhurt.id}/percentOver`,
      detail:
        'Nobody could act, even with all their hit points. Give the first level a percentage below 100.',
    });
  return [...faults, ...nameClashes('/injury/levels', levels)];
}
