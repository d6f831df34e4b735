import { type Chooser, Fight } from '../combat/fight';
import type { FightScene } from '../combat/fight-scene';
import type { Combatant, Encounter, FightProgress } from '../combat/state/encounter';
import { NONE } from '../combat/state/prompt';
import { DiceRoller } from '../dice/dice-roller';
import type { Draw } from '../dice/pool';
import type { Actor } from '../kernel/campaign';
import type { SheetChange } from '../sheets/events';
import { canAct } from '../sheets/health';
import type { Sheet } from '../sheets/sheet';
import { type Conduct, USUAL_CONDUCT } from './conduct';

/** Sends every command of a simulated fight. */
export const DIRECTOR: Actor = { id: 'simulation', name: null, role: 'gm' };

/** Only those who spend points are asked, and only where a point could matter. Defenses are settled beforehand. */
const spendWhenOffered: Chooser = ({ kind, options }) => (kind === 'defense' ? NONE : (options[0] ?? NONE));

interface Seat {
  readonly combatant: Combatant;
  readonly sheet: Sheet;
  readonly able: boolean;
}

/**
 * A real fight, of which no record is kept. Nothing is ever undone or compared with how it was, so it changes
 * copies of its own in place, which is much the quicker.
 */
export class SimulatedFight extends Fight {
  static {
    // Only the state that the fight ends in is read.
    this.prototype.record = undefined;
  }

  /** By id. The rules ask for these all the time, and an object finds a long key sooner than a map does. */
  private readonly seats = Object.create(null) as Record<string, Seat | undefined>;

  constructor(
    scene: FightScene,
    encounter: Encounter,
    private readonly conducts: ReadonlyMap<string, Conduct>,
    readonly draw: Draw,
  ) {
    const combatants = encounter.combatants.map((one) => ({ ...one }));
    super(scene, { ...encounter, combatants }, new DiceRoller(draw, 'seed'), spendWhenOffered);
    for (const { id } of combatants) this.seat(id);
  }

  conductOf(id: string): Conduct {
    return this.conducts.get(id) ?? USUAL_CONDUCT;
  }

  /** Nobody joins or leaves. */
  override get combatants(): readonly Combatant[] {
    return this.encounter.combatants;
  }

  override set(changes: Partial<FightProgress>): void {
    Object.assign(this.state, changes);
  }

  override update(id: string, changes: Partial<Combatant>): void {
    Object.assign(this.combatant(id), changes);
  }

  override apply(changes: readonly SheetChange[]): void {
    for (const change of changes) {
      super.apply([change]);
      this.seat(change.character);
    }
  }

  override combatant(id: string): Combatant {
    return this.seats[id]?.combatant ?? super.combatant(id);
  }

  override sheet(id: string): Sheet {
    return this.seats[id]?.sheet ?? super.sheet(id);
  }

  override isAble(id: string): boolean {
    return this.seats[id]?.able ?? super.isAble(id);
  }

  private seat(id: string): void {
    const sheet = super.sheet(id);
    this.seats[id] = { combatant: super.combatant(id), sheet, able: canAct(this.ruleset, sheet) };
  }
}
