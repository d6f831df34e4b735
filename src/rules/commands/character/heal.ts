import { type Difficulty, succeeds } from '../../dice/outcome';
import type { Dice } from '../../dice/roll';
import { inChat } from '../../kernel/chat';
import { SHEETS } from '../../kernel/log';
import { checkVersion, gmOnly } from '../../kernel/permission';
import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import { levelNamed, trackOf } from '../../rulesets/wound-track';
import { aftercare } from '../../sheets/aftercare';
import { checkModifiers } from '../../sheets/attempt';
import { shortenCooldowns } from '../../sheets/cooldowns';
import { about, type SheetChange } from '../../sheets/events';
import { after } from '../../sheets/evolve';
import { findCharacter } from '../../sheets/find-character';
import { regainHitPoints, setWound } from '../../sheets/healing';
import { levelOf } from '../../sheets/health';
import { checkMayCommand, mayHelp, sheetVisibility } from '../../sheets/ownership';
import { payFor } from '../../sheets/points';
import type { Sheet } from '../../sheets/sheet';
import {
  checkHealable,
  countTry,
  needsNoRoll,
  planTreatment,
  treat,
  type Treatment,
} from '../../sheets/treatment';
import { type Event, eventOf } from '../events';
import { tellRollAt } from '../roll/check';
import { checkResolved } from '../roll/events';
import type { Rule } from '../rule';
import type { Scene } from '../scene';
import { checkNotFighting, commandedAtPeace, type ForCharacter } from './access';
import { checkCanAct, type PaidAttempt, planPaidAttempt, type SheetRollFields } from './attempt';
import { sentences, subjectName, summarizeAs, tellChanges, tellRolls } from './tell';

export interface HealCommand extends ForCharacter, Omit<SheetRollFields, 'purpose'> {
  /** The patient itself when left out. */
  readonly healer?: string;
  readonly trait?: string;
  readonly difficulty?: Difficulty;
  /** The game master's word, without a roll: the level to heal to, or the hit points to give back. */
  readonly wound?: string;
  readonly hitPoints?: number;
}

interface PaidTreatment extends PaidAttempt {
  readonly healer: Sheet;
  readonly treatment: Treatment;
}

interface Plan {
  readonly patient: Sheet;
  readonly care: PaidTreatment | SheetChange[];
}

const IN_A_FIGHT =
  'There, a healer who is in the fight too sends "act" with "heal", or the game master sends "adjust".';
const PURPOSE = 'medicine';

export const healCharacter: Rule<HealCommand, Plan> = {
  kind: 'character-heal',
  needs: () => [SHEETS],
  check(scene, command) {
    const patient = findCharacter(scene, command.character);
    if (isRefusal(patient)) return patient;
    // Without a healer the patient treats itself, so the sender must command it.
    const isHelped = command.healer !== undefined && mayHelp(scene.actor, patient);
    const refusal =
      (isHelped ? undefined : checkMayCommand(scene.actor, patient)) ??
      checkVersion(patient, command.ifVersion) ??
      checkNotFighting(scene, patient, IN_A_FIGHT);
    if (refusal) return refusal;
    const outright = command.wound !== undefined || command.hitPoints !== undefined;
    const care = outright
      ? planOutright(scene, patient, command)
      : planPaidTreatment(scene, patient, command);
    return isRefusal(care) ? care : { patient, care };
  },
  play: ({ ruleset }, { patient, care }, dice) =>
    Array.isArray(care)
      ? [{ type: 'treatment-given', ...about(patient), healer: null, success: true }, ...care]
      : playTreatment(ruleset, patient, care, dice),
  visibility: (_scene, { patient, care }) =>
    sheetVisibility(Array.isArray(care) || care.healer.open ? patient : care.healer),
  tell(logged) {
    const checked = logged.rolls[0]?.purpose === PURPOSE;
    const byWord = eventOf(logged.events, 'treatment-given')?.healer === null;
    const rest = sentences(
      byWord && `${inChat(logged.actorName ?? 'Someone')} heals ${subjectName(logged)}`,
      ...tellRolls(logged, checked ? 1 : 0),
      tellChanges(logged) ?? `${subjectName(logged)} is no better`,
    );
    return checked ? `${tellRollAt(logged, 0)} ${rest}` : rest;
  },
  summarize: summarizeAs('is treated'),
};

function planOutright(
  { actor, ruleset }: Scene,
  patient: Sheet,
  command: HealCommand,
): SheetChange[] | Refusal {
  const refusal = gmOnly(actor, 'heal without a roll') ?? checkHealable(ruleset, patient);
  if (refusal) return refusal;
  const { wound, hitPoints, healer } = command;
  if (healer !== undefined)
    return invalid('invalid-healing', '/healer', 'Send either a "healer", who rolls, or the result.');
  if (trackOf(ruleset, patient).countsPoints) {
    if (wound === undefined) return regainHitPoints(ruleset, patient, hitPoints ?? 0);
    return invalid(
      'invalid-healing',
      '/wound',
      'The patient counts hit points. Send the "hitPoints" to give back.',
    );
  }
  if (hitPoints !== undefined)
    return invalid(
      'invalid-healing',
      '/hitPoints',
      'The patient has wound levels. Send the "wound" to heal to.',
    );
  const level = levelNamed(trackOf(ruleset, patient), wound ?? '');
  if (isRefusal(level)) return level;
  const current = levelOf(ruleset, patient);
  if (level.rank >= current.rank || level.stun?.lingers === false)
    return invalid(
      'invalid-healing',
      '/wound',
      `${patient.name} is ${current.name}. Name a lighter level that lasts.`,
    );
  return setWound(ruleset, patient, level);
}

function planPaidTreatment(scene: Scene, patient: Sheet, command: HealCommand): PaidTreatment | Refusal {
  const { ruleset, actor } = scene;
  const healer = commandedAtPeace(scene, { character: command.healer ?? patient.id }, IN_A_FIGHT);
  if (isRefusal(healer)) return healer;
  const treatment = planTreatment(ruleset, actor, { healer, patient }, command);
  if (isRefusal(treatment)) return treatment;

  if (needsNoRoll(treatment)) {
    if (command.faces)
      return invalid('invalid-healing', '/faces', 'Send the die as "entered", with the purpose "healing".');
    const payment =
      checkCanAct(ruleset, healer) ??
      checkModifiers(ruleset, command) ??
      payFor(ruleset, healer, treatment.cost);
    return isRefusal(payment) ? payment : { healer, treatment, roll: undefined, payment };
  }
  const attempt = planPaidAttempt(
    scene,
    healer,
    treatment.trait,
    { ...command, purpose: PURPOSE },
    undefined,
    treatment.cost,
  );
  if (isRefusal(attempt)) return attempt;
  const counted = countTry(scene, treatment, { healer, patient });
  if (isRefusal(counted)) return counted;
  const forgotten = shortenCooldowns(scene.campaign, after(healer, counted));
  return { roll: attempt.roll, payment: [...attempt.payment, ...counted, ...forgotten], healer, treatment };
}

function playTreatment(
  ruleset: Ruleset,
  patient: Sheet,
  { healer, treatment, roll, payment }: PaidTreatment,
  dice: Dice,
): Event[] {
  const { difficulty } = treatment;
  const thrown = roll && dice.roll(roll.spec, roll.preset);
  const success = !thrown || difficulty === undefined || succeeds(ruleset, thrown.total, difficulty);
  const changes = treat(ruleset, treatment, { healer, patient, total: thrown?.total }, dice);
  const paid = after(patient, healer.id === patient.id ? payment : []);
  return [
    { type: 'treatment-given', ...about(patient), healer: healer.id, success },
    ...payment,
    ...(thrown && difficulty !== undefined ? [checkResolved(ruleset, thrown, 0, difficulty)] : []),
    ...changes,
    ...(success ? aftercare(ruleset, patient, after(paid, changes), dice) : []),
  ];
}
