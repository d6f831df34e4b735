import { counted, listed } from '../../chat';
import { LIMITS } from '../../limits';
import { invalid, isRefusal, type Refusal } from '../../refusal';
import { eventOf } from '../../resolution/events';
import { type Rule, SHEETS } from '../../rule';
import type { Ruleset } from '../../rulesets/ruleset';
import { commandedAtPeace, type ForCharacter } from '../access';
import { sheetVisibility } from '../ownership';
import { diceOfRest, rest } from '../rest';
import type { Sheet } from '../sheet';
import { about, sentences, subjectName, summarizeAs, tellChanges, tellRolls } from '../tell';
import { checkAlive } from './attempt';

export const REST_LENGTHS = ['short', 'long'] as const;

/** The units add up. */
export interface RestCommand extends ForCharacter {
  readonly length?: (typeof REST_LENGTHS)[number];
  readonly weeks?: number;
  readonly days?: number;
  readonly hours?: number;
  readonly minutes?: number;
}

const UNITS = [
  ['week', 7 * 24 * 60],
  ['day', 24 * 60],
  ['hour', 60],
  ['minute', 1],
] as const;

export const restCharacter: Rule<RestCommand, { sheet: Sheet; minutes: number }> = {
  kind: 'character-rest',
  needs: () => [SHEETS],
  check(scene, command) {
    const sheet = commandedAtPeace(scene, command, 'It can rest when that has ended.');
    if (isRefusal(sheet)) return sheet;
    const minutes = checkAlive(scene.ruleset, sheet) ?? minutesOf(scene.ruleset, command);
    if (isRefusal(minutes)) return minutes;
    if (diceOfRest(scene.ruleset, sheet, minutes) <= LIMITS.dicePerRequest) return { sheet, minutes };
    return invalid(
      'too-many-dice',
      '',
      `So long a rest could take over ${LIMITS.dicePerRequest} dice. Split it in two.`,
    );
  },
  play: ({ ruleset }, { sheet, minutes }, dice) => [
    { type: 'rest-taken', ...about(sheet), minutes },
    ...rest(ruleset, sheet, minutes, dice),
  ],
  visibility: (_scene, { sheet }) => sheetVisibility(sheet),
  tell: (deed) =>
    sentences(
      `${subjectName(deed)} rests for ${tellTime(eventOf(deed.events, 'rest-taken')?.minutes ?? 0)}`,
      ...tellRolls(deed),
      tellChanges(deed) ?? 'Nothing changes',
    ),
  summarize: summarizeAs('rests'),
};

function minutesOf({ name, healing }: Ruleset, command: RestCommand): number | Refusal {
  const minutes = Math.floor(UNITS.reduce((sum, [unit, size]) => sum + (command[`${unit}s`] ?? 0) * size, 0));
  const units = '"minutes", "hours", "days" or "weeks"';
  if (command.length === undefined)
    return minutes > 0
      ? minutes
      : invalid('invalid-rest', '/hours', `Say how long the rest was, in ${units}.`);
  if (!healing.breaks)
    return invalid('invalid-rest', '/length', `${name} has no short and long rests. Give ${units}.`);
  return minutes > 0
    ? invalid('invalid-rest', '/length', `Give either a "length" or ${units}.`)
    : healing.breaks[command.length];
}

/** `3 days and 2 hours` */
function tellTime(minutes: number): string {
  const parts: string[] = [];
  let left = minutes;
  for (const [unit, size] of UNITS) {
    if (left >= size) parts.push(counted(Math.floor(left / size), unit));
    left %= size;
  }
  return listed(parts, 'and') || 'a moment';
}
