import type { Dice, PresetDice, Roll, RollRef, RollSpec } from '../dice/roll';
import { isCorrected } from '../kernel/revisions';
import { useUp } from '../sheets/active-effects';
import type { SheetChange } from '../sheets/events';
import { after } from '../sheets/evolve';
import { showsHiddenEffect } from '../sheets/hidden-effects';
import { spendOnRoll } from '../sheets/options/using';
import type { ForcedRoll } from '../sheets/rolls';
import type { Sheet } from '../sheets/sheet';
import type { FightScene } from './fight-scene';
import { ReadonlyFight } from './readonly-fight';
import type { Combatant, Encounter, FightProgress } from './state/encounter';
import type { Aimed, Bookkeeping, FightEvent, Happening, OwnHappening } from './state/events';
import type { Prompt } from './state/prompt';
import type { RolledTotal, StoredTotal, Total } from './state/totals';
import { convoyOf } from './vehicles/seats';

/** Answers a prompt on the spot, or leaves it for its member. Those whose `prompts` is `never` are not asked. */
export type Chooser = (prompt: Prompt, fight: ReadonlyFight) => string | undefined;

/** A fight while a command plays on it. It changes its own copy, and `close` gives the events that say how. */
export class Fight extends ReadonlyFight {
  /** The secret combatants whose numbers the entry holds. Null while it may be public. */
  secrets: Set<string> | null = null;
  private readonly events: FightEvent[] = [];
  private readonly opening = new Map(this.roster);
  /** The unseen who have left, of whom the table must not hear either. */
  private readonly departed: Combatant[] = [];

  constructor(
    scene: FightScene,
    encounter: Encounter,
    readonly dice: Dice,
    readonly chooser?: Chooser,
  ) {
    super(scene, encounter);
  }

  set(changes: Partial<FightProgress>): void {
    this.state = { ...this.state, ...changes };
  }

  update(id: string, changes: Partial<Combatant>): void {
    this.roster.set(id, { ...this.combatant(id), ...changes });
  }

  add(state: Combatant, position = this.roster.size): void {
    this.roster = new Map(this.combatants.toSpliced(position, 0, state).map((one) => [one.id, one]));
    this.opening.set(state.id, state);
    this.record({ type: 'combatant-added', combatant: state.id, position, state });
  }

  remove(id: string): void {
    const position = [...this.roster.keys()].indexOf(id);
    const state = this.opening.get(id) ?? this.combatant(id);
    this.departed.push(this.combatant(id));
    this.roster.delete(id);
    this.record({ type: 'combatant-removed', combatant: id, position, state });
  }

  /** Changes sheets at once, so that the next roll feels the wound. */
  apply(changes: readonly SheetChange[]): void {
    for (const change of changes) {
      const sheet = this.sheet(change.character);
      if (showsHiddenEffect(sheet, change)) this.hide();
      if (showsVehicle(change) && this.has(sheet.id) && this.combatant(sheet.id).secret) this.hide();
      this.changedSheets.set(sheet.id, after(sheet, [change]));
      this.record(change);
    }
  }

  /** Adds an event that is not about the fight's own state, with the sheet that it creates, if any. */
  emit(event: FightEvent, created?: Sheet): void {
    if (created) this.changedSheets.set(created.id, created);
    this.events.push(event);
  }

  record(event: Happening | Bookkeeping | SheetChange): void {
    const inEncounter = { encounter: this.id, ...event };
    this.events.push(inEncounter);
  }

  /** Records what a combatant did or suffered, under the name that it has now. */
  recordBy(id: string, happening: OwnHappening): void {
    this.record({ combatant: id, name: this.name(id), ...happening });
  }

  at(id: string): Aimed {
    return { target: id, targetName: this.name(id) };
  }

  /** Makes the entry blind, and leaves these combatants' numbers out of its summary. */
  hide(...ids: readonly string[]): void {
    this.secrets = new Set([...(this.secrets ?? []), ...ids]);
  }

  /** Makes the entry blind if this combatant is secret or unseen, or travels with one who is. */
  involve(id: string): void {
    // Everyone aboard a ship rolls when it is hit, and each roll would list them all again.
    if (!this.combatants.some(({ secret, unseen }) => secret || unseen)) return;
    for (const one of convoyOf(this, id)) {
      const { secret, unseen } = this.combatant(one);
      if (secret || unseen) this.hide(one);
    }
    // The rolls of a vehicle's crew hold its scale, its handling and its guns' dice.
    const seat = this.combatant(id).aboard;
    const isCrew = seat && seat.station !== 'passenger' && this.sheet(seat.carrier).vehicle;
    if (isCrew && this.combatant(seat.carrier).secret) this.hide(id);
  }

  roll(who: string, spec: RollSpec, preset?: PresetDice): RolledTotal {
    const at = { index: this.scene.index, roll: this.dice.rolls.length };
    const roll = this.dice.roll(spec, preset);
    this.recordRoll(who, at.roll, roll);
    this.spendOn(who, roll);
    return { total: roll.total, at };
  }

  /** Marks a combatant's effects that last until used, and that are among the reasons of a number. */
  useUp(who: string, reasons: readonly { reason: string }[]): void {
    this.apply(useUp(this.sheet(who), reasons, 'used'));
  }

  protected spendOn(who: string, spec: RollSpec): void {
    const sheet = this.sheet(who);
    if (sheet.effects.length === 0 && !spec.using) return;
    const isInFight = this.state.status === 'running';
    this.apply(spendOnRoll(this.ruleset, sheet, spec, { index: this.scene.index, spent: 'used', isInFight }));
  }

  /** Makes a roll that nobody may decline. One without dice is its bare total. */
  rollForced(who: string, roll: ForcedRoll): Total {
    return typeof roll === 'number' ? { total: roll } : this.roll(who, roll);
  }

  /** Makes a roll that is no combatant's, and gives its position among the entry's rolls. */
  rollUnowned(spec: ForcedRoll, preset?: PresetDice): { total: number; roll?: number } {
    if (typeof spec === 'number') return { total: spec };
    const roll = this.dice.rolls.length;
    return { total: this.dice.roll({ ...spec, encounter: this.id }, preset).total, roll };
  }

  /** Runs a rule of the sheet that throws dice of its own, and puts them on record as `who`'s. */
  withDiceOf<Result>(who: string, rule: (dice: Dice) => Result): Result {
    const from = this.dice.rolls.length;
    const result = rule(this.dice);
    this.dice.rolls
      .slice(from)
      .forEach((roll, at) => this.recordRoll(roll.character?.id ?? who, from + at, roll));
    return result;
  }

  /** A total as the encounter may keep it, which for a secret combatant is only a reference. */
  storedTotal(who: string, { total, at }: RolledTotal): StoredTotal {
    return { at, total: this.combatant(who).secret ? null : total };
  }

  override rollAt(at: RollRef): Roll {
    return (at.index === this.scene.index ? this.dice.rolls[at.roll] : undefined) ?? super.rollAt(at);
  }

  /** @param undoable whether the events are to say what the changed fields were */
  close(undoable: boolean): FightEvent[] {
    for (const now of this.roster.values()) {
      const patch = difference(this.opening.get(now.id) ?? now, now, undoable);
      if (patch) this.record({ type: 'combatant-changed', combatant: now.id, ...patch });
    }
    const patch = difference<FightProgress>(this.encounter, this.state, undoable);
    if (patch) this.record({ type: 'encounter-changed', ...patch });
    this.keepSecrets();
    return this.events;
  }

  private keepSecrets(): void {
    const { draft } = this.state;
    const unseen = [...this.combatants, ...this.departed].flatMap((one) => (one.unseen ? one.id : []));
    if (draft || givesAway(this.events, unseen)) this.hide();
    if (!this.secrets) return;
    // Such an entry would make the whole log fail to verify, so a lapse of foresight must fail the command instead.
    if (this.amendsPublicRoll() && isCorrected(this.ruleset, 'amendments-match-their-rolls'))
      throw new Error('A blind entry may not amend a public roll.');
    this.record({
      type: 'secrets-kept',
      combatants: [...this.secrets],
      ...(unseen.length > 0 && { unseen }),
      ...(draft && { draft }),
    });
  }

  private amendsPublicRoll(): boolean {
    return this.dice.rolls.some(
      ({ amends }) => amends && this.scene.entries.get(amends.index)?.visibility === 'public',
    );
  }

  private recordRoll(who: string, position: number, { purpose, total }: Roll): void {
    this.involve(who);
    this.recordBy(who, { type: 'dice-rolled', purpose, roll: position, total });
  }
}

/** Whether events hold the id of someone unseen, or a position in the line-up, which counts the unseen too. */
function givesAway(events: readonly FightEvent[], unseen: readonly string[]): boolean {
  if (unseen.length === 0) return false;
  const logged = JSON.stringify(events);
  return events.some((event) => 'position' in event) || unseen.some((id) => logged.includes(`"${id}"`));
}

/** These changes hold a vehicle's own dice, which an undo would otherwise put in public. */
const showsVehicle = ({ type }: SheetChange): boolean =>
  type === 'shields-changed' || type === 'part-changed';

function difference<Thing extends object>(old: Thing, now: Thing, withBefore: boolean) {
  const changes: Partial<Thing> = {};
  const before: Partial<Thing> = {};
  for (const key in now) {
    if (now[key] === old[key]) continue;
    changes[key] = now[key];
    before[key] = old[key];
  }
  if (Object.keys(changes).length === 0) return undefined;
  return withBefore ? { changes, before } : { changes };
}
