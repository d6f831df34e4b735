import { plainDie } from '../../dice/describe';
import type { Dice } from '../../dice/roll';
import { inChat, listed } from '../../kernel/chat';
import { LIMITS } from '../../kernel/limits';
import { SHEETS } from '../../kernel/log';
import { own } from '../../kernel/objects';
import { gmOnly } from '../../kernel/permission';
import { invalid, isRefusal, Refusal } from '../../kernel/refusal';
import { pointWith } from '../../rulesets/points';
import type { Ruleset } from '../../rulesets/ruleset';
import type { GivenPoints } from '../../sheets/creation/description';
import { about, type CharacterEvent } from '../../sheets/events';
import { cashThatFits, changeCash } from '../../sheets/money/cash';
import { gainPoints, pointsOf, readPoints } from '../../sheets/points';
import { rollerOf } from '../../sheets/rolls';
import type { Sheet } from '../../sheets/sheet';
import type { CommandRecord } from '../command-record';
import { eventOf } from '../events';
import type { Rule } from '../rule';
import { commanded, type ForCharacter, spokenVisibility } from './access';
import { withReason } from './spend';
import { sentences, subjectName, summarizeAs, tellChanges, tellRolls } from './tell';

/** Points, cash or both. */
export interface AwardFields {
  readonly points?: GivenPoints;
  readonly cash?: number;
}

export interface AwardCommand extends ForCharacter, AwardFields {
  readonly reason?: string;
}

type Points = Readonly<Record<string, number>>;

export interface Award {
  readonly points: Points;
  readonly cash: number;
}

export function readAward(ruleset: Ruleset, { points: given, cash = 0 }: AwardFields): Award | Refusal {
  const points = given === undefined && cash > 0 ? {} : readPoints(ruleset, given ?? {});
  return isRefusal(points) ? points : { points, cash };
}

/** Each evil point takes a roll. */
export function checkEvilRolls(ruleset: Ruleset, awards: readonly Award[]): Refusal | undefined {
  const evil = pointWith(ruleset, 'corruption')?.id;
  const rolls = awards.reduce((sum, { points }) => sum + (own(points, evil ?? '') ?? 0), 0);
  if (rolls <= LIMITS.rollsPerBatch) return undefined;
  return invalid(
    'too-many-dice',
    `/points/${evil}`,
    `Each takes a roll, so award at most ${LIMITS.rollsPerBatch} at once.`,
  );
}

export const giveAward = (
  ruleset: Ruleset,
  sheet: Sheet,
  { points, cash }: Award,
  dice: Dice,
): CharacterEvent[] => [
  { type: 'points-awarded', ...about(sheet) },
  ...Object.keys(points)
    .sort()
    .flatMap((kind) => gainPoints(ruleset, sheet, kind, points[kind] ?? 0)),
  ...changeCash(sheet, cashThatFits(sheet, cash)),
  ...(falls(ruleset, sheet, points, dice) ? [{ type: 'character-fell', character: sheet.id } as const] : []),
];

export const awardPoints: Rule<AwardCommand, { sheet: Sheet; award: Award }> = {
  kind: 'character-award',
  needs: () => [SHEETS],
  check(scene, command) {
    const sheet = gmOnly(scene.actor, 'award points') ?? commanded(scene, command);
    if (isRefusal(sheet)) return sheet;
    const award = readAward(scene.ruleset, command);
    return isRefusal(award) ? award : (checkEvilRolls(scene.ruleset, [award]) ?? { sheet, award });
  },
  play: ({ ruleset }, { sheet, award }, dice) => giveAward(ruleset, sheet, award, dice),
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
  const offered = readPoints(ruleset, command.points ?? {});
  const kinds = isRefusal(offered) ? [] : Object.keys(offered).sort();
  const names = kinds
    .flatMap((id) => own(ruleset.points, id) ?? [])
    .map(({ name, plural = `${name}s` }) => inChat(plural));
  if (command.cash) names.push('cash');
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
