import { SHEETS } from '../../kernel/log';
import { gmOnlyIfStrict } from '../../kernel/permission';
import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { isCorrected } from '../../kernel/revisions';
import { type Duration, DURATION_FIELDS, minutesIn, tellTime } from '../../kernel/time';
import type { Ruleset } from '../../rulesets/ruleset';
import { shortenCooldowns } from '../../sheets/cooldowns';
import { about } from '../../sheets/events';
import { sheetVisibility } from '../../sheets/ownership';
import type { Sheet } from '../../sheets/sheet';
import { restAlone } from '../../sheets/time/first-rest';
import { activityNamed, passTimeFor, type Stretch } from '../../sheets/time/pass-time';
import { eventOf } from '../events';
import type { Rule } from '../rule';
import { commandedAtPeace, type ForCharacter } from './access';
import { checkAlive } from './attempt';
import { sentences, subjectName, summarizeAs, tellChanges, tellRolls } from './tell';

export const REST_LENGTHS = ['short', 'long'] as const;

export interface RestCommand extends ForCharacter, Duration {
  readonly length?: (typeof REST_LENGTHS)[number];
  readonly activity?: string;
}

/** Time passes for one character, and the campaign's clock stands still. */
export const restCharacter: Rule<RestCommand, Stretch & { sheet: Sheet }> = {
  kind: 'character-rest',
  needs: () => [SHEETS],
  check(scene, command) {
    const sheet = commandedAtPeace(scene, command, 'It can rest when that has ended.');
    if (isRefusal(sheet)) return sheet;
    const minutes =
      gmOnlyIfStrict(scene, 'let a character rest') ??
      checkAlive(scene.ruleset, sheet) ??
      minutesOf(scene.ruleset, command);
    if (isRefusal(minutes)) return minutes;
    const activity = activityNamed(scene.ruleset, command.activity);
    return isRefusal(activity) ? activity : { sheet, minutes, activity };
  },
  play({ ruleset, campaign }, { sheet, ...stretch }, dice) {
    const { minutes } = stretch;
    const headline = { type: 'rest-taken', ...about(sheet), minutes } as const;
    if (!isCorrected(ruleset, 'rest-adds-up')) return [headline, ...restAlone(ruleset, sheet, minutes, dice)];
    return passTimeFor(ruleset, [sheet], stretch, dice).flatMap(({ changes, isBehind }) => [
      isBehind ? { ...headline, behind: true as const } : headline,
      ...changes,
      ...shortenCooldowns(campaign, sheet, minutes),
    ]);
  },
  visibility: (_scene, { sheet }) => sheetVisibility(sheet),
  tell(logged) {
    const { minutes = 0, behind } = eventOf(logged.events, 'rest-taken') ?? {};
    const counts = eventOf(logged.events, 'rested-changed')?.to;
    return sentences(
      `${subjectName(logged)} rests for ${tellTime(minutes)}`,
      ...tellRolls(logged),
      tellChanges(logged) ?? (counts ? 'Nothing changes yet' : 'Nothing changes'),
      behind && 'More rolls are due than one entry holds, and the next rest makes them',
    );
  },
  summarize: summarizeAs('rests'),
};

function minutesOf({ name, healing }: Ruleset, command: RestCommand): number | Refusal {
  const minutes = minutesIn(command);
  if (command.length === undefined)
    return minutes > 0
      ? minutes
      : invalid('invalid-rest', '/hours', `Say how long the rest was, in ${DURATION_FIELDS}.`);
  if (!healing.breaks)
    return invalid(
      'invalid-rest',
      '/length',
      `${name} has no short and long rests. Give ${DURATION_FIELDS}.`,
    );
  return minutes > 0
    ? invalid('invalid-rest', '/length', `Give either a "length" or ${DURATION_FIELDS}.`)
    : healing.breaks[command.length];
}
