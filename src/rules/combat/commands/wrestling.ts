import { contestWinner, type Winner } from '../../dice/outcome';
import { findNamed } from '../../kernel/names';
import { conflict, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { isCorrected } from '../../kernel/revisions';
import type { Ruleset } from '../../rulesets/ruleset';
import { gainCondition, hasCondition, HELD, isDead, loseCondition, PRONE } from '../../sheets/health';
import { forcedTraitRoll } from '../../sheets/rolls';
import { attributeTrait, better, type Trait, traitById, traitFor } from '../../sheets/traits';
import { actionPenaltyOf, payForAttempt, planActionAttempt } from '../action-rolls';
import { endLasting } from '../expire';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';
import { type Hold, holdBy } from '../state/lasting';
import { gunsOf } from '../vehicles/gunnery';
import { type ActBody, type ActionCheck, instantAction, type PlannedAction } from './planned-action';
import { planRolledAction } from './rolled-actions';

type OnDecided = (fight: Fight, winner: string, loser: string) => void;

/** A game without wrestling still has holds to escape from, by the strength that lifts. */
function brawnOf(fight: ReadonlyFight, id: string): Trait {
  const [{ ruleset }, sheet, { wrestling }] = [fight, fight.sheet(id), fight.combat.options];
  return wrestling === undefined
    ? traitFor(ruleset, sheet, 'damage')
    : attributeTrait(ruleset, sheet, wrestling);
}

const wrestlingWinner = (ruleset: Ruleset, first: number, second: number): Winner =>
  first === second && isCorrected(ruleset, 'tied-wrestling-does-nothing')
    ? 'tie'
    : contestWinner(ruleset, first, second);

/** Someone who is out puts up no struggle, and rolls nothing. */
function contest(
  fight: ReadonlyFight,
  who: Combatant,
  body: ActBody,
  other: Combatant | undefined,
  onDecided: OnDecided,
): PlannedAction | Refusal {
  const { ruleset } = fight;
  const purpose = body.action ?? 'contest';
  if (fight.combat.options.wrestling === undefined && purpose !== 'escape') {
    const option = findNamed(fight.combat.attackOptions ?? {}, purpose);
    const instead = option === undefined ? 'Roll a skill.' : `Send "attack" with the option "${option}".`;
    return invalid('not-in-this-game', '/action', `${ruleset.name} has no action "${purpose}". ${instead}`);
  }
  if (!other || other.id === who.id)
    return invalid('missing-target', '/target', `Name someone else to ${purpose}.`);
  const trait = brawnOf(fight, who.id);
  const attempt = planActionAttempt(
    fight,
    who.id,
    { purpose, trait, penalty: actionPenaltyOf(fight, who) },
    body,
  );
  if (isRefusal(attempt)) return attempt;

  return instantAction((fight) => {
    fight.involve(other.id);
    payForAttempt(fight, who.id, attempt);
    const sheet = fight.sheet(other.id);
    const struggle = forcedTraitRoll(ruleset, sheet, brawnOf(fight, other.id), {
      purpose: 'struggle',
      encounter: fight.id,
    });
    const result =
      attempt && fight.isAble(other.id)
        ? wrestlingWinner(
            ruleset,
            fight.roll(who.id, attempt).total,
            fight.rollForced(other.id, struggle).total,
          )
        : 'first';
    const [winner, loser] = result === 'first' ? [who.id, other.id] : [other.id, who.id];
    const decided = result !== 'tie';
    fight.recordBy(who.id, {
      type: 'contest-decided',
      ...fight.at(other.id),
      purpose,
      winner: decided ? winner : null,
    });
    if (decided && !isDead(ruleset, fight.sheet(loser))) onDecided(fight, winner, loser);
  });
}

export const shove: ActionCheck = (fight, who, body, target) =>
  contest(fight, who, body, target, (fight, _winner, loser) =>
    fight.apply(gainCondition(fight.sheet(loser), PRONE)),
  );

export const grapple: ActionCheck = (fight, who, body, target) =>
  contest(fight, who, body, target, (fight, winner, loser) => {
    fight.apply(gainCondition(fight.sheet(loser), HELD));
    fight.update(loser, { hold: holdBy(winner) });
  });

export const escape: ActionCheck = (fight, who, body) => {
  if (!hasCondition(fight.sheet(who.id), HELD))
    return conflict('not-held', `${fight.name(who.id)} is not held.`);
  // The game master can set the condition with nobody holding.
  if (!who.hold)
    return {
      ...instantAction((fight) => fight.apply(loseCondition(fight.sheet(who.id), HELD))),
      unrolled: true,
    };
  const { strength: difficulty } = who.hold;
  if (difficulty !== undefined) {
    const [{ ruleset }, sheet] = [fight, fight.sheet(who.id)];
    const skills = (fight.combat.options.slipsFreeWith ?? []).map((id) => traitById(ruleset, sheet, id));
    const brawn = brawnOf(fight, who.id);
    const trait = [traitFor(ruleset, sheet, 'agility'), ...skills].reduce(better, brawn) ?? brawn;
    return planRolledAction(fight, who, body, {
      purpose: 'escape',
      trait,
      difficulty,
      consequence: { on: 'freedom' },
    });
  }
  return contest(fight, who, body, fight.combatant(who.hold.by), (fight, winner) => {
    if (winner === who.id) endLasting(fight, who.id, 'hold');
  });
};

/** Whether someone keeps up a hold, by hand or with the tractor beam of their ship. */
export const isHolder = (fight: ReadonlyFight, who: Combatant, { by }: Hold): boolean =>
  by === who.id || by === gunsOf(fight, who)?.id;

/** Letting go takes no action. Without a target it frees all whom the combatant holds. */
export const release: ActionCheck = (fight, who, _body, target) => {
  const held = (target ? [target] : fight.combatants).filter(
    ({ hold }) => hold && isHolder(fight, who, hold) && hold.strength === undefined,
  );
  if (held.length === 0)
    return conflict(
      'not-holding',
      `${fight.name(who.id)} does not hold ${target ? fight.name(target.id) : 'anyone'}.`,
    );
  return { ...instantAction((fight) => held.forEach(({ id }) => endLasting(fight, id, 'hold'))), free: true };
};
