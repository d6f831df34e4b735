import { gmOnly } from '../../campaigns/permission';
import { inChat } from '../../chat';
import { pointWith } from '../../dice/points';
import { isRefusal } from '../../refusal';
import { type Rule, SHEETS } from '../../rule';
import { commandedAtPeace, type ForCharacter, spokenVisibility } from '../access';
import type { GivenPoints } from '../description';
import type { SheetChange } from '../events';
import { payFor, readPoints } from '../points';
import type { Sheet } from '../sheet';
import { about, summarizeAs, tellChanges } from '../tell';

export interface SpendCommand extends ForCharacter {
  readonly points: GivenPoints;
  /** What they buy, such as a change to the story. */
  readonly reason?: string;
}

export const spendPoints: Rule<SpendCommand, { sheet: Sheet; payment: SheetChange[] }> = {
  kind: 'character-spend',
  needs: () => [SHEETS],
  check(scene, command) {
    const { ruleset: game, actor } = scene;
    const sheet = commandedAtPeace(scene, command, 'Spend its points with the encounter’s commands.');
    if (isRefusal(sheet)) return sheet;
    const points = readPoints(game, command.points);
    if (isRefusal(points)) return points;
    const evil = pointWith(game, 'corruption');
    const atones = evil && points[evil.id] ? gmOnly(actor, `take away any ${evil.name}`) : undefined;
    const payment = atones ?? payFor(game, sheet, points);
    return isRefusal(payment) ? payment : { sheet, payment };
  },
  play: (_scene, { sheet, payment }) => [{ type: 'points-spent', ...about(sheet) }, ...payment],
  visibility: (_scene, { sheet }) => spokenVisibility(sheet),
  tell: (deed) => withReason(tellChanges(deed) ?? '', deed.command.reason),
  summarize: summarizeAs('spends points'),
};

export const withReason = (sentence: string, reason: string | undefined): string =>
  reason ? `${sentence}: ${inChat(reason)}${/[.!?]$/.test(reason) ? '' : '.'}` : `${sentence}.`;
