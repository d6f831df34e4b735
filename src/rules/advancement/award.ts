import { gmOnly } from '../campaigns/permission';
import { commanded, type ForCharacter, spokenVisibility } from '../characters/access';
import { withReason } from '../characters/commands/spend';
import type { GivenPoints } from '../characters/description';
import { gainPoints, pointsOf, readPoints } from '../characters/points';
import { rollerOf } from '../characters/rolls';
import type { Sheet } from '../characters/sheet';
import { about, sentences, subjectName, summarizeAs, tellChanges, tellRolls } from '../characters/tell';
import { plainDie } from '../dice/describe';
import { pointWith } from '../dice/points';
import type { Dice } from '../dice/roll';
import { LIMITS } from '../limits';
import { invalid, isRefusal } from '../refusal';
import { eventOf } from '../resolution/events';
import { type Rule, SHEETS } from '../rule';
import type { Ruleset } from '../rulesets/ruleset';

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
  play: ({ ruleset: game }, { sheet, points }, dice) => [
    { type: 'points-awarded', ...about(sheet) },
    ...Object.keys(points)
      .sort()
      .flatMap((kind) => gainPoints(game, sheet, kind, points[kind] ?? 0)),
    ...(falls(game, sheet, points, dice) ? [{ type: 'character-fell', character: sheet.id } as const] : []),
  ],
  visibility: (_scene, { sheet }) => spokenVisibility(sheet),
  tell(deed) {
    const gain = withReason(
      tellChanges(deed) ?? `${subjectName(deed)} can hold no more`,
      deed.command.reason,
    );
    const fall = eventOf(deed.events, 'character-fell') && `${subjectName(deed)} falls to evil`;
    return `${gain} ${sentences(...tellRolls(deed), fall)}`.trimEnd();
  },
  summarize: summarizeAs('is awarded points'),
};

/** Each new evil point is rolled for in turn, against the points held with it, until one brings the fall. */
function falls(game: Ruleset, sheet: Sheet, points: Points, dice: Dice): boolean {
  const evil = pointWith(game, 'corruption');
  if (!evil || sheet.fallen) return false;
  const spec = plainDie(game, { purpose: 'evil', character: rollerOf(sheet) }, evil.fallBonus);
  for (let gained = 1; gained <= (points[evil.id] ?? 0); gained++) {
    if (dice.roll(spec).total < pointsOf(sheet, evil.id) + gained) return true;
  }
  return false;
}
