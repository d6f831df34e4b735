import { Fight, type Chooser } from '../combat/fight';
import type { FightScene } from '../combat/fight-scene';
import type { Combatant, Encounter, FightProgress } from '../combat/state/encounter';
import { NONE } from '../combat/state/prompt';
import type { RolledTotal } from '../combat/state/totals';
import { convoyOf } from '../combat/vehicles/seats';
import { DiceRoller } from '../dice/dice-roller';
import { throwPool, type Draw } from '../dice/pool';
import type { PresetDice, RollRef, RollSpec } from '../dice/roll';
import type { SheetChange } from '../sheets/events';
import { canAct } from '../sheets/health';
import type { Sheet } from '../sheets/sheet';
import type { Appraiser, Pairing } from './appraiser';
import type { Conduct } from './conduct';
import { isFighter } from './fighters';
import { Ground, type Layout } from './ground';
import type { Kit } from './kit';

/** What all the fights of a simulation share. */
export interface Playbook {
  readonly scene: FightScene;
  readonly encounter: Encounter;
  readonly layout: Layout | null;
  readonly kits: ReadonlyMap<string, Kit>;
  readonly appraiser: Appraiser;
  /** Whether there are any vehicles or mounts. */
  readonly hasCarriers: boolean;
  readonly beasts: ReadonlySet<string>;
}

/** Only those who spend points are asked, and only where a point could matter. Defenses are settled beforehand. */
const spendWhenOffered: Chooser = ({ kind, options }) => (kind === 'defense' ? NONE : (options[0] ?? NONE));

/** Stands for the position of a roll that is not kept. */
const UNKEPT: RollRef = { index: -1, roll: -1 };

/** What the rules ask about a combatant at every step. */
interface FighterState {
  readonly combatant: Combatant;
  readonly sheet: Sheet;
  readonly isAble: boolean;
}

/**
 * A real fight, played by the real rules. Only its end is read, so it keeps no events, and it changes its own copy of
 * the encounter in place.
 */
export class SimulatedFight extends Fight {
  /** The combatants by id. An object finds a long key sooner than a map does. */
  private readonly fighters: Record<string, FighterState> = Object.create(null) as Record<
    string,
    FighterState
  >;

  /** Where everyone stands, if the sides began apart. */
  readonly ground: Ground | null;
  /** Those who have turned to flee, whether or not they have got away yet. */
  readonly runners = new Set<string>();
  readonly appraiser: Appraiser;
  readonly hasCarriers: boolean;
  private readonly beasts: Playbook['beasts'];
  private readonly kits: Playbook['kits'];
  private present: readonly Combatant[];
  private castings = 0;

  constructor(
    { scene, encounter, layout, kits, appraiser, hasCarriers, beasts }: Playbook,
    readonly draw: Draw,
  ) {
    const copy = { ...encounter, combatants: encounter.combatants.map((one) => ({ ...one })) };
    super(scene, copy, new DiceRoller(draw, 'seed'), spendWhenOffered);
    this.ground = layout && new Ground(layout);
    this.appraiser = appraiser;
    this.hasCarriers = hasCarriers;
    this.beasts = beasts;
    this.kits = kits;
    this.present = copy.combatants;
    for (const { id } of copy.combatants) this.refresh(id);
  }

  kitOf(id: string): Kit {
    const kit = this.kits.get(id);
    if (!kit) throw new RangeError(`${id} is not in the simulation.`);
    return kit;
  }

  conductOf(id: string): Conduct {
    return this.kitOf(id).conduct;
  }

  pairing(by: string, target: string): Pairing {
    return { by: this.kitOf(by), wound: this.sheet(by).health.wound, target: this.kitOf(target) };
  }

  gap(one: string, other: string): number {
    return this.ground?.gap(one, other) ?? 0;
  }

  /** Moves someone toward another, with all who travel together with them. */
  advance(id: string, toward: string, distance: number): void {
    for (const one of convoyOf(this, id)) this.ground?.advance(one, toward, distance);
  }

  retreat(id: string, distance: number): void {
    for (const one of convoyOf(this, id)) this.ground?.retreat(one, this.combatant(id).side, distance);
  }

  /** Whether a combatant is neither a vehicle nor an animal that only carries. */
  isPerson(id: string): boolean {
    return !this.hasCarriers || !(this.sheet(id).vehicle ?? this.beasts.has(id));
  }

  /** Whether a combatant keeps its side in the fight. */
  canFight(id: string): boolean {
    return this.hasCarriers ? isFighter(this, id, this.beasts) : this.isAble(id);
  }

  newCastingId(): string {
    return `${this.scene.index}.${++this.castings}`;
  }

  /** Everyone who began the fight, those who have fled included. */
  get lineUp(): readonly Pick<Combatant, 'id' | 'side'>[] {
    return this.encounter.combatants;
  }

  /** Nobody joins a simulated fight. */
  override get combatants(): readonly Combatant[] {
    return this.present;
  }

  override remove(id: string): void {
    super.remove(id);
    this.present = this.present.filter((one) => one.id !== id);
  }

  override combatant(id: string): Combatant {
    return this.fighters[id]?.combatant ?? super.combatant(id);
  }

  override sheet(id: string): Sheet {
    return this.fighters[id]?.sheet ?? super.sheet(id);
  }

  override isAble(id: string): boolean {
    return this.fighters[id]?.isAble ?? super.isAble(id);
  }

  override apply(changes: readonly SheetChange[]): void {
    for (const change of changes) {
      super.apply([change]);
      this.refresh(change.character);
    }
  }

  override set(changes: Partial<FightProgress>): void {
    Object.assign(this.state, changes);
  }

  override update(id: string, changes: Partial<Combatant>): void {
    Object.assign(this.combatant(id), changes);
  }

  /** A roll is kept only for someone who may be asked to raise it. */
  override roll(who: string, spec: RollSpec, preset?: PresetDice): RolledTotal {
    if (this.hasSay(who) || spec.least) return super.roll(who, spec, preset);
    this.spendOn(who, spec);
    return { total: throwPool(spec.pool, spec.bonus, this.draw).total, at: UNKEPT };
  }

  override recordBy(): void {
    // Nobody reads these events.
  }

  override record(): void {
    // Nobody reads these events.
  }

  private refresh(id: string): void {
    const sheet = super.sheet(id);
    this.fighters[id] = { combatant: super.combatant(id), sheet, isAble: canAct(this.ruleset, sheet) };
  }
}
