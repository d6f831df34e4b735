import type { Actor } from '../campaigns/campaign';
import type { SheetChange } from '../characters/events';
import type { Combatant, Encounter, Progress } from '../combat/encounter';
import type { Setting } from '../combat/field';
import { type Chooser, Fight } from '../combat/fight';
import { NONE } from '../combat/steps/step';
import { Cup } from '../dice/cup';
import type { Draw } from '../dice/pool';
import { type Conduct, USUAL_CONDUCT } from './conduct';

/** Sends every command of a simulated fight. */
export const DIRECTOR: Actor = { id: 'simulation', name: null, role: 'gm' };

/** Only those who spend points are asked, and only where a point could matter. Defenses are settled beforehand. */
const spendWhenOffered: Chooser = ({ kind, options }) => (kind === 'defense' ? NONE : (options[0] ?? NONE));

/**
 * A real fight, of which no record is kept. Nothing is ever undone or compared with how it was, so it changes
 * copies of its own in place, which is much the quicker.
 */
export class Rehearsal extends Fight {
  private readonly able = new Map<string, boolean>();

  constructor(
    setting: Setting,
    encounter: Encounter,
    private readonly conducts: ReadonlyMap<string, Conduct>,
    readonly draw: Draw,
  ) {
    const combatants = encounter.combatants.map((one) => ({ ...one }));
    super(setting, { ...encounter, combatants }, new Cup(draw, 'seed'), spendWhenOffered);
  }

  conductOf(id: string): Conduct {
    return this.conducts.get(id) ?? USUAL_CONDUCT;
  }

  override set(changes: Partial<Progress>): void {
    Object.assign(this.state, changes);
  }

  override update(id: string, changes: Partial<Combatant>): void {
    Object.assign(this.combatant(id), changes);
  }

  override apply(changes: readonly SheetChange[]): void {
    super.apply(changes);
    for (const { character } of changes) this.able.delete(character);
  }

  override isAble(id: string): boolean {
    let able = this.able.get(id);
    if (able === undefined) this.able.set(id, (able = super.isAble(id)));
    return able;
  }

  override record(): void {
    // Only the state that the fight ends in is read.
  }
}
