import { type Difficulty, difficultyOf, rungs } from '../../dice/outcome';
import { listed } from '../../kernel/chat';
import { findNamed } from '../../kernel/names';
import { conflict, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import type { Pace } from '../../rulesets/schema/combat';
import type { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';

/** The game's paces, slowest first. */
export function pacesOf({ combat }: ReadonlyFight): (Pace & { id: string })[] {
  return Object.entries(combat.movement.paces)
    .map(([id, pace]) => ({ id, ...pace }))
    .sort(
      (a, b) =>
        a.multiple - b.multiple ||
        Number(a.addsRoll ?? false) - Number(b.addsRoll ?? false) ||
        (a.id < b.id ? -1 : 1),
    );
}

export function choosePace(
  fight: ReadonlyFight,
  who: Combatant,
  stride: number,
  body: { readonly pace?: string; readonly distance?: number },
): { pace: Pace; distance: number } | Refusal {
  const { paces: byId, perMultiple, unit } = fight.combat.movement;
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
  const distance = pace.addsRoll ? left(pace) : (body.distance ?? left(pace));
  if (distance <= left(pace) || unbounded) return { pace, distance };
  return invalid('too-far', '/distance', `${name} can cover ${left(pace)} ${unit} at that pace.`);
}

/** The difficulty of a move, which is 0 where there is nothing to roll for. */
export function difficultyOfMove(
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
  const { perMultiple } = fight.combat.movement;
  if (!perMultiple || pace.actions === 0) return 0;
  const further = Math.ceil(moves) - 1;
  return (further > 0 ? perMultiple.first + perMultiple.step * (further - 1) : 0) + (ground ?? 0);
}
