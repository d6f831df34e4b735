import type { RollRef } from '../../dice/roll';
import type { Treatment } from '../../sheets/healing';
import type { DefensePlan, Strike } from './attack';
import { NONE } from './prompt';
import type { RolledTotal, Total } from './totals';

/** What stands between an attack and its target. */
export interface Protection {
  /** A dodge or parry made against this very attack, which points can still raise. */
  readonly evasion: RolledTotal | null;
  readonly block: string | null;
  readonly ward: number;
}

/** Someone who may protect another with a spell, and the spell if it has been chosen. */
export interface Caster {
  readonly who: string;
  readonly given: DefensePlan | null;
}

/** A blow that has landed, and all that has been rolled for it. */
export interface LandedBlow {
  readonly strike: Strike;
  readonly damage: Total;
  /** What a block and a spell take off. */
  readonly stopped: number;
  readonly resistance: Total;
}

/** A treatment that has been paid for. Only in revision 1 does it keep a copy of the healer's trait. */
export type PendingTreatment = Pick<Treatment, 'kind'> & Partial<Pick<Treatment, 'trait'>>;

/** What hangs on a check. */
export type Consequence =
  | { readonly on: 'nothing' | 'consciousness' | 'life' }
  | { readonly on: 'ground'; readonly distance: number; readonly otherwise: number }
  | { readonly on: 'patient'; readonly patient: string; readonly treatment: PendingTreatment };

/** Steps are logged with a pause, so they are plain JSON, and refer to gear and rolls without copying them. */
interface Steps {
  defend: { strike: Strike; given: DefensePlan | typeof NONE | null; casters: readonly Caster[] };
  ward: { strike: Strike; protection: Protection; casters: readonly Caster[] };
  hit: { strike: Strike; protection: Protection };
  land: { strike: Strike; protection: Protection; attack: Total | null };
  press: LandedBlow;
  resist: LandedBlow;
  soak: LandedBlow;
  guard: { who: string; defense: string; evasion: RolledTotal };
  /** `thrown` is null for a success that luck bought. */
  check: { who: string; purpose: string; thrown: Total | null; difficulty: number; stake: Consequence };
  survive: { who: string };
  pass: { chosen: string | null };
  'start-round': { chosen: string | null };
}

export type StepKind = keyof Steps;
export type Step<Kind extends StepKind = StepKind> = {
  [One in Kind]: { readonly do: One } & Readonly<Steps[One]>;
}[Kind];

/** The rolls that a waiting step could still amend. */
export function rollsOf(step: Step): RollRef[] {
  const thrown = [
    'protection' in step && step.protection.evasion,
    'attack' in step && step.attack,
    'damage' in step && step.damage,
    'resistance' in step && step.resistance,
    'evasion' in step && step.evasion,
    'thrown' in step && step.thrown,
  ];
  return thrown.flatMap((one) => (one && one.at ? [one.at] : []));
}

export function concerns(step: Step, id: string): boolean {
  if ('strike' in step) return step.strike.attacker === id || step.strike.target === id;
  if (step.do === 'check' && step.stake.on === 'patient' && step.stake.patient === id) return true;
  return 'who' in step && step.who === id;
}
