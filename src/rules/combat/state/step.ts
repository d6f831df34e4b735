import type { PrintedModifier, RollRef } from '../../dice/roll';
import { withChanges } from '../../kernel/objects';
import type { Cast } from '../../sheets/powers/power';
import type { Danger, ShieldSetting } from '../../sheets/sheet';
import type { Trait } from '../../sheets/traits';
import type { Treatment } from '../../sheets/treatment';
import type { Attack, Combined, Defender, PlannedAttack, Victim } from './attack';
import type { Casting } from './casting';
import type { RolledTotal, Total } from './totals';

/** A treatment that has been paid for. */
export interface PendingTreatment extends Pick<Treatment, 'kind'> {
  /** The trait that the request named, if it named one. */
  readonly named?: { readonly trait: string; readonly attribute?: string };
  /** Only in revision 1 does it keep a copy of the healer's trait. */
  readonly trait?: Trait;
}

/** What hangs on a check. */
export type Consequence =
  | { readonly on: 'nothing' | 'consciousness' | 'life' | 'freedom' | 'composure' }
  | { readonly on: 'teamwork'; readonly attacks: readonly PlannedAttack[] }
  | { readonly on: 'ground'; readonly distance: number; readonly otherwise: number }
  | { readonly on: 'patient'; readonly patient: string; readonly treatment: PendingTreatment }
  | VehicleConsequence;

/** What hangs on a roll that has to do with a vehicle or a mount, which is its `carrier`. */
export type VehicleConsequence = { readonly carrier: string } & (
  | { readonly on: 'control' | 'recovery' | 'team' | 'obedience' | 'saddle' }
  | { readonly on: 'shields'; readonly arcs: ShieldSetting }
  | { readonly on: 'ram'; readonly target: string; readonly dice: number }
  /** A `damage` of null is a wound level. At a `slow` speed a success is unhurt. */
  | { readonly on: 'landing'; readonly damage: number | null; readonly slow: boolean }
);

/** An attack that meets its targets one after another. The first that is `waiting` is the one whose turn it is. */
export interface AttackQueue {
  readonly attack: Attack;
  readonly waiting: readonly Defender[];
  readonly done: readonly Defender[];
}

/** One damage roll, as it reaches one target. */
export interface Impact {
  /** Absent for damage that nobody rolled to hit with. */
  readonly attack?: Attack;
  /** Whether such damage stuns. */
  readonly stun?: boolean;
  readonly damage: Total;
  readonly victim: Victim;
}

/**
 * Steps are logged with a pause, so they are plain JSON, and refer to gear and rolls without copying them.
 * An attack takes the first six in order. It rolls to hit once and rolls damage once, and each target meets the rest.
 */
interface Steps {
  defend: AttackQueue;
  ward: AttackQueue;
  /** `toHit` is null for a hit that luck bought. */
  land: AttackQueue & { toHit: Total | null };
  press: { attack: Attack; damage: Total; victims: readonly Victim[] };
  resist: Impact;
  soak: Impact;
  /** What an attack's options do to a target that it has hit. */
  maneuver: { attack: Attack; target: string; damage: number };
  /** An explosive takes these two in place of the first three: the roll to hit its place, and each target's escape. */
  blast: AttackQueue & { toHit: Total | null };
  clear: AttackQueue;
  combine: Combined;
  /** The chance of someone who holds an action to take it, between a roll to hit and its result. */
  wait: { who: string; attacker: string };
  /** The damage of an effect, at the end of a round. */
  recur: { who: string; source: string | null; danger: Danger };
  guard: { who: string; defense: string; evasion: RolledTotal };
  /** `result` is null for a success that luck bought. */
  check: {
    who: string;
    purpose: string;
    result: Total | null;
    difficulty: number;
    consequence: Consequence;
    /** Someone whose roll or numbers are part of the difficulty. */
    opponent?: string;
  };
  cast: {
    casting: Casting;
    result: RolledTotal | null;
    difficulty: number;
    reasons?: readonly PrintedModifier[];
  };
  affect: { cast: Cast; target: string };
  survive: { who: string };
  pass: { chosen: string | null };
  'start-round': { chosen: string | null };
}

export type StepKind = keyof Steps;
export type Step<Kind extends StepKind = StepKind> = {
  [One in Kind]: { readonly do: One } & Readonly<Steps[One]>;
}[Kind];

/** The queue with a change to the target whose turn it is. */
export function withDefender<Queue extends AttackQueue>(queue: Queue, changes: Partial<Defender>): Queue {
  return { ...queue, waiting: queue.waiting.map((one, at) => (at === 0 ? withChanges(one, changes) : one)) };
}

/** The rolls that a waiting step could still amend. */
export const rollsOf = (step: Step): RollRef[] => totalsIn(step).flatMap((total) => total?.at ?? []);

export function totalsIn(step: Step): (Total | null)[] {
  switch (step.do) {
    case 'defend':
    case 'ward':
      return evasionsIn(step);
    case 'land':
    case 'blast':
      return [...evasionsIn(step), step.toHit];
    case 'press':
      return [step.damage, ...step.victims.map(({ resistance }) => resistance)];
    case 'resist':
    case 'soak':
      return [step.damage, step.victim.resistance];
    case 'guard':
      return [step.evasion];
    case 'check':
    case 'cast':
      return [step.result];
    case 'clear':
    case 'maneuver':
    case 'combine':
    case 'wait':
    case 'recur':
    case 'affect':
    case 'survive':
    case 'pass':
    case 'start-round':
      return [];
  }
}

const evasionsIn = ({ waiting, done }: AttackQueue): (Total | null)[] =>
  [...waiting, ...done].map(({ protection }) => protection.evasion);

/** Every attack that a step has yet to finish. */
export function attacksIn(step: Step): Attack[] {
  if (step.do === 'check')
    return step.consequence.on === 'teamwork' ? step.consequence.attacks.map(({ attack }) => attack) : [];
  if (!('attack' in step) || !step.attack) return [];
  const { hit = null, rest = [] } = step.attack.combined ?? {};
  return [step.attack, ...[...(hit ? [hit] : []), ...rest].map(({ attack }) => attack)];
}
