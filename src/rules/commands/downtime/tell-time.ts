import { counted, inChat, listed } from '../../kernel/chat';
import type { Summary } from '../../kernel/log';
import { tellTime } from '../../kernel/time';
import type { Ruleset } from '../../rulesets/ruleset';
import { hitPointName, loggedLevel } from '../../rulesets/wound-track';
import type { TimeFelt } from '../../sheets/events';
import { tellCash } from '../../sheets/money/cash';
import { sentences } from '../character/tell';
import type { CommandRecord } from '../command-record';
import { type Event, eventOf } from '../events';
import type { ShownEvent } from '../shown-event';

const MAX_TOLD = 10;
const MAX_EFFECTS = 3;

export const timeFelt = (events: readonly Event[]): TimeFelt[] =>
  events.filter((event) => event.type === 'time-felt');

/** @param otherwise what to say if it brings no news */
export function tellTimePassed(logged: CommandRecord, otherwise = 'Nothing changes for anyone'): string {
  const behind = eventOf(logged.events, 'rolls-deferred')?.characters;
  const news = told(logged, timeFelt(logged.events), otherwise);
  if (!behind) return news;
  return `${news} ${counted(behind, 'character has', 'characters have')} more rolls due than one entry holds. Pass a minute to make them.`;
}

/** The table hears how long it was, and only what happened to those whose sheets are open. */
export function summarizeTime(logged: CommandRecord): Summary<ShownEvent> {
  const passed = {
    type: 'clock-advanced' as const,
    seconds: eventOf(logged.events, 'clock-advanced')?.seconds,
  };
  return {
    text: told(
      logged,
      timeFelt(logged.events).filter(({ open }) => open),
    ),
    events: [passed],
  };
}

/** What matters most is told first, since a long list is cut short. */
const weightOf = ({ subject, outcome }: TimeFelt): number =>
  (subject.kind === 'pc' ? 0 : 3) + (outcome === 'died' ? 0 : outcome === 'worsened' ? 1 : 2);

function told({ ruleset, events }: CommandRecord, felt: readonly TimeFelt[], otherwise?: string): string {
  const time = tellTime((eventOf(events, 'clock-advanced')?.seconds ?? 0) / 60);
  const news = felt
    .toSorted((a, b) => weightOf(a) - weightOf(b))
    .flatMap((one) => tellFelt(ruleset, one) ?? []);
  return sentences(
    `${time} ${/^1 \w+$/.test(time) ? 'passes' : 'pass'}`,
    ...news.slice(0, MAX_TOLD),
    news.length > MAX_TOLD && `Things change for ${counted(news.length - MAX_TOLD, 'other')}`,
    news.length === 0 && otherwise,
  );
}

/** `Mara wakes, is now wounded and loses “Bless”` */
function tellFelt(ruleset: Ruleset, felt: TimeFelt): string | undefined {
  const { subject, outcome, wound, hitPointsGained, woke, woreOff, income } = felt;
  const name = inChat(subject.name);
  if (outcome === 'died') return `${name} dies`;
  const level = inChat(loggedLevel(ruleset, wound).name);
  const points = counted(Math.abs(hitPointsGained), hitPointName(ruleset));
  const health = {
    healed: 'is healed',
    improved: hitPointsGained > 0 ? `regains ${points}` : `improves to ${level}`,
    worsened: hitPointsGained < 0 ? `loses ${points}` : `worsens to ${level}`,
    unchanged: undefined,
  }[outcome];
  const changes = [
    woke && 'wakes',
    health,
    income > 0 && `earns ${inChat(tellCash(ruleset, income))}`,
  ].flatMap((part) => part || []);
  const effects = woreOff.map((effect) => `“${inChat(effect)}”`);
  const ended = effects.length > MAX_EFFECTS ? counted(effects.length, 'effect') : listed(effects, 'and');
  const parts = [
    changes.length > 0 && `${name} ${listed(changes, 'and')}`,
    effects.length > 0 && `On ${name}, ${ended} ${effects.length === 1 ? 'wears' : 'wear'} off`,
  ];
  return parts.filter(Boolean).join('. ') || undefined;
}
