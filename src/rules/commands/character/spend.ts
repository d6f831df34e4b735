import { spendCommand } from '../../combat/commands/spend';
import type { Encounter } from '../../combat/state/encounter';
import { inChat } from '../../kernel/chat';
import { SHEETS } from '../../kernel/log';
import { isRefusal } from '../../kernel/refusal';
import type { Cost } from '../../sheets/attempt';
import type { GivenPoints } from '../../sheets/creation/description';
import { about } from '../../sheets/events';
import { changePoints, planSpending } from '../../sheets/points';
import type { Sheet } from '../../sheets/sheet';
import type { Rule } from '../rule';
import { commanded, type ForCharacter, spokenVisibility } from './access';
import { playIn, runningFightOf, toldAs, visibilityOf } from './interlude';
import { tellChanges } from './tell';

export interface SpendCommand extends ForCharacter {
  readonly points: GivenPoints;
  /** What they buy, such as a change to the story. */
  readonly reason?: string;
}

interface Plan extends Pick<SpendCommand, 'reason'> {
  readonly sheet: Sheet;
  readonly points: Cost;
  readonly encounter?: Encounter;
}

/** In a running fight it is that fight's `spend`, which an undo can take back. */
export const spendPoints: Rule<SpendCommand, Plan> = {
  kind: 'character-spend',
  needs: () => [SHEETS],
  check(scene, command) {
    const sheet = commanded(scene, command);
    if (isRefusal(sheet)) return sheet;
    const fight = runningFightOf(scene, sheet);
    if (isRefusal(fight)) return fight;
    const points = planSpending(scene.ruleset, scene.actor, sheet, command.points);
    return isRefusal(points)
      ? points
      : { sheet, points, reason: command.reason, encounter: fight?.encounter };
  },
  play(scene, { sheet, points, reason, encounter }, dice) {
    const headline = { type: 'points-spent', ...about(sheet) } as const;
    if (!encounter)
      return [
        headline,
        ...Object.keys(points)
          .sort()
          .flatMap((kind) => changePoints(sheet, kind, -(points[kind] ?? 0))),
      ];
    return playIn(scene, encounter, dice, (fight) => {
      fight.emit(headline);
      return spendCommand.play(fight, { who: sheet.id, points, on: 'story', reason });
    });
  },
  visibility: (_scene, { sheet }, events) => visibilityOf(events, spokenVisibility(sheet)),
  tell: (logged) => withReason(tellChanges(logged) ?? '', logged.command.reason),
  summarize: toldAs('spends points').summarize,
};

export const withReason = (sentence: string, reason: string | undefined): string =>
  reason ? `${sentence}: ${inChat(reason)}${/[.!?]$/.test(reason) ? '' : '.'}` : `${sentence}.`;
