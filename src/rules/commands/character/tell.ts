import { VEHICLE_SENTENCES } from '../../combat/tell-vehicles';
import type { Roll } from '../../dice/roll';
import { tellPurpose, tellSpec, tellWorking } from '../../dice/tell';
import { counted, inChat, listed } from '../../kernel/chat';
import type { Summary } from '../../kernel/log';
import { defined, own } from '../../kernel/objects';
import { printRating } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import { hitPointName, loggedLevel } from '../../rulesets/wound-track';
import { about, type Subject } from '../../sheets/events';
import { tellCash } from '../../sheets/money/cash';
import { namePoints } from '../../sheets/points';
import type { NewSheet } from '../../sheets/sheet';
import type { PartLoss } from '../../sheets/vehicles/take-hit';
import type { CommandRecord } from '../command-record';
import { type Event, eventOf } from '../events';
import type { HeadlineType, ShownEvent } from '../shown-event';

export function headlineOf(
  events: readonly Event[],
): { type: HeadlineType; character: string; subject: Subject } | undefined {
  for (const event of events) {
    if (event.type === 'character-created') return { type: event.type, ...about(event.sheet) };
    if ('subject' in event && 'character' in event) return event;
  }
  return undefined;
}

export const subjectName = ({ events }: CommandRecord): string =>
  inChat(headlineOf(events)?.subject.name ?? 'Someone');

/** The table hears what a player character did, without the numbers, and nothing of the game master's own. */
export const summarizeAs =
  (did: string) =>
  (logged: CommandRecord): Summary<ShownEvent> => {
    const headline = headlineOf(logged.events);
    if (headline?.subject.kind !== 'pc')
      return { text: `${inChat(logged.actorName ?? 'Someone')} attends to a character.`, events: [] };
    const event = { type: headline.type, character: headline.character };
    return { text: `${subjectName(logged)} ${did}.`, events: [event] };
  };

export const sentences = (...parts: readonly (string | false | undefined)[]): string =>
  parts.flatMap((part) => (part ? `${part}.` : [])).join(' ');

const MAX_ROLLS = 6;

export function tellRolls({ ruleset, rolls }: Pick<CommandRecord, 'ruleset' | 'rolls'>, from = 0): string[] {
  const told = rolls.slice(from, from + MAX_ROLLS).map((roll) => tellForcedRoll(ruleset, roll));
  const more = rolls.length - from - told.length;
  return more > 0 ? [...told, counted(more, 'more roll follows', 'more rolls follow')] : told;
}

/** Why the rules call for a roll, where "for" and its purpose would not say it. */
const AIMS: Readonly<Record<string, string>> = {
  resistance: 'to resist',
  consciousness: 'to stay conscious',
  survival: 'to survive',
  recovery: 'to recover',
  location: 'for the part that is hit',
  endurance: 'to hold out',
  price: 'for the price',
  stun: 'for the length of the stun',
  minutes: 'for the minutes unconscious',
  evil: 'to resist evil',
  limit: 'to test its limit',
  'body-points': 'for Body Points',
};

/** How a sentence starts where no character makes the roll. */
const OPENINGS: Readonly<Record<string, string>> = {
  damage: 'Damage',
  resistance: 'Resistance',
  'game-master': 'The game master rolls',
};

/** `Mara rolls Physique 3D to resist: wild 2, dice 4 5 = 11` */
function tellForcedRoll(ruleset: Ruleset, roll: Roll): string {
  const { character, purpose } = roll;
  // The request's label is on every roll of the entry, and would only be repeated.
  const spec = tellSpec(ruleset, { ...roll, label: undefined });
  const what = character
    ? `${inChat(character.name)} rolls ${spec} ${own(AIMS, purpose) ?? `for ${tellPurpose(purpose)}`}`
    : `${own(OPENINGS, purpose) ?? `For ${tellPurpose(purpose)},`} ${spec}`;
  return `${what}: ${tellWorking(roll)}`;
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
  const unit = hitPointName(logged.ruleset);
  const level = wound && loggedLevel(logged.ruleset, wound.to);
  // After a cure, "is wounded" would read as a new wound.
  const mends = level && level.rank < loggedLevel(logged.ruleset, wound.from).rank;
  const ended = events.filter((event) => event.type === 'effect-changed' && event.to === 'ended').length;
  const changes = [
    ...(hitPoints === 0
      ? []
      : [`${hitPoints > 0 ? 'regains' : 'loses'} ${counted(Math.abs(hitPoints), unit)}`]),
    ...(level ? [`is ${mends ? 'now ' : ''}${inChat(level.name)}`] : []),
    ...events.flatMap((event) => tellChange(logged.ruleset, event, level?.id) ?? []),
  ];
  const name = subjectName(logged);
  const told = [
    changes.length > 0 && `${name} ${listed(withoutRepeats(changes), 'and')}`,
    ended > 0 && (ended === 1 ? `An effect on ${name} ends` : `${ended} effects on ${name} end`),
  ];
  return told.filter(Boolean).join('. ') || undefined;
}

export const partDamaged = ({ id, name }: NewSheet, loss: PartLoss): Event => ({
  type: 'part-damaged',
  combatant: id,
  name,
  ...defined(loss),
});

/** `Wanderer loses 1D of Maneuverability` */
export function tellPartLost(logged: CommandRecord): string | undefined {
  const lost = eventOf(logged.events, 'part-damaged');
  return lost && VEHICLE_SENTENCES['part-damaged'](lost, logged);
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
  if (event.type === 'cash-changed')
    return `${event.by > 0 ? 'gains' : 'spends'} ${inChat(tellCash(ruleset, Math.abs(event.by)))}`;
  if (event.type === 'skills-lowered') return `loses ${printRating(ruleset, event.by)} from every skill`;
  if (event.type !== 'condition-changed' || event.name === wound) return undefined;
  if (event.from === null) return `is ${inChat(event.name)}`;
  return event.to === null && wound === undefined ? `is no longer ${inChat(event.name)}` : undefined;
}
