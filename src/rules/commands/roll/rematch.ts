import type { Roll, RollRef } from '../../dice/roll';
import { mayRead } from '../../kernel/permission';
import { isRefusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import { type Event, eventOf } from '../events';
import type { PastEntry, Scene } from '../scene';
import { type DamageCommand, damageResolved, tellHarm, woundBefore } from './damage';
import { type ContestResolved, contestResolved, type DamageResolved } from './events';

/** The first form of a roll that is one side of a contest or of a blow. Undefined for any other roll. */
export function sideOf(entry: PastEntry, position: number): RollRef | undefined {
  if (entry.kind === 'contest' || entry.kind === 'damage') return { index: entry.index, roll: position };
  return eventOf(entry.events, 'roll-amended')?.side;
}

/** The entries from a side's first form to the other side's latest. The last may have yet to be loaded. */
export function pathToOpponent({ entries }: Scene, side: RollRef): number[] {
  const path = [side.index];
  let next = entries.get(side.index)?.amendedIn[1 - side.roll];
  for (; next !== undefined; next = entries.get(next)?.amendedIn[0]) path.push(next);
  return path;
}

/** Settles a contest or a blow again, from one side's new roll. */
export type Rematch = (roll: Roll) => ContestResolved | DamageResolved;

/** There is no rematch if the other side's latest form is hidden from the sender, since the margin would give it away. */
export function rematch(scene: Scene, ruleset: Ruleset, side: RollRef): Rematch | undefined {
  const [origin, ...amendments] = pathToOpponent(scene, side).map((index) => scene.entries.get(index));
  const latest = amendments.at(-1);
  if (!origin || (latest && !mayRead(scene.actor, latest))) return undefined;
  const opponent = (latest ? latest.rolls[0] : origin.rolls[1 - side.roll])?.total;

  const blow = eventOf(origin.events, 'damage-resolved');
  if (!blow) {
    return ({ total }) =>
      side.roll === 0
        ? contestResolved(ruleset, total, opponent ?? 0)
        : contestResolved(ruleset, opponent ?? 0, total);
  }
  const command = origin.command as DamageCommand;
  const before = woundBefore(ruleset, command);
  if (isRefusal(before)) return undefined;
  const target = { ...command, ruleset, before };
  return origin.rolls[side.roll]?.purpose === 'damage'
    ? ({ total }) => damageResolved(target, total, opponent ?? blow.resistance)
    : ({ total }) => damageResolved(target, opponent ?? blow.damage, total);
}

/** The new outcome as a sentence, if an amendment has one. */
export function tellRematch(ruleset: Ruleset, events: readonly Event[]): string | undefined {
  const blow = eventOf(events, 'damage-resolved');
  if (blow) return `${tellHarm(ruleset, blow)}.`;
  const contest = eventOf(events, 'contest-resolved');
  if (!contest) return undefined;
  if (contest.winner === 'tie') return 'The contest is a tie.';
  const wins = (contest.winner === 'first') === (eventOf(events, 'roll-amended')?.side?.roll === 0);
  return `That ${wins ? 'wins' : 'loses'} the contest ${contest.margin === 0 ? 'on a tie' : `by ${contest.margin}`}.`;
}
