import { succeeds } from '../../dice/outcome';
import { isRefusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import { maxHitPoints } from '../../sheets/derived';
import { findTrait } from '../../sheets/find-trait';
import { isDead, levelOf } from '../../sheets/health';
import { deathCheck, die, faint, survive } from '../../sheets/injury';
import type { Sheet } from '../../sheets/sheet';
import { type Trait, traitFor } from '../../sheets/traits';
import { treat } from '../../sheets/treatment';
import { endLasting } from '../expire';
import type { Fight } from '../fight';
import { NONE } from '../state/prompt';
import type { PendingTreatment, Step } from '../state/step';
import { recordIfOut } from '../turns';
import { holdersOf } from '../vehicles/seats';
import { boost, offerRescue } from './boost';
import type { StepHandler } from './handler';
import { concludeVehicleCheck } from './vehicle-checks';

/** A roll against a difficulty, which points can still rescue. */
export const checkStep: StepHandler<'check'> = {
  ask: (fight, { who, result, difficulty }) => offerRescue(fight, who, result, difficulty),

  take(fight, step, choice) {
    const { who, purpose, result, difficulty } = step;
    if (choice !== NONE && result) return [{ ...step, result: boost(fight, who, result, choice) }];
    const success = !result || succeeds(fight.ruleset, result.total, difficulty);
    fight.recordBy(who, {
      type: 'check-made',
      purpose,
      total: result && result.total,
      difficulty,
      success,
      ...(step.opponent && { opponent: step.opponent }),
    });
    const { consequence } = step;
    if ('carrier' in consequence) return concludeVehicleCheck(fight, step, consequence, success);
    conclude(fight, step, success);
    return consequence.on === 'teamwork' && success
      ? [{ do: 'combine', damage: 0, hit: null, rest: consequence.attacks }]
      : [];
  },
};

function conclude(fight: Fight, { who, consequence, result }: Step<'check'>, success: boolean): void {
  // A mount's ground counts for its rider, whose turn it is.
  if (consequence.on === 'ground')
    moveBy(
      fight,
      holdersOf(fight, who, 'rider').find(({ id }) => id === fight.state.active)?.id ?? who,
      success ? consequence.distance : consequence.otherwise,
    );
  else if (consequence.on === 'patient' && success)
    heal(fight, who, consequence.patient, consequence.treatment, result?.total);
  else if (consequence.on === 'consciousness' && !success) passOut(fight, who);
  else if (consequence.on === 'freedom' && success) endLasting(fight, who, 'hold');
  else if (consequence.on === 'composure' && success) endLasting(fight, who, 'reeling');
  else if (consequence.on === 'life') settleDeathRoll(fight, who, success);
}

function passOut(fight: Fight, who: string): void {
  const wasAble = fight.isAble(who);
  fight.apply(fight.withDiceOf(who, (dice) => faint(fight.ruleset, fight.sheet(who), dice, fight.id)));
  recordIfOut(fight, who, wasAble);
}

function settleDeathRoll(fight: Fight, who: string, survives: boolean): void {
  const sheet = fight.sheet(who);
  // The game master may have mended the wound while the roll waited for a decision.
  if (!deathCheck(fight.ruleset, sheet)) return;
  if (survives) fight.apply(survive(sheet));
  else perish(fight, who);
}

export function moveBy(fight: Fight, who: string, distance: number): void {
  fight.update(who, { moved: fight.combatant(who).moved + distance });
  fight.recordBy(who, { type: 'combatant-moved', distance });
}

/** Outside a fight nobody is left dying. */
export function succumb(fight: Fight, who: string): void {
  if (levelOf(fight.ruleset, fight.sheet(who)).state === 'dying') perish(fight, who);
}

function perish(fight: Fight, who: string): void {
  fight.apply(die(fight.ruleset, fight.sheet(who)));
  recordIfOut(fight, who, true);
}

export function heal(fight: Fight, who: string, id: string, care: PendingTreatment, total?: number): void {
  const { ruleset } = fight;
  const patient = fight.sheet(id);
  if (isDead(ruleset, patient)) return;
  const healer = fight.sheet(who);
  const treatment = { kind: care.kind, trait: healingTrait(ruleset, healer, care) };
  const treated = { healer, patient, total, encounter: fight.id };
  fight.apply(fight.withDiceOf(who, (dice) => treat(ruleset, treatment, treated, dice)));
  recordHealing(fight, patient);
}

/** @param patient the sheet as it was before */
export function recordHealing(fight: Fight, patient: Sheet): void {
  const { ruleset } = fight;
  const { id } = patient;
  const { wound, hitPointsLost } = fight.sheet(id).health;
  const hitPointsGained =
    maxHitPoints(ruleset, patient) === null ? null : patient.health.hitPointsLost - hitPointsLost;
  fight.recordBy(id, { type: 'combatant-healed', wound, hitPointsGained });
}

/** The trait that was named, unless it has left the sheet while the check waited for a decision. */
function healingTrait(ruleset: Ruleset, healer: Sheet, { trait, named }: PendingTreatment): Trait {
  const found = trait ?? (named && findTrait(ruleset, healer, named.trait, named.attribute));
  return found && !isRefusal(found) ? found : traitFor(ruleset, healer, 'medicine');
}

/** The roll of the mortally wounded, at the end of each round. */
export const surviveStep: StepHandler<'survive'> = {
  take(fight, { who }) {
    const woundCheck = deathCheck(fight.ruleset, fight.sheet(who), fight.id);
    if (!woundCheck) return [];
    const result = fight.rollForced(who, woundCheck.roll);
    return [
      {
        do: 'check',
        who,
        purpose: 'survival',
        result,
        difficulty: woundCheck.difficulty,
        consequence: { on: 'life' },
      },
    ];
  },
};
