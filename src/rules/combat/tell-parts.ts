import type { PrintedModifier, Roll } from '../dice/roll';
import { tellModifiers } from '../dice/tell';
import { counted, cutShort, inChat, listed } from '../kernel/chat';
import { tellTime } from '../kernel/time';
import type { Ruleset } from '../rulesets/ruleset';
import type { FightEntry } from './fight-scene';
import type { Aimed, HappeningOf, HappeningType } from './state/events';

/** ` (27 against 14: 19 defense, -5 melee range)`. A number with only one part needs no reasons. */
export function versus(
  total: number | null,
  against: number | null,
  parts: readonly PrintedModifier[] = [],
): string {
  if (total === null || against === null) return '';
  return ` (${total} against ${against}${parts.length > 1 ? `: ${tellModifiers(parts).join(', ')}` : ''})`;
}

/** A fight's entry, as far as its chat line needs it. */
export interface FightRecord extends Pick<FightEntry, 'events'> {
  readonly ruleset: Ruleset;
  /** What the sender called the command. */
  readonly label?: string;
  /** A roll is undefined where it is not shown. */
  readonly rolls: readonly (Roll | undefined)[];
}

const MAX_NAMES = 6;

/** `Ari, Bo and Cy`, cut short where there are many. */
export function tellNames(targets: readonly Aimed[]): string {
  const names = targets.map(({ targetName }) => inChat(targetName));
  return names.length > MAX_NAMES ? cutShort(names, MAX_NAMES).join(', ') : listed(names, 'and');
}

export const tellMinutes = (minutes: number): string =>
  minutes < 1
    ? counted(Math.round(minutes * 60), 'second')
    : minutes < 60
      ? counted(minutes, 'minute')
      : tellTime(minutes);

/** A happening as a sentence without its full stop, or null for one that goes without saying. */
export type Sentences<Types extends HappeningType = HappeningType> = {
  [Type in Types]: ((event: HappeningOf<Type>, record: FightRecord) => string | undefined) | null;
};
