import type { Dice } from '../../dice/roll';
import { listed } from '../../kernel/chat';
import { LIMITS } from '../../kernel/limits';
import { findListed } from '../../kernel/names';
import { invalid, type Refusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import type { RestActivity } from '../../rulesets/schema/characters-healing';
import { effectsEnding, forgetEnded, isLive, passTime, stateChange } from '../active-effects';
import type { SheetChange } from '../events';
import { after } from '../evolve';
import { healthChanges, isDead } from '../health';
import type { ActiveEffect, Sheet } from '../sheet';
import { afflictionsOf } from './afflictions';
import { takeBreak } from './recovery';
import { Timeline } from './timeline';

export interface Stretch {
  readonly minutes: number;
  readonly activity?: RestActivity;
}

/** What a stretch of time came to for one character. */
export interface Passage {
  readonly sheet: Sheet;
  /** Only the net changes, so that an entry grows with its rolls alone. */
  readonly changes: SheetChange[];
  /** A roll shows its sheet, even where it changes nothing. */
  readonly hasRolled: boolean;
  readonly isBehind: boolean;
}

export function activityNamed(
  { name, healing }: Ruleset,
  typed: string | undefined,
): RestActivity | undefined | Refusal {
  if (typed === undefined) return undefined;
  const choices = Object.keys(healing.activities ?? {}).sort();
  const instead = choices.length > 0 ? `Choose ${listed(choices, 'or')}.` : 'Leave it out.';
  return (
    findListed(healing.activities, typed) ??
    invalid('unknown-activity', '/activity', `${name} lists no activity "${typed}". ${instead}`)
  );
}

/** Passes time for living characters. Those who ail share the dice that one entry has room for. */
export function passTimeFor(
  ruleset: Ruleset,
  sheets: readonly Sheet[],
  stretch: Stretch,
  dice: Dice,
): Passage[] {
  const { minutes, activity } = stretch;
  const timelines = sheets.map((sheet) => ({ sheet, timeline: new Timeline(ruleset, sheet, activity) }));
  shareDice(
    timelines.map(({ timeline }) => timeline),
    minutes,
    dice,
  );

  const later = new Map(timelines.map(({ sheet, timeline }) => [sheet.id, timeline.sheet]));
  const hasEnded = ({ id }: ActiveEffect, bearer: Pick<Sheet, 'id'>): boolean =>
    !later.get(bearer.id)?.effects.some((effect) => effect.id === id && isLive(effect));
  const endings = new Map<string, SheetChange[]>();
  for (const one of effectsEnding(sheets, hasEnded))
    endings.set(one.bearer.id, [...(endings.get(one.bearer.id) ?? []), stateChange(one, 'ended')]);

  return timelines.map(({ sheet, timeline }) => {
    const { health } = timeline.sheet;
    const changes = [
      ...healthChanges(sheet, { ...health, rested: health.rested ?? 0 }),
      ...passTime(sheet, minutes * 60),
      ...(endings.get(sheet.id) ?? []),
      ...restarted(sheet, timeline.sheet, minutes),
    ];
    if (sheet.effects.length > 0) changes.push(...forgetEnded(after(sheet, changes)));
    const rolled = dice.rolls.length;
    if (ruleset.healing.breaks && activity?.restores !== false && !isDead(ruleset, timeline.sheet))
      changes.push(...takeBreak(ruleset, after(sheet, changes), minutes, dice));
    return {
      sheet,
      changes,
      hasRolled: timeline.spent > 0 || dice.rolls.length > rolled,
      isBehind: timeline.isBehind,
    };
  });
}

/** What a character's own events take of an entry's room, counted as dice. */
const CHARACTER_WEIGHT = 10;

/** Each gets an even share of what is left. Those who need more then share what the others did not use. */
function shareDice(timelines: readonly Timeline[], minutes: number, dice: Dice): void {
  const ailing = new Set(timelines.filter(({ isAiling }) => isAiling));
  let left = LIMITS.diceOfPassingTime - CHARACTER_WEIGHT * ailing.size;
  const serve = (queue: readonly Timeline[], time: number): void =>
    queue.forEach((timeline, at) => {
      const { spent } = timeline;
      timeline.pass(time, dice, Math.min(LIMITS.dicePerRequest, spent + left / (queue.length - at)));
      left -= timeline.spent - spent;
    });

  for (const timeline of timelines) if (!ailing.has(timeline)) timeline.pass(minutes, dice, 0);
  let queue = [...ailing];
  for (let time = minutes; queue.length > 0 && (time > 0 || left > 0); time = 0) {
    serve(queue, time);
    queue = queue.filter(({ isBehind, spent }) => isBehind && spent < LIMITS.dicePerRequest);
  }
}

/** Sets the afflictions that were rolled against to the time of their next roll. */
function restarted(before: Sheet, now: Sheet, minutes: number): SheetChange[] {
  const character = before.id;
  return afflictionsOf(now).flatMap((effect): SheetChange[] => {
    const earlier = before.effects.find(({ id }) => id === effect.id)?.secondsLeft ?? 0;
    if (effect.secondsLeft === earlier - minutes * 60) return [];
    return [
      { type: 'effect-removed', character, effect: effect.id },
      { type: 'effect-added', character, effect },
    ];
  });
}
