import type { Difficulty } from '../../dice/outcome';
import type { RollExtras } from '../../sheets/attempt';
import type { ChosenNames } from '../../sheets/choice';
import type { BonusUse } from '../../sheets/powers/power';
import type { Placing } from '../range';

/** A request to cast, in a fight or outside one. Its points, modifiers and options go on the first roll. */
export interface CastBody extends RollExtras, ChosenNames, Omit<Placing, 'thrown'> {
  /** The name of a known power, or the description of one to be priced. */
  readonly power: unknown;
  readonly target?: string;
  readonly targets?: readonly string[];
  /** For a power with an area: how far each target, in order, stands from its centre. */
  readonly offsets?: readonly number[];
  readonly difficulty?: Difficulty;
  readonly circumstances?: readonly string[];
  readonly bonusTo?: BonusUse;
  /** The id or the name of the effect to dispel. */
  readonly effect?: string;
  readonly cover?: number;
  /** The defense of each target against a power that is aimed. */
  readonly defense?: string;
  readonly luck?: boolean;
}
