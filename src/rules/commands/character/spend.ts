import { inChat } from '../../kernel/chat';
import { SHEETS } from '../../kernel/log';
import { gmOnly } from '../../kernel/permission';
import { isRefusal } from '../../kernel/refusal';
import { pointWith } from '../../rulesets/points';
import type { GivenPoints } from '../../sheets/creation/description';
import { about, type SheetChange } from '../../sheets/events';
import { payFor, readPoints } from '../../sheets/points';
import type { Sheet } from '../../sheets/sheet';
import type { Rule } from '../rule';
import { commandedAtPeace, type ForCharacter, spokenVisibility } from './access';
import { summarizeAs, tellChanges } from './tell';

export interface SpendCommand extends ForCharacter {
  readonly points: GivenPoints;
  /** What they buy, such as a change to the story. */
  readonly reason?: string;
}

export const spendPoints: Rule<SpendCommand, { sheet: Sheet; payment: SheetChange[] }> = {
  kind: 'character-spend',
  needs: () => [SHEETS],
  check(scene, command) {
    const { ruleset, actor } = scene;
    const sheet = commandedAtPeace(scene, command, 'Spend its points with the encounter’s commands.');
    if (isRefusal(sheet)) return sheet;
    const points = readPoints(ruleset, command.points);
    if (isRefusal(points)) return points;
    const evil = pointWith(ruleset, 'corruption');
    const atones = evil && points[evil.id] ? gmOnly(actor, `take away any ${evil.name}`) : undefined;
    const payment = atones ?? payFor(ruleset, sheet, points);
    return isRefusal(payment) ? payment : { sheet, payment };
  },
  play: (_scene, { sheet, payment }) => [{ type: 'points-spent', ...about(sheet) }, ...payment],
  visibility: (_scene, { sheet }) => spokenVisibility(sheet),
  tell: (logged) => withReason(tellChanges(logged) ?? '', logged.command.reason),
  summarize: summarizeAs('spends points'),
};

export const withReason = (sentence: string, reason: string | undefined): string =>
  reason ? `${sentence}: ${inChat(reason)}${/[.!?]$/.test(reason) ? '' : '.'}` : `${sentence}.`;
