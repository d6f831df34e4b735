import { nameKey } from '../../../rules/kernel/names';
import { leadingWords } from '../reading/line';
import { ATTACK_VERBS } from './attacks';
import { BELONGING_VERBS } from './belongings';
import { CHARACTER_VERBS } from './characters';
import { DICE_VERBS } from './dice';
import { HEALTH_VERBS } from './health';
import { helpVerb } from './help';
import { LINE_UP_VERBS } from './line-up';
import { macroVerbs } from './macros';
import { TURN_VERBS } from './turns';
import { VEHICLE_VERBS } from './vehicles';
import type { ChatVerb } from './verb';

const LONGEST_VERB = 3;

/** Help lists these first, because a table needs them first. */
const COMMONEST = [
  'attack',
  'cast',
  'end turn',
  'moves',
  'fight',
  'start',
  'award',
  'undo',
  'end fight',
  'new',
  'status',
  'sheet',
  'heal',
  'play',
];

const rank = ({ names }: ChatVerb): number =>
  COMMONEST.includes(names[0]) ? COMMONEST.indexOf(names[0]) : COMMONEST.length;

export const CHAT_VERBS: readonly ChatVerb[] = [
  ...DICE_VERBS,
  ...CHARACTER_VERBS,
  ...ATTACK_VERBS,
  ...TURN_VERBS,
  ...VEHICLE_VERBS,
  ...LINE_UP_VERBS,
  ...HEALTH_VERBS,
  ...BELONGING_VERBS,
  ...macroVerbs((word) => verbAt(word) !== undefined),
  helpVerb(() => CHAT_VERBS),
].sort((a, b) => rank(a) - rank(b));

const BY_NAME = new Map(
  CHAT_VERBS.flatMap((verb) => verb.names.map((name) => [nameKey(name), { verb, name }] as const)),
);

/** Finds the command that a line starts with, in any letter case and spacing. */
export function verbAt(words: string): { verb: ChatVerb; name: string; rest: string } | undefined {
  const found = leadingWords(words, LONGEST_VERB, (typed) => BY_NAME.get(nameKey(typed)));
  return found && { ...found.meaning, rest: found.rest };
}
