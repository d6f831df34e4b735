import { difficultyOf } from '../../dice/outcome';
import { conflict, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { isCorrected } from '../../kernel/revisions';
import type { Ruleset } from '../../rulesets/ruleset';
import { checkNotForbidden } from '../../sheets/active-effects';
import { type Cost, spellCost } from '../../sheets/attempt';
import type { SheetChange } from '../../sheets/events';
import { findTrait } from '../../sheets/find-trait';
import type { Sheet } from '../../sheets/sheet';
import { type Trait, traitFor } from '../../sheets/traits';
import { countTry, needsNoRoll, planTreatment, type Treatment } from '../../sheets/treatment';
import { actionPenaltyOf, checkCost, pay, payForAttempt, planActionAttempt } from '../action-rolls';
import { stillLasting } from '../expire';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';
import type { Consequence, PendingTreatment, Step } from '../state/step';
import { heal } from '../steps/check';
import { type ActBody, type ActionCheck, instantAction, type PlannedAction } from './planned-action';

/** An action that is a roll, with or without a difficulty. */
interface RolledAction {
  readonly purpose: string;
  readonly trait: Trait;
  readonly difficulty: number | undefined;
  readonly cost?: Cost;
  /** What the attempt does to sheets, whatever is rolled. */
  readonly changes?: readonly SheetChange[];
  readonly consequence?: Consequence;
  /** What comes of a roll that has no difficulty to meet. */
  readonly anyway?: (fight: Fight, total: number | undefined) => void;
}

export function planRolledAction(
  fight: ReadonlyFight,
  who: Combatant,
  body: ActBody,
  action: RolledAction,
): PlannedAction | Refusal {
  const { purpose, trait, difficulty, cost, changes = [], consequence = { on: 'nothing' }, anyway } = action;
  const attempt =
    checkCost(fight, who.id, cost) ??
    planActionAttempt(fight, who.id, { purpose, trait, penalty: actionPenaltyOf(fight, who) }, body);
  if (isRefusal(attempt)) return attempt;

  return {
    play(fight): Step[] {
      pay(fight, who.id, cost);
      payForAttempt(fight, who.id, attempt);
      fight.apply(changes);
      const result = attempt && fight.roll(who.id, attempt);
      if (difficulty !== undefined)
        return [{ do: 'check', who: who.id, purpose, result, difficulty, consequence }];
      anyway?.(fight, result?.total);
      return [];
    },
  };
}

const difficultyIn = ({ ruleset }: ReadonlyFight, { difficulty }: ActBody): number | undefined | Refusal =>
  difficulty === undefined ? undefined : difficultyOf(ruleset, difficulty);

const traitOr = (
  fight: ReadonlyFight,
  who: Combatant,
  { trait, attribute }: ActBody,
  usual: Trait | Refusal,
) => (trait === undefined ? usual : findTrait(fight.ruleset, fight.sheet(who.id), trait, attribute));

export const useSkill: ActionCheck = (fight, who, body) => {
  const trait = traitOr(
    fight,
    who,
    body,
    invalid('missing-trait', '/trait', 'Name the skill or attribute to roll.'),
  );
  if (isRefusal(trait)) return trait;
  const difficulty = difficultyIn(fight, body);
  return isRefusal(difficulty)
    ? difficulty
    : planRolledAction(fight, who, body, { purpose: 'check', trait, difficulty });
};

export const castSpell: ActionCheck = (fight, who, body) => {
  const sheet = fight.sheet(who.id);
  const trait =
    checkNotForbidden(sheet, 'cast') ?? traitOr(fight, who, body, traitFor(fight.ruleset, sheet, 'spell'));
  if (isRefusal(trait)) return trait;
  if (trait.rating === 0) return conflict('no-dice', `${fight.name(who.id)} has no dice in ${trait.name}.`);
  const difficulty = difficultyIn(fight, body);
  if (isRefusal(difficulty)) return difficulty;
  return planRolledAction(fight, who, body, {
    purpose: 'spell',
    trait,
    difficulty,
    cost: spellCost(fight.ruleset),
  });
};

export const rally: ActionCheck = (fight, who, body) => {
  if (!stillLasting(fight, who.reeling))
    return conflict('not-reeling', `${fight.name(who.id)} is not reeling.`);
  return planRolledAction(fight, who, body, {
    purpose: 'rally',
    trait: traitFor(fight.ruleset, fight.sheet(who.id), 'consciousness'),
    difficulty: fight.combat.options.massiveDamage?.difficulty,
    consequence: { on: 'composure' },
  });
};

export const giveTreatment: ActionCheck = (fight, who, body, target, actor) => {
  const patient = (target ?? who).id;
  const healer = fight.sheet(who.id);
  const treatment = planTreatment(
    fight.ruleset,
    actor,
    { healer, patient: fight.sheet(patient), encounter: fight.id },
    body,
  );
  if (isRefusal(treatment)) return treatment;
  const { kind, trait, difficulty, cost } = treatment;
  const pending = pendingTreatment(fight.ruleset, healer, kind, body);
  const anyway = (fight: Fight, total?: number): void => heal(fight, who.id, patient, pending, total);

  if (needsNoRoll(treatment))
    return (
      checkCost(fight, who.id, cost) ?? {
        ...instantAction((fight) => {
          pay(fight, who.id, cost);
          anyway(fight);
        }),
        unrolled: true,
      }
    );
  const changes = countTry({ actor, campaign: fight.scene.campaign }, treatment, {
    healer,
    patient: fight.sheet(patient),
  });
  if (isRefusal(changes)) return changes;
  const consequence = { on: 'patient', patient, treatment: pending } as const;
  return planRolledAction(fight, who, body, {
    purpose: kind,
    trait,
    difficulty,
    cost,
    changes,
    consequence,
    anyway,
  });
};

function pendingTreatment(
  ruleset: Ruleset,
  healer: Sheet,
  kind: Treatment['kind'],
  { trait, attribute }: ActBody,
): PendingTreatment {
  if (!isCorrected(ruleset, 'pauses-hold-references'))
    return { kind, trait: traitFor(ruleset, healer, 'medicine') };
  return trait !== undefined && isCorrected(ruleset, 'healers-roll-a-healing-trait')
    ? { kind, named: { trait, attribute } }
    : { kind };
}
