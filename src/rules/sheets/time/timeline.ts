import type { Dice, Roll } from '../../dice/roll';
import type { Ruleset } from '../../rulesets/ruleset';
import type { RestActivity } from '../../rulesets/schema/characters-healing';
import { isLive, isSpent, passTime, stateChange, useUp } from '../active-effects';
import type { SheetChange } from '../events';
import { after } from '../evolve';
import { healthChanges, isDead, lettingSleep, MAX_RESTED, passRounds } from '../health';
import type { ActiveEffect, Sheet } from '../sheet';
import { afflictionsOf, suffer } from './afflictions';
import { type Cycle, dying, getUp, mending, regainingBodyPoints, regenerating } from './recovery';

/** A roll takes about as much room in the log as this many dice, and each of its reasons as half as many. */
const ROLL_WEIGHT = 6;

const weightOf = ({ dice, modifiers = [] }: Roll): number =>
  ROLL_WEIGHT + dice.length + (modifiers.length * ROLL_WEIGHT) / 2;

/** The next thing that will happen to a body, and in how many minutes. At 0 or less it is due. */
interface Turn {
  readonly minutes: number;
  readonly play: (dice: Dice) => void;
}

/** One character's way through a stretch of time, from each roll to the next. It changes only its own copy of the sheet. */
export class Timeline {
  /** The dice that it has thrown, with each roll at its weight. */
  spent = 0;
  private known: { readonly sheet: Sheet; readonly cycle: Cycle | undefined } | undefined;

  constructor(
    private readonly ruleset: Ruleset,
    public sheet: Sheet,
    private readonly activity?: RestActivity,
  ) {}

  /** Whether time alone will call for a roll, or heal a wound. */
  get isAiling(): boolean {
    return this.nextTurn() !== undefined;
  }

  /** Whether a roll is overdue. It is made when time next passes. */
  get isBehind(): boolean {
    return (this.nextTurn()?.minutes ?? Infinity) <= 0;
  }

  /** @param allowance once it has spent this, the time still counts, and the rolls wait */
  pass(minutes: number, dice: Dice, allowance: number): void {
    let left = minutes;
    for (;;) {
      const turn = this.spent < allowance ? this.nextTurn() : undefined;
      if (turn && turn.minutes <= 0) this.take(turn, dice);
      else if (left === 0) break;
      else {
        const span = Math.min(left, turn?.minutes ?? left);
        this.elapse(span);
        left -= span;
      }
    }
    this.applyAsleep(getUp(this.ruleset, this.sheet));
  }

  private take(turn: Turn, dice: Dice): void {
    const from = dice.rolls.length;
    turn.play(dice);
    const rolls = dice.rolls.slice(from);
    // A turn without a die to throw costs something too, or it could repeat for a million minutes.
    this.spent += rolls.reduce((sum, roll) => sum + weightOf(roll), 1);
    this.apply(
      useUp(
        this.sheet,
        rolls.flatMap(({ modifiers = [] }) => modifiers),
        'ended',
      ),
    );
  }

  private elapse(minutes: number): void {
    const { ruleset } = this;
    if (this.cycle()) this.setRested((this.sheet.health.rested ?? 0) + minutes);
    this.apply(passRounds(ruleset, this.sheet, Math.floor((minutes * 60) / ruleset.combat.roundSeconds)));
    this.apply(passTime(this.sheet, minutes * 60));
    const bearer = this.sheet;
    this.apply(bearer.effects.filter(isOver).map((effect) => stateChange({ bearer, effect }, 'ended')));
  }

  private nextTurn(): Turn | undefined {
    const { ruleset, sheet } = this;
    if (isDead(ruleset, sheet)) return undefined;
    const turns = afflictionsOf(sheet).map((effect): Turn => ({
      minutes: Math.ceil((effect.secondsLeft ?? 0) / 60),
      play: (dice) => (this.sheet = suffer(ruleset, sheet, effect, dice)),
    }));
    const cycle = this.cycle();
    return soonest(cycle ? [this.turnOf(cycle), ...turns] : turns);
  }

  private turnOf(cycle: Cycle): Turn {
    const minutes = Math.max(1, cycle.minutes) - (this.sheet.health.rested ?? 0);
    return {
      minutes,
      play: (dice) => {
        this.applyAsleep(cycle.play(dice));
        this.setRested(this.cycle() ? 0 - minutes : 0);
      },
    };
  }

  private cycle(): Cycle | undefined {
    if (this.known?.sheet !== this.sheet) this.known = { sheet: this.sheet, cycle: this.findCycle() };
    return this.known.cycle;
  }

  /** Nobody recovers while dying or afflicted. */
  private findCycle(): Cycle | undefined {
    const { ruleset, sheet, activity } = this;
    if (isDead(ruleset, sheet)) return undefined;
    const death = dying(ruleset, sheet);
    if (death || afflictionsOf(sheet).length > 0) return death;
    const ways = activity?.restores === false ? [regenerating] : [regenerating, mending, regainingBodyPoints];
    return soonest(ways.flatMap((way) => way(ruleset, sheet, activity) ?? []));
  }

  private setRested(rested: number): void {
    this.apply(healthChanges(this.sheet, { rested: Math.min(MAX_RESTED, rested) }));
  }

  private applyAsleep(changes: SheetChange[]): void {
    this.apply(lettingSleep(this.ruleset, this.sheet, changes));
  }

  private apply(changes: readonly SheetChange[]): void {
    this.sheet = after(this.sheet, changes);
  }
}

/** An effect that waits for someone's turn does not outlast a minute outside a fight. */
const isOver = (effect: ActiveEffect): boolean =>
  isLive(effect) && (isSpent(effect) || effect.until.some((moment) => 'turnOf' in moment));

const soonest = <Thing extends { readonly minutes: number }>(things: readonly Thing[]): Thing | undefined =>
  things.reduce<Thing | undefined>(
    (first, one) => (first && first.minutes <= one.minutes ? first : one),
    undefined,
  );
