import { perform } from '../combat/commands/command';
import { endCommand, startCommand } from '../combat/commands/start-end';
import { endTurnCommand } from '../combat/commands/turn';
import type { FightScene } from '../combat/fight-scene';
import { runAgenda } from '../combat/steps/agenda';
import { upNext } from '../combat/turn-order';
import type { Draw } from '../dice/pool';
import type { Refusal } from '../kernel/refusal';
import { isDead } from '../sheets/health';
import { type Conduct, USUAL_CONDUCT } from './conduct';
import { withDefenses } from './defense';
import type { Setup } from './setup';
import { DIRECTOR, SimulatedFight } from './simulated-fight';
import type { FightResult } from './tally';
import { takeActions } from './turn';

/** Plays one setup again and again, with the commands that a game master would send. */
export class Simulator {
  private readonly scene: FightScene;
  private readonly conducts: ReadonlyMap<string, Conduct>;

  constructor(private readonly setup: Setup) {
    const { ruleset, index, sheets, conducts } = setup;
    const characters = new Map(sheets.map((sheet) => [sheet.id, sheet]));
    const entries = new Map(setup.entries.map((entry) => [entry.index, entry]));
    this.scene = { ruleset, index, characters, encounters: new Map(), entries };
    this.conducts = new Map(sheets.map(({ id }, at) => [id, conducts[at] ?? USUAL_CONDUCT]));
  }

  /** @param beforeTurn may throw, to give the fight up */
  play(draw: Draw, beforeTurn?: () => void): FightResult {
    const { encounter, opening, maxRounds, sheets } = this.setup;
    const fight = new SimulatedFight(this.scene, encounter, this.conducts, draw);
    const before = Math.max(0, encounter.round - 1);
    const lastRound = before + maxRounds;
    if (encounter.status === 'preparing') assertAccepted(perform(fight, startCommand, DIRECTOR, opening));
    else resume(fight);

    while (isContested(fight) && fight.state.round <= lastRound) {
      beforeTurn?.();
      const { active, round } = fight.state;
      if (active !== null) takeActions(fight, active);
      if (!isContested(fight) || (round === lastRound && upNext(fight).length === 0)) break;
      // A held action, or being put out of the fight, hands the turn on by itself.
      if (fight.state.active === active) assertAccepted(perform(fight, endTurnCommand, DIRECTOR, {}));
    }

    const standing = fight.combatants.filter(({ id }) => fight.isAble(id));
    const unfinished = isContested(fight);
    const rounds = Math.min(fight.state.round, lastRound) - before;
    const out = sheets.map(({ id }) => !fight.isAble(id));
    if (!unfinished) assertAccepted(perform(fight, endCommand, DIRECTOR, {}));
    return {
      unfinished,
      winner: unfinished ? undefined : standing[0]?.side,
      rounds,
      fates: sheets.map(({ id, health }, at) => {
        const now = fight.sheet(id);
        const hitPointsLost = now.health.hitPointsLost - health.hitPointsLost;
        return {
          wound: now.health.wound,
          out: out[at] ?? false,
          dead: isDead(fight.ruleset, now),
          hitPointsLost,
        };
      }),
    };
  }
}

/** Whether more than one side can still act. */
function isContested(fight: SimulatedFight): boolean {
  let first: string | undefined;
  for (const { id, side } of fight.combatants) {
    if (side === first || !fight.isAble(id)) continue;
    if (first !== undefined) return true;
    first = side;
  }
  return false;
}

/** A decision that the real fight is waiting for is made by the tactics. */
function resume(fight: SimulatedFight): void {
  const steps = fight.state.pause?.steps ?? [];
  fight.set({ pause: null });
  runAgenda(
    fight,
    steps.map((step) => (step.do === 'defend' ? withDefenses(fight, step) : step)),
  );
}

function assertAccepted(refusal: Refusal | undefined): void {
  if (refusal) throw new RangeError(`A simulated fight is stuck: ${refusal.detail}`);
}
