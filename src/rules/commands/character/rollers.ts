import { isRefusal, type Refusal } from '../../kernel/refusal';
import { pointingAt } from '../../kernel/results';
import type { Effect } from '../../rulesets/effect';
import type { Cost } from '../../sheets/attempt';
import { after } from '../../sheets/evolve';
import { findCharacter } from '../../sheets/find-character';
import { checkMayCommand } from '../../sheets/ownership';
import type { Sheet } from '../../sheets/sheet';
import type { Trait } from '../../sheets/traits';
import type { Scene } from '../scene';
import { type PaidAttempt, planPaidAttempt, type SheetRollFields } from './attempt';

/** Plans several rolls of one command, so that a sheet which makes two cannot pay twice with the same point. */
export class RollPlanner {
  private readonly paid = new Map<string, Sheet>();

  constructor(private readonly scene: Scene) {}

  /** Finds someone whom the sender may have roll. An open sheet will do, if the roll takes nothing of the sender's choosing from it. */
  roller(
    typed: string,
    { characterPoints, fatePoint, heroPoints, luck, using }: SheetRollFields = {},
  ): Sheet | Refusal {
    const sheet = pointingAt('/character', findCharacter(this.scene, typed));
    if (isRefusal(sheet)) return sheet;
    const spends = [characterPoints, fatePoint, heroPoints, luck, using?.length].some(Boolean);
    const isFree = sheet.open && !spends && !this.scene.campaign.strict;
    return (isFree ? undefined : checkMayCommand(this.scene.actor, sheet)) ?? sheet;
  }

  plan(
    sheet: Sheet,
    trait: Trait,
    fields: SheetRollFields,
    effects?: readonly Effect[],
    cost?: Cost,
  ): PaidAttempt | Refusal {
    const now = this.paid.get(sheet.id) ?? sheet;
    const attempt = planPaidAttempt(this.scene, now, trait, fields, cost, effects);
    if (!isRefusal(attempt)) this.paid.set(sheet.id, after(now, attempt.payment));
    return attempt;
  }
}
