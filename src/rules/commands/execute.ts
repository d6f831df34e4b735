import { DiceRoller, type DiceRollerOptions } from '../dice/dice-roller';
import type { Draw } from '../dice/pool';
import type { Roll } from '../dice/roll';
import type { Visibility } from '../kernel/log';
import { forbidden, isRefusal, type Refusal } from '../kernel/refusal';
import { checkRealDice, checkSeed } from './dice-permission';
import type { Event } from './events';
import type { Rule } from './rule';
import type { Scene } from './scene';

/** Where a command's dice come from. */
export interface DiceSource extends DiceRollerOptions {
  readonly draw: Draw;
  /** `seed` if the sender chose the seed behind `draw`. */
  readonly source: 'committed' | 'seed';
}

/** What came of a command that was not refused. */
export interface Execution {
  readonly events: readonly Event[];
  readonly rolls: readonly Roll[];
  readonly notes: readonly string[];
  readonly visibility: Visibility;
}

/** Checks a command, and only then lets it have dice. A replay runs commands through this. */
export function execute<Command, Plan>(
  rule: Rule<Command, Plan>,
  scene: Scene,
  command: Command,
  dice: DiceSource,
): Execution | Refusal {
  const play = prepare(rule, scene, command, dice);
  return isRefusal(play) ? play : play(dice.draw);
}

/** Checks a command, and returns the function that plays it. Playing changes nothing, so it may be done again. */
export function prepare<Command, Plan>(
  rule: Rule<Command, Plan>,
  scene: Scene,
  command: Command,
  dice: Omit<DiceSource, 'draw'>,
): ((draw: Draw) => Execution) | Refusal {
  const plan = (rule.automatic ? undefined : checkSender(scene, dice)) ?? rule.check(scene, command);
  if (isRefusal(plan)) return plan;

  const entered = dice.entered?.map((offer) => ({
    ...offer,
    roller: offer.combatant && rule.rollerNamed?.(scene, plan, offer.combatant),
  }));
  return (draw) => {
    const roller = new DiceRoller(draw, dice.source, { entered, label: dice.label });
    const events = rule.play(scene, plan, roller);
    return {
      events,
      rolls: roller.rolls,
      notes: [...(rule.notes?.(plan) ?? []), ...roller.notes()],
      visibility: rule.visibility?.(scene, plan, events) ?? 'public',
    };
  };
}

function checkSender(scene: Scene, { source, entered }: Omit<DiceSource, 'draw'>): Refusal | undefined {
  if (scene.actor.role === 'spectator') return forbidden('spectator', 'A spectator may only watch.');
  return (
    (source === 'seed' ? checkSeed(scene) : undefined) ?? (entered?.length ? checkRealDice(scene) : undefined)
  );
}
