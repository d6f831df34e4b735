import type { Combatant, Encounter } from './encounter';

/**
 * Where a fight stands, as the table knows it. A replay compares this and not the encounter itself, so the engine may
 * keep its bookkeeping in another way from one release to the next. Every release must give the same for an old log.
 */
export function turnStateOf(encounter: Encounter) {
  const { name, status, draft, round, active, interrupted, order, pause, combatants } = encounter;
  return {
    name,
    status,
    draft,
    round,
    active,
    interrupted,
    order,
    pending: pause && { id: pause.id, ...pause.prompt },
    combatants: combatants.map(standingOf),
  };
}

function standingOf(who: Combatant) {
  const { id, side, secret, unseen, prompts, lastTurn, declared, used, reactions, moved } = who;
  return {
    ...{ id, side, secret, unseen, prompts, lastTurn, declared, used, reactions, moved },
    delayed: who.delayed?.trigger,
    heldBy: who.hold?.by,
    initiative: who.initiative?.total,
    guard: who.guard && { defense: who.guard.defense, total: who.guard.total },
    blocking: who.blocking?.defense,
    wardedBy: who.ward?.by,
    aboard: who.aboard ?? undefined,
    speed: who.motion?.speed,
    chase: who.motion?.chase ?? undefined,
  };
}
