import { plainDie } from '../../dice/describe';
import type { Dice } from '../../dice/roll';
import { inChat, listed } from '../../kernel/chat';
import { LIMITS } from '../../kernel/limits';
import { SHEETS } from '../../kernel/log';
import { own } from '../../kernel/objects';
import { gmOnly } from '../../kernel/permission';
import { invalid, isRefusal } from '../../kernel/refusal';
import { pointWith } from '../../rulesets/points';
import type { Ruleset } from '../../rulesets/ruleset';
import type { GivenPoints } from '../../sheets/creation/description';
import { about } from '../../sheets/events';
import { gainPoints, pointsOf, readPoints } from '../../sheets/points';
import { rollerOf } from '../../sheets/rolls';
import type { Sheet } from '../../sheets/sheet';
import type { CommandRecord } from '../command-record';
import { eventOf } from '../events';
import type { Rule } from '../rule';
import { commanded, type ForCharacter, spokenVisibility } from './access';
import { withReason } from './spend';
import { sentences, subjectName, summarizeAs, tellChanges, tellRolls } from './tell';

export interface AwardCommand extends ForCharacter {
  readonly points: GivenPoints;
  readonly reason?: string;
}

type Points = Readonly<Record<string, number>>;

export const awardPoints: Rule<AwardCommand, { sheet: Sheet; points: Points }> = {
  kind: 'character-award',
  needs: () => [SHEETS],
  check(scene, command) {
    const sheet = gmOnly(scene.actor, 'award points') ?? commanded(scene, command);
    if (isRefusal(sheet)) return sheet;
    const points = readPoints(scene.ruleset, command.points);
    if (isRefusal(points)) return points;
    const evil = pointWith(scene.ruleset, 'corruption');
    if (evil && (points[evil.id] ?? 0) > LIMITS.rollsPerBatch)
      return invalid(
        'too-many-dice',
        `/points/${evil.id}`,
        `Each takes a roll, so award at most ${LIMITS.rollsPerBatch} at once.`,
      );
    return { sheet, points };
  },
  play: ({ ruleset }, { sheet, points }, dice) => [
    { type: 'points-awarded', ...about(sheet) },
    ...Object.keys(points)
      .sort()
      .flatMap((kind) => gainPoints(ruleset, sheet, kind, points[kind] ?? 0)),
    ...(falls(ruleset, sheet, points, dice)
      ? [{ type: 'character-fell', character: sheet.id } as const]
      : []),
  ],
  visibility: (_scene, { sheet }) => spokenVisibility(sheet),
  tell(logged) {
    const gain = withReason(tellChanges(logged) ?? tellFull(logged), logged.command.reason);
    const fall = eventOf(logged.events, 'character-fell') && `${subjectName(logged)} falls to evil`;
    return `${gain} ${sentences(...tellRolls(logged), fall)}`.trimEnd();
  },
  summarize: summarizeAs('is awarded points'),
};

/** `Mara can hold no more luck` */
function tellFull(logged: CommandRecord<AwardCommand>): string {
  const { ruleset, command } = logged;
  const offered = readPoints(ruleset, command.points);
  const kinds = isRefusal(offered) ? [] : Object.keys(offered).sort();
  const names = kinds
    .flatMap((id) => own(ruleset.points, id) ?? [])
    .map(({ name, plural = `${name}s` }) => inChat(plural));
  return `${subjectName(logged)} can hold no more ${listed(names, 'or') || 'points'}`;
}

/** Each new evil point is rolled for in turn, against the points held with it, until one brings the fall. */
function falls(ruleset: Ruleset, sheet: Sheet, points: Points, dice: Dice): boolean {
  const evil = pointWith(ruleset, 'corruption');
  if (!evil || sheet.fallen) return false;
  const spec = plainDie(ruleset, { purpose: 'evil' }, rollerOf(sheet), evil.fallBonus);
  for (let gained = 1; gained <= (points[evil.id] ?? 0); gained++) {
    if (dice.roll(spec).total < pointsOf(sheet, evil.id) + gained) return true;
  }
  return false;
}
