import { type Difficulty, difficultyOf, rungs } from '../../dice/outcome';
import { listed } from '../../kernel/chat';
import { findNamed } from '../../kernel/names';
import { conflict, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import type { Pace } from '../../rulesets/schema/combat';
import { moveOf } from '../../sheets/derived';
import { hasCondition, HELD, PRONE } from '../../sheets/health';
import { traitFor } from '../../sheets/traits';
import { actionPenaltyOf, attemptOf, checkAble, checkActions, payForAttempt, type RollExtras, spendActions, whoseTurn } from '../actions';
import type { ReadonlyFight } from '../readonly-fight';
import type { Attempt } from '../state/attack';
import type { Combatant } from '../state/encounter';
import { moveBy } from '../steps/check';
import type { CombatCommand, ForCombatant } from './command';

export interface MoveBody extends ForCombatant, RollExtras {
  readonly pace?: string;
  readonly distance?: number;
  readonly terrain?: Difficulty;
  readonly luck?: boolean;
}

export interface MovePlan {
  readonly who: string;
  readonly distance: number;
  readonly actions: number;
  readonly check?: { readonly attempt: Attempt; readonly difficulty: number; readonly otherwise: number };
}

/** Slowest first. */
export function pacesOf({ rules }: ReadonlyFight): (Pace & { id: string })[] {
  return Object.entries(rules.movement.paces)
    .map(([id, pace]) => ({ id, ...pace }))
    .sort((a, b) => a.multiple - b.multiple || (a.id < b.id ? -1 : 1));
}

/** A turn's movement adds up: free steps may be split, and a pace that takes an action ends it. */
export const moveCommand: CombatCommand<MoveBody, MovePlan> = {
  command: 'move',

  check(fight, actor, body) {
    const who = whoseTurn(fight, actor, body.combatant);
    if (isRefusal(who)) return who;
    const sheet = fight.sheet(who.id);
    const stride = moveOf(fight.ruleset, sheet);
    const way = checkAble(fight, who.id) ?? chooseWay(fight, who, stride, body);
    if (isRefusal(way)) return way;
    const { pace, distance } = way;
    if (hasCondition(sheet, HELD))
      return conflict('cannot-move', `${sheet.name} is held, and must escape first.`);
    if (pace.actions > 0 && hasCondition(sheet, PRONE))
      return conflict('cannot-move', `${sheet.name} is prone, and must stand before going that far.`);

    const difficulty =
      checkActions(fight, who, pace.actions) ??
      difficultyFor(fight, pace, (who.moved + distance) / stride, body.terrain);
    if (isRefusal(difficulty)) return difficulty;
    const plan = { who: who.id, distance, actions: pace.actions };
    if (difficulty === 0) return plan;
    const effort = {
      purpose: 'movement',
      trait: traitFor(fight.ruleset, sheet, 'movement'),
      penalty: actionPenaltyOf(fight, who),
    };
    const attempt = attemptOf(fight, who.id, effort, body);
    const otherwise = Math.min(distance, Math.max(0, stride - who.moved));
    return isRefusal(attempt) ? attempt : { ...plan, check: { attempt, difficulty, otherwise } };
  },

  play(fight, { who, distance, actions, check }) {
    spendActions(fight, who, actions);
    fight.update(who, { hurried: actions > 0 });
    if (!check) {
      moveBy(fight, who, distance);
      return [];
    }
    const { attempt, difficulty, otherwise } = check;
    payForAttempt(fight, who, attempt);
    const thrown = attempt && fight.roll(who, attempt);
    return [
      {
        do: 'check',
        who,
        purpose: 'movement',
        thrown,
        difficulty,
        stake: { on: 'ground', distance, otherwise },
      },
    ];
  },
};

function chooseWay(
  fight: ReadonlyFight,
  who: Combatant,
  stride: number,
  body: MoveBody,
): { pace: Pace; distance: number } | Refusal {
  const { paces: byId, perMultiple, unit } = fight.rules.movement;
  const paces = pacesOf(fight);
  const named = body.pace === undefined ? undefined : findNamed(byId, body.pace);
  if (body.pace !== undefined && named === undefined)
    return invalid(
      'unknown-pace',
      '/pace',
      `Choose ${listed(
        paces.map(({ id }) => id),
        'or',
      )}.`,
    );

  const left = ({ multiple }: Pace): number => multiple * stride - who.moved;
  const pace =
    paces.find((one) => (named === undefined ? left(one) >= (body.distance ?? 0) : one.id === named)) ??
    paces.at(-1);
  const name = fight.name(who.id);
  const unbounded =
    named === undefined && body.distance !== undefined && perMultiple !== undefined && stride > 0;
  if (!pace || who.hurried || (left(pace) <= 0 && !unbounded))
    return conflict('cannot-move', `${name} can go no further this turn at that pace.`);
  const distance = body.distance ?? left(pace);
  if (distance <= left(pace) || unbounded) return { pace, distance };
  return invalid('too-far', '/distance', `${name} can cover ${left(pace)} ${unit} at that pace.`);
}

/** 0 where there is nothing to roll for. */
function difficultyFor(
  fight: ReadonlyFight,
  pace: Pace,
  moves: number,
  terrain: Difficulty | undefined,
): number | Refusal {
  const ground = terrain === undefined ? undefined : difficultyOf(fight.ruleset, terrain, '/terrain');
  if (isRefusal(ground)) return ground;
  if (pace.terrainSteps !== undefined) {
    const ladder = rungs(fight.ruleset).map(({ value }) => value);
    const base = ground ?? ladder[0] ?? 0;
    return (
      ladder
        .filter((value) => value > base)
        .slice(0, pace.terrainSteps)
        .at(-1) ?? base
    );
  }
  const { perMultiple } = fight.rules.movement;
  if (!perMultiple || pace.actions === 0) return 0;
  const further = Math.ceil(moves) - 1;
  return (further > 0 ? perMultiple.first + perMultiple.step * (further - 1) : 0) + (ground ?? 0);
}
