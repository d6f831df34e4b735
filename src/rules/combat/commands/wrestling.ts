import { contestWinner } from '../../dice/outcome';
import { conflict, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { gainCondition, hasCondition, HELD, isDead, loseCondition, PRONE } from '../../sheets/health';
import { forcedTraitRoll } from '../../sheets/rolls';
import { attributeTrait } from '../../sheets/traits';
import { actionPenaltyOf, payForAttempt, planActionAttempt } from '../action-rolls';
import { endLasting } from '../expire';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';
import { holdBy } from '../state/lasting';
import { type ActBody, type ActionCheck, instantAction, type PlannedAction } from './planned-action';

type OnDecided = (fight: Fight, winner: string, loser: string) => void;

/** Someone who is out puts up no struggle, and rolls nothing. */
function contest(
  fight: ReadonlyFight,
  who: Combatant,
  body: ActBody,
  other: Combatant | undefined,
  onDecided: OnDecided,
): PlannedAction | Refusal {
  const { ruleset } = fight;
  const attribute = fight.combat.options.wrestling;
  const purpose = body.action ?? 'contest';
  if (attribute === undefined)
    return invalid(
      'not-in-this-game',
      '/action',
      `${ruleset.name} has no rule for "${purpose}". Roll a skill.`,
    );
  if (!other || other.id === who.id)
    return invalid('missing-target', '/target', `Name someone else to ${purpose}.`);
  const trait = attributeTrait(ruleset, fight.sheet(who.id), attribute);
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
    const struggle = forcedTraitRoll(ruleset, sheet, attributeTrait(ruleset, sheet, attribute), {
      purpose: 'struggle',
      encounter: fight.id,
    });
    const result =
      attempt && fight.isAble(other.id)
        ? contestWinner(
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
  if (!who.hold) return instantAction((fight) => fight.apply(loseCondition(fight.sheet(who.id), HELD)));
  return contest(fight, who, body, fight.combatant(who.hold.by), (fight, winner) => {
    if (winner === who.id) endLasting(fight, who.id, 'hold');
  });
};
