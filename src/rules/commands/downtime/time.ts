import type { Dice } from '../../dice/roll';
import { SHEETS } from '../../kernel/log';
import { gmOnly } from '../../kernel/permission';
import { invalid, isRefusal } from '../../kernel/refusal';
import { type Duration, DURATION_FIELDS, minutesIn, WEEK } from '../../kernel/time';
import type { Ruleset } from '../../rulesets/ruleset';
import {
  effectsEnding,
  forgetEnded,
  isSpent,
  liveEffects,
  passTime,
  stateChange,
  tracksCasting,
} from '../../sheets/active-effects';
import { about, type TimeFelt } from '../../sheets/events';
import { after } from '../../sheets/evolve';
import {
  conditionsOf,
  hasCondition,
  isDead,
  isHurt,
  isWorseOff,
  passRounds,
  STUNNED,
  UNCONSCIOUS,
} from '../../sheets/health';
import { cashThatFits, changeCash, weeklyIncome } from '../../sheets/money/cash';
import type { Sheet } from '../../sheets/sheet';
import { activityNamed, type Passage, passTimeFor, type Stretch } from '../../sheets/time/pass-time';
import { characterOf, type Event } from '../events';
import type { Rule } from '../rule';
import type { Scene } from '../scene';
import { asVehicleEvent, vehicleOf } from '../vehicle-events';
import { checkNoFight, theLiving } from './party';
import { summarizeTime, tellTimePassed } from './tell-time';

export interface TimeCommand extends Duration {
  readonly activity?: string;
}

/** Moves the clock on, and has every living character go through that time. */
export const passCampaignTime: Rule<TimeCommand, Stretch> = {
  kind: 'campaign-time',
  needs: () => [SHEETS],
  check(scene, command) {
    const minutes = minutesIn(command);
    const activity =
      gmOnly(scene.actor, 'pass time') ??
      (minutes > 0
        ? undefined
        : invalid('invalid-time', '/minutes', `Give at least a minute, in ${DURATION_FIELDS}.`)) ??
      checkNoFight(scene, 'pass time') ??
      activityNamed(scene.ruleset, command.activity);
    return isRefusal(activity) ? activity : { minutes, activity };
  },
  play: passingTime,

  visibility: ({ characters }, _plan, events) =>
    events.some((event) => characters.get(characterOf(event) ?? vehicleOf(event) ?? '')?.open === false)
      ? 'private'
      : 'public',
  tell: (logged) => tellTimePassed(logged),
  summarize: summarizeTime,
};

export function passingTime(scene: Scene, stretch: Stretch, dice: Dice): Event[] {
  const {
    ruleset,
    campaign: { clock = 0 },
  } = scene;
  const seconds = stretch.minutes * 60;
  const weeks = weekOf(clock + seconds) - weekOf(clock);
  const passages = passTimeFor(ruleset, theLiving(scene), stretch, dice);
  const behind = passages.filter(({ isBehind }) => isBehind).length;
  return [
    { type: 'clock-advanced', seconds },
    ...passages.flatMap((passage) => eventsOf(ruleset, passage, weeks)),
    ...(behind > 0 ? [{ type: 'rolls-deferred', characters: behind } as const] : []),
    ...[...scene.characters.values()].flatMap((sheet) =>
      sheet.vehicle ? weathering(ruleset, sheet, seconds) : [],
    ),
  ];
}

/** A vehicle does not mend by itself. Only its effects and its conditions run down. */
function weathering(ruleset: Ruleset, sheet: Sheet, seconds: number): Event[] {
  const rounds = Math.floor(seconds / ruleset.combat.roundSeconds);
  const changes = [...passRounds(ruleset, sheet, rounds), ...passTime(sheet, seconds)];
  changes.push(...effectsEnding([after(sheet, changes)], isSpent).map((one) => stateChange(one, 'ended')));
  return [...changes, ...forgetEnded(after(sheet, changes))].map(asVehicleEvent);
}

const weekOf = (seconds: number): number => Math.floor(seconds / (WEEK * 60));

/** Only news or a roll gets a headline, so that a year costs little for those to whom nothing happens. */
function eventsOf(ruleset: Ruleset, { sheet, changes, hasRolled }: Passage, weeks: number): Event[] {
  const hasNews =
    hasRolled || changes.some(({ type }) => type !== 'rested-changed' && type !== 'time-passed');
  const now = hasNews ? after(sheet, changes) : sheet;
  const isPaid = sheet.kind === 'pc' && !isDead(ruleset, now);
  const income = isPaid ? cashThatFits(sheet, weeks * weeklyIncome(ruleset, sheet)) : 0;
  if (!hasNews && income === 0) return changes;
  const felt: TimeFelt = {
    type: 'time-felt',
    ...about(sheet),
    open: sheet.open,
    outcome: outcomeOf(ruleset, sheet, now),
    wound: now.health.wound,
    hitPointsGained: sheet.health.hitPointsLost - now.health.hitPointsLost,
    woke: isUnconscious(ruleset, sheet) && !isUnconscious(ruleset, now) && !isDead(ruleset, now),
    woreOff: isDead(ruleset, now) ? [] : woreOff(sheet, now),
    income,
  };
  return [felt, ...changes, ...changeCash(sheet, income)];
}

const isUnconscious = (ruleset: Ruleset, sheet: Sheet): boolean =>
  conditionsOf(ruleset, sheet).some(({ name }) => name === UNCONSCIOUS);

function outcomeOf(ruleset: Ruleset, before: Sheet, now: Sheet): TimeFelt['outcome'] {
  if (isDead(ruleset, now)) return 'died';
  if (isWorseOff(ruleset, before, now)) return 'worsened';
  if (!isWorseOff(ruleset, now, before)) return 'unchanged';
  return isHurt(ruleset, now) ? 'improved' : 'healed';
}

function woreOff(before: Sheet, now: Sheet): string[] {
  const effects = liveEffects(before).filter(
    (effect) => !tracksCasting(effect) && !now.effects.some(({ id }) => id === effect.id),
  );
  const conditions = before.health.conditions.filter(
    ({ name, roundsLeft }) =>
      roundsLeft !== null && name !== UNCONSCIOUS && name !== STUNNED && !hasCondition(now, name),
  );
  return [...effects, ...conditions].map(({ name }) => name);
}
