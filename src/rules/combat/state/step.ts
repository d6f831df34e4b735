import { withChanges } from '../../kernel/objects';
import type { PrintedModifier, RollRef } from '../../dice/roll';
import type { Cast } from '../../sheets/powers/power';
import type { Trait } from '../../sheets/traits';
import type { Treatment } from '../../sheets/treatment';
import type { Against, Attack, Defender, Victim } from './attack';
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
  | { readonly on: 'nothing' | 'consciousness' | 'life' }
  | { readonly on: 'ground'; readonly distance: number; readonly otherwise: number }
  | { readonly on: 'patient'; readonly patient: string; readonly treatment: PendingTreatment };

/** An attack that meets its targets one after another. The first that is `waiting` is the one whose turn it is. */
export interface AttackQueue {
  readonly attack: Attack;
  readonly waiting: readonly Defender[];
  readonly done: readonly Defender[];
}

/** An attack's one damage roll, as it reaches one target. */
export interface Impact {
  readonly attack: Attack;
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
  guard: { who: string; defense: string; evasion: RolledTotal };
  /** `result` is null for a success that luck bought. */
  check: { who: string; purpose: string; result: Total | null; difficulty: number; consequence: Consequence };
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

function totalsIn(step: Step): (Total | null)[] {
  switch (step.do) {
    case 'defend':
    case 'ward':
      return evasionsIn(step);
    case 'land':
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
    case 'affect':
    case 'survive':
    case 'pass':
    case 'start-round':
      return [];
  }
}

const evasionsIn = ({ waiting, done }: AttackQueue): (Total | null)[] =>
  [...waiting, ...done].map(({ protection }) => protection.evasion);

/** What is left of a step once someone has gone from the fight. A step that they had no part in is given back as it is. */
export function stepWithout(step: Step, id: string): Step | undefined {
  if ('attack' in step && step.attack.attacker === id) return undefined;
  const isGone = ({ target }: Against): boolean => target === id;
  const others = <Target extends Against>(all: readonly Target[]): Target[] =>
    all.filter((one) => !isGone(one));
  switch (step.do) {
    case 'defend':
    case 'ward':
    case 'land': {
      if (![...step.waiting, ...step.done].some(isGone)) return step;
      const queue = { attack: step.attack, waiting: others(step.waiting), done: others(step.done) };
      if (queue.waiting.length + queue.done.length === 0) return undefined;
      return step.do === 'land' ? { ...step, ...queue } : { do: 'defend', ...queue };
    }
    case 'press':
      if (step.victims.every(isGone)) return undefined;
      return step.victims.some(isGone) ? { ...step, victims: others(step.victims) } : step;
    case 'resist':
    case 'soak':
      return isGone(step.victim) ? undefined : step;
    case 'check':
      if (step.consequence.on === 'patient' && step.consequence.patient === id) return undefined;
      return step.who === id ? undefined : step;
    case 'cast': {
      const { cast, targets } = step.casting;
      if (cast.by === id || targets.every(isGone)) return undefined;
      return targets.some(isGone)
        ? { ...step, casting: { ...step.casting, targets: others(targets) } }
        : step;
    }
    case 'affect':
      return step.cast.by === id || step.target === id ? undefined : step;
    case 'guard':
    case 'survive':
      return step.who === id ? undefined : step;
    case 'pass':
    case 'start-round':
      return step;
  }
}
