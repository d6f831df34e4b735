import { counted, inChat, listed } from '../chat';
import { tellRoll } from '../dice/tell';
import type { Event } from '../events';
import { trackOf } from '../resolution/wound-track';
import type { Deed, Summary } from '../rule';
import type { Ruleset } from '../rulesets/ruleset';
import type { Subject } from './events';
import { namePoints } from './points';
import type { NewSheet } from './sheet';

/** The fields that open the headline of an entry. */
export const about = ({ id, name, kind }: NewSheet): { character: string; subject: Subject } => ({
  character: id,
  subject: { name, kind },
});

export function headlineOf(
  events: readonly Event[],
): { type: string; character: string; subject: Subject } | undefined {
  for (const event of events) {
    if (event.type === 'character-created') return { type: event.type, ...about(event.sheet) };
    if ('subject' in event) return event;
  }
  return undefined;
}

export const subjectName = ({ events }: Deed): string =>
  inChat(headlineOf(events)?.subject.name ?? 'Someone');

/** The table hears what a player character did, without the numbers, and nothing of the game master's own. */
export const summarizeAs =
  (did: string) =>
  (deed: Deed): Summary => {
    const headline = headlineOf(deed.events);
    if (headline?.subject.kind !== 'pc')
      return { text: `${inChat(deed.actorName ?? 'Someone')} attends to a character.`, events: [] };
    const event = { type: headline.type, character: headline.character };
    return { text: `${subjectName(deed)} ${did}.`, events: [event] };
  };

export const sentences = (...parts: readonly (string | false | undefined)[]): string =>
  parts.flatMap((part) => (part ? `${part}.` : [])).join(' ');

const MOST_ROLLS = 6;

export function tellRolls({ ruleset, rolls }: Deed, from = 0): string[] {
  const told = rolls
    .slice(from, from + MOST_ROLLS)
    .map((roll) => tellRoll(ruleset, { ...roll, label: roll.purpose }));
  const more = rolls.length - from - told.length;
  return more > 0 ? [...told, counted(more, 'more roll follows', 'more rolls follow')] : told;
}

/** `Mara loses 3 hit points and is dying`, or undefined if nothing changed for the entry's subject. */
export function tellChanges(deed: Deed): string | undefined {
  const subject = headlineOf(deed.events)?.character;
  const events = deed.events.filter((event) => 'character' in event && event.character === subject);
  const hitPoints = events.reduce(
    (sum, event) => sum + (event.type === 'hit-points-changed' ? event.by : 0),
    0,
  );
  const wound = events.findLast((event) => event.type === 'wound-changed');
  const unit = deed.ruleset.injury.kind === 'body-points' ? 'Body Point' : 'hit point';
  const level = wound && trackOf(deed.ruleset).level(wound.to);
  const changes = [
    ...(hitPoints === 0
      ? []
      : [`${hitPoints > 0 ? 'regains' : 'loses'} ${counted(Math.abs(hitPoints), unit)}`]),
    ...(level ? [`is ${inChat(level.name)}`] : []),
    ...events.flatMap((event) => tellChange(deed.ruleset, event, level?.id) ?? []),
  ];
  return changes.length > 0 ? `${subjectName(deed)} ${listed(withoutRepeats(changes), 'and')}` : undefined;
}

/** `is wounded`, `is prone` reads on as `is wounded`, `prone`. */
function withoutRepeats(phrases: readonly string[]): string[] {
  const verbOf = (phrase = ''): string => /^(is no longer|\S+) /.exec(phrase)?.[0] ?? '';
  return phrases.map((phrase, at) =>
    verbOf(phrase) === verbOf(phrases[at - 1]) ? phrase.slice(verbOf(phrase).length) : phrase,
  );
}

function tellChange(game: Ruleset, event: Event, wound: string | undefined): string | undefined {
  if (event.type === 'points-changed')
    return `${event.by > 0 ? 'gains' : 'spends'} ${inChat(namePoints(game, event.kind, Math.abs(event.by)))}`;
  if (event.type !== 'condition-changed' || event.name === wound) return undefined;
  if (event.from === null) return `is ${inChat(event.name)}`;
  return event.to === null && wound === undefined ? `is no longer ${inChat(event.name)}` : undefined;
}
