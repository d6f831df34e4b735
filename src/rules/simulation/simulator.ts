import { perform } from '../combat/commands/command';
import { endCommand, startCommand } from '../combat/commands/start-end';
import { endTurnCommand } from '../combat/commands/turn';
import { ReadonlyFight } from '../combat/readonly-fight';
import type { Encounter } from '../combat/state/encounter';
import { runAgenda } from '../combat/steps/agenda';
import { upNext } from '../combat/turn-order';
import type { Draw } from '../dice/pool';
import type { Refusal } from '../kernel/refusal';
import { isDead } from '../sheets/health';
import { Appraiser } from './appraiser';
import { USUAL_CONDUCT } from './conduct';
import { withDefenses } from './defense';
import { DIRECTOR } from './director';
import { beastsIn } from './fighters';
import { kitsOf } from './kit';
import type { Setup } from './setup';
import { type Playbook, SimulatedFight } from './simulated-fight';
import type { FightResult } from './tally';
import { takeActions } from './turn';

/** A thread plays a simulation in many batches, and what it has worked out serves them all. */
const playbooks = new WeakMap<Setup, Playbook>();

function playbookOf({ ruleset, index, encounter, sheets, conducts, entries, layout }: Setup): Playbook {
  const scene = {
    ruleset,
    index,
    characters: new Map(sheets.map((sheet) => [sheet.id, sheet])),
    encounters: new Map<string, Encounter>(),
    entries: new Map(entries.map((entry) => [entry.index, entry])),
  };
  const fight = new ReadonlyFight(scene, encounter);
  return {
    scene,
    encounter,
    layout,
    kits: kitsOf(fight, (at) => conducts[at] ?? USUAL_CONDUCT),
    appraiser: new Appraiser(ruleset),
    hasCarriers: encounter.combatants.some(({ id, aboard }) => Boolean(aboard ?? fight.sheet(id).vehicle)),
    beasts: beastsIn(fight),
  };
}

/** Plays one setup again and again, with the commands that a game master would send. */
export class Simulator {
  private readonly playbook: Playbook;

  constructor(private readonly setup: Setup) {
    this.playbook = playbooks.get(setup) ?? playbookOf(setup);
    playbooks.set(setup, this.playbook);
  }

  /** @param beforeTurn may throw, to give the fight up. It is also called within a turn that has odds to work out */
  play(draw: Draw, beforeTurn?: () => void): FightResult {
    const { encounter, opening, maxRounds, sheets } = this.setup;
    const fight = new SimulatedFight(this.playbook, draw);
    fight.appraiser.beforeWork = beforeTurn;
    const before = Math.max(0, encounter.round - 1);
    const lastRound = before + maxRounds;
    if (encounter.status === 'preparing') assertAccepted(perform(fight, startCommand, DIRECTOR, opening));
    else resume(fight);

    // The last to flee hands the turn on, which may open a round that nobody fights.
    let fought = Math.min(fight.state.round, lastRound);
    while (isContested(fight) && fight.state.round <= lastRound) {
      beforeTurn?.();
      const { active, round } = fight.state;
      fought = round;
      if (active !== null) takeActions(fight, active);
      if (!isContested(fight) || (round === lastRound && upNext(fight).length === 0)) break;
      // A held action, or being put out of the fight or leaving it, hands the turn on by itself.
      if (fight.state.active === active) assertAccepted(perform(fight, endTurnCommand, DIRECTOR, {}));
    }

    const standing = fight.combatants.filter(({ id }) => fight.canFight(id));
    const unfinished = isContested(fight);
    const rounds = fought - before;
    const out = sheets.map(({ id }) =>
      fight.has(id) && fight.isPerson(id) ? !fight.canFight(id) : !fight.isAble(id),
    );
    if (!unfinished) assertAccepted(perform(fight, endCommand, DIRECTOR, {}));
    return {
      unfinished,
      winner: unfinished ? undefined : standing[0]?.side,
      rounds,
      fledFrom: new Set(fight.lineUp.filter(({ id }) => !fight.has(id)).map(({ side }) => side)),
      fates: sheets.map(({ id, health }, at) => {
        const now = fight.sheet(id);
        const hitPointsLost = now.health.hitPointsLost - health.hitPointsLost;
        return {
          wound: now.health.wound,
          out: out[at] ?? false,
          fled: !fight.has(id),
          dead: isDead(fight.ruleset, now),
          hitPointsLost,
        };
      }),
    };
  }
}

/** Whether more than one side can still fight. */
function isContested(fight: SimulatedFight): boolean {
  let first: string | undefined;
  for (const { id, side } of fight.combatants) {
    if (side === first || !fight.canFight(id)) continue;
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
