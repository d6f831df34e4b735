import { type Difficulty, difficultyOf, succeeds } from '../dice/outcome';
import type { Dice } from '../dice/roll';
import type { Actor, Campaign } from '../kernel/campaign';
import { own } from '../kernel/objects';
import { gmOnly, gmOnlyIfStrict } from '../kernel/permission';
import { conflict, isRefusal, type Refusal } from '../kernel/refusal';
import { isCorrected } from '../kernel/revisions';
import { DAY, tellTime } from '../kernel/time';
import type { Ruleset } from '../rulesets/ruleset';
import { trackOf } from '../rulesets/wound-track';
import { checkNotForbidden } from './active-effects';
import { type Cost, spellCost } from './attempt';
import { minutesToWait, startCooldown } from './cooldowns';
import type { SheetChange } from './events';
import { findTrait } from './find-trait';
import { lighterLevel, recoverBodyPoints, regainHitPoints, setWound } from './healing';
import { isDead, isHurt, levelOf } from './health';
import { forcedRoll, rollerOf, totalOf } from './rolls';
import type { NewSheet } from './sheet';
import { type Trait, traitFor } from './traits';

/** How someone is healed by another. */
export interface Treatment {
  /** A spell gives back a roll of hit points; medicine lifts a level, or gives back Body Points by its total. */
  readonly kind: 'spell' | 'medicine';
  readonly trait: Trait;
  /** The total to reach, or undefined where any total does some good. */
  readonly difficulty?: number;
  /** The points that it costs the healer, whether or not it works. */
  readonly cost: Cost;
}

/** What this healer would roll for this patient, or why there is nothing to be done. */
export function treatmentFor(ruleset: Ruleset, healer: NewSheet, patient: NewSheet): Treatment | Refusal {
  const refusal = checkHealable(ruleset, patient);
  if (refusal) return refusal;
  const { injury } = trackOf(ruleset, patient);
  const trait = traitFor(ruleset, healer, 'medicine');
  if (injury.kind === 'hit-points')
    return { kind: 'spell', trait, difficulty: undefined, cost: spellCost(ruleset) ?? {} };
  const level = levelOf(ruleset, patient);
  const difficulty = injury.kind === 'track' ? own(ruleset.healing.treatment, level.id) : undefined;
  if (injury.kind === 'track' && difficulty === undefined)
    return conflict(
      'not-treatable',
      `Medicine does nothing for someone who is ${level.name}. Let them rest.`,
    );
  return { kind: 'medicine', trait, difficulty, cost: {} };
}

export function checkHealable(ruleset: Ruleset, patient: NewSheet): Refusal | undefined {
  if (isDead(ruleset, patient))
    return conflict('character-dead', `${patient.name} is dead, and past healing.`);
  return isHurt(ruleset, patient) ? undefined : conflict('not-hurt', `${patient.name} is not hurt.`);
}

export interface Treated {
  readonly healer: NewSheet;
  readonly patient: NewSheet;
  /** The total of the healer's roll. It is undefined for a success that was bought, or a spell that needed no roll. */
  readonly total: number | undefined;
  readonly encounter?: string;
}

/** The changes to the patient, once the healer has rolled. There are none if it failed. */
export function treat(
  ruleset: Ruleset,
  treatment: Omit<Treatment, 'cost'>,
  treated: Treated,
  dice: Dice,
): SheetChange[] {
  const { healer, patient, total, encounter } = treated;
  const { difficulty, trait } = treatment;
  if (difficulty !== undefined && total !== undefined && !succeeds(ruleset, total, difficulty)) return [];
  if (trackOf(ruleset, patient).injury.kind === 'track')
    return setWound(ruleset, patient, lighterLevel(ruleset, patient));
  if (treatment.kind === 'medicine')
    return recoverBodyPoints(ruleset, patient, total ?? difficulty ?? 0, dice, encounter);
  const roll = forcedRoll(
    ruleset,
    trait.rating,
    { purpose: 'healing', encounter },
    rollerOf(healer, trait.name),
  );
  return regainHitPoints(ruleset, patient, totalOf(dice, roll));
}

/** What a request may change about a treatment. */
export interface TreatmentFields {
  readonly trait?: string;
  /** What the trait rests on, if neither the sheet nor the game lists it. */
  readonly attribute?: string;
  readonly difficulty?: Difficulty;
}

/** The treatment that a request asks for, if its sender may ask for it. It serves in a fight and outside one. */
export function planTreatment(
  ruleset: Ruleset,
  actor: Actor,
  { healer, patient, encounter }: Omit<Treated, 'total'>,
  fields: TreatmentFields,
): Treatment | Refusal {
  const usual = treatmentFor(ruleset, healer, patient);
  if (isRefusal(usual)) return usual;
  const barred = usual.kind === 'spell' ? checkNotForbidden(healer, 'cast') : undefined;
  if (barred) return barred;
  const isLax = encounter !== undefined && !isCorrected(ruleset, 'healers-roll-a-healing-trait');
  if (isLax && usual.kind === 'spell' && fields.difficulty === undefined) return usual;

  const trait =
    fields.trait === undefined ? usual.trait : findTrait(ruleset, healer, fields.trait, fields.attribute);
  if (isRefusal(trait)) return trait;
  const skill = trait.skill ?? trait.id;
  const heals = isLax
    ? trait.attribute === usual.trait.attribute
    : skill === usual.trait.id || ruleset.purposes.medicine.skills?.includes(skill);
  // A spell has no difficulty until someone names one, so naming one can only make it harder.
  const overrules = !heals || (fields.difficulty !== undefined && usual.difficulty !== undefined);
  const refusal = overrules ? gmOnly(actor, 'change the trait or the difficulty of a treatment') : undefined;
  if (refusal) return refusal;
  const difficulty =
    fields.difficulty === undefined ? usual.difficulty : difficultyOf(ruleset, fields.difficulty);
  return isRefusal(difficulty) ? difficulty : { ...usual, trait, difficulty };
}

/** A healing spell just works, unless someone gives it a difficulty. */
export const needsNoRoll = ({ kind, difficulty }: Treatment): boolean =>
  kind === 'spell' && difficulty === undefined;

/**
 * Counts a healer's try at a patient, where the campaign is strict. A second within a day is for the game master to allow.
 * A spell is paid for each time, and is not counted.
 */
export function countTry(
  { actor, campaign = {} }: { readonly actor: Actor; readonly campaign?: Pick<Campaign, 'strict' | 'clock'> },
  { kind }: Pick<Treatment, 'kind'>,
  { healer, patient }: Pick<Treated, 'healer' | 'patient'>,
): SheetChange[] | Refusal {
  if (!campaign.strict || kind === 'spell') return [];
  const name = `treating:${patient.id}`;
  const wait = minutesToWait(campaign, healer, name);
  const again = `let ${healer.name} treat ${patient.name} again within a day. The next try is in ${tellTime(wait)}`;
  return (
    (wait > 0 ? gmOnlyIfStrict({ actor, campaign }, again) : undefined) ?? [
      startCooldown(campaign, healer, name, DAY),
    ]
  );
}
