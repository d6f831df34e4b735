import { badField, Problem } from '../../platform/problems/problem';
import type { Available } from '../../rules/combat/available';
import { listed } from '../../rules/kernel/chat';
import { similarNames } from '../../rules/kernel/suggest';
import { rollableTraits } from '../catalog/rollable-traits';
import { nobodyIn } from '../catalog/nobody';
import { moveId } from '../encounters/move-id';
import { tableOffers } from './moves';
import { asking, type ChatProfile, type Intent } from './reading/intent';
import {
  asTyped,
  CHAT_LIMITS,
  isAmong,
  leadingWords,
  inQuotes,
  splitLabel,
  type TypedLine,
  UnreadLine,
  withoutPrefix,
} from './reading/line';
import {
  actingSheet,
  type ChatFight,
  type ChatTable,
  adviceOnDecision,
  fightOf,
  isSomeone,
} from './reading/table';
import { CHAT_VERBS, verbAt } from './verbs';
import { readRoll, startsAsRoll } from './verbs/dice';
import { readFightWords } from './verbs/fight-words';
import { sampleLines, usageOf } from './verbs/help';
import { macroNamed } from './verbs/macros';

const MOVE_ID = /^[\da-z]+-[\da-f]{14}$/i;

/** Tidies a line, and puts a macro's line in the place of its name. What a macro gives is not looked up again. */
export function expandLine(line: string, profile: ChatProfile): TypedLine {
  const typed = splitLabel(withoutPrefix(line));
  const [first = '', ...more] = typed.words.split(' ');
  const macro = verbAt(typed.words) ? undefined : macroNamed(profile, first);
  if (!macro) return typed;
  const saved = splitLabel(macro[1]);
  return { words: [saved.words, ...more].join(' '), label: typed.label ?? saved.label };
}

/** Works out what a line asks for. It throws help if the line has no one meaning. */
export async function readChatLine(table: ChatTable, typed: TypedLine): Promise<Intent> {
  const { label } = typed;
  if (typed.words.split(' ').length > CHAT_LIMITS.words)
    throw unreadableLine(`A line may have ${CHAT_LIMITS.words} words, and then a label after a "#".`);
  const words = withActorLast(table, typed.words);
  if (MOVE_ID.test(words)) return pressing(table, words.toLowerCase(), label);

  const called = verbAt(words || 'help');
  try {
    const intent =
      moveByText(table, words, label) ??
      (called && !mayBeAnswer(table, called.name)
        ? undefined
        : readFightWords(table, { rest: words, label })) ??
      (await called?.verb.read({ verb: called.name, rest: called.rest, label }, table)) ??
      (startsAsRoll(table, words) ? readRoll(table, { rest: words, label }) : undefined);
    if (intent) return intent;
  } catch (error) {
    if (!(error instanceof UnreadLine)) throw error;
    const usage = called
      ? usageOf(called.verb)
      : 'A label goes after a "#", and "help roll" says what else a roll takes.';
    throw unreadableLine(`${error.message} ${usage}`);
  }
  throw unreadableLine(helpWith(table, words));
}

const unreadableLine = (detail: string): Problem => badField('unreadable-line', '/line', detail);

/** These verbs are also answers, which they are taken for while a decision is awaited. */
const mayBeAnswer = ({ fight }: ChatTable, verb: string): boolean =>
  Boolean(fight?.encounter.pause) && ['pass', 'boost', 'character', 'trigger'].includes(verb);

/** Turns `as Wren: dodge` and `Wren: dodge` into `dodge as "Wren"`. */
function withActorLast(table: ChatTable, words: string): string {
  const [, named, afterColon] = /^(?:as )?([^:]+): (.+)$/i.exec(words) ?? [];
  if (named && afterColon && isSomeone(table)(named)) return `${withoutPrefix(afterColon)} as "${named}"`;
  const [, afterAs] = /^as (.+)$/i.exec(words) ?? [];
  const found =
    afterAs &&
    leadingWords(afterAs, CHAT_LIMITS.nameWords, (name) => (isSomeone(table)(name) ? name : undefined));
  return found && found.rest ? `${withoutPrefix(found.rest)} as "${found.meaning}"` : words;
}

const sending = ({ encounter }: ChatFight, offer: Available, label: string | undefined): Intent =>
  asking('doMove', { move: moveId(encounter, offer), label }, encounter.id);

function pressing(table: ChatTable, id: string, label: string | undefined): Intent {
  table.admit('doMove');
  const fight = table.isUndecided ? fightOf(table) : table.fight;
  if (!fight) throw new Problem(409, 'stale-move', 'That move is from a fight that is over.');
  const isPressed = (offer: Available): boolean => moveId(fight.encounter, offer) === id;
  const offer = fight.offers.find(isPressed);
  if (offer) return sending(fight, offer, label);
  if (tableOffers(fight.scene, fight.encounter).some(isPressed)) throw notYourMove(fight);
  throw staleMove();
}

export const staleMove = (): Problem =>
  new Problem(
    409,
    'stale-move',
    'That move is no longer on offer, or is not yours. Type "moves" for those that you have now.',
  );

/** Names whose move it is. Use it only for a move that was offered to the whole table, or it could name someone unseen. */
function notYourMove({ scene, encounter }: ChatFight): Problem {
  const sheet = scene.characters.get(encounter.pause?.prompt.combatant ?? encounter.active ?? '');
  const whose = sheet && scene.members.has(sheet.owner ?? '') ? `${sheet.name}'s player` : 'the game master';
  return new Problem(403, 'not-your-move', `That move is for ${whose} to make.`);
}

function moveByText({ fight }: ChatTable, words: string, label: string | undefined): Intent | undefined {
  const [only, another] = fight?.offers.filter(({ text }) => isAmong(words, [text, asTyped(text)])) ?? [];
  return fight && only && !another ? sending(fight, only, label) : undefined;
}

const MAX_MENDED = 3;

/** The lines that a mistyped one is close to. */
function mendedLines(table: ChatTable, words: string, moves: readonly string[]): string[] {
  const { ruleset, profile } = table;
  const [first = '', ...more] = words.split(' ');
  const traits = rollableTraits(ruleset, actingSheet(table) ?? nobodyIn(ruleset)).map(({ name }) =>
    name.toLowerCase(),
  );
  const verbs =
    more[0]?.toLowerCase() === 'vs'
      ? []
      : CHAT_VERBS.flatMap(({ names }) => names.filter((name) => name.length > 2));
  const starts = [...profile.macros.map(([name]) => name), ...traits, ...verbs];
  const [head = ''] = words.split(/ vs /i);
  const wholes = [...moves, ...starts.filter((start) => start.includes(' '))];
  const mended = [
    ...similarNames(first, starts)
      .filter((start) => more.length === 0 || !start.includes(' '))
      .map((start) => [start, ...more].join(' ')),
    ...similarNames(head, wholes).map((whole) => whole + words.slice(head.length)),
  ];
  return [...new Map(mended.map((line) => [line.toLowerCase(), line])).values()]
    .filter((line) => !isAmong(words, [line]))
    .slice(0, MAX_MENDED);
}

/** Says what the sender may have meant, or else what they could type now. */
function helpWith(table: ChatTable, words: string): string {
  const moves = table.fight?.offers.map(({ text }) => asTyped(text)) ?? [];
  const mended = mendedLines(table, words, moves);
  const samples = moves.length > 0 ? [...moves.slice(0, 1), 'moves'] : sampleLines(table);
  const advice = [
    mended.length > 0 && `Did you mean ${listed(inQuotes(mended), 'or')}?`,
    adviceOnDecision(table),
  ].filter(Boolean);
  if (advice.length === 0) advice.push(`Try ${listed(inQuotes(samples), 'or')}.`);
  return `"${words}" is not understood, so nothing was done. ${advice.join(' ')} "help" lists what you can type.`;
}
