import { inChat } from '../kernel/chat';
import { conflict, type Refusal } from '../kernel/refusal';
import type { Ruleset } from '../rulesets/ruleset';
import { MAX_GEAR } from './creation/revise-gear';
import { cappedPoints, lacksMagicFor, maxPoints } from './derived';
import type { SheetChange } from './events';
import { after } from './evolve';
import { pileFor } from './evolve-gear';
import { changePoints, pointsOf } from './points';
import type { Gear, GearPlace, Sheet } from './sheet';

/** @param gear the id of a weapon, or null for empty hands */
export const takeInHand = ({ id, inHand }: Sheet, gear: string | null): SheetChange[] =>
  gear === inHand ? [] : [{ type: 'hand-changed', character: id, from: inHand, to: gear }];

export function checkMagicToEquip(ruleset: Ruleset, sheet: Sheet, item: Gear): Refusal | undefined {
  const reason = item.place === 'equipped' ? undefined : lacksMagicFor(ruleset, sheet, item);
  return reason === undefined ? undefined : conflict('too-much-magic', reason);
}

/** What is put away or dropped leaves the hand, and a magic item takes the magic that no longer fits. */
export function moveGear(ruleset: Ruleset, sheet: Sheet, item: Gear, to: GearPlace): SheetChange[] {
  if (item.place === to) return [];
  const events: SheetChange[] = sheet.inHand === item.id ? takeInHand(sheet, null) : [];
  events.push({ type: 'gear-moved', character: sheet.id, gear: item.id, from: item.place, to });
  const kind = item.magic ? cappedPoints(ruleset).find(({ stat }) => stat === 'magic')?.kind : undefined;
  if (kind === undefined) return events;
  const most = maxPoints(ruleset, after(sheet, events), kind) ?? Infinity;
  return [...events, ...changePoints(sheet, kind, Math.min(0, most - pointsOf(sheet, kind)))];
}

export function checkRoomForItem(sheet: Sheet, item: Gear): Refusal | undefined {
  if (sheet.gear.length < MAX_GEAR || pileFor(sheet.gear, item)) return undefined;
  return conflict(
    'too-much-gear',
    `A character may carry ${MAX_GEAR} items. ${sheet.name} must part with one first.`,
  );
}

/** `the dagger`, `3 × torch` */
export const tellItems = (name: string, quantity: number): string =>
  quantity === 1 ? `the ${inChat(name)}` : `${quantity} × ${inChat(name)}`;
