import { counted, inChat } from '../../kernel/chat';
import { SHEETS } from '../../kernel/log';
import { gmOnly } from '../../kernel/permission';
import { conflict, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { allOf, allParts, pointingAt, under } from '../../kernel/results';
import type { SheetChange, Subject } from '../../sheets/events';
import { findCharacter } from '../../sheets/find-character';
import type { Sheet } from '../../sheets/sheet';
import { spokenVisibility } from '../character/access';
import { type Award, type AwardFields, checkEvilRolls, giveAward, readAward } from '../character/award';
import { sentences, tellChanges } from '../character/tell';
import type { CommandRecord } from '../command-record';
import { characterOf, type Event, eventOf } from '../events';
import type { Rule } from '../rule';
import type { Scene } from '../scene';
import { charactersNamed, checkNoFight, theParty } from './party';

export interface AdventureCommand {
  readonly name?: string;
}

const called = ({ name }: AdventureCommand): string =>
  name ? `The adventure “${inChat(name)}”` : 'The adventure';

/** Where advancement is paced, this closes the time for it. */
export const startAdventure: Rule<AdventureCommand, AdventureCommand> = {
  kind: 'adventure-start',
  needs: () => [],
  check: ({ actor, campaign }, command) =>
    gmOnly(actor, 'start an adventure') ??
    (campaign.adventures?.running
      ? conflict('adventure-running', 'An adventure is running. End it first.')
      : command),
  play: () => [{ type: 'adventure-started' }],
  tell: ({ command }) => `${called(command)} begins.`,
};

/** Its own `points` and `cash` go to each of the party. */
export interface EndAdventureCommand extends AdventureCommand, AwardFields {
  /** The party. It is the living player characters when left out. */
  readonly characters?: readonly string[];
  /** What single characters get besides. */
  readonly awards?: readonly (AwardFields & { readonly character: string })[];
}

type Awards = ReadonlyMap<Sheet, Award>;

export const endAdventure: Rule<EndAdventureCommand, Awards> = {
  kind: 'adventure-end',
  needs: () => [SHEETS],
  check(scene, command) {
    const awards =
      gmOnly(scene.actor, 'end an adventure') ??
      checkNoFight(scene, 'end the adventure') ??
      planAwards(scene, command);
    return isRefusal(awards) ? awards : (checkEvilRolls(scene.ruleset, [...awards.values()]) ?? awards);
  },
  play: ({ ruleset, characters }, awards, dice) => [
    { type: 'adventure-ended' },
    ...[...awards].flatMap(([sheet, award]) => giveAward(ruleset, sheet, award, dice)),
    ...[...characters.values()].flatMap(renewal),
  ],
  visibility({ characters }, _plan, events) {
    const sheets = events.flatMap((event) => characters.get(characterOf(event) ?? '') ?? []);
    return sheets.every((sheet) => spokenVisibility(sheet) === 'public') ? 'public' : 'private';
  },
  tell: (logged) => tellEnd(logged, () => true),
  summarize: (logged) => ({
    text: tellEnd(logged, ({ kind }) => kind === 'pc'),
    events: [{ type: 'adventure-ended' }],
  }),
};

const renewal = ({ id: character, options }: Sheet): SheetChange[] =>
  options.flatMap(({ used }, option) =>
    used > 0 ? { type: 'option-used', character, option, by: -used } : [],
  );

function planAwards(scene: Scene, command: EndAdventureCommand): Awards | Refusal {
  const { characters, points, cash } = command;
  const party = characters ? charactersNamed(scene, characters, '/characters') : theParty(scene);
  if (isRefusal(party)) return party;
  const isShared = (points ?? cash ?? characters) !== undefined;
  const shared = isShared ? readAward(scene.ruleset, command) : undefined;
  if (isRefusal(shared)) return shared;
  if (shared && party.length === 0)
    return invalid(
      'no-points',
      '/characters',
      'There is no living player character to award. Name the "characters".',
    );
  const extras = allOf(
    (command.awards ?? []).map((fields, at) => {
      const sheet = pointingAt('/character', findCharacter(scene, fields.character));
      return under(
        `/awards/${at}`,
        isRefusal(sheet) ? sheet : allParts(sheet, readAward(scene.ruleset, fields)),
      );
    }),
  );
  if (isRefusal(extras)) return extras;

  const awards = new Map(shared && party.map((sheet) => [sheet, shared]));
  for (const [sheet, award] of extras) awards.set(sheet, sumOf(award, awards.get(sheet)));
  return awards;
}

function sumOf(one: Award, other: Award = { points: {}, cash: 0 }): Award {
  const points = { ...other.points };
  for (const [kind, count] of Object.entries(one.points)) points[kind] = (points[kind] ?? 0) + count;
  return { points, cash: one.cash + other.cash };
}

const MAX_TOLD = 10;

function tellEnd(logged: CommandRecord<EndAdventureCommand>, isTold: (subject: Subject) => boolean): string {
  const awarded = logged.events.flatMap((event) =>
    event.type === 'points-awarded' && isTold(event.subject) ? event : [],
  );
  const gains = awarded.slice(0, MAX_TOLD).flatMap(({ character, subject }) => {
    const events = logged.events.filter((event: Event) => characterOf(event) === character);
    return [
      tellChanges({ ...logged, events }),
      eventOf(events, 'character-fell') && `${inChat(subject.name)} falls to evil`,
    ];
  });
  return sentences(
    `${called(logged.command)} ends`,
    ...gains,
    awarded.length > MAX_TOLD &&
      `${counted(awarded.length - MAX_TOLD, 'other is', 'others are')} rewarded too`,
    'Whatever is usable once an adventure is renewed',
  );
}
