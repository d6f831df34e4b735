import { isRefusal, type Refusal } from '../../kernel/refusal';
import { pointingAt } from '../../kernel/results';
import type { Effect } from '../../rulesets/effect';
import type { Cost } from '../../sheets/attempt';
import { after } from '../../sheets/evolve';
import { findCharacter } from '../../sheets/find-character';
import { checkMayCommand } from '../../sheets/ownership';
import type { Sheet } from '../../sheets/sheet';
import type { TaskFields } from '../../sheets/situations';
import type { Trait } from '../../sheets/traits';
import type { Scene } from '../scene';
import { type PaidAttempt, planPaidAttempt, type SheetRollFields } from './attempt';

type RollChoices = SheetRollFields & Pick<TaskFields, 'basedOn' | 'situations'>;

/** Whatever spends from a sheet or changes its roll is for its player and the game master to choose. */
const OWNERS_CHOICES = [
  'characterPoints',
  'fatePoint',
  'heroPoints',
  'luck',
  'using',
  'modifiers',
  'wildDie',
  'actions',
  'faces',
  'purpose',
  'basedOn',
  'situations',
] as const satisfies (keyof RollChoices)[];

/** A form may send every field, so an empty list, a zero and a single action count as left out. */
function changesRoll(field: keyof RollChoices, fields: RollChoices): boolean {
  const value = fields[field];
  if (field === 'actions') return (fields.actions ?? 1) > 1;
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

/** Plans several rolls of one command, so that a sheet which makes two cannot pay twice with the same point. */
export class RollPlanner {
  private readonly paid = new Map<string, Sheet>();

  constructor(private readonly scene: Scene) {}

  /** Finds someone whom the sender may have roll. Another's open sheet will do, if it rolls as it stands. */
  roller(typed: string, fields: RollChoices = {}): Sheet | Refusal {
    const { actor, campaign } = this.scene;
    const sheet = pointingAt('/character', findCharacter(this.scene, typed));
    if (isRefusal(sheet)) return sheet;
    const refusal = checkMayCommand(actor, sheet);
    if (!refusal || !sheet.open || campaign.strict) return refusal ?? sheet;
    const chosen = OWNERS_CHOICES.find((field) => changesRoll(field, fields));
    return chosen ? refusal.followedBy(`Without "${chosen}", its open sheet can roll for you.`) : sheet;
  }

  plan(
    sheet: Sheet,
    trait: Trait,
    fields: SheetRollFields,
    effects?: readonly Effect[],
    cost?: Cost,
  ): PaidAttempt | Refusal {
    const now = this.paid.get(sheet.id) ?? sheet;
    const attempt = planPaidAttempt(this.scene, now, trait, fields, effects, cost);
    if (!isRefusal(attempt)) this.paid.set(sheet.id, after(now, attempt.payment));
    return attempt;
  }
}
