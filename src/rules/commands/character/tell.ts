import { tellRoll } from '../../dice/tell';
import { counted, inChat, listed } from '../../kernel/chat';
import type { Summary } from '../../kernel/log';
import type { Ruleset } from '../../rulesets/ruleset';
import { loggedLevel } from '../../rulesets/wound-track';
import { about, type Subject } from '../../sheets/events';
import { namePoints } from '../../sheets/points';
import type { CommandRecord } from '../command-record';
import type { Event } from '../events';

export function headlineOf(
  events: readonly Event[],
): { type: string; character: string; subject: Subject } | undefined {
  for (const event of events) {
    if (event.type === 'character-created') return { type: event.type, ...about(event.sheet) };
    if ('subject' in event) return event;
  }
  return undefined;
}

export const subjectName = ({ events }: CommandRecord): string =>
  inChat(headlineOf(events)?.subject.name ?? 'Someone');

/** The table hears what a player character did, without the numbers, and nothing of the game master's own. */
export const summarizeAs =
  (did: string) =>
  (logged: CommandRecord): Summary => {
    const headline = headlineOf(logged.events);
    if (headline?.subject.kind !== 'pc')
      return { text: `${inChat(logged.actorName ?? 'Someone')} attends to a character.`, events: [] };
    const event = { type: headline.type, character: headline.character };
    return { text: `${subjectName(logged)} ${did}.`, events: [event] };
  };

export const sentences = (...parts: readonly (string | false | undefined)[]): string =>
  parts.flatMap((part) => (part ? `${part}.` : [])).join(' ');

const MAX_ROLLS = 6;

export function tellRolls({ ruleset, rolls }: CommandRecord, from = 0): string[] {
  const told = rolls
    .slice(from, from + MAX_ROLLS)
    .map((roll) => tellRoll(ruleset, { ...roll, label: roll.purpose }));
  const more = rolls.length - from - told.length;
  return more > 0 ? [...told, counted(more, 'more roll follows', 'more rolls follow')] : told;
}

/** `Mara loses 3 hit points and is dying`, or undefined if nothing changed for the entry's subject. */
export function tellChanges(logged: CommandRecord): string | undefined {
  const subject = headlineOf(logged.events)?.character;
  const events = logged.events.filter((event) => 'character' in event && event.character === subject);
  const hitPoints = events.reduce(
    (sum, event) => sum + (event.type === 'hit-points-changed' ? event.by : 0),
    0,
  );
  const wound = events.findLast((event) => event.type === 'wound-changed');
  const unit = logged.ruleset.injury.kind === 'body-points' ? 'Body Point' : 'hit point';
  const level = wound && loggedLevel(logged.ruleset, wound.to);
  const ended = events.filter((event) => event.type === 'effect-changed' && event.to === 'ended').length;
  const changes = [
    ...(hitPoints === 0
      ? []
      : [`${hitPoints > 0 ? 'regains' : 'loses'} ${counted(Math.abs(hitPoints), unit)}`]),
    ...(level ? [`is ${inChat(level.name)}`] : []),
    ...events.flatMap((event) => tellChange(logged.ruleset, event, level?.id) ?? []),
    ...(ended > 0 ? [`loses ${counted(ended, 'effect')}`] : []),
  ];
  return changes.length > 0 ? `${subjectName(logged)} ${listed(withoutRepeats(changes), 'and')}` : undefined;
}

/** `is wounded`, `is prone` reads on as `is wounded`, `prone`. */
function withoutRepeats(phrases: readonly string[]): string[] {
  const verbOf = (phrase = ''): string => /^(is no longer|\S+) /.exec(phrase)?.[0] ?? '';
  return phrases.map((phrase, at) =>
    verbOf(phrase) === verbOf(phrases[at - 1]) ? phrase.slice(verbOf(phrase).length) : phrase,
  );
}

function tellChange(ruleset: Ruleset, event: Event, wound: string | undefined): string | undefined {
  if (event.type === 'points-changed')
    return `${event.by > 0 ? 'gains' : 'spends'} ${inChat(namePoints(ruleset, event.kind, Math.abs(event.by)))}`;
  if (event.type !== 'condition-changed' || event.name === wound) return undefined;
  if (event.from === null) return `is ${inChat(event.name)}`;
  return event.to === null && wound === undefined ? `is no longer ${inChat(event.name)}` : undefined;
}
