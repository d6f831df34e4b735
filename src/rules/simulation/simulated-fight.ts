import { type Chooser, Fight } from '../combat/fight';
import type { FightScene } from '../combat/fight-scene';
import type { Encounter } from '../combat/state/encounter';
import { NONE } from '../combat/state/prompt';
import { DiceRoller } from '../dice/dice-roller';
import type { Draw } from '../dice/pool';
import type { Actor } from '../kernel/campaign';
import { type Conduct, USUAL_CONDUCT } from './conduct';

/** Sends every command of a simulated fight. */
export const DIRECTOR: Actor = { id: 'simulation', name: null, role: 'gm' };

/** Only those who spend points are asked, and only where a point could matter. Defenses are settled beforehand. */
const spendWhenOffered: Chooser = ({ kind, options }) => (kind === 'defense' ? NONE : (options[0] ?? NONE));

/** A real fight, played by the real rules, of which only the end is read. */
export class SimulatedFight extends Fight {
  constructor(
    scene: FightScene,
    encounter: Encounter,
    private readonly conducts: ReadonlyMap<string, Conduct>,
    readonly draw: Draw,
  ) {
    super(scene, encounter, new DiceRoller(draw, 'seed'), spendWhenOffered);
  }

  conductOf(id: string): Conduct {
    return this.conducts.get(id) ?? USUAL_CONDUCT;
  }

  override record(): void {
    // Nobody reads these events.
  }
}
