import { succeeds } from '../../dice/outcome';
import { maxHitPoints } from '../../sheets/derived';
import { treat } from '../../sheets/healing';
import { gainCondition, isDead, levelOf, UNCONSCIOUS } from '../../sheets/health';
import { deathCheck, die, survive } from '../../sheets/injury';
import { traitFor } from '../../sheets/traits';
import type { Fight } from '../fight';
import { NONE } from '../state/prompt';
import type { PendingTreatment, Step } from '../state/step';
import { noteIfOut } from '../turns';
import { boost, offerBoost } from './boost';
import type { StepHandler } from './handler';

/** A roll against a difficulty, which points can still rescue. */
export const checkStep: StepHandler<'check'> = {
  ask(fight, { who, thrown, difficulty }) {
    if (!thrown || succeeds(fight.ruleset, thrown.total, difficulty)) return undefined;
    return offerBoost(fight, who, thrown, (best) => succeeds(fight.ruleset, best, difficulty));
  },

  take(fight, step, choice) {
    const { who, purpose, thrown, difficulty } = step;
    if (choice !== NONE && thrown) return [{ ...step, thrown: boost(fight, who, thrown, choice) }];
    const success = !thrown || succeeds(fight.ruleset, thrown.total, difficulty);
    fight.record?.({
      type: 'check-made',
      ...fight.by(who),
      purpose,
      total: thrown && thrown.total,
      difficulty,
      success,
    });
    conclude(fight, step, success);
    return [];
  },
};

function conclude(fight: Fight, { who, stake, thrown }: Step<'check'>, success: boolean): void {
  if (stake.on === 'ground') moveBy(fight, who, success ? stake.distance : stake.otherwise);
  else if (stake.on === 'patient' && success) heal(fight, who, stake.patient, stake.treatment, thrown?.total);
  else if (stake.on === 'consciousness' && !success) faint(fight, who);
  else if (stake.on === 'life') settleDeathRoll(fight, who, success);
}

function faint(fight: Fight, who: string): void {
  const wasAble = fight.isAble(who);
  fight.apply(gainCondition(fight.sheet(who), UNCONSCIOUS));
  noteIfOut(fight, who, wasAble);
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
  fight.record?.({ type: 'combatant-moved', ...fight.by(who), distance });
}

/** Outside a fight nobody is left dying. */
export function succumb(fight: Fight, who: string): void {
  if (levelOf(fight.ruleset, fight.sheet(who)).state === 'dying') perish(fight, who);
}

function perish(fight: Fight, who: string): void {
  fight.apply(die(fight.ruleset, fight.sheet(who)));
  noteIfOut(fight, who, true);
}

export function heal(fight: Fight, who: string, id: string, care: PendingTreatment, total?: number): void {
  const { ruleset } = fight;
  const patient = fight.sheet(id);
  if (isDead(ruleset, patient)) return;
  const healer = fight.sheet(who);
  const treatment = { kind: care.kind, trait: care.trait ?? traitFor(ruleset, healer, 'medicine') };
  const treated = { healer, patient, total, encounter: fight.id };
  fight.apply(fight.lend(who, (dice) => treat(ruleset, treatment, treated, dice)));
  const { wound, hitPointsLost } = fight.sheet(id).health;
  const hitPointsGained =
    maxHitPoints(ruleset, patient) === null ? null : patient.health.hitPointsLost - hitPointsLost;
  fight.record?.({ type: 'combatant-healed', ...fight.by(id), wound, hitPointsGained });
}

/** The roll of the mortally wounded, at the end of each round. */
export const surviveStep: StepHandler<'survive'> = {
  take(fight, { who }) {
    const woundCheck = deathCheck(fight.ruleset, fight.sheet(who), fight.id);
    if (!woundCheck) return [];
    const thrown = fight.force(who, woundCheck.roll);
    return [
      {
        do: 'check',
        who,
        purpose: 'survival',
        thrown,
        difficulty: woundCheck.difficulty,
        stake: { on: 'life' },
      },
    ];
  },
};
