import { LIMITS } from '../../kernel/limits';
import { SHEETS } from '../../kernel/log';
import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { tellTime, TIME_UNITS } from '../../kernel/time';
import type { Ruleset } from '../../rulesets/ruleset';
import { about } from '../../sheets/events';
import { sheetVisibility } from '../../sheets/ownership';
import { diceOfRest, rest } from '../../sheets/rest';
import type { Sheet } from '../../sheets/sheet';
import { eventOf } from '../events';
import type { Rule } from '../rule';
import { commandedAtPeace, type ForCharacter } from './access';
import { checkAlive } from './attempt';
import { sentences, subjectName, summarizeAs, tellChanges, tellRolls } from './tell';

export const REST_LENGTHS = ['short', 'long'] as const;

/** The units add up. */
export interface RestCommand extends ForCharacter {
  readonly length?: (typeof REST_LENGTHS)[number];
  readonly weeks?: number;
  readonly days?: number;
  readonly hours?: number;
  readonly minutes?: number;
}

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
  tell: (logged) =>
    sentences(
      `${subjectName(logged)} rests for ${tellTime(eventOf(logged.events, 'rest-taken')?.minutes ?? 0)}`,
      ...tellRolls(logged),
      tellChanges(logged) ?? 'Nothing changes',
    ),
  summarize: summarizeAs('rests'),
};

function minutesOf({ name, healing }: Ruleset, command: RestCommand): number | Refusal {
  const minutes = Math.floor(
    TIME_UNITS.reduce((sum, [unit, size]) => sum + (command[`${unit}s`] ?? 0) * size, 0),
  );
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
