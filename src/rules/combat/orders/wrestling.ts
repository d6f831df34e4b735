import { gainCondition, hasCondition, HELD, isDead, PRONE } from '../../characters/health';
import { forcedTraitRoll } from '../../characters/rolls';
import { attributeTrait } from '../../characters/traits';
import { conflict, invalid, isRefusal, type Refusal } from '../../refusal';
import { contestWinner } from '../../resolution/outcome';
import { attemptOf, burdenOf, payForAttempt } from '../actions';
import type { Combatant } from '../encounter';
import type { Field } from '../field';
import type { Fight } from '../fight';
import { release } from '../turns';
import { type ActBody, type ActionCheck, type Doing, simply } from './doing';

type Upshot = (fight: Fight, winner: string, loser: string) => void;

/** Someone who is out puts up no struggle, and rolls nothing. */
function contest(
  field: Field,
  who: Combatant,
  body: ActBody,
  other: Combatant | undefined,
  upshot: Upshot,
): Doing | Refusal {
  const { game } = field;
  const attribute = field.rules.options.wrestling;
  const purpose = body.action ?? 'contest';
  if (attribute === undefined)
    return invalid('not-in-this-game', '/action', `${game.name} has no rule for "${purpose}". Roll a skill.`);
  if (!other || other.id === who.id)
    return invalid('missing-target', '/target', `Name someone else to ${purpose}.`);
  const trait = attributeTrait(game, field.sheet(who.id), attribute);
  const attempt = attemptOf(field, who.id, { purpose, trait, burden: burdenOf(field, who) }, body);
  if (isRefusal(attempt)) return attempt;

  return simply((fight) => {
    fight.involve(other.id);
    payForAttempt(fight, who.id, attempt);
    const sheet = fight.sheet(other.id);
    const struggle = forcedTraitRoll(game, sheet, attributeTrait(game, sheet, attribute), {
      purpose: 'struggle',
      encounter: fight.id,
    });
    const result =
      attempt && fight.isAble(other.id)
        ? contestWinner(game, fight.roll(who.id, attempt).total, fight.force(other.id, struggle).total)
        : 'first';
    const [winner, loser] = result === 'first' ? [who.id, other.id] : [other.id, who.id];
    const decided = result !== 'tie';
    fight.record?.({
      type: 'contest-decided',
      ...fight.by(who.id),
      ...fight.at(other.id),
      purpose,
      winner: decided ? winner : null,
    });
    if (decided && !isDead(game, fight.sheet(loser))) upshot(fight, winner, loser);
  });
}

export const shove: ActionCheck = (field, who, body, target) =>
  contest(field, who, body, target, (fight, _winner, loser) =>
    fight.apply(gainCondition(fight.sheet(loser), PRONE)),
  );

export const grapple: ActionCheck = (field, who, body, target) =>
  contest(field, who, body, target, (fight, winner, loser) => {
    fight.apply(gainCondition(fight.sheet(loser), HELD));
    fight.update(loser, { heldBy: winner });
  });

export const escape: ActionCheck = (field, who, body) => {
  if (!hasCondition(field.sheet(who.id), HELD))
    return conflict('not-held', `${field.name(who.id)} is not held.`);
  if (who.heldBy === null) return simply((fight) => release(fight, who.id));
  return contest(field, who, body, field.combatant(who.heldBy), (fight, winner) => {
    if (winner === who.id) release(fight, who.id);
  });
};
