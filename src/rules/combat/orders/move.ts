import { moveOf } from '../../characters/derived';
import { hasCondition, HELD, PRONE } from '../../characters/health';
import { traitFor } from '../../characters/traits';
import { listed } from '../../chat';
import { findNamed } from '../../names';
import { conflict, invalid, isRefusal, type Refusal } from '../../refusal';
import { type Difficulty, difficultyOf, rungs } from '../../resolution/outcome';
import type { Pace } from '../../rulesets/schema/combat';
import {
  type Attempt,
  attemptOf,
  burdenOf,
  checkAble,
  checkActions,
  payForAttempt,
  spend,
  type Stakes,
  whoseTurn,
} from '../actions';
import type { Combatant } from '../encounter';
import type { Field } from '../field';
import { cover } from '../steps/check';
import type { ForCombatant, Order } from './order';

export interface MoveBody extends ForCombatant, Stakes {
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
export function pacesOf({ rules }: Field): (Pace & { id: string })[] {
  return Object.entries(rules.movement.paces)
    .map(([id, pace]) => ({ id, ...pace }))
    .sort((a, b) => a.multiple - b.multiple || (a.id < b.id ? -1 : 1));
}

/** A turn's movement adds up: free steps may be split, and a pace that takes an action ends it. */
export const move: Order<MoveBody, MovePlan> = {
  command: 'move',

  check(field, actor, body) {
    const who = whoseTurn(field, actor, body.combatant);
    if (isRefusal(who)) return who;
    const sheet = field.sheet(who.id);
    const stride = moveOf(field.game, sheet);
    const way = checkAble(field, who.id) ?? chooseWay(field, who, stride, body);
    if (isRefusal(way)) return way;
    const { pace, distance } = way;
    if (hasCondition(sheet, HELD))
      return conflict('cannot-move', `${sheet.name} is held, and must escape first.`);
    if (pace.actions > 0 && hasCondition(sheet, PRONE))
      return conflict('cannot-move', `${sheet.name} is prone, and must stand before going that far.`);

    const difficulty =
      checkActions(field, who, pace.actions) ??
      difficultyFor(field, pace, (who.moved + distance) / stride, body.terrain);
    if (isRefusal(difficulty)) return difficulty;
    const plan = { who: who.id, distance, actions: pace.actions };
    if (difficulty === 0) return plan;
    const effort = {
      purpose: 'movement',
      trait: traitFor(field.game, sheet, 'movement'),
      burden: burdenOf(field, who),
    };
    const attempt = attemptOf(field, who.id, effort, body);
    const otherwise = Math.min(distance, Math.max(0, stride - who.moved));
    return isRefusal(attempt) ? attempt : { ...plan, check: { attempt, difficulty, otherwise } };
  },

  play(fight, { who, distance, actions, check }) {
    spend(fight, who, actions);
    fight.update(who, { hurried: actions > 0 });
    if (!check) {
      cover(fight, who, distance);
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
  field: Field,
  who: Combatant,
  stride: number,
  body: MoveBody,
): { pace: Pace; distance: number } | Refusal {
  const { paces: byId, perMultiple, unit } = field.rules.movement;
  const paces = pacesOf(field);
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
  const name = field.name(who.id);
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
  field: Field,
  pace: Pace,
  moves: number,
  terrain: Difficulty | undefined,
): number | Refusal {
  const ground = terrain === undefined ? undefined : difficultyOf(field.game, terrain, '/terrain');
  if (isRefusal(ground)) return ground;
  if (pace.terrainSteps !== undefined) {
    const ladder = rungs(field.game).map(({ value }) => value);
    const base = ground ?? ladder[0] ?? 0;
    return (
      ladder
        .filter((value) => value > base)
        .slice(0, pace.terrainSteps)
        .at(-1) ?? base
    );
  }
  const { perMultiple } = field.rules.movement;
  if (!perMultiple || pace.actions === 0) return 0;
  const further = Math.ceil(moves) - 1;
  return (further > 0 ? perMultiple.first + perMultiple.step * (further - 1) : 0) + (ground ?? 0);
}
