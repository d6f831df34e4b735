import type { Difficulty } from '../../dice/outcome';
import type { ModifierFields } from '../../dice/request';
import type { RollExtras } from '../../sheets/attempt';
import type { Placing } from '../range';

/** One of several whom an attack is aimed at, or whom a blast catches. */
export interface TargetBody {
  readonly combatant: string;
  /** The zone of the blast, from 1. */
  readonly zone?: number;
  /** In place of `zone`: how far it stands from the blast. */
  readonly distance?: number;
  readonly cover?: number;
}

export interface AttackBody extends Placing, RollExtras {
  readonly attacker?: string;
  readonly target?: string;
  readonly targets?: readonly TargetBody[];
  readonly weapon?: string;
  readonly trait?: string;
  /** The quarter of a ship that is hit, and the direction in which it lies from a mounted weapon. */
  readonly arc?: string;
  readonly bearing?: string;
  /** How many of a mounted weapon's guns are to fire as one. */
  readonly guns?: number;
  readonly cover?: number;
  readonly allOut?: boolean;
  readonly calledShot?: string;
  readonly options?: readonly string[];
  readonly stun?: boolean;
  readonly damageModifiers?: readonly ModifierFields[];
  readonly luck?: boolean;
  readonly defense?: string;
  /** Spends the target's fate point on its resistance, if it is hit. */
  readonly resistanceFatePoint?: boolean;
  /** The difficulty of a spell defense. */
  readonly difficulty?: Difficulty;
  /** Who casts it, if not the target. */
  readonly caster?: string;
}
